package io.sharerate.coordinator.web.api;

import io.sharerate.coordinator.diff.SnapshotDiff;
import io.sharerate.coordinator.report.ComparisonReport;
import io.sharerate.coordinator.request.Download;
import io.sharerate.coordinator.request.ErrorCode;
import io.sharerate.coordinator.request.Paging;
import io.sharerate.coordinator.request.RefusedException;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.security.Principal;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api")
@Tag(name = "Rates")
class CompareController {
    private final ComparisonReport comparisons;

    CompareController(ComparisonReport comparisons) {
        this.comparisons = comparisons;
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
            @RequestParam @Nullable String partner,
            @ParameterObject Paging paging) {
        SnapshotDiff sides = comparisons.sides(from, to, partner);
        return isByHolder(by) ? comparisons.byHolder(sides, paging) : comparisons.byTrack(sides, paging);
    }

    @GetMapping("/compare.xlsx")
    @Operation(summary = "A whole comparison as a workbook")
    void compareWorkbook(
            @RequestParam String from,
            @RequestParam String to,
            @RequestParam(defaultValue = "track") String by,
            @RequestParam @Nullable String partner,
            Principal user,
            HttpServletResponse response)
            throws IOException {
        SnapshotDiff sides = comparisons.sides(from, to, partner);
        Download download = isByHolder(by)
                ? comparisons.workbookByHolder(sides, user.getName())
                : comparisons.workbookByTrack(sides, user.getName());
        download.send(response);
    }

    private static boolean isByHolder(String by) {
        if (!by.equals("track") && !by.equals("holder")) {
            throw new RefusedException(ErrorCode.BAD_GROUPING);
        }
        return by.equals("holder");
    }
}
