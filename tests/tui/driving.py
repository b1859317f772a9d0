"""Running the app in a test, and reading what it shows."""

import asyncio
from contextlib import asynccontextmanager

from textual.events import Paste

from tui.app import ManyxApp


@asynccontextmanager
async def running(start="solver", *, model=None, size=(80, 24), **arguments):
    """A pilot of the app, which has come to rest. `model` stands in for the chosen one."""
    app = ManyxApp(start, **arguments)
    if model is not None:
        app._model = model
    async with app.run_test(size=size, notifications=True) as pilot:
        await pilot.pause()
        yield pilot


async def until(pilot, condition):
    """Let the app work until `condition()` holds, or until its screen shows that text."""
    holds = condition if callable(condition) else lambda: condition in shown(pilot)
    try:
        async with asyncio.timeout(30):
            while not holds():
                assert pilot.app.return_code is None, "The app has ended."
                await pilot.pause()
    except TimeoutError:
        raise AssertionError(f"Never came about: {condition}\n{shown(pilot)}") from None


async def paste(pilot, text):
    pilot.app.post_message(Paste(text))
    await pilot.pause()


def shown(pilot):
    """The text that is in view."""
    return "\n".join(strip.text for strip in pilot.app.screen._compositor.render_strips())
