"""The header and the footer: a line of clickable keys each, fitted to the window."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, cast

from textual.binding import Binding
from textual.content import Content
from textual.dom import DOMNode
from textual.events import Click
from textual.screen import Screen
from textual.style import Style
from textual.widget import Widget

from tui.places import PLACES

if TYPE_CHECKING:
    from tui.app import ManyxApp


def offered_bindings(screen: Screen[Any]) -> Iterator[tuple[DOMNode, Binding]]:
    """What the user can do just now, nearest the focus first, with one key for each action."""
    seen = set()
    for node, binding, enabled, _ in screen.active_bindings.values():
        offered = enabled and binding.description and (binding.show or binding.id)
        if offered and (node, binding.action) not in seen:
            seen.add((node, binding.action))
            yield node, binding


def key_label(key: str, shown: str, label: str) -> Content:
    """A key and its job. In a `KeyLine`, a click on it presses the key."""
    item = Content.assemble((shown, "bold $primary"), f" {label}")
    return item.stylize(Style.from_meta({"key": key}))


class KeyLine(Widget):
    """One line of text, in which each `key_label` can be clicked."""

    ALLOW_SELECT = False
    DEFAULT_CSS = "KeyLine { height: 1; text-wrap: nowrap; text-overflow: ellipsis; }"

    line = Content()

    def show(self, line: Content) -> None:
        if line.plain != self.line.plain:
            self.line = line
            self.refresh(layout=self.styles.is_auto_width)

    def render(self) -> Content:
        return self.line

    def on_click(self, event: Click) -> None:
        if key := event.style.meta.get("key"):
            self.app.simulate_key(key)


class TabBar(KeyLine):
    """The screens and their keys, with the current one marked."""

    DEFAULT_CSS = "TabBar { dock: top; background: $surface; }"

    def render(self) -> Content:
        here = cast("ManyxApp", self.app).place
        tabs = []
        for name, place in PLACES.items():
            if name == here:
                title = f" {place.key.upper()} {place.title} ".replace("  ", " ")
                tabs.append(Content.styled(title, "bold reverse $primary"))
            elif place.key:
                tabs.append(key_label(place.key, place.key.upper(), place.title))
        brand = Content.styled(" manyx", "bold $accent")
        for parts, gap in (([brand, *tabs], 3), ([brand, *tabs], 1), (tabs, 1)):
            line = Content(" " * gap).join(parts)
            if line.cell_length <= self.size.width:
                break
        return line


class KeyBar(KeyLine):
    """As many of the current keys as fit, and always the two that lead to the rest."""

    DEFAULT_CSS = "KeyBar { dock: bottom; background: $surface; }"

    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, lambda _: self.refresh())

    def render(self) -> Content:
        end = Content("  ").join(
            [key_label("f1", "F1", "Help"), key_label("ctrl+p", "^P", "More ")]
        )
        room = self.size.width - end.cell_length
        line = Content(" ")
        for _, binding in offered_bindings(self.screen):
            item = key_label(binding.key, self.app.get_key_display(binding), binding.description)
            if binding.show and line.cell_length + item.cell_length + 2 <= room:
                line += item + "  "
        return line.pad_right(max(0, room - line.cell_length)) + end
