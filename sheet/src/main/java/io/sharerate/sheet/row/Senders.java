package io.sharerate.sheet.row;

import io.sharerate.sheet.Cause;
import io.sharerate.sheet.Field;
import io.sharerate.sheet.ReadSettings;
import io.sharerate.sheet.book.Span;
import io.sharerate.sheet.header.Header;
import io.sharerate.sheet.problem.Source;
import io.sharerate.sheet.split.Partner;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds each row's partner, and keeps one partner's saved settings from another's rows. */
final class Senders {
    private final Upload upload;
    private final Source source;
    private final Sender nobody;
    private final Memo<Sender> bySpelling = new Memo<>(this::resolve);
    private final Map<Partner, Sender> byPartner = new HashMap<>();
    private final @Nullable Sender unnamed;

    Senders(Upload upload, Source source) {
        this.upload = upload;
        this.source = source;
        Header header = source.header();
        nobody = Sender.of(null, upload.settings(), header.export());
        // A saved partner stands in for a missing column, but not for a blank cell.
        String given = (header.mapping().has(Field.PARTNER) ? upload.settings() : header.settings()).partner();
        unnamed = given == null ? null : resolve(given);
    }

    /** The sender of a row that names no partner, if the settings name one. */
    @Nullable
    Sender unnamed() {
        return unnamed;
    }

    Sender nobody() {
        return nobody;
    }

    Sender named(Span spelling) {
        return bySpelling.get(spelling);
    }

    private Sender resolve(String spelling) {
        return byPartner.computeIfAbsent(upload.partners().resolve(spelling), this::settle);
    }

    private Sender settle(Partner partner) {
        Header header = source.header();
        ReadSettings own = upload.settings();
        ReadSettings saved =
                header.export() ? null : upload.installation().savedSettings(header.layout(), partner.code());
        ReadSettings settings = saved == null ? own : own.over(saved);
        boolean mappedAlike =
                settings.columns().equals(header.settings().columns()) || header.agreesWith(settings.columns());
        if (own.partner() == null && !mappedAlike) {
            upload.problems().add(source, Cause.OTHER_MAPPING, partner.code());
        }
        return saved == null ? nobody.as(partner) : Sender.of(partner, settings, false);
    }
}
