package io.sharerate.coordinator.diff;

import io.sharerate.model.Identifiers;
import io.sharerate.model.RightType;

/** Something about one split of a partner. */
public interface Keyed {
    String trackId();

    RightType right();

    /** The order of the database's key. */
    default int compareKey(Keyed other) {
        int order = trackId().equals(other.trackId()) ? 0 : Identifiers.compare(trackId(), other.trackId());
        return order != 0 ? order : right().compareTo(other.right());
    }
}
