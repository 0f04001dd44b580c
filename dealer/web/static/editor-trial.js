// The trial round's controls, which have to outlast each redrawing of it.
const trial = document.getElementById("trial");
const form = trial.closest("form");
const toggled = new Map();

export function replaceTrial(fresh) {
  const focused = trial.contains(document.activeElement) && document.activeElement;
  const { selectionStart, selectionEnd } = focused;
  const scrolled = trial.scrollTop;
  for (const part of fresh.querySelectorAll("details")) part.open = toggled.get(part.id) ?? part.open;
  trial.replaceChildren(fresh);
  trial.scrollTop = scrolled;
  const twin = focused && document.getElementById(focused.id);
  if (!twin) return;
  twin.focus({ preventScroll: true });
  twin.setSelectionRange?.(selectionStart, selectionEnd);
}

trial.addEventListener("click", (event) => {
  const part = event.target.closest("summary")?.parentElement;
  if (part) toggled.set(part.id, !part.open);
  const button = event.target.closest("[data-sets]");
  if (!button) return;
  const field = form.elements[button.dataset.sets];
  field.value = button.value;
  field.dispatchEvent(new Event("input", { bubbles: true }));
});

// Enter after a move would otherwise save the file.
trial.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target.matches("input")) event.preventDefault();
});
