package io.sharerate.coordinator.web.console.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LinkTest {
    @Test
    void aValueStaysWithinItsParameter() {
        assertThat(Link.to("/tracks")
                        .with("track", "A&b=1+#곡")
                        .with("title", "")
                        .with("holder", null)
                        .href())
                .isEqualTo("/tracks?track=A%26b%3D1%2B%23%EA%B3%A1");
    }

    @Test
    void onlyAnAddressOnThisServerIsReturnedTo() {
        assertThat(Link.local("/jobs/7?offset=25")).isEqualTo("/jobs/7?offset=25");
        assertThat(Stream.of(
                                "//example.invalid",
                                "/\\example.invalid",
                                "/\t/example.invalid",
                                "https://example.invalid",
                                "",
                                null)
                        .map(Link::local))
                .containsOnly("/");
    }
}
