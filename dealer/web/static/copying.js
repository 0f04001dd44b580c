// Copy buttons. A secret is not left on the clipboard for the next paste.
let copiedFrom = null;

addEventListener("click", async (event) => {
  const button = event.target.closest("[data-copy]");
  if (!button) return;
  for (const other of document.querySelectorAll("[data-label]")) other.textContent = other.dataset.label;
  button.dataset.label = button.textContent;
  try {
    await navigator.clipboard.writeText(button.dataset.copy);
    button.textContent = "Copied ✓";
    copiedFrom = button.closest(".card")?.querySelector("form")?.id;
    if (button.matches(".primary")) button.parentElement.querySelector("form button")?.focus();
  } catch {
    showToCopyByHand(button);
  }
});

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
