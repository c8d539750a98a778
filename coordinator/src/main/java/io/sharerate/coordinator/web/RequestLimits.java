package io.sharerate.coordinator.web;

import io.sharerate.coordinator.request.MemoryBudget;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.util.concurrent.Semaphore;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ValveBase;
import org.apache.coyote.ActionCode;
import org.apache.tomcat.util.threads.ThreadPoolExecutor;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.tomcat.ConfigurableTomcatWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;

/**
 * Keeps some of Tomcat's threads for health, and keeps long polls and uploads from taking all the others. It is a valve
 * because only Tomcat can drop a body unread, or tell that a client has left.
 */
@Component
class RequestLimits extends ValveBase implements WebServerFactoryCustomizer<ConfigurableTomcatWebServerFactory> {
    private static final String CLIENT_LEFT = RequestLimits.class.getName();
    private static final Pattern LONG_POLL = Pattern.compile("(?:^|&)wait=");
    private static final double SHARE_FOR_ALL_BUT_HEALTH = 0.9;

    private final Semaphore longPolls = new Semaphore(64);
    private final Semaphore uploads = new Semaphore(48);

    RequestLimits() {
        super(true);
    }

    @Override
    public void customize(ConfigurableTomcatWebServerFactory factory) {
        factory.addEngineValves(this);
    }

    /** To be asked on the request's own thread. A request that changes something is carried through regardless. */
    static BooleanSupplier clientLeft(HttpServletRequest request) {
        return request.getAttribute(CLIENT_LEFT) instanceof BooleanSupplier left ? left : () -> false;
    }

    @Override
    public void invoke(Request request, Response response) throws IOException, ServletException {
        Semaphore limit = limitOf(request);
        if (takesAThreadOfHealth(request) || (limit != null && !limit.tryAcquire())) {
            // Tomcat would otherwise keep the thread, to wait for the rest of the body.
            request.getCoyoteRequest().action(ActionCode.DISABLE_SWALLOW_INPUT, null);
            ErrorMapper.answer(request, response, MemoryBudget.busy());
            response.flushBuffer();
            return;
        }
        try {
            if (request.getMethod().equals("GET") && request.getContentLengthLong() <= 0) {
                request.setAttribute(CLIENT_LEFT, (BooleanSupplier) () -> isClosed(request));
            }
            getNext().invoke(request, response);
        } finally {
            if (limit != null) {
                limit.release();
            }
        }
    }

    private @Nullable Semaphore limitOf(Request request) {
        if (StringUtils.startsWithIgnoreCase(request.getContentType(), MediaType.MULTIPART_FORM_DATA_VALUE)) {
            return uploads;
        }
        String query = request.getQueryString();
        return query != null && LONG_POLL.matcher(query).find() ? longPolls : null;
    }

    private static boolean takesAThreadOfHealth(Request request) {
        return request.getConnector().getProtocolHandler().getExecutor() instanceof ThreadPoolExecutor threads
                && threads.getActiveCount() > SHARE_FOR_ALL_BUT_HEALTH * threads.getMaximumPoolSize()
                && !String.valueOf(request.getRequestURI()).startsWith("/actuator/health");
    }

    /** A closed connection reads as available every time, and a pipelined request only once. */
    private static boolean isClosed(Request request) {
        boolean readable = isReadable(request);
        return readable && isReadable(request);
    }

    private static boolean isReadable(Request request) {
        request.getCoyoteRequest().action(ActionCode.AVAILABLE, true);
        return request.getCoyoteRequest().getAvailable() > 0;
    }
}
