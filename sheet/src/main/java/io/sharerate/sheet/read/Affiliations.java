package io.sharerate.sheet.read;

import io.sharerate.model.RightType;
import io.sharerate.sheet.Field;
import io.sharerate.sheet.header.Header;
import io.sharerate.sheet.header.Headings;
import io.sharerate.sheet.split.UploadPartner;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Notices a Society column that differs within a split: it then says where each holder belongs, and not who sent it. */
final class Affiliations {
    private static final int MOST_SPLITS = 10_000;

    private final Map<List<Object>, UploadPartner> firstPartners = new HashMap<>();

    static boolean mayBeIn(Header header) {
        return header.mapping().has(Field.PARTNER)
                && !header.mapping().byHand().contains(Field.PARTNER)
                && Headings.weakPartner(header.heading(Field.PARTNER));
    }

    /** Whether a recent row of the same track and right named another partner. */
    boolean splitsTrack(UploadPartner partner, String track, RightType right) {
        if (firstPartners.size() == MOST_SPLITS) {
            firstPartners.clear();
        }
        return !firstPartners
                .computeIfAbsent(List.of(track, right), unused -> partner)
                .equals(partner);
    }
}
