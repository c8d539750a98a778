package io.sharerate.stack;

/** The stack could not do what was asked. The message is for the user. */
public final class StackException extends RuntimeException {
    public StackException(String message) {
        super(message);
    }
}
