package io.sharerate.coordinator;

import java.time.Duration;
import java.util.List;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/** The coordinator's own properties, as docs/configuration.md describes them. Empty text means that one is not set. */
@ConfigurationProperties("sharerate")
public record CoordinatorProperties(
        @DefaultValue("") String adminToken,
        @DefaultValue("UTF-8") String encoding,
        @DefaultValue("") String consoleUrl,
        @DefaultValue("") String webhookUrl,
        @DefaultValue("24") int partitions,
        @DefaultValue("12") int farOffMonths,
        @DefaultValue List<String> replicas,
        @DefaultValue("2s") Duration maxReplicaLag,
        @DefaultValue Redis redis) {

    public record Redis(
            @DefaultValue("") String url,
            @DefaultValue("") String username,
            @DefaultValue("") String password,
            @DefaultValue("") String sslBundle) {}

    /** Without the values, since some are secrets. */
    @Override
    public String toString() {
        return "CoordinatorProperties";
    }
}
