package io.sharerate.system.job;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.model.JobStatus;
import io.sharerate.model.Line;
import io.sharerate.system.harness.Api;
import io.sharerate.system.harness.Response;
import io.sharerate.system.harness.Stack;
import io.sharerate.system.harness.SystemTest;
import io.sharerate.system.job.MonthModel.Catalog;
import io.sharerate.system.job.MonthModel.Outcome;
import io.sharerate.system.job.MonthModel.Share;
import io.sharerate.system.job.MonthModel.SplitKey;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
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
     * @param result what would become of the month if it were carried out now, or null if it has to be refused
     */
    private record Change(MonthModel month, Supplier<Outcome> result) {}

    private record Held(Change change, Map<SplitKey, List<Set<Share>>> shown, List<Integer> heads) {}

    private final List<MonthModel> months = Stream.iterate(
                    new MonthModel(month, null), before -> new MonthModel(before.month.plusMonths(1), before))
            .limit(3)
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
                assertThat(db.splitsThatLostLines(month, month.plusMonths(5)))
                        .as("After %s", story)
                        .isZero();
                assertThat(linesThatNoSplitUses()).as("After %s", story).isEmpty();
                for (MonthModel model : months) {
                    assertThat(api.get("/api/months/" + model.month)
                                    .json()
                                    .path("outdatedSplits")
                                    .asInt())
                            .as("%s after %s", model.month, story)
                            .isEqualTo(outdatedSplits(model));
                }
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
                "tracks",
                "month",
                "delete",
                "undo",
                "undo",
                "restore",
                "carry",
                "carry",
                "refresh",
                "approve",
                "approve",
                "abandon",
                "purge",
                "purge"));
        story.add(kind + " " + model.month);
        String partner = random.nextBoolean() ? null : pick(partners);
        Predicate<Catalog> ofPartner =
                catalog -> partner == null || catalog.partner().equals(partner);
        String path = "/api/months/" + model.month;
        String[] only = partner == null ? new String[0] : new String[] {"partner=" + partner};
        switch (kind) {
            case "partners", "tracks", "month" -> upload(model, kind);
            case "delete" ->
                submit(
                        new Change(model, () -> model.delete(ofPartner)),
                        more -> api.delete(path + "/rates", with(only, more)));
            case "carry" -> {
                // With neither a month nor a partner, it would carry the partners of other tests too.
                MonthModel from = partner != null && random.nextBoolean()
                        ? null
                        : pick(months.stream().filter(other -> other != model).toList());
                String[] chosen = from == null ? only : with(only, "from=" + from.month);
                submit(
                        new Change(model, () -> model.carry(from, partner)),
                        more -> api.post(path + "/carry-forward", with(chosen, more)));
            }
            case "restore" -> {
                int n = 1 + random.nextInt(Math.max(1, model.headRevision()));
                submit(
                        new Change(model, () -> model.restore(n, ofPartner)),
                        more -> api.post(path + "/restore", with(with(only, more), "revision=" + n)));
            }
            case "refresh" -> refresh(model);
            case "undo" -> undo(model);
            case "purge" -> purge(model);
            default ->
                held.keySet().stream().findFirst().ifPresent(kind.equals("approve") ? this::approve : this::abandon);
        }
    }

    private void upload(MonthModel model, String scope) {
        boolean changes = scope.equals("tracks");
        Map<SplitKey, Set<Share>> file = new LinkedHashMap<>();
        for (int n = 1 + random.nextInt(changes ? 4 : 7); n > 0; n--) {
            SplitKey key = new SplitKey(
                    new Catalog(pick(partners), pick(List.of("COPYRIGHT", "PERFORMER"))), "T" + random.nextInt(3));
            Set<Share> shares = new HashSet<>();
            for (String holder : List.of("V", "W").subList(0, changes ? random.nextInt(3) : 1 + random.nextInt(2))) {
                // A whole file needs some row that applies in its month.
                shares.add(share(model, holder, changes || n > 1));
            }
            // As on an album, tracks often have the same lines. A whole file's last split stays as it is.
            file.put(key, !file.isEmpty() && n > 1 && random.nextBoolean() ? pick(List.copyOf(file.values())) : shares);
        }
        List<String> rows = new ArrayList<>();
        file.forEach((key, shares) -> {
            shares.forEach(share -> rows.add(MonthModel.row(key, share) + ","));
            if (shares.isEmpty()) {
                rows.add(String.join(",", key.catalog().partner(), key.catalog().right(), key.track(), ",,,,remove"));
            }
        });
        // The last column makes each file unlike any other.
        Path csv = Sheets.csv(
                folder,
                "partner,right_type,track_id,holder,share,start_date,end_date,action,step " + story.size(),
                rows);
        submit(
                new Change(model, () -> model.upload(scope, file)),
                more -> api.upload(model.month, csv, with(more, "scope=" + scope)));
    }

    /** Few values, so that equal splits, and with them shared lines, are common. */
    private Share share(MonthModel model, String holder, boolean mayStartLater) {
        LocalDate middle = model.month.atDay(15);
        LocalDate start = pick(Arrays.asList(
                null,
                null,
                null,
                middle,
                mayStartLater ? model.month.plusMonths(1).atDay(1) : null,
                mayStartLater ? middle.plusMonths(1) : null));
        LocalDate end = pick(Arrays.asList(null, null, null, null, model.month.atEndOfMonth(), middle.plusMonths(1)));
        return new Share(
                holder,
                pick(List.of(40, 40, 40, 50)),
                start,
                start != null && end != null && end.isBefore(start) ? null : end);
    }

    private void undo(MonthModel model) {
        if (model.headRevision() > 0) {
            int n = Math.max(1, model.headRevision() - random.nextInt(3));
            submit(
                    new Change(model, () -> model.undo(n)),
                    more -> api.post("/api/jobs/" + model.makers.get(n - 1).job() + "/undo", more));
        }
    }

    /** The months' jobs would run side by side, so they are held, and then approved from the latest back. */
    private void refresh(MonthModel first) {
        List<MonthModel> outdated = months.stream()
                .filter(model -> !model.month.isBefore(first.month) && outdatedSplits(model) > 0)
                .toList();
        JsonNode jobs = api.post("/api/months/" + first.month + "/refresh", "review=true")
                .expect(202)
                .json()
                .path("items");
        assertThat(Sheets.texts(jobs, "month"))
                .as("After %s", story)
                .isEqualTo(
                        outdated.stream().map(model -> model.month.toString()).toList());
        for (int n = 0; n < outdated.size(); n++) {
            settle(
                    jobs.get(n).path("id").asLong(),
                    new Change(outdated.get(n), outdated.get(n)::refresh),
                    Set.of(JobStatus.AWAITING_APPROVAL));
        }
        for (int n = outdated.size() - 1; n >= 0; n--) {
            approve(jobs.get(n).path("id").asLong());
        }
    }

    private static int outdatedSplits(MonthModel model) {
        return MonthModel.difference(model.head(), model.refresh().rates()).size();
    }

    private void submit(Change change, Function<String[], Response> call) {
        boolean review = random.nextInt(4) == 0;
        Response response = call.apply(
                new String[] {review ? "review=true" : "force=true", "chunkRows=" + (1 + random.nextInt(9))});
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
        Outcome result = waiting.change().result().get();
        api.post("/api/jobs/" + job + "/approve").expect(200);
        Set<JobStatus> allowed;
        if (result == null) {
            allowed = Set.of(JobStatus.REJECTED);
        } else if (MonthModel.difference(waiting.change().month().head(), result.rates())
                .isEmpty()) {
            allowed = Set.of(JobStatus.COMPLETED);
        } else if (!MonthModel.difference(waiting.change().month().head(), result.rates())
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
                            MonthModel.difference(
                                    model.head(), change.result().get().rates()),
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
                SELECT CONCAT_WS(',', month, revision, partner, right_type, track_id, holder, ROUND(share), COALESCE(start_date, ''), COALESCE(end_date, ''))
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
        List<Long> unused = Stream.concat(
                        Stream.of(0L),
                        linesSeen.stream()
                                .filter(id -> !used.contains(id))
                                .flatMap(id -> Stream.of(id, Line.laterId(id))))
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
