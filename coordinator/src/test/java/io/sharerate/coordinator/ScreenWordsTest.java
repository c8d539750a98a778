package io.sharerate.coordinator;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import io.sharerate.coordinator.access.Role;
import io.sharerate.coordinator.access.Settings;
import io.sharerate.coordinator.diff.SplitChange;
import io.sharerate.coordinator.edit.EditEvent;
import io.sharerate.coordinator.job.Hold;
import io.sharerate.coordinator.job.JobOffers;
import io.sharerate.coordinator.job.NotCarried;
import io.sharerate.coordinator.partner.Partner;
import io.sharerate.coordinator.report.DeadLetterReport;
import io.sharerate.coordinator.report.HolderChange;
import io.sharerate.coordinator.report.ProblemReport;
import io.sharerate.coordinator.report.Shortfall;
import io.sharerate.coordinator.report.SplitSource;
import io.sharerate.coordinator.report.Waiting;
import io.sharerate.coordinator.request.ErrorCode;
import io.sharerate.coordinator.request.FailureCode;
import io.sharerate.coordinator.request.Language;
import io.sharerate.coordinator.request.Phrase;
import io.sharerate.coordinator.request.ProblemWords;
import io.sharerate.model.ChunkStatus;
import io.sharerate.model.JobKind;
import io.sharerate.model.JobOutcome;
import io.sharerate.model.JobStatus;
import io.sharerate.model.Phase;
import io.sharerate.model.ReadOption;
import io.sharerate.model.RightType;
import io.sharerate.model.Scope;
import io.sharerate.model.Step;
import io.sharerate.model.WorkerKind;
import io.sharerate.sheet.Cause;
import io.sharerate.sheet.Field;
import io.sharerate.sheet.Report;
import io.sharerate.sheet.Severity;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A Korean clerk meets no English, and no clerk meets the API's parameters or constants. */
class ScreenWordsTest {

    private static final List<String> BUNDLES = List.of("console.words", "console.problems", "errors", "failures");

    /** The only Latin letters in a Korean text. */
    private static final Pattern NAMES = Pattern.compile("Kafka|MySQL|CSV|ISRC|API|DRM|UTC|UTF-16|utf-16le|utf-8|cp949"
            + "|SHARERATE_TOKEN|\\.(xlsx|xls|csv|zip|gz)|[kM]B|\\bC=|uuuu년 M월");

    private static final Pattern FORMAT_SYNTAX = Pattern.compile("\\{\\d+,(number(,integer)?|choice)");

    private static final Pattern PARAMETER = Pattern.compile(
            "\\b([a-z]+[A-Z]\\w+|[a-z]+_[a-z]+|[A-Z]+_[A-Z]+|COPYRIGHT|PERFORMER|MASTER|ALL|of200|dmy|rerun"
                    + "|\\w+ parameter\\b(?! \"))");

