package io.sharerate.coordinator.job;

import io.sharerate.coordinator.request.Phrase;
import io.sharerate.coordinator.request.Wording;

/** A partner that a carry-forward could not fill in. */
public record NotCarried(String partner, Cause cause) implements Phrase {

    public enum Cause {
        NO_RATES,
        OTHER_RIGHT,
        ENDED
    }

    @Override
    public String in(Wording wording) {
        return wording.say("notCarried." + cause, partner);
    }
}
