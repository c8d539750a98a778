/** Reads .xlsx, .xls and CSV files, and archives of them, as sheets of cells. Knows nothing of rates. */
package io.sharerate.sheet.format;
