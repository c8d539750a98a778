@import io.sharerate.coordinator.request.ReadingWords
@import io.sharerate.coordinator.web.console.page.Ui
@import io.sharerate.sheet.ReadSettings
@param Ui ui
@param ReadSettings settings
<ul class="tags">
  @for(String setting : ReadingWords.describe(ui.language(), settings))
    <li>${setting}</li>
  @endfor
</ul>
