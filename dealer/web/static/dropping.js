// A file dropped anywhere on a page that imports is imported.
const form = () => document.querySelector("form.drop");
const hasFiles = (event) => form() && event.dataTransfer.types.includes("Files");

addEventListener("dragover", (event) => {
  if (!hasFiles(event)) return;
  event.preventDefault();
  form().classList.add("over");
});

addEventListener("dragleave", () => form()?.classList.remove("over"));

addEventListener("drop", (event) => {
  if (!hasFiles(event)) return;
  event.preventDefault();
  form().querySelector("[type=file]").files = event.dataTransfer.files;
  form().requestSubmit();
});
