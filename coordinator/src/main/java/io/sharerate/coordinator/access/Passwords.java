package io.sharerate.coordinator.access;

import io.sharerate.coordinator.request.ErrorCode;
import io.sharerate.coordinator.request.RefusedException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.security.crypto.factory.PasswordEncoderFactories;
import org.springframework.security.crypto.password.PasswordEncoder;
import org.springframework.stereotype.Component;

/** Hashes passwords and checks them, slowing down whoever guesses. */
@Component
class Passwords {
    private static final int SHORTEST = 12;
    // All that bcrypt looks at.
    private static final int MOST_BYTES = 72;
    private static final int FREE_TRIES = 10;

    private final PasswordEncoder encoder = PasswordEncoderFactories.createDelegatingPasswordEncoder();
    private final JdbcClient jdbc;
    private final boolean on;

    Passwords(JdbcClient jdbc, SignInProperties signIn) {
        this.jdbc = jdbc;
        this.on = signIn.passwords();
    }

    boolean areOn() {
        return on;
    }

    String hash(String password) {
        requireOn();
        if (password.codePointCount(0, password.length()) < SHORTEST || !fits(password)) {
            throw new RefusedException(ErrorCode.BAD_PASSWORD, SHORTEST, MOST_BYTES);
        }
        return Objects.requireNonNull(encoder.encode(password));
    }

    /**
     * The stored hash, if the password is this active user's. After too many wrong ones, only one a minute is looked at.
     * Call it outside a transaction, so that a wrong try stays counted.
     */
    Optional<String> check(String user, String password) {
        requireOn();
        int allowed = jdbc.sql("""
                        UPDATE account SET sign_in_tries = sign_in_tries + 1, tried_at = NOW(3)
                        WHERE name = ? AND active AND (sign_in_tries < ? OR tried_at < NOW(3) - INTERVAL 1 MINUTE)
                        """).params(user, FREE_TRIES).update();
        Optional<String> hash = jdbc.sql("SELECT password_hash FROM account WHERE name = ?")
                .param(user)
                .query(String.class)
                .optional();
        if (allowed == 0 || hash.isEmpty() || !fits(password)) {
            // As slow as a real check, so that the time taken does not tell which users exist.
            encoder.encode("no password");
            return Optional.empty();
        }
        if (!encoder.matches(password, hash.get())) {
            return Optional.empty();
        }
        jdbc.sql("UPDATE account SET sign_in_tries = 0 WHERE name = ?")
                .param(user)
                .update();
        return hash;
    }

    private void requireOn() {
        if (!on) {
            throw new RefusedException(ErrorCode.PASSWORDS_OFF);
        }
    }

    private static boolean fits(String password) {
        return password.getBytes(StandardCharsets.UTF_8).length <= MOST_BYTES;
    }
}
