import errno
import sys
from contextlib import redirect_stdout

from ..check.decks import TrialDeck
from ..check.grades import Standing
from ..check.paths import from_here
from ..check.project.command import named_paths
from ..check.project.originals import ChangedFile, Fate
from ..check.project.refusing import NotRun
from ..check.project.run_check import check
from ..check.report import Report
from ..check.settings import Settings
from ..check.verdict import (
    Correct,
    Crashed,
    TooSlow,
    Unclear,
    Wrong,
    failing_deck,
    passing_neighbour,
)
from ..rules import PARTS
from ..words import counted, printable
from .causes import causes_json
from .check_options import Options, parse
from .check_words.lines import Line, paragraph
from .check_words.message import told_got
from .check_words.screen import in_words, screen
from .deck_file import print_warnings, warnings_json
from .output import Refusal, print_json
from .progress import ProgressBar
from .saving import STANDARD_OUTPUT, require_writable, save

_EXIT_STATUS = {Correct: 0, Wrong: 1, Crashed: 1, TooSlow: 1, Unclear: 2}
_PIPE_WITHOUT_QUOTES = """\
scratchcards: warning: your command repeats the deck. If you typed a | after it,
put the whole line in quotes: check -- 'cat input.txt | python3 day4.py'"""
_NO_ROOM = (
    "no space is left in the temporary folder, which takes a copy of your project and all that "
    "your program prints. Make room there, or have it print less"
)
# The keys of --json, each with the value that it has when it does not apply.
_JSON_KEYS: dict[str, object] = {
    "verdict": None,
    "parts": [],
    "part": None,
    "deck": None,
    "expected": None,
    "got": None,
    "causes": [],
    "message": None,
    "own_deck": None,
    "warnings": [],
    "passing_deck": None,
    "standings": {str(part): "not-judged" for part in PARTS},
}


def run(arguments: list[str]) -> int:
    options = parse(arguments)
    settings = options.settings
    if options.save is not None:
        named = [settings.input_file, *named_paths(settings.command)]
        require_writable(options.save, [str(path) for path in named if path])
    changed: list[ChangedFile] = []
    try:
        report = _checked(settings, changed)
        _hand_over(report, options)
    except NotRun as why:
        _print_refusal(str(why), options)
        return _EXIT_STATUS[Unclear]
    finally:
        # The warnings come last, where they are not overlooked, and come also after Ctrl-C.
        _print_changes(changed)
    return _EXIT_STATUS[type(report.verdict)]


def _checked(settings: Settings, changed: list[ChangedFile]) -> Report:
    try:
        with ProgressBar() as bar:
            return check(settings, _ShownProgress(bar, changed))
    except OSError as error:
        if error.errno == errno.ENOSPC:
            raise Refusal(_NO_ROOM) from None
        # On Windows, `main` might take this for a closed pipe, and then say nothing.
        raise Refusal(error.strerror or str(error)) from None


def _hand_over(report: Report, options: Options) -> None:
    if options.save is not None:  # only now is it known which deck the program reads
        require_writable(options.save, map(str, report.deck_files))

    for file in report.files_read:
        print_warnings(from_here(file.path), file.warnings)
    # In `check -- cat input.txt | python3 day4.py`, the shell gives us only the `cat`, and our
    # report goes down the pipe. So this is said on standard error.
    if report.sample and report.sample.repeats_the_deck:
        print(_PIPE_WITHOUT_QUOTES, file=sys.stderr)
    _print(_as_json(report), screen(report), options)
    if options.save is not None and (deck := failing_deck(report.verdict) or report.shown_deck):
        _save(deck, options.save, report.own_file.encoding if report.own_file else "utf-8")


def _print_refusal(why: str, options: Options) -> None:
    as_json = _JSON_KEYS | {"verdict": Unclear.outcome, "message": why}
    _print(as_json, paragraph(f"Unclear. {why}"), options)


def _print(as_json: dict[str, object], lines: list[Line], options: Options) -> None:
    if options.json:
        print_json(as_json)
    elif options.save == STANDARD_OUTPUT:  # standard output is then for the deck alone
        with redirect_stdout(sys.stderr):
            _print_as_text(lines)
    else:
        _print_as_text(lines)


def _print_changes(changed: list[ChangedFile]) -> None:
    sys.stdout.flush()
    for path, fate, kept_at in dict.fromkeys(changed):
        kept = f" Its earlier text is kept in {kept_at}" if kept_at else ""
        warning = f"{from_here(path)}: warning: {_what_befell(fate)}{kept}"
        print(printable(warning), file=sys.stderr)


def _what_befell(fate: Fate) -> str:
    match fate:
        case Fate.CHANGED:
            return "this file changed while check ran."
        case Fate.DELETED:
            return "this file was deleted or moved while check ran."
        case Fate.AS_BEFORE:
            return "this file changed while check ran, but now has its earlier text again."
        case Fate.RESTORED:
            return (
                "this file changed while check ran. It held one of the trial decks or nothing, so "
                "its own text was written back."
            )


class _ShownProgress:
    def __init__(self, bar: ProgressBar, changed: list[ChangedFile]) -> None:
        self._bar = bar
        self._changed = changed
        self._activity = "Run"

    def running(self, run_number: int, cards: int) -> None:
        self._bar.show(f"{self._activity} {run_number}, on {counted(cards, 'card')}")

    def found_wrong(self, part: int | None) -> None:
        what = f"Part {part}" if part else "The answer"
        self._activity = f"{what} is wrong. Looking for a small deck: run"

    def changed(self, files: list[ChangedFile]) -> None:
        self._changed += files


def _as_json(report: Report) -> dict[str, object]:
    verdict, spoilers = report.verdict, report.judgement.spoilers
    standings = report.judgement.standings
    wrong = verdict if isinstance(verdict, Wrong) else None
    deck, neighbour = failing_deck(verdict), passing_neighbour(verdict)
    return {
        "verdict": verdict.outcome,
        "parts": report.judgement.parts,
        "part": wrong.part if wrong else None,
        "deck": deck.text if deck else None,
        "expected": spoilers.told(wrong.deck.answers[wrong.part]) if wrong and wrong.part else None,
        "got": told_got(wrong, spoilers) if wrong else None,
        "causes": causes_json(wrong.causes if wrong else []),
        "message": in_words(report),
        "own_deck": report.own_file_name,
        "warnings": warnings_json(each for file in report.files_read for each in file.warnings),
        "passing_deck": neighbour.deck.text if neighbour else None,
        "standings": {str(part): _in_a_word(standings.get(part)) for part in PARTS},
    }


def _in_a_word(standing: Standing | None) -> str:
    return standing.worst.name.lower().replace("_", "-") if standing else "not-judged"


def _print_as_text(lines: list[Line]) -> None:
    for line in lines:
        if line.marks and sys.stdout.isatty():
            _print_in_colour(line)
        else:
            print(line.text)


def _print_in_colour(line: Line) -> None:
    from rich.text import Span, Text  # slow to import

    from .terminal import Terminal

    text = Text(line.text, spans=[Span(*mark) for mark in line.marks])
    Terminal(sys.stdout).print(text, soft_wrap=True)


def _save(deck: TrialDeck, path: str, encoding: str) -> None:
    byte_order_mark = "" if encoding == "utf-8" else "\ufeff"
    data = (byte_order_mark + deck.text).encode(encoding, "surrogateescape")
    # A file is overwritten only if it has this very deck. Any other may be one that the person
    # typed.
    save(path, data, is_ours=lambda old: old == data)
    if path != STANDARD_OUTPUT:
        print(f"Wrote the deck to {printable(path)}.", file=sys.stderr)
