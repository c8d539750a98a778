@import gg.jte.Content
@import io.sharerate.coordinator.web.console.page.Ui
@param Ui ui
@param String columns
@param Content rows
@param String empty = null
@param boolean tall = false
<%-- Columns are keys of words, and one that starts with # holds numbers. If "empty" is given, it is said instead. --%>
@if(empty != null)
  <p class="empty">${ui.t(empty)}</p>
@else
  <div class="${tall ? "scroll tall" : "scroll"}" tabindex="${tall ? "0" : null}">
    <table class="list">
      <thead>
      <tr>
        @for(String column : columns.split(" "))
          @if(column.equals("actions"))
            <th scope="col"><span class="unseen">${ui.t("column.actions")}</span></th>
          @else
            <th scope="col" class="${column.startsWith("#") ? "n" : null}">${ui.t("column." + column.replace("#", ""))}</th>
          @endif
        @endfor
      </tr>
      </thead>
      <tbody>${rows}</tbody>
    </table>
  </div>
@endif
