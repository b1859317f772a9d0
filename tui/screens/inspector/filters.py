"""The line of controls that narrows the list."""

from collections.abc import Sequence

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.message import Message
from textual.widgets import Input, Select

from core.evaluate.browsing import OUTCOMES, Filter
from core.evaluate.comparison import Change
from core.evaluate.summary import Failure
from core.support.text import counted


class FilterBar(Horizontal):
    class Changed(Message):
        """`filter` is another."""

    def __init__(self, outcome: str, compares: bool) -> None:
        super().__init__()
        outcomes = [(name, name) for name in OUTCOMES if compares or name not in set(Change)]
        failures = [(failure.value, failure) for failure in Failure]
        self.search = Input(placeholder="/ Search", compact=True)
        self._outcome = Select(outcomes, value=outcome, allow_blank=False, compact=True)
        self._failure = Select(failures, prompt="any class", compact=True, id="class")
        self._unknowns = Select[int]([], prompt="any size", compact=True, id="size")
        self._sizes: Sequence[int] = []
        self._first_outcome = outcome

    def compose(self) -> ComposeResult:
        yield from (self._outcome, self._failure, self._unknowns, self.search)

    @property
    def filter(self) -> Filter:
        outcome = self._outcome.selection or self._first_outcome
        return Filter(outcome, self._failure.selection, self._unknowns.selection, self.search.value)

    def offer_sizes(self, sizes: Sequence[int]) -> None:
        if sizes != self._sizes:
            self._sizes, chosen = sizes, self._unknowns.selection
            with self.prevent(Select.Changed):
                self._unknowns.set_options((counted(size, "unknown"), size) for size in sizes)
                if chosen is not None and chosen in sizes:
                    self._unknowns.value = chosen

    @on(Input.Changed)
    @on(Select.Changed)
    def _announce(self, event: Message) -> None:
        event.stop()
        self.post_message(self.Changed())
