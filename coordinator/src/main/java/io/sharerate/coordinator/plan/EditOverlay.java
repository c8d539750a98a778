package io.sharerate.coordinator.plan;

import io.sharerate.coordinator.diff.CatalogTarget;
import io.sharerate.coordinator.diff.DesiredSplit;
import io.sharerate.coordinator.diff.SortedMerge;
import io.sharerate.coordinator.edit.EditEvent;
import io.sharerate.coordinator.edit.EditFinder;
import io.sharerate.coordinator.edit.EditRepository;
import io.sharerate.coordinator.edit.StandingEdit;
import io.sharerate.coordinator.job.CatalogHistoryRepository.InMonth;
import io.sharerate.coordinator.store.CatalogKey;
import io.sharerate.coordinator.store.Cursor;
import io.sharerate.coordinator.store.Snapshot;
import io.sharerate.coordinator.store.SplitKey;
import io.sharerate.model.Split;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Lays the standing edits over what a job wants. A job whose catalogs have none is left exactly as it is. */
@Component
class EditOverlay {
    /** A standing edit in a job's scope, and the split that the job compares with. */
    private record InScope(
            StandingEdit edit,
            CatalogTarget target,
            @Nullable Split stored) {
        /** What a job wants that does not name the split. */
        DesiredSplit unnamed() {
            return target.whole()
                    ? DesiredSplit.removing(edit.trackId(), target.right())
                    : DesiredSplit.keeping(edit.trackId(), target.right());
        }

        Optional<EditEvent> meet(DesiredSplit wanted) {
            return switch (wanted.intent()) {
                case SET ->
                    Optional.of(edit.meetFile(new Split(
                            target.partner(), wanted.trackId(), wanted.right(), wanted.title(), wanted.lines())));
                case REMOVE -> Optional.of(edit.meetFile(null));
                case KEEP -> target.base() == null ? Optional.empty() : edit.catchUp(stored);
            };
        }
    }

    private final EditFinder finder;
    private final EditRepository events;
    private final Inheritance inheritance;
    private final CorrectionFinder corrections;

    EditOverlay(EditFinder finder, EditRepository events, Inheritance inheritance, CorrectionFinder corrections) {
        this.finder = finder;
        this.events = events;
        this.inheritance = inheritance;
        this.corrections = corrections;
    }

    /** For an upload or a carry-forward, which bring the partner's splits into the month. */
    DesiredState overPartners(Draft draft, DesiredState desired) {
        Map<CatalogKey, Map<String, InScope>> edits = new HashMap<>();
        Map<CatalogKey, Map<String, @Nullable Split>> decided = new HashMap<>();
        for (CatalogTarget target : everEdited(desired)) {
            Map<String, StandingEdit> found = finder.in(draft.month(), target.key());
            Map<String, Split> stored =
                    finder.splits(draft.comparedWith(target), target.key(), found.keySet(), draft.month());
            found.forEach((track, edit) -> {
                edits.computeIfAbsent(target.key(), key -> new HashMap<>())
                        .put(track, new InScope(edit, target, stored.get(track)));
                if (!edit.ended()) {
                    decided.computeIfAbsent(target.key(), key -> new HashMap<>())
                            .put(track, stored.get(track));
                }
            });
        }
        List<EditEvent> answers = answers(draft);
        if (edits.isEmpty() && answers.isEmpty()) {
            return desired;
        }
        EditPlan plan = new EditPlan(decided, answers);
        for (CatalogTarget target : desired.targets()) {
            for (EditEvent answer : answers) {
                if (answer.catalog().equals(target.key())
                        && !edits.getOrDefault(target.key(), Map.of()).containsKey(answer.trackId())) {
                    plan.addForEndedEdit(
                            answer,
                            finder.split(draft.comparedWith(target), target.key(), answer.trackId(), draft.month()));
                }
            }
        }
        List<CatalogTarget> targets = desired.targets().stream()
                .map(target -> target.withEdited(
                        decided.getOrDefault(target.key(), Map.of()).keySet()))
                .toList();
        return rewrite(desired, targets, plan, (own, wanted) -> {
            for (CatalogTarget target : own) {
                Map<String, InScope> ofCatalog = edits.get(target.key());
                wanted = ofCatalog == null ? wanted : overlay(wanted, target, ofCatalog, plan);
            }
            return wanted;
        });
    }

