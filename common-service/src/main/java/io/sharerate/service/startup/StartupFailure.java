package io.sharerate.service.startup;

/** Why a service cannot start, in words for whoever deploys it. The message must hold no secret. */
public final class StartupFailure extends RuntimeException {
    public StartupFailure(String message) {
        super(message);
    }
}
