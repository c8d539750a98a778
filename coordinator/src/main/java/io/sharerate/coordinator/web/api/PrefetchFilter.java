package io.sharerate.coordinator.web.api;

import io.sharerate.coordinator.request.MonthParser;
import io.sharerate.coordinator.store.SplitPrefetcher;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.YearMonth;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;

/** Tells {@link SplitPrefetcher} of an upload once its sender is authorised, and before its body is read. */
@Component
class PrefetchFilter extends OncePerRequestFilter {
    private static final Pattern UPLOAD = Pattern.compile("/api/months/(" + MonthParser.FORM + ")/jobs");

    private final SplitPrefetcher prefetcher;

    PrefetchFilter(SplitPrefetcher prefetcher) {
        this.prefetcher = prefetcher;
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        Matcher upload = UPLOAD.matcher(request.getServletPath());
        if (upload.matches() && request.getMethod().equals("POST")) {
            prefetcher.start(YearMonth.parse(upload.group(1)), request.getContentLengthLong());
        }
        chain.doFilter(request, response);
    }
}
