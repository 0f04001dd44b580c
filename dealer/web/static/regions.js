// Bringing the parts marked data-live up to date, without disturbing what is being typed.

export async function read(response) {
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

const edited = new WeakSet();
addEventListener("input", (event) => event.target.form && edited.add(event.target.form));

export function isEdited(form) {
  return edited.has(form) || form.querySelector(".problem") !== null;
}

export function forgetEdits(form) {
  edited.delete(form);
}

export function replace(page) {
  const isAnotherPage = !page.getElementById("trouble") !== !document.getElementById("trouble");
  if (isAnotherPage && ![...document.forms].some(isEdited)) location.reload();
  for (const region of document.querySelectorAll("[data-live]")) {
    const fresh = page.getElementById(region.id);
    if (fresh) replaceRegion(region, fresh);
  }
  Object.assign(document.body.dataset, page.body.dataset);
  outdatePreview();
  dispatchEvent(new Event("changed"));
}

function replaceRegion(region, fresh) {
  if ([...region.querySelectorAll("form")].some((form) => edited.has(form))) {
    region.dataset.behind = "";
    return;
  }
  for (const open of region.querySelectorAll("details[id][open]")) {
    fresh.querySelector(`#${CSS.escape(open.id)}`)?.setAttribute("open", "");
  }
  const focused = region.contains(document.activeElement) && document.activeElement;
  region.replaceWith(fresh);
  if (focused) twinOf(focused, fresh)?.focus({ preventScroll: true });
}

// Never merely the control in the same place, which may now be for another player.
function twinOf(control, region) {
  const traits = (each) => [each.id, each.href, each.form?.id, each.textContent, each.dataset.copy].join();
  return [...region.querySelectorAll(control.tagName)].find((each) => traits(each) === traits(control));
}

function outdatePreview() {
  const preview = document.getElementById("preview");
  if (preview && preview.dataset.seen !== document.body.dataset.seen) {
    preview.querySelector("button").disabled = true;
    document.getElementById("outdated").hidden = false;
  }
}
