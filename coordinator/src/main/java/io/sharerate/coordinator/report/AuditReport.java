package io.sharerate.coordinator.report;

import io.sharerate.coordinator.access.AuditDetail;
import io.sharerate.coordinator.access.AuditLog;
import io.sharerate.coordinator.partner.Partner;
import io.sharerate.coordinator.partner.PartnerRepository;
import io.sharerate.coordinator.request.Download;
import io.sharerate.coordinator.request.ErrorCode;
import io.sharerate.coordinator.request.Language;
import io.sharerate.coordinator.request.MonthParser;
import io.sharerate.coordinator.request.Page;
import io.sharerate.coordinator.request.PagedQuery;
import io.sharerate.coordinator.request.Paging;
import io.sharerate.coordinator.request.Phrase;
import io.sharerate.coordinator.request.RefusedException;
import io.sharerate.coordinator.request.UserText;
import io.sharerate.coordinator.request.ValueWords;
import io.sharerate.service.Json;
import io.sharerate.service.Sql;
import io.sharerate.sheet.text.Text;
import io.sharerate.sheet.write.TableWorkbook;
import io.swagger.v3.oas.annotations.media.Schema;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import tools.jackson.databind.node.ObjectNode;

/** Searches and exports the audit log. */
@Component
public class AuditReport {
    private static final int LONGEST_FILTER = 200;
    private static final int BATCH = 1_000;
    /** Excel takes 32,767 units of UTF-16, and a character has up to two. */
    private static final int LONGEST_CELL = 16_000;

    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss.SSS XXX");
    private static final String COLUMNS = "audit.*, (SELECT data FROM audit_data WHERE audit_id = audit.id) data";

    /** A partner's code may look like a month or a job, so the action tells what the subject is. */
    private static final String OF_PARTNER = "(action LIKE 'partner.%' OR action LIKE 'layout.%')";

    private static final String OF_USER = "(action REGEXP '^(user|token|password|sign-in)')";
    private static final String OF_JOB_IN =
            "subject LIKE 'job %' AND NOT " + OF_PARTNER + " AND CAST(SUBSTRING(subject, 5) AS SIGNED) IN ";
    private static final String ABOUT_MONTH = """
            (subject = :month AND NOT %s AND NOT %s)
            OR (%s (SELECT id FROM job WHERE month = :month))
            OR id IN (SELECT audit_id FROM audit_link WHERE kind = 'MONTH' AND name = :month)
            """.formatted(OF_PARTNER, OF_USER, OF_JOB_IN);

    /** A job's partners are known only once it is planned, so they are looked up now and not when an entry is made. */
    private static final String ABOUT_PARTNER = """
            (LOWER(subject) IN (:partner) AND %1$s)
            OR (%2$s (SELECT job_id FROM job_catalog WHERE LOWER(partner) IN (:partner)))
            OR (%2$s (SELECT job_id FROM job_sender WHERE LOWER(sender) IN (:partner)))
            OR (%2$s (SELECT id FROM job WHERE LOWER(COALESCE(
                JSON_VALUE(request, '$.source.partner'), JSON_VALUE(request, '$.source.settings.partner')))
                COLLATE utf8mb4_bin IN (:partner)))
            OR id IN (SELECT audit_id FROM audit_link WHERE kind = 'PARTNER' AND LOWER(name) IN (:partner))
            OR (%2$s (SELECT CAST(SUBSTRING(a.subject, 5) AS SIGNED) FROM audit a JOIN audit_link l ON l.audit_id = a.id
                WHERE a.action = 'job.reject' AND l.kind = 'PARTNER' AND LOWER(l.name) IN (:partner)))
            """.formatted(OF_PARTNER, OF_JOB_IN);

    /** {@code detail} is in English. {@code data} has its facts, unless it is a mere name or an earlier release wrote it. */
    public record Entry(
            long id,
            Instant at,
            String actor,
            String action,
            String subject,
            String detail,
            @Schema(implementation = Object.class) @Nullable ObjectNode data) {
        public String actionIn(Language language) {
            return language.knows("audited." + action) ? language.say("audited." + action) : action;
        }

        public String subjectIn(Language language) {
            if (action.matches("(job|preview|problems)\\..*") && subject.startsWith("job ")) {
                return language.say("audit.job", subject.substring("job ".length()));
            }
            boolean namesNobody = action.equals("settings.change")
                    || action.equals("audit.export")
                    || (action.equals("partner.import") && data == null);
            return namesNobody ? "" : subject;
        }

        public String actorIn(Language language) {
            return ValueWords.user(language, actor);
        }

        public String detailIn(Language language) {
            return facts().map(facts -> facts.say(language)).orElse(detail);
        }

        public List<String> settingsIn(Language language) {
            return facts().map(facts -> facts.settings(language)).orElse(List.of());
        }

        /** What release 0.1.0 wrote, where {@link #detailIn} has put that into other words. */
        public @Nullable String original() {
            return data == null && facts().isPresent() ? detail : null;
        }

        private Optional<AuditDetail> facts() {
            return data == null ? FirstReleaseDetail.read(action, detail) : Optional.of(new AuditDetail(data));
        }
    }

    /**
     * An entry must fit each part that is not blank, in any letter case.
     *
     * @param from the first day
     * @param to the last day
     * @param zone the time zone of those days; by default UTC
     */
    public record Filter(
            @Nullable String actor,
            @Nullable String action,
            @Nullable String subject,
            @Nullable String month,
            @Nullable String partner,
            @Nullable String from,
            @Nullable String to,
            @Nullable String zone) {}

