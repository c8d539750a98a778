package io.sharerate.coordinator.web.console.page;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.coordinator.access.Role;
import io.sharerate.coordinator.diff.SplitChange;
import io.sharerate.coordinator.edit.EditEvent;
import io.sharerate.coordinator.job.Hold;
import io.sharerate.coordinator.job.JobOffers;
import io.sharerate.coordinator.job.NotCarried;
import io.sharerate.coordinator.report.HolderChange;
import io.sharerate.coordinator.report.ProblemReport;
import io.sharerate.coordinator.report.Shortfall;
import io.sharerate.coordinator.report.SplitSource;
import io.sharerate.coordinator.report.Waiting;
import io.sharerate.coordinator.request.Language;
import io.sharerate.model.ChunkStatus;
import io.sharerate.model.JobKind;
import io.sharerate.model.JobStatus;
import io.sharerate.model.Phase;
import io.sharerate.model.RightType;
import io.sharerate.model.Scope;
import io.sharerate.model.Step;
import io.sharerate.model.WorkerKind;
import io.sharerate.sheet.Field;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.MessageFormat;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Map;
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
    void everyValueThatAPageCanShowHasWords() {
        Map<String, Object[]> values = Map.ofEntries(
                Map.entry("status.", JobStatus.values()),
                Map.entry("kind.", JobKind.values()),
                Map.entry("offer.", JobOffers.Offer.values()),
                Map.entry("problems.none.", ProblemReport.State.values()),
                Map.entry("chunk.", ChunkStatus.values()),
                Map.entry("change.", SplitChange.Kind.values()),
                Map.entry("right.", RightType.values()),
                Map.entry("role.", Role.values()),
                Map.entry("scope.", Scope.values()),
                Map.entry("worker.", WorkerKind.values()),
                Map.entry("notCarried.", NotCarried.Cause.values()),
                Map.entry("source.", SplitSource.Finding.values()),
                Map.entry("movement.", HolderChange.Movement.values()),
                Map.entry("shortfall.", Shortfall.Cause.values()),
                Map.entry("editOutcome.", EditEvent.Outcome.values()),
                Map.entry("hold.", Hold.Cause.values()),
                Map.entry("waiting.", Waiting.Cause.values()),
                Map.entry("step.", Arrays.stream(Step.values()).map(Step::label).toArray()),
                Map.entry(
                        "sheetField.",
                        Arrays.stream(Field.values()).map(Field::column).toArray()),
                Map.entry(
                        "state.",
                        EnumSet.complementOf(EnumSet.of(Phase.VALIDATING)).toArray()));
        values.forEach((prefix, all) ->
                Arrays.stream(all).forEach(value -> assertThat(keys).contains(prefix + value)));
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
