package io.sharerate.coordinator.diff;

import io.sharerate.model.Line;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A change that takes effect after the first of its month leaves the days before to the earlier holders. */
public final class Handover {
    private Handover() {}

    /** The day on which the first of the lines starts, if that is after the first of the month. */
    public static @Nullable LocalDate day(List<Line> lines, YearMonth month) {
        LocalDate earliest = null;
        for (Line line : lines) {
            LocalDate start = line.start();
            if (start == null || !start.isAfter(month.atDay(1))) {
                return null;
            }
            earliest = earliest == null || start.isBefore(earliest) ? start : earliest;
        }
        return earliest;
    }

    /** The earlier lines from the first of the month until the day before, and the later ones from that day on. */
    public static List<Line> join(List<Line> earlier, LocalDate day, List<Line> later, YearMonth month) {
        LocalDate eve = day.minusDays(1);
        List<Line> lines = new ArrayList<>();
        for (Line line : earlier) {
            if (line.overlaps(month.atDay(1), eve)) {
                lines.add(
                        line.endsBefore(day)
                                ? line
                                : new Line(
                                        line.role(),
                                        line.holder(),
                                        line.holderName(),
                                        line.share(),
                                        line.start(),
                                        eve));
            }
        }
        later.stream().filter(line -> line.startsAfter(eve)).forEach(lines::add);
        return lines;
    }
}
