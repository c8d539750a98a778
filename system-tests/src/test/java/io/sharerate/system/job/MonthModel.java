package io.sharerate.system.job;

import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One month as plain maps: what the stored revisions must equal. It finds what a month should inherit by applying its
 * files again, which the product never does.
 */
final class MonthModel {
    record Catalog(String partner, String right) {}

    record SplitKey(Catalog catalog, String track) {}

    /** A date that is null is open. */
    record Share(String holder, int percent, LocalDate start, LocalDate end) {}

    enum Kind {
        WHOLE,
        CHANGES,
        CARRY,
        REFRESH
    }

    /**
     * What one job asked of one catalog.
     *
     * @param fixedBase the month that it carried from, unless that was the latest
     */
    record Request(Catalog catalog, Kind kind, Map<SplitKey, Set<Share>> file, MonthModel fixedBase) {}

    /** A request that was carried out, as this month's {@code n}th job. */
    record Done(int n, Request request, boolean hadRates, boolean hasRates) {}

    /** The rates after a job, and the requests that it adds and takes back. */
    record Outcome(Map<SplitKey, Set<Share>> rates, List<Request> requests, Set<Done> standing) {}

    /** The job that made a revision, and what stood before and after it. */
    record Maker(long job, int n, Set<Done> before, Set<Done> after) {}

    final YearMonth month;
    /** From revision 0, the empty month. */
    final List<Map<SplitKey, Set<Share>>> revisions = new ArrayList<>(List.of(Map.of()));
    /** From revision 1. */
    final List<Maker> makers = new ArrayList<>();

    final Set<Integer> purged = new HashSet<>();

    private final MonthModel previous;
    /** What stood last while each revision was the head. */
    private final List<Set<Done>> standingAt = new ArrayList<>(List.of(Set.of()));

    private int jobs;

    MonthModel(YearMonth month, MonthModel previous) {
        this.month = month;
        this.previous = previous;
    }

    int headRevision() {
        return revisions.size() - 1;
    }

    Map<SplitKey, Set<Share>> head() {
        return revisions.get(headRevision());
    }

    void publish(long job, Outcome outcome) {
        int n = ++jobs;
        Set<Done> after = new HashSet<>(outcome.standing());
        for (Request request : outcome.requests()) {
            boolean has = catalogs(outcome.rates()).contains(request.catalog());
            if (has || request.kind() != Kind.CARRY) {
                after.add(new Done(n, request, has(request.catalog()), has));
            }
        }
        if (outcome.rates().equals(head())) {
            standingAt.set(headRevision(), after);
        } else {
            makers.add(new Maker(job, n, standing(), after));
            revisions.add(outcome.rates());
            standingAt.add(after);
        }
    }

    Outcome upload(String scope, Map<SplitKey, Set<Share>> file) {
        Set<Catalog> named = catalogs(file);
        if (scope.equals("month")) {
            named.addAll(catalogs(head()));
        }
        Kind kind = scope.equals("tracks") ? Kind.CHANGES : Kind.WHOLE;
        Map<SplitKey, Set<Share>> rates = new HashMap<>(head());
        List<Request> requests = new ArrayList<>();
        for (Catalog catalog : named) {
            Request request = new Request(catalog, kind, only(file, catalog), null);
            boolean fresh = !has(catalog) && requests(standing(), catalog).noneMatch(MonthModel::begins);
            MonthModel base = fresh ? base(catalog) : this;
            put(rates, catalog, apply(request, base == null ? Map.of() : carried(only(base.head(), catalog))));
            requests.add(request);
        }
        return new Outcome(rates, requests, standing());
    }

    Outcome delete(Predicate<Catalog> chosen) {
        Map<SplitKey, Set<Share>> rates = new HashMap<>(head());
        rates.keySet().removeIf(key -> chosen.test(key.catalog()));
        return new Outcome(
                rates,
                catalogs(head()).stream()
                        .filter(chosen)
                        .map(catalog -> new Request(catalog, Kind.WHOLE, Map.of(), null))
                        .toList(),
                standing());
    }

    /** Null if it has to be refused. With no month chosen, it takes the partner's latest month. */
    Outcome carry(MonthModel chosen, String partner) {
        if (chosen != null && chosen.headRevision() == 0) {
            return null;
        }
        MonthModel from =
                chosen != null ? chosen : latest(other -> !other.rights(partner).isEmpty());
        Map<SplitKey, Set<Share>> rates = new HashMap<>(head());
        List<Request> requests = new ArrayList<>();
        for (Catalog catalog : catalogs(from == null ? Map.of() : from.head())) {
            String own = catalog.partner();
            if (!has(catalog) && (partner == null ? from.rights(own).containsAll(rights(own)) : partner.equals(own))) {
                put(rates, catalog, carried(only(from.head(), catalog)));
                requests.add(new Request(catalog, Kind.CARRY, Map.of(), from == base(catalog) ? null : from));
            }
        }
        return new Outcome(rates, requests, standing());
    }

