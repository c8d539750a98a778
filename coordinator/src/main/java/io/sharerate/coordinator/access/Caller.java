package io.sharerate.coordinator.access;

import io.sharerate.coordinator.request.ErrorCode;
import io.sharerate.coordinator.request.RefusedException;
import java.io.Serializable;
import java.security.Principal;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;
import org.springframework.security.core.Authentication;

/**
 * A user who has proved who they are.
 *
 * @param partner the code of the partner that the role {@link Role#PARTNER} is bound to; null for staff
 * @param proof a hash that stands for the token or password used, by which {@link Credentials#refresh} knows whether it
 *     is still good
 */
public record Caller(String name, Role role, @Nullable String partner, String proof)
        implements Principal, Serializable {
    public Caller {
        if ((role == Role.PARTNER) != (partner != null)) {
            throw new IllegalArgumentException("The role PARTNER, and no other, is bound to a partner: " + name);
        }
    }

    @Override
    public String getName() {
        return name;
    }

    /** It has no authorities, since the role is asked of the caller itself. */
    public Authentication authentication() {
        return UsernamePasswordAuthenticationToken.authenticated(this, null, List.of());
    }

    /** Refuses to let anybody but an admin act for another user. */
    void requireSelfOrAdmin(String user) {
        if (role != Role.ADMIN && !name.equals(user)) {
            throw new RefusedException(ErrorCode.NOT_YOUR_OWN);
        }
    }

    @Override
    public String toString() {
        return name;
    }
}
