package io.sharerate.service;

import java.sql.SQLException;
import java.sql.SQLRecoverableException;
import java.sql.SQLTransientException;
import java.util.Objects;
import java.util.Set;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.transaction.TransactionSystemException;

/** Tells a failed attempt from having to wait. */
public final class Failures {
    private static final int LONGEST_MESSAGE = 900;

    /** A read-only server, a read-only session, and InnoDB's read-only mode. */
    private static final Set<Integer> READ_ONLY = Set.of(1290, 1792, 1836);

    private Failures() {}

    public static boolean isReadOnly(Throwable failure) {
        return NestedExceptionUtils.getMostSpecificCause(failure) instanceof SQLException sql
                && READ_ONLY.contains(sql.getErrorCode());
    }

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
        String message = cause instanceof Error || cause.getMessage() == null ? cause.toString() : cause.getMessage();
        return message.length() <= LONGEST_MESSAGE ? message : message.substring(0, LONGEST_MESSAGE) + "…";
    }

    private static boolean isOutage(SQLException failure) {
        String state = Objects.requireNonNullElse(failure.getSQLState(), "");
        // Class 08 is a lost connection, and 70100 one that the server killed.
        return state.startsWith("08") || state.equals("70100") || isReadOnly(failure);
    }
}
