package io.sharerate.coordinator.web.api;

import io.sharerate.coordinator.closing.MonthClose;
import io.sharerate.coordinator.closing.MonthCloser;
import io.sharerate.coordinator.report.CloseCheck;
import io.sharerate.coordinator.report.Overview;
import io.sharerate.coordinator.report.RevisionReport;
import io.sharerate.coordinator.request.Page;
import io.sharerate.coordinator.request.Paging;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.security.Principal;
import java.time.YearMonth;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/months")
@Tag(name = "Months")
class MonthController {
    private final Overview overview;
    private final RevisionReport revisions;
    private final MonthCloser closing;

    MonthController(Overview overview, RevisionReport revisions, MonthCloser closing) {
        this.overview = overview;
        this.revisions = revisions;
        this.closing = closing;
    }

    @GetMapping
    @Operation(summary = "The months that have been used, latest first")
    Page<Overview.Summary> months(@ParameterObject Paging paging) {
        return overview.list(paging);
    }

    @GetMapping("/{month}")
    @Operation(summary = "A month's state and head revision")
    Overview.Summary month(@PathVariable YearMonth month) {
        return overview.get(month);
    }

    @GetMapping("/{month}/partners")
    @Operation(summary = "Which partners have sent rates for a month, and which are missing")
    Overview.Senders senders(@PathVariable YearMonth month) {
        return overview.senders(month);
    }

    @GetMapping("/{month}/revisions")
    @Operation(summary = "A month's revisions, latest first")
    Page<RevisionReport.Revision> revisions(@PathVariable YearMonth month, @ParameterObject Paging paging) {
        return revisions.list(month, paging);
    }

    @GetMapping("/{month}/closes")
    @Operation(summary = "Every close of a month, latest first")
    Page<MonthClose> closes(@PathVariable YearMonth month, @ParameterObject Paging paging) {
        return paging.cut(closing.closes(month));
    }

    @GetMapping("/{month}/close-check")
    @Operation(summary = "What speaks against closing a month")
    CloseCheck closeCheck(@PathVariable YearMonth month) {
        return closing.check(month);
    }

    @PostMapping("/{month}/close")
    @Operation(summary = "Close a month; it takes a reason if the check has concerns")
    Overview.Summary close(
            @PathVariable YearMonth month,
            @RequestParam @Nullable String reason,
            @RequestParam @Nullable Integer revision,
            Principal user) {
        return closing.close(month, reason, revision, user.getName());
    }

    @PostMapping("/{month}/reopen")
    @Operation(summary = "Reopen a closed month")
    Overview.Summary reopen(@PathVariable YearMonth month, @RequestParam String reason, Principal user) {
        return closing.reopen(month, reason, user.getName());
    }
}
