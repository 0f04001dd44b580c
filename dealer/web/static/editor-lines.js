// The copy of the text that lies under the editor, with a number and any mark on each line.
const box = document.getElementById("save-text");
const copy = document.getElementById("lines");
const MOST_NUMBERED = 9999;

// Only the lines that changed are made again, so a mark moves with its line until the next peek.
export function drawLines() {
  const lines = box.value.split("\n");
  if (lines.length > MOST_NUMBERED) lines.push(lines.splice(MOST_NUMBERED - 1).join("\n"));
  const rows = [...copy.children];
  const shared = Math.min(rows.length, lines.length);
  let above = 0;
  let below = 0;
  while (above < shared && rows[above].textContent === lines[above]) above += 1;
  while (above + below < shared && rows.at(-1 - below).textContent === lines.at(-1 - below)) below += 1;
  for (const row of rows.slice(above, rows.length - below)) row.remove();
  const fresh = lines.slice(above, lines.length - below).map((line) => element("div", line));
  if (above) rows[above - 1].after(...fresh);
  else copy.prepend(...fresh);
  box.scrollTop = 0;
}

export function markLines(links) {
  drawLines();
  for (const row of copy.querySelectorAll("[class]")) row.replaceWith(element("div", row.textContent));
  for (const link of links) {
    const row = copy.children[link.dataset.line - 1];
    if (!row || row.className) continue;
    const [before, blamed, after] = split(row.textContent, link);
    row.className = link.dataset.kind;
    row.replaceChildren(before, element("u", blamed), after);
  }
}

export function goToLine(link) {
  const lines = box.value.split("\n");
  const index = Math.min(link.dataset.line, lines.length) - 1;
  const [before, blamed] = split(lines[index], link);
  const start = lines.slice(0, index).reduce((sum, line) => sum + line.length + 1, before.length);
  box.setSelectionRange(start, start + blamed.length);
  box.focus({ preventScroll: true });
  copy.children[index]?.scrollIntoView({ block: "center" });
}

// The desk counts whole characters, where a string's index counts an emoji twice.
function split(line, link) {
  const characters = [...line];
  const whole = [line.length - line.trimStart().length, characters.length];
  const [start, end] = link.dataset.columns ? link.dataset.columns.split(" ").map(Number) : whole;
  return [[0, start], [start, end], [end]].map((span) => characters.slice(...span).join(""));
}

function element(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text });
}
