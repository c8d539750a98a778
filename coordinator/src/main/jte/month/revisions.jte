@import io.sharerate.coordinator.report.Overview
@import io.sharerate.coordinator.report.RevisionReport
@import io.sharerate.coordinator.request.ErrorCode
@import io.sharerate.coordinator.request.Page
@import io.sharerate.coordinator.request.Paging
@import io.sharerate.coordinator.request.RefusedException
@import io.sharerate.coordinator.web.console.page.Link
@import io.sharerate.coordinator.web.console.page.Ui
@import java.util.Map
@import java.util.Set
@param Ui ui
@param Overview.Summary month
@param Page<RevisionReport.Revision> revisions
@param Set<Integer> kept
@param Map<Integer, RefusedException> unrestorable
@param Paging paging
!{String base = "/months/" + month.month();}
<section class="card">
  <header><h2>${ui.t("revisions")}</h2></header>
  @template.part.table(ui, "revision publishedAt job #added #changed #removed submittedBy origin actions", rows = @`
    @for(var revision : revisions.items())
      !{int n = revision.revision();}
      <tr>
        <th scope="row" class="nowrap">${n}
          @if(n == month.revision())
            @template.part.badge(ui, "revision", "HEAD")
          @endif
          @if(revision.everClosed())
            @template.part.badge(ui, "state", "CLOSED")
          @endif
          @if(revision.purged())
            @template.part.badge(ui, "revision", "PURGED")
          @endif
        </th>
        <td>@template.part.time(revision.publishedAt())</td>
        <td class="nowrap"><a href="/jobs/${revision.job()}">${ui.t("job", revision.job())}</a> <span class="muted">${ui.t("kind." + revision.kind())}</span></td>
        @template.part.count(ui, revision.splits().added())
        @template.part.count(ui, revision.splits().changed())
        @template.part.count(ui, revision.splits().removed())
        <td>${revision.submittedBy()}@if(revision.approvedBy() != null)<small>${ui.t("job.approvedBy", revision.approvedBy())}</small>@endif</td>
        <td>
          @if(revision.undoneJob() != null)
            <div><a href="/jobs/${revision.undoneJob()}">${ui.t("revisions.undid", revision.undoneJob())}</a></div>
          @endif
          @if(revision.restoredRevision() != null)
            <div>${ui.t("revisions.restored", revision.restoredRevision())}</div>
          @endif
          @if(revision.partner() != null)
            <div>${ui.t("revisions.only", revision.partner())}</div>
          @elseif(revision.restoredRevision() != null)
            <div>${ui.t("partners.all")}</div>
          @endif
          @for(var file : revision.files())
            <div>@template.job.file(ui, revision.job(), file.n(), file.name(), file.kept())</div>
          @endfor
          <small>${revision.note()}</small>
          @if(ui.mayChangeRates(month.closed()) && unrestorable.containsKey(n) && !revision.purged())
            <small>${ui.t("withheld", ui.t("kind.RESTORE"), ui.t(unrestorable.get(n)))}</small>
          @endif
        </td>
        <td class="actions">
          @if(!revision.purged())
            @if(ui.mayChangeRates(month.closed()) && unrestorable.containsKey(n))
              <a href="${base}/restore?revision=${n}&amp;choose=true">${ui.t("revisions.restoreOne")}</a>
            @elseif(ui.mayChangeRates(month.closed()) && n != month.revision())
              <a href="${base}/restore?revision=${n}">${ui.t("kind.RESTORE")}</a>
            @endif
            @if(n > 1 && !kept.contains(n - 1))
              <span class="muted">${ui.t("revisions.noChanges")}</span>
            @else
              <a href="${Link.to("/compare").with("from", month.month()).with("fromRevision", n - 1).with("to", month.month()).with("toRevision", n).href()}">${ui.t("revisions.changes")}</a>
            @endif
            <a href="${base}/rates.xlsx?revision=${n}">${ui.t("download.short")}</a>
          @endif
        </td>
      </tr>
    @endfor
  `, empty = revisions.items().isEmpty() ? "revisions.none" : null, tall = true)
  @template.part.pager(ui, paging, revisions.items().size(), total = revisions.total())
  <footer>${ui.t("jobs.againstBase")}</footer>
  @if(ui.isStaff() && !ui.isOperator() && kept.size() > 1)
    <footer>${ui.t("withheld", ui.t("kind.RESTORE"), ui.t(new RefusedException(ErrorCode.ROLE_TOO_LOW)))}</footer>
  @endif
</section>
