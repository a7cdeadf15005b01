"""The paragraph that gives the verdict. It follows the deck and the output that it is about."""

import signal
from collections.abc import Iterator

from ...check.decks import TrialDeck
from ...check.judging.symptoms import fails_an_assert, has_segmentation_fault
from ...check.report import Report
from ...check.run_result import OUTPUT_LIMIT, Run
from ...check.spoilers import Spoilers
from ...check.verdict import Correct, Crashed, Reason, Stall, TooSlow, Unclear, Wrong
from ...rules import PARTS, other_part
from ...words import counted
from .unclear import why_unclear

_LONGEST_NUMBER = 30  # characters
_IF_IT_WAITS = "If it waits, or watches for changes, give a command that runs it just once."


def message(report: Report, with_title: bool) -> str:
    """Without its title it may be empty, since a right program needs no more words."""
    text = " ".join(
        [*_sentences(report), *_answers_to_the_sample(report), *_step_after_a_failure(report)]
    )
    if not with_title:
        return text
    if isinstance(report.verdict, Wrong):
        return f"Wrong: {text[0].lower()}{text[1:]}"
    return f"{_title(report)} {text}".rstrip()


def _title(report: Report) -> str:
    """A bare "Correct." would mislead a person whose other part was not found."""
    verdict, parts = report.verdict, report.judgement.parts
    if isinstance(verdict, Correct) and len(parts) == 1:
        return f"Correct for part {parts[0]} only."
    return verdict.outcome.replace("-", " ").capitalize() + "."


def told_got(verdict: Wrong, spoilers: Spoilers) -> str | None:
    """What the program printed, unless that may answer the person's own deck."""
    if verdict.same_on_all_decks:
        return spoilers.told_if_fixed(verdict.got)
    return spoilers.told(verdict.got)


def short_got(verdict: Wrong, spoilers: Spoilers) -> str | None:
    """The same, but None also if it is too long for a sentence."""
    got = told_got(verdict, spoilers)
    return got if got and len(got) <= _LONGEST_NUMBER else None


def _sentences(report: Report) -> Iterator[str]:
    match report.verdict:
        case Correct() as verdict:
            return _correct(verdict, report)
        case Wrong() as verdict:
            return _wrong(verdict, report)
        case Crashed() as verdict:
            return _crashed(verdict)
        case TooSlow() as verdict:
            return _too_slow(verdict, report)
        case Unclear() as verdict:
            return why_unclear(verdict, report)


def _correct(verdict: Correct, report: Report) -> Iterator[str]:
    if not report.settings.part and not verdict.sample and len(report.judgement.parts) == 1:
        other = other_part(report.judgement.parts[0])
        yield f"If you print part {other} too, --part {other} shows the run."
    if run := verdict.late_failure:
        yield f"Your program fails ({_ending(run)}) only after printing the right answers."
        if run.missed_the_site:
            yield "check keeps it from the puzzle's site, so that it submits nothing."
        elif verdict.runs_on_own:
            yield (
                "The trial decks cause that failure, as they do in any test that expects your own "
                "answers. It does not happen on your own deck."
            )
        elif report.example_files or not report.own_file:
            yield "If that is a test which expects fixed answers, the trial decks made it fail."


def _answers_to_the_sample(report: Report) -> Iterator[str]:
    if sample := report.sample:
        if rights := _right_answers(sample.deck, report.settings.part, report.judgement.spoilers):
            yield f"On that deck, the right answer to {' and to '.join(rights)}."
        else:
            yield "The answers to that deck are not shown, since they would give yours away."


def _step_after_a_failure(report: Report) -> Iterator[str]:
    """For two failures whose own output does not say what to do."""
    verdict, run = report.verdict, report.run_to_quote
    match verdict:
        case Crashed():
            is_for_any_deck = verdict.deck is None and not verdict.comes_and_goes
        case Unclear(reason=Reason.FAILS_AT_ONCE):
            is_for_any_deck = True
        case _:
            return
    assert run
    if has_segmentation_fault(run):
        yield (
            "For C or C++, compile with -g -fsanitize=address and check again. The error output "
            "should then name the line."
        )
    elif fails_an_assert(run) and is_for_any_deck:
        yield "If that assert tests fixed answers, take it out for the check."