    private final JdbcClient jdbc;
    private final PartnerRepository partners;
    private final AuditLog audit;

    AuditReport(JdbcClient jdbc, PartnerRepository partners, AuditLog audit) {
        this.jdbc = jdbc;
        this.partners = partners;
        this.audit = audit;
    }

    /** Newest first. */
    public Page<Entry> list(Filter filter, Paging paging) {
        return query(filter).page(COLUMNS, "id DESC", paging, AuditReport::read);
    }

    /** All that fits the filter, newest first. */
    public Download workbook(Filter filter, Language language, String actor) {
        PagedQuery query = query(filter);
        ZoneId zone = zone(filter);
        audit.record(actor, "audit.export", "audit", new AuditDetail().with("filter", filter));
        List<String> header = Stream.of("entry", "at", "actor", "action", "subject", "detail", "data")
                .map(column -> language.say("column." + column))
                .toList();
        return new Download("audit.xlsx", Download.XLSX, out -> {
            TableWorkbook book = new TableWorkbook(out, language.say("audit"), header);
            List<Entry> batch = before(Long.MAX_VALUE, query);
            while (!batch.isEmpty()) {
                for (Entry entry : batch) {
                    book.row(
                            entry.id(),
                            TIME.format(entry.at().atZone(zone)),
                            entry.actorIn(language),
                            entry.actionIn(language),
                            entry.subjectIn(language),
                            Text.cut(detailWithSettings(entry, language), LONGEST_CELL),
                            Text.cut(
                                    Objects.toString(entry.data(), Objects.toString(entry.original(), "")),
                                    LONGEST_CELL));
                }
                batch = before(batch.get(batch.size() - 1).id(), query);
            }
            book.close();
        });
    }

    private static String detailWithSettings(Entry entry, Language language) {
        return Stream.concat(Stream.of(entry.detailIn(language)), entry.settingsIn(language).stream())
                .collect(Collectors.joining("; "));
    }

    private static List<Entry> before(long id, PagedQuery query) {
        return query.where("id < :before", "before", id)
                .items(COLUMNS, "id DESC", new Paging(0, BATCH), AuditReport::read);
    }

    private PagedQuery query(Filter filter) {
        String month = typed("month", filter.month());
        ZoneId zone = zone(filter);
        LocalDate from = day("from", filter.from());
        LocalDate to = day("to", filter.to());
        if (from != null && to != null && to.isBefore(from)) {
            throw new RefusedException(ErrorCode.DAYS_REVERSED, from, to);
        }
        return new PagedQuery(jdbc, "audit")
                .where("actor = LOWER(:actor)", "actor", typed("actor", filter.actor()))
                .where("action = LOWER(:action)", "action", typed("action", filter.action()))
                .where("LOWER(subject) = LOWER(:subject)", "subject", typed("subject", filter.subject()))
                .where(
                        ABOUT_MONTH,
                        "month",
                        month == null ? null : MonthParser.parse(month).toString())
                .where(ABOUT_PARTNER, "partner", spellings(typed("partner", filter.partner())))
                .where("at >= :start", "start", from == null ? null : start(from, zone))
                .where("at < :end", "end", to == null ? null : start(to.plusDays(1), zone));
    }

    /** In small letters. An unknown partner is no error, since the log also names those that were forgotten. */
    private @Nullable List<String> spellings(@Nullable String typed) {
        if (typed == null) {
            return null;
        }
        List<String> all = new ArrayList<>(List.of(typed));
        Partner known = partners.directory().find(typed);
        if (known != null) {
            all.add(known.code());
            all.addAll(known.spellings());
        }
        return all.stream().map(each -> each.toLowerCase(Locale.ROOT)).toList();
    }

    private static @Nullable String typed(String name, @Nullable String text) {
        return UserText.optional(name, text, LONGEST_FILTER);
    }

    private static @Nullable LocalDate day(String name, @Nullable String text) {
        String day = typed(name, text);
        try {
            return day == null ? null : LocalDate.parse(day);
        } catch (DateTimeException unreadable) {
            throw new RefusedException(
                    ErrorCode.NOT_DATE, Phrase.term(name.equals("from") ? "field.firstDay" : "field.lastDay", name));
        }
    }

    private static ZoneId zone(Filter filter) {
        String zone = typed("zone", filter.zone());
        try {
            return zone == null ? ZoneOffset.UTC : ZoneId.of(zone);
        } catch (DateTimeException unknown) {
            throw new RefusedException(ErrorCode.NO_SUCH_ZONE, zone);
        }
    }

    /** In UTC, and no later than MySQL can hold. */
    private static LocalDateTime start(LocalDate day, ZoneId zone) {
        LocalDate last = MonthParser.LAST.atEndOfMonth();
        return LocalDateTime.ofInstant(
                (day.isAfter(last) ? last : day).atStartOfDay(zone).toInstant(), ZoneOffset.UTC);
    }

    private static Entry read(ResultSet row, int n) throws SQLException {
        String data = row.getString("data");
        return new Entry(
                row.getLong("id"),
                Objects.requireNonNull(Sql.instant(row, "at")),
                row.getString("actor"),
                row.getString("action"),
                row.getString("subject"),
                row.getString("detail"),
                data == null ? null : Json.read(data, ObjectNode.class));
    }
}
