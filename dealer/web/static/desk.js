// Every page works without this, but for copying, reading while typing and keeping up to date.
import { replace, read } from "./regions.js";
import "./copying.js";
import "./dropping.js";
import "./peeking.js";
import "./line.js";

const PULSE_MILLISECONDS = 700;

// So that a reload neither sends a form again nor repeats its answer.
const address = new URL(location);
address.searchParams.delete("done");
history.replaceState(null, "", address);

// Back must not uncover what has been covered.
if (address.searchParams.has("show") && performance.getEntriesByType("navigation")[0]?.type === "back_forward") {
  document.body.hidden = true;
  address.searchParams.delete("show");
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
  setTimeout(beat, PULSE_MILLISECONDS);
}

setTimeout(beat, PULSE_MILLISECONDS);
