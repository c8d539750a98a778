import { labelCells } from "./tables.js";
import { localizeTimes } from "./times.js";

/** Fetches the page again for as long as its part marked data-live says in how many milliseconds to. */
export function keepFresh() {
  const region = document.querySelector("[data-live]");
  if (region) {
    setTimeout(() => refresh(region).finally(keepFresh), Number(region.dataset.live));
  }
}

async function refresh(region) {
  if (document.hidden || document.querySelector("dialog[open]")) {
    return;
  }
  const response = await fetch(location.href, { headers: { "X-Requested-With": "console" } }).catch(() => null);
  if (response?.status === 401) {
    location.reload();
    return;
  }
  document.body.classList.toggle("offline", !response?.ok);
  if (response?.ok) {
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    localizeTimes(page);
    labelCells(page);
    document.title = page.title;
    patch(region, page.getElementById(region.id));
  }
}

/** Changes only what differs, so that focus, selection and scrolling survive. */
function patch(old, fresh) {
  if (old.isEqualNode(fresh)) {
    return;
  }
  // A control that has come to do something else is a new control, and must not inherit the focus.
  const sameTarget = ["action", "href"].every((name) => old.getAttribute?.(name) === fresh.getAttribute?.(name));
  if (old.nodeName !== fresh.nodeName || old.nodeType !== Node.ELEMENT_NODE || !sameTarget) {
    old.replaceWith(fresh);
    return;
  }
  for (const name of old.getAttributeNames().filter((name) => !fresh.hasAttribute(name))) {
    old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    old.setAttribute(name, value);
  }
  const before = [...old.childNodes];
  const after = [...fresh.childNodes];
  after.forEach((child, i) => (i < before.length ? patch(before[i], child) : old.append(child)));
  before.slice(after.length).forEach((child) => child.remove());
}
