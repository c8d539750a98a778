package io.sharerate.coordinator.edit;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.coordinator.edit.EditEvent.Outcome;
import io.sharerate.coordinator.job.CatalogHistory;
import io.sharerate.coordinator.job.CatalogHistoryRepository.InMonth;
import io.sharerate.model.JobKind;
import io.sharerate.model.Line;
import io.sharerate.model.RightType;
import io.sharerate.model.Split;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rules of a standing edit. A split is named by its only holder, and {@code -} is none. */
class StandingEditTest {
    private static final YearMonth JANUARY = YearMonth.of(2026, 1);

    private final Map<YearMonth, List<CatalogHistory.Entry>> jobs = new HashMap<>();
    private final Map<YearMonth, List<@Nullable Split>> revisions = new HashMap<>();
    private final Map<Long, List<EditEvent>> events = new HashMap<>();
    private final List<String> outcomes = new ArrayList<>();
    private long job;

    /**
     * A step is a verb, a month's number and what it takes. After January has had a file with O, the steps have these
     * outcomes, and leave January to March with these splits. A star marks a month in which an edit stands.
     */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            edit 1 E; file 1 O; file 1 O                      | MADE STOOD STOOD        | E* -* -*
            edit 1 E; file 2 O; file 3 O                      | MADE STOOD STOOD        | E* E* E*
            edit 1 E; file 2 E; file 3 O                      | MADE MATCHED            | E* E O
            edit 1 E; file 1 E; file 1 O                      | MADE MATCHED            | O - -
            edit 1 E; file 1 X; file 2 X                      | MADE KEPT STOOD         | E* E* -*
            edit 1 E; file 1 X; file 1 O                      | MADE KEPT KEPT          | E* -* -*
            edit 1 E; take 2 X; file 3 O                      | MADE REPLACED           | E* X O
            edit 1 E; file 1 -; file 1 -; end 1               | MADE KEPT STOOD ENDED   | - - -
            edit 1 E; take 1 -                                | MADE REPLACED           | - - -
            edit 1 E; decline 1 X; file 1 O                   | MADE STOOD              | E* -* -*
            edit 1 E; decline 1 E; file 1 O                   | MADE STOOD              | E* -* -*
            file 2 O; edit 2 E; file 1 X                      | MADE                    | X E* -*
            file 1 -; edit 1 E; file 2 -; file 3 E            | MADE STOOD MATCHED      | E* E* E
            file 1 -; edit 1 E; file 1 X                      | MADE KEPT               | E* -* -*
            file 1 -; edit 1 E; end 1                         | MADE ENDED              | - - -
            edit 1 E; edit 1 F; file 1 O; end 1               | MADE MADE STOOD ENDED   | O - -
            edit 1 E; edit 1 F; file 1 E                      | MADE MADE KEPT          | F* -* -*
            edit 1 E; edit 2 F; file 1 O; file 3 O            | MADE MADE STOOD STOOD   | E* F* F*
            edit 1 E; edit 1 E; undo 1 2                      | MADE                    | O - -
            edit 1 E; edit 1 O                                | MADE ENDED              | O - -
            edit 1 O                                          | ''                      | O - -
            edit 1 E; file 2 X; end 2; file 3 X               | MADE KEPT ENDED         | E* X X
            edit 1 E; file 1 O; undo 1 2                      | MADE STOOD              | O - -
            edit 1 E; file 1 X; undo 1 2                      | MADE KEPT               | X - -
            edit 1 E; file 1 O; undo 1 2; file 1 X            | MADE STOOD LAPSED       | X - -
            edit 1 E; file 1 O; undo 1 2; undo 1 3            | MADE STOOD              | E* -* -*
            edit 1 E; edit 1 F; file 1 O; undo 1 3            | MADE MADE STOOD         | E* -* -*
            edit 1 E; end 1; file 1 O; undo 1 3; file 1 O     | MADE ENDED STOOD        | E* -* -*
            edit 1 E; take 1 X; file 1 X; undo 1 3            | MADE REPLACED           | E* -* -*
            edit 1 E; restore 1 1; file 1 O                   | MADE                    | O - -
            edit 1 E; take 1 X; restore 1 2; file 1 O         | MADE REPLACED STOOD     | E* -* -*
            edit 1 E; delete 1; file 1 O                      | MADE STOOD              | E* -* -*
            edit 1 E; carry 2; file 2 O                       | MADE STOOD              | E* E* -*
            file 2 O; edit 1 E                                | MADE                    | E* O* -*
            file 2 O; edit 1 E; refresh 2                     | MADE STOOD              | E* E* -*
            file 2 O; edit 1 E; carry 3                       | MADE STOOD              | E* O* E*
            file 2 X; edit 1 E; refresh 2                     | MADE                    | E* X* -*
            edit 1 E; file 2 O; edit 1 F; refresh 2           | MADE STOOD MADE STOOD   | F* F* -*
            edit 1 E; file 2 O; end 1; refresh 2              | MADE STOOD ENDED LAPSED | O O -
            edit 1 E; file 2 X; undo 1 2; refresh 2           | MADE KEPT LAPSED        | O X -
            edit 1 E; file 2 O; file 1 E; refresh 2           | MADE STOOD MATCHED      | E E -
            edit 1 E; file 2 O; file 1 X; file 2 O; end 2     | MADE STOOD KEPT STOOD ENDED | E* O -
            """)
    void whatStandsFollowsFromTheJobs(String steps, String expectedOutcomes, String expectedMonths) {
        for (String step : ("file 1 O; " + steps).split("; ", -1)) {
            String[] words = step.split(" ", -1);
            run(words[0], JANUARY.withMonth(Integer.parseInt(words[1])), words[words.length - 1]);
        }

        assertThat(String.join(" ", outcomes)).isEqualTo(expectedOutcomes);
        assertThat(List.of(1, 2, 3).stream().map(n -> describe(JANUARY.withMonth(n))))
                .containsExactly(expectedMonths.split(" ", -1));
    }

    @Test
    void aFileThatOnlyRewordsTheOverriddenSplitAsksNobodyAndGivesItsTitle() {
        run("file", JANUARY, "O");
        run("edit", JANUARY, "E");
        Split reworded = new Split(
                "P",
                "T",
                RightType.MASTER,
                "New title",
                List.of(new Line("Writer", "O", "Oh", 100 * Line.ONE_PERCENT, LocalDate.of(2020, 1, 1), null)));

        EditEvent met = edit(JANUARY).meetFile(reworded);

        assertThat(met.outcome()).isEqualTo(Outcome.STOOD);
        assertThat(met.result()).isEqualTo(reworded.with(split("E").lines()));
    }

    @Test
    void aHandoverThatIsSentAheadConflicts() {
        run("file", JANUARY, "O");
        run("edit", JANUARY, "E");

        assertThat(edit(JANUARY)
                        .meetFile(handover("O", LocalDate.of(2026, 3, 10), "X"))
                        .outcome())
                .isEqualTo(Outcome.KEPT);
    }

    @Test
    void linesThatHaveEndedAreNotMissedInALaterMonth() {
        Split sent = handover("W", LocalDate.of(2026, 1, 15), "O");
        complete(JANUARY, JobKind.EDIT, StandingEdit.make(++job, null, sent, split("E")), sent, 0);

        assertThat(edit(JANUARY).meetFile(split("O")).outcome()).isEqualTo(Outcome.KEPT);
        assertThat(edit(JANUARY.plusMonths(1)).meetFile(split("O")).outcome()).isEqualTo(Outcome.STOOD);
    }

    @Test
    void anEditOfANameAloneStandsUntilThePartnerSendsThatName() {
        Split named = split("O").with(List.of(new Line(null, "O", "Oh", 100 * Line.ONE_PERCENT, null, null)));
        complete(JANUARY, JobKind.EDIT, StandingEdit.make(++job, null, split("O"), named), null, 0);

        assertThat(edit(JANUARY).meetFile(split("O")).outcome()).isEqualTo(Outcome.STOOD);
        assertThat(edit(JANUARY).meetFile(named).outcome()).isEqualTo(Outcome.MATCHED);
    }

    @Test
    void anEditDoesNotReachTheMonthsAfterItsLinesEnd() {
        Split dated = split("E").with(List.of(line("E", null, JANUARY.atEndOfMonth())));
        complete(JANUARY, JobKind.EDIT, StandingEdit.make(++job, null, split("O"), dated), null, 0);

        assertThat(edit(JANUARY)).isNotNull();
        assertThat(edit(JANUARY.plusMonths(1))).isNull();
    }

    private void run(String verb, YearMonth month, String argument) {
        job++;
        Optional<StandingEdit> edit = Optional.ofNullable(edit(month));
        Split named = split(argument);
        switch (verb) {
            case "file", "take" ->
                complete(
                        month,
                        JobKind.UPLOAD,
                        edit.map(e -> e.meetFile(named).choosing(verb.equals("take"))),
                        named,
                        0);
            case "decline" ->
                events.put(job, List.of(edit.orElseThrow().meetFile(named).choosing(true)));
            case "edit" ->
                complete(
                        month, JobKind.EDIT, StandingEdit.make(job, edit.orElse(null), latest(month), named), named, 0);
            case "end" -> complete(month, JobKind.END_EDIT, edit.map(StandingEdit::end), null, 0);
            case "delete" -> complete(month, JobKind.DELETE, Optional.empty(), null, 0);
            case "carry", "refresh" ->
                complete(
                        month,
                        verb.equals("carry") ? JobKind.CARRY_FORWARD : JobKind.REFRESH,
                        edit.flatMap(e -> e.catchUp(latest(month))),
                        latest(month),
                        0);
            case "restore" -> {
                int revision = Integer.parseInt(argument);
                complete(
                        month,
                        JobKind.RESTORE,
                        Optional.empty(),
                        revisions(month).get(revision),
                        revision);
            }
            case "undo" -> undo(month, Integer.parseInt(argument), edit.orElse(null));
            default -> throw new IllegalArgumentException(verb);
        }
    }

    /** As the planner does: the split goes back unless a later file has sent it, and then only if the edit says so. */
    private void undo(YearMonth month, int revision, @Nullable StandingEdit before) {
        NavigableMap<YearMonth, InMonth> months = months();
        CatalogHistory history = months.get(month).history();
        Split then = revisions(month).get(revision - 1);
        Split result = then;
        if (history.after(history.maker(revision).orElseThrow()).stream()
                .anyMatch(later -> later.kind() == JobKind.UPLOAD)) {
            months.put(month, new InMonth(0, history.undoing(revision)));
            Optional<EditEvent> due = Optional.ofNullable(
                            EditHistory.replay(month, months, events).get("T"))
                    .flatMap(after -> after.afterUndo(before, then, head(month)));
            result = due.isPresent() ? due.get().result() : head(month);
        }
        complete(month, JobKind.UNDO, Optional.empty(), result, revision);
    }

    private void complete(
            YearMonth month, JobKind kind, Optional<EditEvent> event, @Nullable Split otherwise, int source) {
        Split result = event.isPresent() ? event.get().result() : otherwise;
        event.ifPresent(met -> {
            events.put(job, List.of(met));
            outcomes.add(met.outcome().name());
        });
        boolean changes = !SplitVersions.sameLines(result, head(month));
        if (changes) {
            revisions(month).add(result);
        }
        jobs.computeIfAbsent(month, unseen -> new ArrayList<>())
                .add(new CatalogHistory.Entry(job, kind, revisions(month).size() - 1, changes, source, 1, 1, null));
    }

    private String describe(YearMonth month) {
        Split head = head(month);
        StandingEdit edit = edit(month);
        return (head == null ? "-" : head.lines().get(0).holder()) + (edit == null || edit.ended() ? "" : "*");
    }

    private @Nullable StandingEdit edit(YearMonth month) {
        return EditHistory.replay(month, months(), events).get("T");
    }

    private NavigableMap<YearMonth, InMonth> months() {
        NavigableMap<YearMonth, InMonth> months = new TreeMap<>();
        jobs.forEach((month, entries) -> months.put(month, new InMonth(0, new CatalogHistory(month, entries))));
        return months;
    }

    private List<@Nullable Split> revisions(YearMonth month) {
        return revisions.computeIfAbsent(month, unseen -> {
            List<@Nullable Split> empty = new ArrayList<>();
            empty.add(null);
            return empty;
        });
    }

    private @Nullable Split head(YearMonth month) {
        return revisions(month).get(revisions(month).size() - 1);
    }

    private @Nullable Split latest(YearMonth month) {
        return jobs.containsKey(month) ? head(month) : latest(month.minusMonths(1));
    }

    private static @Nullable Split split(String holder) {
        return holder.equals("-")
                ? null
                : new Split("P", "T", RightType.MASTER, null, List.of(line(holder, null, null)));
    }

    private static Split handover(String from, LocalDate day, String to) {
        return split(from).with(List.of(line(from, null, day.minusDays(1)), line(to, day, null)));
    }

    private static Line line(String holder, @Nullable LocalDate start, @Nullable LocalDate end) {
        return new Line(null, holder, null, 100 * Line.ONE_PERCENT, start, end);
    }
}
