// The page's sentences. Piles and points are BigInts.

const LONGEST = 24; // digits shown in full
const MOST_TERMS = 8; // of a sum that is written out

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0n);

function shown(number) {
  const digits = String(number);
  if (digits.length <= LONGEST) return digits.replace(/\B(?=(\d{3})+$)/g, ",");
  return `${digits.slice(0, 5)}…${digits.slice(-5)} (${digits.length} digits)`;
}

function counted(number, one, many = `${one}s`) {
  return `${shown(number)} ${String(number) === "1" ? one : many}`;
}

const matchesOf = (count) => (count ? counted(count, "match", "matches") : "no match");

function cardNames(cards) {
  const names = cards.map((card) => card.name);
  if (names.length === 1) return `card ${names[0]}`;
  const span = BigInt(names.at(-1)) - BigInt(names[0]) + 1n;
  if (names.length > 2 && span === BigInt(names.length)) return `cards ${names[0]} to ${names.at(-1)}`;
  return `cards ${names.slice(0, -1).join(", ")} and ${names.at(-1)}`;
}

function stepSentence(card, won) {
  if (!card) return "You start with one of each card. Press Next to scratch the first.";
  const has = `Card ${card.name} has ${matchesOf(card.matches)}`;
  if (!card.matches) return `${has}, so it wins nothing.`;
  if (!won.length) return `${has}, but no card is left to win.`;
  const each = won.length > 1 ? "each of " : "";
  const adds = `${has}, so it adds its pile of ${shown(card.pile)} to ${each}${cardNames(won)}.`;
  const dropped = card.matches - won.length;
  return dropped ? `${adds} The deck ends there, so ${counted(dropped, "win is", "wins are")} dropped.` : adds;
}

function sumSentence(rule, numbers, mayTellTheSum) {
  if (!mayTellTheSum) return `${rule}.`;
  const terms = numbers.length <= MOST_TERMS ? `${numbers.map(shown).join(" + ")} = ` : "";
  return `${rule}: ${terms}${shown(sum(numbers))}.`;
}

function endingSentence(cards, mayTellTheSums) {
  const partOne = sumSentence("Part 1 is the sum of all the points", cards.map((card) => card.points), mayTellTheSums);
  const partTwo = sumSentence("Part 2 is the sum of all the piles", cards.map((card) => card.pile), mayTellTheSums);
  return `${partOne} ${partTwo}`;
}

function pointsSentence(card) {
  const supposed = card.matches === card.matching.length ? "" : "What if: ";
  const has = `${supposed}${counted(card.matches, "match", "matches")}`;
  const worth = counted(card.points, "point");
  if (card.matches < 2) return `${has}, worth ${worth}.`;
  const doublings = Array.from({ length: Math.min(card.matches - 1, 9) }, (_, count) => 2 ** count);
  if (card.matches > 10) doublings.push("…");
  return `${has}. Each after the first doubles the points: ${doublings.join(" → ")} → ${worth}.`;
}

function outcomeOf(total, ownTotal, mayTellTheTotals) {
  if (total === ownTotal) return mayTellTheTotals ? `${counted(total, "card")}, just as before` : "just as many cards";
  if (mayTellTheTotals) return `${counted(total, "card")}, not ${shown(ownTotal)}`;
  return total > ownTotal ? counted(total - ownTotal, "more card") : counted(ownTotal - total, "fewer card");
}

function supposedSentence(changed, total, ownTotal, mayTellTheTotals) {
  const what = changed.length === 1
    ? `card ${changed[0].name} had ${matchesOf(changed[0].matches)}, not ${changed[0].matching.length}`
    : `${changed.length} cards had other matches`;
  return `Not your deck! If ${what}, you would end with ${outcomeOf(total, ownTotal, mayTellTheTotals)}.`;
}
