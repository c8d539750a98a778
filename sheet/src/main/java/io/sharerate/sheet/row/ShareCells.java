package io.sharerate.sheet.row;

import io.sharerate.model.Line;
import io.sharerate.model.RightType;
import io.sharerate.sheet.Cause;
import io.sharerate.sheet.Field;
import io.sharerate.sheet.book.Cell;
import io.sharerate.sheet.book.CellFormat;
import io.sharerate.sheet.value.Shares;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns a sheet's cells into shares, and notices when their unit is in doubt. */
final class ShareCells {
    private static final long ALL = 100L * Line.ONE_PERCENT;

    private final Faults faults;
    private final int run;
    private final Memo<Optional<Shares.Share>> texts = new Memo<>(text -> Optional.ofNullable(Shares.parse(text)));

    /** A right with a column of its own may have a unit of its own. */
    @SuppressWarnings("EnumOrdinal")
    ShareCells(Faults faults, @Nullable RightType right) {
        this.faults = faults;
        this.run = Objects.requireNonNullElse(right, RightType.ALL).ordinal();
    }

    /** In millionths of a percent; or adds a fault. */
    int read(Cell cell, Sender sender) {
        if (cell.kind() == Cell.Kind.NUMBER) {
            return number(cell, sender);
        }
        if (cell.kind() != Cell.Kind.TEXT) {
            return faults.unusable(Field.SHARE, cell) ? 0 : fault(Cause.BLANK);
        }
        double plain = cell.text().decimal();
        if (!Double.isNaN(plain)) {
            return bare(plain, sender);
        }
        Shares.Share share = texts.get(cell.text()).orElse(null);
        if (share == null) {
            return fault(Cause.BAD_SHARE);
        }
        return share.percent() ? percent(share.value(), sender) : bare(share.value(), sender);
    }

    /** Whether a partner's numbers of no stated unit were all at most 1, and not all 0. */
    boolean ambiguous(Sender.Seen seen) {
        return seen.largestBare[run] > 0 && seen.largestBare[run] <= 1 + 1e-9;
    }

    private int number(Cell cell, Sender sender) {
        CellFormat format = cell.format();
        double number = cell.number();
        if (format.date()) {
            return fault(Cause.BECAME_DATE);
        }
        // Among fractions, 1 is the whole.
        boolean partOfOne = number < 1 || (number == 1 && sender.unit() != Sender.Unit.PERCENT);
        if (format.percent() || (format.fraction() && partOfOne)) {
            return percent(100 * number, sender);
        }
        return format.percentSign() ? percent(number, sender) : bare(number, sender);
    }

    private int bare(double number, Sender sender) {
        double[] largest = sender.seen().largestBare;
        if (sender.unit() == Sender.Unit.UNSTATED && number > largest[run] && number <= 100) {
            largest[run] = number;
        }
        return percent(sender.unit() == Sender.Unit.FRACTION ? 100 * number : number, sender);
    }

    private int percent(double written, Sender sender) {
        double percent = sender.unit() == Sender.Unit.OF200 ? written / 2 : written;
        long share = Double.isFinite(percent) ? Shares.millionths(percent) : -1;
        return share < 0 || share > ALL ? fault(Cause.SHARE_RANGE) : (int) share;
    }

    private int fault(Cause cause) {
        faults.add(Field.SHARE, cause);
        return 0;
    }
}
