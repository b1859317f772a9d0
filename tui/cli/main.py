"""The `manyx` command. A subcommand is imported only when it runs, so that help is instant."""

import gc
import io
import os
import sys
from importlib import import_module
from pathlib import Path

import click

from tui.cli.exits import reporting_errors

COMMANDS = {
    "solve": "Turn a word problem into a verified answer.",
    "equations": "Solve and verify typed equations, with no model.",
    "generate": "Write new problems, or step a file's problems up.",
    "mark": "Mark a learner's equations against a problem.",
    "practice": "Open the app on the practice screen.",
    "present": "Play a lesson a step at a time, for a projector.",
    "worksheet": "Write a worksheet and its key.",
    "eval": "Run and score a set of problems.",
    "inspect": "Open the app on the failures of a run.",
    "demos": "Build and select demonstrations for a model.",
    "app": "Open the app; the same as giving no command.",
}


class Commands(click.Group):
    """Finds each command in the module of its name; anything else is for the app."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        command: click.Command = import_module(f"tui.cli.{cmd_name}").command
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        named = bool(args) and args[0] in {*COMMANDS, *ctx.help_option_names, "--version"}
        if args and not named:
            _check_meant_for_app(args, ctx)
        with reporting_errors():
            return super().parse_args(ctx, args if named else ["app", *args])

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))

    def invoke(self, ctx: click.Context) -> object:
        # Together these take a fifth off the time to start.
        gc.set_threshold(200_000)
        os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
        for stream in (sys.stdout, sys.stderr):
            # A pipe on Windows, or an ASCII locale, could not carry ✓ or a story's own letters.
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding="utf-8", errors="replace")
        with reporting_errors():
            return super().invoke(ctx)


def _check_meant_for_app(args: list[str], ctx: click.Context) -> None:
    """A slip in a command would otherwise be reported as a file that is missing."""
    from difflib import get_close_matches

    first = args[0]
    if first.startswith("-"):
        if late := [word for word in args if word in COMMANDS and not os.path.lexists(word)]:
            ctx.fail(f"Put `{late[0]}` first, and its options after it.")
    elif os.path.lexists(first) or Path(first).suffix[1:].isalpha():
        return
    elif " " in first:
        ctx.fail('No such file. To solve a word problem, use `manyx solve "TEXT"`.')
    else:
        hints = [f" Did you mean `{name}`?" for name in get_close_matches(first, COMMANDS, n=1)]
        ctx.fail(f"No such command or file: {first!r}.{''.join(hints)}")


@click.group(
    "manyx",
    cls=Commands,
    subcommand_metavar="[FILE] | COMMAND [ARGS]...",
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="manyx")
def main() -> None:
    """A tutor for algebra word problems with many unknowns.

    With no command, the app opens, with FILE loaded. The built-in model runs on this computer;
    --model NAME and --base-url URL choose another.
    """
