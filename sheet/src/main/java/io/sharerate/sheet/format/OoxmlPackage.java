package io.sharerate.sheet.format;

import java.io.Closeable;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.xml.stream.XMLStreamException;
import org.apache.commons.io.FilenameUtils;

/** The parts of an Office Open XML package, and the relationships between them. */
final class OoxmlPackage implements Closeable {
    /** For the parts that describe a workbook, whose content is held in memory. */
    private static final long LARGEST_DESCRIPTION = 64L << 20;

    /** A relationship: the last word of its type, and the name of the part that it leads to. */
    record Relationship(String id, String type, String target) {}

    interface Visitor {
        void element(XmlCursor xml) throws XMLStreamException;
    }

    private final ZipFile zip;
    private final Map<String, ZipEntry> entries = new HashMap<>();

    OoxmlPackage(Path path) {
        zip = openZip(path);
        zip.stream().forEach(entry -> entries.put(key(entry.getName()), entry));
    }

    static ZipFile openZip(Path path) {
        try {
            return new ZipFile(path.toFile(), StandardCharsets.ISO_8859_1);
        } catch (IOException e) {
            // Only the message tells these from damage.
            String message = String.valueOf(e.getMessage());
            if (message.contains("encrypted entry")) {
                throw new FileRefusedException(FormatError.ENCRYPTED);
            }
            throw message.contains("compression method")
                    ? new FileRefusedException(FormatError.OTHER_FORMAT, "ZIP (Deflate64/BZip2/LZMA)")
                    : FileRefusedException.damaged(e);
        }
    }

    double inflatedSize() {
        return entries.values().stream().mapToDouble(ZipEntry::getSize).sum();
    }

    long size(String name) {
        return Math.min(entry(name).getSize(), FormatLimits.INFLATED_BYTES);
    }

    boolean has(String name) {
        return entries.containsKey(key(name));
    }

    PartInputStream open(String name) {
        return new PartInputStream(zip, entry(name));
    }

    /** Shows each element of a small part to the visitor. */
    void visit(String name, Visitor visitor) throws IOException {
        if (entry(name).getSize() > LARGEST_DESCRIPTION) {
            throw new FileRefusedException(FormatError.INFLATES_TOO_FAR, LARGEST_DESCRIPTION >> 20);
        }
        try (PartInputStream part = open(name)) {
            XmlCursor xml = new XmlCursor(part, part);
            while (xml.nextElement()) {
                visitor.element(xml);
            }
        } catch (XMLStreamException | NumberFormatException e) {
            throw FileRefusedException.damaged(e);
        }
    }

    /** The relationships of a part; with an empty name, those of the package. */
    List<Relationship> links(String name) throws IOException {
        String folder = name.substring(0, name.lastIndexOf('/') + 1);
        String list = folder + "_rels/" + name.substring(folder.length()) + ".rels";
        List<Relationship> links = new ArrayList<>();
        if (has(list)) {
            visit(list, xml -> {
                String type = xml.attribute("Type");
                String target = xml.attribute("Target");
                String resolved =
                        FilenameUtils.normalize(target.startsWith("/") ? target : "/" + folder + target, true);
                if (resolved != null) {
                    links.add(new Relationship(
                            xml.attribute("Id"), type.substring(type.lastIndexOf('/') + 1), resolved.substring(1)));
                }
            });
        }
        return links;
    }

    private ZipEntry entry(String name) {
        ZipEntry entry = entries.get(key(name));
        if (entry == null) {
            throw new FileRefusedException(FormatError.DAMAGED);
        }
        return entry;
    }

    private static String key(String name) {
        return name.replace('\\', '/').toLowerCase(Locale.ROOT);
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }
}
