"""The light and dark themes, and the terminal colours that `tui.render` text gets in each."""

from rich.color import Color
from rich.terminal_theme import TerminalTheme
from textual.theme import Theme

DARK = Theme(
    "dark",
    dark=True,
    primary="#7aa7f7",
    secondary="#6fd0dc",
    accent="#c4a1f5",
    success="#8fd08a",
    warning="#eec170",
    error="#f5868e",
    foreground="#dde2ee",
    background="#171a23",
    surface="#1e222e",
    panel="#2a3040",
    variables={"outline": "#465069", "faint": "#929bb3"},
)
LIGHT = Theme(
    "light",
    dark=False,
    primary="#2459c2",
    secondary="#0a7180",
    accent="#7a3fc0",
    success="#1d7434",
    warning="#8f5c00",
    error="#bf2638",
    foreground="#20242f",
    background="#fbfaf7",
    surface="#f1f0eb",
    panel="#e2e3e6",
    variables={"outline": "#aeb3c0", "faint": "#5f6678"},
)


def terminal_colours(theme: Theme) -> TerminalTheme:
    """`theme` as the eight named colours, so that "green" is the theme's green."""
    background, foreground, *hues = (
        Color.parse(str(colour)).get_truecolor()
        for colour in (
            *(theme.background, theme.foreground, theme.variables["faint"]),
            *(theme.error, theme.success, theme.warning),
            *(theme.primary, theme.accent, theme.secondary, theme.foreground),
        )
    )
    return TerminalTheme(background, foreground, list(hues))
