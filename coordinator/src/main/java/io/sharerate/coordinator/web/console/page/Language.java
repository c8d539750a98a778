package io.sharerate.coordinator.web.console.page;

import jakarta.servlet.http.Cookie;
import jakarta.servlet.http.HttpServletRequest;
import java.text.MessageFormat;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.web.util.WebUtils;

/** A language of the console, with its words. */
public enum Language {
    EN(Locale.ENGLISH),
    KO(Locale.KOREAN);

    /** Remembers the reader's choice. */
    public static final String COOKIE = "sharerate-language";

    private final Locale locale;

    Language(Locale locale) {
        this.locale = locale;
    }

    /** The reader's choice, else the first that the browser accepts, else English. */
    public static Language of(HttpServletRequest request) {
        Stream<String> chosen =
                Stream.ofNullable(WebUtils.getCookie(request, COOKIE)).map(Cookie::getValue);
        Stream<String> accepted = request.getHeader(HttpHeaders.ACCEPT_LANGUAGE) == null
                ? Stream.empty()
                : Collections.list(request.getLocales()).stream().map(Locale::getLanguage);
        return Stream.concat(chosen, accepted)
                .flatMap(code ->
                        Arrays.stream(values()).filter(known -> known.code().equals(code)))
                .findFirst()
                .orElse(EN);
    }

    public Locale locale() {
        return locale;
    }

    public String code() {
        return locale.getLanguage();
    }

    public Language other() {
        return this == EN ? KO : EN;
    }

    public String say(String key, @Nullable Object... arguments) {
        return new MessageFormat(words().getString(key), locale).format(arguments);
    }

    public boolean knows(String key) {
        return words().containsKey(key);
    }

    /** What follows the prefix in the keys that start with it, in order. */
    public List<String> keysUnder(String prefix) {
        return words().keySet().stream()
                .filter(key -> key.startsWith(prefix))
                .map(key -> key.substring(prefix.length()))
                .sorted()
                .toList();
    }

    ResourceBundle words() {
        return ResourceBundle.getBundle("console.words", locale);
    }
}
