package io.sharerate.system.job;

import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * One partner's tracks, as they drift from month to month.
 *
 * @param dated whether the partner writes the month's first and last day on every row
 */
record MadeUpCatalog(String partner, boolean dated, List<Track> tracks) {
    static final String HEADER = "partner,right_type,track_id,holder,holder_name,share,start_date,end_date";

    private static final int HOLDERS = 400;

    /** Each holder has the share at its index. */
    record Track(int number, List<Integer> holders, List<Integer> shares) {}

    record Row(int track, String holder, String name, double share) {
        Row paying(String otherHolder, String otherName) {
            return new Row(track, otherHolder, otherName, share);
        }
    }

    static MadeUpCatalog of(String partner, boolean dated, Random random) {
        return new MadeUpCatalog(
                partner,
                dated,
                IntStream.range(0, random.nextInt(100, 160))
                        .mapToObj(number -> track(number, random))
                        .toList());
    }

    /** An ordinary month later: 5% of the tracks have changed hands, 1% are gone and 10% are new. */
    MadeUpCatalog next(Random random) {
        List<Track> next = new ArrayList<>(tracks);
        Collections.shuffle(next, random);
        next.subList(0, tracks.size() / 100).clear();
        for (int i = 0; i < tracks.size() / 20; i++) {
            next.set(i, track(next.get(i).number(), random));
        }
        int first = tracks.stream().mapToInt(Track::number).max().orElseThrow() + 1;
        IntStream.range(first, first + tracks.size() / 10).forEach(number -> next.add(track(number, random)));
        // New tracks lie among the others. Nothing can tell that a file lacks tracks that no month has had.
        Collections.shuffle(next, random);
        return new MadeUpCatalog(partner, dated, next);
    }

    List<Row> rows() {
        return tracks.stream()
                .flatMap(track -> IntStream.range(0, track.holders().size())
                        .mapToObj(i -> new Row(
                                track.number(),
                                "H" + track.holders().get(i),
                                "Name " + track.holders().get(i),
                                track.shares().get(i))))
                .toList();
    }

    /** The rows as this partner writes them for a month. */
    List<String> write(List<Row> rows, YearMonth month) {
        String period = dated ? month.atDay(1) + "," + month.atEndOfMonth() : ",";
        return rows.stream()
                .map(row -> String.join(
                        ",",
                        partner,
                        "MASTER",
                        "T" + row.track(),
                        row.holder(),
                        row.name(),
                        String.valueOf(row.share()),
                        period))
                .toList();
    }

    /** Most tracks have one holder, so that a slip which spares those is still to be caught. */
    private static Track track(int number, Random random) {
        int share = random.nextInt(5, 45);
        List<Integer> shares =
                switch (random.nextInt(12)) {
                    case 0 -> List.of(share, 100 - share);
                    case 1 -> List.of(50, share, 50 - share);
                    default -> List.of(100);
                };
        return new Track(
                number,
                random.ints(0, HOLDERS).distinct().limit(shares.size()).boxed().toList(),
                shares);
    }
}
