package io.sharerate.system.benchmark;

import io.sharerate.system.harness.Rates;
import io.sharerate.system.harness.RatesDigest;
import java.nio.file.Path;

/** A generated workbook, and the digest that it must give. */
record GeneratedWorkbook(Path file, RatesDigest digest) {
    static GeneratedWorkbook of(Rates rates, Path file) {
        return new GeneratedWorkbook(rates.write(file), rates.digest());
    }
}
