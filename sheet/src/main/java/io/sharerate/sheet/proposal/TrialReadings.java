package io.sharerate.sheet.proposal;

import io.sharerate.sheet.Cause;
import io.sharerate.sheet.Problem;
import io.sharerate.sheet.Question;
import io.sharerate.sheet.ReadParameter;
import io.sharerate.sheet.ReadSettings;
import io.sharerate.sheet.Severity;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * One question can hide the next: no column is known before the encoding is. So a rejected upload is read again as if
 * its proposals were accepted, until nothing new comes up. Only the questions are kept of these readings.
 */
public final class TrialReadings {
    private static final int MAX_TRIALS = 8;
    /** Stands in where no partner can be proposed, so that the rows are read. */
    private static final ReadParameter SOME_PARTNER = new ReadParameter("partner", "…");
    /** The causes whose answers never bring up a further question, and so need no trial. */
    private static final Set<Cause> HIDE_NOTHING = Set.of(Cause.NO_RIGHT, Cause.AMBIGUOUS_SHARES, Cause.TOTALS_200);

    /** Reads the upload, and returns its questions. */
    public interface Reader {
        List<Question> read(ReadSettings settings) throws IOException;
    }

    private TrialReadings() {}

    /** All questions that can be seen, given those of the reading that was rejected. */
    public static List<Question> allQuestions(List<Question> first, ReadSettings settings, Reader reader)
            throws IOException {
        List<Question> answered = new ArrayList<>();
        List<ReadParameter> answers = new ArrayList<>();
        List<Question> open = first;
        for (int trial = 0; trial < MAX_TRIALS; trial++) {
            List<Question> next = open.stream()
                    .filter(question -> !answers.containsAll(answer(question)))
                    .toList();
            if (next.isEmpty()) {
                break;
            }
            for (Question question : next) {
                add(answered, question);
                answers.addAll(answer(question));
            }
            open = reader.read(ReadSettings.of(answers).over(settings));
        }
        open.forEach(question -> add(answered, question));
        return withoutRepeatedProposals(answered);
    }

    private static List<ReadParameter> answer(Question question) {
        Cause cause = question.problem().cause();
        if (cause == Cause.NO_PARTNER && question.proposal().isEmpty()) {
            return List.of(SOME_PARTNER);
        }
        boolean onlyIgnores = question.problem().severity() == Severity.WARNING
                && question.proposal().stream().allMatch(given -> given.value().endsWith("=" + ReadSettings.IGNORE));
        return HIDE_NOTHING.contains(cause) || onlyIgnores ? List.of() : question.proposal();
    }

    /** An encoding that failed in its turn is replaced by the next one to try. */
    private static void add(List<Question> questions, Question question) {
        Problem problem = question.problem();
        for (int i = 0; i < questions.size(); i++) {
            Problem earlier = questions.get(i).problem();
            if (earlier.equals(problem)
                    || (earlier.cause() == Cause.BAD_ENCODING && problem.cause() == Cause.BAD_ENCODING)) {
                questions.set(i, questions.get(i).proposing(question.proposal()));
                return;
            }
        }
        questions.add(question);
    }

    /** "No holder" and "column D was not read" are one question, if D is proposed as the holder. */
    private static List<Question> withoutRepeatedProposals(List<Question> questions) {
        List<Question> kept = new ArrayList<>();
        for (Question question : questions) {
            boolean repeated = question.problem().severity() == Severity.WARNING
                    && !question.proposal().isEmpty()
                    && kept.stream()
                            .anyMatch(other -> Objects.equals(other.layout(), question.layout())
                                    && other.proposal().containsAll(question.proposal()));
            if (!repeated) {
                kept.add(question);
            }
        }
        return kept;
    }
}
