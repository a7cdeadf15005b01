// The visitor's deck and numbers. A file or the example is put in the box, and only the box is judged.

import { countEarlier, keep, swap } from "./earlier.js";
import { byId, element, paragraph, showError } from "./elements.js";
import { recall, remember } from "./memory.js";
import { ask } from "./python.js";

const MOST_SENT = 1_100_000; // bytes or characters: more than the package takes, so it is the one to refuse

const box = byId("deck");
const numberFields = [byId("part1"), byId("part2")];
let saved = null; // how the file was saved that the text came from: see `Box` in jobs/box.py
let source = "typed"; // of the text in the box: see earlier.js
let canUndoTyping = false; // the browser can, unless a script has filled the box since
let filling = null; // the promise of a file or the example that is on its way into the box

/** The form as it stands. */
export const formNow = () => ({
  box: { text: box.value.slice(0, MOST_SENT), saved },
  numbers: numberFields.map((field) => field.value),
});

/** The same, once all that was chosen has reached the box. */
export async function readForm() {
  await filling;
  return formNow();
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
  advice ||= "If in doubt, copy or save your input afresh from the puzzle's site.";
  showError(box, byId("deck-error"), paragraph(text), quote, element("p", "quiet", advice));
  if (!takeFocus) return;
  box.focus({ preventScroll: true });
  if (line) putCaret(line, column ?? 1);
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

export const useExample = () => fill("the example", "example", ask(Symbol(), "example", () => []));

export function useFile(file) {
  // It is read at once, since the visitor may soon write a test deck over it.
  const reply = file.slice(0, MOST_SENT).arrayBuffer().then(
    (bytes) => ask(Symbol(), "opened", () => [new Uint8Array(bytes), file.name]),
    () => ({ news: `${file.name} could not be read. Choose another file.` }),
  );
  fill(file.name, "file", reply);
  byId("deck-and-error").scrollIntoView({ block: "nearest" });
}

/** The reply has `news`, and the new `box` unless it is a refusal. */
function fill(name, newSource, reply) {
  showNews(`Waiting to read ${name}…`);
  const thisFilling = reply.then(({ box: content, news }) => {
    if (filling !== thisFilling) return; // the visitor has since typed, or chosen something else
    if (content) {
      keep(inTheBox());
      replace({ ...content, source: newSource });
    }
    showNews(news, !content);
  });
  filling = thisFilling;
}

const inTheBox = () => ({ text: box.value, saved, source });

function replace(content) {
  box.value = content.text;
  saved = content.saved;
  source = content.source;
  canUndoTyping = false;
  byId("deck-and-error").dispatchEvent(new Event("input", { bubbles: true }));
}

function bringBack() {
  filling = null;
  replace(swap(inTheBox()));
  const more = countEarlier(inTheBox()) > 1 ? " Press again for another." : "";
  showNews(`An earlier text is in the box again.${more}`);
}

function emptyTheBox() {
  keep(inTheBox());
  replace({ text: "", saved: null, source: "typed" });
  showNews("");
}

function showUndo() {
  byId("undo").hidden = !countEarlier(inTheBox());
}

function showNews(text, isRefusal = false) {
  Object.assign(byId("box-news"), { textContent: text, className: isRefusal ? "warning" : "strong" });
}

// An input that is pasted or dragged in takes the place of the example, and is not joined to it.
const replacesTheExample = (text) => source === "example" && text.trim().includes("\n");
const withoutSpacing = (text) => text.replace(/\s/g, "");
let beforeTheEdit = "";

box.onbeforeinput = (event) => {
  beforeTheEdit = box.value;
  if (event.inputType === "insertFromDrop" && replacesTheExample(event.data ?? "")) {
    event.preventDefault();
    filling = null;
    replace({ text: event.data, saved: null, source: "typed" });
    return showNews("");
  }
  const replacesAll = box.selectionEnd - box.selectionStart >= box.value.trim().length;
  if (!replacesAll) return;
  keep(inTheBox());
  saved = null;
};
box.onpaste = ({ clipboardData }) => {
  if (replacesTheExample(clipboardData.getData("text"))) box.select();
};
box.oninput = () => {
  filling = null;
  const isStillTheExample = source === "example" && withoutSpacing(box.value) === withoutSpacing(beforeTheEdit);
  if (!isStillTheExample) source = "typed";
  canUndoTyping = true;
  showNews("");
};
box.onkeydown = (event) => {
  const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key.toLowerCase() === "z";
  if (!isUndo || canUndoTyping) return;
  event.preventDefault();
  if (!event.repeat && countEarlier(inTheBox())) bringBack();
};
// A browser has one list of edits for the whole page, so Ctrl+Z in the box may undo one in another field.
document.addEventListener("beforeinput", (event) => {
  if (event.inputType.startsWith("history") && event.target !== document.activeElement) event.preventDefault();
});
byId("choose").onclick = () => byId("picker").click();
byId("undo").onclick = () => {
  bringBack();
  if (byId("undo").hidden) byId("submit").focus({ preventScroll: true }); // in the box, another Enter would be typed
};
byId("give-own").onclick = (event) => {
  event.preventDefault();
  emptyTheBox();
  box.focus({ preventScroll: true });
  byId("form").scrollIntoView();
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
byId("form").addEventListener("input", () => {
  remember("form", { saved, source, values: fields.map((each) => each.value) });
  showUndo();
});
const kept = recall("form");
if (kept && fields.every((each) => !each.value)) {
  ({ saved = null, source = "typed" } = kept);
  fields.forEach((each, at) => (each.value = kept.values[at]));
}
showUndo();
