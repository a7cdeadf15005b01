// The visitor's deck and numbers. A file goes to Python as bytes, which lets the package decode it.

import { byId, element, paragraph, showError } from "./elements.js";
import { recall, remember } from "./memory.js";

const BYTES_SENT = 1_100_000; // more than the package takes, so it is the one to refuse

const box = byId("deck");
const numberFields = [byId("part1"), byId("part2")];
// A file is read as it is chosen, since the visitor may soon write a test deck over it.
let file = null; // its name, its bytes, and what was in the box before it
let fileIsRead = Promise.resolve();

/** The form as it stands. */
export async function readForm() {
  await fileIsRead;
  const bytes = file ? Uint8Array.from(file.bytes) : new TextEncoder().encode(box.value).slice(0, BYTES_SENT);
  return { bytes, name: file?.name ?? "your input", numbers: numberFields.map((field) => field.value) };
}

export function clearErrors() {
  showError(box, byId("deck-error"));
  for (const field of numberFields) showError(field, byId("number-error"));
}

export function showNumberError({ part, text }, takeFocus) {
  showError(numberFields[part - 1], byId("number-error"), text);
  if (takeFocus) numberFields[part - 1].focus();
}

export function showDeckError({ text, advice, line, column, excerpt }, takeFocus) {
  const [before, fault, after] = excerpt;
  const quote = before || fault ? element("pre", "", before, element("mark", "", fault), after) : "";
  advice ||= file
    ? "Save your input afresh from the puzzle's site, and choose that file."
    : "If in doubt, empty the box, and paste your input afresh from the puzzle's site.";
  showError(box, byId("deck-error"), paragraph(text), quote, element("p", "quiet", advice));
  if (!takeFocus) return;
  box.focus({ preventScroll: true });
  if (line && !file) putCaret(line, column ?? 1);
  byId("deck-and-error").scrollIntoView({ block: "nearest" });
}

/** Also scrolls it to the middle of the box. Nothing is selected, or the next key would replace that. */
function putCaret(line, column) {
  const lines = box.value.split("\n");
  const before = [...(lines[line - 1] ?? "")].slice(0, column - 1).join("");
  const at = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, before.length);
  box.setSelectionRange(at, at);

  const { fontSize, fontFamily, lineHeight } = getComputedStyle(box);
  const ruler = Object.assign(document.createElement("canvas").getContext("2d"), { font: `${fontSize} ${fontFamily}` });
  box.scrollTop = line * parseFloat(lineHeight) - box.clientHeight / 2;
  box.scrollLeft = ruler.measureText(before).width - box.clientWidth / 2;
}

export function useFile(chosen) {
  fileIsRead = takeFile(chosen);
  byId("deck-and-error").scrollIntoView({ block: "nearest" });
}

async function takeFile(chosen) {
  try {
    const bytes = [...new Uint8Array(await chosen.slice(0, BYTES_SENT).arrayBuffer())];
    setDeck("", { name: chosen.name, bytes, pasted: file?.pasted ?? box.value });
  } catch {
    showError(box, byId("deck-error"), paragraph(`${chosen.name} could not be read. Choose another file.`));
  }
}

function setDeck(text, newFile) {
  [box.value, file] = [text, newFile];
  showFile();
  byId("deck-and-error").dispatchEvent(new Event("input", { bubbles: true }));
}

function showFile() {
  byId("using-file").textContent = file ? `Using the file ${file.name}. To use other text, paste it in the box.` : "";
  byId("unchoose").hidden = !file?.pasted.trim();
}

box.oninput = (event) => {
  if (!file) return;
  if (box.value.trim()) {
    file = null;
    showFile();
  } else {
    box.value = ""; // a stray Enter or space does not replace the file
    event.stopPropagation();
  }
};
byId("choose").onclick = () => byId("picker").click();
byId("unchoose").onclick = () => {
  setDeck(file.pasted, null);
  box.focus();
};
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

// The test decks follow the form, so it has to outlast a reload just as they do.
const fields = [box, ...numberFields];
byId("form").addEventListener("input", () => remember("form", { file, values: fields.map((each) => each.value) }));
const kept = recall("form");
if (kept && fields.every((each) => !each.value)) {
  file = kept.file;
  fields.forEach((each, at) => (each.value = kept.values[at]));
  showFile();
}
