package io.sharerate.system.benchmark;

import io.sharerate.system.harness.Stack;

/** One subject of the {@link Benchmark}. It starts with no rates stored, and leaves the servers as it found them. */
abstract class BenchmarkPart {
    final Testbed testbed;
    final Stack stack;
    final Product product;
    final Figures figures = new Figures();

    BenchmarkPart(Testbed testbed) {
        this.testbed = testbed;
        this.stack = testbed.stack();
        this.product = testbed.product();
    }

    abstract void run() throws Exception;
}
