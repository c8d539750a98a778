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

    /** A package may use those before it. */
    private static final List<String> PACKAGES = List.of(
            "request",
            "access",
            "partner",
            "messaging",
            "store",
            "job",
            "visibility",
            "diff",
            "edit",
            "saga",
            "intake",
            "retention",
            "plan",
            "report",
            "closing",
            "web");

    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages(ROOT);

    private static String[] packages(Stream<String> names) {
        return names.map(name -> ROOT + "." + name + "..").toArray(String[]::new);
    }

    @Test
    void everyPackageHasItsPlace() {
        classes()
                .should()
                .resideInAnyPackage(packages(PACKAGES.stream()))
                .orShould()
                .resideInAPackage(ROOT)
                .check(CODE);
    }

    @Test
    void aPackageUsesOnlyThoseBeforeIt() {
        for (String name : PACKAGES) {
            Stream<String> later = PACKAGES.stream().skip(PACKAGES.indexOf(name) + 1L);
            noClasses()
                    .that()
                    .resideInAnyPackage(packages(Stream.of(name)))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(packages(later))
                    .check(CODE);
        }
    }

    @Test
    void theRulesOfComparingNeedNoSpringAndNoDatabase() {
        noClasses()
                .that()
                .resideInAPackage(ROOT + ".diff")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.springframework..", "java.sql..")
                .check(CODE);
    }
}
