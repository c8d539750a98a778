package io.sharerate.sheet.read;

import io.sharerate.sheet.Cause;
import io.sharerate.sheet.PartnerDirectory;
import io.sharerate.sheet.Problem;
import io.sharerate.sheet.Question;
import io.sharerate.sheet.ReadParameter;
import io.sharerate.sheet.Severity;
import io.sharerate.sheet.problem.SourceSheet;
import io.sharerate.sheet.proposal.Proposals;
import io.sharerate.sheet.proposal.SheetHead;
import io.sharerate.sheet.value.Keywords;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Gathers what one reading of an upload has to ask, each question once, with its proposal. */
final class QuestionCollector {
    private static final int MAX_QUESTIONS = 1_000;
    /** First rows are kept in memory, for so many layouts. */
    private static final int MAX_LAYOUTS = 20;

    private final PartnerDirectory directory;
    private final Map<String, SheetHead> heads = new HashMap<>();
    private final Map<String, Proposals> proposals = new HashMap<>();
    private final Map<List<@Nullable String>, String> layouts = new HashMap<>();
    private final Map<List<Object>, Question> toConfirm = new LinkedHashMap<>();

    QuestionCollector(PartnerDirectory directory) {
        this.directory = directory;
    }

    /** Keeps a sheet's first rows for proposals. Returns false if its layout has some already, or there is no room. */
    boolean keep(SheetHead head) {
        String layout = head.header().layout();
        layouts.put(Arrays.asList(head.source().file(), head.source().sheet()), layout);
        return heads.size() < MAX_LAYOUTS && heads.putIfAbsent(layout, head) == null;
    }

    /**
     * Asks for a confirmation, unless each of the partners has given it for the source's layout.
     *
     * @param subject what tells it from others of its cause; null if it is to be asked each time
     * @param values those of the problem's column, if that was not read
     */
    void confirm(
            SourceSheet source,
            Problem problem,
            @Nullable String subject,
            List<String> values,
            Collection<String> partners) {
        String layout = source.header().layout();
        String key = subject == null ? null : Question.key(problem.cause(), subject);
        Question question = new Question(problem, values, List.of(), layout, key);
        boolean confirmed = !partners.isEmpty()
                && partners.stream().allMatch(partner -> question.isAmong(directory.confirmed(layout, partner)));
        if (!confirmed && toConfirm.size() < MAX_QUESTIONS) {
            toConfirm.computeIfAbsent(
                    List.of(layout, Objects.toString(key, problem.cause().name())),
                    unused -> question.proposing(proposal(layout, problem, values)));
        }
    }

    /** All questions: first those that errors raise, and then the confirmations. */
    List<Question> all(List<Problem> problems) {
        Map<List<@Nullable Object>, Question> raised = new LinkedHashMap<>();
        for (Problem problem : problems) {
            boolean answerable = problem.parameter() != null || problem.cause() == Cause.BLANK;
            if (problem.severity() == Severity.ERROR && answerable && raised.size() < MAX_QUESTIONS) {
                String layout = layouts.get(Arrays.asList(problem.file(), problem.sheet()));
                raised.computeIfAbsent(
                        Arrays.asList(layout, problem.cause(), subject(problem)),
                        unused -> new Question(
                                problem.alone(), List.of(), proposal(layout, problem, List.of()), layout, null));
            }
        }
        List<Question> all = new ArrayList<>(raised.values());
        all.removeIf(question ->
                question.problem().parameter() == null && question.proposal().isEmpty());
        // One right for the whole file would be wrong for all but one of its sheets.
        boolean sheetPerRight = layouts.keySet().stream()
                        .flatMap(place -> Keywords.right(Objects.toString(place.get(1), ""), Map.of()).stream())
                        .distinct()
                        .count()
                > 1;
        toConfirm
                .values()
                .forEach(question -> all.add(
                        sheetPerRight && question.problem().cause() == Cause.NO_RIGHT
                                ? question.proposing(List.of())
                                : question));
        return all;
    }

    private static @Nullable String subject(Problem problem) {
        return switch (problem.cause()) {
            case BAD_RIGHT -> problem.arguments().get(1);
            case AMBIGUOUS_COLUMN, BLANK -> problem.column();
            default -> null;
        };
    }

    private List<ReadParameter> proposal(@Nullable String layout, Problem problem, List<String> values) {
        if (problem.cause() == Cause.BAD_ENCODING) {
            return Proposals.encodingAfter(problem.arguments().get(0));
        }
        SheetHead head = heads.get(layout);
        return head == null
                ? List.of()
                : proposals
                        .computeIfAbsent(head.header().layout(), unused -> new Proposals(head, directory))
                        .settling(problem, values);
    }
}
