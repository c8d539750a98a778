package io.sharerate.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketException;
import java.net.SocketTimeoutException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A coordinator that refuses an upload hangs up. Any byte sent after the head may then cost the client the refusal. */
class EarlyRefusalTest {
    private static final String BUSY = "{\"detail\": \"Not now.\"}";

    @ParameterizedTest
    @CsvSource({"10, 1", "10000, 1", "10000, 3500"})
    void aRefusedFileIsNotSentHoweverSmallItIsOrLateTheRefusal(int bytes, int lateMillis, @TempDir Path folder)
            throws IOException {
        Path file = Files.write(folder.resolve("rates.csv"), new byte[bytes]);
        try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            ApiClient client = new ApiClient("http://127.0.0.1:" + server.getLocalPort(), "t", null, "", Duration.ZERO);
            CompletableFuture<?> call = CompletableFuture.runAsync(
                    () -> client.call(ApiRequest.post("jobs").files(List.of(file))));

            try (Socket socket = server.accept()) {
                BufferedReader in = new BufferedReader(new InputStreamReader(socket.getInputStream(), ISO_8859_1));
                assertThat(in.lines().takeWhile(line -> !line.isEmpty()).toList())
                        .contains("Expect: 100-continue");
                socket.setSoTimeout(lateMillis);
                assertThat(sendsMore(in)).as("before the refusal").isFalse();

                socket.getOutputStream()
                        .write(("HTTP/1.1 503 \r\nConnection: close\r\nContent-Length: " + BUSY.length() + "\r\n\r\n"
                                        + BUSY)
                                .getBytes(ISO_8859_1));
                socket.setSoTimeout(0);
                assertThat(sendsMore(in)).as("after the refusal").isFalse();
            }

            assertThat(call)
                    .failsWithin(Duration.ofMinutes(1))
                    .withThrowableThat()
                    .havingCause()
                    .withMessage("Not now.");
        }
    }

    private static boolean sendsMore(BufferedReader in) throws IOException {
        try {
            return in.read() >= 0;
        } catch (SocketTimeoutException | SocketException silentOrGone) {
            return false;
        }
    }
}
