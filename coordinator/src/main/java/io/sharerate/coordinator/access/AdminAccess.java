package io.sharerate.coordinator.access;

import io.sharerate.coordinator.CoordinatorProperties;
import io.sharerate.coordinator.request.ErrorCode;
import io.sharerate.coordinator.request.RefusedException;
import io.sharerate.model.Sha256;
import io.sharerate.service.startup.StartupFailure;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Keeps at least one admin able to sign in, by the configured token or by refusing a change. */
@Component
class AdminAccess implements SmartInitializingSingleton {
    /** The user that the configured token acts as. */
    static final String BUILT_IN = "admin";

    private static final int SHORTEST_TOKEN = 24;

    private final JdbcClient jdbc;
    private final SignInProperties signIn;
    private final @Nullable String tokenHash;

    AdminAccess(JdbcClient jdbc, CoordinatorProperties properties, SignInProperties signIn) {
        String token = properties.adminToken();
        if (!token.isEmpty() && token.strip().length() < SHORTEST_TOKEN) {
            throw new StartupFailure("SHARERATE_ADMIN_TOKEN must have at least " + SHORTEST_TOKEN
                    + " characters. `openssl rand -hex 32` makes a good one.");
        }
        this.jdbc = jdbc;
        this.signIn = signIn;
        this.tokenHash = token.isEmpty() ? null : Sha256.hex(token.strip());
    }

    @Override
    public void afterSingletonsInstantiated() {
        if (!signIn.mapsAdmins() && !isPossible()) {
            throw new StartupFailure("No admin has a password or a token yet, so SHARERATE_ADMIN_TOKEN must be"
                    + " set. `openssl rand -hex 32` makes a good one.");
        }
    }

    boolean isConfiguredToken(String hash) {
        return hash.equals(tokenHash);
    }

    /** Makes a change in the caller's transaction, and refuses it if it shuts the last admin out. */
    void preserving(Runnable change) {
        lock();
        boolean wasPossible = isPossible();
        change.run();
        if (wasPossible && !isPossible()) {
            throw new RefusedException(ErrorCode.LAST_ADMIN);
        }
    }

    /** One change to users at a time: otherwise two admins could each remove the other. */
    void lock() {
        jdbc.sql("SELECT name FROM account WHERE name = ? FOR UPDATE")
                .param(BUILT_IN)
                .query(String.class)
                .single();
    }

    private boolean isPossible() {
        return tokenHash != null
                || jdbc.sql("""
                                SELECT COUNT(*) > 0 FROM account a LEFT JOIN account_sso s ON s.account = a.name
                                WHERE a.role = 'ADMIN' AND a.active AND (
                                    (? AND a.password_hash IS NOT NULL) OR (? AND s.admitted_at IS NOT NULL)
                                    OR EXISTS (SELECT 1 FROM token t LEFT JOIN token_use u ON u.token_id = t.id
                                               WHERE t.account = a.name AND %s))
                                """.formatted(Credentials.TOKEN_IS_GOOD))
                        .params(signIn.passwords(), signIn.mapsAdmins())
                        .query(Boolean.class)
                        .single();
    }
}
