"""The first paragraphs of a report: the verdict, and the clue to its cause."""

import signal
from collections.abc import Iterator

from ...check.answers.choosing import Guess
from ...check.paths import from_here
from ...check.report import Report
from ...check.run import OUTPUT_LIMIT, Run
from ...check.secrets import Secrets
from ...check.settings import Settings
from ...check.verdict import Correct, Crashed, TooSlow, Unclear, Wrong
from ...rules import PARTS, other_part
from ...words import counted
from .difference import difference
from .notes import own_file_name
from .unclear import printed_right_and_then, why_unclear


def message(report: Report, with_title: bool) -> Iterator[str]:
    verdict = report.verdict
    if report.example_files:
        examples = [from_here(path) for path in report.example_files]
        yield _reads_the_example(examples, own_file_name(report))
    title = [f"{verdict.outcome.replace('-', ' ').capitalize()}."] if with_title else []
    yield " ".join([*title, *_sentences(report)])
    if isinstance(verdict, Wrong | Crashed) and verdict.neighbour and verdict.deck:
        yield difference(verdict.neighbour, verdict.deck, crashed=isinstance(verdict, Crashed))
    if isinstance(verdict, Wrong):
        yield from _large_piles(verdict, report.judgement.secrets)
        yield from _how_it_was_guessed(verdict, report.judgement.secrets)


def error_output(report: Report) -> list[str]:
    """The lines to quote of what the program itself said."""
    run = report.run_to_quote
    return report.judgement.secrets.masked(run.last_words).splitlines() if run else []


def told_got(verdict: Wrong, secrets: Secrets) -> str | None:
    """What the program printed, unless that may answer the person's own deck."""
    return secrets.told_if_fixed(verdict.got) if verdict.unmoved else secrets.told(verdict.got)


def _reads_the_example(examples: list[str], own: str | None) -> str:
    if own is None:
        instead = "and no full-size input"
    elif [own] == examples:
        instead = "rather than the full-size one there"
    else:
        instead = f"rather than {own}"
    return (
        f"Your program reads the small deck in {' or '.join(examples)}, {instead}, for at least "
        "one part. Point it at your input. For this check, that deck was swapped too."
    )


def _sentences(report: Report) -> Iterator[str]:
    match report.verdict:
        case Correct() as verdict:
            return _correct(verdict)
        case Wrong() as verdict:
            return _wrong(verdict, report.judgement.secrets)
        case Crashed() as verdict:
            return _crashed(verdict)
        case TooSlow() as verdict:
            return _too_slow(verdict, report.settings)
        case Unclear() as verdict:
            return why_unclear(verdict, report)


def _correct(verdict: Correct) -> Iterator[str]:
    yield f"Your program was right on all {verdict.decks} decks tried."
    if run := verdict.late_failure:
        yield f"It fails ({_ending(run)}) only after printing the right answers."


def _wrong(verdict: Wrong, secrets: Secrets) -> Iterator[str]:
    deck = verdict.deck
    on_deck = f"On this deck of {counted(len(deck.cards), 'card')}"
    got = told_got(verdict, secrets) or "another number"
    parts = [verdict.part] if verdict.part else PARTS
    told = {part: secrets.told(deck.answers[part]) for part in parts}
    if all(told.values()):
        rights = " and ".join(f"part {part} is {answer}" for part, answer in told.items())
        yield f"{on_deck}, {rights}, but your program printed {got}."
    else:
        question = f"part {verdict.part}" if verdict.part else "either part"
        yield (
            f"{on_deck}, your program did not print the answer to {question}. That answer is not "
            "shown, since it would give your own away."
        )
    if verdict.varies:
        yield (
            "Its answer differs between runs on the same deck: look for a variable that is "
            "never set, a race between threads, or the order of a set or a map."
        )
    elif verdict.unmoved:
        yield "It printed the same on three very different decks too."
    elif not verdict.neighbour and deck.is_blank:
        yield "No card here has a match, so look at what it does with such cards."


def _large_piles(verdict: Wrong, secrets: Secrets) -> Iterator[str]:
    """If even the smallest failing deck has large piles, their size is a clue by itself."""
    if verdict.part != 2 or verdict.neighbour is None or not secrets.told(verdict.deck.answers[2]):
        return
    cards, total = len(verdict.deck.cards), verdict.neighbour.deck.answers[2]
    if cards >= 10 and total > 10 * cards and (told := secrets.told(total)):
        yield f"Part 2 is then {told}. It takes piles this large to show the fault."


def _how_it_was_guessed(verdict: Wrong, secrets: Secrets) -> Iterator[str]:
    if verdict.guess is None or verdict.part is None:
        return
    part, other = verdict.part, other_part(verdict.part)
    line, got = verdict.line.strip(), told_got(verdict, secrets)
    number = got or "that number"
    if got and line != got:
        number = f'the {got} in "{secrets.masked(line)[:100]}"'
    start = f"No label says which part {number} is meant for. It was taken for part {part}"
    if verdict.guess is Guess.ORDER:
        changes = "stays the same" if part == 1 else "changes"
        yield (
            f"{start}, because it {changes} when the cards are put in another order. If it is "
            f"meant for part {other}, pass --part {other}."
        )
    else:
        stands = "before" if part == 1 else "after"
        yield (
            f"{start}, because it is printed {stands} the number for part {other}. If it is no "
            f"answer at all, pass --part {other}."
        )


def _crashed(verdict: Crashed) -> Iterator[str]:
    if verdict.gets_nowhere:
        yield "Your program fails whatever the deck is."
    elif verdict.deck is None:
        yield f"Your program failed ({_ending(verdict.run)}) on every deck."
    else:
        cards = counted(len(verdict.deck.cards), "card")
        yield f"Your program failed ({_ending(verdict.run)}) on this deck of {cards}."
    if verdict.printed_right:
        yield printed_right_and_then(verdict.printed_right, "failed")


def _too_slow(verdict: TooSlow, settings: Settings) -> Iterator[str]:
    run, deck = verdict.run, verdict.deck
    spent = f"{OUTPUT_LIMIT // 10**6} MB of output" if run.flooded else f"{run.seconds:.1f} s"
    which = "your own deck" if deck.is_own else f"a deck of {counted(len(deck.cards), 'card')}"
    yield f"Your program was stopped after {spent} on {which}."
    if verdict.printed_right:
        yield printed_right_and_then(verdict.printed_right, "went on")

    if verdict.lighter_decks:
        lighter = counted(verdict.lighter_decks, "lighter deck")
        yield f"It was right on {lighter}, so it may be only slow."
        if 2 in verdict.lighter_parts:
            yield "If it handles copies one at a time, keep a count for each card instead."
    elif verdict.finished_others:
        yield "It did come to an end on another deck, so it may be only slow."
    elif verdict.printed_right:
        yield "If it then waits, or watches for changes, give a command that runs it just once."
    else:
        yield "It may be in an endless loop. Or it may be waiting, say for a file to change."
    if not (run.flooded or settings.timeout):
        yield "To give it more time, pass --timeout SECONDS."


def _ending(run: Run) -> str:
    if run.status is not None and run.status < 0:  # a signal ended it
        return str(signal.strsignal(-run.status))
    return f"exit status {run.status}"
