package io.sharerate.coordinator.request;

import io.sharerate.sheet.text.Text;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.context.MessageSource;
import org.springframework.context.support.ResourceBundleMessageSource;

/** A language that the coordinator speaks. All its words come from one {@link MessageSource}. */
public enum Language {
    EN(Locale.ENGLISH),
    KO(Locale.KOREAN);

    private static final String CONSOLE_WORDS = "console.words";
    private static final List<String> BUNDLES = List.of(CONSOLE_WORDS, "console.problems", "errors", "failures", "api");
    private static final MessageSource MESSAGES = messages();

    private final Locale locale;

    Language(Locale locale) {
        this.locale = locale;
    }

    private static MessageSource messages() {
        ResourceBundleMessageSource messages = new ResourceBundleMessageSource();
        messages.setBasenames(BUNDLES.toArray(String[]::new));
        messages.setDefaultEncoding("UTF-8");
        messages.setAlwaysUseMessageFormat(true);
        return messages;
    }

    public static Language of(Locale locale) {
        return locale.getLanguage().equals(KO.code()) ? KO : EN;
    }

    /** Whether typed text is some language's words under the key, with or without their explanation in brackets. */
    public static boolean anySays(String key, String typed) {
        return Arrays.stream(values())
                .map(language -> language.say(key))
                .flatMap(words -> Stream.of(words, words.replaceFirst(" \\(.*", "")))
                .anyMatch(words -> Text.key(words).equals(Text.key(typed)));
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

    /** In the words of the console's screens. */
    public String say(Phrase phrase) {
        return phrase.in(new Wording(this, true));
    }

    public boolean knows(String key) {
        return BUNDLES.stream()
                .anyMatch(name -> ResourceBundle.getBundle(name, locale).containsKey(key));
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
