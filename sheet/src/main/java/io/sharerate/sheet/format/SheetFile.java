package io.sharerate.sheet.format;

import java.nio.file.Path;

/** An uploaded file: the name that its sender knows it by, and where its bytes are. */
public record SheetFile(String name, Path path) {}
