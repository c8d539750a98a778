package io.sharerate.coordinator.access;

import io.sharerate.coordinator.request.ErrorCode;
import io.sharerate.coordinator.request.RefusedException;
import io.sharerate.coordinator.request.UserText;
import io.sharerate.model.Sha256;
import io.sharerate.service.Sql;
import java.security.SecureRandom;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.support.GeneratedKeyHolder;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** API tokens. A token is random and long, so a plain hash is all that needs to be stored. */
@Component
public class TokenRepository {
    private static final String PREFIX = "sr_";
    private static final int SECRET_BYTES = 32;
    private static final int LONGEST_LABEL = 100;
    private static final int MOST_DAYS = 3_650;
    private static final String TOKENS = """
            SELECT t.*, u.expires_at, u.last_used_at, u.expires_at <= NOW(3) expired
            FROM token t LEFT JOIN token_use u ON u.token_id = t.id
            """;
    private static final SecureRandom RANDOM = new SecureRandom();

    /** {@code lastUsedAt} may be a minute behind. */
    public record Token(
            long id,
            String user,
            String label,
            String createdBy,
            Instant createdAt,
            @Nullable Instant expiresAt,
            boolean expired,
            @Nullable Instant lastUsedAt,
            @Nullable Instant revokedAt) {}

    /** By default it is the caller's own, and never expires. */
    public record NewToken(
            @Nullable String label,
            @Nullable String user,
            @Nullable Integer expiresInDays) {}

    /** A new token with its secret, which is not stored and is never shown again. */
    public record Issued(
            long id, String user, String label, @Nullable Instant expiresAt, String token) {}

    private final JdbcClient jdbc;
    private final TransactionTemplate transaction;
    private final UserRepository users;
    private final AdminAccess admin;
    private final AuditLog audit;

    TokenRepository(
            JdbcClient jdbc, TransactionTemplate transaction, UserRepository users, AdminAccess admin, AuditLog audit) {
        this.jdbc = jdbc;
        this.transaction = transaction;
        this.users = users;
        this.admin = admin;
        this.audit = audit;
    }

    /** The caller's tokens, or everybody's for an admin. Newest first. */
    public List<Token> list(Caller caller) {
        return jdbc.sql(TOKENS + "WHERE ? OR account = ? ORDER BY id DESC")
                .params(caller.role() == Role.ADMIN, caller.name())
                .query(TokenRepository::read)
                .list();
    }

    /**
     * Issues a token to the caller or, if the caller is an admin, to any user.
     *
     * @param formId of the form that asks, which gets one token however often it is sent
     */
    public Issued issue(NewToken wanted, @Nullable UUID formId, Caller caller) {
        String user = wanted.user();
        String owner = user == null || user.isBlank() ? caller.name() : UserRepository.canonical(user);
        caller.requireSelfOrAdmin(owner);
        String label = UserText.required("label", wanted.label(), LONGEST_LABEL);
        Integer days = wanted.expiresInDays();
        if (days != null && (days < 1 || days > MOST_DAYS)) {
            throw new RefusedException(ErrorCode.BAD_TOKEN_LIFE, MOST_DAYS);
        }
        requireNoLongerThanOwn(days, caller);
        if (!users.get(owner).active()) {
            throw new RefusedException(ErrorCode.USER_INACTIVE, owner);
        }
        byte[] secret = new byte[SECRET_BYTES];
        RANDOM.nextBytes(secret);
        String token = PREFIX + Base64.getUrlEncoder().withoutPadding().encodeToString(secret);
        return transaction.execute(status -> {
            GeneratedKeyHolder key = new GeneratedKeyHolder();
            jdbc.sql("INSERT INTO token (sha256, account, label, created_by, created_at) VALUES (?, ?, ?, ?, NOW(3))")
                    .params(Sha256.hex(token), owner, label, caller.name())
                    .update(key);
            long id = Objects.requireNonNull(key.getKey()).longValue();
            try {
                jdbc.sql("INSERT INTO token_use (token_id, expires_at, form_id) VALUES (?, NOW(3) + INTERVAL ? DAY, ?)")
                        .param(id)
                        .param(days)
                        .param(Objects.toString(formId, null))
                        .update();
            } catch (DuplicateKeyException sentBefore) {
                throw new RefusedException(ErrorCode.TOKEN_ISSUED_ALREADY, label);
            }
            Token issued = get(id);
            // Whoever holds another user's token can approve their own uploads with it, so that is an action of its
            // own.
            String action = owner.equals(caller.name()) ? "token.issue" : "token.issue-for-other";
            audit.record(caller.name(), action, owner, describe(issued).with("expiresInDays", days));
            return new Issued(id, owner, label, issued.expiresAt(), token);
        });
    }

    /** Otherwise whoever has a token that expires could renew it for ever. */
    private void requireNoLongerThanOwn(@Nullable Integer days, Caller caller) {
        Optional<Integer> daysLeft = users.daysLeft(caller);
        if (daysLeft.isPresent() && (days == null || days > daysLeft.get())) {
            throw new RefusedException(ErrorCode.TOKEN_OUTLASTS, daysLeft.get());
        }
    }

    public void revoke(long id, Caller caller) {
        Token token = get(id);
        caller.requireSelfOrAdmin(token.user());
        transaction.executeWithoutResult(status -> admin.preserving(() -> {
            int revoked = jdbc.sql("UPDATE token SET revoked_at = NOW(3) WHERE id = ? AND revoked_at IS NULL")
                    .param(id)
                    .update();
            if (revoked > 0) {
                audit.record(caller.name(), "token.revoke", token.user(), describe(token));
            }
        }));
    }

    private Token get(long id) {
        return jdbc.sql(TOKENS + "WHERE id = ?")
                .param(id)
                .query(TokenRepository::read)
                .optional()
                .orElseThrow(() -> new RefusedException(ErrorCode.NO_SUCH_TOKEN, id));
    }

    private AuditDetail describe(Token token) {
        return new AuditDetail()
                .with("token", token.id())
                .with("label", token.label())
                .with("partner", users.get(token.user()).partner());
    }

    private static Token read(ResultSet row, int n) throws SQLException {
        return new Token(
                row.getLong("id"),
                row.getString("account"),
                row.getString("label"),
                row.getString("created_by"),
                Objects.requireNonNull(Sql.instant(row, "created_at")),
                Sql.instant(row, "expires_at"),
                row.getBoolean("expired"),
                Sql.instant(row, "last_used_at"),
                Sql.instant(row, "revoked_at"));
    }
}
