package io.sharerate.sheet;

/** The first rows of one of an upload's files. */
public record FileSample(String file, Sample sample) {}
