package io.sharerate.coordinator.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sharerate.coordinator.request.Paging;
import io.sharerate.model.Line;
import io.sharerate.model.RightType;
import io.sharerate.model.Split;
import io.sharerate.stack.LocalStack;
import io.sharerate.system.harness.Stack;
import java.math.BigDecimal;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.LongFunction;
import java.util.function.LongSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.springframework.transaction.support.TransactionTemplate;

/** The repositories over a migrated database, with no Kafka and no service. Each test starts with empty tables. */
class StoreTest {
    static final YearMonth MARCH = YearMonth.of(2026, 3);
    static final YearMonth APRIL = MARCH.plusMonths(1);
    static final int EVER = MonthRepository.NOT_REMOVED;

    private static final Snapshot FIRST = new Snapshot(MARCH, 1);
    private static final Snapshot SECOND = new Snapshot(MARCH, 2);
    private static final Stack STACK = Stack.separate("store");
    private static final DriverManagerDataSource SOURCE = migratedDatabase();
    private static final StatementPool POOL = new StatementPool();

    final JdbcClient jdbc = JdbcClient.create(SOURCE);
    final MonthRepository months = new MonthRepository(jdbc);
    final RevisionRepository revisions = new RevisionRepository(jdbc);
    final LineRepository lines = new LineRepository(
            new JdbcTemplate(SOURCE), new TransactionTemplate(new DataSourceTransactionManager(SOURCE)));
    final SplitRepository splits = new SplitRepository(jdbc, lines, months, revisions, POOL);

    @AfterAll
    static void stopDatabase() {
        POOL.close();
        STACK.close();
    }

    private static DriverManagerDataSource migratedDatabase() {

        STACK.start(LocalStack.MYSQL);
        Map<String, String> env = STACK.dir().readEnv();
        var source = new DriverManagerDataSource(
                env.get("SHARERATE_DB_URL"), env.get("SHARERATE_DB_USER"), env.get("SHARERATE_DB_PASSWORD"));
        Flyway.configure().dataSource(source).load().migrate();
        return source;
    }

    @BeforeEach
    void emptyTables() {
        for (String table : List.of("month", "head", "revision", "catalog", "split", "line", "pin", "job_catalog")) {
            jdbc.sql("DELETE FROM " + table).update();
        }
    }

    @Nested
    class Months {
        @Test
        void numbersOfEverySignAndSizeAreReadAsTheyWereStored() {
            List<Long> numbers = List.of(Long.MIN_VALUE, -1L, 0L, 10L, Long.MAX_VALUE);
            numbers.forEach(number -> split("A", "T" + numbers.indexOf(number), 1, Integer.MAX_VALUE, number));

            List<StoredSplit> read = new ArrayList<>();
            splits.read(new SplitQuery(Slice.of(FIRST), null)).forEach(read::add);

            assertThat(read).extracting(StoredSplit::linesId).isEqualTo(numbers);
            assertThat(read).extracting(split -> split.digest().low()).isEqualTo(numbers);
        }

        @Test
        void lockingCreatesAnOpenMonthWithNoJobAndNoRevision() {
            assertThat(months.lock(MARCH)).isEqualTo(new MonthRepository.Locked(MARCH, null, false));
            assertThat(months.statuses())
                    .containsExactly(new MonthRepository.Status(MARCH, 0, false, null, null, null, null));
            assertThat(months.activeJob(MARCH)).isEmpty();

            months.setActiveJob(MARCH, 7L);
            assertThat(months.activeJob(MARCH)).contains(7L);
        }

        @Test
        void aClosedRevisionStaysProtectedAfterItsMonthIsReopened() {
            publish(MARCH, "A", 1);
            months.close(MARCH, 1);
            assertThatThrownBy(() -> months.requireOpen(MARCH)).hasMessageContaining("is closed");

            months.reopen(MARCH);
            months.requireOpen(MARCH);
            publish(MARCH, "A", 2);
            publish(MARCH, "A", 3);
            assertThat(revisions.neverPurged(MARCH)).containsExactly(1, 3);
            assertThat(revisions.expired(MARCH, 0)).containsExactly(2);
        }

        @Test
        void aSnapshotIsTheHeadOrAKeptRevision() {
            publish(MARCH, "A", 1);
            publish(MARCH, "A", 2);
            revisions.markExpiredAsPurged(MARCH, 0);

            assertThat(months.snapshot(MARCH, null)).isEqualTo(new Snapshot(MARCH, 2));
            assertThatThrownBy(() -> months.snapshot(MARCH, 1)).hasMessageContaining("was purged");
            assertThatThrownBy(() -> months.snapshot(MARCH, 3)).hasMessageContaining("has no revision 3");
        }
    }

