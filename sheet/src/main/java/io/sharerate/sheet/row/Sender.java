package io.sharerate.sheet.row;

import io.sharerate.model.RightType;
import io.sharerate.sheet.ReadSettings;
import io.sharerate.sheet.header.Header;
import io.sharerate.sheet.split.Partner;
import io.sharerate.sheet.value.Dates;
import io.sharerate.sheet.value.Words;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A row's partner, or null if it names none, with the settings that hold for that partner's rows of this sheet.
 *
 * @param defaultRight for the rows that name none, if anybody has said which
 */
record Sender(
        @Nullable Partner partner,
        Unit unit,
        Dates.@Nullable Order dateOrder,
        Memo<Optional<RightType>> rights,
        @Nullable RightType defaultRight,
        RowFilter filter,
        Seen seen) {

    enum Unit {
        UNSTATED,
        PERCENT,
        FRACTION,
        OF200
    }

    /** What the partner's rows of this sheet have shown so far. */
    static final class Seen {
        boolean rows;
        boolean withHolder;
        boolean withoutHolder;
        boolean withoutRight;
        boolean withDefaultRight;

        /** Whether its row followed another partner's row of the same split, under a heading such as Society. */
        boolean withinOthersSplit;
        /** For each run of shares that could have a unit of its own, the largest number with no stated unit. */
        final double[] largestBare = new double[RightType.values().length];
    }

    static Sender of(ReadSettings settings, Header header) {
        String unit = header.export() ? "percent" : Objects.requireNonNullElse(settings.shareUnit(), "unstated");
        String order = settings.dateOrder();
        String right =
                header.export() ? RightType.ALL.name() : settings.rights().get(ReadSettings.NO_SPELLING);
        return new Sender(
                null,
                Unit.valueOf(unit.toUpperCase(Locale.ROOT)),
                order == null ? null : Dates.Order.valueOf(order.toUpperCase(Locale.ROOT)),
                new Memo<>(text -> Words.right(text, settings.rights())),
                right == null ? null : RightType.valueOf(right),
                new RowFilter(header.headings(), settings),
                new Seen());
    }

    Sender as(Partner other) {
        return new Sender(
                other,
                unit,
                dateOrder,
                rights,
                defaultRight != null ? defaultRight : other.defaultRight(),
                filter,
                new Seen());
    }
}
