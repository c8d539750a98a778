package io.sharerate.sheet;

import io.sharerate.model.ReadOption;

/** A reading parameter whose value cannot be used. Whoever took the value puts this into words. */
public final class InvalidSettingException extends IllegalArgumentException {

    public enum Fault {
        TOO_LONG,
        NO_CHARSET,
        NO_PAIR,
        NO_CHOICE
    }

    private final ReadOption option;
    private final Fault fault;
    private final String given;

    InvalidSettingException(ReadOption option, Fault fault, String given) {
        super(option.parameter() + ": " + fault + ": " + given);
        this.option = option;
        this.fault = fault;
        this.given = given;
    }

    public ReadOption option() {
        return option;
    }

    public Fault fault() {
        return fault;
    }

    public String given() {
        return given;
    }
}
