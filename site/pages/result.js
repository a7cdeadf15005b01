// What the site says about the form, and the page to step through.

import { button, byId, causesOf, element, paragraph, watchForMovingOn } from "./elements.js";
import { clearErrors, readForm, showDeckError, showNumberError, useFile } from "./form.js";
import { ask } from "./python.js";
import { startSeries } from "./series.js";

// A file that is dropped on the framed page never reaches this one, unless that page passes it on.
const PASS_FILES_ON = `<script>
  document.ondragover = (event) => {
    if (event.dataTransfer.types.includes("Files")) event.preventDefault();
  };
  document.ondrop = (event) => {
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    parent.postMessage(event.dataTransfer.files[0], "*");
  };
</script>`;

let isAboutTheForm = false; // and not about the example
let formHasChanged = false; // since it was last read
let lastPage = ""; // its address

async function lookAtTheForm(event) {
  event.preventDefault();
  const hasMovedOn = begin(true);
  let given;
  const report = await ask("result", "report", async () => {
    formHasChanged = false;
    given = await readForm();
    return [given.bytes, given.name, given.numbers];
  });
  clearErrors();
  if (report.deckError) return showDeckError(report.deckError, !hasMovedOn());
  if (report.numberError) return showNumberError(report.numberError, !hasMovedOn());
  showReport(report);
  if (!hasMovedOn()) byId("result").focus();
  showPage(await ask("result", "page", () => [given.bytes, given.name]));
}

async function lookAtTheExample() {
  const hasMovedOn = begin(false);
  const bytes = new TextEncoder().encode(await ask("result", "example", () => []));
  const { numbers } = await readForm();
  const report = await ask("result", "report", () => [bytes, "the example", numbers]);
  clearErrors();
  if (report.numberError) return showNumberError(report.numberError, !hasMovedOn());
  showReport(report);
  showPage(await ask("result", "page", () => [bytes, "the example"]));
  byId("after-example").hidden = false;
  if (hasMovedOn()) return;
  // Not the frame itself: from there, Tab would pass over all that is in it.
  const start = byId(report.findings.length ? "result" : "cascade");
  start.focus({ preventScroll: true });
  start.scrollIntoView({ block: "start" });
}

function begin(aboutTheForm) {
  isAboutTheForm = aboutTheForm;
  byId("result").hidden = true;
  byId("cascade").replaceChildren();
  byId("after-example").hidden = true;
  return watchForMovingOn();
}

function showReport({ title, warnings, damaged, caution, findings, answers }) {
  byId("result-title").textContent = title;
  const notes = warnings.map((text) => element("p", "warning", element("b", "", "Warning"), `, ${text}`));
  if (caution) notes.push(element("p", damaged ? "warning strong" : "warning", caution));
  byId("warnings").replaceChildren(...notes);

  const told = findings.map(findingOf);
  const folded = () => element("details", "", element("summary", "", "Judge my number on this copy anyway"), ...told);
  byId("findings").replaceChildren(...(damaged && told.length ? [folded()] : told));
  byId("no-number").hidden = findings.length > 0 || !isAboutTheForm;

  byId("answers").open = false;
  byId("answers").ontoggle = () => {
    const shown = byId("answers").open ? answers : [];
    byId("both").replaceChildren(...shown.map((n, at) => paragraph(`Part ${at + 1}: `, element("b", "", n))));
  };
  byId("result").hidden = false;
  showAge();
}

function findingOf({ part, heading, remark, correct, causes }) {
  const title = element("h3", "", heading);
  if (correct) return element("div", "finding correct", title, byId("if-correct").content.cloneNode(true));
  const told = causes.length ? causesOf(causes) : [paragraph("No known mistake gives this number.")];
  if (!causes.length || causes[0].doubt) {
    told.push(
      paragraph("A few tiny decks can show where your program goes wrong."),
      button(`Test part ${part} on tiny decks`, "primary", () => startSeries(part)),
    );
  }
  return element("div", "finding", title, paragraph(remark), ...told);
}

function showPage(page) {
  // A new frame each time: giving the old one another address would add a step to Back.
  const frame = Object.assign(element("iframe", ""), { title: "How the cards pile up" });
  frame.sandbox = "allow-scripts allow-forms allow-popups allow-popups-to-escape-sandbox";
  frame.src = URL.createObjectURL(new Blob([page, PASS_FILES_ON], { type: "text/html" }));
  byId("cascade").replaceChildren(frame);
  URL.revokeObjectURL(lastPage);
  lastPage = frame.src;
  showAge();
}

/** Once the form has changed, its result is marked as old, and the old deck's answers are put away. */
function showAge() {
  const isOld = isAboutTheForm && formHasChanged;
  byId("result").classList.toggle("old", isOld);
  byId("old").hidden = !isOld;
  byId("answers").hidden = byId("cascade").hidden = isOld;
}

window.onmessage = ({ source, data }) => {
  if (source === byId("cascade").firstChild?.contentWindow && data instanceof File) useFile(data);
};
byId("form").onsubmit = lookAtTheForm;
byId("example").onclick = lookAtTheExample;
byId("form").oninput = () => {
  formHasChanged = true;
  clearErrors();
  showAge();
};
