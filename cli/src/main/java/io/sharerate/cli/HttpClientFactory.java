package io.sharerate.cli;

import java.util.concurrent.TimeUnit;
import org.apache.hc.client5.http.config.ConnectionConfig;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.client5.http.impl.classic.HttpClients;
import org.apache.hc.client5.http.impl.io.PoolingHttpClientConnectionManagerBuilder;
import org.apache.hc.core5.http.config.Http1Config;
import org.apache.hc.core5.http.impl.io.HttpRequestExecutor;
import org.apache.hc.core5.util.Timeout;

/** Makes the client that sends an {@link ApiRequest} once, and takes its answer as it comes. */
public final class HttpClientFactory {
    /** A body is sent unasked after this. The default of 3 s is less than a coordinator may take to refuse it. */
    private static final Timeout WAIT_FOR_CONTINUE = Timeout.ofSeconds(30);

    private HttpClientFactory() {}

    public static CloseableHttpClient create() {
        Http1Config http1 = Http1Config.custom()
                .setWaitForContinueTimeout(WAIT_FOR_CONTINUE)
                .build();
        return HttpClients.custom()
                .setConnectionManager(PoolingHttpClientConnectionManagerBuilder.create()
                        .setDefaultConnectionConfig(ConnectionConfig.custom()
                                .setConnectTimeout(10, TimeUnit.SECONDS)
                                .setSocketTimeout(10, TimeUnit.MINUTES)
                                .build())
                        .build())
                .setRequestExecutor(new HttpRequestExecutor(http1, null, null))
                .disableAutomaticRetries()
                .disableRedirectHandling()
                .disableCookieManagement()
                .disableContentCompression()
                .build();
    }
}
