// The test decks: the visitor runs their program on each in turn, and types what it printed.

import { byId, causesOf, element, paragraph, showError, watchForMovingOn } from "./elements.js";
import { readForm } from "./form.js";
import { recall, remember } from "./memory.js";
import { ask } from "./python.js";

const TYPING_PAUSE = 300; // milliseconds after which the decks follow a change to the input

const field = byId("printed");

// `Progress` in jobs/progress.py says what each part has. Only the place and the form are changed here.
const fresh = (part) => ({ part, place: 0, form: { long: false, lineEnd: true }, input: 0, tries: [], oldNumber: null });
const kept = recall("series") ?? { part: null, 1: fresh(1), 2: fresh(2) };
const progress = () => kept[kept.part];
let deck = null; // the one that is shown

function keep(newProgress) {
  kept[newProgress.part] = newProgress;
  remember("series", kept);
}

export function startSeries(part) {
  kept.part = part;
  return goToStage();
}

async function goToStage(news = "") {
  const hasMovedOn = watchForMovingOn();
  await showStage(news);
  if (!hasMovedOn()) goTo(byId(deck ? "trying" : "all-right"));
}

/** Shows the deck that the visitor has come to, or the ending. */
async function showStage(news = "") {
  for (const each of [1, 2]) byId(`start-${each}`).ariaPressed = each === kept.part;
  byId("answer").inert = true; // the deck on the screen may no longer be the one that would be judged
  const stage = await ask("series", "stage", async () => [(await readForm()).box, progress()]);
  keep(stage.progress);
  deck = stage.deck;
  if (deck) showDeck(stage, stage.news || news);
  else showEnding(stage);
  byId("trying").hidden = !deck;
  byId("all-right").hidden = Boolean(deck);
}

function showDeck(stage, news) {
  const { part, place, form } = progress();
  showSteps(byId("steps"), stage);
  byId("news").textContent = news;
  byId("trouble").textContent = stage.trouble;
  byId("deck-title").textContent = `Deck ${place + 1} of ${stage.count}`;
  byId("deck-note").textContent = deck.note;
  byId("test-deck").value = deck.text;
  byId("copy").textContent = "Copy";
  byId("download").href = `data:application/octet-stream;base64,${deck.base64}`;
  byId("download").download = `test-deck-${place + 1}.txt`;
  byId("previous").hidden = place === 0;
  byId("length").hidden = !deck.ownLength;
  byId("long").checked = form.long;
  byId("own-length").textContent = deck.ownLength;
  byId("last-line").hidden = deck.hasInput;
  byId("line-end").checked = form.lineEnd;
  byId("printed-part").textContent = part;
  field.value = "";
  clearVerdict();
  byId("answer").inert = false;
}

function showEnding(stage) {
  showSteps(byId("all-steps"), stage);
  byId("all-right-title").textContent = stage.ending.heading;
  byId("untried").textContent = stage.ending.untried;
  byId("after-a-fix").hidden = progress().oldNumber === null;
  byId("large-totals").hidden = kept.part === 1;
}

function showSteps(row, { count, passed }) {
  const steps = Array.from({ length: count }, (_, place) => element("i", passed.includes(place) ? "passed" : ""));
  steps[progress().place]?.classList.add("current");
  row.replaceChildren(...steps);
}

function clearVerdict() {
  showError(field, byId("printed-error"));
  byId("verdict").hidden = true;
}

function goTo(part) {
  part.focus({ preventScroll: true });
  // If it does not fit, its start must be seen, since that says what has changed.
  part.scrollIntoView({ block: part.offsetHeight > 0.9 * innerHeight ? "start" : "nearest" });
}

/** `typed` is null for a crash. */
async function judge(typed) {
  const hasMovedOn = watchForMovingOn();
  clearVerdict();
  const verdict = await ask("series", "verdict", async () => {
    const { box, numbers } = await readForm();
    return [box, progress(), numbers[kept.part - 1], typed];
  });
  if (verdict.error) return showError(field, byId("printed-error"), verdict.error);
  keep(verdict.progress);
  if (verdict.right) await showStage(verdict.right);
  else showFailure(verdict);
  if (hasMovedOn()) return;
  if (verdict.right) goTo(byId(deck ? "trying" : "all-right"));
  else goTo(byId("verdict"));
}

function showFailure({ heading, ifItWasRead, cautions, causes, hint, worked }) {
  byId("verdict-title").textContent = heading;
  byId("if-it-was-read").textContent = ifItWasRead;
  byId("cautions").hidden = !cautions.length;
  byId("caution-list").replaceChildren(...cautions.map((text) => element("li", "", text)));
  byId("make-long").hidden = progress().form.long || !deck.ownLength;
  byId("lead").replaceChildren(...(hint ? [paragraph(hint)] : causesOf(causes)));
  byId("working").hidden = !worked;
  if (worked) showWorked(worked);
  byId("verdict").hidden = false;
}

function showWorked({ rule, headings, rows }) {
  byId("rule").textContent = rule;
  const row = (tag, cells) => element("tr", "", ...cells.map((cell) => element(tag, "", cell)));
  byId("worked").replaceChildren(
    element("thead", "", row("th", headings)),
    element("tbody", "", ...rows.map((cells) => row("td", cells))),
  );
}

function goToDeck(place) {
  progress().place = place;
  return goToStage();
}

function changeForm(change) {
  progress().form = { ...progress().form, ...change };
  return showStage();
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
byId("previous").onclick = () => goToDeck(Math.max(0, progress().place - 1));
byId("start-again").onclick = () => goToDeck(0);
byId("long").onchange = ({ target }) => changeForm({ long: target.checked });
byId("line-end").onchange = ({ target }) => changeForm({ lineEnd: target.checked });
byId("make-long").onclick = () => changeForm({ long: true }).then(() => goTo(byId("trying")));
byId("answer").onsubmit = (event) => {
  event.preventDefault();
  judge(field.value);
};
byId("crashed").onclick = () => judge(null);
byId("again").onclick = () => {
  field.value = "";
  clearVerdict();
  goTo(byId("trying"));
};
let typing = null;
byId("deck-and-error").addEventListener("input", () => {
  if (!kept.part) return;
  byId("answer").inert = true;
  clearTimeout(typing);
  typing = setTimeout(showStage, TYPING_PAUSE);
});
if (kept.part) showStage();
