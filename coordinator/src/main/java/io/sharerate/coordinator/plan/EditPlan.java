package io.sharerate.coordinator.plan;

import io.sharerate.coordinator.diff.SplitChange;
import io.sharerate.coordinator.edit.EditEvent;
import io.sharerate.coordinator.edit.SplitVersions;
import io.sharerate.coordinator.job.Hold;
import io.sharerate.coordinator.store.CatalogKey;
import io.sharerate.model.Sha256;
import io.sharerate.model.Split;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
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

    /** The conflicts that an approver has settled, by their edit. */
    private final Map<Long, EditEvent> answers;

    /** The edits among those that have ended since, in a way that leaves the answer nothing to do. */
    private final Set<Long> moot = new HashSet<>();

    private final List<Hold> doubts;

    EditPlan(Map<CatalogKey, Map<String, @Nullable Split>> decided, List<EditEvent> answers) {
        this(decided, answers, List.of());
    }

    private EditPlan(
            Map<CatalogKey, Map<String, @Nullable Split>> decided, List<EditEvent> answers, List<Hold> doubts) {
        this.decided = decided;
        this.answers = answers.stream().collect(Collectors.toMap(EditEvent::edit, answer -> answer));
        this.doubts = doubts;
    }

    static EditPlan of(Collection<EditEvent> events) {
        return of(events, List.of());
    }

    /** @param doubts what speaks against making an edit */
    static EditPlan of(Collection<EditEvent> events, List<Hold> doubts) {
        EditPlan plan = new EditPlan(Map.of(), List.of(), doubts);
        plan.events.addAll(events);
        return plan;
    }

    /** The approver's choice holds even if another file's approver has meanwhile kept the edit over the same split. */
    EditEvent asAnswered(EditEvent met) {
        EditEvent answer = answers.get(met.edit());
        if (answer == null) {
            return met;
        }
        return met.outcome() == EditEvent.Outcome.STOOD && met.meetsSame(answer)
                ? answer
                : met.choosing(answer.outcome() == EditEvent.Outcome.REPLACED);
    }

    /** For a conflict whose edit has ended since it was shown, as when another file's approver took that file's split. */
    void addForEndedEdit(EditEvent answer, @Nullable Split stored) {
        boolean takesFile = answer.outcome() == EditEvent.Outcome.REPLACED;
        boolean changes = !SplitVersions.sameLines(stored, answer.sent());
        if (takesFile && !changes) {
            decided.computeIfAbsent(answer.catalog(), key -> new HashMap<>()).put(answer.trackId(), stored);
            add(answer);
        } else if (takesFile || !changes) {
            moot.add(answer.edit());
        }
    }

    boolean hasAnswers() {
        return !answers.isEmpty();
    }

    /** Whether there is no conflict that the approver has not settled, and nothing goes against how they did. */
    boolean followsAnswers() {
        Set<Long> followed = new HashSet<>(moot);
        for (EditEvent event : events) {
            EditEvent answer = answers.get(event.edit());
            if (event.conflicts() && (answer == null || !event.meetsSame(answer))) {
                return false;
            }
            if (event.conflicts()) {
                followed.add(event.edit());
            }
        }
        return followed.containsAll(answers.keySet());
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
                        event.conflicts() ? "" : storedVersion(event),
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

    List<Hold> holds() {
        return Stream.concat(conflicts().stream(), doubts.stream()).toList();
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
