/** Gives each cell its column's heading, which it shows where a table is too narrow for a row of headings. */
export function labelCells(root) {
  for (const table of root.querySelectorAll("table.list")) {
    const headings = [...table.tHead.rows[0].cells].map((cell) => (cell.querySelector(".unseen") ? "" : cell.textContent));
    for (const row of table.tBodies[0].rows) {
      for (const cell of row.cells) {
        cell.dataset.label = cell.colSpan > 1 ? "" : headings[cell.cellIndex];
        cell.toggleAttribute("data-empty", !cell.textContent.trim() && !cell.querySelector("progress, input, select"));
      }
    }
  }
}
