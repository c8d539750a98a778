package io.sharerate.stack;

/** One server or service of a stack. */
public interface Part {
    String name();

    boolean isRunning();

    /** Whether the part serves requests now. */
    boolean isReady();

    /** Starts the part and returns without waiting for it. */
    void start();

    /** Returns once the part serves requests, and throws if it dies or takes too long. */
    void awaitReady();

    /** Sends a signal, named as for {@code kill -s}, if the part is running. */
    void signal(String signal);

    /** Asks the part to shut down, and returns once it has. */
    void stop();
}
