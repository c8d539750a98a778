package io.sharerate.coordinator.partner;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import io.sharerate.coordinator.access.AuditDetail;
import io.sharerate.coordinator.access.AuditLog;
import io.sharerate.coordinator.request.ErrorCode;
import io.sharerate.coordinator.request.FormSnapshot;
import io.sharerate.coordinator.request.ProblemWords;
import io.sharerate.coordinator.request.ReadingWords;
import io.sharerate.coordinator.request.RefusedException;
import io.sharerate.coordinator.request.Reservation;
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
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;
import org.springframework.web.multipart.MultipartFile;

/** An admin's changes to partners, one at a time or from a sheet. */
@Component
public class PartnerEditor {
    private static final int MOST_ERRORS = 100;

    /** What an import did, and the headers of the columns that it did not understand. */
    public record Imported(int added, int changed, int unchanged, List<String> unknownColumns) {}

    /** What is wrong with a row, by the number that Excel shows. */
    public record RowError(int row, @JsonIgnore RefusedException cause) {
        @JsonProperty
        public String message() {
            return cause.getMessage();
        }
    }

    private final PartnerRepository partners;
    private final LayoutRepository layouts;
    private final TransactionTemplate transaction;
    private final AuditLog audit;
    private final PastInstallation past;

    PartnerEditor(
            PartnerRepository partners,
            LayoutRepository layouts,
            TransactionTemplate transaction,
            AuditLog audit,
            PastInstallation past) {
        this.partners = partners;
        this.layouts = layouts;
        this.transaction = transaction;
        this.audit = audit;
        this.past = past;
    }

    /** Adds a partner that must be new. */
    public Partner add(String code, PartnerDetails details, String actor) {
        return put(code, details, actor, known -> {
            if (known.find(Text.clean(code)) != null) {
                throw new RefusedException(ErrorCode.PARTNER_EXISTS, code);
            }
        });
    }

    /** Adds a partner, or replaces all its details. */
    public Partner put(String code, PartnerDetails details, FormSnapshot seen, String actor) {
        return put(code, details, actor, known -> seen.requireUnchanged(new PartnerEdits(known).current(code)));
    }

    private Partner put(String code, PartnerDetails details, String actor, Consumer<KnownPartners> check) {
        return transaction.execute(status -> {
            KnownPartners before = partners.lock();
            check.accept(before);
            PartnerEdits edits = new PartnerEdits(before);
            Partner partner = details.over(Partner.unedited(edits.current(code).code()));
            edits.add(partner);
            RefusedException clash = edits.clashes().get(partner.code());
            if (clash != null) {
                throw clash;
            }
            partners.store(edits.all());
            past.addVersion(List.of(partner));
            record("partner.edit", before, partner, actor);
            return partner;
        });
    }

    /**
     * Adds and changes the partners that a sheet lists. If any row is wrong, nothing changes, and the refusal's fact
     * {@code errors} is a list of {@link RowError}.
     */
    public Imported importSheet(MultipartFile file, @Nullable String encoding, String actor) throws IOException {
        List<List<String>> rows = read(file, encoding);
        int header = IntStream.range(0, rows.size())
                .filter(i -> PartnerSheet.isHeader(rows.get(i)))
                .findFirst()
                .orElseThrow(() -> new RefusedException(ErrorCode.NO_CODE_COLUMN));
        PartnerSheet sheet = new PartnerSheet(rows.get(header));
        return transaction.execute(status -> {
            KnownPartners before = partners.lock();
            List<Partner> listed = listed(before, sheet, rows, header + 1);
            List<Partner> different = listed.stream()
                    .filter(partner -> !partner.equals(before.find(partner.code())))
                    .toList();
            partners.store(listed);
            past.addVersion(different);
            different.forEach(partner -> record("partner.import", before, partner, actor));
            int added = Math.toIntExact(listed.stream()
                    .filter(partner -> before.find(partner.code()) == null)
                    .count());
            return new Imported(
                    added, different.size() - added, listed.size() - different.size(), sheet.unknownColumns());
        });
    }

    private void record(String action, KnownPartners before, Partner partner, String actor) {
        Partner was = before.find(partner.code());
        audit.record(
                actor,
                action,
                partner.code(),
                new AuditDetail()
                        .with("newPartner", was == null)
                        .withChanges(Objects.requireNonNullElse(was, Partner.unedited(partner.code())), partner));
    }

    private static List<Partner> listed(KnownPartners before, PartnerSheet sheet, List<List<String>> rows, int first) {
        PartnerEdits edits = new PartnerEdits(before);
        Map<String, Integer> rowNumbers = new HashMap<>();
        List<RowError> errors = new ArrayList<>();
        for (int i = first; i < rows.size(); i++) {
            List<String> row = rows.get(i);
            if (row.stream().allMatch(String::isBlank)) {
                continue;
            }
            try {
                Partner partner = sheet.details(row).over(edits.current(sheet.code(row)));
                edits.add(partner);
                rowNumbers.put(partner.code(), i + 1);
            } catch (RefusedException wrong) {
                errors.add(new RowError(i + 1, wrong));
            }
        }
        edits.clashes().forEach((code, clash) -> errors.add(new RowError(rowNumbers.getOrDefault(code, first), clash)));
        if (!errors.isEmpty()) {
            throw refusal(errors);
        }
        return edits.all();
    }

    private static RefusedException refusal(List<RowError> errors) {
        List<RowError> shown = errors.stream()
                .sorted(Comparator.comparingInt(RowError::row))
                .limit(MOST_ERRORS)
                .toList();
        ErrorCode code = errors.size() == 1 ? ErrorCode.IMPORT_ERROR : ErrorCode.IMPORT_ERRORS;
        return new RefusedException(code, shown.get(0).row(), shown.get(0).cause(), errors.size())
                .with("errors", shown);
    }

    private List<List<String>> read(MultipartFile file, @Nullable String encoding) throws IOException {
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
