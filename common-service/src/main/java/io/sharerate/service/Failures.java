package io.sharerate.service;

import java.sql.SQLException;
import java.sql.SQLRecoverableException;
import java.sql.SQLTransientException;
import java.util.Objects;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.transaction.TransactionSystemException;

/** Tells a failed attempt from having to wait. */
public final class Failures {
    private static final int LONGEST_MESSAGE = 900;

    private Failures() {}

    /** Whether the database was away, or a lock was not to be had. Neither says anything about the work itself. */
    public static boolean isWaiting(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            // A commit or a rollback fails only when the connection has.
            if (cause instanceof TransactionSystemException
                    || cause instanceof SQLTransientException
                    || cause instanceof SQLRecoverableException
                    || (cause instanceof SQLException sql && isOutage(sql))) {
                return true;
            }
        }
        return false;
    }

    /** The root cause, short enough for a column. */
    public static String describe(Throwable failure) {
        Throwable cause = NestedExceptionUtils.getMostSpecificCause(failure);
        String message = Objects.requireNonNullElseGet(cause.getMessage(), cause::toString);
        return message.length() <= LONGEST_MESSAGE ? message : message.substring(0, LONGEST_MESSAGE) + "…";
    }

    private static boolean isOutage(SQLException failure) {
        String state = Objects.requireNonNullElse(failure.getSQLState(), "");
        // Class 08 is a lost connection, 70100 one that the server killed, and error 1290 a server turned read-only.
        return state.startsWith("08") || state.equals("70100") || failure.getErrorCode() == 1290;
    }
}
