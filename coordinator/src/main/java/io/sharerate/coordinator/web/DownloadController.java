package io.sharerate.coordinator.web;

import io.sharerate.coordinator.intake.UploadReader;
import io.sharerate.coordinator.report.AuditReport;
import io.sharerate.coordinator.report.ComparisonReport;
import io.sharerate.coordinator.report.HolderReport;
import io.sharerate.coordinator.report.PreviewReport;
import io.sharerate.coordinator.report.ProblemReport;
import io.sharerate.coordinator.report.RateExporter;
import io.sharerate.coordinator.report.RateExporter.Query;
import io.sharerate.coordinator.request.Download;
import io.sharerate.coordinator.request.Language;
import io.sharerate.coordinator.request.Wording;
import io.sharerate.coordinator.visibility.Visibility;
import io.sharerate.sheet.write.TemplateWorkbook;
import io.swagger.v3.oas.annotations.Operation;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.security.Principal;
import java.time.YearMonth;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.servlet.support.RequestContextUtils;

/** The files that both the API and the console serve, each at its own address and to its own credentials. */
@RestController
@RequestMapping({"/api", ""})
class DownloadController {
    private final RateExporter exports;
    private final UploadReader files;
    private final ProblemReport problems;
    private final PreviewReport previews;
    private final AuditReport audit;
    private final ComparisonReport comparisons;
    private final Visibility visibility;
    private final HolderReport holders;

    DownloadController(
            RateExporter exports,
            UploadReader files,
            ProblemReport problems,
            PreviewReport previews,
            AuditReport audit,
            ComparisonReport comparisons,
            Visibility visibility,
            HolderReport holders) {
        this.comparisons = comparisons;
        this.exports = exports;
        this.files = files;
        this.problems = problems;
        this.previews = previews;
        this.audit = audit;
        this.visibility = visibility;
        this.holders = holders;
    }

    @GetMapping("/months/{month}/rates.csv")
    @Operation(tags = "Rates", summary = "Export a revision as CSV")
    void csv(
            @PathVariable YearMonth month,
            @ParameterObject Query query,
            Principal user,
            HttpServletRequest request,
            HttpServletResponse response)
            throws IOException {
        exports.csv(month, query, exportLanguage(request), user.getName()).send(response);
    }

    @GetMapping("/months/{month}/rates.xlsx")
    @Operation(tags = "Rates", summary = "Export a revision as a workbook")
    void xlsx(
            @PathVariable YearMonth month,
            @ParameterObject Query query,
            Principal user,
            HttpServletRequest request,
            HttpServletResponse response)
            throws IOException {
        exports.xlsx(month, query, exportLanguage(request), user.getName()).send(response);
    }

    @GetMapping("/months/{month}/holder.xlsx")
    @Operation(tags = "Rates", summary = "A holder's splits as a workbook")
    void holder(
            @PathVariable YearMonth month,
            @ParameterObject HolderReport.Query query,
            Principal user,
            HttpServletRequest request,
            HttpServletResponse response)
            throws IOException {
        holders.workbook(month, query, tableWording(request), user.getName()).send(response);
    }

    @GetMapping("/compare.xlsx")
    @Operation(tags = "Rates", summary = "A whole comparison as a workbook")
    void comparison(
            @RequestParam String from,
            @RequestParam String to,
            @RequestParam(defaultValue = "track") String by,
            @RequestParam @Nullable String holder,
            @RequestParam @Nullable String partner,
            Principal user,
            HttpServletRequest request,
            HttpServletResponse response)
            throws IOException {
        comparisons
                .workbook(comparisons.sides(from, to, partner), by, holder, tableWording(request), user.getName())
                .send(response);
    }

    @GetMapping("/audit.xlsx")
    @Operation(tags = "Access", summary = "The audit log as a workbook")
    void audit(@ParameterObject AuditReport.Filter filter, Locale locale, Principal user, HttpServletResponse response)
            throws IOException {
        audit.workbook(filter, Language.of(locale), user.getName()).send(response);
    }

    @GetMapping("/template.xlsx")
    @Operation(tags = "Rates", summary = "An empty sheet for a partner to fill in")
    void template(Locale locale, HttpServletResponse response) throws IOException {
        new Download("share-rates-template.xlsx", Download.XLSX, out -> TemplateWorkbook.write(locale, out))
                .send(response);
    }

    @GetMapping("/jobs/{id}/problems.xlsx")
    @Operation(tags = "Jobs", summary = "The problems as a workbook, to send to the partner")
    void problemWorkbook(
            @PathVariable long id,
            Locale locale,
            Principal user,
            HttpServletRequest request,
            HttpServletResponse response)
            throws IOException {
        problems.workbook(id, new Wording(Language.of(locale), !WebConfiguration.isApi(request)), user.getName())
                .send(response);
    }

    @GetMapping("/jobs/{id}/files/{n}")
    @Operation(tags = "Jobs", summary = "An original file, numbered from 1")
    void original(@PathVariable long id, @PathVariable int n, Principal user, HttpServletResponse response)
            throws IOException {
        files.original(visibility.job(id), n, user.getName()).send(response);
    }

    @GetMapping("/jobs/{id}/preview.xlsx")
    @Operation(tags = "Jobs", summary = "The preview as a workbook")
    void previewWorkbook(
            @PathVariable long id,
            @ParameterObject PreviewReport.Filter filter,
            Principal user,
            HttpServletRequest request,
            HttpServletResponse response)
            throws IOException {
        previews.workbook(id, filter, tableWording(request), user.getName()).send(response);
    }

    /** Programs read the API's export, so its columns never change with a language. */
    private static Language exportLanguage(HttpServletRequest request) {
        return WebConfiguration.isApi(request) ? Language.EN : Language.of(RequestContextUtils.getLocale(request));
    }

    /** The API keeps the columns of its documentation unless {@code lang} asks for Korean. A mere header is not enough. */
    private static Wording tableWording(HttpServletRequest request) {
        boolean forPeople =
                !WebConfiguration.isApi(request) || Language.KO.code().equalsIgnoreCase(request.getParameter("lang"));
        return forPeople ? Wording.onScreen(RequestContextUtils.getLocale(request)) : Wording.API;
    }
}
