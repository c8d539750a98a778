package io.sharerate.sheet.read;

import io.sharerate.model.RightType;
import io.sharerate.sheet.Cause;
import io.sharerate.sheet.Field;
import io.sharerate.sheet.ReadSettings;
import io.sharerate.sheet.header.Header;
import io.sharerate.sheet.header.Headings;
import io.sharerate.sheet.problem.SourceSheet;
import io.sharerate.sheet.split.UploadPartner;
import io.sharerate.sheet.text.CharSlice;
import io.sharerate.sheet.text.TextCache;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds each row's partner, and keeps one partner's saved settings from another's rows. */
final class PartnerResolver {
    private static final int MAX_RECENT_SPLITS = 10_000;

    private final UploadScan upload;
    private final SourceSheet source;
    private final PartnerContext nobody;
    private final TextCache<PartnerContext> bySpelling = new TextCache<>(this::resolve);
    private final Map<UploadPartner, PartnerContext> byPartner = new LinkedHashMap<>();
    private final @Nullable PartnerContext unnamed;
    private final boolean societyColumn;
    private final Map<List<Object>, UploadPartner> firstPartnerBySplit = new HashMap<>();

    PartnerResolver(UploadScan upload, SourceSheet source) {
        this.upload = upload;
        this.source = source;
        Header header = source.header();
        societyColumn = header.mapping().has(Field.PARTNER)
                && !header.mapping().byHand().contains(Field.PARTNER)
                && Headings.weakPartner(header.heading(Field.PARTNER));
        nobody = PartnerContext.of(upload.settings, header);
        // A saved partner stands in for a missing column, but not for a blank cell.
        String given = (header.mapping().has(Field.PARTNER) ? upload.settings : header.settings()).partner();
        unnamed = given == null ? null : resolve(given);
    }

    /** The sender of a row that names no partner, if the settings name one. */
    @Nullable
    PartnerContext unnamed() {
        return unnamed;
    }

    PartnerContext nobody() {
        return nobody;
    }

    PartnerContext named(CharSlice spelling) {
        return bySpelling.get(spelling);
    }

    /** Whether the upload was said to be another partner's. */
    boolean isStranger(PartnerContext sender) {
        return unnamed != null && sender.partner() != null && !sender.partner().equals(unnamed.partner());
    }

    /**
     * Whether a Society column named another partner in a recent row of the same track and right. It then says where each
     * holder belongs, and not who sent the file.
     */
    boolean societyDiffersWithinSplit(UploadPartner partner, CharSlice track, RightType right) {
        if (!societyColumn) {
            return false;
        }
        if (firstPartnerBySplit.size() == MAX_RECENT_SPLITS) {
            firstPartnerBySplit.clear();
        }
        return !firstPartnerBySplit
                .computeIfAbsent(List.of(track.toString(), right), unused -> partner)
                .equals(partner);
    }

    /** The codes of the partners whose rows in this sheet pass the test. */
    List<String> codes(Predicate<PartnerContext.Seen> shown) {
        return byPartner.entrySet().stream()
                .filter(sender -> shown.test(sender.getValue().seen()))
                .map(sender -> sender.getKey().code())
                .toList();
    }

    /** Whether some rows named no right, and were given another than this. */
    boolean gaveOtherRight(RightType right) {
        return byPartner.values().stream()
                .anyMatch(sender -> sender.seen().withDefaultRight && sender.defaultRight() != right);
    }

    private PartnerContext resolve(String spelling) {
        return byPartner.computeIfAbsent(upload.partners.resolve(spelling), this::settle);
    }

    private PartnerContext settle(UploadPartner partner) {
        Header header = source.header();
        ReadSettings own = upload.settings;
        String code = Objects.requireNonNullElse(own.partner(), partner.code());
        ReadSettings saved = header.export() ? null : upload.directory.savedSettings(header.layout(), code);
        ReadSettings settings = saved == null ? own : own.over(saved, header.headings());
        boolean mappedAlike = settings.columns().equals(header.settings().columns()) || header.agreesWith(settings);
        if (own.partner() == null && !mappedAlike) {
            upload.problems.add(source, Cause.OTHER_MAPPING, partner.code());
        }
        PartnerContext sender = (saved == null ? nobody : PartnerContext.of(settings, header)).as(partner);
        if (sender.unit() == PartnerContext.Unit.OF200) {
            partner.markHalved();
        }
        return sender;
    }
}
