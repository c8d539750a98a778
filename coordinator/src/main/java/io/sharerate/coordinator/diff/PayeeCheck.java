package io.sharerate.coordinator.diff;

import io.sharerate.coordinator.store.CatalogKey;
import io.sharerate.coordinator.store.LineRepository;
import io.sharerate.coordinator.store.StoredSplit;
import io.sharerate.model.Line;
import io.sharerate.model.RightType;
import java.time.YearMonth;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.stream.Stream;

/**
 * Finds out, for the {@link Guard}, who is paid before and after each change. Digests say only that a split differs, so
 * the stored lines of such splits are read: in batches, while the comparison fills the next.
 */
public final class PayeeCheck implements Consumer<SplitChange> {
    private static final int BATCH = 900;

    /** So that the database and the driver each have one to work on. */
    private static final int BATCHES_AHEAD = 2;

    private record Batch(List<SplitChange> changes, CompletableFuture<LongFunction<List<Line>>> lines) {}

    private final Map<CatalogKey, PayeeTally> tallies = new HashMap<>();
    private final Function<List<Long>, CompletableFuture<LongFunction<List<Line>>>> storedLines;
    private final boolean untilHeld;
    private boolean held;
    private int linesFilling;
    private List<SplitChange> filling = new ArrayList<>();
    private final Queue<Batch> waiting = new ArrayDeque<>();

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
        if (!filling.isEmpty()) {
            nextBatch();
        }
        while (!waiting.isEmpty()) {
            check(waiting.remove());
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
        List<Long> ids = filling.stream()
                .flatMap(change -> Stream.of(
                        Objects.requireNonNull(change.before()).linesId(),
                        change.after() == null ? null : change.after().linesId()))
                .filter(Objects::nonNull)
                .toList();
        waiting.add(new Batch(filling, storedLines.apply(ids)));
        linesFilling = 0;
        filling = new ArrayList<>();
        if (waiting.size() > BATCHES_AHEAD) {
            check(waiting.remove());
        }
    }

    private void check(Batch batch) {
        LongFunction<List<Line>> lines = batch.lines().join();
        for (SplitChange change : batch.changes()) {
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
