package io.sharerate.coordinator.plan;

import io.sharerate.coordinator.diff.CatalogTarget;
import io.sharerate.coordinator.diff.SplitChange;
import io.sharerate.coordinator.edit.EditEvent;
import io.sharerate.coordinator.edit.SplitVersions;
import io.sharerate.coordinator.job.Hold;
import io.sharerate.coordinator.store.CatalogKey;
import io.sharerate.model.Sha256;
import io.sharerate.model.Split;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a job does about edits. An upload's events are found as its splits are compared, so ask only after that. */
final class EditPlan {
    private final Set<EditEvent> events = new ConcurrentSkipListSet<>(
            Comparator.comparing((EditEvent event) -> event.catalog().partner())
                    .thenComparing(EditEvent::trackId)
                    .thenComparing(event -> event.catalog().right()));

    /** The splits that standing edits decide, each as it is stored now. */
    private final Map<CatalogKey, Map<String, @Nullable Split>> decided;

    EditPlan(Map<CatalogKey, Map<String, @Nullable Split>> decided) {
        this.decided = decided;
    }

    static EditPlan of(Collection<EditEvent> events) {
        EditPlan plan = new EditPlan(Map.of());
        plan.events.addAll(events);
        return plan;
    }

    void add(EditEvent event) {
        events.add(event);
    }

    Collection<EditEvent> events() {
        return events;
    }

    boolean hasConflicts() {
        return events.stream().anyMatch(EditEvent::conflicts);
    }

    /** Passes on the changes that no standing edit decides. Those that one does have been, or will be, looked at. */
    Consumer<SplitChange> forOthers(Consumer<SplitChange> changes) {
        if (decided.isEmpty()) {
            return changes;
        }
        return change -> {
            CatalogKey catalog = new CatalogKey(change.partner(), change.key().right());
            if (!decided.getOrDefault(catalog, Map.of())
                    .containsKey(change.key().trackId())) {
                changes.accept(change);
            }
        };
    }

    /** Stands for the other changes and for these events, whichever way the approver settles their conflicts. */
    String fingerprint(String ofOthers) {
        List<EditEvent> telling =
                events.stream().filter(event -> !onlyStands(event)).toList();
        if (telling.isEmpty()) {
            return ofOthers;
        }
        return Sha256.hex(telling.stream()
                .map(event -> String.join(
                        " ",
                        event.choosing(false).outcome().name(),
                        Long.toString(event.edit()),
                        storedVersion(event),
                        SplitVersions.version(event.edited()),
                        SplitVersions.version(event.sent())))
                .collect(Collectors.joining("\n", ofOthers + "\n", "")));
    }

    /** Such an edit changes no rate and needs no choice, so making it while a job waits is no reason to ask again. */
    private boolean onlyStands(EditEvent event) {
        return event.outcome() == EditEvent.Outcome.STOOD
                && storedVersion(event).equals(SplitVersions.version(event.edited()));
    }

    private String storedVersion(EditEvent event) {
        return SplitVersions.version(
                decided.getOrDefault(event.catalog(), Map.of()).get(event.trackId()));
    }

    List<Hold> holds(List<CatalogTarget> targets) {
        return Stream.concat(conflicts().stream(), newRights(targets).stream()).toList();
    }

    /** An edit that is a partner's only split for a right has probably been given the wrong right, or the wrong partner. */
    private List<Hold> newRights(List<CatalogTarget> targets) {
        boolean makesEdit = events.stream().anyMatch(event -> event.outcome() == EditEvent.Outcome.MADE);
        return targets.stream()
                .filter(target -> makesEdit && target.splitsBefore() == 0)
                .map(target ->
                        new Hold(Hold.Cause.EDIT_OF_NEW_RIGHT, target.partner(), target.right(), 0, 0, null, List.of()))
                .toList();
    }

    private List<Hold> conflicts() {
        return events.stream()
                .filter(EditEvent::conflicts)
                .collect(Collectors.groupingBy(EditEvent::catalog, LinkedHashMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .map(each -> new Hold(
                        Hold.Cause.EDIT_CONFLICT,
                        each.getKey().partner(),
                        each.getKey().right(),
                        each.getValue(),
                        0,
                        null,
                        List.of()))
                .toList();
    }
}
