package io.sharerate.coordinator.web.console.page;

import io.sharerate.coordinator.access.Caller;
import io.sharerate.coordinator.access.Role;
import io.sharerate.coordinator.request.Language;
import io.sharerate.coordinator.request.Phrase;
import io.sharerate.coordinator.request.ReadingWords;
import io.sharerate.coordinator.request.RefusedException;
import io.sharerate.coordinator.request.ValueWords;
import io.sharerate.model.ReadOption;
import io.sharerate.model.Scope;
import jakarta.servlet.http.HttpServletRequest;
import java.math.BigDecimal;
import java.text.NumberFormat;
import java.time.Duration;
import java.time.YearMonth;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.security.web.csrf.CsrfToken;

/** What every template is given: who is reading, in which language, and at which address. */
public final class Ui {
    private static final String CALLER = Ui.class.getName() + ".caller";
    private static final String REFUSAL = Ui.class.getName() + ".refusal";

    /** Asked directly, since a filter may show a page before Spring MVC has the request. */
    private static final LanguageResolver LANGUAGES = new LanguageResolver();

    private final HttpServletRequest request;
    private final Language language;

    Ui(HttpServletRequest request) {
        this.request = request;
        this.language = Language.of(LANGUAGES.resolveLocale(request));
    }

    public static void showTo(Caller caller, HttpServletRequest request) {
        request.setAttribute(CALLER, caller);
    }

    static void showRefusal(@Nullable RefusedException refusal, HttpServletRequest request) {
        request.setAttribute(REFUSAL, refusal);
    }

    /** Whether the page's script made the request, and so wants an answer to place rather than a new page. */
    public static boolean isScripted(HttpServletRequest request) {
        return request.getHeader("X-Requested-With") != null;
    }

    /** Where to come back to. Only a GET can be repeated. */
    public static String returnAddress(HttpServletRequest request) {
        String query = request.getQueryString();
        return request.getMethod().equals("GET") ? request.getRequestURI() + (query == null ? "" : "?" + query) : "/";
    }

    public boolean isScripted() {
        return isScripted(request);
    }

    public Language language() {
        return language;
    }

    public String t(String key, @Nullable Object... arguments) {
        return language.say(key, arguments);
    }

    public String t(Phrase message) {
        return language.say(message);
    }

    /** The words for a key that need not have any. */
    public @Nullable String maybe(String key) {
        return language.knows(key) ? language.say(key) : null;
    }

    public String n(long number) {
        return NumberFormat.getIntegerInstance(language.locale()).format(number);
    }

    /** By name, as in "January 2026". */
    public String months(List<YearMonth> months) {
        return months.stream().map(Phrase::month).map(this::t).collect(Collectors.joining(", "));
    }

    /** Mappings as they are typed into a form, one to a line. The right of a whole file has a field of its own. */
    public String lines(ReadOption option, Map<String, String> mappings) {
        return mappings.entrySet().stream()
                .filter(mapping -> !mapping.getKey().isEmpty())
                .map(mapping -> mapping.getKey() + "=" + ReadingWords.choice(language, option, mapping.getValue()))
                .collect(Collectors.joining("\n"));
    }

    /** Who did something: a user, or a part of the system. */
    public String user(String name) {
        return ValueWords.user(language, name);
    }

    public String percent(BigDecimal share) {
        BigDecimal exact = share.stripTrailingZeros();
        return exact.setScale(Math.max(2, exact.scale())).toPlainString() + "%";
    }

    public boolean isWhole(BigDecimal share) {
        return share.compareTo(BigDecimal.valueOf(100)) == 0;
    }

    public String size(long bytes) {
        return bytes < 1_000_000 ? t("unit.kb", Math.ceil(bytes / 1e3)) : t("unit.mb", bytes / 1e6);
    }

    public String duration(Duration time) {
        return time.toMinutes() == 0
                ? t("unit.seconds", Math.max(0, time.toMillis()) / 1e3)
                : t("unit.minutes", time.toMinutes(), time.toSecondsPart());
    }

    public @Nullable Caller caller() {
        return (Caller) request.getAttribute(CALLER);
    }

    public boolean isOperator() {
        return has(Role.OPERATOR);
    }

    /** Whether to offer anything that changes a month's rates without a file: restore, delete, carry, refresh and edit. */
    public boolean mayChangeRates(boolean monthClosed) {
        return isOperator() && !monthClosed;
    }

    public boolean isStaff() {
        return has(Role.VIEWER);
    }

    public boolean maySend() {
        Caller caller = caller();
        return caller != null && caller.role().maySend();
    }

    /** Those that the reader may give an upload. */
    public List<Scope> scopes() {
        return isStaff() ? List.of(Scope.values()) : List.of(Scope.PARTNERS, Scope.TRACKS);
    }

    public boolean isAdmin() {
        return has(Role.ADMIN);
    }

    /** Null on the page of a failure that came before the session was read. */
    public @Nullable String csrf() {
        return request.getAttribute(CsrfToken.class.getName()) instanceof CsrfToken token ? token.getToken() : null;
    }

    public String path() {
        return request.getRequestURI();
    }

    public String parameter(String name) {
        return Objects.requireNonNullElse(request.getParameter(name), "");
    }

    /** This page, with its parameters. */
    public Link here() {
        Link link = Link.to(path());
        for (String name : Collections.list(request.getParameterNames())) {
            link = link.with(name, request.getParameter(name));
        }
        return link;
    }

    public String inOtherLanguage() {
        return Link.to("/language")
                .with("to", language.other())
                .with("next", returnAddress(request))
                .href();
    }

    /** Why this page has only its form, and not what was asked for. */
    public @Nullable RefusedException refusal() {
        return (RefusedException) request.getAttribute(REFUSAL);
    }

    /** What the reader's last form did. It is told once. */
    public @Nullable String notice() {
        return Redirect.noticeFor(request);
    }

    private boolean has(Role role) {
        Caller caller = caller();
        return caller != null && caller.role().includes(role);
    }
}
