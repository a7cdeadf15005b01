"""An attempt judges the program once, with our decks in place of one of those in its project.

A check makes another attempt if the program turns out to read a different deck, or to miss a file.
"""

from dataclasses import replace
from functools import partial
from typing import Protocol

from ...generate import Shape
from ...reading.deck import Deck
from ..decks import TrialDeck, own_deck
from ..judging.judge import judge
from ..judging.task import OwnRole, Task
from ..judging.trials import RUN_LIMIT, Trials
from ..layout import Layout
from ..report import OwnFile, Report
from ..run_result import Run
from ..settings import Settings
from ..verdict import Reaction
from .building_once import BuildingOnce
from .capturing import has_terminals
from .command import time_limits
from .deck_locations import DeckLocation, layout_among
from .originals import ChangedFile, Keeper
from .shell_lines import shortened
from .workspace import Workspace

_RUNS_FOR_AN_ATTEMPT = 45  # the most that a verdict takes, without the search for a clue


class Progress(Protocol):
    """Is kept informed while a check goes on."""

    def running(self, run_number: int, cards: int) -> None: ...

    def found_wrong(self, part: int | None) -> None: ...

    def changed(self, files: list[ChangedFile]) -> None:
        """Is told which of the person's real files have changed, even if the check is cut short."""


class Attempts:
    """All attempts share one limit on runs, one long limit for a first run, and one keeper."""

    def __init__(self, settings: Settings, progress: Progress) -> None:
        self.settings = settings
        self.progress = progress
        self.keeper = Keeper()
        self._runs = 0
        self._limits = time_limits(settings)

    @property
    def has_room_for_another(self) -> bool:
        return self._runs + _RUNS_FOR_AN_ATTEMPT <= RUN_LIMIT

    def judge(self, workspace: Workspace, locations: list[DeckLocation]) -> Report:
        """If the deck at the first location has a real one's length, it is taken for their own."""
        layout = layout_among(locations) if locations else self._usual_layout()
        return self._judge(workspace, locations, layout)

    def judge_as_if_pasted(self, workspace: Workspace) -> Report:
        """With each deck on standard input alone, and a blank line after it."""
        return self._judge(workspace, [], replace(self._usual_layout(), ending="\n\n"))

    def _usual_layout(self) -> Layout:
        return Layout(Shape(cards=self.settings.cards or 1).card_format())

    def _judge(self, workspace: Workspace, locations: list[DeckLocation], layout: Layout) -> Report:
        command, search_path = workspace.launch.command, workspace.launch.variables.get("PATH", "")
        building = BuildingOnce(command, shortened(command, search_path))

        def run(deck: TrialDeck | None, seconds: float, on_terminal: bool = False) -> Run:
            self._runs += 1
            waiting = partial(self.progress.running, self._runs, len(deck.cards) if deck else 0)

            def start(command: list[str]) -> Run:
                launch = replace(workspace.launch, command=command, on_terminal=on_terminal)
                return workspace.run(locations, deck, seconds, waiting, launch)

            return building.run(deck, start)

        settings = self.settings
        own_file, own, own_role = None, None, OwnRole.NOT_RUN
        length = settings.cards
        if locations and locations[0].is_full_size:
            location = locations[0]
            own_file = OwnFile(location.file.path, location.file.encoding, location.read())
            length = length or location.cards
            if isinstance(own_file.deck, Deck):
                own = own_deck(own_file.deck, layout)
                own_role = _role(own, own_file, locations, length)
        task = Task(
            part=settings.part,
            match=settings.match,
            layout=layout,
            length=length,
            keep_length=settings.cards is not None,
            own=own,
            own_role=own_role,
            may_wait=settings.timeout is None,
            found_wrong=self.progress.found_wrong,
        )
        trials = Trials(
            run,
            self._limits,
            earlier_runs=self._runs,
            terminal_runner=partial(run, on_terminal=True) if has_terminals() else None,
            judges_one_part=settings.part is not None,
        )
        judgement = judge(trials, task)
        self._limits = trials.limits
        return Report(
            settings,
            judgement,
            own_file,
            reads_own_file=own_file is not None and judgement.reaction is not Reaction.NONE,
            deck_files=[location.file.path for location in locations],
        )


def _role(own: TrialDeck, own_file: OwnFile, locations: list[DeckLocation], length: int) -> OwnRole:
    if locations[0].cards != length:  # --cards asks for another length
        return OwnRole.NOT_RUN
    usual, first = Shape(), own.cards[0]
    has_usual_shape = len(first.winning) == usual.winning and len(first.held) == usual.held
    if has_usual_shape and not own_file.looks_damaged:
        return OwnRole.EVIDENCE
    # A damaged deck can be run by leaving it in its file. But if the program reads an example, the
    # deck would have to be written there, and we can write only undamaged ones.
    if all(location.cards == length for location in locations):
        return OwnRole.COMPARISON
    return OwnRole.NOT_RUN
