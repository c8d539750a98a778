package io.sharerate.coordinator.request;

import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds the code of a failure that is stored as an English sentence: a job's by release 0.1.0, or a chunk's by a worker. */
final class PlainFailureText {

    private static final Pattern UPLOAD_ERRORS = Pattern.compile("The upload has ([\\d,]+) errors?\\.");
    private static final Pattern CHUNK_DEAD = Pattern.compile("(?s)Chunk (\\d+) of (.+?) failed (\\d+) times: (.*)");

    /** In the order in which they are tried. Each group is an argument. */
    private static final List<Map.Entry<String, Pattern>> SENTENCES = List.of(
            sentence(FailureCode.WORKER_DIED.key(), "Its worker died during the last of (\\d+) attempts"),
            sentence(
                    FailureCode.PLANNER_DIED.key(),
                    "A coordinator died during the last of (\\d+) attempts to plan the job\\."),
            sentence(FailureCode.CLOSED_BEFORE_START.key(), "(\\S+) was closed before the job's turn came\\."),
            sentence(FailureCode.CLOSED_MEANWHILE.key(), "(\\S+) was closed meanwhile\\. Restart the job .*"),
            sentence(FailureCode.COUNTS_DIFFER.key(), "The finished chunks add up to (.+), but the plan says (.+)"),
            sentence(
                    ErrorCode.CHANGED_BY_LATER_JOB.key(),
                    "Job (\\d+) has since changed splits that job (\\d+) changed\\. .*"),
            sentence(ErrorCode.REVISION_PURGED.key(), "Revision (\\d+) of (\\S+) was purged\\."),
            sentence(ErrorCode.FILE_PURGED.key(), "(.+) was purged\\."));

    private PlainFailureText() {}

    static FailureReason read(String text) {
        Matcher errors = UPLOAD_ERRORS.matcher(text);
        if (errors.matches()) {
            return FailureReason.of(
                    FailureCode.UPLOAD_ERRORS, Long.parseLong(errors.group(1).replace(",", "")));
        }
        Matcher dead = CHUNK_DEAD.matcher(text);
        if (dead.matches()) {
            return FailureReason.of(FailureCode.CHUNK_DEAD, dead.group(1), dead.group(2), dead.group(3))
                    .becauseOf(read(dead.group(4)));
        }
        for (Map.Entry<String, Pattern> sentence : SENTENCES) {
            Matcher found = sentence.getValue().matcher(text);
            if (found.matches()) {
                List<Object> arguments = IntStream.rangeClosed(1, found.groupCount())
                        .<Object>mapToObj(found::group)
                        .toList();
                return new FailureReason(sentence.getKey(), arguments, null);
            }
        }
        return FailureReason.of(FailureCode.TECHNICAL, text);
    }

    private static Map.Entry<String, Pattern> sentence(String key, String regex) {
        return Map.entry(key, Pattern.compile(regex));
    }
}
