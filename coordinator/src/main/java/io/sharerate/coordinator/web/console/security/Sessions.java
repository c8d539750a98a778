package io.sharerate.coordinator.web.console.security;

import io.sharerate.coordinator.access.Caller;
import jakarta.servlet.Filter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpSession;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.session.jdbc.JdbcIndexedSessionRepository;
import org.springframework.session.web.http.CookieHttpSessionIdResolver;
import org.springframework.session.web.http.DefaultCookieSerializer;
import org.springframework.session.web.http.SessionRepositoryFilter;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Keeps sessions in the database, so that they are good on every coordinator and outlive each. */
@Component
class Sessions {
    private static final String CALLER = "caller";
    /** Before signing in, a session holds only the CSRF token of the form. */
    private static final Duration IDLE_BEFORE_SIGN_IN = Duration.ofHours(1);

    private static final Duration IDLE = Duration.ofHours(8);

    private final JdbcIndexedSessionRepository repository;
    private final String cookieName;

    Sessions(JdbcTemplate jdbc, TransactionTemplate transaction) {
        repository = new JdbcIndexedSessionRepository(jdbc, transaction);
        repository.setTableName("console_session");
        repository.setDefaultMaxInactiveInterval(IDLE_BEFORE_SIGN_IN);
        // A dump from a server with lower_case_table_names=1 brings this table back in small letters.
        useAttributesTable(Objects.requireNonNull(jdbc.queryForObject("""
                SELECT MIN(table_name) FROM information_schema.tables
                WHERE table_schema = DATABASE() AND LOWER(table_name) = 'console_session_attributes'""", String.class)));
        cookieName = Objects.requireNonNull(jdbc.queryForObject("SELECT name FROM console_cookie", String.class));
    }

    private void useAttributesTable(String table) {
        String one = " WHERE session_primary_id = ? AND attribute_name = ?";
        repository.setGetSessionQuery(
                "SELECT s.*, a.attribute_name, a.attribute_bytes FROM console_session s LEFT JOIN " + table
                        + " a ON a.session_primary_id = s.primary_id WHERE s.session_id = ?");
        repository.setCreateSessionAttributeQuery("INSERT INTO " + table
                + " VALUES (?, ?, ?) ON DUPLICATE KEY UPDATE attribute_bytes = VALUES(attribute_bytes)");
        repository.setUpdateSessionAttributeQuery("UPDATE " + table + " SET attribute_bytes = ?" + one);
        repository.setDeleteSessionAttributeQuery("DELETE FROM " + table + one);
    }

    /** For the console's filter chain alone: as a bean it would wrap the API's calls too. */
    Filter filter() {
        DefaultCookieSerializer cookie = new DefaultCookieSerializer();
        cookie.setCookieName(cookieName);
        CookieHttpSessionIdResolver ids = new CookieHttpSessionIdResolver();
        ids.setCookieSerializer(cookie);
        var filter = new SessionRepositoryFilter<>(repository);
        filter.setHttpSessionIdResolver(ids);
        return filter;
    }

    /** In a new session, so that nobody who knew the old one's ID or CSRF token gains by it. */
    static void signIn(Caller caller, HttpServletRequest request) {
        signOut(request);
        HttpSession session = request.getSession();
        session.setMaxInactiveInterval(Math.toIntExact(IDLE.toSeconds()));
        session.setAttribute(CALLER, caller);
    }

    static void signOut(HttpServletRequest request) {
        Optional.ofNullable(request.getSession(false)).ifPresent(HttpSession::invalidate);
    }

    /** Who signed in, as they were then. */
    static Optional<Caller> caller(HttpServletRequest request) {
        return Optional.ofNullable(request.getSession(false)).map(session -> (Caller) session.getAttribute(CALLER));
    }

    @Scheduled(initialDelay = 10, fixedDelay = 60, timeUnit = TimeUnit.MINUTES)
    void forgetExpired() {
        repository.cleanUpExpiredSessions();
    }
}
