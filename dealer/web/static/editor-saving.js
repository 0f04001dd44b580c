// Saving without leaving the page, so that the cursor, the undo history and the trial all stay.
import { keep } from "./keeping.js";
import { read } from "./regions.js";

const form = document.getElementById("save");
const { text, ticket, version } = form.elements;
const state = document.getElementById("state");
const UNANSWERED = "Not saved: the desk did not take it. Copy your text somewhere safe.";

// A page that comes with a refusal holds text that is not on disk.
let saved = form.querySelector(".notes .problem, .remedies .problem") ? null : text.defaultValue;
let queue = Promise.resolve();
let isLeaving = false;

function showState() {
  state.className = "hint";
  state.textContent = text.value === saved ? "Saved" : "Unsaved edits";
}

function showFailure(words) {
  state.className = "problem";
  state.textContent = words;
}

async function save(button) {
  if (isLeaving) return;
  const sent = text.value;
  const body = new FormData(form, button);
  const answer = await fetch(form.getAttribute("action"), { method: "POST", body });
  const page = await read(answer);
  if (!page.body.dataset.ticket) return showFailure(UNANSWERED);
  ticket.value = page.body.dataset.ticket;
  if (!answer.ok) return showRefusal(page);
  saved = sent;
  text.defaultValue = sent;
  const ownVersion = new URL(answer.url).searchParams.get("at");
  if (!ownVersion) return leaveFor(answer.url);
  version.value = ownVersion;
  keep(form);
  showNotes(page);
  showState();
}

function leaveFor(address) {
  isLeaving = text.value === saved;
  location.assign(address);
}

function showRefusal(page) {
  showNotes(page);
  showFailure("Not saved");
  document.getElementById("copy").open = true;
  form.querySelector(".field [aria-invalid]")?.focus();
}

function showNotes(page) {
  document.getElementById("answer").replaceChildren(...page.querySelectorAll("#answer > :not(.good)"));
  for (const part of form.querySelectorAll(".notes, .remedies")) {
    part.replaceChildren(...(page.getElementById(part.id)?.childNodes ?? []));
  }
  for (const field of [text, form.elements.name]) {
    field.ariaInvalid = page.getElementById(field.id)?.ariaInvalid ?? null;
  }
}

// One after another, since each needs the version that the last one made.
form.addEventListener("submit", (event) => {
  event.preventDefault();
  queue = queue.then(() => save(event.submitter)).catch(() => showFailure(UNANSWERED));
});

addEventListener("keydown", (event) => {
  if (event.key.toLowerCase() !== "s" || !(event.ctrlKey || event.metaKey) || event.altKey) return;
  event.preventDefault();
  if (!event.repeat) form.requestSubmit();
});

addEventListener("beforeunload", (event) => text.value !== saved && event.preventDefault());
addEventListener("pageshow", () => (isLeaving = false));
text.addEventListener("input", showState);
showState();
