// The editor of game files. Without this it is a plain box, and each save reloads the page.
import { drawLines, goToLine, markLines } from "./editor-lines.js";
import { replaceTrial } from "./editor-trial.js";
import "./editor-saving.js";

const form = document.getElementById("save");
const part = (id) => document.getElementById(id);
const UNANSWERED = "The desk did not answer, so this text has not been checked.";
let edits = 0;

function notice(words) {
  return Object.assign(document.createElement("p"), { className: "notice warn", textContent: words });
}

function showMarks() {
  markLines(document.querySelectorAll("#marks [data-line], #check [data-line]"));
}

function showTab(chosen) {
  for (const tab of form.querySelectorAll(".tabs a")) {
    tab.ariaCurrent = tab === chosen ? "true" : null;
    document.querySelector(tab.hash).hidden = tab !== chosen;
  }
}

async function runCheck() {
  const editsBefore = edits;
  const body = new FormData(form);
  body.set("peek", "check");
  part("check").textContent = "Playing…";
  const answer = await fetch(form.getAttribute("action"), { method: "POST", body }).catch(() => null);
  const html = answer?.ok ? await answer.text() : notice(UNANSWERED).outerHTML;
  if (edits !== editsBefore) return;
  part("check").innerHTML = html;
  showMarks();
}

// While the text has a mistake, the last trial and rulebook stay, and so does the place in them.
form.addEventListener("peeked", () => {
  const fresh = (id) => part("findings").querySelector(`[data-for=${id}]`)?.content;
  const marks = fresh("marks") ?? notice(UNANSWERED);
  part("marks").replaceChildren(marks);
  part("behind").hidden = Boolean(fresh("trial"));
  if (fresh("trial")) {
    replaceTrial(fresh("trial"));
    part("rulebook").replaceChildren(fresh("rulebook"));
  }
  showMarks();
});

form.elements.text.addEventListener("input", () => {
  edits += 1;
  part("check").replaceChildren();
  drawLines();
});

form.addEventListener("click", (event) => {
  const link = event.target.closest("[data-line], .tabs a");
  if (!link) return;
  event.preventDefault();
  if (link.dataset.line) goToLine(link);
  else showTab(link);
});

part("run-check").addEventListener("click", runCheck);
showTab(form.querySelector(".tabs a"));
showMarks();
