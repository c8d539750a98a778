const two = (number) => String(number).padStart(2, "0");
const withZone = new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: "full", timeStyle: "long" });

/** Shows times in the browser's zone, written the way that months and dates are everywhere else. */
export function localizeTimes(root) {
  for (const element of root.querySelectorAll("time")) {
    const at = new Date(element.dateTime);
    const day = [at.getFullYear(), at.getMonth() + 1, at.getDate()].map(two).join("-");
    const time = [at.getHours(), at.getMinutes(), at.getSeconds()].map(two).join(":");
    element.textContent = `${day} ${time}`;
    element.title = withZone.format(at);
  }
}
