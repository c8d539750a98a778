package io.sharerate.coordinator;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final String ROOT = "io.sharerate.coordinator";

    /** A package may use those on the levels before its own. */
    private static final List<List<String>> LEVELS = List.of(
            List.of("answer", "outbox"),
            List.of("memory"),
            List.of("audit", "month", "upload"),
            List.of("access", "job", "partner", "setting"),
            List.of("compare"),
            List.of("rate", "saga", "webhook"),
            List.of("inheritance"),
            List.of("status"),
            List.of("history", "metrics", "preview", "purge"),
            List.of("plan"),
            List.of("api"),
            List.of("console"));

    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages(ROOT);

    private static String[] packages(Stream<String> names) {
        return names.map(name -> ROOT + "." + name + "..").toArray(String[]::new);
    }

    @Test
    void everyPackageHasALevel() {
        classes()
                .should()
                .resideInAnyPackage(packages(LEVELS.stream().flatMap(List::stream)))
                .orShould()
                .resideInAPackage(ROOT)
                .check(CODE);
    }

    @Test
    void aPackageUsesOnlyThoseOnEarlierLevels() {
        for (int level = 0; level < LEVELS.size(); level++) {
            for (String name : LEVELS.get(level)) {
                Stream<String> others =
                        LEVELS.stream().skip(level).flatMap(List::stream).filter(other -> !other.equals(name));
                noClasses()
                        .that()
                        .resideInAnyPackage(packages(Stream.of(name)))
                        .should()
                        .dependOnClassesThat()
                        .resideInAnyPackage(packages(others))
                        .check(CODE);
            }
        }
    }

    @Test
    void theRulesOfComparingNeedNoSpringAndNoDatabase() {
        noClasses()
                .that()
                .resideInAPackage(ROOT + ".compare")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.springframework..", "java.sql..")
                .check(CODE);
    }
}
