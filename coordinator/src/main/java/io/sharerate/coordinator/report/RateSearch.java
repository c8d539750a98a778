package io.sharerate.coordinator.report;

import io.sharerate.coordinator.diff.Filled;
import io.sharerate.coordinator.partner.PartnerRepository;
import io.sharerate.coordinator.request.Paging;
import io.sharerate.coordinator.request.UserText;
import io.sharerate.coordinator.store.LineRepository;
import io.sharerate.model.Identifiers;
import io.sharerate.sheet.value.Isrc;
import java.time.YearMonth;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Finds splits in a month. */
@Component
public class RateSearch {
    /**
     * A split must match every part that is given.
     *
     * @param track the start of its ID, as typed or in capitals; or an ISRC in any spelling
     * @param title part of its title, in any letter case
     * @param holder the ID, or part of the name, of one of its holders, in any letter case
     */
    public record Query(
            @Nullable String track,
            @Nullable String title,
            @Nullable String holder,
            @Nullable String partner,
            @Nullable Integer revision) {}

    /** There is no total, because counting would read the whole month for every page. */
    public record Found(YearMonth month, int revision, List<Rate> items, boolean more) {}

    private static final String HAS_HOLDER = LineRepository.anyLine(
            "LOWER(l.holder) = LOWER(:holder) OR LOWER(l.holder_name) LIKE LOWER(:holderName) ESCAPE '!'");

    // A split that starts after the month is only kept for later months.
    private static final String HAS_STARTED =
            "(s.filled & %d = 0 OR %s)".formatted(Filled.LATER_LINES, LineRepository.anyLine("TRUE"));

    private final JdbcClient jdbc;
    private final Snapshots snapshots;
    private final StoredSplits splits;
    private final PartnerRepository partners;

    RateSearch(JdbcClient jdbc, Snapshots snapshots, StoredSplits splits, PartnerRepository partners) {
        this.jdbc = jdbc;
        this.snapshots = snapshots;
        this.splits = splits;
        this.partners = partners;
    }

    public Found search(YearMonth month, Query query, Paging paging) {
        String track = UserText.optional("track", query.track(), Identifiers.MAX_TRACK_ID);
        String title = UserText.optional("title", query.title(), Identifiers.MAX_TITLE);
        String holder = UserText.optional("holder", query.holder(), Identifiers.MAX_HOLDER_NAME);
        String partner = partners.codeOf(query.partner());
        Snapshot snapshot = snapshots.of(month, query.revision());

        StringJoiner where =
                new StringJoiner(" AND ", " WHERE ", " ").add(Snapshot.SPLITS).add(HAS_STARTED);
        Map<String, Object> parameters = new HashMap<>(snapshot.parameters());
        if (track != null) {
            StringJoiner anyOf = new StringJoiner(" OR ", "(", ")");
            List<String> spellings = Isrc.searchSpellings(track);
            for (int i = 0; i < spellings.size(); i++) {
                anyOf.add("s.track_id LIKE :track" + i + " ESCAPE '!'");
                parameters.put("track" + i, literal(spellings.get(i)) + "%");
            }
            where.add(anyOf.toString());
        }
        if (partner != null) {
            where.add("s.partner = :partner");
            parameters.put("partner", partner);
        }
        if (title != null) {
            where.add("LOWER(s.title) LIKE LOWER(:title) ESCAPE '!'");
            parameters.put("title", "%" + literal(title) + "%");
        }
        if (holder != null) {
            where.add(HAS_HOLDER);
            parameters.put("holder", holder);
            parameters.put("holderName", "%" + literal(holder) + "%");
        }
        // In the order of the index that is read, so that reading stops when the page is full. by_track orders a
        // track's splits by partner too, but MySQL would sort all matches if asked for that.
        boolean byTrack = track != null && partner == null;
        String index = byTrack ? "by_track" : "PRIMARY";
        String order = byTrack ? "s.track_id" : SplitRow.KEY_COLUMNS;
        List<SplitRow> rows = jdbc.sql("SELECT " + SplitRow.COLUMNS + " FROM split s FORCE INDEX (" + index + ")"
                        + where + "ORDER BY " + order + " LIMIT :take OFFSET :skip")
                .params(parameters)
                .param("take", paging.take() + 1)
                .param("skip", paging.skip())
                .query((row, n) -> SplitRow.read(row))
                .list();
        List<Rate> items = splits.withLines(snapshot, rows.subList(0, Math.min(rows.size(), paging.take()))).stream()
                .map(split -> Rate.of(split.with(split.lines().stream()
                        .filter(line -> line.touches(month))
                        .toList())))
                .toList();
        return new Found(month, snapshot.revision(), items, rows.size() > items.size());
    }

    /** A pattern for LIKE that matches only this text. */
    private static String literal(String text) {
        return text.replaceAll("[!%_]", "!$0");
    }
}
