// Starts Python in a worker, asks it things, and shows in the bar at the foot how that is going.

import { byId } from "./elements.js";

const LONGEST_SILENCE = 60_000; // milliseconds of loading in which no byte arrives

let worker = null;
let state = "loading"; // or "ready" or "failed"
let deadline = null;
let lastId = 0;
const unanswered = new Map(); // the latest request of each asker

/**
 * Python's reply to one of the functions in `jobs/`. If the same asker asks again first, none comes.
 *
 * `getValues` gives the arguments. It is called only when Python is ready, since the visitor may
 * go on changing the form until then.
 */
export function ask(asker, job, getValues) {
  return new Promise((resolve) => {
    const request = { id: ++lastId, asker, job, getValues, resolve };
    unanswered.set(asker, request);
    if (state === "ready") send(request);
    if (state === "failed") start();
    showState();
  });
}

async function send(request) {
  worker.postMessage({ id: request.id, job: request.job, values: await request.getValues() });
}

function take(id) {
  const request = [...unanswered.values()].find((each) => each.id === id);
  unanswered.delete(request?.asker);
  return request;
}

function receive({ data: { progress, ready, id, reply } }) {
  if (progress) {
    allowMoreTime();
    showProgress(progress);
    return;
  }
  if (ready) {
    clearTimeout(deadline);
    state = "ready";
    unanswered.forEach(send);
  } else {
    take(id)?.resolve(reply);
  }
  queueMicrotask(showState); // after the asker, which may have a next request
}

function start() {
  state = "loading";
  allowMoreTime();
  showState();
  worker = new Worker("worker.js", { type: "module" });
  worker.onmessage = receive;
  worker.onerror = fail;
}

function allowMoreTime() {
  clearTimeout(deadline);
  deadline = setTimeout(fail, LONGEST_SILENCE);
}

function fail() {
  clearTimeout(deadline);
  worker.terminate();
  state = "failed";
  showState();
}

function showProgress({ loaded, total }) {
  Object.assign(byId("progress"), { value: loaded, max: total });
  byId("megabytes").textContent = `${(loaded / 1e6).toFixed(1)} of ${(total / 1e6).toFixed(1)} MB`;
}

function showState() {
  const isWaitedFor = unanswered.size > 0;
  const words = {
    loading: isWaitedFor ? "Loading Python. Your turn is next." : "Loading Python. You can fill in the form meanwhile.",
    ready: isWaitedFor ? "Working…" : "Ready.",
    failed: "Python could not be loaded, or has stopped. Check your connection. What you entered is kept.",
  };
  byId("status").textContent = words[state];
  byId("python").className = state === "ready" && !isWaitedFor ? "idle" : state;
  byId("loading").hidden = state !== "loading";
  byId("retry").hidden = state !== "failed";
}

byId("retry").onclick = start;
start();
