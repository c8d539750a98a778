// The editor of a split: adding and removing lines, and their total as it is typed. The job does the checking.

const MILLIONTHS = 1_000_000;
const DAY_MILLIS = 86_400_000;

const lines = document.getElementById("lines");
if (lines) {
  lines.addEventListener("input", showTotal);
  lines.addEventListener("click", ({ target }) => {
    if (target.matches("[data-remove]")) {
      target.closest(".edit-line").remove();
      document.getElementById("add-line").focus();
      showTotal();
    }
  });
  document.getElementById("add-line").addEventListener("click", () => {
    lines.append(document.getElementById("blank-line").content.cloneNode(true));
    lines.lastElementChild.querySelector("input").focus();
  });
  // Also after Back, when the browser has filled the fields in again.
  window.addEventListener("pageshow", showTotal);
  showTotal();
}

function showTotal() {
  const periods = totalsByPeriod();
  document.getElementById("total").replaceChildren(
    ...periods.map(({ from, to, total }) => {
      const part = document.createElement("span");
      part.className = total === 100 * MILLIONTHS ? "" : "off";
      part.textContent = `${periods.length > 1 ? `${from.slice(5)} – ${to.slice(5)}: ` : ""}${total / MILLIONTHS}%`;
      return part;
    }),
  );
}

// Holders can change within the month, so each run of days has its own total.
function totalsByPeriod() {
  const typed = [...lines.children].map((line) => {
    const value = (name) => line.querySelector(`[name=${name}]`).value;
    return { share: Math.round(Number(value("share")) * MILLIONTHS), start: value("startDate"), end: value("endDate") };
  });
  const periods = [];
  for (let n = 0; n < Number(lines.dataset.days); n++) {
    const day = new Date(Date.parse(lines.dataset.first) + n * DAY_MILLIS).toISOString().slice(0, 10);
    const total = typed
      .filter(({ start, end }) => start <= day && (!end || day <= end))
      .reduce((sum, { share }) => sum + share, 0);
    if (periods.at(-1)?.total === total) {
      periods.at(-1).to = day;
    } else {
      periods.push({ from: day, to: day, total });
    }
  }
  return periods;
}