    /** The conflicts that the job waited with, as its approver settled them. */
    private List<EditEvent> answers(Draft draft) {
        return draft.job().approvedFingerprint() == null
                ? List.of()
                : events.of(draft.job().id()).stream()
                        .filter(EditEvent::conflicts)
                        .toList();
    }

    /** A refresh finds its splits through {@link Inheritance}, and here only records which edits it writes. */
    DesiredState overRefresh(Draft draft, DesiredState desired) {
        Set<CatalogKey> edited =
                everEdited(desired).stream().map(CatalogTarget::key).collect(Collectors.toSet());
        List<EditEvent> written = inheritance.outdatedIn(draft.month()).stream()
                .filter(lineage -> edited.contains(lineage.catalog()))
                .flatMap(lineage -> corrections.editsWritten(lineage).stream())
                .toList();
        return desired.with(EditPlan.of(written));
    }

    /**
     * An undo leaves the splits that later files have sent too. Where it ends an edit, or lets one stand again, those
     * files no longer lead to what the month has.
     */
    DesiredState overUndo(Draft draft, DesiredState desired) {
        Map<String, List<DesiredSplit>> byPartner = new HashMap<>();
        for (CatalogTarget target : everEdited(desired)) {
            if (!target.whole()) {
                byPartner
                        .computeIfAbsent(target.partner(), partner -> new ArrayList<>())
                        .addAll(afterUndo(draft, target.key()));
            }
        }
        return rewrite(
                desired,
                desired.targets(),
                desired.edits(),
                (own, wanted) -> SortedMerge.union(
                        wanted, sorted(byPartner.getOrDefault(own.get(0).partner(), List.of()))));
    }

    private List<DesiredSplit> afterUndo(Draft draft, CatalogKey catalog) {
        YearMonth month = draft.month();
        int revision = Objects.requireNonNull(draft.source().revision());
        NavigableMap<YearMonth, InMonth> months = finder.monthsOf(catalog);
        Map<String, StandingEdit> before = finder.replay(month, catalog, months);
        months.computeIfPresent(
                month, (same, now) -> new InMonth(now.head(), now.history().undoing(revision)));
        Map<String, StandingEdit> after = finder.replay(month, catalog, months);
        Map<String, Split> now = finder.splits(new Snapshot(month, draft.head()), catalog, after.keySet(), month);
        Map<String, Split> then = finder.splits(new Snapshot(month, revision - 1), catalog, after.keySet(), month);
        List<DesiredSplit> wanted = new ArrayList<>();
        after.forEach((track, edit) -> edit.afterUndo(before.get(track), then.get(track), now.get(track))
                .ifPresent(event -> wanted.add(wanted(event))));
        return wanted;
    }

    private static Cursor<DesiredSplit> overlay(
            Cursor<DesiredSplit> wanted, CatalogTarget target, Map<String, InScope> edits, EditPlan plan) {
        Cursor<DesiredSplit> unnamed =
                sorted(edits.values().stream().map(InScope::unnamed).toList());
        return SortedMerge.union(wanted, unnamed).map(split -> {
            InScope edit = split.right() == target.right() ? edits.get(split.trackId()) : null;
            Optional<EditEvent> event =
                    edit == null ? Optional.empty() : edit.meet(split).map(plan::asAnswered);
            event.ifPresent(plan::add);
            return event.isPresent() ? wanted(event.get()) : split;
        });
    }

    static DesiredSplit wanted(EditEvent event) {
        Split result = event.result();
        return result == null
                ? DesiredSplit.removing(event.trackId(), event.catalog().right())
                : DesiredSplit.setting(result);
    }

    private List<CatalogTarget> everEdited(DesiredState desired) {
        Set<CatalogKey> edited = finder.catalogs();
        return desired.targets().stream()
                .filter(target -> edited.contains(target.key()))
                .toList();
    }

    private static Cursor<DesiredSplit> sorted(List<DesiredSplit> splits) {
        return Cursor.of(splits.stream().sorted(SplitKey::compareKey).toList());
    }

    private static DesiredState rewrite(
            DesiredState desired,
            List<CatalogTarget> targets,
            EditPlan plan,
            BiFunction<List<CatalogTarget>, Cursor<DesiredSplit>, Cursor<DesiredSplit>> change) {
        return new DesiredState(
                targets,
                () -> {
                    var wanted = desired.wanted().get();
                    return own -> change.apply(own, wanted.apply(own));
                },
                desired.sameUpTo(),
                desired.carries(),
                desired.guard(),
                plan);
    }
}
