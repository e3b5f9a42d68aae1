// @ts-check
// Sorts the table by the ranks that its cells carry, with blanks last either way.

// Beyond any rank, so that words among numbers follow those in both directions.
const LATE = 2 ** 32;

/**
 * @param {HTMLTableCellElement} heading
 * @param {HTMLTableSectionElement} body
 * @returns {void}
 */
function sortBy(heading, body) {
  const sign = heading.ariaSort === "ascending" ? -1 : 1;
  for (const other of document.querySelectorAll("th")) other.ariaSort = null;
  heading.ariaSort = sign === 1 ? "ascending" : "descending";

  /** @type {(row: HTMLTableRowElement) => number} */
  const rank = (row) => {
    const data = row.cells[heading.cellIndex]?.dataset;
    if (data?.["rank"] === undefined) return Number.MAX_SAFE_INTEGER;
    return sign * Number(data["rank"]) + ("late" in data ? LATE : 0);
  };
  const rows = Array.from(body.rows, (row) => ({ row, rank: rank(row) }));
  body.replaceChildren();
  for (const { row } of rows.sort((a, b) => a.rank - b.rank)) body.append(row);
}

const body = document.querySelector("tbody");
for (const heading of document.querySelectorAll("th")) {
  heading.querySelector("button")?.addEventListener("click", () => {
    if (body) sortBy(heading, body);
  });
}
