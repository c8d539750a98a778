package io.sharerate.system.benchmark;

import io.sharerate.system.harness.Rates;

/** The two kinds of file that every job is timed on, since real catalogs repeat their lines and the worst case does not. */
enum Catalog {
    OWN_LINES("own lines", Testbed.RATES),
    SHARED_LINES("four tracks to a set of lines", Testbed.RATES.repeat(4));

    final String label;

    @SuppressWarnings("ImmutableEnumChecker")
    final Rates rates;

    Catalog(String label, Rates rates) {
        this.label = label;
        this.rates = rates;
    }
}
