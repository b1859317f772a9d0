"""The dialog in which a scenario is chosen by reading one of its problems."""

from rich.text import Text

from core.generate.making import make_problem
from core.generate.scenarios import catalogue
from core.problems.problem import Problem
from core.support.errors import InputError
from core.support.text import printable
from tui.widgets.picker import Entry, Picker


class ScenarioPicker(Picker[catalogue.Entry]):
    def __init__(self, seed: int) -> None:
        entries = catalogue.catalogue().entries.values()
        super().__init__("New problem", sorted(entries, key=lambda e: e.scenario.topic), _describe)
        self._seed = seed

    def problem_of(self, entry: catalogue.Entry) -> Problem:
        """The one that was shown. Raises `InputError`."""
        return make_problem(max(entry.scenario.sizes[0], 2), self._seed, topic=entry.name)

    def about(self, item: catalogue.Entry) -> str:
        try:
            return self.problem_of(item).problem
        except InputError as error:
            return str(error)


def _describe(entry: catalogue.Entry) -> Entry:
    topic, most = printable(entry.scenario.topic)[:12], entry.scenario.sizes[-1]
    label = Text.assemble((f"{topic:<12}", "cyan"), (f" up to {most:<2}", "dim"))
    return Entry(label, entry.name.replace("-", " "))
