package io.sharerate.coordinator.diff;

import io.sharerate.coordinator.store.CatalogKey;
import io.sharerate.coordinator.store.LineRepository;
import io.sharerate.coordinator.store.StoredSplit;
import io.sharerate.model.Line;
import io.sharerate.model.RightType;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.stream.Stream;

/**
 * Finds out, for the {@link Guard}, who is paid before and after each change. Digests say only that a split differs, so
 * the stored lines of such splits are read: a batch at a time, while the comparison fills the next.
 */
public final class PayeeCheck implements Consumer<SplitChange> {
    private static final int BATCH = 900;

    private final Map<CatalogKey, PayeeTally> tallies = new HashMap<>();
    private final Function<List<Long>, CompletableFuture<LongFunction<List<Line>>>> storedLines;
    private final boolean untilHeld;
    private boolean held;
    private int linesFilling;
    private List<SplitChange> filling = new ArrayList<>();
    private List<SplitChange> waiting = List.of();
    private CompletableFuture<LongFunction<List<Line>>> linesOfWaiting =
            CompletableFuture.completedFuture(id -> List.of());

    /**
     * @param storedLines starts to read the lines that have these IDs, which are then asked for in the same order
     * @param untilHeld whether to stop once the job is sure to be held, which spares a rewrite most of the reading
     */
    public PayeeCheck(
            YearMonth month,
            List<CatalogTarget> targets,
            Function<List<Long>, CompletableFuture<LongFunction<List<Line>>>> storedLines,
            boolean untilHeld) {
        targets.forEach(target -> tallies.put(target.key(), new PayeeTally(target, month)));
        this.storedLines = storedLines;
        this.untilHeld = untilHeld;
    }

    @Override
    public void accept(SplitChange change) {
        // Examples are for the preview, so the first comparison reads no lines of splits that go.
        boolean needsLines = change.after() == null
                ? !untilHeld && of(change.partner(), change.key().right()).wantsGoneExample()
                : change.shownKind() == SplitChange.Kind.CHANGED && !(untilHeld && held);
        if (needsLines) {
            filling.add(change);
            linesFilling += change.after() == null ? 0 : change.after().lines().size();
            if (filling.size() == BATCH || linesFilling >= LineRepository.BATCH_LINES) {
                nextBatch();
            }
        }
    }

    /** Call it after the last change. */
    public void finish() {
        while (!filling.isEmpty() || !waiting.isEmpty()) {
            nextBatch();
        }
    }

    /** Whether the guard will hold the job, whatever its other changes are. */
    public boolean isSureToHold() {
        return held;
    }

    PayeeTally of(CatalogTarget target) {
        return of(target.partner(), target.right());
    }

    private PayeeTally of(String partner, RightType right) {
        return Objects.requireNonNull(tallies.get(new CatalogKey(partner, right)));
    }

    private void nextBatch() {
        LongFunction<List<Line>> lines = linesOfWaiting.join();
        List<SplitChange> ready = waiting;
        waiting = filling;
        linesFilling = 0;
        filling = new ArrayList<>();
        linesOfWaiting = storedLines.apply(waiting.stream()
                .flatMap(change -> Stream.of(
                        Objects.requireNonNull(change.before()).linesId(),
                        change.after() == null ? null : change.after().linesId()))
                .filter(Objects::nonNull)
                .toList());
        for (SplitChange change : ready) {
            StoredSplit before = Objects.requireNonNull(change.before());
            List<Line> linesBefore = lines.apply(before.linesId());
            DesiredSplit after = change.after();
            PayeeTally tally = of(change.partner(), before.right());
            if (after == null) {
                tally.addGone(before.trackId(), linesBefore);
            } else {
                tally.addChanged(
                        before.trackId(),
                        linesBefore,
                        after.linesId() == null ? after.lines() : lines.apply(after.linesId()));
            }
            held |= Guard.isTooManyChanged(tally.changedHands.count, tally.target.splitsBefore());
        }
    }
}
