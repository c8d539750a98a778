package io.sharerate.system.harness;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A made-up month of rates, the same on every run. A society and two distributors hold 85% of the rows and small
 * partners the rest. Each split has two to five lines that total 100, and the splits come in no order. Every period
 * covers the month and the five after it. Rows are generated as they are needed, so any number of them will do.
 *
 * <p>The partners' codes start with a prefix that is the month's own unless {@link #prefix} sets it, so that tests in
 * different months do not meet.
 */
public final class Rates implements Cloneable {
    public static final List<String> HEADER =
            List.of("partner", "track_id", "title", "right_type", "holder", "share", "start_date", "end_date");

    private static final List<String> WORDS = List.of(
            "새벽", "골목", "파도", "겨울", "편지", "우산", "노을", "숲", "Amber", "Signal", "Paper", "Moon", "Déjà", "Q&A", "Tide",
            "Wire");
    private static final int HOLDERS = 60_000;

    /** One row of a file. The end is null where the period is open. */
    public record Row(
            String partner,
            String trackId,
            String title,
            String rightType,
            String holder,
            BigDecimal share,
            LocalDate start,
            @Nullable LocalDate end) {}

    private final YearMonth month;
    private final int rows;
    private String prefix;
    private long seed = 1;
    private int smallPartners = 5;
    private int repeat = 1;
    private double changed;
    private int edition;
    private Predicate<Row> filter = row -> true;

    private Rates(YearMonth month, int rows) {
        this.month = month;
        this.rows = rows;
        this.prefix = "M" + month + "-";
    }

    public static Rates of(YearMonth month, int rows) {
        return new Rates(month, rows);
    }

    /** Other tracks, holders and shares. */
    public Rates seed(long value) {
        return with(copy -> copy.seed = value);
    }

    public Rates prefix(String value) {
        return with(copy -> copy.prefix = value);
    }

    /** Five unless set. */
    public Rates smallPartners(int count) {
        return with(copy -> copy.smallPartners = count);
    }

    /** Albums of this many neighbouring tracks on average (1 to 50), which have the same lines. */
    public Rates repeat(int tracks) {
        return with(copy -> copy.repeat = tracks);
    }

    /** The same splits, a fraction of them with shares that only this edition (1 to 99) has. */
    public Rates changed(double fraction, int number) {
        return with(copy -> {
            copy.changed = fraction;
            copy.edition = number;
        });
    }

    /** Only some rows, such as one partner's. Keep splits whole if the file is to be valid. */
    public Rates only(Predicate<Row> wanted) {
        return with(copy -> copy.filter = filter.and(wanted));
    }

    /** A partner's code by its size: 0 holds half the rows, 1 and 2 are the distributors, and the rest are small. */
    public String partner(int rank) {
        return prefix + (rank == 0 ? "SOCIETY" : rank < 3 ? "LABEL" + rank : "SMALL" + rank);
    }

    /** What {@link Database#digest} gives when a month holds exactly these rows. */
    public RatesDigest digest() {
        return rows().map(RatesDigest::of).reduce(RatesDigest.EMPTY, RatesDigest::plus);
    }

    public long splits() {
        return generate().filter(split -> split.stream().anyMatch(filter)).count();
    }

    /** The number of lines, counting those that several of a partner's splits have alike only once. */
    public long distinctLines() {
        return generate()
                .map(split -> split.stream()
                        .filter(filter)
                        .map(row -> Arrays.asList(row.partner, row.holder, row.share, row.start, row.end))
                        .toList())
                .distinct()
                .mapToLong(List::size)
                .sum();
    }

    public Stream<Row> rows() {
        return generate().flatMap(List::stream).filter(filter);
    }

    /** Writes a workbook or a .csv, by the file's name, and returns the file. */
    public Path write(Path file) {
        try {
            if (file.toString().endsWith(".xlsx")) {
                try (WorkbookWriter workbook = new WorkbookWriter(file, HEADER)) {
                    rows().forEach(row -> workbook.add(cells(row)));
                }
            } else {
                try (PrintWriter out = new PrintWriter(Files.newBufferedWriter(file))) {
                    Stream.concat(Stream.of(HEADER), rows().map(Rates::cells))
                            .map(Rates::csv)
                            .forEach(out::println);
                    if (out.checkError()) {
                        throw new IOException("Cannot write " + file);
                    }
                }
            }
            return file;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<?> cells(Row row) {
        return Arrays.asList(
                row.partner, row.trackId, row.title, row.rightType, row.holder, row.share, row.start, row.end);
    }

    private static String csv(List<?> cells) {
        return cells.stream().map(cell -> Objects.toString(cell, "")).collect(Collectors.joining(","));
    }

    private Stream<List<Row>> generate() {
        SplittableRandom random = new SplittableRandom(seed);
        SplittableRandom edits = new SplittableRandom(seed * 100 + edition);
        AtomicInteger left = new AtomicInteger(rows);
        return Stream.iterate(1L, n -> left.get() > 0, n -> n + 1).flatMap(n -> {
            int lines = random.nextInt(2, 6);
            // The last splits take what is left, so that the count is exact and no split has a single line.
            lines = left.get() <= 5 ? left.get() : Math.min(lines, left.get() - 2);
            int tracks = repeat == 1 || left.get() < 10 * repeat ? 1 : random.nextInt(1, 2 * repeat);
            left.addAndGet(-lines * tracks);
            List<Row> model = split(n, lines, random);
            List<List<Row>> album = new ArrayList<>();
            for (int track = 0; track < tracks; track++) {
                album.add(track(model, track, edits.nextDouble() < changed ? edition : 0));
            }
            return album.stream();
        });
    }

    /** An edition moves hundredths of a percent from every other line to the last. */
    private List<Row> track(List<Row> model, int number, int moved) {
        Row first = model.get(0);
        // The last eight digits are as unique as all ten.
        String id = repeat == 1 ? first.trackId : "QZ" + first.trackId.substring(4) + number / 10 + number % 10;
        String title = number == 0 ? first.title : first.title + " " + number;
        List<Row> split = new ArrayList<>();
        for (Row row : model) {
            int hundredths = split.size() == model.size() - 1 ? moved * (model.size() - 1) : -moved;
            BigDecimal share = row.share.add(BigDecimal.valueOf(hundredths, 2));
            split.add(new Row(row.partner, id, title, row.rightType, row.holder, share, row.start, row.end));
        }
        return split;
    }

    private List<Row> split(long n, int lines, SplittableRandom random) {
        int draw = random.nextInt(100);
        int small = random.nextInt(Math.max(1, smallPartners));
        String partner = partner(draw < 50 ? 0 : draw < 70 ? 1 : draw < 85 || smallPartners == 0 ? 2 : 3 + small);
        // Multiplying by a number prime to the modulus scatters the tracks and repeats none.
        String track = "QZ"
                + Long.toString(10_000_000_000L + Math.floorMod(n * 3_141_592_653L + seed, 10_000_000_000L))
                        .substring(1);
        String title = word(random) + " " + word(random) + " " + random.nextInt(400);
        String right = random.nextBoolean() ? "COPYRIGHT" : "PERFORMER";
        LocalDate start = month.atDay(1).minusDays(random.nextInt(3) == 0 ? random.nextInt(3_000) : 0);
        LocalDate end =
                random.nextBoolean() ? null : month.plusMonths(5).atEndOfMonth().plusDays(random.nextInt(1_500));
        int holder = random.nextInt(HOLDERS);
        int percentLeft = 100;
        List<Row> split = new ArrayList<>();
        for (int after = lines - 1; after >= 0; after--) {
            int percent = after == 0 ? percentLeft : random.nextInt(1, percentLeft - after + 1);
            percentLeft -= percent;
            holder = (holder + random.nextInt(1, HOLDERS / 5)) % HOLDERS;
            split.add(new Row(
                    partner,
                    track,
                    title,
                    right,
                    "H" + (1_000_000 + holder),
                    BigDecimal.valueOf(100L * percent, 2),
                    start,
                    end));
        }
        return split;
    }

    private static String word(SplittableRandom random) {
        return WORDS.get(random.nextInt(WORDS.size()));
    }

    private Rates with(Consumer<Rates> change) {
        try {
            Rates copy = (Rates) clone();
            change.accept(copy);
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }
}