    @Nested
    class Revisions {
        @Test
        void publishingMovesTheHeadAndRecordsTheJob() {
            long first = publish(MARCH, "A", 1);
            long second = publish(MARCH, "A", 2);

            assertThat(months.head(MARCH)).isEqualTo(2);
            assertThat(revisions
                            .list(MARCH, job -> true, new Paging(null, null))
                            .items())
                    .extracting(RevisionRepository.Row::job)
                    .containsExactly(second, first);
            assertThat(revisions.jobOf(MARCH, 1)).contains(first);
            assertThat(revisions.jobOf(MARCH, 3)).isEmpty();
        }

        @Test
        void aRevisionExpiresOnlyOnceItHasBeenSupersededForLongEnough() {
            publish(MARCH, "A", 1);
            publish(MARCH, "A", 2);

            assertThat(revisions.expired(MARCH, 0)).containsExactly(1);
            assertThat(revisions.expired(MARCH, 1)).isEmpty();
            assertThat(revisions.expired(MARCH, -1)).isEmpty();
        }

        @Test
        void aLaterChangeToASplitCountsOnlyWhileTheHeadDiffers() {
            long job = publish(MARCH, "A", 1);
            publish(MARCH, "A", 1);
            publish(MARCH, "A", 1);
            split("A", "T1", 1, 2, 10);
            split("A", "T1", 2, 3, 20);
            split("A", "T1", 3, EVER, 10);

            assertThat(revisions.laterChangesToSplits(job, MARCH, 1, 2)).isEqualTo(Map.of(catalog("A"), 2));
            assertThat(revisions.laterChangesToSplits(job, MARCH, 1, 3)).isEmpty();
            assertThat(revisions.laterChangesToFirstSplits(job, MARCH, 1, 2, 1)).isEqualTo(Map.of(catalog("A"), 2));
            assertThat(revisions.laterChangesToFirstSplits(job, MARCH, 1, 3, 9)).isEmpty();
            assertThat(revisions.laterChangesToCatalogs(job, MARCH, 1, true)).isEqualTo(Map.of(catalog("A"), 3));
            assertThat(revisions.sourcesOf(MARCH, 3)).containsExactly(1, 3);
        }
    }

    @Nested
    class Pins {
        @Test
        void aPinKeepsItsRevisionUntilItIsReleasedAndAPurgedRevisionTakesNone() {
            publish(MARCH, "A", 1);
            publish(MARCH, "A", 2);
            months.pin(9, MARCH, 1);
            revisions.markExpiredAsPurged(MARCH, 0);
            assertThat(revisions.kept(MARCH)).containsExactly(1, 2);

            months.unpin(9);
            revisions.markExpiredAsPurged(MARCH, 0);
            assertThat(revisions.kept(MARCH)).containsExactly(2);
            assertThatThrownBy(() -> months.pin(9, MARCH, 1)).hasMessageContaining("was purged");
        }
    }

    @Nested
    class Catalogs {
        private final CatalogRepository catalogs = new CatalogRepository(jdbc, null);

        @Test
        void eachRevisionHasTheSizesThatItsCatalogsHadThen() {
            publish(MARCH, "A", 5);
            publish(MARCH, "B", 7);
            publish(MARCH, "A", 0);

            assertThat(catalogs.sizes(MARCH, 1)).isEqualTo(Map.of(catalog("A"), 5L));
            assertThat(catalogs.sizes(MARCH, 2)).isEqualTo(Map.of(catalog("A"), 5L, catalog("B"), 7L));
            assertThat(catalogs.sizes(MARCH, 3)).isEqualTo(Map.of(catalog("A"), 0L, catalog("B"), 7L));
            assertThat(catalogs.changedIn(MARCH, 2)).containsExactly(catalog("B"));
        }

        @Test
        void theLatestEarlierMonthIsOneInWhichTheCatalogStillHasRates() {
            publish(MARCH, "A", 5);
            publish(APRIL, "A", 5);
            publish(APRIL, "B", 5);
            publish(APRIL, "A", 0);

            assertThat(catalogs.latestBefore(APRIL.plusMonths(1)))
                    .isEqualTo(Map.of(catalog("A"), MARCH, catalog("B"), APRIL));
        }
    }

    @Nested
    class Lines {
        @Test
        void aSplitsLaterLinesFollowThoseOfItsMonth() {
            insertLines(5, 2);
            insertLines(Line.laterId(5), 1);

            assertThat(lines.byId(List.of(5L)).get(5L)).extracting(Line::holder).containsExactly("W1", "W2", "W1");
        }

