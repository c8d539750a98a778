package io.sharerate.sheet.format;

import java.util.Arrays;
import java.util.List;

/** Ends the reading of a file. Its code is a {@link FormatError}, or one of the caller's own. */
public final class FileRefusedException extends RuntimeException {
    private final String code;
    private final transient List<String> arguments;

    public FileRefusedException(Enum<?> code, Object... arguments) {
        super(code.name());
        this.code = code.name();
        this.arguments = Arrays.stream(arguments).map(String::valueOf).toList();
    }

    static FileRefusedException damaged(Exception cause) {
        FileRefusedException refusal = new FileRefusedException(FormatError.DAMAGED);
        refusal.initCause(cause);
        return refusal;
    }

    static FileRefusedException rowTooLarge() {
        return new FileRefusedException(
                FormatError.ROW_TOO_LARGE, FormatLimits.CELL_CHARS, FormatLimits.ROW_CHARS, FormatLimits.COLUMNS);
    }

    public String code() {
        return code;
    }

    public List<String> arguments() {
        return arguments;
    }
}
