package io.sharerate.model.message;

/** Tells other systems that a month has a new head. The counts are of splits. */
public record Published(
        int version, String month, int revision, long job, long added, long changed, long removed, long unchanged) {}
