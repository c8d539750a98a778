package io.sharerate.coordinator.access;

import io.sharerate.coordinator.request.ErrorCode;
import io.sharerate.coordinator.request.FormSnapshot;
import io.sharerate.coordinator.request.RefusedException;
import io.sharerate.coordinator.request.UserText;
import io.sharerate.service.Sql;
import io.sharerate.sheet.text.Text;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** The people and programs that may call. A user is never deleted, because the history names them. */
@Component
public class UserRepository {
    private static final int LONGEST_NAME = 100;
    private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{N}._@-]*");
    private static final String USERS = """
            SELECT a.*, p.partner, s.provider FROM account a
            LEFT JOIN account_partner p ON p.account = a.name LEFT JOIN account_sso s ON s.account = a.name""";

    /** {@code provider} is where a user of single sign-on signs in. */
    public record User(
            String name,
            Role role,
            @Nullable String partner,
            boolean active,
            boolean hasPassword,
            @Nullable String provider,
            Instant createdAt) {}

    private record Standing(Role role, @Nullable String partner, boolean active) {}

    /** A user without a password can call only with tokens. */
    public record NewUser(
            @Nullable String name,
            @Nullable Role role,
            @Nullable String partner,
            @Nullable String password) {}

    /** What is null stays as it is. An admin who sets their own password gives the {@code current} one. */
    public record UserChange(
            @Nullable Role role,
            @Nullable String partner,
            @Nullable Boolean active,
            @Nullable String password,
            @Nullable String current) {}

    private final JdbcClient jdbc;
    private final TransactionTemplate transaction;
    private final AdminAccess admin;
    private final Passwords passwords;
    private final AuditLog audit;
    private final PartnerLookup partners;

    UserRepository(
            JdbcClient jdbc,
            TransactionTemplate transaction,
            AdminAccess admin,
            Passwords passwords,
            AuditLog audit,
            PartnerLookup partners) {
        this.jdbc = jdbc;
        this.transaction = transaction;
        this.admin = admin;
        this.passwords = passwords;
        this.audit = audit;
        this.partners = partners;
    }

    /** Names are kept in lower case, so that no two users differ only by it. */
    static String canonical(String name) {
        return Text.clean(name).toLowerCase(Locale.ROOT);
    }

    public List<User> list() {
        return jdbc.sql(USERS + " ORDER BY name").query(UserRepository::read).list();
    }

    public User get(String name) {
        return jdbc.sql(USERS + " WHERE a.name = ?")
                .param(canonical(name))
                .query(UserRepository::read)
                .optional()
                .orElseThrow(() -> new RefusedException(ErrorCode.NO_SUCH_USER, name));
    }

    boolean exists(String name) {
        return jdbc.sql("SELECT COUNT(*) > 0 FROM account WHERE name = ?")
                .param(name)
                .query(Boolean.class)
                .single();
    }

    public User create(NewUser user, Caller caller) {
        String name = canonical(UserText.required("name", user.name(), LONGEST_NAME));
        if (!NAME.matcher(name).matches()) {
            throw new RefusedException(ErrorCode.BAD_USER_NAME);
        }
        Role role = user.role();
        if (role == null) {
            throw new RefusedException(ErrorCode.NO_ROLE_GIVEN);
        }
        String partner = partnerFor(role, user.partner(), null);
        String hash = user.password() == null ? null : hashUnproven(user.password(), caller);
        try {
            transaction.executeWithoutResult(status -> {
                insert(name, role, hash);
                bind(name, partner);
                audit.record(
                        caller.name(),
                        "user.create",
                        name,
                        new AuditDetail()
                                .with("role", role)
                                .with("partner", partner)
                                .with("withPassword", hash != null));
            });
        } catch (DuplicateKeyException taken) {
            throw new RefusedException(ErrorCode.NAME_TAKEN, name);
        }
        return get(name);
    }

    void insert(String name, Role role, @Nullable String passwordHash) {
        jdbc.sql("INSERT INTO account (name, role, password_hash, created_at) VALUES (?, ?, ?, NOW(3))")
                .param(name)
                .param(role.name())
                .param(passwordHash)
                .update();
    }

    /** An admin's change to any user. */
    public User change(String name, UserChange change, FormSnapshot seen, Caller caller) {
        String actor = caller.name();
        String hash =
                change.password() == null ? null : hashFor(get(name), change.password(), change.current(), caller);
        transaction.executeWithoutResult(status -> admin.preserving(() -> {
            User user = get(name);
            seen.requireUnchanged(user);
            Role role = Objects.requireNonNullElse(change.role(), user.role());
            if (role != user.role() && user.provider() != null) {
                throw new RefusedException(ErrorCode.SSO_USER, user.name());
            }
            boolean active = Objects.requireNonNullElse(change.active(), user.active());
            setStanding(user, role, partnerFor(role, change.partner(), user.partner()), active, actor);
            if (hash != null) {
                setPassword(user, hash, actor);
            }
        }));
        return get(name);
    }

    /** A user's change to their own password. */
    public void changePassword(Caller caller, @Nullable String current, String password) {
        User user = get(caller.name());
        String hash = hashFor(user, password, current, caller);
        transaction.executeWithoutResult(status -> setPassword(user, hash, caller.name()));
    }

    /** Hashes a new password, if the actor may set it. One's own takes the current one, if there is one. */
    private String hashFor(User user, String password, @Nullable String current, Caller caller) {
        // With a password, they could still sign in after the provider had let them go.
        if (user.provider() != null) {
            throw new RefusedException(ErrorCode.SSO_USER, user.name());
        }
        if (!user.name().equals(caller.name()) || !user.hasPassword()) {
            return hashUnproven(password, caller);
        }
        String hash = passwords.hash(password);
        if (current == null || passwords.check(user.name(), current).isEmpty()) {
            throw new RefusedException(ErrorCode.WRONG_PASSWORD);
        }
        return hash;
    }

    /** For a password that is set without the current one. With it, a token that expires would outlive itself. */
    private String hashUnproven(String password, Caller caller) {
        String hash = passwords.hash(password);
        if (daysLeft(caller).isPresent()) {
            throw new RefusedException(ErrorCode.PASSWORD_OUTLASTS);
        }
        return hash;
    }

    /** The whole days that the caller's token has left, if they came with one that expires. */
    Optional<Integer> daysLeft(Caller caller) {
        return jdbc.sql("""
                        SELECT TIMESTAMPDIFF(DAY, NOW(3), u.expires_at) FROM token t JOIN token_use u ON u.token_id = t.id
                        WHERE t.sha256 = ? AND u.expires_at IS NOT NULL""")
                .param(Credentials.secretOf(caller))
                .query(Integer.class)
                .optional();
    }

    /** A partner given with a role of staff is refused, since that user would see every partner. */
    private @Nullable String partnerFor(Role role, @Nullable String typed, @Nullable String current) {
        String given = partners.codeOf(typed);
        if (role != Role.PARTNER) {
            if (given != null) {
                throw new RefusedException(ErrorCode.PARTNER_FOR_STAFF);
            }
            return null;
        }
        if (given == null && current == null) {
            throw new RefusedException(ErrorCode.NO_PARTNER_GIVEN);
        }
        return given == null ? current : given;
    }

    private void bind(String name, @Nullable String partner) {
        jdbc.sql("DELETE FROM account_partner WHERE account = ?").param(name).update();
        if (partner != null) {
            jdbc.sql("INSERT INTO account_partner (account, partner) VALUES (?, ?)")
                    .params(name, partner)
                    .update();
        }
    }

    /** Whether it is the user whose role cannot change, and who cannot be locked out. */
    public static boolean isBuiltIn(User user) {
        return user.name().equals(AdminAccess.BUILT_IN);
    }

    /** The caller holds {@link AdminAccess#lock}. */
    void setStanding(User user, Role role, @Nullable String partner, boolean active, String actor) {
        Standing before = new Standing(user.role(), user.partner(), user.active());
        Standing after = new Standing(role, partner, active);
        if (after.equals(before)) {
            return;
        }
        if (isBuiltIn(user)) {
            throw new RefusedException(ErrorCode.BUILT_IN_ADMIN);
        }
        jdbc.sql("UPDATE account SET role = ?, active = ? WHERE name = ?")
                .params(role.name(), active, user.name())
                .update();
        bind(user.name(), partner);
        if (!active) {
            endSessions(user.name());
        }
        audit.record(
                actor,
                "user.change",
                user.name(),
                new AuditDetail().with("partner", partner).withChanges(before, after));
    }

    void endSessions(String name) {
        jdbc.sql("INSERT INTO account_lockout VALUES (?, 1) ON DUPLICATE KEY UPDATE lockouts = lockouts + 1")
                .param(name)
                .update();
    }

    private void setPassword(User user, String hash, String actor) {
        jdbc.sql("UPDATE account SET password_hash = ?, sign_in_tries = 0 WHERE name = ?")
                .params(hash, user.name())
                .update();
        boolean own = actor.equals(user.name());
        audit.record(
                actor,
                own ? "password.change" : "password.set-for-other",
                user.name(),
                new AuditDetail().with("knownTo", own ? null : actor).with("partner", user.partner()));
    }

    private static User read(ResultSet row, int n) throws SQLException {
        return new User(
                row.getString("name"),
                Role.valueOf(row.getString("role")),
                row.getString("partner"),
                row.getBoolean("active"),
                row.getString("password_hash") != null,
                row.getString("provider"),
                Objects.requireNonNull(Sql.instant(row, "created_at")));
    }
}
