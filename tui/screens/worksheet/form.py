"""The choices that make up a worksheet's plan."""

from collections.abc import Iterable

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Input, Label, Select, SelectionList

from core.algebra.working.methods import METHODS
from core.generate.kinds import random_seed
from core.problems.problem import Problem
from core.support.text import printable
from core.tutor.worksheets.plan import (
    DEFAULT_COUNT,
    DEFAULT_TITLE,
    PAPERS,
    Plan,
    read_sizes,
    refusal,
)

NEW, LIBRARY, FILE = "new problems", "the library", "a file"
_LADDER = "a ladder"


class PlanForm(VerticalScroll, can_focus=False):
    class Changed(Message):
        """A choice other than the source is another."""

    class SourceChosen(Message):
        """The problems are to come from somewhere else."""

    def __init__(self) -> None:
        super().__init__(classes="pane")
        self.border_title = "Worksheet"
        self.source = _choice("source", (NEW, LIBRARY, FILE))
        self.sizes = Input("2-3", "any", id="sizes", compact=True)
        self._shape = _choice("shape", ("separate stories", _LADDER))
        self.count = Input("", str(DEFAULT_COUNT), id="count", compact=True)
        self._versions = Input("1", "1", id="versions", compact=True)
        self._title = Input(DEFAULT_TITLE, DEFAULT_TITLE, id="title", compact=True)
        self._method = _choice("method", METHODS)
        self._paper = _choice("paper", PAPERS)
        self._seed = Input(str(random_seed()), "0", id="seed", compact=True)
        self._topics = SelectionList[str](id="topics", compact=True)

    def compose(self) -> ComposeResult:
        rows: dict[str, Widget] = {
            "From": self.source,
            "Unknowns": self.sizes,
            "As": self._shape,
            "How many": self.count,
            "Versions": self._versions,
            "Title": self._title,
            "Key by": self._method,
            "Paper": self._paper,
            "Seed": self._seed,
        }
        for label, field in rows.items():
            yield Horizontal(Label(label, classes="faint"), field, classes="row")
        yield Label("Topics (none ticked: all)", id="topics-label", classes="faint")
        yield self._topics

    def plan(self, stock: tuple[Problem, ...] | None) -> Plan:
        """Raises `InputError` for a choice that cannot be used."""
        ladder, versions = self._shape.value == _LADDER, _whole(self._versions, "versions")
        usual = 1 if ladder else None if self.source.value == FILE else DEFAULT_COUNT
        self.count.placeholder = f"{usual or 'all'}{' ladder' * ladder}"
        count = _whole(self.count, "problems")
        return Plan(
            sizes=read_sizes(self.sizes.value),
            count=usual if count is None else count,
            topics=tuple(sorted(self._topics.selected)),
            ladder=ladder,
            stock=stock,
            versions=1 if versions is None else versions,
            seed=_whole(self._seed, "the seed") or 0,
            title=self._title.value.strip() or DEFAULT_TITLE,
            method=str(self._method.value),
            paper=str(self._paper.value),
        )

    def offer_topics(self, topics: Iterable[str]) -> None:
        self._topics.clear_options()
        self._topics.add_options((Content(printable(topic)), topic) for topic in topics)

    def reseed(self) -> None:
        self._seed.value = str(random_seed())

    @on(Input.Changed)
    @on(Select.Changed)
    @on(SelectionList.SelectedChanged)
    def _announce(self, event: Message) -> None:
        event.stop()
        self.post_message(self.SourceChosen() if event.control is self.source else self.Changed())


def _choice(name: str, options: Iterable[str]) -> Select[str]:
    return Select.from_values(options, allow_blank=False, id=name, compact=True)


def _whole(field: Input, what: str) -> int | None:
    typed = field.value.strip()
    if typed and not (typed.isdecimal() and len(typed) < 20):
        raise refusal(f"Type a whole number for {what}.")
    return int(typed) if typed else None
