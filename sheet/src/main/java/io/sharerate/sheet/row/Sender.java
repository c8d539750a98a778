package io.sharerate.sheet.row;

import io.sharerate.model.RightType;
import io.sharerate.sheet.ReadSettings;
import io.sharerate.sheet.split.Partner;
import io.sharerate.sheet.value.Dates;
import io.sharerate.sheet.value.Words;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A row's partner, or null if it names none, with the settings that hold for that partner's rows of this sheet. */
record Sender(@Nullable Partner partner, Unit unit, Dates.@Nullable Order dateOrder, Memo<Optional<RightType>> rights) {

    enum Unit {
        UNSTATED,
        PERCENT,
        FRACTION
    }

    static Sender of(@Nullable Partner partner, ReadSettings settings, boolean export) {
        String unit = export ? "percent" : Objects.requireNonNullElse(settings.shareUnit(), "unstated");
        String order = settings.dateOrder();
        return new Sender(
                partner,
                Unit.valueOf(unit.toUpperCase(Locale.ROOT)),
                order == null ? null : Dates.Order.valueOf(order.toUpperCase(Locale.ROOT)),
                new Memo<>(text -> Words.right(text, settings.rights())));
    }

    Sender as(Partner other) {
        return new Sender(other, unit, dateOrder, rights);
    }
}
