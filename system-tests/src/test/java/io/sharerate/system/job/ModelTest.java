package io.sharerate.system.job;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.model.JobStatus;
import io.sharerate.system.harness.Api;
import io.sharerate.system.harness.Response;
import io.sharerate.system.harness.Stack;
import io.sharerate.system.harness.SystemTest;
import io.sharerate.system.job.MonthModel.Catalog;
import io.sharerate.system.job.MonthModel.Share;
import io.sharerate.system.job.MonthModel.SplitKey;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Drives random changes through the API, and after each compares every kept revision with {@link MonthModel}. */
class ModelTest extends SystemTest {
    private static final int STEPS = Integer.getInteger("model.steps", 70);

    /**
     * A change as the model sees it.
     *
     * @param result the month's rates if it were carried out now, or null if it has to be refused
     */
    private record Change(
            MonthModel month, Function<String[], Response> submit, Supplier<Map<SplitKey, Set<Share>>> result) {}

    private record Held(Change change, Map<SplitKey, List<Set<Share>>> shown, List<Integer> heads) {}

    private final List<MonthModel> months = IntStream.range(0, 3)
            .mapToObj(n -> new MonthModel(month.plusMonths(n)))
            .toList();
    private final List<String> partners = List.of(Stack.freshPartner(), Stack.freshPartner());
    private final Map<Long, Held> held = new TreeMap<>();
    private final Set<Long> linesSeen = new TreeSet<>();
    private final List<String> story = new ArrayList<>();
    private Random random;

    @ParameterizedTest
    @ValueSource(longs = {1, 2})
    void everyKeptRevisionEqualsThePlainModel(long seed) {
        random = new Random(seed + Long.getLong("model.seed", 0));
        api.patch("/api/settings", "revisionDays=0").expect(200);
        try {
            partners.forEach(code -> api.send(
                            Api.request("PUT", "/api/partners", "code=" + code).json(Map.of()))
                    .expect(200));
            for (int n = 0; n < STEPS; n++) {
                step(pick(months));
                assertThat(storedRows())
                        .as("After %s", story)
                        .containsExactlyInAnyOrderElementsOf(months.stream()
                                .flatMap(model -> model.rows().stream())
                                .toList());
                assertThat(linesThatNoSplitUses()).as("After %s", story).isEmpty();
            }
        } finally {
            api.patch("/api/settings", "revisionDays=-1").expect(200);
        }
    }

    private void step(MonthModel model) {
        String kind = pick(List.of(
                "partners",
                "partners",
                "tracks",
                "tracks",
                "month",
                "delete",
                "undo",
                "undo",
                "restore",
                "carry",
                "approve",
                "approve",
                "abandon",
                "purge"));
        story.add(kind + " " + model.month);
        String partner = random.nextBoolean() ? null : pick(partners);
        Predicate<SplitKey> ofPartner =
                key -> partner == null || key.catalog().partner().equals(partner);
        String path = "/api/months/" + model.month;
        String[] only = partner == null ? new String[0] : new String[] {"partner=" + partner};
        switch (kind) {
            case "partners", "tracks", "month" -> submit(upload(model, kind));
            case "delete" ->
                submit(new Change(
                        model,
                        more -> api.delete(path + "/rates", with(only, more)),
                        () -> model.replacing(ofPartner, Map.of())));
            case "carry" -> {
                MonthModel from =
                        pick(months.stream().filter(other -> other != model).toList());
                submit(new Change(
                        model,
                        more -> api.post(path + "/carry-forward", with(with(only, more), "from=" + from.month)),
                        () -> from.headRevision() == 0
                                ? null
                                : model.replacing(
                                        ofPartner.and(key -> !model.has(key.catalog())), from.carriedTo(model.month))));
            }
            case "restore" -> {
                int n = 1 + random.nextInt(Math.max(1, model.headRevision()));
                submit(new Change(
                        model,
                        more -> api.post(path + "/restore", with(with(only, more), "revision=" + n)),
                        () -> n > model.headRevision() || model.purged.contains(n)
                                ? null
                                : model.replacing(ofPartner, model.revisions.get(n))));
            }
            case "undo" -> undo(model);
            case "purge" -> purge(model);
            default ->
                held.keySet().stream().findFirst().ifPresent(kind.equals("approve") ? this::approve : this::abandon);
        }
    }

