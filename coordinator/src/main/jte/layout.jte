@import gg.jte.Content
@import io.sharerate.coordinator.web.console.page.Ui
@import java.util.List
@param Ui ui
@param String title
@param String section = ""
@param Content body
<!DOCTYPE html>
<html lang="${ui.language().code()}">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${title} · sharerate</title>
  <link rel="icon" href="/assets/icon.svg">
  <link rel="stylesheet" href="/assets/console.css">
  <script type="module" src="/assets/console.js"></script>
</head>
<body data-offline="${ui.t("offline")}" data-unanswered="${ui.t("unanswered")}">
<a class="skip" href="#main">${ui.t("skip")}</a>
<header class="top">
  <a class="brand" href="/"><img src="/assets/icon.svg" alt="" width="20" height="20">sharerate</a>
  @if(ui.caller() != null)
    <nav aria-label="${ui.t("nav.main")}">
      @template.part.tab("/", ui.t("months"), section.equals("months"))
      @if(ui.maySend())
        @template.part.tab("/upload", ui.t("upload"), section.equals("upload"))
      @endif
      @for(String name : List.of("jobs", "tracks", "compare"))
        @template.part.tab("/" + name, ui.t(name), section.equals(name))
      @endfor
      @if(ui.isStaff())
        @template.part.tab("/partners", ui.t("partners"), section.equals("partners"))
        @template.part.tab("/workers", ui.t("system"), section.equals("system"))
      @endif
      @if(ui.isAdmin())
        @template.part.tab("/users", ui.t("users"), section.equals("users"))
        @template.part.tab("/audit", ui.t("audit"), section.equals("audit"))
      @endif
    </nav>
  @endif
  <div class="self">
    <a id="language" href="${ui.inOtherLanguage()}" lang="${ui.language().other().code()}">${ui.language().other().say("language")}</a>
    @if(ui.caller() != null)
      <a href="/account" title="${ui.t("account")}">${ui.caller().name()} <small>${ui.t("role." + ui.caller().role())}</small></a>
      @template.part.button(ui, "/logout", ui.t("signOut"), style = "link")
    @endif
  </div>
</header>
<main id="main">
  <noscript><p class="notice warn">${ui.t("noScript")}</p></noscript>
  !{String notice = ui.notice();}
  @if(notice != null)
    <p class="notice good" role="status">${notice}</p>
  @endif
  <div id="answer" role="alert">@if(ui.refusal() != null)@template.part.refusal(ui, ui.refusal())@endif</div>
  ${body}
</main>
<dialog id="confirm" aria-labelledby="question">
  <form method="dialog">
    <p id="question"></p>
    <div class="buttons end">
      <button value="" autofocus>${ui.t("cancel")}</button>
      <button value="yes" class="primary">${ui.t("confirm")}</button>
    </div>
  </form>
</dialog>
</body>
</html>
