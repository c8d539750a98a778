package io.sharerate.system.console;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.security.core.userdetails.User;
import org.springframework.security.core.userdetails.UserDetailsService;
import org.springframework.security.oauth2.server.authorization.token.JwtEncodingContext;
import org.springframework.security.oauth2.server.authorization.token.OAuth2TokenCustomizer;

/** Spring's authorization server on loopback. People sign in to it with their subject and {@link Account#PASSWORD}. */
final class IdentityProvider implements AutoCloseable {
    private static final String SECRET = "the client's secret";

    private final String id;
    private final int port;
    private final Map<String, Person> people = new ConcurrentHashMap<>();
    private ConfigurableApplicationContext server;

    private record Person(String name, List<String> groups) {}

    @EnableAutoConfiguration
    static class Server {
        @Bean
        UserDetailsService users() {
            return subject -> User.withUsername(subject)
                    .password("{noop}" + Account.PASSWORD)
                    .build();
        }

        @Bean
        OAuth2TokenCustomizer<JwtEncodingContext> claims(IdentityProvider provider) {
            return token -> {
                Person person = provider.people.get(token.getPrincipal().getName());
                token.getClaims()
                        .claim("preferred_username", person.name())
                        .claim("groups", new ArrayList<>(person.groups()));
            };
        }
    }

    /** {@code id} is the name of its registration at the coordinators. */
    IdentityProvider(String id, int port) {
        this.id = id;
        this.port = port;
    }

    /** What a coordinator needs to use it, and to have the browser sent back to {@code console}. */
    Map<String, String> variables(String console) {
        String name = id.toUpperCase(Locale.ROOT);
        String client = "SPRING_SECURITY_OAUTH2_CLIENT_REGISTRATION_" + name;
        return Map.of(
                "SPRING_SECURITY_OAUTH2_CLIENT_PROVIDER_" + name + "_ISSUER_URI",
                "http://127.0.0.1:" + port,
                client + "_CLIENT_ID",
                "sharerate",
                client + "_CLIENT_SECRET",
                SECRET,
                client + "_CLIENT_NAME",
                id,
                client + "_SCOPE",
                "openid,profile",
                client + "_REDIRECT_URI",
                callback(console));
    }

    void start(String console) {
        String client = "spring.security.oauth2.authorizationserver.client.sharerate.registration.";
        Map<String, Object> settings = new HashMap<>();
        settings.put(client + "client-id", "sharerate");
        settings.put(client + "client-secret", "{noop}" + SECRET);
        settings.put(client + "client-authentication-methods", "client_secret_basic");
        settings.put(client + "authorization-grant-types", "authorization_code");
        settings.put(client + "scopes", "openid,profile");
        settings.put(client + "redirect-uris", callback(console));
        settings.put("server.address", "127.0.0.1");
        settings.put("server.port", port);
        // It remembers nobody beyond one sign-in's cookie, which a test can then delete.
        settings.put("server.servlet.session.cookie.name", id);
        // The coordinator's application.properties and its listeners are on the class path too.
        settings.put("spring.config.name", "identity-provider");
        settings.put("spring.main.banner-mode", "off");
        var application = new SpringApplicationBuilder(Server.class)
                .properties(settings)
                .initializers(context -> context.getBeanFactory().registerSingleton("provider", this))
                .build();
        application.setListeners(List.of());
        server = application.run();
    }

    /** Adds or changes a person. */
    void knows(String subject, String name, String... groups) {
        people.put(subject, new Person(name, List.of(groups)));
    }

    @Override
    public void close() {
        if (server != null) {
            server.close();
        }
    }

    private String callback(String console) {
        return console + "/login/oauth2/code/" + id;
    }
}
