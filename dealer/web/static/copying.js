// Copy buttons. A secret is not left on the clipboard for the next paste.
import { read } from "./regions.js";

let copiedFrom = null;

addEventListener("click", async (event) => {
  const button = event.target.closest("[data-copy]");
  if (!button) return;
  for (const other of document.querySelectorAll("[data-label]")) {
    other.textContent = other.dataset.label;
    delete other.dataset.copied;
  }
  button.dataset.label = button.textContent;
  try {
    const uncovered = button.dataset.copy ? Promise.resolve(button) : fetchTwin(button.dataset.key);
    await (button.dataset.copy ? navigator.clipboard.writeText(button.dataset.copy) : copyCovered(uncovered));
    const { link } = (await uncovered).dataset;
    if (link) open(link, "_blank", "noopener,noreferrer");
    button.textContent = "Copied ✓";
    button.dataset.copied = "";
    copiedFrom = button.closest(".card, .pm")?.querySelector("form")?.id;
    if (button.matches(".primary")) button.parentElement.querySelector("form button")?.focus();
  } catch {
    if (button.dataset.copy) showToCopyByHand(button);
    else button.textContent = "Not copied. Show secrets first";
  }
});

// A covered message is not in the page, so it goes straight from the desk to the clipboard.
// Safari allows that only if the write begins during the click, so the write is given a promise.
function copyCovered(twin) {
  const text = twin.then(({ dataset }) => new Blob([dataset.copy], { type: "text/plain" }));
  return navigator.clipboard.write([new ClipboardItem({ "text/plain": text })]);
}

async function fetchTwin(key) {
  const address = new URL(location);
  address.searchParams.set("show", "1");
  const page = await read(await fetch(address));
  return page.querySelector(`[data-key="${CSS.escape(key)}"]`);
}

function showToCopyByHand(button) {
  button.textContent = "Not copied. Press Ctrl+C";
  const text = Object.assign(document.createElement("textarea"), { value: button.dataset.copy, readOnly: true });
  text.ariaLabel = "The text to copy";
  button.after(text);
  text.addEventListener("blur", () => text.remove());
  text.select();
}

addEventListener("submit", (event) => {
  if (copiedFrom && event.target.id === copiedFrom) navigator.clipboard.writeText("").catch(() => {});
});

// So that Enter copies and Enter marks as sent, all the way down the list.
document.querySelector("#outbox [data-copy]")?.focus({ preventScroll: true });