        @Test
        void longSplitsAreReadWholeAndOneBatchAtATime() {
            List<Long> ids = LongStream.rangeClosed(1, 5).boxed().toList();
            ids.forEach(id -> insertLines(id, 9_000));
            assertThat(lines.byId(ids).values()).hasSize(5).allMatch(own -> own.size() == 9_000);
            assertThat(lines.batches(ids, Stream::of)).containsExactly(List.of(1L, 2L), List.of(3L, 4L), List.of(5L));

            LongFunction<List<Line>> stored = lines.inOrder(ids);
            assertThat(stored.apply(1)).hasSize(9_000);
            // Only a batch that has not been read yet can show this.
            jdbc.sql("DELETE FROM line WHERE n > 100").update();
            assertThat(Stream.of(2, 3, 4, 5).map(id -> stored.apply(id).size())).containsExactly(9_000, 100, 100, 100);
        }

        @Test
        void twoPlannersNeverGetTheSameId() {
            LongSupplier one = lines.newIds();
            LongSupplier other = lines.newIds();

            assertThat(List.of(one.getAsLong(), other.getAsLong(), one.getAsLong(), other.getAsLong()))
                    .doesNotHaveDuplicates();
        }
    }

    @Nested
    class Splits {

        @Test
        void theCursorGivesEveryRowOnceInKeyOrderWhereverAPageEnds() {
            List<String> rows = new ArrayList<>();
            for (String partner : List.of("A", "B")) {
                for (int track = 0; track < 3_400; track++) {
                    for (RightType right : List.of(RightType.COPYRIGHT, RightType.MASTER, RightType.PERFORMER)) {
                        rows.add(splitRow(partner, "T%05d".formatted(track), right, 1, EVER, rows.size()));
                    }
                }
            }
            insertSplits(rows);
            List<Long> inOrder =
                    IntStream.range(0, rows.size()).mapToObj(n -> (long) n).toList();

            assertThat(linesIds(splits.read(new SplitQuery(Slice.of(FIRST), null))))
                    .isEqualTo(inOrder);
            assertThat(linesIds(splits.readAhead(new SplitQuery(Slice.of(FIRST), "B"))))
                    .isEqualTo(inOrder.subList(10_200, 20_400));
        }

        @Test
        void aRevisionHoldsTheRowsAddedUpToItAndRemovedAfterIt() {
            split("A", "STAYS", 1, EVER, 1);
            split("A", "GOES", 1, 2, 2);
            split("A", "COMES", 2, EVER, 3);
            split("A", "DRAFT", 3, EVER, 4);

            assertThat(tracks(Slice.of(FIRST))).containsExactly("GOES", "STAYS");
            assertThat(tracks(Slice.of(SECOND))).containsExactly("COMES", "STAYS");
            assertThat(splits.ofTracks(SECOND, List.of("STAYS", "GOES", "COMES", "DRAFT")))
                    .extracting(StoredSplit::trackId)
                    .containsExactly("COMES", "STAYS");
            assertThat(tracks(Slice.without(FIRST, SECOND))).containsExactly("GOES");
            assertThat(tracks(Slice.without(SECOND, FIRST))).containsExactly("COMES");
            assertThat(tracks(Slice.without(SECOND, SECOND))).isEmpty();
        }

        @Test
        void aCarriedSplitKeepsOnlyTheLinesThatHaveNotEnded() {
            split("A", "DATED", 1, EVER, 1);
            split("A", "PLAIN", 1, EVER, 2);
            insertLines(1, 2);
            insertLines(2, 2);
            jdbc.sql("UPDATE line SET end_date = '2026-03-20' WHERE lines_id = 1 AND n = 1")
                    .update();
            jdbc.sql("UPDATE split SET filled = ? WHERE lines_id = 1")
                    .param(FilledColumns.END_DATE)
                    .update();

            List<StoredSplit> carried = all(splits.readAhead(new SplitQuery(Slice.of(FIRST), "A").carriedTo(APRIL)));

            assertThat(carried.get(0).remaining()).extracting(Line::holder).containsExactly("W2");
            assertThat(carried.get(1).sharesLines()).isTrue();
            assertThat(linesIds(splits.read(new SplitQuery(Slice.of(FIRST), null).datedWithin(MARCH, APRIL))))
                    .containsExactly(1L);
        }

        @Test
        void aSearchTakesWildcardsAsTextAndTotalsAreOfAllPartners() {
            split("A", "T_1", 1, EVER, 1);
            split("A", "TX1", 1, EVER, 2);
            split("B", "TX1", 1, EVER, 3);
            List.of(1, 2, 3).forEach(id -> insertLines(id, 60));

            assertThat(splits.search(FIRST, null, "T_", null, null, 0, 10))
                    .extracting(StoredSplit::linesId)
                    .containsExactly(1L);
            assertThat(splits.search(FIRST, "B", null, "song tx", "w7", 0, 10))
                    .extracting(StoredSplit::linesId)
                    .containsExactly(3L);
            assertThat(splits.tracksTotallingOver(FIRST, BigDecimal.valueOf(100)))
                    .containsExactly("TX1");
        }

