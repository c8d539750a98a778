@import gg.jte.Content
@import io.sharerate.coordinator.web.console.page.Ui
@import io.sharerate.coordinator.job.JobRequest
@param Ui ui
@param JobRequest request = null
@param boolean review = false
@param Content more = null
@param boolean open = false
@param String noteWords = null
<%-- The parameters that every kind of job takes. A note with words of its own is required. --%>
@template.part.field(ui, "note", value = request == null ? null : request.note(), words = noteWords, required = noteWords != null)
@template.part.check(ui, "review", checked = request == null ? review : request.review())
<%-- Nobody is to approve in advance, or take over a setting, without seeing it. --%>
<details open="${open || (request != null && request.force())}">
  <summary>${ui.t("options.more")}</summary>
  <div class="stack">
    ${more}
    @if(ui.isStaff())
      @template.part.check(ui, "force", checked = request != null && request.force())
      @template.part.check(ui, "restartable", checked = request != null && !request.restartable(), value = "false")
      <div class="grid">@template.part.field(ui, "chunkRows", value = request == null ? null : request.chunkRows(), type = "number")</div>
    @endif
  </div>
</details>
