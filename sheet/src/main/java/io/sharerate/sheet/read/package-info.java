/** Reads an upload: {@link SheetReader} runs {@link UploadScan}, {@link FileScan}, {@link SheetScan} and {@link RowParser}, each of which calls the next. */
package io.sharerate.sheet.read;
