package io.sharerate.coordinator.console;

import io.sharerate.coordinator.answer.Paging;
import io.sharerate.coordinator.console.page.Screen;
import io.sharerate.coordinator.history.Overview;
import io.sharerate.coordinator.partner.Partners;
import io.sharerate.coordinator.rate.RateSearch;
import io.sharerate.coordinator.rate.Tracks;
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
    private final Tracks tracks;
    private final Overview overview;
    private final Partners partners;

    TrackPages(RateSearch search, Tracks tracks, Overview overview, Partners partners) {
        this.search = search;
        this.tracks = tracks;
        this.overview = overview;
        this.partners = partners;
    }

    @GetMapping("/tracks")
    Screen search(
            @RequestParam @Nullable YearMonth month, RateSearch.Query query, @RequestParam @Nullable Integer offset) {
        List<YearMonth> months = overview.published();
        YearMonth shown = month != null || months.isEmpty() ? month : months.get(0);
        Paging paging = new Paging(offset, Screen.SPLITS_PER_PAGE);
        return new Screen("track/search")
                .with("months", months)
                .with("partners", partners.directory().all())
                .with("found", shown == null ? null : search.search(shown, query, paging))
                .with("paging", paging);
    }

    @GetMapping("/tracks/history")
    Screen history(
            @RequestParam String track,
            @RequestParam @Nullable LocalDate date,
            @RequestParam @Nullable Integer offset) {
        Paging paging = new Paging(offset, Screen.SPLITS_PER_PAGE);
        return new Screen("track/history")
                .with("track", track)
                .with("versions", tracks.history(track, paging))
                .with("shares", date == null ? null : tracks.shares(track, date, null))
                .with("paging", paging);
    }
}
