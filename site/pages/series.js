// The test decks: the visitor runs their program on each in turn, and types what it printed.

import { button, byId, causesOf, element, paragraph, showError, watchForMovingOn } from "./elements.js";
import { readForm } from "./form.js";
import { recall, remember } from "./memory.js";
import { ask } from "./python.js";

const TYPING_PAUSE = 300; // milliseconds after which the decks follow a change to the input
const MARKS = { passed: "✓", failed: "✗", untried: "" };

const field = byId("printed");

// `Progress` in jobs/progress.py says what each part has.
const fresh = (part) => ({ part, place: 0, tries: [], start: 0 });
const kept = recall("tries") ?? { part: null, form: { long: false, lineEnd: true }, 1: fresh(1), 2: fresh(2) };
const progress = () => kept[kept.part];
// The last choice of a form holds for both parts, but one with ticks keeps the form that earned them.
const form = () => progress().form ?? kept.form;
let deck = null; // the one that is shown

export function startSeries(part) {
  kept.part = part;
  return goToStage();
}

/** Has Python do one of the jobs in jobs/series.py, and shows the deck or the ending that it gives. */
async function showStage(job = "stage", ...values) {
  for (const each of [1, 2]) byId(`start-${each}`).ariaPressed = each === kept.part;
  byId("answer").inert = true; // the deck on the screen may no longer be the one that would be judged
  const stage = await ask("series", job, async () => {
    const { box, numbers } = await readForm();
    return [box, { ...progress(), form: form() }, numbers[kept.part - 1], ...values];
  });
  byId("answer").inert = false;
  showError(field, byId("printed-error"), ...(stage.error ? [stage.error] : []));
  if (stage.error) return stage;

  const { part, place, tries, start } = stage.progress;
  kept[part] = { part, place, tries, start, form: stage.steps.includes(true) ? stage.progress.form : null };
  remember("tries", kept);
  deck = stage.deck;
  showSteps(stage.steps);
  byId("to-ending").hidden = !deck || !stage.hasPassedAll;
  if (deck) showDeck(stage);
  else showEnding(stage.ending);
  byId("trying").hidden = !deck;
  byId("ending").hidden = Boolean(deck);
  return stage;
}

async function goToStage() {
  const hasMovedOn = watchForMovingOn();
  await showStage();
  if (!hasMovedOn()) goTo(byId(deck ? "trying" : "ending"));
}

/** If the program printed no answer, `failure` says why: see `Failure` in jobs/printed.py. */
async function judge(typed, failure = "") {
  const hasMovedOn = watchForMovingOn();
  const { error, verdict } = await showStage("answer", typed, failure);
  if (error || verdict) field.value = typed;
  if (hasMovedOn()) return;
  if (error) field.focus();
  else if (verdict) goTo(byId("verdict"));
  else goTo(byId(deck ? "trying" : "ending"));
}

function showDeck(stage) {
  const { part, place } = progress();
  byId("news").textContent = stage.news;
  byId("trouble").textContent = stage.trouble;
  byId("deck-title").textContent = `Deck ${place + 1} of ${stage.steps.length}`;
  byId("deck-note").textContent = deck.note;
  byId("test-deck").value = deck.text;
  byId("copy").textContent = "Copy";
  byId("download").href = `data:application/octet-stream;base64,${deck.base64}`;
  byId("download").download = `test-deck-${place + 1}.txt`;
  byId("length").hidden = !deck.ownLength;
  byId("long").checked = form().long;
  byId("own-length").textContent = deck.ownLength;
  byId("last-line").hidden = deck.isEndKnown;
  byId("line-end").checked = form().lineEnd;
  byId("printed-part").textContent = part;
  field.value = "";
  byId("verdict").hidden = !stage.verdict;
  if (stage.verdict) showVerdict(stage.verdict);
}

function showEnding({ heading, notes, hasPassedAll, hadWrongAnswer }) {
  byId("ending-title").textContent = heading;
  byId("ending-notes").replaceChildren(...notes.map((text) => paragraph(text)));
  byId("ending").firstElementChild.classList.toggle("correct", hasPassedAll);
  byId("what-is-left").hidden = !hasPassedAll;
  byId("after-a-fix").hidden = !hadWrongAnswer;
  byId("large-totals").hidden = kept.part === 1;
}

/** Each outcome is true, false, or null for a deck that has not been tried. */
function showSteps(outcomes) {
  const steps = outcomes.map((outcome, place) => {
    let state = "untried";
    if (outcome !== null) state = outcome ? "passed" : "failed";
    return Object.assign(button(`${place + 1}${MARKS[state]}`, state, () => goToDeck(place)), {
      ariaLabel: `Deck ${place + 1}, ${state}`,
      ariaCurrent: place === progress().place ? "step" : null,
    });
  });
  byId("steps").replaceChildren(...steps);
}

function goTo(part) {
  part.focus({ preventScroll: true });
  // If it does not fit, its start must be seen, since that says what has changed.
  part.scrollIntoView({ block: part.offsetHeight > 0.9 * innerHeight ? "start" : "nearest" });
}

function showVerdict({ heading, cautions, offersLength, causes, hint, worked }) {
  byId("verdict-title").textContent = heading;
  byId("cautions").hidden = !cautions.length;
  byId("caution-list").replaceChildren(...cautions.map((text) => element("li", "", text)));
  byId("make-long").hidden = !offersLength;
  byId("lead").replaceChildren(paragraph(hint), ...(causes.length ? causesOf(causes) : []));
  byId("working").hidden = !worked;
  if (worked) showWorked(worked);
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

function startAgain() {
  progress().start = progress().tries.length;
  return goToDeck(0);
}

function changeForm(change) {
  kept.form = progress().form = { ...form(), ...change };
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
byId("start-again").onclick = startAgain;
byId("long").onchange = ({ target }) => changeForm({ long: target.checked });
byId("line-end").onchange = ({ target }) => changeForm({ lineEnd: target.checked });
byId("make-long").onclick = () => changeForm({ long: true }).then(() => goTo(byId("trying")));
byId("answer").onsubmit = (event) => {
  event.preventDefault();
  if (!byId("answer").inert) judge(field.value); // a second Enter may come before the field has lost the focus
};
for (const each of byId("failures").children) each.onclick = () => judge("", each.value);
byId("to-ending").onclick = () => goToDeck(byId("steps").children.length);
byId("again").onclick = () => {
  field.value = "";
  byId("verdict").hidden = true;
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
