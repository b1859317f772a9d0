"""The keys of the present screen. A presentation remote sends PageDown and PageUp."""

from textual.binding import Binding, BindingType


def _quiet(keys: str, action: str, description: str) -> Binding:
    """In the help and the palette, but not in the footer."""
    return Binding(keys, action, description, show=False, id=description.lower().replace(" ", "-"))


BINDINGS: list[BindingType] = [
    Binding("right,space,pagedown,enter,f5", "step(1)", "Next", priority=True, id="next"),
    Binding("left,backspace,pageup", "step(-1)", "Back", priority=True, id="previous"),
    Binding("a,A", "answer", "Answer", tooltip="Show or hide it", id="answer"),
    Binding("n,N", "number", "Number", tooltip="Change a number of the story", id="number"),
    Binding("e,E", "edit", "Edit", tooltip="Edit the equations", id="edit"),
    Binding("p,P", "plot", "Plot", tooltip="The lines of two unknowns", id="plot"),
    Binding("s,S", "step_up", "Step up", tooltip="Add an unknown to the story", id="step-up"),
    Binding("u,U,ctrl+z", "undo", "Undo", id="undo"),
    Binding("escape", "finish", "Done", priority=True, id="finish"),
    _quiet("ctrl+y", "redo", "Redo"),
    _quiet("m,M", "method", "Solve by another method"),
    Binding("right_square_bracket", "turn(1)", "Next problem", id="next-problem"),
    _quiet("left_square_bracket", "turn(-1)", "Previous problem"),
    _quiet("g,G", "go_to", "Go to a problem of the lesson"),
    _quiet("greater_than_sign", "move(1)", "Move this problem later"),
    _quiet("less_than_sign", "move(-1)", "Move this problem earlier"),
    _quiet("delete", "remove", "Remove this problem"),
    _quiet("ctrl+l", "library", "Add a problem from the library"),
    _quiet("ctrl+o", "open", "Open a lesson"),
    Binding("ctrl+s", "save", "Save", tooltip="Save the lesson with its steps", id="save"),
    _quiet("v,V", "solver", "View it in the solver"),
]
