const byId = (id) => document.getElementById(id);
const split = (text) => (text ? text.split(" ") : []);

const LONGEST = 24; // digits shown in full
const PLAY_DELAY = 2000; // milliseconds a step

let pointsSoFar = 0n;
let cardsSoFar = 0n;
const cards = JSON.parse(byId("cards").textContent).map((card, place) => ({
  ...card,
  place,
  matching: split(card.matching),
  pile: BigInt(card.pile),
  points: BigInt(card.points),
  pointsSoFar: (pointsSoFar += BigInt(card.points)),
  cardsSoFar: (cardsSoFar += BigInt(card.pile)),
  bar: byId(`bar-${place}`),
}));
const sourcesOf = (card) => card.sources.map((place) => cards[place]);
const wonBy = (card) => cards.slice(card.place + 1, card.place + 1 + card.wins);

// Words and numbers

function shown(number) {
  const digits = String(number);
  if (digits.length <= LONGEST) return digits.replace(/\B(?=(\d{3})+$)/g, ",");
  return `${digits.slice(0, 5)}…${digits.slice(-5)} (${digits.length} digits)`;
}

function counted(number, one, many) {
  return `${shown(number)} ${String(number) === "1" ? one : many}`;
}

function sentence(card) {
  if (!card) return "You start with one of each card. Press Next to scratch the first.";
  const matches = card.matching.length;
  if (!matches) return `Card ${card.name} has no match, so it wins nothing.`;
  const has = `Card ${card.name} has ${counted(matches, "match", "matches")}`;
  const won = wonBy(card);
  if (!won.length) return `${has}, but no card is left to win.`;
  const last = `${won.length === 2 ? "and" : "to"} ${won.at(-1).name}`;
  const names = won.length === 1 ? `card ${won[0].name}` : `each of cards ${won[0].name} ${last}`;
  return `${has}, so it adds its pile of ${shown(card.pile)} to ${names}.`;
}

function pointsSentence(card) {
  const matches = card.matching.length;
  const worth = counted(card.points, "point", "points");
  if (matches < 2) return `${matches ? "1 match" : "No match"}: ${worth}.`;
  const doublings = Array.from({ length: Math.min(matches - 1, 9) }, (_, count) => 2 ** count);
  if (matches > 10) doublings.push("…");
  return `${matches} matches: ${doublings.join(" → ")} → ${worth}.`;
}

// Drawing. Text only ever goes in as text.

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

function showNumber(id, number) {
  const digits = String(number);
  byId(id).replaceChildren(shown(number));
  if (digits.length > LONGEST) {
    byId(id).append(element("details", "", element("summary", "", "All digits"), digits));
  }
}

function showSide(id, numbers, matching) {
  const matches = new Set(matching);
  const unmarked = [...matching]; // a number that is held twice may count once
  const items = split(numbers).map((number) => {
    const isMatch = id === "held" ? unmarked[0] === number && unmarked.shift() : matches.has(number);
    if (!isMatch) return element("li", "", number);
    return element("li", "match", number, element("span", "spoken", " (match)"));
  });
  byId(id).replaceChildren(...items);
}

function flowRow(card, ...sum) {
  const link = element("button", "", `Card ${card.name}`);
  link.addEventListener("click", () => {
    choose(card.place + 1);
    byId("slider").focus({ preventScroll: true }); // the link itself is gone by now
  });
  return element("li", "", link, " ", element("span", "", ...sum));
}

function showFlow(card) {
  const added = (source) => element("span", "amount", `+ ${shown(source.pile)}`);
  byId("sources").replaceChildren(
    element("li", "", "The original ", element("span", "amount", "1")),
    ...sourcesOf(card).map((source) => flowRow(source, added(source))),
  );
  showNumber("pile", card.pile);

  const rows = wonBy(card).map((won) => {
    const earlier = sourcesOf(won).filter((source) => source.place < card.place);
    const before = earlier.reduce((sum, source) => sum + source.pile, 1n);
    return flowRow(won, `${shown(before)} `, added(card), " = ", shown(before + card.pile));
  });
  byId("wins").replaceChildren(...rows);
  let note = card.wins ? "Old pile + copies won = new pile." : "It wins no card.";
  if (card.wins < card.matching.length) note += " Wins past the last card are dropped.";
  byId("wins-note").textContent = note;
}

function markBars(card) {
  const overview = byId("overview");
  for (const bar of overview.querySelectorAll(".source, .current, .won")) {
    bar.className = "";
    bar.removeAttribute("aria-selected");
  }
  overview.removeAttribute("aria-activedescendant");
  if (!card) return;
  for (const source of sourcesOf(card)) source.bar.className = "source";
  for (const won of wonBy(card)) won.bar.className = "won";
  card.bar.className = "current";
  card.bar.setAttribute("aria-selected", "true");
  overview.setAttribute("aria-activedescendant", card.bar.id);

  const [bar, box] = [card.bar, overview].map((each) => each.getBoundingClientRect());
  if (bar.top < box.top || bar.bottom > box.bottom) overview.scrollTop += bar.top - box.top;
}

// Stepping. Step 0 is the start, and step n has just scratched the nth card.

let step = 0;
let player = null;

function show(wanted) {
  step = Math.max(0, Math.min(cards.length, wanted));
  const card = cards[step - 1];
  byId("slider").value = step;
  byId("slider").setAttribute("aria-valuetext", card ? `Card ${card.name}` : "Start");
  byId("position").textContent = `Step ${step} of ${cards.length}`;
  byId("back").setAttribute("aria-disabled", step === 0);
  byId("next").setAttribute("aria-disabled", step === cards.length);
  byId("sentence").textContent = sentence(card);
  showNumber("points-so-far", card?.pointsSoFar ?? 0);
  showNumber("cards-so-far", card?.cardsSoFar ?? 0);
  markBars(card);
  byId("step").hidden = !card;
  if (!card) return;
  byId("card-name").textContent = `Card ${card.name}`;
  showSide("winning", card.winning, card.matching);
  showSide("held", card.held, card.matching);
  byId("points").textContent = pointsSentence(card);
  showFlow(card);
}

function pause() {
  clearInterval(player);
  player = null;
  byId("play").textContent = "Play";
}

function play() {
  const advance = () => {
    show(step + 1);
    if (step === cards.length) pause();
  };
  if (step === cards.length) step = 0;
  byId("play").textContent = "Pause";
  player = setInterval(advance, PLAY_DELAY);
  advance();
}

function choose(wanted) {
  pause();
  show(wanted);
}

byId("back").addEventListener("click", () => choose(step - 1));
byId("next").addEventListener("click", () => choose(step + 1));
byId("play").addEventListener("click", () => (player ? pause() : play()));
byId("slider").addEventListener("input", (event) => choose(event.target.valueAsNumber));

document.addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const moves = { ArrowLeft: step - 1, ArrowRight: step + 1 };
  if (event.target === byId("overview")) {
    Object.assign(moves, { ArrowUp: step - 1, ArrowDown: step + 1, Home: 1, End: cards.length });
  }
  if (!(event.key in moves)) return;
  event.preventDefault();
  choose(moves[event.key]);
});

for (const card of cards) {
  card.bar.title = `Card ${card.name}: ${counted(card.pile, "copy", "copies")}`;
  Object.assign(card.bar.dataset, { name: card.name, pile: shown(card.pile) });
  card.bar.addEventListener("click", () => choose(card.place + 1));
}
for (const id of ["part1", "part2"]) showNumber(id, byId(id).textContent);
show(byId("slider").valueAsNumber);