def _right_answers(deck: TrialDeck, only_part: int | None, spoilers: Spoilers) -> list[str]:
    """Each is like "part 1 is 7". There are none if one would give the person's answer away."""
    told = {part: spoilers.told(deck.answers[part]) for part in PARTS if only_part in (None, part)}
    if not all(told.values()):
        return []
    return [f"part {part} is {answer}" for part, answer in told.items()]


def _wrong(verdict: Wrong, report: Report) -> Iterator[str]:
    spoilers = report.judgement.spoilers
    on_deck = f"On that deck of {counted(len(verdict.deck.cards), 'card')}"
    if rights := _right_answers(verdict.deck, verdict.part, spoilers):
        got = _got_in_short(verdict, spoilers)
        yield f"{on_deck}, {' and '.join(rights)}, but your program printed {got}."
    else:
        question = f"part {verdict.part}" if verdict.part else "either part"
        yield (
            f"{on_deck}, your program did not print the answer to {question}. That answer is not "
            "shown, since it would give your own away."
        )
    if verdict.same_on_all_decks and not isinstance(verdict.got, str):
        yield "It printed the same number for decks with other answers."
    yield from _about_the_ctrl_c(report)


def _got_in_short(verdict: Wrong, spoilers: Spoilers) -> str:
    got = told_got(verdict, spoilers) or "another number"
    if len(got) <= _LONGEST_NUMBER:
        return got
    return f"a number of {sum(map(str.isdigit, got))} digits that starts with {got[:12]}"


def _crashed(verdict: Crashed) -> Iterator[str]:
    if verdict.comes_and_goes:
        yield (
            f"Your program failed ({_ending(verdict.run)}) in one of two runs on the same deck. So "
            "the failure comes and goes, and no deck is to blame."
        )
    elif verdict.deck is None:
        yield f"Your program fails ({_ending(verdict.run)}) whatever the deck is."
    else:
        cards = counted(len(verdict.deck.cards), "card")
        yield f"Your program failed ({_ending(verdict.run)}) on that deck of {cards}."


def _too_slow(verdict: TooSlow, report: Report) -> Iterator[str]:
    run, deck = verdict.run, verdict.deck
    spent = f"{OUTPUT_LIMIT // 10**6} MB of output" if run.flooded else f"{run.seconds:.1f} s"
    cards = counted(len(deck.cards), "card")
    if verdict.stall is Stall.ON_A_MATCH:
        yield (
            f"Your program seems to be in an endless loop. It finishes a deck without any match, "
            f"but was stopped after {spent} on that deck of {cards}."
        )
        yield from _about_the_ctrl_c(report)
        return
    if verdict.stall is Stall.ON_ANY_CARDS:
        yield f"Your program was stopped after {spent}, even on that deck of {cards}."
    else:
        which = "your own deck" if deck.is_own and report.reads_own_file else f"a deck of {cards}"
        yield f"Your program was stopped after {spent} on {which}."
    yield from _about_the_ctrl_c(report)

    if verdict.lighter_decks:
        lighter = counted(verdict.lighter_decks, "lighter deck")
        yield f"It was right on {lighter}, so it may be only slow."
        if 2 in report.judgement.parts:
            yield (
                "A real deck wins millions of copies, so if it handles them one at a time, keep "
                "a count for each card instead. 'scratchcards explain --example' shows how."
            )
    elif verdict.stall:
        yield "It may be in an endless loop, or be waiting for something."
        yield _IF_IT_WAITS
    elif len(verdict.right_parts) == len(PARTS):
        yield _IF_IT_WAITS
        return
    if not run.flooded:
        yield "To give it more time, pass --timeout SECONDS."


def _about_the_ctrl_c(report: Report) -> Iterator[str]:
    """Without this, a beginner may take `KeyboardInterrupt` for their program's fault."""
    run = report.run_to_quote
    if run and run.stderr_after_stop.strip():
        yield "check pressed Ctrl-C, so the error output may name the line that it was on."


def _ending(run: Run) -> str:
    if run.status is not None and run.status < 0:  # a signal ended it
        return str(signal.strsignal(-run.status))
    return f"exit status {run.status}"
