"""The survey is the first runs of a program. They show how it ends, and where it prints answers.

The program gets three large decks, and then the first again. These questions are asked in order,
and the first that is answered with yes ends the survey:

1. Does it fail in the same way with any deck and with none, as after a syntax error? It has
   crashed.
2. Is one part asked for, and is that plainly wrong before the program fails or is stopped? It is
   judged on that `early_answer`.
3. Was it stopped on one of the decks? It is too slow, unless it had printed the right answer to the
   one part that is asked for.
4. Did it fail in one of these runs? `crash` takes over, unless it always fails only after printing
   its right answers, as a unit test with fixed answers does.

Next, `answers.choosing` picks a number of the output for each part. The verdict is `unclear` if:

5. The program always prints an answer to the person's own deck, so it has not read ours.
6. Nothing that it prints depends on the deck, and it does the same with no deck at all.
7. No number could be picked, or there is a reason to doubt the one that was.

Otherwise the result is a `Program`, whose answers `judge` can read on any deck. Take these four
runs:

    Deck 1    Day 4    Part 1: 21485    done in 31
    Deck 2    Day 4    Part 1: 19002    done in 28
    Deck 3    Day 4    Part 1: 23760    done in 35
    Deck 1    Day 4    Part 1: 21485    done in 29

All ended well, so questions 1 to 4 do not apply. The 4 of `Day 4` does not depend on the deck. The
last number differs between the two runs on deck 1, so it is a timing. The number after `Part 1:` is
picked, and whether it is right is left to `judge`.
"""

from dataclasses import replace
from functools import partial

from ..answers.candidates import Candidate, read_runs
from ..answers.choosing import Chosen, choose
from ..answers.doubts import rival
from ..answers.finder import AnswerFinder, printed_right, printed_values
from ..answers.printed_numbers import Output, Reading
from ..decks import TrialDeck, reordered
from ..missing import complaints, misses_something
from ..run_result import Run
from ..verdict import Crashed, Reaction, Reason, TooSlow, Unclear, Verdict
from .crash import crash_verdict, fails_before_reading, failure_that_comes_and_goes
from .early_answer import EarlyAnswer
from .program import Program, right_answers
from .reacting import reaction
from .sampling import sample
from .symptoms import has_stray_status, took_a_card_for_a_file, wants_typing
from .task import Task
from .trials import Trials


