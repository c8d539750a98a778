package io.sharerate.coordinator.compare;

import io.sharerate.coordinator.job.Hold;
import io.sharerate.model.Line;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;

/** What the changed splits of one catalog do to who is paid. */
final class PayeeTally {
    private static final int EXAMPLES = 3;

    /** The splits of one kind: how many, and the first few. */
    static final class Found {
        long count;
        final List<Hold.Example> examples = new ArrayList<>();

        private void add(String trackId, LocalDate day, Payees before, Payees after) {
            if (++count <= EXAMPLES) {
                examples.add(new Hold.Example(
                        trackId, day.getDayOfMonth() == 1 ? null : day, before.describe(), after.describe()));
            }
        }
    }

    final Target target;
    long changed;
    /** Those that pay other holders, or other shares, on some day. */
    final Found changedHands = new Found();
    /** Those of them that on some day no longer total 100, or pay nobody any more. */
    final Found incomplete = new Found();

    /** Only the first few of the splits that go, as examples. The comparison counts them all. */
    final Found gone = new Found();

    private int goneSeen;
    private final YearMonth month;

    PayeeTally(Target target, YearMonth month) {
        this.target = target;
        this.month = month;
    }

    /** Ask once for each split that goes. */
    boolean wantsGoneExample() {
        return ++goneSeen <= EXAMPLES;
    }

    void addGone(String trackId, List<Line> before) {
        // Whom it paid last, which may be before its month's end.
        YearMonth earlier = target.base() == null ? month : target.base().month();
        Payees nobody = new Payees(Map.of());
        Payees was = earlier.atDay(1)
                .datesUntil(earlier.plusMonths(1).atDay(1))
                .map(day -> Payees.on(day, before, true))
                .reduce(nobody, (last, next) -> next.equals(nobody) ? last : next);
        gone.add(trackId, month.atDay(1), was, nobody);
    }

    /** Each day of the month is compared with the same day in the head, or with the last day of the base. */
    void addChanged(String trackId, List<Line> before, List<Line> after) {
        Target.Base base = target.base();
        // A partner that starts to send IDs beside its names still pays the same people.
        boolean byId = before.stream().anyMatch(line -> line.holder() != null);
        boolean differs = false;
        for (LocalDate day : daysOfChange(before, after)) {
            Payees was = Payees.on(base == null ? day : base.month().atEndOfMonth(), before, byId);
            Payees now = Payees.on(day, after, byId);
            if (!differs && !now.equals(was)) {
                differs = true;
                changedHands.add(trackId, day, was, now);
            }
            if (now.fallShortOf(was)) {
                incomplete.add(trackId, day, was, now);
                break;
            }
        }
        // Some partners date every line anew each month. Counted as changes, those would outnumber any mistake.
        if (differs || before.stream().allMatch(line -> line.overlaps(month.atDay(1), LocalDate.MAX))) {
            changed++;
        }
    }

    /** The month's first day, and those on which a line has just started or ended. */
    private SortedSet<LocalDate> daysOfChange(List<Line> before, List<Line> after) {
        SortedSet<LocalDate> days = new TreeSet<>(List.of(month.atDay(1)));
        for (List<Line> lines : List.of(before, after)) {
            for (Line line : lines) {
                if (line.start() != null) {
                    days.add(line.start());
                }
                if (line.end() != null) {
                    days.add(line.end().plusDays(1));
                }
            }
        }
        return days.subSet(month.atDay(1), month.plusMonths(1).atDay(1));
    }
}
