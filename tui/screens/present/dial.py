"""The line in which a number of the story is picked and changed."""

from contextlib import suppress
from dataclasses import dataclass
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.message import Message
from textual.widgets import Input, Label

from core.algebra.numerals import numeral
from core.support.errors import InputError
from core.tutor.variation.changing import MAX_VALUE, Variation, grain, read_value


class Dial(Horizontal):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right,tab", "pick(1)", "Next number", priority=True),
        Binding("left,shift+tab", "pick(-1)", "Previous", priority=True),
        Binding("up", "nudge(1)", "More", priority=True),
        Binding("down", "nudge(-1)", "Less", priority=True),
    ]

    @dataclass
    class Turned(Message):
        """Another number is picked, or it has another value."""

        variation: Variation
        index: int

    class Finished(Message):
        """Enter was pressed on a value that can be used."""

    _variation: Variation
    _index = 0

    def compose(self) -> ComposeResult:
        yield Label("Type a new value:")
        yield Input(compact=True, max_length=40)

    def start(self, variation: Variation) -> None:
        self._variation, self._index = variation, 0
        self.query_one(Input).focus()
        self._offer()

    def action_pick(self, by: int) -> None:
        self._index = (self._index + by) % len(self._variation.links)
        self._offer()

    def action_nudge(self, by: int) -> None:
        value = self._variation.values[self._index]
        value += by * grain(self._variation.links[self._index].stated.value)
        if 0 < value <= MAX_VALUE:
            self._variation = self._variation.with_value(self._index, value)
            self._offer()

    def _offer(self) -> None:
        field = self.query_one(Input)
        with field.prevent(Input.Changed):
            field.value = numeral(self._variation.values[self._index])
        field.select_all()
        self.post_message(self.Turned(self._variation, self._index))

    @on(Input.Changed)
    def _typed(self, event: Input.Changed) -> None:
        # A value that is half typed, such as "3/", changes nothing yet.
        with suppress(InputError):
            self._variation = self._variation.with_value(self._index, read_value(event.value))
            self.post_message(self.Turned(self._variation, self._index))

    @on(Input.Submitted)
    def _submitted(self, event: Input.Submitted) -> None:
        try:
            read_value(event.value)
        except InputError as error:
            self.notify(error.detail, title=error.title, severity="error")
        else:
            self.post_message(self.Finished())