    Outcome refresh() {
        Map<SplitKey, Set<Share>> rates = new HashMap<>(head());
        List<Request> requests = new ArrayList<>();
        standing().stream().map(done -> done.request().catalog()).distinct().forEach(catalog -> {
            if (!due(catalog).equals(only(head(), catalog))) {
                put(rates, catalog, due(catalog));
                requests.add(new Request(catalog, Kind.REFRESH, Map.of(), null));
            }
        });
        return new Outcome(rates, requests, standing());
    }

    /** Null if it has to be refused. */
    Outcome restore(int revision, Predicate<Catalog> chosen) {
        if (revision > headRevision() || purged.contains(revision)) {
            return null;
        }
        Map<SplitKey, Set<Share>> rates = new HashMap<>(head());
        Set<Done> standing = new HashSet<>(standing());
        revisions.stream()
                .flatMap(each -> catalogs(each).stream())
                .distinct()
                .filter(chosen)
                .forEach(catalog -> {
                    put(rates, catalog, only(revisions.get(revision), catalog));
                    standing.removeIf(done -> done.request().catalog().equals(catalog));
                    requests(standingAt.get(revision), catalog).forEach(standing::add);
                });
        return new Outcome(rates, List.of(), standing);
    }

    /** Null if it has to be refused. */
    Outcome undo(int revision) {
        if (purged.contains(revision) || purged.contains(revision - 1)) {
            return null;
        }
        Maker maker = makers.get(revision - 1);
        Set<Done> standing = new HashSet<>(standing());
        standing.removeIf(
                done -> maker.after().contains(done) && !maker.before().contains(done));
        maker.before().stream().filter(done -> !maker.after().contains(done)).forEach(standing::add);

        Map<SplitKey, List<Set<Share>>> touched = difference(revisions.get(revision - 1), revisions.get(revision));
        Map<SplitKey, Set<Share>> rates = new HashMap<>(head());
        for (Catalog catalog : catalogs(touched)) {
            Done own = requests(maker.after(), catalog)
                    .filter(done -> done.n() == maker.n())
                    .findFirst()
                    .orElse(null);
            boolean stands = own == null || standing().contains(own);
            List<Request> later = requests(standing(), catalog)
                    .filter(done -> done.n() > maker.n() && done.request().kind() != Kind.REFRESH)
                    .map(Done::request)
                    .toList();
            if (own != null && stands && own.request().kind() == Kind.CARRY && !later.isEmpty()) {
                continue;
            }
            Set<SplitKey> keys = only(touched, catalog).keySet();
            if (keys.stream()
                    .anyMatch(key ->
                            !Objects.equals(head().get(key), touched.get(key).get(1)))) {
                return null;
            }
            boolean started = own != null && stands && begins(own) && !own.hadRates();
            Map<SplitKey, Set<Share>> replayed = started ? replay(standing, catalog) : null;
            if (started && (later.isEmpty() || replayed != null)) {
                put(rates, catalog, later.isEmpty() ? Map.of() : replayed);
            } else if (stands) {
                keys.stream()
                        .filter(key -> later.stream()
                                .allMatch(other -> other.kind() == Kind.CHANGES
                                        && !other.file().containsKey(key)))
                        .forEach(key -> rates.compute(
                                key, (same, now) -> touched.get(key).get(0)));
            }
        }
        return new Outcome(rates, List.of(), standing);
    }

    /** The catalog as it would be if the earlier months had always been as they should be now. */
    private Map<SplitKey, Set<Share>> due(Catalog catalog) {
        return Objects.requireNonNullElse(replay(standing(), catalog), only(head(), catalog));
    }

    /** Null if the catalog inherits nothing. */
    private Map<SplitKey, Set<Share>> replay(Set<Done> standing, Catalog catalog) {
        Map<SplitKey, Set<Share>> rates = null;
        boolean begun = false;
        for (Done done : requests(standing, catalog).toList()) {
            Request request = done.request();
            if (request.kind() == Kind.CARRY || (!begun && request.kind() == Kind.CHANGES)) {
                MonthModel base = request.fixedBase() != null ? request.fixedBase() : base(catalog);
                rates = base == null ? Map.of() : base.month.isAfter(month) ? null : carried(base.due(catalog));
            }
            rates = rates == null || request.kind() == Kind.WHOLE ? null : apply(request, rates);
            begun |= begins(done);
        }
        return rates;
    }

