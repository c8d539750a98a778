package io.sharerate.service;

import java.util.List;
import java.util.stream.Collectors;
import org.slf4j.MDC;

/** Puts the IDs of a job and its chunks in every line that this thread logs meanwhile. */
public final class LogContext {
    private LogContext() {}

    public static void forJob(long job, Runnable work) {
        with("job", Long.toString(job), work);
    }

    public static void forChunks(List<Integer> chunks, Runnable work) {
        with("chunk", chunks.stream().map(String::valueOf).collect(Collectors.joining(",")), work);
    }

    private static void with(String name, String value, Runnable work) {
        String before = MDC.get(name);
        MDC.put(name, value);
        try {
            work.run();
        } finally {
            MDC.put(name, before);
        }
    }
}
