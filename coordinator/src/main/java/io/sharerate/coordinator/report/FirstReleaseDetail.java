package io.sharerate.coordinator.report;

import io.sharerate.coordinator.access.AuditDetail;
import io.sharerate.coordinator.intake.JobLauncher;
import io.sharerate.coordinator.job.JobRequest;
import io.sharerate.model.JobKind;
import io.sharerate.service.Json;
import java.time.YearMonth;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the facts in the details that release 0.1.0 wrote to the audit log in English. The entries stay as they are. */
final class FirstReleaseDetail {

    private record Form(Pattern action, Pattern detail, Function<Matcher, AuditDetail> facts) {

        Form(String action, String detail, Function<Matcher, AuditDetail> facts) {
            this(Pattern.compile(action), Pattern.compile(detail, Pattern.DOTALL), facts);
        }
    }

    private static final String STANDING = "(viewer|operator|admin)( \\(inactive\\))?";

    private static final List<Form> FORMS = List.of(
            new Form("sign-in.*", "with a (token|password)", found -> fact("method", constant(found.group(1)))),
            new Form(
                    "token\\..*",
                    "token (\\d+) \\((.*)\\)",
                    found -> fact("token", Long.valueOf(found.group(1))).with("label", found.group(2))),
            new Form(
                    "user.create",
                    "(viewer|operator|admin)(, with a password)?",
                    found -> fact("role", constant(found.group(1))).with("withPassword", found.group(2) != null)),
            new Form(
                    "user.change",
                    STANDING + " → " + STANDING,
                    found -> new AuditDetail().withChanges(standing(found, 1), standing(found, 3))),
            new Form("password.set-for-other", "(\\S+) knows it, .*", found -> fact("knownTo", found.group(1))),
            new Form(
                    "month\\..*",
                    "revision (\\d+)(?:, despite ([^:]*))?(?:: (.*))?",
                    found -> concerns(revision(found), found.group(2)).with("reason", found.group(3))),
            new Form(
                    "rates.export",
                    "revision (\\d+)(?:, partner (.*))?, as (\\S+)",
                    found -> revision(found).with("partner", found.group(2)).with("format", found.group(3))),
            new Form(
                    "job.submit",
                    "([A-Z_]+) (\\S+) (\\{.*\\})",
                    found -> JobLauncher.describe(
                            YearMonth.parse(found.group(2)),
                            JobKind.valueOf(found.group(1)),
                            Json.read(found.group(3), JobRequest.class))),
            new Form(
                    "job\\.(approve|stop|restart|replay|abandon)",
                    "(\\d{4}-\\d\\d), was ([A-Z_]+)",
                    found -> fact("month", found.group(1)).with("was", found.group(2))),
            new Form(
                    "layout\\..*",
                    "(\\p{XDigit}{32})(?: (\\{.*\\}))?",
                    found -> fact("layout", found.group(1))
                            .with("settings", found.group(2) == null ? null : Json.MAPPER.readTree(found.group(2)))),
            new Form(
                    "partner.edit|settings.change",
                    "\\{.*\\}",
                    found -> fact("values", Json.MAPPER.readTree(found.group()))),
            new Form(
                    "partner.import",
                    "\\[.*\\]",
                    found ->
                            fact("imported", Json.MAPPER.readTree(found.group()).findValuesAsString("code"))));

    private static final Pattern CONCERN = Pattern.compile("no rates|(\\d+) (missing|claim|unfinished)");
    private static final Map<String, String> CONCERNS =
            Map.of("missing", "missingPartners", "claim", "overClaims", "unfinished", "unfinishedJobs");

    private FirstReleaseDetail() {}

    /** Empty for a detail that is a mere name, such as a file's. */
    static Optional<AuditDetail> read(String action, String detail) {
        for (Form form : FORMS) {
            Matcher found = form.detail().matcher(detail);
            if (form.action().matcher(action).matches() && found.matches()) {
                return Optional.of(form.facts().apply(found));
            }
        }
        return Optional.empty();
    }

    private static AuditDetail fact(String name, Object value) {
        return new AuditDetail().with(name, value);
    }

    private static AuditDetail revision(Matcher found) {
        return fact("revision", Long.valueOf(found.group(1)));
    }

    private static AuditDetail concerns(AuditDetail detail, @Nullable String listed) {
        CONCERN.matcher(listed == null ? "" : listed).results().forEach(concern -> {
            if (concern.group(1) == null) {
                detail.with("noRates", 1);
            } else {
                detail.with(CONCERNS.getOrDefault(concern.group(2), ""), Long.valueOf(concern.group(1)));
            }
        });
        return detail;
    }

    private static Map<String, Object> standing(Matcher found, int group) {
        return new TreeMap<>(Map.of("role", constant(found.group(group)), "active", found.group(group + 1) == null));
    }

    private static String constant(String label) {
        return label.toUpperCase(Locale.ROOT);
    }
}
