// What the site says about the form, and the page to step through.

import { button, byId, causesOf, element, paragraph, watchForMovingOn } from "./elements.js";
import { clearErrors, formNow, readForm, showDeckError, showNumberError, useExample, useFile } from "./form.js";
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

let judged = null; // the form that the result is for
let framed = null; // the deck in the frame: its text, and whether that is the example

async function lookAtTheForm() {
  const hasMovedOn = watchForMovingOn();
  byId("result").hidden = true;
  let given;
  const report = await ask("result", "report", async () => {
    given = await readForm();
    return [given.box, given.numbers];
  });
  clearErrors();
  if (report.deckError) return showDeckError(report.deckError, !hasMovedOn());
  if (report.numberError) return showNumberError(report.numberError, !hasMovedOn());
  judged = given;
  showReport(report);
  const isOnlyToBeWatched = report.isExample && !report.findings.length;
  if (!isOnlyToBeWatched && !hasMovedOn()) byId("result").focus();

  // For the same deck the frame stays, so that the visitor keeps their place in it.
  if (framed?.text !== given.box.text) {
    showPage(await ask("result", "page", () => [given.box]));
    framed = { text: given.box.text, isExample: report.isExample };
    showAge();
  }
  if (isOnlyToBeWatched && !hasMovedOn()) {
    // Not the frame itself: from there, Tab would pass over all that is in it.
    byId("cascade").focus({ preventScroll: true });
    byId("cascade").scrollIntoView({ block: "start" });
  }
}

function showReport({ title, isExample, warnings, damaged, caution, findings, answers }) {
  byId("result-title").textContent = title;
  const notes = warnings.map((text) => element("p", "warning", element("b", "", "Warning"), `, ${text}`));
  if (caution) notes.push(element("p", damaged ? "warning strong" : "warning", caution));
  byId("warnings").replaceChildren(...notes);

  const told = findings.map(findingOf);
  const folded = () => element("details", "", element("summary", "", "Judge my number on this copy anyway"), ...told);
  byId("findings").replaceChildren(...(damaged && told.length ? [folded()] : told));
  byId("no-number").hidden = findings.length > 0 || isExample;

  byId("show-answers").textContent = damaged ? "Show the answers to this copy anyway" : "Show the answers";
  byId("answers").open = false;
  byId("answers").ontoggle = () => {
    const shown = byId("answers").open ? answers : [];
    byId("both").replaceChildren(...shown.map((n, at) => paragraph(`Part ${at + 1}: `, element("b", "", n))));
  };
  byId("result").hidden = false;
  showAge();
}

function findingOf({ part, heading, remark, correct, lacksDigits, causes }) {
  const title = element("h3", "", heading);
  if (correct) return element("div", "finding correct", title, byId("if-correct").content.cloneNode(true));
  if (lacksDigits) return element("div", "finding", title);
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
  URL.revokeObjectURL(byId("cascade").firstChild?.src);
  byId("cascade").replaceChildren(frame);
}

/** A result for another form is marked as old, and another deck's answers and frame are put away. */
function showAge() {
  const now = formNow();
  const isOld = JSON.stringify(judged) !== JSON.stringify(now);
  byId("result").classList.toggle("old", isOld);
  byId("old").hidden = !isOld;
  byId("answers").hidden = isOld;
  byId("cascade").hidden = framed?.text !== now.box.text;
  byId("after-example").hidden = byId("cascade").hidden || !framed.isExample;
}

window.onmessage = ({ source, data }) => {
  if (source === byId("cascade").firstChild?.contentWindow && data instanceof File) useFile(data);
};
byId("form").onsubmit = (event) => {
  event.preventDefault();
  lookAtTheForm();
};
byId("example").onclick = () => {
  useExample();
  lookAtTheForm();
};
byId("form").oninput = () => {
  clearErrors();
  showAge();
};
