package io.sharerate.coordinator.partner;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import io.sharerate.coordinator.request.ErrorCode;
import io.sharerate.coordinator.request.FieldChange;
import io.sharerate.coordinator.request.Phrase;
import io.sharerate.coordinator.request.ProblemWords;
import io.sharerate.coordinator.request.ReadingWords;
import io.sharerate.coordinator.request.RefusedException;
import io.sharerate.coordinator.request.Reservation;
import io.sharerate.model.Identifiers;
import io.sharerate.model.Sha256;
import io.sharerate.service.Json;
import io.sharerate.sheet.Problem;
import io.sharerate.sheet.ReadParameter;
import io.sharerate.sheet.format.FileRefusedException;
import io.sharerate.sheet.format.SheetFile;
import io.sharerate.sheet.read.TableReader;
import io.sharerate.sheet.text.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;
import org.springframework.web.multipart.MultipartFile;

/** Adds and changes the partners that a file lists: all of them, or none. */
@Component
public class PartnerImporter {
    private static final int MOST_ERRORS = 100;

    /**
     * What an import does.
     *
     * @param applied false for a preview
     * @param unreadSheets those that are hidden, or have no column of codes
     */
    public record Imported(
            boolean applied,
            int added,
            int changed,
            int unchanged,
            List<String> unknownColumns,
            List<String> unreadSheets,
            List<Change> changes) {}

    /** A new partner's fields are compared with the defaults. */
    public record Change(String code, boolean added, List<FieldChange> fields) {}

    /** What is wrong with a row, by the number that Excel shows. Its sheet is named if the file has several. */
    public record RowError(
            @Nullable String sheet, int row, @JsonIgnore RefusedException cause) {
        @JsonProperty
        public String message() {
            return cause.getMessage();
        }

        /** With its sheet. */
        public Phrase words() {
            return sheet == null ? cause : Phrase.of("partners.inSheet", cause, sheet);
        }
    }

    private record Row(@Nullable String sheetName, int number, PartnerSheet sheet, List<String> cells) {}

    private final PartnerRepository partners;
    private final PartnerEditor editor;
    private final LayoutRepository layouts;
    private final TransactionTemplate transaction;

    PartnerImporter(
            PartnerRepository partners,
            PartnerEditor editor,
            LayoutRepository layouts,
            TransactionTemplate transaction) {
        this.partners = partners;
        this.editor = editor;
        this.layouts = layouts;
        this.transaction = transaction;
    }

    /** Stands for exactly these changes. */
    public static String fingerprint(List<Change> changes) {
        return Sha256.hex(Json.write(changes));
    }

    /**
     * If any row is wrong, the refusal's fact {@code errors} is a list of {@link RowError}.
     *
     * @param approves whether to apply the changes, or only to show them
     */
    public Imported importFile(
            MultipartFile file, @Nullable String encoding, Predicate<List<Change>> approves, String actor)
            throws IOException {
        List<TableReader.Table> tables = read(file, encoding);
        List<Row> rows = new ArrayList<>();
        Set<String> unknownColumns = new LinkedHashSet<>();
        List<String> unreadSheets = new ArrayList<>();
        boolean hasCodes = false;
        for (TableReader.Table table : tables) {
            List<List<String>> cells = table.rows();
            int header = IntStream.range(0, cells.size())
                    .filter(i -> PartnerSheet.isHeader(cells.get(i)))
                    .findFirst()
                    .orElse(-1);
            if (header >= 0) {
                hasCodes = true;
                PartnerSheet sheet = new PartnerSheet(cells.get(header));
                unknownColumns.addAll(sheet.unknownColumns());
                IntStream.range(header + 1, cells.size())
                        .filter(i -> !cells.get(i).stream().allMatch(String::isBlank))
                        .forEach(i ->
                                rows.add(new Row(tables.size() > 1 ? table.name() : null, i + 1, sheet, cells.get(i))));
            } else if (table.hidden() || !cells.isEmpty()) {
                unreadSheets.add(String.valueOf(table.name()));
            }
        }
        if (!hasCodes) {
            throw new RefusedException(ErrorCode.NO_CODE_COLUMN);
        }
        return transaction.execute(status -> {
            KnownPartners before = partners.lock();
            List<Partner> listed = listed(before, rows);
            List<Change> changes = listed.stream()
                    .filter(partner -> !partner.equals(before.find(partner.code())))
                    .map(partner -> change(before, partner))
                    .toList();
            boolean applied = approves.test(changes);
            if (applied) {
                editor.store("partner.import", before, listed, actor);
            }
            int added = Math.toIntExact(changes.stream().filter(Change::added).count());
            return new Imported(
                    applied,
                    added,
                    changes.size() - added,
                    listed.size() - changes.size(),
                    List.copyOf(unknownColumns),
                    unreadSheets,
                    changes);
        });
    }

