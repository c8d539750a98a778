package io.sharerate.coordinator.partner;

import io.sharerate.service.Json;
import io.sharerate.service.Sql;
import io.sharerate.sheet.PartnerDirectory;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The partners and saved layouts as they were, for reading a stored file as its job did. */
@Component
public class PastInstallation {
    private final JdbcClient jdbc;
    private final LayoutRepository layouts;

    PastInstallation(JdbcClient jdbc, LayoutRepository layouts) {
        this.jdbc = jdbc;
        this.layouts = layouts;
    }

    /** It knows only the partners with these codes. {@code sender} is the one whose own user sent the upload, if any. */
    public PartnerDirectory at(Instant moment, Set<String> codes, @Nullable String sender) {
        Map<String, Partner> partners = new HashMap<>();
        codes.forEach(code -> partners.put(code, Partner.unedited(code)));
        jdbc.sql("SELECT partners FROM partner_version WHERE saved_at <= ? ORDER BY id")
                .param(Sql.literal(moment))
                .query(row -> {
                    for (Partner partner : Json.read(row.getString(1), Partner[].class)) {
                        partners.replace(partner.code(), partner);
                    }
                });
        return layouts.installation(new KnownPartners(List.copyOf(partners.values())), layouts.listAt(moment), sender);
    }

    /** Joins the transaction that changes them. */
    void addVersion(List<Partner> changed) {
        jdbc.sql("INSERT INTO partner_version (partners, saved_at) VALUES (?, NOW(3))")
                .param(Json.write(changed))
                .update();
    }
}
