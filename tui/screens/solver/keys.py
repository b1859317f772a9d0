"""The solver's keys. The footer shows the first few; the help and the palette list them all."""

from textual.binding import Binding, BindingType

_SHOWN = (
    ("escape", "cancel", "Stop", "Stop the model, or its download"),
    ("f5", "run", "Solve", "Ask the model; in the equations, check and keep them"),
    ("ctrl+l", "library", "Library", "Choose one of the bundled problems"),
    ("ctrl+o", "open", "Open", "Open a file of problems"),
    ("ctrl+f", "file_list", "File's list", "Choose another problem of the open file"),
    ("ctrl+r", "history", "History", "Reopen or replay an earlier attempt"),
    ("ctrl+s", "export", "Export", "Save the attempt as Markdown, LaTeX or JSON"),
    ("ctrl+n", "new", "New", "Empty the panes; typing goes to the history"),
)
_OTHERS = (
    ("f9", "use_known", "Use its equations", "Solve the equations that came with the problem"),
    ("ctrl+g", "work_out", "Worked steps", "By elimination, substitution or row reduction"),
    ("f10", "hand_over('practice')", "Practise this problem", "Write its equations yourself"),
    ("f12", "method", "Method", "Choose how the model is asked, and the size of a vote"),
)

BINDINGS: list[BindingType] = [
    Binding(key, action, name, show=keys is _SHOWN, tooltip=more, id=f"solver.{action}")
    for keys in (_SHOWN, _OTHERS)
    for key, action, name, more in keys
]
