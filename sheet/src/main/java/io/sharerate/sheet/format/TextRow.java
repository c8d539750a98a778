package io.sharerate.sheet.format;

import java.util.List;

/** A row's number as Excel shows it, and its cells as text from column A. */
public record TextRow(int number, List<String> cells) {}
