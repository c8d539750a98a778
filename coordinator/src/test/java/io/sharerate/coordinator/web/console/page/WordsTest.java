package io.sharerate.coordinator.web.console.page;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.coordinator.request.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.MessageFormat;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WordsTest {
    private static final Pattern USED = Pattern.compile("(?:ui\\.t|saying)\\(\"([\\w.-]*\\w)\"[,)]");

    private final Set<String> keys = Language.EN.consoleWords().keySet();

    @Test
    void bothLanguagesHaveTheSameKeysAndArguments() {
        assertThat(Language.KO.consoleWords().getLocale()).isEqualTo(Locale.KOREAN);
        assertThat(Language.KO.consoleWords().keySet()).isEqualTo(keys);
        for (String key : keys) {
            assertThat(arguments(Language.KO, key)).as(key).isEqualTo(arguments(Language.EN, key));
        }
    }

    @Test
    void everyKeyThatTheSourceNamesHasWords() throws IOException {
        Set<String> used = new TreeSet<>();
        try (Stream<Path> files = Files.walk(Path.of("src/main"))) {
            for (Path file : files.filter(path -> path.toString().matches(".*\\.(jte|java)"))
                    .toList()) {
                USED.matcher(Files.readString(file)).results().forEach(found -> used.add(found.group(1)));
            }
        }
        assertThat(used).isNotEmpty().isSubsetOf(keys);
    }

    private static int arguments(Language language, String key) {
        return new MessageFormat(language.consoleWords().getString(key)).getFormatsByArgumentIndex().length;
    }
}
