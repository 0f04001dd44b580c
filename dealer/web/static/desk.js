// Every page works without this, but for copying, reading while typing, keeping what was typed and keeping up to date.
import { replace, read } from "./regions.js";
import "./copying.js";
import "./dropping.js";
import "./peeking.js";
import "./line.js";
import "./keeping.js";

const PULSE_MILLISECONDS = 700;

// So that a reload neither sends a form again nor repeats its answer.
const address = new URL(location);
address.searchParams.delete("done");
history.replaceState(null, "", address);

// Back must not uncover what has been covered.
const uncovering = ["show", "pm"].filter((name) => address.searchParams.has(name));
if (uncovering.length && performance.getEntriesByType("navigation")[0]?.type === "back_forward") {
  document.body.hidden = true;
  for (const name of uncovering) address.searchParams.delete(name);
  location.replace(address);
}

// The second half of a double click may land on the next page, or on the next turn's button.
addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest("button")) event.preventDefault();
}, true);

addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  if (event.repeat && !event.target.matches("textarea")) event.preventDefault();
  else if ((event.ctrlKey || event.metaKey) && !event.repeat) event.target.form?.requestSubmit();
});

// The practice game's example move.
addEventListener("click", ({ target }) => {
  for (const [id, value] of Object.entries(JSON.parse(target.dataset?.fills ?? "{}"))) {
    const control = Object.assign(document.getElementById(id), { value });
    control.dispatchEvent(new Event("input", { bubbles: true }));
    control.focus();
  }
});

// A phone hides its scroll bars, so a table that is cut off has to say so.
function markWideTables() {
  for (const each of document.querySelectorAll(".wide, pre")) {
    each.toggleAttribute("data-scrolls", each.scrollWidth > each.clientWidth + 1);
  }
}

async function keepUp() {
  const answer = await fetch(`${document.body.dataset.root}pulse`);
  if (!answer.ok) throw new Error(answer.statusText);
  const shown = document.body.dataset.pulse;
  if ((await answer.text()) === shown) return;
  const page = await read(await fetch(address));
  if (!page.body.dataset.pulse || document.body.dataset.pulse !== shown) return;
  replace(page);
}

function showTimeLeft(clock) {
  const minutes = Math.floor((Date.parse(clock.dataset.deadline) - Date.now()) / 60000);
  const spans = { day: Math.floor(minutes / 1440), hour: Math.floor(minutes / 60) % 24, minute: minutes % 60 };
  const parts = Object.entries(spans)
    .filter(([, count]) => count)
    .map(([unit, count]) => `${count} ${unit}${count === 1 ? "" : "s"}`);
  const left = `${parts.join(" ") || "less than a minute"} left`;
  clock.textContent = minutes < 0 ? "The deadline has passed" : left;
}

async function beat() {
  const offline = document.getElementById("offline");
  await keepUp().then(() => (offline.hidden = true), () => (offline.hidden = false));
  document.querySelectorAll("[data-deadline]").forEach(showTimeLeft);
  markWideTables();
  setTimeout(beat, PULSE_MILLISECONDS);
}

markWideTables();
setTimeout(beat, PULSE_MILLISECONDS);