    private Change upload(MonthModel model, String scope) {
        Map<SplitKey, Set<Share>> file = new LinkedHashMap<>();
        for (int n = 1 + random.nextInt(7); n > 0; n--) {
            SplitKey key = new SplitKey(
                    new Catalog(pick(partners), pick(List.of("COPYRIGHT", "PERFORMER"))), "T" + random.nextInt(3));
            Set<Share> shares = new HashSet<>();
            // Few values, so that equal splits, and with them shared lines, are common.
            for (String holder :
                    List.of("V", "W").subList(0, scope.equals("tracks") ? random.nextInt(3) : 1 + random.nextInt(2))) {
                shares.add(
                        new Share(holder, pick(List.of(40, 40, 40, 50)), random.nextInt(4) == 0 ? model.month : null));
            }
            file.put(key, shares);
        }
        List<String> rows = new ArrayList<>();
        file.forEach((key, shares) -> {
            shares.forEach(share -> rows.add(MonthModel.row(key, share) + ","));
            if (shares.isEmpty()) {
                rows.add(String.join(",", key.catalog().partner(), key.catalog().right(), key.track(), ",,,remove"));
            }
        });
        // The last column makes each file unlike any other.
        Path csv = Sheets.csv(
                folder, "partner,right_type,track_id,holder,share,end_date,action,step " + story.size(), rows);
        Set<Catalog> named = file.keySet().stream().map(SplitKey::catalog).collect(Collectors.toSet());
        return new Change(
                model, more -> api.upload(model.month, csv, with(more, "scope=" + scope)), () -> switch (scope) {
                    case "month" -> file;
                    case "partners" -> model.replacing(key -> named.contains(key.catalog()), file);
                    default -> {
                        Map<SplitKey, Set<Share>> wanted = new HashMap<>(model.head());
                        named.stream()
                                .filter(catalog -> !model.everHad(catalog))
                                .forEach(catalog -> wanted.putAll(base(model, catalog)));
                        wanted.putAll(file);
                        yield model.replacing(key -> true, wanted);
                    }
                });
    }

    private Map<SplitKey, Set<Share>> base(MonthModel model, Catalog catalog) {
        Map<SplitKey, Set<Share>> base = months.stream()
                .filter(other -> other.month.isBefore(model.month) && other.has(catalog))
                .reduce((earlier, later) -> later)
                .map(other -> other.carriedTo(model.month))
                .orElseGet(HashMap::new);
        base.keySet().removeIf(key -> !key.catalog().equals(catalog));
        return base;
    }

    private void undo(MonthModel model) {
        if (model.headRevision() == 0) {
            return;
        }
        int n = Math.max(1, model.headRevision() - random.nextInt(3));
        Set<SplitKey> touched = MonthModel.difference(model.revisions.get(n - 1), model.revisions.get(n))
                .keySet();
        submit(new Change(model, more -> api.post("/api/jobs/" + model.jobs.get(n - 1) + "/undo", more), () -> {
            boolean changedSince = !Collections.disjoint(
                    touched,
                    MonthModel.difference(model.revisions.get(n), model.head()).keySet());
            return changedSince || model.purged.contains(n) || model.purged.contains(n - 1)
                    ? null
                    : model.replacing(touched::contains, model.revisions.get(n - 1));
        }));
    }

    private void submit(Change change) {
        boolean review = random.nextInt(4) == 0;
        Response response = change.submit()
                .apply(new String[] {review ? "review=true" : "force=true", "chunkRows=" + (1 + random.nextInt(9))});
        if (change.result().get() == null) {
            assertThat(response.status()).as("%s after %s", response, story).isIn(404, 409);
        } else {
            settle(
                    response.jobId(),
                    change,
                    review ? Set.of(JobStatus.AWAITING_APPROVAL) : Set.of(JobStatus.COMPLETED));
        }
    }

