package io.sharerate.coordinator.access;

import io.sharerate.model.Sha256;
import io.sharerate.service.Failures;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Optional;
import java.util.function.Predicate;
import org.apache.commons.lang3.StringUtils;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Finds out who is calling. The credentials of an inactive user are refused. */
@Component
public class Credentials {
    /** A provider is asked only at sign-in, so what it said then counts for a limited time. */
    static final String TOKEN_IS_GOOD = """
            t.revoked_at IS NULL AND (u.expires_at IS NULL OR u.expires_at > NOW(3))
            AND (s.account IS NULL OR s.admitted_at > NOW(3) - INTERVAL 30 DAY)""";

    private static final String SSO_IS_GOOD = "s.admitted_at > NOW(3) - INTERVAL 12 HOUR";

    private static final String ACCOUNTS = """
            account a LEFT JOIN account_partner p ON p.account = a.name
            LEFT JOIN account_lockout l ON l.account = a.name LEFT JOIN account_sso s ON s.account = a.name
            """;
    private static final String CALLER = "a.name, a.role, p.partner, l.lockouts";
    private static final Logger LOG = LoggerFactory.getLogger(Credentials.class);

    private record TokenUse(Caller caller, long id, boolean isNoted) {}

    private final JdbcClient jdbc;
    private final AdminAccess admin;
    private final Passwords passwords;
    private final UserRepository users;
    private final AuditLog audit;

    Credentials(JdbcClient jdbc, AdminAccess admin, Passwords passwords, UserRepository users, AuditLog audit) {
        this.jdbc = jdbc;
        this.admin = admin;
        this.passwords = passwords;
        this.users = users;
        this.audit = audit;
    }

    /** Checks a token for one request. */
    public Optional<Caller> byToken(String token) {
        return byTokenHash(Sha256.hex(token.strip()));
    }

    /** Checks a token that starts a session, and records that. */
    public Optional<Caller> signInWithToken(String token) {
        Optional<Caller> caller = byToken(token);
        caller.ifPresent(known -> record("sign-in", known.name(), "TOKEN"));
        return caller;
    }

    /** Checks a password that starts a session, and records the outcome. */
    public Optional<Caller> signIn(String typedName, String password) {
        String name = UserRepository.canonical(typedName);
        Optional<Caller> caller = byPassword(name, password);
        // A name that is no user's stays out of the log: it may be a password typed into the wrong box.
        if (users.exists(name)) {
            record(caller.isPresent() ? "sign-in" : "sign-in.refused", name, "PASSWORD");
        }
        return caller;
    }

    /** Checks a password, and records nothing. */
    public Optional<Caller> byPassword(String name, String password) {
        return passwords
                .check(name, password)
                .flatMap(hash ->
                        withPassword(name).filter(caller -> secretOf(caller).equals(Sha256.hex(hash))));
    }

    /**
     * The caller with today's role. Empty once the user has been locked out, the token has ended, the password has
     * changed, or the provider has not been heard from for too long.
     */
    public Optional<Caller> refresh(Caller caller) {
        Predicate<Caller> same = now -> now.proof().equals(caller.proof());
        return withPassword(caller.name())
                .filter(same)
                .or(() -> bySso(caller.name()).filter(same))
                .or(() -> byTokenHash(secretOf(caller)).filter(same));
    }

    Optional<Caller> bySso(String name) {
        return jdbc.sql("SELECT " + CALLER + " FROM " + ACCOUNTS + "WHERE a.name = ? AND a.active AND " + SSO_IS_GOOD)
                .param(name)
                .query((row, n) -> caller(row, "sso"))
                .optional();
    }

    private Optional<Caller> withPassword(String name) {
        return jdbc.sql("SELECT " + CALLER + ", a.password_hash FROM " + ACCOUNTS
                        + "WHERE a.name = ? AND a.active AND a.password_hash IS NOT NULL")
                .param(name)
                .query((row, n) -> caller(row, Sha256.hex(row.getString("password_hash"))))
                .optional()
                .filter(caller -> passwords.areOn());
    }

    private Optional<Caller> byTokenHash(String hash) {
        if (admin.isConfiguredToken(hash)) {
            return Optional.of(new Caller(AdminAccess.BUILT_IN, Role.ADMIN, null, hash));
        }
        Optional<TokenUse> use = jdbc.sql("""
                        SELECT %s, t.id, u.last_used_at > NOW(3) - INTERVAL 1 MINUTE noted
                        FROM %s JOIN token t ON t.account = a.name LEFT JOIN token_use u ON u.token_id = t.id
                        WHERE t.sha256 = ? AND a.active AND %s
                        """.formatted(CALLER, ACCOUNTS, TOKEN_IS_GOOD))
                .param(hash)
                .query((row, n) -> new TokenUse(caller(row, hash), row.getLong("id"), row.getBoolean("noted")))
                .optional();
        use.filter(each -> !each.isNoted()).ifPresent(each -> noteUse(each.id()));
        return use.map(TokenUse::caller);
    }

    private void noteUse(long token) {
        try {
            jdbc.sql("""
                    INSERT INTO token_use (token_id, last_used_at) VALUES (?, NOW(3))
                    ON DUPLICATE KEY UPDATE last_used_at = NOW(3)""").param(token).update();
        } catch (DataAccessException failure) {
            // A database that is full or read-only can still answer the request.
            LOG.warn("The use of token {} was not noted: {}", token, Failures.describe(failure));
        }
    }

    private void record(String action, String name, String method) {
        audit.record(
                name,
                action,
                name,
                new AuditDetail()
                        .with("method", method)
                        .with("partner", users.get(name).partner()));
    }

    /** The proof holds the count of lock-outs, so that no session from before one is good after it. */
    private static Caller caller(ResultSet row, String secret) throws SQLException {
        int lockouts = row.getInt("lockouts");
        return new Caller(
                row.getString("name"),
                Role.valueOf(row.getString("role")),
                row.getString("partner"),
                lockouts == 0 ? secret : secret + "/" + lockouts);
    }

    static String secretOf(Caller caller) {
        return StringUtils.substringBefore(caller.proof(), '/');
    }
}
