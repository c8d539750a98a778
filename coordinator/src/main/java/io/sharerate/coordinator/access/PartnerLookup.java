package io.sharerate.coordinator.access;

import org.jspecify.annotations.Nullable;

/** Finds the partner that a user is to be bound to. */
public interface PartnerLookup {
    /** The code of the partner that a request names, or null if it names none. Refuses an unknown partner. */
    @Nullable
    String codeOf(@Nullable String spelling);
}
