package io.sharerate.sheet;

/** One reading parameter as an upload gives it, such as {@code column} with {@code Song #=track_id}. */
public record ReadParameter(String name, String value) {}
