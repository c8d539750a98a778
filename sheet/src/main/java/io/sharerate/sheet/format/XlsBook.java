package io.sharerate.sheet.format;

import io.sharerate.sheet.text.Text;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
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
import org.apache.poi.hssf.record.FontRecord;
import org.apache.poi.hssf.record.FormatRecord;
import org.apache.poi.hssf.record.Record;
import org.apache.poi.hssf.record.RecordFactoryInputStream;
import org.apache.poi.hssf.record.SSTRecord;
import org.apache.poi.hssf.record.common.FormatRun;
import org.apache.poi.hssf.record.common.UnicodeString;
import org.apache.poi.poifs.filesystem.DirectoryNode;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;

/** An Excel 97-2003 workbook, read whole from POI's stream of records. */
final class XlsBook implements Book {
    /** The style of a cell that was never formatted. */
    private static final int DEFAULT_STYLE = 15;

    /** The format skips this number when it counts fonts. */
    private static final int UNUSED_FONT = 4;

    private final List<Sheet> sheets = new ArrayList<>();
    private final List<BoundSheetRecord> sheetRecords = new ArrayList<>();
    private final List<Styles.Style> cellStyles = new ArrayList<>();
    private final BitSet struckFonts = new BitSet();
    private final Map<Integer, String> codes = new HashMap<>();
    private final SharedStrings strings = SharedStrings.none();
    private int fonts;
    private boolean from1904;

    static XlsBook open(Path path) throws IOException {
        try (POIFSFileSystem files = new POIFSFileSystem(path.toFile(), true);
                InputStream in = workbook(files.getRoot(), Files.size(path))) {
            XlsBook book = new XlsBook();
            book.read(new RecordFactoryInputStream(in, false));
            return book;
        } catch (FileRefusedException e) {
            throw e;
        } catch (EncryptedDocumentException e) {
            throw new FileRefusedException(FormatError.ENCRYPTED);
        } catch (OldExcelFormatException e) {
            throw new FileRefusedException(FormatError.OTHER_FORMAT, "Excel 95");
        } catch (IOException | RuntimeException e) {
            OrderedTasks.stopIfInterrupted();
            throw FileRefusedException.damaged(e);
        }
    }

    private static InputStream workbook(DirectoryNode root, long size) throws IOException {
        if (root.hasEntryCaseInsensitive("\tDRMContent")) {
            throw new FileRefusedException(FormatError.DRM);
        }
        if (root.hasEntryCaseInsensitive("EncryptedPackage")) {
            throw new FileRefusedException(
                    root.hasEntryCaseInsensitive("EncryptionInfo") ? FormatError.ENCRYPTED : FormatError.DRM);
        }
        if (!root.hasEntryCaseInsensitive("Workbook")) {
            throw new FileRefusedException(
                    FormatError.OTHER_FORMAT, root.hasEntryCaseInsensitive("Book") ? "Excel 95" : "Word/HWP");
        }
        if (size > FormatLimits.XLS_BYTES) {
            throw new FileRefusedException(FormatError.FILE_TOO_LARGE, FormatLimits.XLS_BYTES >> 20);
        }
        return root.createDocumentInputStream(root.getEntryCaseInsensitive("Workbook"));
    }

    private void read(RecordFactoryInputStream records) throws IOException {
        section(records, this::describe);
        if (sheetRecords.size() > FormatLimits.SHEETS) {
            throw new FileRefusedException(FormatError.TOO_MANY_SHEETS, FormatLimits.SHEETS);
        }
        Styles styles = new Styles(cellStyles, new BitSet(), DEFAULT_STYLE, codes, from1904);
        for (BoundSheetRecord about : BoundSheetRecord.orderByBofPosition(sheetRecords)) {
            XlsSheet sheet =
                    new XlsSheet(about.getSheetname(), about.isHidden() || about.isVeryHidden(), strings, styles);
            section(records, sheet::add);
            sheets.add(sheet);
        }
    }

    /** Passes on the records of the next section, but not those of the charts inside it. */
    private static void section(RecordFactoryInputStream records, Consumer<Record> consumer) throws IOException {
        int depth = 0;
        do {
            OrderedTasks.stopIfInterrupted();
            Record record = records.nextRecord();
            if (record == null) {
                throw new FileRefusedException(FormatError.DAMAGED);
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
        if (record instanceof BoundSheetRecord about) {
            sheetRecords.add(about);
        } else if (record instanceof FormatRecord format) {
            codes.put(format.getIndexCode(), format.getFormatString());
        } else if (record instanceof FontRecord font) {
            fonts += fonts == UNUSED_FONT ? 1 : 0;
            struckFonts.set(fonts++, font.isStruckout());
        } else if (record instanceof ExtendedFormatRecord style) {
            cellStyles.add(new Styles.Style(style.getFormatIndex(), struck(style.getFontIndex())));
        } else if (record instanceof DateWindow1904Record window) {
            from1904 = window.getWindowing() == 1;
        } else if (record instanceof SSTRecord table) {
            for (int i = 0; i < table.getNumUniqueStrings(); i++) {
                UnicodeString runs = table.getString(i);
                String text = runs.getString();
                strings.add(
                        text.toCharArray(),
                        text.length(),
                        XlsSheet.marks(text) | (struck(runs) ? RowBlock.STRUCK_TEXT : 0));
            }
        }
    }

    private boolean struck(UnicodeString runs) {
        String text = runs.getString();
        int end = text.length();
        for (int i = runs.getFormatRunCount() - 1; i >= 0; i--) {
            FormatRun run = runs.getFormatRun(i);
            int start = Math.min(run.getCharacterPos() & 0xFFFF, end);
            if (struck(run.getFontIndex())
                    && !Text.clean(text.substring(start, end)).isEmpty()) {
                return true;
            }
            end = start;
        }
        return false;
    }

    private boolean struck(short font) {
        return struckFonts.get(font & 0xFFFF);
    }

    @Override
    public List<Sheet> sheets() {
        return sheets;
    }
}
