package io.sharerate.coordinator.store;

import io.sharerate.coordinator.diff.CatalogTarget;
import io.sharerate.model.RightType;
import java.time.YearMonth;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** How many splits each partner has for each right. */
@Component
public class CatalogRepository {

    private final JdbcClient jdbc;

    CatalogRepository(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** Every catalog that the month has had up to this revision. One that was emptied has 0. */
    public Map<CatalogKey, Long> sizes(YearMonth month, int revision) {
        Map<CatalogKey, Long> sizes = new HashMap<>();
        jdbc.sql("SELECT partner, right_type, splits FROM catalog WHERE month = ? AND added_in <= ? AND removed_in > ?")
                .params(month.toString(), revision, revision)
                .query(row -> {
                    sizes.put(CatalogKey.read(row), row.getLong(3));
                });
        return sizes;
    }

    public List<CatalogKey> changedIn(YearMonth month, int revision) {
        return jdbc.sql("SELECT partner, right_type FROM catalog WHERE month = ? AND added_in = ?")
                .params(month.toString(), revision)
                .query((row, n) -> CatalogKey.read(row))
                .list();
    }

    /** For each catalog, the latest month before this one in which it has rates. */
    public Map<CatalogKey, YearMonth> latestBefore(YearMonth month) {
        Map<CatalogKey, YearMonth> latest = new HashMap<>();
        jdbc.sql("""
                SELECT partner, right_type, MAX(month) FROM catalog
                WHERE month < ? AND removed_in = ? AND splits > 0 GROUP BY partner, right_type""").params(month.toString(), MonthRepository.NOT_REMOVED).query(row -> {
            latest.put(CatalogKey.read(row), YearMonth.parse(row.getString(3)));
        });
        return latest;
    }

    /** Whether any line of the target's base has an end date in this month or later. */
    public boolean baseHasEndFrom(CatalogTarget target, YearMonth month) {
        CatalogTarget.Base base = Objects.requireNonNull(target.base());
        return jdbc.sql("""
                SELECT EXISTS (SELECT 1 FROM share_rate_revision
                    WHERE month = ? AND revision = ? AND partner = ? AND right_type = ? AND end_date >= ?)""")
                .params(
                        base.month().toString(),
                        base.revision(),
                        target.partner(),
                        target.right().name(),
                        month.atDay(1))
                .query(Boolean.class)
                .single();
    }

    public static Map<String, Set<RightType>> rightsByPartner(Stream<CatalogKey> catalogs) {
        return catalogs.collect(
                Collectors.groupingBy(CatalogKey::partner, Collectors.mapping(CatalogKey::right, Collectors.toSet())));
    }

    public static Stream<CatalogKey> withRates(Map<CatalogKey, Long> sizes) {
        return sizes.entrySet().stream().filter(size -> size.getValue() > 0).map(Map.Entry::getKey);
    }
}
