package io.sharerate.coordinator.request;

import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import org.jspecify.annotations.Nullable;
import org.springframework.context.MessageSource;
import org.springframework.context.MessageSourceResolvable;
import org.springframework.context.support.ResourceBundleMessageSource;

/** A language that the coordinator speaks. All its words come from one {@link MessageSource}. */
public enum Language {
    EN(Locale.ENGLISH),
    KO(Locale.KOREAN);

    private static final String CONSOLE_WORDS = "console.words";
    private static final MessageSource MESSAGES = messages();

    private final Locale locale;

    Language(Locale locale) {
        this.locale = locale;
    }

    private static MessageSource messages() {
        ResourceBundleMessageSource messages = new ResourceBundleMessageSource();
        messages.setBasenames(CONSOLE_WORDS, "errors");
        messages.setDefaultEncoding("UTF-8");
        messages.setAlwaysUseMessageFormat(true);
        return messages;
    }

    public static Language of(Locale locale) {
        return locale.getLanguage().equals(KO.code()) ? KO : EN;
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
        return MESSAGES.getMessage(key, arguments, locale);
    }

    public String say(MessageSourceResolvable message) {
        return MESSAGES.getMessage(message, locale);
    }

    public boolean knows(String key) {
        return consoleWords().containsKey(key);
    }

    /** What follows the prefix in the console's keys that start with it, in order. */
    public List<String> keysUnder(String prefix) {
        return consoleWords().keySet().stream()
                .filter(key -> key.startsWith(prefix))
                .map(key -> key.substring(prefix.length()))
                .sorted()
                .toList();
    }

    public ResourceBundle consoleWords() {
        return ResourceBundle.getBundle(CONSOLE_WORDS, locale);
    }
}
