package io.sharerate.sheet.split;

import java.nio.file.Path;

/**
 * Where rows go that do not fit in memory.
 *
 * @param memoryBytes how much of packed rows is held before a sorted run is written
 */
public record ScratchSpace(Path directory, long memoryBytes) {}
