"""The pane that holds the word problem."""

from textual.widgets import TextArea
from textual.widgets.text_area import Selection

from tui.widgets.editor import MarkedEditor


class StoryEditor(MarkedEditor):
    HELP = """
    ## Problem

    Type or paste a word problem, then press **F5**. The model turns it into equations, which are
    solved exactly. A problem from the library or a file may bring equations of its own: **F9**
    solves those, with no model.
    """

    def offer(self) -> None:
        """Let the first key that is typed replace the text, which is only an example."""
        self.selection = self._offered = Selection(self.document.end, (0, 0))
        self.add_class("-offered")
        self.border_subtitle = "An example: type or paste to replace it"

    def withdraw_offer(self) -> None:
        if self.has_class("-offered"):
            self.move_cursor(self.document.end)

    def on_text_area_selection_changed(self, event: TextArea.SelectionChanged) -> None:
        if self.has_class("-offered") and self.selection != self._offered:
            self.remove_class("-offered")
            self.border_subtitle = ""
