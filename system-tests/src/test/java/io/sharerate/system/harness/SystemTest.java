package io.sharerate.system.harness;

import io.sharerate.stack.Installation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.YearMonth;
import java.util.List;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.AnnotatedElementContext;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.io.TempDirFactory;

/**
 * The base of a test on the shared {@link Stack}. Each test has a month and a folder of its own, and may kill what it
 * likes: the stack is healed before the next.
 *
 * <pre>{@code
 * Rates rates = Rates.of(month, 5_000);
 * api.publish(month, rates.write(folder.resolve("rates.xlsx")));
 * assertThat(db.digest(month)).isEqualTo(rates.digest());
 * }</pre>
 *
 * Run one class with {@code mvn verify -pl system-tests -am -Dtest=NAME -Dsurefire.failIfNoSpecifiedTests=false}.
 */
public abstract class SystemTest {
    static {
        Awaitility.setDefaultTimeout(Api.PATIENCE);
        Awaitility.setDefaultPollDelay(Duration.ZERO);
        Awaitility.setDefaultPollInterval(Duration.ofMillis(100));
    }

    protected final Stack stack = Stack.shared();
    protected final Api api = stack.api();
    protected final Database db = stack.db();
    protected final YearMonth month = Stack.freshMonth();

    /** Ubuntu's Chromium is a snap, which cannot see the system's temp folder. */
    static final class InBuildFolder implements TempDirFactory {
        @Override
        public Path createTempDirectory(AnnotatedElementContext element, ExtensionContext test) throws IOException {
            Path parent = Installation.current().home().resolve("system-tests/target/tmp");
            return Files.createTempDirectory(Files.createDirectories(parent), "test");
        }
    }

    @TempDir(factory = InBuildFolder.class)
    protected Path folder;

    @BeforeEach
    final void healStack() {
        stack.heal(extraServices());
    }

    /** Services that all of a class's tests want beside the usual ones, and that stay up between them. */
    protected List<String> extraServices() {
        return List.of();
    }
}