    private void approve(long job) {
        Held waiting = held.remove(job);
        Map<SplitKey, Set<Share>> result = waiting.change().result().get();
        api.post("/api/jobs/" + job + "/approve").expect(200);
        Set<JobStatus> allowed;
        if (result == null) {
            allowed = Set.of(JobStatus.REJECTED);
        } else if (MonthModel.difference(waiting.change().month().head(), result)
                .isEmpty()) {
            allowed = Set.of(JobStatus.COMPLETED);
        } else if (!MonthModel.difference(waiting.change().month().head(), result)
                .equals(waiting.shown())) {
            allowed = Set.of(JobStatus.AWAITING_APPROVAL);
        } else {
            // The preview also shows the base, which the model's difference does not.
            allowed = heads().equals(waiting.heads())
                    ? Set.of(JobStatus.COMPLETED)
                    : Set.of(JobStatus.COMPLETED, JobStatus.AWAITING_APPROVAL);
        }
        settle(job, waiting.change(), allowed);
    }

    private void abandon(long job) {
        held.remove(job);
        assertThat(Api.status(api.post("/api/jobs/" + job + "/abandon").json())).isEqualTo(JobStatus.ABANDONED);
    }

    private void settle(long id, Change change, Set<JobStatus> allowed) {
        JsonNode job = api.get("/api/jobs/" + id, "wait=60").json();
        assertThat(Api.status(job)).as("%s after %s", job, story).isIn(allowed);
        MonthModel model = change.month();
        if (Api.status(job) == JobStatus.COMPLETED) {
            model.publish(id, change.result().get());
        } else if (Api.status(job) == JobStatus.AWAITING_APPROVAL) {
            held.put(
                    id,
                    new Held(
                            change,
                            MonthModel.difference(model.head(), change.result().get()),
                            heads()));
        }
    }

    private void purge(MonthModel model) {
        api.post("/api/purge", "month=" + model.month)
                .expect(202)
                .json()
                .path("items")
                .forEach(job -> api.awaitCompleted(job.path("id").asLong()));
        List<Integer> purged = db.sql("SELECT revision FROM revision WHERE month = ? AND purged")
                .param(model.month.toString())
                .query(Integer.class)
                .list();
        // Waiting jobs keep the revisions that they show, but no head is ever purged.
        List<Integer> superseded =
                IntStream.range(1, model.headRevision()).boxed().toList();
        assertThat(superseded).containsAll(purged);
        if (held.isEmpty()) {
            assertThat(purged).hasSameSizeAs(superseded);
        }
        model.purged.addAll(purged);
    }

    private List<String> storedRows() {
        return db.sql("""
                SELECT CONCAT_WS(',', month, revision, partner, right_type, track_id, holder, ROUND(share), COALESCE(end_date, ''))
                FROM share_rate_revision WHERE month BETWEEN ? AND ?""")
                .params(month.toString(), month.plusMonths(5).toString())
                .query(String.class)
                .list();
    }

    private List<Long> linesThatNoSplitUses() {
        Set<Long> used = db.sql("SELECT lines_id FROM split WHERE month BETWEEN ? AND ?")
                .params(month.toString(), month.plusMonths(5).toString())
                .query(Long.class)
                .set();
        linesSeen.addAll(used);
        List<Long> unused = Stream.concat(Stream.of(0L), linesSeen.stream().filter(id -> !used.contains(id)))
                .toList();
        return db.sql("SELECT lines_id FROM line WHERE lines_id IN (:ids)")
                .param("ids", unused)
                .query(Long.class)
                .list();
    }

    private List<Integer> heads() {
        return months.stream().map(MonthModel::headRevision).toList();
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static String[] with(String[] some, String... more) {
        return Stream.concat(Arrays.stream(some), Arrays.stream(more)).toArray(String[]::new);
    }
}
