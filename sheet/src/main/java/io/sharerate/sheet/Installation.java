package io.sharerate.sheet;

import org.jspecify.annotations.Nullable;

/** What the reader needs to know beyond the file. Called from several threads, so it answers from memory. */
public interface Installation {
    record KnownPartner(String code, boolean mustTotal100) {}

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

    String defaultEncoding();
}
