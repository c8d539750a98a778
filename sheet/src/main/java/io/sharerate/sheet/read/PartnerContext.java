package io.sharerate.sheet.read;

import io.sharerate.model.RightType;
import io.sharerate.sheet.ReadSettings;
import io.sharerate.sheet.header.Header;
import io.sharerate.sheet.split.UploadPartner;
import io.sharerate.sheet.text.Dates;
import io.sharerate.sheet.text.TextCache;
import io.sharerate.sheet.value.Keywords;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A row's partner, or null if it names none, with the settings that hold for that partner's rows of this sheet.
 *
 * @param defaultRight for the rows that name none, if anybody has said which
 */
record PartnerContext(
        @Nullable UploadPartner partner,
        Unit unit,
        Dates.@Nullable Order dateOrder,
        TextCache<Optional<RightType>> rights,
        @Nullable RightType defaultRight,
        RowFilter filter,
        Seen seen) {

    enum Unit {
        UNSTATED,
        PERCENT,
        FRACTION,
        OF200
    }

    /** Facts about the partner's rows of this sheet, from which questions are asked after its last row. */
    static final class Seen {
        boolean rows;
        boolean withHolder;
        boolean withoutHolder;
        boolean withoutRight;
        boolean withDefaultRight;

        /** Whether its row followed another partner's row of the same split, under a heading such as Society. */
        boolean withinOthersSplit;
        /** For each right's column of shares, which could have a unit of its own, the largest number with no stated unit. */
        final double[] largestBare = new double[RightType.values().length];
    }

    static PartnerContext of(ReadSettings settings, Header header) {
        String stated = Objects.requireNonNullElse(settings.shareUnit(), "unstated");
        // An export is in percent, whatever unit a script gives for the partner's own files.
        String unit = header.export() && !stated.equals("percent") ? "unstated" : stated;
        String order = settings.dateOrder();
        String right = settings.rights().get(ReadSettings.NO_SPELLING);
        return new PartnerContext(
                null,
                Unit.valueOf(unit.toUpperCase(Locale.ROOT)),
                order == null ? null : Dates.Order.valueOf(order.toUpperCase(Locale.ROOT)),
                new TextCache<>(text -> Keywords.right(text, settings.rights())),
                right == null ? null : RightType.valueOf(right),
                new RowFilter(header.headings(), settings),
                new Seen());
    }

    PartnerContext as(UploadPartner other) {
        return new PartnerContext(
                other,
                unit,
                dateOrder,
                rights,
                defaultRight != null ? defaultRight : other.defaultRight(),
                filter,
                new Seen());
    }
}