    private static final Map<Class<?>, List<String>> KEYS = Stream.of(
                    keys("error.", ErrorCode.class),
                    keys("failure.", FailureCode.class),
                    keys("status.", JobStatus.class),
                    keys("status.", JobOutcome.class),
                    keys("kind.", JobKind.class),
                    keys("offer.", JobOffers.Offer.class),
                    keys("problems.none.", ProblemReport.State.class),
                    keys("chunk.", ChunkStatus.class),
                    keys("letter.", DeadLetterReport.State.class),
                    keys("change.", SplitChange.Kind.class),
                    keys("right.", RightType.class),
                    keys("role.", Role.class),
                    keys("scope.", Scope.class),
                    keys("worker.", WorkerKind.class),
                    keys("severity.", Severity.class),
                    keys("notCarried.", NotCarried.Cause.class),
                    keys("source.", SplitSource.Finding.class),
                    keys("movement.", HolderChange.Movement.class),
                    keys("shortfall.", Shortfall.Cause.class),
                    keys("editOutcome.", EditEvent.Outcome.class),
                    keys("hold.", Hold.Cause.class),
                    keys("waiting.", Waiting.Cause.class),
                    keys(Step.class, step -> "step." + step.label()),
                    keys(Field.class, field -> "sheetField." + field.column()),
                    keys(Phase.class, phase -> (phase == Phase.VALIDATING ? "phase." : "state.") + phase),
                    keys(
                            ReadOption.class,
                            option -> "field." + option.parameter() + (option.isRepeatable() ? "Lines" : "")))
            .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));

    /** Their constants reach no page, or only by way of another enum or of a key that the source names. */
    private static final Set<String> NOT_SHOWN = Set.of(
            "Approval",
            "CatalogSource$Sent",
            "Cell$Kind",
            "Dates$Order",
            "DiscardableTable",
            "FormatError",
            "Intent",
            "InvalidSettingException$Fault",
            "JobEvent",
            "JobStateMachine$Action",
            "Language",
            "NamedMonth$Place",
            "Operation",
            "RequestKind",
            "Stage$State");

    @Test
    void everyEnumEitherHasWordsOrIsNeverShown() {
        Stream<String> enums = new ClassFileImporter()
                        .withImportOption(new ImportOption.DoNotIncludeTests())
                        .importPackages("io.sharerate.coordinator", "io.sharerate.model", "io.sharerate.sheet")
                        .stream()
                        .filter(type -> type.isEnum() && type.getModifiers().contains(JavaModifier.PUBLIC))
                        .map(JavaClass::reflect)
                        .filter(type -> !KEYS.containsKey(type) && type != Cause.class && type != Report.Reason.class)
                        .map(type -> type.getName().replaceFirst(".*\\.", ""));

        assertThat(enums).containsExactlyInAnyOrderElementsOf(NOT_SHOWN);
    }

    @Test
    void everyConstantThatIsShownHasWordsInBothLanguages() {
        List<String> keys = KEYS.values().stream().flatMap(List::stream).toList();
        Map<String, String> korean = texts(Language.KO);

        assertThat(korean.keySet())
                .containsAll(keys)
                .isEqualTo(texts(Language.EN).keySet());
        assertThat(keys).allSatisfy(key -> assertThat(korean.get(key)).as(key).containsPattern("[가-힣]"));
    }

    @Test
    void whatTheAuditLogShowsAsChangedHasALabel() {
        assertThat(Stream.of(Partner.class, Settings.class).flatMap(type -> Stream.of(type.getRecordComponents())))
                .map(member -> "field." + member.getName())
                .allMatch(Language.KO::knows);
    }

    @Test
    void noKoreanTextHoldsEnglish() {
        assertThat(found(Language.KO, Pattern.compile("[A-Za-z]+"))).isEmpty();
    }

    @Test
    void noEnglishTextOfTheConsoleNamesAParameterOrAConstant() {
        assertThat(found(Language.EN, PARAMETER)).isEmpty();
    }

    @Test
    void koreanHasOneWordForOneThing() {
        Pattern otherWords = Pattern.compile("권리 구분|반영 범위|기본 범위|곡 코드|권리자코드|유통사|운영 담당자|매개변수|지분률|패스워드|에러");

        assertThat(found(Language.KO, otherWords)).isEmpty();
    }

    @Test
    void whatARefusalOrAProblemQuotesAsALabelIsOnTheScreen() {
        for (Language language : Language.values()) {
            ResourceBundle words = language.consoleWords();
            Set<String> labels = words.keySet().stream()
                    .map(key -> words.getString(key).replaceFirst(" \\(.*", ""))
                    .collect(Collectors.toSet());
            Pattern quoted = Pattern.compile("“([^{”]+)”");
            texts(language).forEach((key, text) -> {
                if (!words.containsKey(key)) {
                    assertThat(quoted.matcher(text).results().map(label -> label.group(1)))
                            .as(key)
                            .allMatch(labels::contains);
                }
            });
        }
    }

    @Test
    void theApiRewordsOnlyWhatTheConsoleHasWordsFor() {
        assertThat(ResourceBundle.getBundle("api").keySet())
                .map(key -> key.substring("api.".length()))
                // The console has a link and buttons in its place.
                .filteredOn(key -> !key.equals("waiting.behindHalted"))
                .isSubsetOf(texts(Language.EN).keySet());
    }

    /** All that the console can say, by key. */
    private static Map<String, String> texts(Language language) {
        Map<String, String> texts = new TreeMap<>();
        for (String name : BUNDLES) {
            ResourceBundle bundle = ResourceBundle.getBundle(name, language.locale());
            bundle.keySet().forEach(key -> texts.put(key, bundle.getString(key)));
        }
        for (Cause cause : Cause.values()) {
            texts.put("label of " + cause, cause.label(language.locale()));
            texts.put("message of " + cause, language.say(problem(cause)));
        }
        for (Report.Reason reason : Report.Reason.values()) {
            String header = reason == Report.Reason.ROW_FILTER ? "skip=1=2" : "1";
            Report.LeftOut part = new Report.LeftOut("1", "1", "1", header, reason, 1L, 1);
            texts.put("message of left out " + reason, language.say(ProblemWords.of(part)));
        }
        return texts;
    }

    /** With the fields and rights that the reader gives it, and numbers for what comes from a file. */
    private static Phrase problem(Cause cause) {
        boolean ofField = cause == Cause.MISSING_COLUMN || cause == Cause.AMBIGUOUS_COLUMN;
        boolean ofSplit = cause.message(Language.EN.locale(), List.of("1", "2", "3", "4", "5", "6"))
                .contains("2 (1, 3)");
        return ProblemWords.of(
                cause, List.of(ofField ? "track_id" : "1", "2", ofSplit ? "MASTER" : "3", "4", "5", "6"));
    }

    private static Map<String, List<String>> found(Language language, Pattern unwanted) {
        Map<String, List<String>> found = new TreeMap<>();
        texts(language).forEach((key, text) -> {
            String words =
                    NAMES.matcher(FORMAT_SYNTAX.matcher(text).replaceAll("")).replaceAll(" ");
            found.put(
                    key,
                    unwanted.matcher(words).results().map(MatchResult::group).toList());
        });
        found.values().removeIf(List::isEmpty);
        return found;
    }

    private static <E extends Enum<E>> Map.Entry<Class<?>, List<String>> keys(String prefix, Class<E> type) {
        return keys(type, constant -> prefix + constant.name());
    }

    private static <E extends Enum<E>> Map.Entry<Class<?>, List<String>> keys(Class<E> type, Function<E, String> key) {
        return Map.entry(type, Arrays.stream(type.getEnumConstants()).map(key).toList());
    }
}
