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
import org.jspecify.annotations.Nullable;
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
    private static final SecureRandom RANDOM = new SecureRandom();

    public record Token(
            long id,
            String user,
            String label,
            String createdBy,
            Instant createdAt,
            @Nullable Instant revokedAt) {}

    /** A new token with its secret, which is not stored and is never shown again. */
    public record Issued(long id, String user, String label, String token) {}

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
        return jdbc.sql("SELECT * FROM token WHERE ? OR account = ? ORDER BY id DESC")
                .params(caller.role() == Role.ADMIN, caller.name())
                .query(TokenRepository::read)
                .list();
    }

    /** Issues a token to the caller or, if the caller is an admin, to any user. */
    public Issued issue(@Nullable String user, @Nullable String typedLabel, Caller caller) {
        String owner = user == null || user.isBlank() ? caller.name() : UserRepository.canonical(user);
        caller.requireSelfOrAdmin(owner);
        String label = UserText.required("label", typedLabel, LONGEST_LABEL);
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
            // Whoever holds another user's token can approve their own uploads with it, so that is an action of its
            // own.
            String action = owner.equals(caller.name()) ? "token.issue" : "token.issue-for-other";
            audit.record(caller.name(), action, owner, describe(id, label));
            return new Issued(id, owner, label, token);
        });
    }

    public void revoke(long id, Caller caller) {
        Token token = jdbc.sql("SELECT * FROM token WHERE id = ?")
                .param(id)
                .query(TokenRepository::read)
                .optional()
                .orElseThrow(() -> new RefusedException(ErrorCode.NO_SUCH_TOKEN, id));
        caller.requireSelfOrAdmin(token.user());
        transaction.executeWithoutResult(status -> admin.preserving(() -> {
            int revoked = jdbc.sql("UPDATE token SET revoked_at = NOW(3) WHERE id = ? AND revoked_at IS NULL")
                    .param(id)
                    .update();
            if (revoked > 0) {
                audit.record(caller.name(), "token.revoke", token.user(), describe(id, token.label()));
            }
        }));
    }

    private static String describe(long id, String label) {
        return "token " + id + " (" + label + ")";
    }

    private static Token read(ResultSet row, int n) throws SQLException {
        return new Token(
                row.getLong("id"),
                row.getString("account"),
                row.getString("label"),
                row.getString("created_by"),
                Objects.requireNonNull(Sql.instant(row, "created_at")),
                Sql.instant(row, "revoked_at"));
    }
}