class Survey:
    def __init__(self, trials: Trials, task: Task, decks: list[TrialDeck]) -> None:
        self._trials = trials
        self._task = task
        self._decks = decks
        # The program with those of its answers that have been found beyond doubt, even if the
        # survey ends with a verdict.
        self.known = Program(trials, task, decks, AnswerFinder({}, task.readings))

    def result(self) -> Program | Verdict:
        """The program, ready to be judged; or a verdict, if its answers cannot be found."""
        first = self._decks[0]
        if not self._printed_right(first) and fails_before_reading(self._trials, self._task, first):
            return Crashed(self._trials.run(first), before_reading=True)
        for deck in self._decks:
            if self._trials.run(deck).was_stopped and not self._may_have_answered(deck):
                return self._too_slow(deck)
        if program := self._wrong_before_it_breaks_off():
            self.known = program
            return program
        # With no plainly wrong answer, only a right one excuses a stop.
        for deck in self._decks:
            was_stopped = self._trials.run(deck).was_stopped
            if was_stopped and self._task.part not in self._printed_right(deck):
                return self._too_slow(deck)

        failing = [deck for deck in self._decks if self._trials.run(deck).failed]
        fails_late = failing == self._decks and self._has_done_its_work()
        if failing and not fails_late:
            return crash_verdict(self.known, failing[0])
        if not fails_late and (by_chance := failure_that_comes_and_goes(self._trials, first)):
            return by_chance

        self.known = replace(self.known, fails_late=fails_late)
        return self._find_answers() or self.known

    def _too_slow(self, deck: TrialDeck) -> TooSlow:
        return TooSlow(self._trials.run(deck), deck, self._printed_right(deck))

    def _may_have_answered(self, deck: TrialDeck) -> bool:
        """Whether one part is asked for, and something was printed that may be its answer."""
        part = self._task.part
        if part is None:
            return False
        if part in self._printed_right(deck):
            return True
        return EarlyAnswer(self.known, [deck], part).suspect() is not None

    def _wrong_before_it_breaks_off(self) -> Program | None:
        if self._task.part is None or not self._was_cut_short():
            return None
        return EarlyAnswer(self.known, self._decks, self._task.part).wrong_program()

    def _was_cut_short(self) -> bool:
        return not all(self._trials.run(deck).succeeded for deck in self._decks)

    def _find_answers(self) -> Unclear | None:
        """Adds them to `known`, or says why they cannot all be found."""
        first = self._decks[0]
        repeat = self._trials.repeat(first)
        runs = {deck: self._trials.run(deck) for deck in self._decks}
        readings, candidates = read_runs(self._task.readings, runs, repeat)
        chosen = choose(candidates, self._task.part, partial(self._part_by_order, readings[0]))
        unclear = (
            self._reads_own_deck(chosen)
            or self._why_output_never_changes(candidates)
            or self._why_choice_is_doubtful(candidates, chosen)
        )
        if unclear:
            chosen = _right_beyond_doubt(candidates, chosen)
        finder = AnswerFinder(chosen, readings, self._was_cut_short())
        self.known = replace(self.known, finder=finder)
        if unclear:
            return unclear
        # If the two runs on the first deck gave different answers and the first was right, keep the
        # second. Otherwise a program that is right only at times could pass.
        for part, choice in chosen.items():
            candidate = choice.candidate
            was_right_at_first = candidate.values[first] in right_answers(first, part)
            if was_right_at_first and not candidate.is_repeatable:
                self._trials.remember(first, repeat)
        return None

    def _has_done_its_work(self) -> bool:
        """For a program that always fails: whether it has printed all its answers by then."""
        parts, *on_other_decks = [self._printed_right(deck) for deck in self._decks]
        if not parts or any(each != parts for each in on_other_decks):
            return False
        if parts == self._task.parts or has_stray_status(self._trials.run(self._decks[0])):
            return True
        # It printed only one part, and may have failed while working out the other. But if it runs
        # to its end on the person's own deck, and prints no more there, it has no other part.
        own = self._task.runnable_own
        if own is None or not self._trials.run(own).succeeded:
            return False
        return set(self._printed_right(own)) <= set(parts)

    def _printed_right(self, deck: TrialDeck) -> list[int]:
        return printed_right(self._task.parts, self._trials.run(deck), deck, self._task.readings)

    def _part_by_order(self, read: Reading, candidate: Candidate) -> int | None:
        """2 if the number changes when the same cards come in another order, and 1 if not."""
        first = self._decks[0]
        seen = self._output(reordered(first), read).get(candidate.address)
        if seen is None:
            return None
        return 1 if seen.value == candidate.values[first] else 2

    def _output(self, deck: TrialDeck, read: Reading) -> Output:
        return read(self._trials.run(deck), len(deck.cards))

    def _reads_own_deck(self, chosen: Chosen) -> Unclear | None:
        """Whether it prints an answer to the person's own deck, whichever deck it is given."""
        own = self._task.runnable_own
        # A test that fails prints the answers that it expected, which are those to the own deck.
        if own is None or self._trials.run(self._decks[0]).failed:
            return None
        readings = self._task.readings
        printed = [printed_values(self._trials.run(deck), deck, readings) for deck in self._decks]
        for part in self._task.parts:
            answer = own.answers[part]
            if answer in (0, len(own.cards)) or not all(answer in each for each in printed):
                continue
            # In `got 20, expected 13`, the 13 answers the person's own deck, but the 20 shows that
            # the program has read ours.
            candidate = chosen[part].candidate if part in chosen else None
            if not (candidate and candidate.depends_on_deck and candidate.resembles(part)):
                return Unclear(Reason.OWN_ANSWERS)
        return None

    def _why_output_never_changes(self, candidates: list[Candidate]) -> Unclear | None:
        """Why the program prints the same on every deck, or None if it does read them."""
        if any(candidate.right_parts for candidate in candidates):
            return None
        first = self._decks[0]
        run = self._trials.run(first)
        if took_a_card_for_a_file(run):
            return Unclear(Reason.ASKS_FOR_A_FILE, run=run)
        # A number can seem to change with the deck if the same lines come in a changing order.
        changes = any(candidate.depends_on_deck for candidate in candidates)
        if changes and reaction(self._trials, first) is not Reaction.NONE:
            return None
        if run.missed_the_site:
            return Unclear(Reason.NEEDS_THE_SITE, run=run)
        if misses_something(run):
            # The rest of its output is not quoted, as that may hold the person's answers.
            return Unclear(Reason.NOT_FOUND, run=Run(run.status, stderr="\n".join(complaints(run))))
        if not run.error_summary:
            return Unclear(Reason.PRINTS_NOTHING)
        if reaction(self._trials, first) is not Reaction.NONE:  # as when it always gets 0
            return None
        if any(candidate.is_example_answer for candidate in candidates):
            return Unclear(Reason.EXAMPLE_ANSWERS, same_on_all_decks=True)
        return Unclear(Reason.WANTS_TYPING if wants_typing(run) else Reason.SAME_OUTPUT, run=run)

    def _why_choice_is_doubtful(
        self, candidates: list[Candidate], chosen: Chosen
    ) -> Unclear | None:
        """None if the chosen numbers can be trusted to be what the program means as its answers."""
        if not chosen:
            return self._no_answer(self._task.part)
        answers = {part: choice.candidate for part, choice in chosen.items()}
        for part, candidate in answers.items():
            if part and not candidate.right_parts and candidate.is_fixed_at_example(part):
                return Unclear(Reason.EXAMPLE_ANSWERS, same_on_all_decks=True)
            if self._is_answered_elsewhere(part, candidate):
                return self._no_answer(part)
        if not all(part and candidate.is_right(part) for part, candidate in answers.items()):
            return None
        for part in self._task.parts:
            if doubtful := rival(part, candidates, chosen):
                is_fixed = not doubtful.depends_on_deck
                return replace(self._no_answer(part), same_on_all_decks=is_fixed)
        return None

    def _no_answer(self, part: int | None) -> Unclear:
        shown = sample(self._trials, self._task, self._decks[0])
        return Unclear(Reason.NO_ANSWER, part=part, sample=shown)

    def _is_answered_elsewhere(self, part: int | None, candidate: Candidate) -> bool:
        """Whether the chosen number is wrong, though the right answer is printed on every deck.

        If the words around a right answer change from deck to deck, it is no candidate, and so
        cannot be chosen. The program must not be blamed then, unless it plainly labels the wrong
        number as its answer.
        """
        if part and candidate.is_always(lambda deck: deck.answers[part]):
            return False
        if part and candidate.is_labelled_as(part) and candidate.depends_on_deck:
            return False
        printed = [self._printed_right(deck) for deck in self._decks]
        parts = [part] if part else self._task.parts
        return any(all(each in on_deck for on_deck in printed) for each in parts)


def _right_beyond_doubt(candidates: list[Candidate], chosen: Chosen) -> Chosen:
    return {
        part: choice
        for part, choice in chosen.items()
        if part and choice.candidate.is_right(part) and not rival(part, candidates, chosen)
    }
