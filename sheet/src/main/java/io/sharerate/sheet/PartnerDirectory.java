package io.sharerate.sheet;

import io.sharerate.model.RightType;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The known partners and their saved layouts. Several threads call it, so it must answer from memory. */
public interface PartnerDirectory {
    /** {@code defaultRight} is the right of its rows that name none. */
    record KnownPartner(
            String code, boolean mustTotal100, @Nullable RightType defaultRight) {}

    /** The partner that a file means by this code or alias, or null if there is none. */
    @Nullable
    KnownPartner partner(String spelling);

    /**
     * The settings saved for a layout, whose {@link ReadSettings#partner()} is the partner that they were saved for.
     * The reader uses them only for that partner's rows.
     *
     * @param layout the fingerprint of a header row
     * @param partner whose settings are wanted; with null, those of the only partner that has saved this layout
     */
    @Nullable
    ReadSettings savedSettings(String layout, @Nullable String partner);

    /** The {@link Question#key keys} of what a person has confirmed about this partner's files of this layout. */
    Set<String> confirmed(String layout, String partner);

    String defaultEncoding();
}
