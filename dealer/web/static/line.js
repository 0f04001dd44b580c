// The live line is sent without leaving the page, so that no key is lost to a page load.
import { keep } from "./keeping.js";
import { read, replace, vouchFor } from "./regions.js";

const form = document.querySelector("form[data-stays]");
const waiting = [];

form?.addEventListener("submit", (event) => {
  event.preventDefault();
  if (!form.elements.line.value.trim()) return passOnPm();
  waiting.push(new FormData(form, event.submitter));
  form.elements.line.value = "";
  form.elements.line.focus();
  form.querySelector(".kept")?.remove();
  if (waiting.length === 1) sendAll().then(() => keep(form));
});

// Enter with nothing typed copies the first waiting PM, and Enter again marks it sent.
function passOnPm() {
  const pm = document.querySelector("#pms .pm");
  if (!pm || waiting.length) return;
  pm.querySelector(pm.querySelector("[data-copied]") ? "form button" : "[data-copy]").click();
}

form?.ownerDocument.addEventListener("keydown", ({ key, repeat, target }) => {
  if (key === "Enter" && !repeat && target === document.body) passOnPm();
});

async function sendAll() {
  while (waiting.length) {
    const isLogged = await send(waiting[0]).catch(() => null);
    if (isLogged === null) return report("No answer came. Check the log before you repeat");
    if (!isLogged) return giveBack();
    waiting.shift();
  }
}

async function send(body) {
  for (const name of ["ticket", "seen"]) body.set(name, form.elements[name].value);
  const answer = await fetch(form.getAttribute("action"), { method: "POST", body });
  const page = await read(answer);
  if (!page.body.dataset.ticket) return null;
  for (const part of [document.getElementById("answer"), ...form.querySelectorAll(".notes, .remedies")]) {
    part.replaceChildren(...(page.getElementById(part.id)?.childNodes ?? []));
  }
  vouchFor(form, page);
  replace(page);
  return answer.ok;
}

// Lines typed after a refused one may have counted on it, so none of them is sent.
function giveBack() {
  if (waiting.length > 1 || form.elements.line.value) return report("Not logged");
  form.elements.line.value = waiting.shift().get("line");
  form.elements.line.select();
}

function report(fate) {
  const lines = waiting.splice(0).map((body) => `“${body.get("line")}”`);
  const note = Object.assign(document.createElement("p"), { className: "problem", role: "alert" });
  note.textContent = `${fate}: ${lines.join(", ")}`;
  form.querySelector(".remedies").replaceChildren(note);
}
