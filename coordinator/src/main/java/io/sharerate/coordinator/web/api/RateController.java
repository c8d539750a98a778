package io.sharerate.coordinator.web.api;

import io.sharerate.coordinator.diff.SnapshotDiff;
import io.sharerate.coordinator.report.ClaimReport;
import io.sharerate.coordinator.report.ComparisonReport;
import io.sharerate.coordinator.report.OverClaim;
import io.sharerate.coordinator.report.RateSearch;
import io.sharerate.coordinator.report.Shortfall;
import io.sharerate.coordinator.report.TrackReport;
import io.sharerate.coordinator.request.Page;
import io.sharerate.coordinator.request.Paging;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.LocalDate;
import java.time.YearMonth;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api")
@Tag(name = "Rates")
class RateController {
    private final RateSearch search;
    private final TrackReport tracks;
    private final ClaimReport claims;
    private final ComparisonReport comparisons;

    RateController(RateSearch search, TrackReport tracks, ClaimReport claims, ComparisonReport comparisons) {
        this.search = search;
        this.tracks = tracks;
        this.claims = claims;
        this.comparisons = comparisons;
    }

    @GetMapping("/months/{month}/rates")
    @Operation(summary = "Search a month's rates by track, title, holder and partner")
    RateSearch.Found search(
            @PathVariable YearMonth month, @ParameterObject RateSearch.Query query, @ParameterObject Paging paging) {
        return search.search(month, query, paging);
    }

    @GetMapping("/months/{month}/shortfalls")
    @Operation(summary = "The tracks that have lost holders or shares since the month before")
    Page<Shortfall> shortfalls(
            @PathVariable YearMonth month, @RequestParam @Nullable Integer revision, @ParameterObject Paging paging) {
        return claims.shortfalls(month, revision, paging);
    }

    @GetMapping("/months/{month}/over-claims")
    @Operation(summary = "Tracks of which all partners together claim more than 100%")
    Page<OverClaim> overClaims(
            @PathVariable YearMonth month, @RequestParam @Nullable Integer revision, @ParameterObject Paging paging) {
        return claims.overClaims(month, revision, paging);
    }

    @GetMapping("/tracks/shares")
    @Operation(summary = "Who holds a track on a day")
    TrackReport.Shares shares(
            @RequestParam String track, @RequestParam LocalDate date, @RequestParam @Nullable Integer revision) {
        return tracks.shares(track, date, revision);
    }

    @GetMapping("/tracks/history")
    @Operation(summary = "Every version of a track's splits, across revisions and months")
    Page<TrackReport.Version> history(@RequestParam String track, @ParameterObject Paging paging) {
        return tracks.history(track, paging);
    }

    @GetMapping("/compare")
    @Operation(summary = "Compare two months (2026-03) or revisions (2026-03@2), by track or by holder")
    @ApiResponse(
            responseCode = "200",
            content =
                    @Content(
                            schema =
                                    @Schema(oneOf = {ComparisonReport.ByTrack.class, ComparisonReport.ByHolder.class})))
    Object compare(
            @RequestParam String from,
            @RequestParam String to,
            @RequestParam(defaultValue = "track") String by,
            @RequestParam @Nullable String holder,
            @RequestParam @Nullable String partner,
            @ParameterObject Paging paging) {
        SnapshotDiff sides = comparisons.sides(from, to, partner);
        return ComparisonReport.isByHolder(by, holder)
                ? comparisons.byHolder(sides, holder, paging)
                : comparisons.byTrack(sides, paging);
    }
}
