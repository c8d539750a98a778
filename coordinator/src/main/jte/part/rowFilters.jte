@import io.sharerate.coordinator.request.ReadingWords
@import io.sharerate.coordinator.web.console.page.Ui
@import io.sharerate.sheet.ReadSettings
@param Ui ui
@param ReadSettings settings
<div class="halves">
  @template.part.labelled(ui, "onlyLines", control = @`<textarea name="onlyLines" rows="2">${String.join("\n", ReadingWords.filters(settings.only()))}</textarea>`)
  @template.part.labelled(ui, "skipLines", control = @`<textarea name="skipLines" rows="2">${String.join("\n", ReadingWords.filters(settings.skip()))}</textarea>`)
</div>
