// The live line is sent without leaving the page, so that no key is lost to a page load.
import { forgetEdits, read, replace } from "./regions.js";

const form = document.querySelector("form[data-stays]");
const waiting = [];

form?.addEventListener("submit", (event) => {
  event.preventDefault();
  if (!form.elements.line.value.trim()) return;
  waiting.push(new FormData(form, event.submitter));
  form.elements.line.value = "";
  form.elements.line.focus();
  forgetEdits(form);
  if (waiting.length === 1) sendAll();
});

async function sendAll() {
  while (waiting.length) {
    if (!(await send(waiting[0]).catch(() => false))) return giveBack();
    waiting.shift();
  }
}

async function send(body) {
  for (const name of ["ticket", "seen"]) body.set(name, form.elements[name].value);
  const answer = await fetch(form.getAttribute("action"), { method: "POST", body });
  const page = await read(answer);
  if (!page.body.dataset.ticket) return false;
  for (const part of [document.getElementById("answer"), ...form.querySelectorAll(".notes, .remedies")]) {
    part.replaceChildren(...(page.getElementById(part.id)?.childNodes ?? []));
  }
  for (const name of ["ticket", "seen"]) form.elements[name].value = page.body.dataset[name];
  replace(page);
  return answer.ok;
}

// Lines typed after a refused one may have counted on it, so none of them is sent.
function giveBack() {
  const lines = waiting.splice(0).map((body) => body.get("line"));
  if (lines.length === 1 && !form.elements.line.value) {
    form.elements.line.value = lines[0];
    form.elements.line.select();
    return;
  }
  const note = Object.assign(document.createElement("p"), { className: "problem", role: "alert" });
  note.textContent = `Not logged: ${lines.map((line) => `“${line}”`).join(", ")}`;
  form.querySelector(".remedies").replaceChildren(note);
}
