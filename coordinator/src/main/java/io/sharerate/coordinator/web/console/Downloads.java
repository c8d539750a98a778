package io.sharerate.coordinator.web.console;

import io.sharerate.coordinator.report.Exports;
import io.sharerate.coordinator.report.JobFiles;
import io.sharerate.coordinator.report.JobProblems;
import io.sharerate.coordinator.report.Previews;
import io.sharerate.coordinator.request.Download;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.security.Principal;
import java.time.YearMonth;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;

/** The files that the console links to. The API's own addresses take no cookie. */
@Controller
class Downloads {
    private final Exports exports;
    private final JobFiles files;
    private final JobProblems problems;
    private final Previews previews;

    Downloads(Exports exports, JobFiles files, JobProblems problems, Previews previews) {
        this.exports = exports;
        this.files = files;
        this.problems = problems;
        this.previews = previews;
    }

    @GetMapping("/template.xlsx")
    void template(Locale locale, HttpServletResponse response) throws IOException {
        exports.template(locale).send(response);
    }

    @GetMapping("/months/{month}/rates.{format:csv|xlsx}")
    void rates(
            @PathVariable YearMonth month,
            @PathVariable String format,
            @RequestParam @Nullable Integer revision,
            @RequestParam @Nullable String partner,
            Principal user,
            HttpServletResponse response)
            throws IOException {
        Download rates = format.equals("csv")
                ? exports.csv(month, revision, partner, user.getName())
                : exports.xlsx(month, revision, partner, user.getName());
        rates.send(response);
    }

    @GetMapping("/jobs/{id}/problems.xlsx")
    void problems(@PathVariable long id, Locale locale, HttpServletResponse response) throws IOException {
        problems.workbook(id, locale).send(response);
    }

    @GetMapping("/jobs/{id}/preview.xlsx")
    void preview(@PathVariable long id, Previews.Filter filter, Principal user, HttpServletResponse response)
            throws IOException {
        previews.workbook(id, filter, user.getName()).send(response);
    }

    @GetMapping("/jobs/{id}/files/{n}")
    void original(@PathVariable long id, @PathVariable int n, Principal user, HttpServletResponse response)
            throws IOException {
        files.original(id, n, user.getName()).send(response);
    }
}
