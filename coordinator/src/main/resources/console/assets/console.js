import "./copy.js";
import "./editor.js";
import "./forms.js";
import { keepFresh } from "./live.js";
import { labelCells } from "./tables.js";
import { localizeTimes } from "./times.js";

localizeTimes(document);
labelCells(document);
// The days that a form asks for are those of the times that the page shows.
document.querySelector("input[name=zone]")?.setAttribute("value", Intl.DateTimeFormat().resolvedOptions().timeZone);
keepFresh();
