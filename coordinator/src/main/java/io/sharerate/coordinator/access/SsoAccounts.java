package io.sharerate.coordinator.access;

import io.sharerate.coordinator.request.ErrorCode;
import io.sharerate.coordinator.request.RefusedException;
import io.sharerate.model.Sha256;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Turns a person whom a provider vouches for into a user. Only the issuer and the subject say who that is. */
@Component
public class SsoAccounts {
    /** Who the audit log says gave the role. */
    private static final String ACTOR = "(sso)";
    /** Leaves room for a number. */
    private static final int LONGEST_NAME = 90;

    /** {@code provider} is the name of its registration, and {@code name} what it calls the person. */
    public record Person(String provider, String issuer, String subject, String name, Map<String, Object> claims) {
        String identity() {
            return Sha256.hex(issuer + " " + subject);
        }

        /** No local user's name can hold the colon. */
        String userName() {
            String plain = UserRepository.canonical(provider + ":" + name).replaceAll("[^\\p{L}\\p{N}._@:-]", "_");
            return plain.substring(
                    0, plain.offsetByCodePoints(0, Math.min(LONGEST_NAME, plain.codePointCount(0, plain.length()))));
        }
    }

    private final JdbcClient jdbc;
    private final TransactionTemplate transaction;
    private final SignInProperties properties;
    private final UserRepository users;
    private final Credentials credentials;
    private final AdminAccess admin;
    private final AuditLog audit;

    SsoAccounts(
            JdbcClient jdbc,
            TransactionTemplate transaction,
            SignInProperties properties,
            UserRepository users,
            Credentials credentials,
            AdminAccess admin,
            AuditLog audit) {
        this.jdbc = jdbc;
        this.transaction = transaction;
        this.properties = properties;
        this.users = users;
        this.credentials = credentials;
        this.admin = admin;
        this.audit = audit;
    }

    /** Gives the user the role of their groups, and records the outcome. What a refusal changes is kept. */
    public Caller signIn(Person person) {
        Role role =
                Objects.requireNonNull(properties.sso().get(person.provider())).roleOf(person.claims());
        Optional<Caller> caller = transaction.execute(status -> {
            admin.lock();
            String name = follow(person, role);
            Optional<Caller> admitted = credentials.bySso(name);
            audit.record(
                    name,
                    admitted.isPresent() ? "sign-in" : "sign-in.refused",
                    name,
                    new AuditDetail().with("method", "SSO").with("noGroup", role == null));
            return admitted;
        });
        return caller.orElseThrow(
                () -> new RefusedException(role == null ? ErrorCode.SSO_NO_GROUP : ErrorCode.SSO_LOCKED_OUT));
    }

    /** Brings the person's user in line with the provider, and returns the name. A stranger with no role gets no user. */
    private String follow(Person person, @Nullable Role role) {
        String known = jdbc.sql("SELECT account FROM account_sso WHERE identity = ?")
                .param(person.identity())
                .query(String.class)
                .optional()
                .orElse(null);
        if (known == null) {
            return role == null ? freeName(person) : create(person, role);
        }
        jdbc.sql("UPDATE account_sso SET provider = ?, admitted_at = IF(?, NOW(3), NULL) WHERE account = ?")
                .params(person.provider(), role != null, known)
                .update();
        if (role == null) {
            users.endSessions(known);
        } else {
            UserRepository.User user = users.get(known);
            users.setStanding(user, role, null, user.active(), ACTOR);
        }
        return known;
    }

    private String create(Person person, Role role) {
        String name = freeName(person);
        users.insert(name, role, null);
        jdbc.sql("INSERT INTO account_sso VALUES (?, ?, ?, NOW(3))")
                .params(name, person.identity(), person.provider())
                .update();
        audit.record(
                ACTOR,
                "user.create",
                name,
                new AuditDetail()
                        .with("role", role)
                        .with("issuer", person.issuer())
                        .with("ssoSubject", person.subject()));
        return name;
    }

    /** A provider may give a name to somebody new, who must not get the history or the tokens that go with it. */
    private String freeName(Person person) {
        String name = person.userName();
        for (int n = 2; users.exists(name); n++) {
            name = person.userName() + "-" + n;
        }
        return name;
    }
}
