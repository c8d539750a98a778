import "./copy.js";
import "./editor.js";
import "./forms.js";
import { keepFresh } from "./live.js";
import { localizeTimes } from "./times.js";

localizeTimes(document);
// The days that a form asks for are those of the times that the page shows.
document.querySelector("input[name=zone]")?.setAttribute("value", Intl.DateTimeFormat().resolvedOptions().timeZone);
keepFresh();
