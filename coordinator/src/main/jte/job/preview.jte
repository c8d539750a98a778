@import io.sharerate.coordinator.diff.SplitChange
@import io.sharerate.coordinator.job.CatalogChange
@import io.sharerate.coordinator.job.Hold
@import io.sharerate.coordinator.job.Job
@import io.sharerate.coordinator.job.JobOffers.Offer
@import io.sharerate.coordinator.report.JobView
@import io.sharerate.coordinator.report.PreviewReport
@import io.sharerate.coordinator.report.ProblemReport
@import io.sharerate.coordinator.request.Page
@import io.sharerate.coordinator.request.Paging
@import io.sharerate.coordinator.web.console.page.Ui
@import java.time.YearMonth
@import java.util.List
@import java.util.Objects
@param Ui ui
@param JobView view
@param List<CatalogChange> changes
@param Page<PreviewReport.Item> items
@param Paging paging
@param ProblemReport.Problems problems
!{Job job = view.job();}
!{long missing = changes.stream().mapToLong(CatalogChange::missing).sum();}
@template.job.frame(ui, view, "preview", body = @`
  @template.job.verdict(ui, view, problems)
  @template.edit.ofJob(ui, view, choosing = view.has(Offer.APPROVE))
  @if(view.holds().stream().anyMatch(Hold::concernsLayout))
    @template.job.reading(ui, view, problems)
    @template.job.leftOut(ui, problems.leftOut())
  @endif
  <section class="card">
    @template.job.counts(ui, view)
    @if(missing > 0)
      <footer>${ui.t("preview.missing")}</footer>
    @endif
  </section>
  <section class="card">
    <form class="filters">
      @template.part.choice(ui, "partner", changes.stream().map(CatalogChange::partner).distinct().toList(), ui.parameter("partner"), none = ui.t("partners.all"))
      @template.part.choice(ui, "change", List.of(SplitChange.Kind.values()), ui.parameter("change"), prefix = "change.", none = ui.t("all"))
      @template.part.field(ui, "track", value = ui.parameter("track"))
      <button>${ui.t("filter")}</button>
      <a class="button last" href="${ui.here().at(ui.path() + ".xlsx").href()}">${ui.t("download.xlsx")}</a>
    </form>
    @template.part.table(ui, "track change before after", rows = @`
      @for(var item : items.items())
        !{YearMonth beforeMonth = changes.stream().filter(each -> each.partner().equals(item.partner()) && each.rightType() == item.rightType() && each.baseMonth() != null).map(CatalogChange::baseMonth).findFirst().orElse(job.month());}
        @template.part.difference(ui, item.change(),
            name = @`@template.part.splitName(ui, item.partner(), item.trackId(), item.rightType(), Objects.requireNonNullElse(item.after(), item.before()).title())`,
            before = item.before(), after = item.after(), beforeMonth = beforeMonth, afterMonth = job.month())
      @endfor
    `, empty = items.items().isEmpty() ? "preview.none" : null)
    @template.part.pager(ui, paging, items.items().size(), total = items.total())
  </section>
`)
