package io.sharerate.coordinator.plan;

import io.sharerate.coordinator.CoordinatorProperties;
import io.sharerate.service.startup.StartupFailure;
import java.net.URI;
import java.net.URISyntaxException;
import org.jspecify.annotations.Nullable;
import org.redisson.config.Config;
import org.springframework.boot.ssl.SslBundles;
import org.springframework.boot.ssl.SslManagerBundle;
import org.springframework.context.annotation.Condition;
import org.springframework.context.annotation.ConditionContext;
import org.springframework.context.annotation.Conditional;
import org.springframework.core.type.AnnotatedTypeMetadata;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;

/** Where Redis is, if it is used, and how to sign in. Credentials in the URL come before those set apart, as in Spring Data. */
@Component
@Conditional(RedisSettings.UrlIsSet.class)
class RedisSettings {
    private static final int DEFAULT_PORT = 6379;
    private static final String FORM =
            "SHARERATE_REDIS_URL must have the form redis://HOST:PORT, or rediss:// for TLS, optionally with USER:PASSWORD@ and /DATABASE.";

    static final class UrlIsSet implements Condition {
        @Override
        public boolean matches(ConditionContext context, AnnotatedTypeMetadata bean) {
            return StringUtils.hasText(context.getEnvironment().getProperty("sharerate.redis.url"));
        }
    }

    private final String address;
    private final int database;
    private final String username;
    private final String password;
    private final @Nullable SslManagerBundle tls;

    RedisSettings(CoordinatorProperties properties, SslBundles bundles) {
        CoordinatorProperties.Redis redis = properties.redis();
        URI uri = parse(redis.url());
        address = uri.getScheme() + "://" + uri.getHost() + ":" + (uri.getPort() < 0 ? DEFAULT_PORT : uri.getPort());
        database = uri.getPath().length() > 1 ? Integer.parseInt(uri.getPath().substring(1)) : 0;
        String given = uri.getUserInfo();
        int colon = given == null ? -1 : given.indexOf(':');
        this.username = given == null || colon <= 0 ? redis.username() : given.substring(0, colon);
        this.password = given == null ? redis.password() : given.substring(colon + 1);
        tls = redis.sslBundle().isEmpty()
                ? null
                : bundles.getBundle(redis.sslBundle()).getManagers();
    }

    /** Holds no secret. */
    String address() {
        return address;
    }

    Config config() {
        Config config = new Config()
                .setUsername(username.isEmpty() ? null : username)
                .setPassword(password.isEmpty() ? null : password);
        if (tls != null) {
            config.setSslTrustManagerFactory(tls.getTrustManagerFactory())
                    .setSslKeyManagerFactory(tls.getKeyManagerFactory());
        }
        config.useSingleServer().setAddress(address).setDatabase(database);
        return config;
    }

    private static URI parse(String url) {
        try {
            URI uri = new URI(url);
            if (url.matches("rediss?://.*")
                    && uri.getHost() != null
                    && uri.getPath().matches("/?|/\\d{1,4}")) {
                return uri;
            }
            throw new StartupFailure(FORM);
        } catch (URISyntaxException quotesTheUrl) {
            throw new StartupFailure(FORM);
        }
    }
}
