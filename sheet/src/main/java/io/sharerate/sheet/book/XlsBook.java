package io.sharerate.sheet.book;

import io.sharerate.sheet.Cause;
import io.sharerate.sheet.Limits;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.poi.EncryptedDocumentException;
import org.apache.poi.hssf.OldExcelFormatException;
import org.apache.poi.hssf.record.BOFRecord;
import org.apache.poi.hssf.record.BoundSheetRecord;
import org.apache.poi.hssf.record.DateWindow1904Record;
import org.apache.poi.hssf.record.EOFRecord;
import org.apache.poi.hssf.record.ExtendedFormatRecord;
import org.apache.poi.hssf.record.FormatRecord;
import org.apache.poi.hssf.record.Record;
import org.apache.poi.hssf.record.RecordFactoryInputStream;
import org.apache.poi.hssf.record.SSTRecord;
import org.apache.poi.poifs.filesystem.DirectoryNode;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;

/** An Excel 97-2003 workbook, read whole from POI's stream of records. */
final class XlsBook implements Book {
    private final List<Page> pages = new ArrayList<>();
    private final List<BoundSheetRecord> sheets = new ArrayList<>();
    private final List<Integer> formatIds = new ArrayList<>();
    private final Map<Integer, String> codes = new HashMap<>();
    private final SharedStrings strings = SharedStrings.none();
    private boolean from1904;

    static XlsBook open(Path path) throws IOException {
        try (POIFSFileSystem files = new POIFSFileSystem(path.toFile(), true);
                InputStream in = workbook(files.getRoot(), Files.size(path))) {
            XlsBook book = new XlsBook();
            book.read(new RecordFactoryInputStream(in, false));
            return book;
        } catch (Refusal e) {
            throw e;
        } catch (EncryptedDocumentException e) {
            throw new Refusal(Cause.ENCRYPTED);
        } catch (OldExcelFormatException e) {
            throw new Refusal(Cause.OTHER_FORMAT, "Excel 95");
        } catch (IOException | RuntimeException e) {
            Window.stopIfInterrupted();
            throw Refusal.damaged(e);
        }
    }

    private static InputStream workbook(DirectoryNode root, long size) throws IOException {
        if (root.hasEntryCaseInsensitive("\tDRMContent")) {
            throw new Refusal(Cause.DRM);
        }
        if (root.hasEntryCaseInsensitive("EncryptedPackage")) {
            throw new Refusal(root.hasEntryCaseInsensitive("EncryptionInfo") ? Cause.ENCRYPTED : Cause.DRM);
        }
        if (!root.hasEntryCaseInsensitive("Workbook")) {
            throw new Refusal(Cause.OTHER_FORMAT, root.hasEntryCaseInsensitive("Book") ? "Excel 95" : "Word/HWP");
        }
        if (size > Limits.XLS_BYTES) {
            throw new Refusal(Cause.FILE_TOO_LARGE, Limits.XLS_BYTES >> 20);
        }
        return root.createDocumentInputStream(root.getEntryCaseInsensitive("Workbook"));
    }

    private void read(RecordFactoryInputStream records) throws IOException {
        section(records, this::describe);
        if (sheets.size() > Limits.SHEETS) {
            throw new Refusal(Cause.TOO_MANY_SHEETS, Limits.SHEETS);
        }
        Styles styles = new Styles(formatIds, codes, from1904);
        for (BoundSheetRecord sheet : BoundSheetRecord.orderByBofPosition(sheets)) {
            XlsSheet page =
                    new XlsSheet(sheet.getSheetname(), sheet.isHidden() || sheet.isVeryHidden(), strings, styles);
            section(records, page::add);
            pages.add(page);
        }
    }

    /** Passes on the records of the next section, but not those of the charts inside it. */
    private static void section(RecordFactoryInputStream records, Consumer<Record> consumer) throws IOException {
        int depth = 0;
        do {
            Window.stopIfInterrupted();
            Record record = records.nextRecord();
            if (record == null) {
                throw new Refusal(Cause.DAMAGED);
            }
            if (record instanceof BOFRecord) {
                depth++;
            } else if (depth == 1) {
                consumer.accept(record);
            }
            if (record instanceof EOFRecord) {
                depth--;
            }
        } while (depth > 0);
    }

    private void describe(Record record) {
        if (record instanceof BoundSheetRecord sheet) {
            sheets.add(sheet);
        } else if (record instanceof FormatRecord format) {
            codes.put(format.getIndexCode(), format.getFormatString());
        } else if (record instanceof ExtendedFormatRecord style) {
            formatIds.add((int) style.getFormatIndex());
        } else if (record instanceof DateWindow1904Record window) {
            from1904 = window.getWindowing() == 1;
        } else if (record instanceof SSTRecord table) {
            for (int i = 0; i < table.getNumUniqueStrings(); i++) {
                String text = table.getString(i).getString();
                strings.add(text.toCharArray(), text.length());
            }
        }
    }

    @Override
    public List<Page> pages() {
        return pages;
    }
}
