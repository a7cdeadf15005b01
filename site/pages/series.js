// The test decks: the visitor runs their program on each in turn, and types what it printed.

import { byId, causesOf, element, showError, watchForMovingOn } from "./elements.js";
import { readForm, showFileError } from "./form.js";
import { ask } from "./python.js";

const field = byId("printed");

let own = null; // the bytes of the visitor's input, as it stood when the series began
let progress = null; // `Progress` in jobs/series.py says what this holds
let deck = null; // the one that is shown
let failedHere = false;
let programHasChanged = false;

export async function startSeries(part) {
  const hasMovedOn = watchForMovingOn();
  byId("trying").hidden = byId("all-right").hidden = true;
  for (const each of [1, 2]) byId(`start-${each}`).ariaPressed = each === part;
  const first = await ask("series", "test_deck", async () => {
    const { bytes, numbers } = await readForm();
    own = bytes;
    progress = { part, rejected: numbers[part - 1], passed: [], long: byId("long").checked };
    return [own, progress];
  }).catch(showFileError);
  if (!first) return;
  programHasChanged = false;
  showDeck(first, "");
  if (!hasMovedOn()) goTo(byId("trying"));
}

async function fetchDeck(news) {
  byId("answer").inert = true; // the deck on the screen is no longer the one that would be judged
  showDeck(await ask("series", "test_deck", () => [own, progress]), news);
}

function showDeck(next, news) {
  deck = next;
  failedHere = false;
  const number = progress.passed.length + 1;
  if (!deck.ownLength) progress.long = byId("long").checked = false;
  showSteps(byId("steps"));
  byId("news").textContent = news;
  byId("deck-title").textContent = `Deck ${number} of ${deck.count}`;
  byId("deck-note").textContent = deck.likeOwn ? `${deck.size}, written the same way as your input` : deck.size;
  byId("test-deck").value = deck.text;
  byId("test-deck").rows = Math.min(deck.text.trim().split("\n").length + 1, 7);
  byId("copy").textContent = "Copy";
  byId("download").href = `data:application/octet-stream;base64,${deck.base64}`;
  byId("download").download = `test-deck-${number}.txt`;
  byId("length").hidden = !deck.ownLength;
  byId("own-length").textContent = deck.ownLength;
  byId("printed-part").textContent = progress.part;
  field.value = "";
  clearVerdict();
  byId("answer").inert = false;
  byId("trying").hidden = false;
}

function showSteps(row) {
  const steps = Array.from({ length: deck.count }, () => element("i", ""));
  for (const step of steps.slice(0, progress.passed.length)) step.className = "passed";
  steps[progress.passed.length]?.classList.add("current");
  row.replaceChildren(...steps);
}

function clearVerdict() {
  showError(field, byId("printed-error"));
  byId("verdict").hidden = true;
}

function goTo(part) {
  part.focus({ preventScroll: true });
  part.scrollIntoView({ block: "nearest" });
}

async function judge(crashed) {
  const hasMovedOn = watchForMovingOn();
  clearVerdict();
  if (failedHere) {
    // This is a second try. The number for their own input came from the program as it was before.
    programHasChanged = true;
    progress.rejected = "";
  }
  const printed = field.value;
  const verdict = await ask("series", "verdict", () => [own, progress, printed, crashed]);
  if (verdict.error) return showError(field, byId("printed-error"), verdict.error);
  if (!verdict.right) {
    failedHere = true;
    showFailure(verdict);
    if (!hasMovedOn()) goTo(byId("verdict"));
    return;
  }
  progress.passed.push(progress.long);
  if (progress.passed.length === deck.count) return showAllRight();
  await fetchDeck(verdict.right);
  if (!hasMovedOn()) goTo(byId("trying"));
}

function showFailure({ heading, cautions, adds, whereToLook, worked, causes }) {
  byId("verdict-title").textContent = heading;
  byId("cautions").hidden = !cautions.length;
  byId("caution-list").replaceChildren(...cautions.map((text) => element("li", "", text)));
  byId("make-long").hidden = progress.long || !deck.ownLength;
  byId("adds").textContent = adds;
  byId("where-to-look").textContent = whereToLook;
  byId("rule").textContent = worked.rule;
  const row = (tag, cells) => element("tr", "", ...cells.map((cell) => element(tag, "", cell)));
  byId("worked").replaceChildren(
    element("thead", "", row("th", worked.headings)),
    element("tbody", "", ...worked.rows.map((cells) => row("td", cells))),
  );
  byId("fitting").hidden = !causes.length;
  byId("fitting-causes").replaceChildren(...(causes.length ? causesOf(causes) : []));
  byId("verdict").hidden = false;
}

function showAllRight() {
  byId("trying").hidden = true;
  showSteps(byId("all-steps"));
  byId("all-right-title").textContent = `Part ${progress.part} is right on all ${deck.count} decks.`;
  byId("after-a-fix").hidden = !programHasChanged;
  byId("all-right").hidden = false;
  goTo(byId("all-right"));
}

async function setLong(long) {
  progress.long = byId("long").checked = long;
  await fetchDeck("");
}

async function copy() {
  try {
    await navigator.clipboard.writeText(deck.text);
    byId("copy").textContent = "Copied";
  } catch {
    // Browsers keep the clipboard from a site that is not served over HTTPS.
    byId("test-deck").select();
    byId("copy").textContent = "Selected: now copy it";
  }
}

for (const part of [1, 2]) byId(`start-${part}`).onclick = () => startSeries(part);
byId("copy").onclick = copy;
byId("long").onchange = ({ target }) => setLong(target.checked);
byId("make-long").onclick = () => setLong(true).then(() => goTo(byId("trying")));
byId("answer").onsubmit = (event) => {
  event.preventDefault();
  judge(false);
};
byId("crashed").onclick = () => judge(true);
byId("again").onclick = () => {
  field.value = "";
  clearVerdict();
  goTo(byId("trying"));
};
