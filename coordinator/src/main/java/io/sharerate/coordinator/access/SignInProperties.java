package io.sharerate.coordinator.access;

import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * How users may sign in, as docs/sign-on.md describes it.
 *
 * @param sso by the name of each provider's registration, since two providers may mean different people by one group
 */
@ConfigurationProperties("sharerate")
public record SignInProperties(
        @DefaultValue("true") boolean passwords,
        @DefaultValue Map<String, Groups> sso) {

    /** The groups of one provider that give each role, and the claim that lists a person's groups. */
    public record Groups(
            @DefaultValue List<String> admins,
            @DefaultValue List<String> operators,
            @DefaultValue List<String> viewers,
            @DefaultValue("groups") String claim) {

        /** The highest role that these claims give, if any. The claim is a list, or else one group. */
        @Nullable
        Role roleOf(Map<String, Object> claims) {
            Object named = claims.getOrDefault(claim, List.of());
            Collection<?> groups = named instanceof Collection<?> list ? list : Collections.singleton(named);
            if (!Collections.disjoint(admins, groups)) {
                return Role.ADMIN;
            }
            if (!Collections.disjoint(operators, groups)) {
                return Role.OPERATOR;
            }
            return Collections.disjoint(viewers, groups) ? null : Role.VIEWER;
        }

        public boolean isEmpty() {
            return admins.isEmpty() && operators.isEmpty() && viewers.isEmpty();
        }
    }

    boolean mapsAdmins() {
        return sso.values().stream().anyMatch(groups -> !groups.admins().isEmpty());
    }
}
