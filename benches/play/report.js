// Statistics and tables.

export function percentile(numbers, percent) {
  const sorted = numbers.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor((sorted.length * percent) / 100))];
}

export function median(numbers) {
  return percentile(numbers, 50);
}

export function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}

/** Each row is an object whose keys are the columns. */
export function printTable(title, rows) {
  const columns = Object.keys(rows[0]);
  const line = (cells) => `| ${cells.join(" | ")} |`;
  const body = rows.map((row) => line(columns.map((column) => format(row[column]))));
  const rule = line(columns.map((_, index) => (index === 0 ? "---" : "--:")));
  console.log([`### ${title}`, "", line(columns), rule, ...body, ""].join("\n"));
}

function format(cell) {
  if (typeof cell === "string") return cell;
  if (!Number.isFinite(cell)) return "–";
  if (Number.isInteger(cell) || cell >= 100) return cell.toFixed(0);
  return cell.toFixed(cell < 10 ? 2 : 1);
}
