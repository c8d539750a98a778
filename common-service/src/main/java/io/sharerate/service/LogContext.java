package io.sharerate.service;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.slf4j.MDC;

/** Puts the IDs of a job and its chunks in every line that this thread logs meanwhile. */
public final class LogContext {
    private LogContext() {}

    public static <T> T getForJob(long job, Supplier<T> work) {
        return with("job", Long.toString(job), work);
    }

    public static void forJob(long job, Runnable work) {
        with("job", Long.toString(job), supplier(work));
    }

    public static void forChunks(List<Integer> chunks, Runnable work) {
        with("chunk", chunks.stream().map(String::valueOf).collect(Collectors.joining(",")), supplier(work));
    }

    /** For work that another thread is to do for this thread's job. */
    public static <T> Supplier<T> carried(Supplier<T> work) {
        String job = MDC.get("job");
        return job == null ? work : () -> with("job", job, work);
    }

    private static <T> T with(String name, String value, Supplier<T> work) {
        String before = MDC.get(name);
        MDC.put(name, value);
        try {
            return work.get();
        } finally {
            MDC.put(name, before);
        }
    }

    private static Supplier<Boolean> supplier(Runnable work) {
        return () -> {
            work.run();
            return true;
        };
    }
}
