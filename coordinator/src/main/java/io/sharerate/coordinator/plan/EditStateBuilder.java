package io.sharerate.coordinator.plan;

import io.sharerate.coordinator.diff.CatalogTarget;
import io.sharerate.coordinator.diff.DesiredSplit;
import io.sharerate.coordinator.edit.EditEvent;
import io.sharerate.coordinator.edit.EditFinder;
import io.sharerate.coordinator.edit.StandingEdit;
import io.sharerate.coordinator.intake.EditLauncher;
import io.sharerate.coordinator.job.CatalogHistoryRepository;
import io.sharerate.coordinator.job.CatalogSource.Sent;
import io.sharerate.coordinator.job.Hold;
import io.sharerate.coordinator.job.LeaseManager;
import io.sharerate.coordinator.job.SplitEdit;
import io.sharerate.coordinator.store.CatalogKey;
import io.sharerate.coordinator.store.Cursor;
import io.sharerate.model.Split;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * Works out the desired state of a job that edits a split, or ends an edit. Like a file of changes, it takes the rest of
 * the catalog from the base if its month lacks it.
 */
@Component
class EditStateBuilder {
    private final UploadStateBuilder uploads;
    private final EditFinder finder;
    private final CatalogHistoryRepository histories;
    private final LeaseManager leases;

    EditStateBuilder(
            UploadStateBuilder uploads, EditFinder finder, CatalogHistoryRepository histories, LeaseManager leases) {
        this.uploads = uploads;
        this.finder = finder;
        this.histories = histories;
        this.leases = leases;
    }

    /** @param typed the lines that have passed the checks, or null to end the edit */
    DesiredState build(Draft draft, @Nullable Split typed) {
        long job = draft.job().id();
        SplitEdit request = Objects.requireNonNull(draft.source().edit());
        CatalogKey catalog =
                new CatalogKey(Objects.requireNonNull(draft.source().partner()), request.rightType());
        String track = request.trackId();
        UploadStateBuilder.Scoped scope = uploads.scope(draft, Map.of(catalog, Sent.LISTED));
        CatalogTarget target = scope.targets().get(0);
        // Only a catalog that was deleted is a whole target here.
        Split current = target.whole() ? null : finder.split(draft.comparedWith(target), catalog, track, draft.month());
        EditLauncher.requireVersion(request, current);

        StandingEdit earlier = finder.in(draft.month(), catalog).get(track);
        List<EditEvent> events = typed == null
                ? List.of(EditLauncher.requireStanding(earlier, draft.month(), track)
                        .end())
                : StandingEdit.make(
                                job,
                                earlier,
                                current,
                                new Split(catalog.partner(), track, catalog.right(), typed.title(), typed.lines()))
                        .stream()
                        .toList();
        // Ending an edit does not bring back rates that were deleted.
        List<DesiredSplit> wanted = typed == null && current == null
                ? List.of()
                : events.stream().map(EditOverlay::wanted).toList();
        leases.fenced(draft.lease(), () -> {
            histories.replaceSources(job, scope.sources());
            histories.addTracks(
                    job,
                    events.stream()
                            .map(event -> new CatalogHistoryRepository.Track(catalog, track, null))
                            .toList());
        });
        boolean makesEdit = events.stream().anyMatch(event -> event.outcome() == EditEvent.Outcome.MADE);
        List<Hold> doubts = makesEdit && current == null ? doubtsAboutAdding(target, request) : List.of();
        return new DesiredState(
                scope.targets(), () -> own -> Cursor.of(wanted), 0, false, scope.guard(), EditPlan.of(events, doubts));
    }

    /** A split that is not there has probably been misnamed. An editor who gives its version has seen that there is none. */
    private static List<Hold> doubtsAboutAdding(CatalogTarget target, SplitEdit request) {
        if (target.splitsBefore() == 0) {
            return List.of(
                    new Hold(Hold.Cause.EDIT_OF_NEW_RIGHT, target.partner(), target.right(), 0, 0, null, List.of()));
        }
        return request.version() != null
                ? List.of()
                : List.of(new Hold(
                        Hold.Cause.EDIT_OF_NEW_TRACK,
                        target.partner(),
                        target.right(),
                        0,
                        0,
                        request.trackId(),
                        List.of()));
    }
}
