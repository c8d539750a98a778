package io.sharerate.sheet;

import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;

/** The module's words, in English and Korean. */
public final class Messages {
    public static final List<Locale> LANGUAGES = List.of(Locale.ENGLISH, Locale.KOREAN);

    private static final ResourceBundle ENGLISH = ResourceBundle.getBundle("io.sharerate.sheet.english", Locale.ROOT);
    private static final ResourceBundle KOREAN = ResourceBundle.getBundle("io.sharerate.sheet.korean", Locale.ROOT);

    private Messages() {}

    public static String text(Locale locale, String key) {
        return (locale.getLanguage().equals("ko") ? KOREAN : ENGLISH).getString(key);
    }

    static String format(Locale locale, String key, List<String> arguments) {
        return String.format(Locale.ROOT, text(locale, key), arguments.toArray());
    }
}
