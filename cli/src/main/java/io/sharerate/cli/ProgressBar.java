package io.sharerate.cli;

import io.sharerate.model.JobStatus;
import io.sharerate.model.api.JobResponse;
import java.util.Locale;

/** Shows a job while it runs: a bar on a terminal, and otherwise a line whenever it reaches a new stage. */
final class ProgressBar {
    private static final int BAR = 24;
    private static final String CLEAR_LINE = "\r\033[K";

    private final boolean interactive = Terminal.isInteractive();
    private String stage = "";

    void show(JobResponse<?> job) {
        Enum<?> reached = job.status() == JobStatus.QUEUED ? job.status() : job.phase();
        String now = "Job " + job.id() + ": " + reached.name().toLowerCase(Locale.ROOT);
        long rows = job.progress().rows();
        if (job.waiting() != null) {
            show(now + ". " + job.waiting().message());
        } else if (interactive && rows > 0) {
            draw(now + " " + bar(job.progress().percent()));
        } else {
            show(now);
        }
    }

    void uploading(long sent, long bytes) {
        if (interactive && sent < bytes) {
            draw("Uploading " + bar(100 * sent / bytes)
                    + String.format(Locale.ROOT, " of %,d MB", Math.max(1, bytes >> 20)));
        } else {
            clear();
        }
    }

    void show(String text) {
        if (interactive) {
            draw(text);
        } else if (!text.equals(stage)) {
            Terminal.note(text);
        }
        stage = text;
    }

    void clear() {
        if (interactive) {
            System.err.print(CLEAR_LINE);
        }
    }

    private static String bar(long percent) {
        int filled = (int) (BAR * percent / 100);
        return "[" + "#".repeat(filled) + "-".repeat(BAR - filled) + "] " + percent + "%";
    }

    /** With wrapping off, so that a long line can be cleared like any other. */
    private static void draw(String text) {
        System.err.print(CLEAR_LINE + "\033[?7l" + Terminal.plain(text) + "\033[?7h");
    }
}
