// A form with data-peek="NAME" shows in #NAME what it would do, while it is typed in.
import { isEdited } from "./regions.js";

const PAUSE_MILLISECONDS = 200;

for (const form of document.querySelectorAll("form[data-peek]")) {
  const place = document.getElementById(form.dataset.peek);
  let timer;
  let latest = 0;

  async function peek() {
    const number = ++latest;
    const body = new FormData(form);
    body.set("peek", form.dataset.peek);
    const answer = await fetch(form.getAttribute("action"), { method: "POST", body }).catch(() => null);
    const html = answer?.ok ? (await answer.text()).trim() : "";
    if (number !== latest) return;
    place.innerHTML = html;
    form.dispatchEvent(new Event("peeked"));
  }

  form.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(peek, PAUSE_MILLISECONDS);
  });
  addEventListener("changed", () => isEdited(form) && peek());
}
