// Files that are dropped or pasted anywhere on the page: a screenshot, or words.

import { isPastOpen, takePast } from "./past-dialog.js";
import { takeScreenshot } from "./screenshot.js";
import { takeLists } from "./upload.js";

const isPicture = (file) => file.type.startsWith("image/");

const holdsFiles = (event) =>
  event.dataTransfer.types.includes("Files") && !event.target.matches?.("[type=file]");

for (const type of ["dragover", "dragleave", "drop"]) {
  addEventListener(type, (event) => {
    document.body.classList.toggle("dropping", type === "dragover" && holdsFiles(event));
    if (holdsFiles(event)) event.preventDefault();
  });
}

addEventListener("drop", (event) => {
  const files = holdsFiles(event) ? [...event.dataTransfer.files] : [];
  if (files.some(isPicture)) takeScreenshot(files.find(isPicture));
  else if (isPastOpen()) files.forEach((file) => takePast(file));
  else if (files.length > 0) takeLists(files);
});

addEventListener("paste", (event) => {
  const { clipboardData, target } = event;
  const picture = [...clipboardData.files].find(isPicture);
  // Cells copied from a spreadsheet come as a picture too, and a box wants their text.
  const isForBox = target.matches?.("input, textarea") && clipboardData.getData("text/plain");
  if (!picture || isForBox) return;
  event.preventDefault();
  takeScreenshot(picture);
});
