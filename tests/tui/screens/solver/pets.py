"""One problem, and what a model might say of it."""

from tests.scripted import five_steps
from tests.tui.driving import paste, until

STORY = (
    "A cat and a dog weigh 15 kg together. The dog weighs 7 kg more than the cat. "
    "How much does each weigh?"
)
UNKNOWNS = ("c: the cat's weight in kg", "d: the dog's weight in kg")
RIGHT = five_steps("c + d = 15", "d = c + 7", unknowns=UNKNOWNS, asked="Both weights.")
WRONG = five_steps("c + d = 15", "d = c + 9", unknowns=UNKNOWNS, asked="Both weights.")


async def solve(pilot, story=STORY):
    """Replace the problem, run the model, and wait for the end. Returns the board."""
    screen = pilot.app.screen
    await pilot.press("ctrl+n")
    await paste(pilot, story)
    await pilot.press("f5")
    await until(pilot, lambda: screen.board.attempt and not screen.runner.is_busy)
    await pilot.pause()
    return screen.board


def highlighted(editor, kind):
    return [editor.text[mark.start : mark.end] for mark in editor.marks if mark.kind == kind]
