package io.sharerate.coordinator.access;

import io.sharerate.model.Sha256;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Finds out who is calling. The credentials of an inactive user are refused. */
@Component
public class Credentials {
    private final JdbcClient jdbc;
    private final AdminAccess admin;
    private final Passwords passwords;
    private final AuditLog audit;

    Credentials(JdbcClient jdbc, AdminAccess admin, Passwords passwords, AuditLog audit) {
        this.jdbc = jdbc;
        this.admin = admin;
        this.passwords = passwords;
        this.audit = audit;
    }

    /** Checks a token for one request. */
    public Optional<Caller> byToken(String token) {
        return byTokenHash(Sha256.hex(token.strip()));
    }

    /** Checks a token that starts a session, and records that. */
    public Optional<Caller> signInWithToken(String token) {
        Optional<Caller> caller = byToken(token);
        caller.ifPresent(known -> audit.record(known.name(), "sign-in", known.name(), "with a token"));
        return caller;
    }

    /** Checks a password that starts a session, and records the outcome. */
    public Optional<Caller> signIn(String typedName, String password) {
        String name = UserRepository.canonical(typedName);
        Optional<Caller> caller = passwords.check(name, password).flatMap(hash -> byPassword(name, Sha256.hex(hash)));
        // A name that is no user's stays out of the log: it may be a password typed into the wrong box.
        boolean exists = jdbc.sql("SELECT COUNT(*) > 0 FROM account WHERE name = ?")
                .param(name)
                .query(Boolean.class)
                .single();
        if (exists) {
            audit.record(name, caller.isPresent() ? "sign-in" : "sign-in.refused", name, "with a password");
        }
        return caller;
    }

    /** The caller with today's role. Empty once the user is inactive, the token revoked or the password changed. */
    public Optional<Caller> refresh(Caller caller) {
        return byPassword(caller.name(), caller.proof()).or(() -> byTokenHash(caller.proof()));
    }

    private Optional<Caller> byTokenHash(String hash) {
        if (admin.isConfiguredToken(hash)) {
            return Optional.of(new Caller(AdminAccess.BUILT_IN, Role.ADMIN, null, hash));
        }
        return jdbc.sql("""
                        SELECT a.name, a.role, p.partner FROM token t JOIN account a ON a.name = t.account
                        LEFT JOIN account_partner p ON p.account = a.name
                        WHERE t.sha256 = ? AND t.revoked_at IS NULL AND a.active
                        """)
                .param(hash)
                .query((row, n) -> new Caller(row.getString(1), Role.valueOf(row.getString(2)), row.getString(3), hash))
                .optional();
    }

    private Optional<Caller> byPassword(String name, String proof) {
        return jdbc.sql("""
                        SELECT a.role, p.partner, a.password_hash FROM account a
                        LEFT JOIN account_partner p ON p.account = a.name
                        WHERE a.name = ? AND a.active AND a.password_hash IS NOT NULL
                        """)
                .param(name)
                .query((row, n) -> new Caller(
                        name, Role.valueOf(row.getString(1)), row.getString(2), Sha256.hex(row.getString(3))))
                .optional()
                .filter(caller -> caller.proof().equals(proof));
    }
}
