package io.sharerate.system.benchmark;

import io.sharerate.system.harness.Rates;
import io.sharerate.system.harness.RatesDigest;
import java.nio.file.Path;

/** A generated workbook, and the digest that it must give. */
record Sample(Path file, RatesDigest digest) {
    static Sample of(Rates rates, Path file) {
        return new Sample(rates.write(file), rates.digest());
    }
}
