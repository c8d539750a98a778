package io.sharerate.coordinator.web.api;

import io.sharerate.coordinator.report.HolderReport;
import io.sharerate.coordinator.report.SourceReport;
import io.sharerate.coordinator.report.SplitSource;
import io.sharerate.coordinator.request.Paging;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.io.IOException;
import java.time.YearMonth;
import java.util.Locale;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/months/{month}")
@Tag(name = "Rates")
class SourceController {
    private final SourceReport sources;
    private final HolderReport holders;

    SourceController(SourceReport sources, HolderReport holders) {
        this.sources = sources;
        this.holders = holders;
    }

    @GetMapping("/splits/source")
    @Operation(summary = "The job that first brought a split, and its rows in that job's file")
    SplitSource source(@PathVariable YearMonth month, @ParameterObject SourceReport.Query query, Locale locale)
            throws IOException {
        return sources.of(month, query, locale);
    }

    @GetMapping("/holder")
    @Operation(summary = "A holder's splits, and what they gained and lost against another month or revision")
    HolderReport.Holdings holder(
            @PathVariable YearMonth month, @ParameterObject HolderReport.Query query, @ParameterObject Paging paging) {
        return holders.list(month, query, paging);
    }
}
