package io.sharerate.coordinator.web.api;

import io.sharerate.coordinator.report.Exports;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.security.Principal;
import java.time.YearMonth;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api")
@Tag(name = "Rates")
class ExportController {
    private final Exports exports;

    ExportController(Exports exports) {
        this.exports = exports;
    }

    @GetMapping("/months/{month}/rates.csv")
    @Operation(summary = "Export a revision as CSV")
    void csv(
            @PathVariable YearMonth month,
            @RequestParam @Nullable Integer revision,
            @RequestParam @Nullable String partner,
            Principal user,
            HttpServletResponse response)
            throws IOException {
        exports.csv(month, revision, partner, user.getName()).send(response);
    }

    @GetMapping("/months/{month}/rates.xlsx")
    @Operation(summary = "Export a revision as a workbook")
    void xlsx(
            @PathVariable YearMonth month,
            @RequestParam @Nullable Integer revision,
            @RequestParam @Nullable String partner,
            Principal user,
            HttpServletResponse response)
            throws IOException {
        exports.xlsx(month, revision, partner, user.getName()).send(response);
    }

    @GetMapping("/template.xlsx")
    @Operation(summary = "An empty sheet for a partner to fill in")
    void template(Locale locale, HttpServletResponse response) throws IOException {
        exports.template(locale).send(response);
    }
}
