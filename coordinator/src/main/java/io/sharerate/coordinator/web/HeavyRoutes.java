package io.sharerate.coordinator.web;

import io.sharerate.coordinator.request.MemoryBudget;
import io.sharerate.coordinator.request.RequestKind;
import io.sharerate.coordinator.request.Reservation;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.HttpMethod;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.config.annotation.InterceptorRegistration;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** The routes, of the API and the console alike, that run only once the {@link MemoryBudget} admits them. */
@Configuration(proxyBeanMethods = false)
class HeavyRoutes implements WebMvcConfigurer {
    private final MemoryBudget budget;

    HeavyRoutes(MemoryBudget budget) {
        this.budget = budget;
    }

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        add(
                registry,
                RequestKind.REPORT,
                "/compare",
                "/compare.xlsx",
                "/audit.xlsx",
                "/months/*/rates.*",
                "/months/*/holder",
                "/months/*/holder.xlsx",
                "/months/*/splits/source",
                "/months/*/over-claims",
                "/months/*/shortfalls",
                "/months/*/close-check",
                "/months/*/close",
                "/jobs/*/sample",
                "/jobs/*/preview",
                "/jobs/*/*.xlsx",
                "/jobs/*/files/*");
        add(registry, RequestKind.REPORT, "/jobs/*/resubmit").includeHttpMethods(HttpMethod.GET, HttpMethod.HEAD);
        add(registry, RequestKind.REPORT, "/partners/import").includeHttpMethods(HttpMethod.POST);
        add(registry, RequestKind.LOOKUP, "/months/*/rates", "/tracks/**", "/jobs/*/problems")
                .includeHttpMethods(HttpMethod.GET, HttpMethod.HEAD);
        add(registry, RequestKind.UPLOAD, "/months/*/jobs", "/upload", "/jobs/*/resubmit")
                .includeHttpMethods(HttpMethod.POST);
    }

    private InterceptorRegistration add(InterceptorRegistry registry, RequestKind kind, String... paths) {
        return registry.addInterceptor(new Admission(budget, kind))
                .addPathPatterns(Stream.of(paths)
                        .flatMap(path -> Stream.of(path, "/api" + path))
                        .toList());
    }

    /** An upload has arrived whole by now, so one that stalls takes no turn. */
    private record Admission(MemoryBudget budget, RequestKind kind) implements HandlerInterceptor {
        private static final String RESERVATION = Reservation.class.getName();

        @Override
        public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
            request.setAttribute(RESERVATION, budget.admit(kind, RequestLimits.clientLeft(request)));
            return true;
        }

        @Override
        public void afterCompletion(
                HttpServletRequest request, HttpServletResponse response, Object handler, @Nullable Exception failure) {
            ((Reservation) request.getAttribute(RESERVATION)).close();
        }
    }
}
