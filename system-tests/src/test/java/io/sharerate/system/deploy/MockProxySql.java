package io.sharerate.system.deploy;

import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;

/** Passes MySQL's protocol through on loopback, but answers {@code LOAD DATA LOCAL} with ProxySQL's error. */
@SuppressWarnings("AddressSelection") // The host is an address already.
final class MockProxySql implements AutoCloseable {
    private static final int HEADER = 4;
    private static final byte ERROR_PACKET = -1;
    private static final short UNKNOWN_COMMAND = 1047;

    private final InetAddress loopback = InetAddress.getByName("127.0.0.1");
    private final ServerSocket listener = new ServerSocket(0, 0, loopback);
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final AtomicInteger refusals = new AtomicInteger();

    MockProxySql(int serverPort) throws IOException {
        var unused = threads.submit(() -> {
            while (true) {
                Socket client = listener.accept();
                threads.execute(() -> relay(client, serverPort));
            }
        });
    }

    String url() {
        return "jdbc:mysql://127.0.0.1:" + listener.getLocalPort()
                + "/sharerate?sslMode=DISABLED&allowPublicKeyRetrieval=true";
    }

    int refusals() {
        return refusals.get();
    }

    @Override
    public void close() throws IOException {
        listener.close();
        threads.shutdown();
    }

    private void relay(Socket client, int serverPort) {
        try (client;
                Socket server = new Socket(loopback, serverPort)) {
            client.setTcpNoDelay(true);
            server.setTcpNoDelay(true);
            var unused = threads.submit(() -> {
                try (client) {
                    return server.getInputStream().transferTo(client.getOutputStream());
                }
            });
            InputStream in = client.getInputStream();
            for (byte[] header = in.readNBytes(HEADER); header.length == HEADER; header = in.readNBytes(HEADER)) {
                byte[] body = in.readNBytes(
                        ByteBuffer.wrap(header).order(ByteOrder.LITTLE_ENDIAN).getInt() & 0xFFFFFF);
                if (new String(body, StandardCharsets.ISO_8859_1).contains("LOAD DATA LOCAL INFILE")) {
                    refusals.incrementAndGet();
                    client.getOutputStream().write(refusal());
                } else {
                    server.getOutputStream().write(header);
                    server.getOutputStream().write(body);
                }
            }
        } catch (IOException closed) {
            // Either side has left, and now so has the other.
        }
    }

    /** Its SQL state is that of a lost connection, so the pool drops the connection. */
    private static byte[] refusal() {
        byte[] text = "#08S01Unsupported 'LOAD DATA LOCAL INFILE' command".getBytes(StandardCharsets.US_ASCII);
        int length = 3 + text.length;
        return ByteBuffer.allocate(HEADER + length)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(length | 1 << 24)
                .put(ERROR_PACKET)
                .putShort(UNKNOWN_COMMAND)
                .put(text)
                .array();
    }
}