    private Map<SplitKey, Set<Share>> apply(Request request, Map<SplitKey, Set<Share>> before) {
        Map<SplitKey, Set<Share>> rates = new HashMap<>(request.kind() == Kind.WHOLE ? Map.of() : before);
        request.file().forEach((key, sent) -> {
            LocalDate from = sent.stream()
                    .map(share -> Objects.requireNonNullElse(share.start(), LocalDate.MIN))
                    .min(Comparator.naturalOrder())
                    .orElse(LocalDate.MIN);
            Set<Share> shares = new HashSet<>(sent);
            for (Share old : rates.getOrDefault(key, Set.of())) {
                if (from.isAfter(month.atDay(1))
                        && (old.start() == null || old.start().isBefore(from))) {
                    LocalDate end = old.end() != null && old.end().isBefore(from) ? old.end() : from.minusDays(1);
                    shares.add(new Share(old.holder(), old.percent(), old.start(), end));
                }
            }
            rates.compute(key, (same, old) -> shares.isEmpty() ? null : shares);
        });
        return rates;
    }

    /** Without the lines that end before this month. */
    private Map<SplitKey, Set<Share>> carried(Map<SplitKey, Set<Share>> rates) {
        Map<SplitKey, Set<Share>> carried = new HashMap<>();
        rates.forEach((key, shares) -> shares.stream()
                .filter(share -> share.end() == null || !share.end().isBefore(month.atDay(1)))
                .forEach(share ->
                        carried.computeIfAbsent(key, unseen -> new HashSet<>()).add(share)));
        return carried;
    }

    private Set<Done> standing() {
        return standingAt.get(headRevision());
    }

    private boolean has(Catalog catalog) {
        return catalogs(head()).contains(catalog);
    }

    private Set<String> rights(String partner) {
        return catalogs(head()).stream()
                .filter(catalog -> catalog.partner().equals(partner))
                .map(Catalog::right)
                .collect(Collectors.toSet());
    }

    private MonthModel base(Catalog catalog) {
        return latest(other -> other.has(catalog));
    }

    private MonthModel latest(Predicate<MonthModel> fits) {
        return previous == null || fits.test(previous) ? previous : previous.latest(fits);
    }

    private static boolean begins(Done done) {
        return done.request().kind() != Kind.REFRESH && (done.hadRates() || done.hasRates());
    }

    private static Stream<Done> requests(Set<Done> standing, Catalog catalog) {
        return standing.stream()
                .filter(done -> done.request().catalog().equals(catalog))
                .sorted(Comparator.comparing(Done::n));
    }

    private static Set<Catalog> catalogs(Map<SplitKey, ?> rates) {
        return rates.keySet().stream().map(SplitKey::catalog).collect(Collectors.toCollection(HashSet::new));
    }

    private static <T> Map<SplitKey, T> only(Map<SplitKey, T> rates, Catalog catalog) {
        Map<SplitKey, T> some = new HashMap<>(rates);
        some.keySet().removeIf(key -> !key.catalog().equals(catalog));
        return some;
    }

    private static void put(Map<SplitKey, Set<Share>> rates, Catalog catalog, Map<SplitKey, Set<Share>> splits) {
        rates.keySet().removeIf(key -> key.catalog().equals(catalog));
        rates.putAll(splits);
    }

    /** Each split that differs, with what it was and what it becomes. */
    static Map<SplitKey, List<Set<Share>>> difference(Map<SplitKey, Set<Share>> from, Map<SplitKey, Set<Share>> to) {
        return Stream.concat(from.keySet().stream(), to.keySet().stream())
                .distinct()
                .filter(key -> !Objects.equals(from.get(key), to.get(key)))
                .collect(Collectors.toMap(key -> key, key -> Arrays.asList(from.get(key), to.get(key))));
    }

    /** Every kept revision's rows, as the test reads them from the view. */
    List<String> rows() {
        List<String> rows = new ArrayList<>();
        for (int n = 1; n < revisions.size(); n++) {
            for (var split : purged.contains(n)
                    ? Set.<Map.Entry<SplitKey, Set<Share>>>of()
                    : revisions.get(n).entrySet()) {
                for (Share share : split.getValue()) {
                    if (!startsLater(share)) {
                        rows.add(month + "," + n + "," + row(split.getKey(), share));
                    }
                }
            }
        }
        return rows;
    }

    boolean startsLater(Share share) {
        return share.start() != null && share.start().isAfter(month.atEndOfMonth());
    }

    static String row(SplitKey key, Share share) {
        return String.join(
                ",",
                key.catalog().partner(),
                key.catalog().right(),
                key.track(),
                share.holder(),
                Integer.toString(share.percent()),
                Objects.toString(share.start(), ""),
                Objects.toString(share.end(), ""));
    }
}
