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
    )
    templates.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return templates.get_template("page.html").render(
        explanation=explanation,
        file_name=printable(file_name),
        counted=counted,
        cards=[_card_data(explanation, step) for step in explanation.steps],
        first_step=chosen.place + 1 if chosen else 0,
    )


def _card_data(explanation: Explanation, step: Step) -> dict[str, object]:
    # The deck's numbers go as text: JavaScript would round any past 2^53.
    return {
        "name": str(step.name),
        "winning": " ".join(map(str, step.card.winning)),
        "held": " ".join(map(str, step.card.held)),
        "matching": " ".join(map(str, step.matching)),
        "points": str(step.card.points),
        "pile": str(step.pile),
        "wins": len(step.wins),
        "sources": [source.place for source in explanation.sources(step)],
    }
