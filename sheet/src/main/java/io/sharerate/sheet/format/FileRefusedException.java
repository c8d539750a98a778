package io.sharerate.sheet.format;

import io.sharerate.sheet.Cause;
import io.sharerate.sheet.Limits;
import io.sharerate.sheet.Problem;
import io.sharerate.sheet.Severity;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Ends the reading of a file, and becomes a problem in its report. */
public final class FileRefusedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final Cause reason;
    private final transient List<String> arguments;

    public FileRefusedException(Cause reason, Object... arguments) {
        super(reason.name());
        this.reason = reason;
        this.arguments = Arrays.stream(arguments).map(String::valueOf).toList();
    }

    static FileRefusedException damaged(Exception found) {
        FileRefusedException refusal = new FileRefusedException(Cause.DAMAGED);
        refusal.initCause(found);
        return refusal;
    }

    static FileRefusedException rowTooLarge() {
        return new FileRefusedException(Cause.ROW_TOO_LARGE, Limits.CELL_CHARS, Limits.ROW_CHARS, Limits.COLUMNS);
    }

    public Cause reason() {
        return reason;
    }

    public List<String> arguments() {
        return arguments;
    }

    public Problem problem(String file, @Nullable String sheet) {
        return new Problem(Severity.ERROR, file, sheet, null, null, reason, arguments, List.of(), reason.parameter());
    }
}
