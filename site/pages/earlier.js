// The texts that have been in the box, so that none which the visitor typed or pasted is ever lost.
// Each is `{ text, saved, source }`, and its source is "typed", "file" or "example".

import { recall, remember } from "./memory.js";

let texts = recall("earlier texts") ?? []; // in the order in which they come back

export const countEarlier = (now) => texts.filter((each) => each.text !== now.text).length;

/** For a text that is about to be replaced. Of the files, only the last is kept. */
export function keep(content) {
  if (!isWorthKeeping(content)) return;
  if (content.source === "typed") store([content, ...without(content)]);
  else if (!isKeptAsTyped(content)) store([...texts.filter((each) => each.source === "typed"), content]);
}

/** Gives the next text, and puts the present one last. So pressing again and again shows them all. */
export function swap(now) {
  const [next, ...others] = without(now);
  const source = isKeptAsTyped(now) ? "typed" : now.source;
  store(isWorthKeeping(now) ? [...others, { ...now, source }] : others);
  return next;
}

const isWorthKeeping = (content) => content.text.trim() !== "" && content.source !== "example";
const without = (content) => texts.filter((each) => each.text !== content.text);
const isKeptAsTyped = (content) => texts.some((each) => each.text === content.text && each.source === "typed");

function store(newTexts) {
  texts = newTexts;
  remember("earlier texts", texts);
}
