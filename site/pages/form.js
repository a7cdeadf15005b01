// The visitor's deck and numbers. A file goes to Python as bytes, which lets the package decode it.

import { byId, element, paragraph, showError } from "./elements.js";

const BYTES_SENT = 4_000_000; // far more than the package takes, so it is the one to refuse

const box = byId("deck");
const numberFields = [byId("part1"), byId("part2")];
const usualPlaceholder = box.placeholder;
let file = null;

/** The form as it stands. Throws if its file has changed or gone since it was chosen. */
export async function readForm() {
  const name = file?.name ?? "your input";
  const numbers = numberFields.map((field) => field.value);
  const buffer = await (file ?? new Blob([box.value])).slice(0, BYTES_SENT).arrayBuffer();
  return { bytes: new Uint8Array(buffer), name, numbers };
}

export function clearErrors() {
  showError(box, byId("deck-error"));
  for (const field of numberFields) showError(field, byId("number-error"));
}

export function showNumberError({ part, text }, takeFocus) {
  showError(numberFields[part - 1], byId("number-error"), text);
  if (takeFocus) numberFields[part - 1].focus();
}

export function showDeckError({ text, line, column, excerpt }, takeFocus) {
  const [before, fault, after] = excerpt;
  const quote = element("pre", "", before, element("mark", "", fault), after);
  const advice = file
    ? "Save your input afresh from the puzzle's site, and choose that file."
    : "If in doubt, empty the box, and paste your input afresh from the puzzle's site.";
  showError(box, byId("deck-error"), paragraph(text), before || fault ? quote : "", element("p", "quiet", advice));
  if (!takeFocus) return;
  box.focus({ preventScroll: true });
  if (line && !file) select(line, column, fault.length);
  byId("deck-and-error").scrollIntoView({ block: "nearest" });
}

export function showFileError() {
  const text = "The file could not be read. It may have changed since you chose it, so choose it again.";
  showError(box, byId("deck-error"), paragraph(text));
  byId("deck-and-error").scrollIntoView({ block: "nearest" });
}

/** Selects so many characters, or else the whole line, and scrolls them to the middle of the box. */
function select(line, column, length) {
  const lines = box.value.split("\n");
  const text = lines[line - 1] ?? "";
  const before = length ? [...text].slice(0, column - 1).join("") : "";
  const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, before.length);
  box.setSelectionRange(start, start + (length || text.length));

  const { fontSize, fontFamily, lineHeight } = getComputedStyle(box);
  const ruler = Object.assign(document.createElement("canvas").getContext("2d"), { font: `${fontSize} ${fontFamily}` });
  box.scrollTop = line * parseFloat(lineHeight) - box.clientHeight / 2;
  box.scrollLeft = ruler.measureText(before).width - box.clientWidth / 2;
}

function useFile(chosen) {
  file = chosen;
  box.value = "";
  box.placeholder = `Using the file ${file.name}. To use other text instead, paste it here.`;
  byId("form").dispatchEvent(new Event("input", { bubbles: true }));
}

box.oninput = (event) => {
  if (!file) return;
  if (box.value.trim()) {
    file = null;
    box.placeholder = usualPlaceholder;
  } else {
    box.value = ""; // a stray Enter or space does not replace the file
    event.stopPropagation();
  }
};
byId("choose").onclick = () => byId("picker").click();
byId("picker").onchange = ({ target }) => {
  if (target.files.length) useFile(target.files[0]);
  target.value = ""; // so that the same file can be chosen again, once it is mended
};
document.ondragover = (event) => {
  if (event.dataTransfer.types.includes("Files")) event.preventDefault();
};
document.ondrop = (event) => {
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  useFile(event.dataTransfer.files[0]);
};
