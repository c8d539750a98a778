@import io.sharerate.coordinator.web.console.page.Ui
@import io.sharerate.coordinator.report.Overview
@param Ui ui
@param Overview.Summary month
@template.part.badge(ui, "state", month.state())
@if(month.closed())
  @template.part.badge(ui, "state", "CLOSED")
@endif
