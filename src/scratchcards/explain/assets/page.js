const PLAY_DELAY = 2000; // milliseconds a step
const FEWEST_LETTERS = 400; // that a screen must have room for, to keep the dock in view
const MARGIN = 6; // pixels that are left around what is scrolled into sight

const byId = (id) => document.getElementById(id);
const split = (text) => (text ? text.split(" ") : []);

// The game. A card's `matches` differs from its `matching` numbers only during a what-if.

const cards = JSON.parse(byId("cards").textContent).map((card, place) => {
  const matching = split(card.matching);
  return { ...card, place, matching, matches: matching.length };
});
const wonBy = (card) => cards.slice(card.place + 1, card.place + 1 + card.matches);
const sourcesOf = (card) => cards.slice(0, card.place).filter((each) => each.place + each.matches >= card.place);

function pilesAfter(steps) {
  const piles = cards.map(() => 1n);
  for (const card of cards.slice(0, steps)) {
    for (const won of wonBy(card)) piles[won.place] += piles[card.place];
  }
  return piles;
}

const ownPiles = pilesAfter(cards.length);
let step = 0; // 0 is the start, and step n has just scratched the nth card
let tallest = 1n;
let wasAtTheBars = false; // before the last step, since a card of another height moves the page

/** Works out the whole game anew: at the start, and after each what-if. */
function playThrough() {
  const piles = pilesAfter(cards.length);
  tallest = [...piles, ...ownPiles].reduce((a, b) => (a > b ? a : b));
  for (const card of cards) {
    card.pile = piles[card.place];
    card.points = (1n << BigInt(card.matches)) / 2n;
    card.drawn = null;
    card.bar.style.setProperty("--final", height(card.pile));
  }
  showOutcome();
}

// Drawing. Text only ever goes in as text.

const overview = byId("overview");
const isSmall = overview.classList.contains("few");
const isToScale = overview.classList.contains("to-scale");

/** A long number may break at the end of a line, but only after a comma. */
function breakable(text) {
  return text.split(/(\d,(?=\d))/).flatMap((piece, at) => (at % 2 ? [piece, element("wbr")] : piece));
}

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children.flatMap((child) => (typeof child === "string" ? breakable(child) : child)));
  return made;
}

const write = (id, text) => byId(id).replaceChildren(...breakable(text));
const enable = (id, enabled) => byId(id).setAttribute("aria-disabled", !enabled);

function showNumber(id, number) {
  write(id, shown(number));
  if (String(number).length > LONGEST) {
    byId(id).append(element("details", "digits", element("summary", "", "All digits"), String(number)));
  }
}

function log2(number) {
  const digits = number.toString(16); // a pile may be too large for a float
  return Math.log2(parseInt(digits.slice(0, 8), 16)) + 4 * Math.max(0, digits.length - 8);
}

function height(pile) {
  return (isToScale ? Number(pile) / Number(tallest) : (1 + log2(pile)) / (1 + log2(tallest))).toFixed(4);
}

function makeBar(card) {
  const name = element("span", "", isSmall ? `card ${card.name}` : card.name);
  const isTick = card.place === 0 || card.place % 10 === 9;
  const bar = element("div", isTick ? "tick" : "", element("i"), isSmall ? element("b") : "", name);
  Object.assign(bar, { id: `bar-${card.place}`, role: "option", onclick: () => chooseBar(card) });
  return bar;
}

