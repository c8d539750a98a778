package io.sharerate.coordinator.job;

/** A partner that a carry-forward could not fill in. */
public record NotCarried(String partner, Cause cause) {

    public enum Cause {
        NO_RATES,
        OTHER_RIGHT,
        ENDED
    }

    public String message() {
        return switch (cause) {
            case NO_RATES -> partner + " has no rates to carry.";
            case OTHER_RIGHT -> partner + " has sent rates under another right, and would be paid twice.";
            case ENDED -> "All the lines of " + partner + " have ended.";
        };
    }
}
