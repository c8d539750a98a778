package io.sharerate.system.benchmark;

import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.LockSupport;

/** A port on loopback that leads to another, and delays each answer as a network would. */
final class SlowLink implements AutoCloseable {
    private final ServerSocket server = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    private final ExecutorService threads = Executors.newCachedThreadPool();

    SlowLink(int toPort, Duration roundTrip) throws IOException {
        var unused = threads.submit(() -> {
            while (!server.isClosed()) {
                Socket client = server.accept();
                Socket target = new Socket(InetAddress.getLoopbackAddress(), toPort);
                threads.execute(() -> pump(client, target, Duration.ZERO));
                threads.execute(() -> pump(target, client, roundTrip));
            }
            return true;
        });
    }

    int port() {
        return server.getLocalPort();
    }

    @Override
    public void close() throws IOException {
        server.close();
        threads.shutdown();
    }

    private static void pump(Socket from, Socket to, Duration delay) {
        byte[] buffer = new byte[1 << 20];
        try (from;
                to) {
            to.setTcpNoDelay(true);
            InputStream in = from.getInputStream();
            for (int read = in.read(buffer); read >= 0; read = in.read(buffer)) {
                LockSupport.parkNanos(delay.toNanos());
                // What arrived meanwhile has been delayed too.
                read += in.read(buffer, read, Math.min(in.available(), buffer.length - read));
                to.getOutputStream().write(buffer, 0, read);
            }
        } catch (IOException closed) {
            // Either end has left, and closing both ends the other pump.
        }
    }
}
