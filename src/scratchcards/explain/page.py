"""The cascade as one self-contained page that can be stepped through."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from ..words import counted, printable
from .model import Explanation, Step


def page(explanation: Explanation, file_name: str, chosen: Step | None = None) -> str:
    templates = Environment(
        loader=PackageLoader(__package__, "assets"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    templates.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return templates.get_template("page.html").render(
        explanation=explanation,
        file_name=printable(file_name),
        counted=counted,
        cards=[_card_data(step) for step in explanation.steps],
        first_step=chosen.place + 1 if chosen else 0,
    )


def is_page(data: bytes) -> bool:
    """Whether a file is a page that `page` wrote."""
    start = data[:1000].lstrip()
    ours = start.startswith(b"<!DOCTYPE html>") and b"<title>How the cards pile up: " in start
    return ours and data.rstrip().endswith(b"</html>")


def _card_data(step: Step) -> dict[str, str]:
    # The deck's numbers go as text: JavaScript would round any past 2^53.
    sides = {"winning": step.card.winning, "held": step.card.held, "matching": step.matching}
    return {"name": str(step.name)} | {key: " ".join(map(str, sides[key])) for key in sides}
