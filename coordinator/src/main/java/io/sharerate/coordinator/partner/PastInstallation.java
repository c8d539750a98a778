package io.sharerate.coordinator.partner;

import io.sharerate.service.Json;
import io.sharerate.service.Sql;
import io.sharerate.sheet.PartnerDirectory;
import io.sharerate.sheet.Question;
import io.sharerate.sheet.ReadSettings;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.ObjectReader;

/**
 * The partners and saved layouts as they were, for reading a stored file as its job did. The audit log has every version of
 * both, as {@link PartnerEditor} and {@link LayoutRepository} have written it since the first release.
 */
@Component
public class PastInstallation {
    private static final String PARTNERS = """
            SELECT action, detail FROM audit WHERE action IN ('partner.edit', 'partner.import') AND at <= :at ORDER BY id""";

    private static final String LAYOUTS = """
            SELECT a.subject, a.detail, a.actor, a.at
            FROM (SELECT MAX(id) AS id FROM audit WHERE action IN ('layout.save', 'layout.delete') AND at <= :at
                  GROUP BY subject, SUBSTRING_INDEX(detail, ' ', 1)) latest
            JOIN audit a ON a.id = latest.id
            WHERE a.action = 'layout.save'""";

    private static final ObjectReader ONE_OF_SEVERAL =
            Json.MAPPER.reader().without(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    private final JdbcClient jdbc;
    private final LayoutRepository layouts;

    PastInstallation(JdbcClient jdbc, LayoutRepository layouts) {
        this.jdbc = jdbc;
        this.layouts = layouts;
    }

    /** It knows only the partners with these codes. {@code sender} is the one whose own user sent the upload, if any. */
    public PartnerDirectory at(Instant moment, Set<String> codes, @Nullable String sender) {
        String at = Sql.literal(moment);
        return layouts.installation(partners(at, codes), saved(at), sender);
    }

    private KnownPartners partners(String at, Set<String> codes) {
        Map<String, Partner> partners = new HashMap<>();
        codes.forEach(code -> partners.put(code, Partner.unedited(code)));
        jdbc.sql(PARTNERS).param("at", at).query(row -> {
            String json = row.getString("detail");
            List<Partner> edited = row.getString("action").equals("partner.edit")
                    ? List.of(Json.read(json, Partner.class))
                    : List.of(Json.read(json, Partner[].class));
            edited.forEach(partner -> partners.replace(partner.code(), partner));
        });
        return new KnownPartners(List.copyOf(partners.values()));
    }

    private List<LayoutRepository.Saved> saved(String at) {
        return jdbc.sql(LAYOUTS)
                .param("at", at)
                .query((row, n) -> {
                    String partner = row.getString("subject");
                    // The layout, its settings and, except from release 0.1.0, what was confirmed.
                    String[] parts = row.getString("detail").split(" ", 2);
                    try (JsonParser json = ONE_OF_SEVERAL.createParser(parts[1])) {
                        ReadSettings settings =
                                ONE_OF_SEVERAL.forType(ReadSettings.class).readValue(json);
                        Set<String> confirmed = json.nextToken() == null
                                ? Set.of(Question.WHOLE_HEADER)
                                : Set.of(ONE_OF_SEVERAL.forType(String[].class).<String[]>readValue(json));
                        Instant savedAt = Objects.requireNonNull(Sql.instant(row, "at"));
                        return new LayoutRepository.Saved(
                                partner, parts[0], settings, confirmed, row.getString("actor"), savedAt);
                    }
                })
                .list();
    }
}
