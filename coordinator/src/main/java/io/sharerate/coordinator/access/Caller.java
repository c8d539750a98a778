package io.sharerate.coordinator.access;

import io.sharerate.coordinator.request.ErrorCode;
import io.sharerate.coordinator.request.RefusedException;
import java.io.Serializable;
import java.security.Principal;
import java.util.Arrays;
import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;
import org.springframework.security.core.Authentication;
import org.springframework.security.core.authority.SimpleGrantedAuthority;

/**
 * A user who has proved who they are.
 *
 * @param proof a hash that stands for the token or password used, by which {@link Credentials#refresh} knows whether it
 *     is still good
 */
public record Caller(String name, Role role, String proof) implements Principal, Serializable {
    @Override
    public String getName() {
        return name;
    }

    /** With the authority {@code ROLE_X} for each role that the caller's includes. */
    public Authentication authentication() {
        return UsernamePasswordAuthenticationToken.authenticated(
                this,
                null,
                Arrays.stream(Role.values())
                        .filter(role::includes)
                        .map(held -> new SimpleGrantedAuthority("ROLE_" + held))
                        .toList());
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
