// A form with data-peek="NAME" shows in #NAME what it would do, while it is typed in.
import { isEdited } from "./regions.js";

const PAUSE_MILLISECONDS = 200;
const peeking = () => document.querySelector("form[data-peek]");
let timer;
let edits = 0;
let asked = Promise.resolve();

// An answer to what was there before the last key is dropped.
async function peek(edit, isRevealed) {
  if (edit !== edits) return;
  const form = peeking();
  const body = new FormData(form);
  body.set("peek", form.dataset.peek);
  if (isRevealed) body.set("reveal", "yes");
  const answer = await fetch(form.getAttribute("action"), { method: "POST", body }).catch(() => null);
  const html = answer?.ok ? await answer.text().catch(() => "") : "";
  if (edit !== edits) return;
  document.getElementById(form.dataset.peek).innerHTML = html.trim();
  form.dispatchEvent(new Event("peeked"));
}

function peekSoon(isRevealed = false) {
  const edit = ++edits;
  clearTimeout(timer);
  timer = setTimeout(() => (asked = asked.then(() => peek(edit, isRevealed))), PAUSE_MILLISECONDS);
}

addEventListener("input", ({ target }) => target.closest("form[data-peek]") && peekSoon());
addEventListener("click", ({ target }) => target.closest("[data-reveal]") && peekSoon(true));
// Typing may have begun before this script had loaded.
for (const moment of ["load", "changed"]) {
  addEventListener(moment, () => peeking() && isEdited(peeking()) && peekSoon());
}
