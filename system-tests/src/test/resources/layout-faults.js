// Lists what a reader of the page could not read at the window's width. Only the replica of a spreadsheet may scroll sideways.
document.querySelectorAll("details").forEach((details) => (details.open = true));
const faults = new Set();
const report = (fault, element, text = element.textContent) =>
  faults.add(`${fault}: ${[element.localName, ...element.classList].join(".")} "${text.trim().replace(/\s+/g, " ").slice(0, 30)}"`);
const isShown = (element) => element.checkVisibility() && !element.closest(".unseen, .skip, svg");

const page = document.documentElement;
if (page.scrollWidth > page.clientWidth) {
  report("the page scrolls sideways", page, "");
}

for (const element of [...document.body.querySelectorAll(":not(input, select, textarea, progress)")].filter(isShown)) {
  const { overflowX, overflowY } = getComputedStyle(element);
  if (overflowX !== "visible" && element.scrollWidth > element.clientWidth + 1 && !element.querySelector(":scope > .sheet")) {
    report(overflowX === "auto" ? "scrolls sideways" : "is cut off", element);
  }
  if (overflowY === "hidden" && element.scrollHeight > element.clientHeight + 1) {
    report("is cut off below", element);
  }
}

const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
while (texts.nextNode()) {
  const text = texts.currentNode;
  const range = document.createRange();
  range.selectNodeContents(text);
  const lines = [...range.getClientRects()].filter((line) => line.width > 0);
  if (!text.data.trim() || lines.length === 0 || !isShown(text.parentElement)) {
    continue;
  }
  let box = text.parentElement;
  while (["inline", "contents"].includes(getComputedStyle(box).display)) {
    box = box.parentElement;
  }
  const { left, right } = box.getBoundingClientRect();
  if (lines.some((line) => line.left < left - 1 || line.right > right + 1)) {
    report("leaves its box", box, text.data);
  }
  if (lines.length > 2 && right - left < 90) {
    report("is squeezed", box, text.data);
  }
}
return [...faults];
