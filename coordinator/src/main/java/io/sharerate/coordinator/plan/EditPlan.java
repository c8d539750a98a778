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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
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
        if (events.isEmpty()) {
            return ofOthers;
        }
        return Sha256.hex(events.stream()
                .map(event -> String.join(
                        " ",
                        event.choosing(false).outcome().name(),
                        Long.toString(event.edit()),
                        SplitVersions.version(
                                decided.getOrDefault(event.catalog(), Map.of()).get(event.trackId())),
                        SplitVersions.version(event.edited()),
                        SplitVersions.version(event.sent())))
                .collect(Collectors.joining("\n", ofOthers + "\n", "")));
    }

    List<Hold> holds() {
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
