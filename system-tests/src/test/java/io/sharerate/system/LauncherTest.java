package io.sharerate.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.sun.net.httpserver.HttpServer;
import io.sharerate.stack.Installation;
import io.sharerate.stack.LocalStack;
import io.sharerate.stack.StackDir;
import io.sharerate.stack.StackState;
import io.sharerate.system.harness.Api;
import io.sharerate.system.harness.Cli;
import io.sharerate.system.harness.Database;
import io.sharerate.system.harness.RatesDigest;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.YearMonth;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;

/** The release archive, unpacked in an awkward path and run in the C locale. A stack is slow to start, so these tests follow one through its life. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class LauncherTest {
    private static final YearMonth MARCH = YearMonth.of(2026, 3);
    private static final List<String> PARTS =
            List.of("mysql", "redis", "kafka", "coordinator", "delete-worker-1", "register-worker-1");

    @TempDir
    static Path folder;

    private static Path home;
    private static StackDir dir;
    private static Cli cli;

    @BeforeAll
    static void unpack() throws IOException {
        // The path is longer than a socket's may be.
        home = folder.resolve("정산 팀's tools/" + "deep ".repeat(20) + "folder");
        Path archive;
        try (Stream<Path> built = Files.list(Installation.current().home().resolve("release/target"))) {
            archive = built.filter(file -> file.toString().endsWith(".zip"))
                    .findFirst()
                    .orElseThrow();
        }
        try (FileSystem zip = FileSystems.newFileSystem(archive, Map.of("enablePosixFileAttributes", true));
                Stream<Path> entries = Files.walk(zip.getPath("/"))) {
            for (Path entry : entries.filter(Files::isRegularFile).toList()) {
                Path file = home.resolve(entry.subpath(1, entry.getNameCount()).toString());
                Files.createDirectories(file.getParent());
                Files.setPosixFilePermissions(Files.copy(entry, file), Files.getPosixFilePermissions(entry));
            }
        }
        dir = new StackDir(home.resolve(".sharerate"));
        cli = new Cli(
                List.of(home.resolve("sharerate").toString()),
                Map.of("LC_ALL", "C", "SPRING_KAFKA_CONSUMER_MAX_POLL_RECORDS", "not for the stack"));
    }

    @AfterAll
    static void stop() throws IOException {
        cli.run("down").expect(0);
    }

    @Test
    @Order(1)
    void aPortInUseIsNamed() throws IOException {
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            assertThat(cli.run("up", "--port", taken.getLocalPort()).expect(1).err())
                    .contains("coordinator", "port " + taken.getLocalPort() + " is in use")
                    .hasLineCount(1);
        }
        assertThat(dir.env()).doesNotExist();
    }

    @Test
    @Order(2)
    void anUploadStartsTheStackAndPublishesTheExampleWhileAnotherUpRaces() throws IOException {
        Cli.Run rival = cli.start("up");
        Cli.Run upload = cli.run("upload", home.resolve("examples/rates.xlsx"), "--month", MARCH)
                .expect(0);
        rival.type("").expect(0);

        assertThat(upload.out()).contains("published revision 1", "새벽 우체국", "Harbour Lights at Noon");
        assertThat(db().digest(MARCH).rows()).isEqualTo(13);
        assertThat((upload.err() + rival.err()).lines().filter(line -> line.startsWith("Starting")))
                .hasSameSizeAs(PARTS);
        assertThat(rival.out()).contains(dir.readEnv().get("SHARERATE_URL") + "/login");
    }

    @Test
    @Order(3)
    void secretsAreInAPrivateFileAndInNoLogOrCommandLine() throws IOException {
        Map<String, String> env = dir.readEnv();
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(dir.env())))
                .isEqualTo("rw-------");
        assertThat(env)
                .containsOnlyKeys(
                        "SHARERATE_URL",
                        "SHARERATE_TOKEN",
                        "SHARERATE_DB_URL",
                        "SHARERATE_DB_USER",
                        "SHARERATE_DB_PASSWORD",
                        "SHARERATE_KAFKA");
        StackState state = LocalStack.in(dir.root()).state();
        for (String part : PARTS) {
            assertThat(process(part).info().commandLine().orElseThrow()
                            + Files.readString(dir.log(part), StandardCharsets.ISO_8859_1))
                    .doesNotContain(
                            state.token(),
                            state.databasePassword(),
                            state.databaseRootPassword(),
                            state.redisPassword());
        }
    }

    @Test
    @Order(4)
    void upStartsOnlyWhatIsDeadAndIsNotFooledByARecycledPid() throws IOException {
        long coordinator = process("coordinator").pid();
        process("redis").destroyForcibly();
        Files.writeString(
                dir.pid("redis"), String.valueOf(ProcessHandle.current().pid()));
        assertThat(cli.run("status").expect(10).out()).containsPattern("redis +stopped");

        assertThat(cli.run("up").expect(0).err().lines()).containsExactly("Starting redis");
        assertThat(process("coordinator").pid()).isEqualTo(coordinator);
    }

    @Test
    @Order(5)
    void aPartThatFailsToStartIsNamedWithItsLog() throws IOException {
        process("delete-worker-1").destroyForcibly();
        Path settings = Files.writeString(dir.root().resolve("application.properties"), "spring.main.banner-mode=loud");

        String error = cli.run("up").expect(1).err();
        Files.delete(settings);

        assertThat(error).contains("delete-worker-1 failed to start", ".sharerate/logs/delete-worker-1.log");
        assertThat(Files.readString(dir.log("delete-worker-1"))).contains("loud");
    }

    @Test
    @Order(6)
    void aProgramThatTakesThePortWhileTheCoordinatorStartsIsNotTakenForIt() throws IOException {
        process("coordinator").destroyForcibly();
        Files.delete(dir.pid("coordinator"));

        Cli.Run up = cli.start("up");
        await().pollInterval(Duration.ofMillis(20))
                .atMost(Api.PATIENCE)
                .until(() -> Files.exists(dir.pid("coordinator")));
        try (Stranger stranger = new Stranger("coordinator")) {
            await().atMost(Api.PATIENCE)
                    .until(() -> stranger.requests.get() > 2 || !up.process().isAlive());
            assertThat(stranger.requests).as("readiness is asked for again").hasValueGreaterThan(2);
            // It would die anyway, once it came to bind the port.
            process("coordinator").destroyForcibly();

            assertThat(up.type("").expect(1).err()).contains("port " + stranger.port + " is in use");
            assertThat(up.out()).isEmpty();
            assertThat(dir.env()).doesNotExist();
        }
        LocalStack.in(dir.root()).writeEnv();
    }

    @Test
    @Order(7)
    void downStopsEverythingAndUpBringsBackThePortsAndTheData() throws IOException {
        Map<String, String> env = dir.readEnv();
        RatesDigest rates = db().digest(MARCH);

        cli.run("down").expect(0);
        assertThat(ProcessHandle.allProcesses().flatMap(process -> process.info().commandLine().stream()))
                .noneMatch(command -> command.contains(folder.getFileName().toString()));
        assertTakenPortsStartNothingAndGetNoToken();
        cli.run("up").expect(0);

        assertThat(dir.readEnv()).isEqualTo(env);
        assertThat(db().digest(MARCH)).isEqualTo(rates);
        cli.run("upload", home.resolve("examples/rates.xlsx"), "--month", MARCH).expect(6);
    }

    private static void assertTakenPortsStartNothingAndGetNoToken() throws IOException {
        try (Stranger stranger = new Stranger("coordinator")) {
            assertThat(cli.run("months").expect(10).err()).contains("not running");
            assertThat(cli.run("up").expect(1).err())
                    .contains("coordinator: port " + stranger.port + " is in use")
                    .hasLineCount(1);
            assertThat(stranger.requests).hasValue(0);
            assertThat(dir.env()).doesNotExist();
        }
        int mysql = LocalStack.in(dir.root()).state().port("mysql");
        assertThat(cli.run("up", "--port", mysql).expect(1).err())
                .contains(mysql + " is that of mysql")
                .hasLineCount(1);
    }

    /** Listens on the port of a part that is down, and answers everything with 200. */
    private static final class Stranger implements AutoCloseable {
        final int port;
        final AtomicInteger requests = new AtomicInteger();
        private final HttpServer server;

        Stranger(String part) throws IOException {
            port = LocalStack.in(dir.root()).state().port(part);
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 0);
            server.createContext("/", exchange -> {
                requests.incrementAndGet();
                exchange.sendResponseHeaders(200, -1);
                exchange.close();
            });
            server.start();
        }

        @Override
        public void close() {
            server.stop(0);
        }
    }

    private static ProcessHandle process(String part) throws IOException {
        return ProcessHandle.of(Long.parseLong(Files.readString(dir.pid(part)).strip()))
                .orElseThrow();
    }

    private static Database db() {
        Map<String, String> env = dir.readEnv();
        return new Database(
                env.get("SHARERATE_DB_URL"), env.get("SHARERATE_DB_USER"), env.get("SHARERATE_DB_PASSWORD"));
    }
}
