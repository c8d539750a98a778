package io.sharerate.coordinator.web.console;

import io.sharerate.coordinator.partner.Partner;
import io.sharerate.coordinator.partner.PartnerRepository;
import io.sharerate.coordinator.report.HolderReport;
import io.sharerate.coordinator.report.SourceReport;
import io.sharerate.coordinator.request.Paging;
import io.sharerate.coordinator.web.console.page.TemplateView;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.time.YearMonth;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;

/** Answering for a share: where a split came from, and what one holder has. */
@Controller
class SourcePages {
    private final SourceReport sources;
    private final HolderReport holders;
    private final PartnerRepository partners;

    SourcePages(SourceReport sources, HolderReport holders, PartnerRepository partners) {
        this.sources = sources;
        this.holders = holders;
        this.partners = partners;
    }

    @GetMapping("/months/{month}/splits/source")
    TemplateView source(@PathVariable YearMonth month, SourceReport.Query query, Locale locale) throws IOException {
        return new TemplateView("track/source").with("source", sources.of(month, query, locale));
    }

    @GetMapping("/months/{month}/holder")
    TemplateView holder(
            @PathVariable YearMonth month,
            HolderReport.Query query,
            @RequestParam @Nullable Integer offset,
            HttpServletRequest request) {
        Paging paging = new Paging(offset, null);
        List<Partner> all = partners.directory().all();
        new TemplateView("track/holderRefused")
                .with("month", month)
                .with("partners", all)
                .answersRefusals(request);
        return new TemplateView("track/holder")
                .with("holdings", holders.list(month, query, paging))
                .with("partners", all)
                .with("paging", paging);
    }
}