    private static Change change(KnownPartners before, Partner partner) {
        Partner was = before.find(partner.code());
        return new Change(
                partner.code(),
                was == null,
                FieldChange.between(Objects.requireNonNullElse(was, Partner.unedited(partner.code())), partner));
    }

    private static List<Partner> listed(KnownPartners before, List<Row> rows) {
        Set<String> claimed = rows.stream()
                .flatMap(row -> row.sheet().spellings(row.cells()).stream())
                .map(spelling -> Identifiers.fold(Text.clean(spelling)))
                .collect(Collectors.toSet());
        PartnerEdits edits = new PartnerEdits(before);
        Map<String, Integer> places = new HashMap<>();
        SortedMap<Integer, RefusedException> wrong = new TreeMap<>();
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            try {
                Partner current = edits.current(row.sheet().code(row.cells()));
                PartnerDetails details = row.sheet().details(row.cells());
                if (details.spellings() != null) {
                    // It keeps those that it had, unless the file gives one to another partner.
                    details = details.withSpellings(current.spellings().stream()
                            .filter(spelling -> !claimed.contains(Identifiers.fold(spelling)))
                            .toList());
                }
                edits.add(details.over(current));
                places.put(current.code(), i);
            } catch (RefusedException refusal) {
                wrong.put(i, refusal);
            }
        }
        edits.clashes().forEach((code, clash) -> wrong.putIfAbsent(places.getOrDefault(code, 0), clash));
        if (!wrong.isEmpty()) {
            throw refusal(rows, wrong);
        }
        return edits.all();
    }

    private static RefusedException refusal(List<Row> rows, SortedMap<Integer, RefusedException> wrong) {
        List<RowError> shown = wrong.entrySet().stream()
                .limit(MOST_ERRORS)
                .map(each -> new RowError(
                        rows.get(each.getKey()).sheetName(),
                        rows.get(each.getKey()).number(),
                        each.getValue()))
                .toList();
        ErrorCode code = wrong.size() == 1 ? ErrorCode.IMPORT_ERROR : ErrorCode.IMPORT_ERRORS;
        return new RefusedException(code, shown.get(0).row(), shown.get(0).words(), wrong.size()).with("errors", shown);
    }

    private List<TableReader.Table> read(MultipartFile file, @Nullable String encoding) throws IOException {
        Path copy = Files.createTempFile("partners", null);
        try {
            file.transferTo(copy);
            SheetFile sheet = new SheetFile(Objects.requireNonNullElse(file.getOriginalFilename(), "partners"), copy);
            Reservation.expect(TableReader.heapFor(sheet));
            String charset = ReadingWords.parse(ReadParameter.ifGiven("encoding", encoding))
                    .encoding();
            return TableReader.read(sheet, charset == null ? layouts.defaultEncoding() : charset);
        } catch (FileRefusedException unreadable) {
            throw new RefusedException(ErrorCode.UNREADABLE_FILE, ProblemWords.of(Problem.of(unreadable, "", null)));
        } finally {
            Files.deleteIfExists(copy);
        }
    }
}
