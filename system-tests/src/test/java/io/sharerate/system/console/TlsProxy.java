package io.sharerate.system.console;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.sharerate.stack.Installation;
import io.sharerate.stack.Ports;
import io.sharerate.system.harness.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** nginx on loopback, with {@code deploy/nginx.conf} and a certificate of its own. */
final class TlsProxy implements AutoCloseable {
    private final Cli.Run nginx;
    private final String address;

    TlsProxy(String coordinator, Path folder) throws IOException {
        address = "127.0.0.1:" + Ports.pick(any -> true);
        new Cli(List.of("openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=127.0.0.1"), Map.of())
                .run("-keyout", folder.resolve("key.pem"), "-out", folder.resolve("certificate.pem"))
                .expect(0);
        String site = Files.readString(Installation.current().home().resolve("deploy/nginx.conf"))
                .replace("listen 443", "listen " + address)
                .replace("/etc/sharerate/", "")
                .replace("http://127.0.0.1:8080", coordinator);
        assertThat(site).contains("listen " + address, "proxy_pass " + coordinator);
        Path settings = Files.writeString(folder.resolve("nginx.conf"), """
                daemon off;
                master_process off;
                pid nginx.pid;
                error_log stderr;
                events {}
                http {
                    access_log off;
                    client_body_temp_path temp;
                    proxy_temp_path temp;
                    fastcgi_temp_path temp;
                    uwsgi_temp_path temp;
                    scgi_temp_path temp;
                """ + site + "}");
        nginx = new Cli(List.of("nginx"), Map.of()).start("-p", folder, "-c", settings);
        // It writes the file once it listens.
        await().until(() ->
                Files.exists(folder.resolve("nginx.pid")) || !nginx.process().isAlive());
        assertThat(nginx.process().isAlive()).as(nginx.err()).isTrue();
    }

    String url() {
        return "https://" + address;
    }

    @Override
    public void close() {
        nginx.process().destroy();
        nginx.process().onExit().join();
    }
}
