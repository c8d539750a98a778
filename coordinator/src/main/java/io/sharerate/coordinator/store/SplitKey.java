package io.sharerate.coordinator.store;

import io.sharerate.model.Identifiers;
import io.sharerate.model.RightType;

/** Names one of a partner's splits. */
public interface SplitKey {
    String trackId();

    RightType right();

    /** The order of the database's key. */
    default int compareKey(SplitKey other) {
        int order = trackId().equals(other.trackId()) ? 0 : Identifiers.compare(trackId(), other.trackId());
        return order != 0 ? order : right().compareTo(other.right());
    }
}