        @Test
        void aReadDoesNotEndQuietlyIfItsRevisionWasPurgedMeanwhile() {
            publish(MARCH, "A", 1);
            publish(MARCH, "A", 0);
            split("A", "T1", 1, 2, 1);
            insertLines(1, 1);
            Cursor<Split> read = splits.streamWithLines(FIRST, splits.read(new SplitQuery(Slice.of(FIRST), null)));
            assertThat(read.next().lines()).hasSize(1);

            revisions.markExpiredAsPurged(MARCH, 0);

            assertThatThrownBy(read::next).hasMessageContaining("was purged");
        }

        @Test
        void aTracksVersionsCostAFewReadsEachAndLeaveOutWhatAPurgeIsRemoving() {
            int count = 300;
            jdbc.sql("""
                            INSERT INTO job (id, month, kind, status, phase, request, run_id, submitted_by, submitted_at, queued_at, context)
                            VALUES %s""".formatted(IntStream.rangeClosed(1, count)
                            .mapToObj(n ->
                                    "(%d, '%s', 'UPLOAD', 'COMPLETED', 'REGISTERED', '{}', 1, 'a', NOW(), NOW(), '{}')"
                                            .formatted(n, MARCH))
                            .collect(Collectors.joining(", "))))
                    .update();
            jdbc.sql("INSERT INTO revision SELECT month, id, id, NOW(), FALSE, id IN (1, 2, 4) FROM job")
                    .update();
            jdbc.sql("INSERT INTO head VALUES (?, ?)")
                    .params(MARCH.toString(), count)
                    .update();
            split("A", "T1", 1, 2, 1);
            split("A", "T1", 2, 4, 2);
            insertSplits(IntStream.rangeClosed(4, count + 1)
                    .mapToObj(n -> splitRow("A", "T1", RightType.MASTER, n, n + 1, n))
                    .toList());

            long before = rowsRead();
            List<SplitRepository.VersionRow> versions = splits.versions(List.of("T1"));

            assertThat(rowsRead() - before).isLessThan(20L * count);
            assertThat(versions)
                    .extracting(version -> version.added().revision())
                    .hasSize(count - 3)
                    .startsWith(count)
                    .endsWith(5, 2);
        }

        private long rowsRead() {
            return jdbc.sql("SHOW GLOBAL STATUS LIKE 'Handler_read%'").query((row, n) -> row.getLong(2)).list().stream()
                    .mapToLong(Long::longValue)
                    .sum();
        }

        private List<String> tracks(Slice slice) {
            return all(splits.read(new SplitQuery(slice, null)).map(StoredSplit::trackId));
        }

        private List<Long> linesIds(Cursor<StoredSplit> cursor) {
            return all(cursor.map(StoredSplit::linesId));
        }
    }

    /** Publishes the month's next revision, by a job that gives one partner so many splits. Answers the job's ID. */
    long publish(YearMonth month, String partner, int size) {
        int revision = months.head(month) + 1;
        long job = 100L * month.getMonthValue() + revision;
        jdbc.sql("""
                INSERT INTO job_catalog (job_id, partner, right_type, added, changed, removed, unchanged, missing, confirms)
                VALUES (?, ?, 'MASTER', ?, 0, 1, 0, 0, TRUE)""").params(job, partner, size).update();
        months.lock(month);
        revisions.publish(month, revision, job);
        return job;
    }

    /** A split of March whose digest is its lines' ID. */
    void split(String partner, String track, int addedIn, int removedIn, long linesId) {
        insertSplits(List.of(splitRow(partner, track, RightType.MASTER, addedIn, removedIn, linesId)));
    }

    static String splitRow(String partner, String track, RightType right, int addedIn, int removedIn, long linesId) {
        return "('%s', '%s', '%s', '%s', %d, %d, %d, 0, 0, %7$d, 'Song %3$s')"
                .formatted(MARCH, partner, track, right, addedIn, removedIn, linesId);
    }

    void insertSplits(List<String> rows) {
        jdbc.sql(
                        "INSERT INTO split (month, partner, track_id, right_type, added_in, removed_in, lines_id, filled, digest_high, digest_low, title) VALUES "
                                + String.join(", ", rows))
                .update();
    }

    /** So many lines of one percent, for the holders W1, W2 and so on. */
    void insertLines(long linesId, int count) {
        jdbc.sql("INSERT INTO line (lines_id, n, holder, share) VALUES "
                        + IntStream.rangeClosed(1, count)
                                .mapToObj(n -> "(%d, %d, 'W%2$d', 1)".formatted(linesId, n))
                                .collect(Collectors.joining(", ")))
                .update();
    }

    static CatalogKey catalog(String partner) {
        return new CatalogKey(partner, RightType.MASTER);
    }

    static <T> List<T> all(Cursor<T> cursor) {
        return Stream.generate(cursor::next).takeWhile(Objects::nonNull).toList();
    }
}
