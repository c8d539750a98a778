package io.sharerate.sheet.read;

import io.sharerate.model.DailyTotals;
import io.sharerate.model.RightType;
import io.sharerate.sheet.Cause;
import io.sharerate.sheet.Field;
import io.sharerate.sheet.format.Cell;
import io.sharerate.sheet.format.CellFormat;
import io.sharerate.sheet.text.TextCache;
import io.sharerate.sheet.value.ShareParser;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns a sheet's cells into shares, and notices when their unit is in doubt. */
final class ShareCellParser {

    private final RowErrors errors;
    private final int run;
    private final TextCache<Optional<ShareParser.Share>> texts =
            new TextCache<>(text -> Optional.ofNullable(ShareParser.parse(text)));

    /** A right with a column of its own may have a unit of its own. */
    @SuppressWarnings("EnumOrdinal")
    ShareCellParser(RowErrors errors, @Nullable RightType right) {
        this.errors = errors;
        this.run = Objects.requireNonNullElse(right, RightType.ALL).ordinal();
    }

    /** Returns the share in millionths of a percent, or 0 after adding an error. */
    int read(Cell cell, PartnerContext sender) {
        if (cell.kind() == Cell.Kind.NUMBER) {
            return number(cell, sender);
        }
        if (cell.kind() != Cell.Kind.TEXT) {
            return errors.unusable(Field.SHARE, cell) ? 0 : error(Cause.BLANK);
        }
        double plain = cell.text().decimal();
        if (!Double.isNaN(plain)) {
            return bare(plain, sender);
        }
        ShareParser.Share share = texts.get(cell.text()).orElse(null);
        if (share == null) {
            return error(Cause.BAD_SHARE);
        }
        return share.percent() ? percent(share.value(), sender) : bare(share.value(), sender);
    }

    /** Whether a partner's numbers of no stated unit were all at most 1, and not all 0. */
    boolean ambiguous(PartnerContext.Seen seen) {
        return seen.largestBare[run] > 0 && seen.largestBare[run] <= 1 + 1e-9;
    }

    private int number(Cell cell, PartnerContext sender) {
        CellFormat format = cell.format();
        double number = cell.number();
        if (format.date()) {
            return error(Cause.BECAME_DATE);
        }
        // In a column formatted as fractions, 1 means 100%.
        boolean partOfOne = number < 1 || (number == 1 && sender.unit() != PartnerContext.Unit.PERCENT);
        if (format.percent() || (format.fraction() && partOfOne)) {
            return percent(100 * number, sender);
        }
        return format.percentSign() ? percent(number, sender) : bare(number, sender);
    }

    private int bare(double number, PartnerContext sender) {
        double[] largest = sender.seen().largestBare;
        if (sender.unit() == PartnerContext.Unit.UNSTATED && number > largest[run] && number <= 100) {
            largest[run] = number;
        }
        return percent(sender.unit() == PartnerContext.Unit.FRACTION ? 100 * number : number, sender);
    }

    private int percent(double written, PartnerContext sender) {
        double percent = sender.unit() == PartnerContext.Unit.OF200 ? written / 2 : written;
        long share = Double.isFinite(percent) ? ShareParser.millionths(percent) : -1;
        return share < 0 || share > DailyTotals.WHOLE ? error(Cause.SHARE_RANGE) : (int) share;
    }

    private int error(Cause cause) {
        errors.add(Field.SHARE, cause);
        return 0;
    }
}
