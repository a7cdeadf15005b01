// The form, and what comes back. Users' text only ever goes into the page as text.

const LOAD_LIMIT = 120_000; // milliseconds
const BYTES_SENT = 4_000_000; // far more than the package takes, so it is the one to refuse

const byId = (id) => document.getElementById(id);

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

// Python

let worker = null;
let state = "loading"; // or "ready" or "failed"
let request = null; // the latest one, until it is answered
let requests = 0;
let deadline = null;

function showState() {
  const words = {
    loading: request ? "Loading Python. Your deck is next." : "Loading Python (15 MB). You can fill in the form meanwhile.",
    ready: request ? "Working…" : "Ready.",
    failed: "Python could not be loaded, or has stopped. Check your connection; what you entered is kept.",
  };
  byId("status").textContent = words[state];
  byId("status").className = state === "failed" ? "warning" : "quiet";
  byId("retry").hidden = state !== "failed";
}

function fail() {
  clearTimeout(deadline);
  worker?.terminate();
  state = "failed";
  showState();
}

function receive({ data }) {
  if (data.ready) {
    clearTimeout(deadline);
    state = "ready";
    if (request) worker.postMessage(request);
  } else if (data.id === request?.id) {
    if (data.report) return showReport(data.report);
    request = null;
    if (data.page) showPage(data.page);
  }
  showState();
}

function start() {
  state = "loading";
  showState();
  deadline = setTimeout(fail, LOAD_LIMIT);
  try {
    worker = Object.assign(new Worker("worker.js", { type: "module" }), { onmessage: receive, onerror: fail });
  } catch {
    fail(); // opened as a file, for one
  }
}

// The deck. A file goes to Python as bytes, which lets the package decode it.

let file = null;

function useFile(chosen) {
  file = chosen;
  if (file) byId("deck").value = "";
  byId("deck").placeholder = file ? `Using the file ${file.name}` : "Paste your input here, or drop its file";
}

async function submit(event) {
  event.preventDefault();
  const id = ++requests;
  const source = file ?? new Blob([byId("deck").value]);
  request = null;
  byId("result").hidden = byId("cascade").hidden = true;
  const buffer = await source.slice(0, BYTES_SENT).arrayBuffer().catch(() => null);
  if (id !== requests) return;
  if (!buffer) return showReport({ error: `${file.name} could not be read. Choose it again.` });
  const numbers = [byId("part1").value, byId("part2").value];
  request = { id, bytes: new Uint8Array(buffer), name: file?.name ?? "your input", numbers };
  if (state === "ready") worker.postMessage(request);
  if (state === "failed") start();
  showState();
}

// The report

function findingOf({ heading, correct, causes }) {
  const told = causes.map(({ title, message, doubt }, rank) => {
    const kind = rank ? "Or" : `${doubt ? "Possible" : "Likely"} cause`;
    const paragraphs = message.split("\n").map((text) => element("p", "", text));
    return element("div", "cause", element("b", "", `${kind}: ${title}`), ...paragraphs);
  });
  const doubt = causes.length ? causes[0].doubt : "No known mistake gives this number.";
  const check = Object.assign(element("a", "", "let check try your program"), { href: "#check" });
  if (doubt && !correct) told.push(element("p", "", `${doubt} To find out more, `, check, "."));
  return element("div", correct ? "finding correct" : "finding", element("h3", "", heading), ...told);
}

function showReport({ error, excerpt, read, warnings = [], findings = [], answers }) {
  byId("result-title").textContent = error ? "That could not be read" : read;
  byId("error").hidden = !error;
  byId("error-text").textContent = error ?? "";
  byId("excerpt").textContent = excerpt ?? "";
  byId("warnings").replaceChildren(
    ...warnings.map((text) => element("p", "warning", element("b", "", "Warning"), `, ${text}.`)),
  );
  byId("findings").replaceChildren(...findings.map(findingOf));
  Object.assign(byId("answers"), { hidden: !answers, open: false });
  byId("answers").ontoggle = () => {
    const shown = byId("answers").open ? answers : [];
    byId("both").replaceChildren(...shown.map((n, at) => element("p", "", `Part ${at + 1}: `, element("b", "", n))));
  };
  byId("result").hidden = false;
  byId("result").focus();
}

function showPage(page) {
  // A new frame each time: giving the old one another address would add a step to Back.
  URL.revokeObjectURL(byId("cascade").firstChild?.src);
  const frame = Object.assign(element("iframe", ""), { title: "How the cards pile up" });
  frame.sandbox = "allow-scripts allow-forms allow-popups allow-popups-to-escape-sandbox";
  frame.src = URL.createObjectURL(new Blob([page], { type: "text/html" }));
  byId("cascade").replaceChildren(frame);
  byId("cascade").hidden = false;
}

byId("form").onsubmit = submit;
byId("retry").onclick = start;
byId("deck").oninput = () => useFile(null);
byId("choose").onclick = () => byId("picker").click();
byId("picker").onchange = ({ target }) => {
  if (target.files.length) useFile(target.files[0]);
  target.value = ""; // so that the same file can be chosen again, once it is mended
};
byId("example").onclick = async () => {
  const response = await fetch("example.txt").catch(() => null);
  if (!response?.ok) return showReport({ error: "The example could not be fetched. Check your connection." });
  useFile(null);
  byId("deck").value = await response.text();
  byId("form").requestSubmit();
};
document.ondragover = (event) => {
  if (event.dataTransfer.types.includes("Files")) event.preventDefault();
};
document.ondrop = (event) => {
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  useFile(event.dataTransfer.files[0]);
};
useFile(null);
start();
