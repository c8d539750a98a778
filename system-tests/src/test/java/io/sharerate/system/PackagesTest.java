package io.sharerate.system;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The direction between the packages of every module but the coordinator, which has a test of its own. */
class PackagesTest {
    private static final String ROOT = "io.sharerate.";
    private static final Path HOME = Path.of(System.getProperty("sharerate.home"));

    /** Within its module, a package may use only those before it. Maven holds the direction between modules. */
    record MavenModule(String name, List<String> packages) {}

    static List<MavenModule> modules() {
        return List.of(
                module("common-model", "model model.api model.message model.payload"),
                module("common-service", "service service.health service.startup"),
                module("common-worker", "worker"),
                module("delete-worker", "delete"),
                module("register-worker", "register"),
                module("broker", "broker"),
                module("cli", "stack cli"),
                module(
                        "sheet",
                        "sheet.text sheet.format sheet sheet.value sheet.header sheet.problem sheet.split sheet.proposal sheet.write sheet.read"));
    }

    @ParameterizedTest
    @MethodSource("modules")
    void aPackageUsesOnlyThoseBeforeIt(MavenModule module) {
        JavaClasses code = code(module.name());
        List<String> packages = module.packages();

        classes().should().resideInAnyPackage(packages.toArray(String[]::new)).check(code);
        for (int i = 1; i < packages.size(); i++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(packages.subList(0, i).toArray(String[]::new))
                    .should()
                    .dependOnClassesThat()
                    .resideInAPackage(packages.get(i))
                    .check(code);
        }
    }

    @ParameterizedTest
    @MethodSource("modules")
    void everyPackageSaysItsJob(MavenModule module) {
        Path sources = HOME.resolve(module.name()).resolve("src/main/java");

        assertThat(module.packages())
                .allSatisfy(name -> assertThat(
                                sources.resolve(name.replace('.', '/')).resolve("package-info.java"))
                        .content()
                        .startsWith("/**"));
    }

    @Test
    void theFormatReadersKnowNothingOfRates() {
        noClasses()
                .that()
                .resideInAnyPackage(ROOT + "sheet.format", ROOT + "sheet.text")
                .should()
                .dependOnClassesThat()
                .resideInAPackage(ROOT + "model..")
                .check(code("sheet"));
    }

    private static MavenModule module(String name, String packages) {
        return new MavenModule(
                name, Stream.of(packages.split(" ", -1)).map(ROOT::concat).toList());
    }

    private static JavaClasses code(String module) {
        return new ClassFileImporter().importPath(HOME.resolve(module).resolve("target/classes"));
    }
}
