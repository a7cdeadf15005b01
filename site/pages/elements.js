// Making parts of the page. The visitor's text only ever goes in as text.

const TOLD_IN_FULL = 3; // causes

export const byId = (id) => document.getElementById(id);

export function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

export const paragraph = (...children) => element("p", "", ...children);

export function button(text, className, onclick) {
  return Object.assign(element("button", className, text), { type: "button", onclick });
}

export function causesOf(causes) {
  const isToss = causes.length === 2 && !causes[0].doubt;
  let first = causes[0].doubt ? "Possible cause" : "Likely cause";
  if (isToss) first = "Either";
  const told = causes.slice(0, TOLD_IN_FULL).map(({ title, paragraphs }, rank) => {
    const heading = element("b", "", `${rank ? "Or" : first}: ${title}`);
    return element("div", "cause", heading, ...paragraphs.map((text) => paragraph(text)));
  });
  if (isToss) return [paragraph("The likely cause is one of these two, and the numbers cannot tell which."), ...told];
  const more = causes.length - told.length;
  const notes = [more ? `${more} more would give the same.` : "", causes[0].doubt];
  return [...told, element("p", "quiet", notes.join(" ").trim())];
}

/** Shows what is wrong with a field beside it. Without any text, it takes that away again. */
export function showError(field, note, ...children) {
  note.replaceChildren(...children);
  note.hidden = !children.length;
  field.ariaInvalid = children.length ? "true" : null;
}

let inputs = 0;
document.addEventListener("input", (event) => (inputs += event.isTrusted)); // only what the visitor types

/**
 * Call this when the visitor asks for something that takes time. The function that it gives tells
 * if they have since turned to something else, and so must not lose the focus to the reply.
 */
export function watchForMovingOn() {
  const [focused, inputsBefore] = [document.activeElement, inputs];
  const focusHasMoved = () => ![focused, document.body, byId("retry")].includes(document.activeElement);
  return () => inputs !== inputsBefore || focusHasMoved();
}
