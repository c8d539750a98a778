package io.sharerate.coordinator.web.console;

import io.sharerate.coordinator.intake.EditLauncher;
import io.sharerate.coordinator.intake.EditLauncher.EditBody;
import io.sharerate.coordinator.intake.EditLauncher.SplitName;
import io.sharerate.coordinator.intake.JobParameters;
import io.sharerate.coordinator.job.JobRepository;
import io.sharerate.coordinator.job.SplitEdit.TypedLine;
import io.sharerate.coordinator.partner.PartnerRepository;
import io.sharerate.coordinator.report.EditReport;
import io.sharerate.coordinator.report.Overview;
import io.sharerate.coordinator.request.ErrorCode;
import io.sharerate.coordinator.request.Paging;
import io.sharerate.coordinator.request.RefusedException;
import io.sharerate.coordinator.request.UserText;
import io.sharerate.coordinator.web.console.page.Redirect;
import io.sharerate.coordinator.web.console.page.TemplateView;
import java.math.BigDecimal;
import java.security.Principal;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.util.MultiValueMap;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** The editor of one split, and the list of the edits that stand. */
@Controller
class EditPages {
    private static final TypedLine BLANK = new TypedLine(null, null, null, null, null, null);

    private final EditLauncher launcher;
    private final EditReport report;
    private final Overview overview;
    private final PartnerRepository partners;
    private final JobRepository jobs;

    EditPages(
            EditLauncher launcher,
            EditReport report,
            Overview overview,
            PartnerRepository partners,
            JobRepository jobs) {
        this.launcher = launcher;
        this.report = report;
        this.overview = overview;
        this.partners = partners;
        this.jobs = jobs;
    }

    /** With {@code job}, it starts from what was typed for that job. */
    @GetMapping("/months/{month}/edit")
    TemplateView editor(@PathVariable YearMonth month, SplitName split, @RequestParam @Nullable Long job) {
        if (split.partner() == null) {
            return new TemplateView("edit/choose")
                    .with("month", month)
                    .with("partners", partners.directory().all());
        }
        return new TemplateView("edit/editor")
                .with("month", overview.get(month))
                .with("split", report.split(month, split))
                .with("earlier", job == null ? null : jobs.get(job).request());
    }

    @PostMapping("/months/{month}/edit")
    Redirect edit(
            @PathVariable YearMonth month,
            SplitName split,
            @RequestParam String version,
            @RequestParam MultiValueMap<String, String> form,
            JobParameters options,
            Principal user) {
        EditBody body = new EditBody(lines(form), form.getFirst("title"), version);
        return Redirect.show(launcher.edit(month, split, body, options, user.getName()));
    }

    @GetMapping("/months/{month}/edits")
    TemplateView list(@PathVariable YearMonth month, @RequestParam @Nullable Integer offset) {
        Paging paging = new Paging(offset, TemplateView.SPLITS_PER_PAGE);
        return new TemplateView("edit/list")
                .with("month", overview.get(month))
                .with("edits", paging.cut(report.standing(month)))
                .with("paging", paging);
    }

    @PostMapping("/months/{month}/end-edit")
    Redirect end(@PathVariable YearMonth month, SplitName split, JobParameters options, Principal user) {
        return Redirect.show(launcher.end(month, split, options, user.getName()));
    }

    /** The form repeats its fields for each line. Bound to lists, a single name with a comma would become two. */
    private static List<@Nullable TypedLine> lines(MultiValueMap<String, String> form) {
        List<@Nullable TypedLine> lines = new ArrayList<>();
        for (int n = 0; n < form.getOrDefault("share", List.of()).size(); n++) {
            TypedLine line = new TypedLine(
                    field(form, "role", n, text -> text),
                    field(form, "holder", n, text -> text),
                    field(form, "holderName", n, text -> text),
                    field(form, "share", n, BigDecimal::new),
                    field(form, "startDate", n, LocalDate::parse),
                    field(form, "endDate", n, LocalDate::parse));
            if (!line.equals(BLANK)) {
                lines.add(line);
            }
        }
        return lines;
    }

    private static <T> @Nullable T field(
            MultiValueMap<String, String> form, String name, int n, Function<String, T> parser) {
        List<String> values = form.getOrDefault(name, List.of());
        try {
            return n >= values.size() || values.get(n).isBlank() ? null : parser.apply(values.get(n));
        } catch (NumberFormatException | DateTimeParseException e) {
            throw new RefusedException(ErrorCode.NOT_VALID, UserText.subject(name));
        }
    }
}
