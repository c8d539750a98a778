package io.sharerate.stack;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Random;
import java.util.function.IntPredicate;

/** Ports on loopback. */
@SuppressWarnings("AddressSelection") // The host is an address already.
public final class Ports {
    static final String LOOPBACK = "127.0.0.1";

    // Below the ephemeral range, where an outgoing connection could take the port of a part that is down.
    private static final int FIRST = 10_000;
    private static final int END = 32_000;
    private static final int ANSWER_MILLIS = 5_000;

    private Ports() {}

    public static int pick(IntPredicate allowed) {
        return new Random()
                .ints(1_000, FIRST, END)
                .filter(allowed.and(Ports::isFree))
                .findFirst()
                .orElseThrow(() -> new StackException("Found no free port on " + LOOPBACK + "."));
    }

    static boolean isFree(int port) {
        try (ServerSocket socket = new ServerSocket()) {
            socket.bind(new InetSocketAddress(LOOPBACK, port));
            return true;
        } catch (IOException inUse) {
            return false;
        }
    }

    /** Waits a moment before it gives up, since a process that was just killed may still hold its port. */
    static void requireFree(int port, String part) {
        if (!Wait.until(Duration.ofSeconds(2), () -> isFree(port))) {
            String remedy = part.equals(LocalStack.COORDINATOR) ? ", or choose another with --port." : ".";
            throw new StackException("Cannot start " + part + ": port " + port
                    + " is in use or not allowed. Stop the program that holds it" + remedy);
        }
    }

    /** Sends a request and returns the first bytes of the answer, one char each; empty if there is none. */
    static String ask(int port, String request, int length) {
        try (Socket socket = new Socket(java.net.Proxy.NO_PROXY)) {
            socket.connect(new InetSocketAddress(LOOPBACK, port), ANSWER_MILLIS);
            socket.setSoTimeout(ANSWER_MILLIS);
            socket.getOutputStream().write(request.getBytes(StandardCharsets.ISO_8859_1));
            return new String(socket.getInputStream().readNBytes(length), StandardCharsets.ISO_8859_1);
        } catch (IOException silent) {
            return "";
        }
    }
}
