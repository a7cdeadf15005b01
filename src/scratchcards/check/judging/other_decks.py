"""Signs that a program which runs to its end has read some other deck than ours, or none."""

from ..answers.candidates import Candidate
from ..answers.choosing import Chosen
from ..answers.following import ReadRuns
from ..decks import TrialDeck
from ..missing import complaints, misses_something
from ..run_result import Run
from ..verdict import Reaction, Reason, Unclear
from .program import Program
from .reacting import reaction
from .symptoms import took_a_card_for_a_file, wants_typing
from .trials import Trials

_READS_THE_EXAMPLE = Unclear(Reason.EXAMPLE_ANSWERS, same_on_all_decks=True)


def why_it_ignores_our_decks(program: Program, found: ReadRuns, chosen: Chosen) -> Unclear | None:
    """None if it does not."""
    if any(_answers_for_the_own_deck(program, part, found, chosen) for part in program.task.parts):
        return Unclear(Reason.OWN_ANSWERS)
    first = next(iter(found.runs))
    if unclear := _why_output_never_changes(program.trials, first, found.candidates):
        return unclear
    for part in program.task.parts:
        if part in chosen and chosen[part].candidate.is_fixed_at_example(part):
            return _READS_THE_EXAMPLE
    return None


def _answers_for_the_own_deck(program: Program, part: int, found: ReadRuns, chosen: Chosen) -> bool:
    own = program.task.runnable_own
    # A test that fails prints the answers that it expected, which are those to the own deck.
    if own is None or program.fails_late or own.answers[part] in (0, len(own.cards)):
        return False
    # In `got 20, expected 13`, the 13 answers the person's own deck, but the 20 shows that the
    # program has read ours.
    candidate = chosen[part].candidate if part in chosen else None
    if candidate and candidate.depends_on_deck and candidate.resembles(part):
        return False
    return found.always_print(lambda _: own.answers[part])


def _why_output_never_changes(
    trials: Trials, first: TrialDeck, candidates: list[Candidate]
) -> Unclear | None:
    if any(candidate.right_parts for candidate in candidates):
        return None
    run = trials.run(first)
    if took_a_card_for_a_file(run):
        return Unclear(Reason.ASKS_FOR_A_FILE, run=run)
    # A number can seem to change with the deck if the same lines come in a changing order.
    changes = any(candidate.depends_on_deck for candidate in candidates)
    if changes and reaction(trials, first) is not Reaction.NONE:
        return None
    if run.missed_the_site:
        return Unclear(Reason.NEEDS_THE_SITE, run=run)
    if misses_something(run):
        # The rest of its output is not quoted, as that may hold the person's answers.
        return Unclear(Reason.NOT_FOUND, run=Run(run.status, stderr="\n".join(complaints(run))))
    if not run.error_summary:
        return Unclear(Reason.PRINTS_NOTHING)
    if reaction(trials, first) is not Reaction.NONE:  # as when it always gets 0
        return None
    if any(candidate.is_example_answer for candidate in candidates):
        return _READS_THE_EXAMPLE
    return Unclear(Reason.WANTS_TYPING if wants_typing(run) else Reason.SAME_OUTPUT, run=run)
