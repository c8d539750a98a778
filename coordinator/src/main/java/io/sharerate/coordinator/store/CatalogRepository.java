package io.sharerate.coordinator.store;

import io.sharerate.coordinator.partner.PartnerRepository;
import io.sharerate.model.RightType;
import java.time.YearMonth;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** How many splits each partner has for each right. */
@Component
public class CatalogRepository {

    /** A catalog that has rates in the revisions from {@code addedIn} up to, but without, {@code removedIn}. */
    public record Version(CatalogKey catalog, int addedIn, int removedIn) {}

    private final JdbcClient jdbc;
    private final PartnerRepository partners;

    CatalogRepository(JdbcClient jdbc, PartnerRepository partners) {
        this.jdbc = jdbc;
        this.partners = partners;
    }

    /** Every catalog that the month has had up to this revision. One that was emptied has 0. */
    public Map<CatalogKey, Long> sizes(YearMonth month, int revision) {
        Map<CatalogKey, Long> sizes = new HashMap<>();
        jdbc.sql("SELECT partner, right_type, splits FROM catalog c WHERE month = :month AND "
                        + Snapshot.holds("c", ":revision"))
                .params(new Snapshot(month, revision).parameters())
                .query(row -> {
                    sizes.put(CatalogKey.read(row), row.getLong(3));
                });
        return sizes;
    }

    /** Whether the revision has rates under exactly this code. */
    public boolean hasRates(Snapshot snapshot, String partner) {
        return jdbc.sql(
                        "SELECT EXISTS (SELECT 1 FROM catalog c WHERE month = :month AND partner = :partner AND splits > 0 AND "
                                + Snapshot.holds("c", ":revision") + ")")
                .params(snapshot.parameters())
                .param("partner", partner)
                .query(Boolean.class)
                .single();
    }

    /** Those of partners that have since been removed. */
    public List<Version> ofRemovedPartners(YearMonth month) {
        return jdbc.sql("""
                        SELECT partner, right_type, added_in, removed_in FROM catalog
                        WHERE month = ? AND splits > 0 AND removed_in < ? AND partner NOT IN (SELECT code FROM partner)
                        ORDER BY partner""")
                .params(month.toString(), MonthRepository.NOT_REMOVED)
                .query((row, n) -> new Version(CatalogKey.read(row), row.getInt(3), row.getInt(4)))
                .list();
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

    /** The months whose heads have rates: of one partner, or with null of any. */
    public Set<YearMonth> monthsWithRates(@Nullable String partner) {
        return jdbc.sql(
                        "SELECT DISTINCT month FROM catalog WHERE removed_in = :head AND splits > 0 AND (:partner IS NULL OR partner = :partner)")
                .param("head", MonthRepository.NOT_REMOVED)
                .param("partner", partner)
                .query((row, n) -> YearMonth.parse(row.getString(1)))
                .set();
    }

    /** Whether any line of the catalog has an end date in this month or later. */
    public boolean hasEndFrom(Snapshot snapshot, CatalogKey catalog, YearMonth month) {
        return jdbc.sql("""
                SELECT EXISTS (SELECT 1 FROM share_rate_revision
                    WHERE month = :month AND revision = :revision AND partner = :partner AND right_type = :right AND end_date >= :day)""")
                .params(snapshot.parameters())
                .params(Map.of(
                        "partner", catalog.partner(), "right", catalog.right().name(), "day", month.atDay(1)))
                .query(Boolean.class)
                .single();
    }

    public Coverage coverage() {
        return coverage(code -> true);
    }

    /** Of only those partners whose codes pass the test. */
    public Coverage coverage(Predicate<String> wanted) {
        Coverage coverage = new Coverage(partners.directory().only(wanted), partners.added());
        jdbc.sql("""
                        SELECT month, partner, right_type, splits FROM catalog
                        WHERE removed_in = ? AND splits > 0 ORDER BY month, partner, right_type
                        """).param(MonthRepository.NOT_REMOVED).query(row -> {
            if (wanted.test(row.getString(2))) {
                coverage.add(
                        YearMonth.parse(row.getString(1)),
                        new Coverage.Catalog(
                                row.getString(2), RightType.valueOf(row.getString(3)), row.getLong(4), null));
            }
        });
        return coverage;
    }

    public static Map<String, Set<RightType>> rightsByPartner(Stream<CatalogKey> catalogs) {
        return catalogs.collect(
                Collectors.groupingBy(CatalogKey::partner, Collectors.mapping(CatalogKey::right, Collectors.toSet())));
    }

    public static Stream<CatalogKey> withRates(Map<CatalogKey, Long> sizes) {
        return sizes.entrySet().stream().filter(size -> size.getValue() > 0).map(Map.Entry::getKey);
    }
}
