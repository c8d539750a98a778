package io.sharerate.coordinator.web.console;

import io.sharerate.coordinator.report.Overview;
import io.sharerate.coordinator.report.RateSearch;
import io.sharerate.coordinator.report.TrackReport;
import io.sharerate.coordinator.request.Paging;
import io.sharerate.coordinator.visibility.Visibility;
import io.sharerate.coordinator.web.console.page.TemplateView;
import jakarta.servlet.http.HttpServletRequest;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** Searching a month's rates, and one track over time. */
@Controller
class TrackPages {
    private final RateSearch search;
    private final TrackReport tracks;
    private final Overview overview;
    private final Visibility visibility;

    TrackPages(RateSearch search, TrackReport tracks, Overview overview, Visibility visibility) {
        this.search = search;
        this.tracks = tracks;
        this.overview = overview;
        this.visibility = visibility;
    }

    @GetMapping("/tracks")
    TemplateView search(
            @RequestParam @Nullable YearMonth month,
            RateSearch.Query query,
            @RequestParam @Nullable Integer offset,
            HttpServletRequest request) {
        List<YearMonth> months = overview.published();
        YearMonth shown = month != null || months.isEmpty() ? month : months.get(0);
        Paging paging = new Paging(offset, TemplateView.SPLITS_PER_PAGE);
        TemplateView screen = new TemplateView("track/search")
                .with("month", shown)
                .with("months", months)
                .with("partners", visibility.partners().all())
                .with("paging", paging)
                .answersRefusals(request);
        return shown == null
                ? screen
                : screen.with("found", search.search(shown, query, paging)).with("closed", overview.isClosed(shown));
    }

    @GetMapping("/tracks/history")
    TemplateView history(
            @RequestParam String track,
            @RequestParam @Nullable LocalDate date,
            @RequestParam @Nullable Integer offset) {
        Paging paging = new Paging(offset, TemplateView.SPLITS_PER_PAGE);
        return new TemplateView("track/history")
                .with("track", track)
                .with("closed", date != null && overview.isClosed(YearMonth.from(date)))
                .with("versions", tracks.history(track, paging))
                .with("shares", date == null ? null : tracks.shares(track, date, null))
                .with("paging", paging);
    }
}
