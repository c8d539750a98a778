package io.sharerate.coordinator.diff;

import io.sharerate.coordinator.job.Hold;
import io.sharerate.model.Line;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** What the changed splits of one catalog do to who is paid. */
final class PayeeTally {
    private static final int EXAMPLES = 3;
    /** Each day checked costs a pass over the split's lines, so at most a month's worth of later days is checked. */
    private static final int LATER_DAYS = 31;

    /** The splits of one kind: how many, and the first few. */
    final class Found {
        long count;
        final List<Hold.Example> examples = new ArrayList<>();

        private void add(String trackId, LocalDate day, Payees before, Payees after) {
            if (++count <= EXAMPLES) {
                examples.add(new Hold.Example(
                        trackId, day.equals(firstDay) ? null : day, before.describe(), after.describe()));
            }
        }
    }

    final CatalogTarget target;
    long changed;
    /** Those that pay other holders, or other shares, on some day. */
    final Found changedHands = new Found();
    /** Those of them that on some day no longer total 100, or pay nobody any more. */
    final Found incomplete = new Found();

    /** Only the first few of the splits that go, as examples. The comparison counts them all. */
    final Found gone = new Found();

    /** Whether a changed split had a line that starts after the month's first day. */
    boolean replacesLateStart;
    /** Whether a changed split had a line that ends in the month or later, with none that starts the day after. */
    boolean replacesLapse;

    private int goneSeen;
    private final YearMonth month;
    private final LocalDate firstDay;
    private final LocalDate lastDay;

    PayeeTally(CatalogTarget target, YearMonth month) {
        this.target = target;
        this.month = month;
        this.firstDay = month.atDay(1);
        this.lastDay = month.atEndOfMonth();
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
        gone.add(trackId, firstDay, was, nobody);
    }

    /** Also looks at the later days on which a line starts, since no job of their months may come to change the split. */
    void addChanged(String trackId, List<Line> before, List<Line> after) {
        // A partner that starts to send IDs beside its names still pays the same people.
        boolean byId = false;
        boolean anyEnded = false;
        boolean anyEnds = false;
        for (Line line : before) {
            byId |= line.holder() != null;
            anyEnded |= line.endsBefore(firstDay);
            anyEnds |= line.end() != null;
            replacesLateStart |= line.startsAfter(firstDay);
        }
        replacesLapse = replacesLapse || (anyEnds && hasLapse(before));
        boolean differs = false;
        for (LocalDate day : daysOfChange(before, after)) {
            Payees was = paidBefore(day, before, byId);
            Payees now = Payees.on(day, after, byId);
            boolean fallsShort = now.fallShortOf(was);
            if (!differs && !now.equals(was) && (fallsShort || !isAnnounced(day, before, now, byId))) {
                differs = true;
                changedHands.add(trackId, day, was, now);
            }
            if (fallsShort) {
                incomplete.add(trackId, day, was, now);
                break;
            }
        }
        // Some partners date every line anew each month. Counted as changes, those would outnumber any mistake.
        if (differs || !anyEnded) {
            changed++;
        }
    }

    private boolean hasLapse(List<Line> lines) {
        List<LocalDate> daysAfter = lines.stream()
                .map(Line::end)
                .filter(end -> end != null && !end.isBefore(firstDay))
                .map(end -> end.plusDays(1))
                .toList();
        return !daysAfter.isEmpty()
                && !lines.stream().map(Line::start).collect(Collectors.toSet()).containsAll(daysAfter);
    }

    /**
     * For a day of the month, the same day in the head or the last day of the base. For a later day, that day or, if it
     * had nobody yet, what the month's last day is compared with.
     */
    private Payees paidBefore(LocalDate day, List<Line> before, boolean byId) {
        if (day.isAfter(lastDay)) {
            Payees planned = Payees.on(day, before, byId);
            return planned.shares().isEmpty() ? paidBefore(lastDay, before, byId) : planned;
        }
        CatalogTarget.Base base = target.base();
        return Payees.on(base == null ? day : base.month().atEndOfMonth(), before, byId);
    }

    /** Whether the base kept this very handover for a later month. The guard saw it when it was sent. */
    private boolean isAnnounced(LocalDate day, List<Line> before, Payees now, boolean byId) {
        CatalogTarget.Base base = target.base();
        return base != null
                && before.stream()
                        .anyMatch(line -> line.startsAfter(base.month().atEndOfMonth()) && line.overlaps(day, day))
                && now.equals(Payees.on(day, before, byId));
    }

    /** The month's first day, those of its days on which a line has just started or ended, and later ones on which one is to start. */
    private NavigableSet<LocalDate> daysOfChange(List<Line> before, List<Line> after) {
        NavigableSet<LocalDate> days = new TreeSet<>();
        days.add(firstDay);
        addDaysInMonth(before, days);
        addDaysInMonth(after, days);
        int most = days.size() + LATER_DAYS;
        for (Line line : after) {
            if (line.startsAfter(lastDay) && days.add(line.start()) && days.size() > most) {
                days.pollLast();
            }
        }
        return days;
    }

    private void addDaysInMonth(List<Line> lines, Set<LocalDate> days) {
        for (Line line : lines) {
            if (line.startsAfter(firstDay) && !line.startsAfter(lastDay)) {
                days.add(line.start());
            }
            if (line.end() != null && line.endsBefore(lastDay) && !line.endsBefore(firstDay)) {
                days.add(line.end().plusDays(1));
            }
        }
    }
}
