package io.sharerate.worker;

import io.sharerate.model.payload.Payload;

/**
 * Some of one partner's splits in one step.
 *
 * @param revision the draft that the job writes
 */
public record Chunk(int n, String month, int revision, String partner, int splits, int lines, Payload payload) {}
