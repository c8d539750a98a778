package io.sharerate.stack;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;

/**
 * How much memory and disk a stack takes, in megabytes.
 *
 * @param fullJit whether the coordinator gets the optimising compiler, which pays only on large files
 */
public record Tuning(long bufferPool, long redoLog, long coordinatorHeap, boolean fullJit) {
    /** For real work: an eighth of the memory, up to 3 GB, goes to MySQL's buffer pool. */
    public static Tuning standard() {
        long memory =
                ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize() >> 20;
        return new Tuning(Math.max(128, Math.min(memory / 8, 3072)), 1024, 1024, true);
    }
}
