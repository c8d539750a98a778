package io.sharerate.sheet.row;

import io.sharerate.sheet.Field;
import io.sharerate.sheet.book.Merges;
import io.sharerate.sheet.value.Dates;
import java.util.BitSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What only the end of a sheet tells, and so makes it worth reading again. */
record Lesson(Merges merges, Dates.@Nullable Order dateOrder, BitSet columnsOfLines, Set<Field> decimalCodes) {}
