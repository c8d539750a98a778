package io.sharerate.sheet.read;

import io.sharerate.sheet.Field;
import io.sharerate.sheet.format.MergedRanges;
import io.sharerate.sheet.text.Dates;
import java.util.BitSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What only the end of a sheet tells, and so makes it worth reading again. */
record RereadHints(
        MergedRanges merges, Dates.@Nullable Order dateOrder, BitSet columnsOfLines, Set<Field> decimalCodes) {}