function showBars(chosen, piles) {
  for (const card of cards.filter((each) => each.drawn !== piles[each.place])) {
    card.drawn = piles[card.place];
    card.bar.style.setProperty("--height", height(card.drawn));
    card.bar.ariaLabel = card.bar.title = `Card ${card.name}: a pile of ${shown(card.drawn)}`;
    card.bar.querySelector("b")?.replaceChildren(`×${shown(card.drawn)}`);
  }
  for (const bar of overview.querySelectorAll(".source, .current, .won")) {
    bar.classList.remove("source", "current", "won");
    bar.ariaSelected = null;
  }
  overview.removeAttribute("aria-activedescendant");
  if (!chosen) return;
  for (const source of sourcesOf(chosen)) source.bar.classList.add("source");
  for (const won of wonBy(chosen)) won.bar.classList.add("won");
  chosen.bar.classList.add("current");
  chosen.bar.ariaSelected = "true";
  overview.setAttribute("aria-activedescendant", chosen.bar.id);

  const [bar, box] = [chosen.bar, overview].map((each) => each.getBoundingClientRect());
  if (bar.top < box.top || bar.bottom > box.bottom) overview.scrollTop += bar.top - box.top;
  overview.scrollLeft += bar.left - box.left - 2 * bar.width; // leaves room for the cards it wins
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

function flowRow(card, ...terms) {
  const link = element("button", "", `Card ${card.name}`);
  Object.assign(link, { onclick: () => goToCard(card), onfocus: pause });
  return element("li", "", link, " ", element("span", "", ...terms));
}

function showCard(card, piles) {
  write("card-name", `Card ${card.name}`);
  showSide("winning", card.winning, card.matching);
  showSide("held", card.held, card.matching);
  write("points", pointsSentence(card));

  const added = (source) => element("span", "amount", `+ ${shown(source.pile)}`);
  byId("sources").replaceChildren(
    element("li", "", "The original ", element("span", "amount", "1")),
    ...sourcesOf(card).map((source) => flowRow(source, added(source))),
  );
  showNumber("pile", card.pile);
  const rows = (step ? wonBy(card) : []).map((won) => {
    const now = piles[won.place];
    return flowRow(won, `${shown(now - card.pile)} `, added(card), " ", element("span", "term", `= ${shown(now)}`));
  });
  byId("wins").replaceChildren(...rows);
  const note = rows.length ? "Old pile + copies won = new pile." : "It wins no card.";
  write("wins-note", step ? note : "Press Next to see.");
}

const mayTellTotals = () => byId("answers").open || document.body.classList.contains("example");

function showOutcome() {
  const changed = cards.filter((card) => card.matches !== card.matching.length);
  const total = sum(cards.map((card) => card.pile));
  document.body.classList.toggle("supposing", changed.length > 0);
  write("supposed", changed.length ? supposedSentence(changed, total, sum(ownPiles), mayTellTotals()) : "");
}

function showTotals() {
  const totals = (some) => [sum(some.map((card) => card.points)), sum(some.map((card) => card.pile))];
  const numbers = [...totals(cards), ...totals(cards.slice(0, step))];
  ["part1", "part2", "points-so-far", "cards-so-far"].forEach((id, at) => {
    if (byId("answers").open) showNumber(id, numbers[at]);
    else write(id, "");
  });
  const isEnd = step === cards.length;
  write("ending", isEnd ? endingSentence(cards, mayTellTotals()) : "");
  byId("show-sum").hidden = !isEnd || mayTellTotals();
}

function show(wanted) {
  wasAtTheBars = isAtTheBars();
  step = Math.max(0, Math.min(cards.length, wanted));
  const [card, piles] = [cards[step - 1], pilesAfter(step)];
  const hadFocus = byId("step").contains(document.activeElement);
  byId("slider").value = step;
  byId("slider").setAttribute("aria-valuetext", card ? `Card ${card.name}` : "Start");
  byId("number").value = card?.name ?? "";
  enable("back", step > 0);
  enable("next", step < cards.length);
  enable("fewer", card?.matches > 0);
  enable("more", card && card.matches < split(card.held).length);
  write("what-if-title", card ? `What if card ${card.name} had…` : "What if? Press Next first.");
  write("sentence", stepSentence(card, card && wonBy(card)));
  showBars(card, piles);
  showTotals();
  showCard(card ?? cards[0], piles);
  if (hadFocus) byId("next").focus({ preventScroll: true }); // the link that had it is gone
}

// Stepping. The address names the card, so that reloading works. It adds nothing to the history.

let player = null;

function pause() {
  clearInterval(player);
  player = null;
  write("play", "Play");
}

function play() {
  const advance = () => {
    show(step + 1);
    revealStep();
    remember();
    if (step === cards.length) pause();
  };
  if (step === cards.length) step = 0;
  write("play", "Pause");
  player = setInterval(advance, PLAY_DELAY);
  advance();
}

/** Browsers limit how often this may be done, so it waits for the end of a drag or of a held key. */
function remember() {
  const address = new URL(location.href);
  address.hash = step ? `card-${cards[step - 1].name}` : "start";
  if (address.href !== location.href) history.replaceState(null, "", address);
}

function moveTo(wanted) {
  pause();
  show(wanted);
}

function choose(wanted) {
  moveTo(wanted);
  remember();
}

function stepBy(steps) {
  choose(step + steps);
  revealStep();
}

function goToCard(card) {
  choose(card.place + 1);
  revealCard();
}

/** The bar stays in sight, with as much of its card as there is room for. */
function chooseBar(card) {
  const { scrollLeft, scrollTop } = overview;
  choose(card.place + 1);
  overview.scrollTo(scrollLeft, scrollTop);
  if (!isCardAboveBars()) return;
  revealCard();
  reveal(overview);
}

function showAddress() {
  pause();
  if (!location.hash) return show(Number(byId("slider").defaultValue));
  show(cards.findIndex((card) => location.hash === `#card-${card.name}`) + 1);
  if (step) revealCard();
}

let hasTyped = false; // in the field for a card, since a card was last chosen there

function chooseTyped() {
  hasTyped = false;
  const typed = byId("number").value.replace(/[\s,]/g, "").replace(/^0+(?=\d)/, "");
  const card = cards.find((each) => each.name === typed);
  if (card) return goToCard(card);
  show(step); // puts the card that is shown back in the field
  if (typed) write("sentence", `There is no such card. The first is ${cards[0].name}, and the last ${cards.at(-1).name}.`);
}

/** With large text on a small screen, a dock that stayed in view would cover the page. */
function fitDock() {
  const letter = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const isCramped = (innerWidth / letter) * (innerHeight / letter) < FEWEST_LETTERS;
  document.body.classList.toggle("cramped", isCramped);
}

/** Scrolls no further than it must to show all from `first` to `last` above the dock, or else their start. */
function reveal(first, last = first) {
  const floor = Math.min(innerHeight, byId("dock").getBoundingClientRect().top);
  const roomAbove = first.getBoundingClientRect().top - MARGIN;
  const hiddenBelow = last.getBoundingClientRect().bottom + MARGIN - floor;
  scrollBy(0, Math.min(roomAbove, Math.max(0, hiddenBelow)));
}

/** On a narrow screen the card stands above the bars, and there may not be room for both. */
const isCardAboveBars = () => byId("card").getBoundingClientRect().bottom <= byId("piles").getBoundingClientRect().top;

/** Shows the card, and the bars too if there is room. */
const revealCard = () => reveal(byId("card"), isCardAboveBars() ? overview : byId("card"));

const isAtTheBars = () => byId("card").getBoundingClientRect().top < 0 && overview.getBoundingClientRect().bottom > 0;

/** After a step. Whoever has scrolled past the card to the bars wants to watch those. */
function revealStep() {
  // A dock that is not fixed would be scrolled away from under the finger.
  if (!isCardAboveBars() || document.body.classList.contains("cramped")) return;
  if (wasAtTheBars) reveal(overview);
  else revealCard();
}

/** A browser takes what is under the dock for visible. */
function revealFocus() {
  const focused = document.querySelector("main :focus:not(:active)"); // what is being clicked must stay put
  if (focused) reveal(focused);
}

/** The outcome appears above the buttons, and the page moves so that they stay under the finger. */
function suppose(change) {
  const buttonsTop = () => byId("more").getBoundingClientRect().top;
  const before = buttonsTop();
  pause();
  change();
  playThrough();
  show(step);
  scrollBy(0, buttonsTop() - before);
  if (byId("outcome").offsetHeight) reveal(byId("outcome"), byId("more"));
}

for (const [id, by] of [["fewer", -1], ["more", 1]]) {
  byId(id).onclick = () => byId(id).ariaDisabled === "true" || suppose(() => (cards[step - 1].matches += by));
}
byId("put-back").onclick = () => {
  suppose(() => cards.forEach((card) => (card.matches = card.matching.length)));
  byId("next").focus({ preventScroll: true });
};
byId("back").onclick = () => stepBy(-1);
byId("next").onclick = () => stepBy(1);
byId("play").onclick = () => (player ? pause() : play());
byId("slider").oninput = (event) => moveTo(event.target.valueAsNumber);
byId("slider").onchange = () => {
  remember();
  revealStep();
};
byId("number").oninput = () => (hasTyped = true);
byId("number").onblur = () => hasTyped && chooseTyped();
byId("go").onsubmit = (event) => {
  event.preventDefault();
  chooseTyped();
  byId("number").select(); // so that the next card can be typed at once
};
byId("number").onfocus = (event) => {
  pause();
  event.target.select();
  // WebKit drops that selection as the click goes on. By then, a first digit may have been typed.
  const { value } = event.target;
  setTimeout(() => {
    if (document.activeElement === event.target && event.target.value === value) event.target.select();
  });
};
byId("show-sum").onclick = () => {
  byId("answers").open = true;
  byId("back").focus({ preventScroll: true }); // this button is about to go
};
byId("answers").ontoggle = () => {
  showTotals();
  showOutcome();
};
window.onhashchange = showAddress;
new ResizeObserver(fitDock).observe(byId("dock"));

document.addEventListener("keydown", (event) => {
  const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  if (modified || event.target === byId("number")) return;
  const moves = { ArrowLeft: step - 1, ArrowRight: step + 1 };
  if (event.target === overview) {
    Object.assign(moves, { ArrowUp: step - 1, ArrowDown: step + 1, Home: 1, End: cards.length });
  }
  if (!(event.key in moves)) return;
  event.preventDefault();
  if (event.repeat) moveTo(moves[event.key]);
  else choose(moves[event.key]);
  revealStep();
  revealFocus(); // a longer sentence makes the dock taller
});
document.addEventListener("focusin", revealFocus);
document.addEventListener("keyup", remember);

for (const card of cards) overview.append((card.bar = makeBar(card)));
byId("number").style.setProperty("--digits", Math.max(...cards.map((card) => card.name.length)));
playThrough();
showAddress();
