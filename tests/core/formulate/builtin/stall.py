"""A story, and a writer that stands in for the built-in model."""

import re
from collections import Counter

from core.formulate.builtin.grammar import FENCE
from core.formulate.builtin.stream import read
from core.formulate.events import StepBegan, TextWritten
from core.models.local.continuation import Token
from core.problems.problem import Problem

TOTAL = "A stall sold 90 pies, apple and plum."
TAKINGS = "Apple pies cost $4 and plum pies $6, and it took $438."
QUESTION = "How many of each did it sell?"
START = " apple = apple pies sold; plum = plum pies sold\n1) apple + plum =90\n"
RIGHT = "2)4 apple +6 plum =438\n"
NO_PRICE = "2) apple +6 plum =438\n"


def tokens_of(text):
    return re.findall(r" ?[A-Za-z_]+| ?[^\s\d]|\d+|\s", text)


class ScriptedWriter:
    """Writes one of its scripted replies, token by token, as their probabilities decide."""

    def __init__(self, replies, opinion=()):
        self.requests = []
        self.replies = replies
        # For each opinion, its notes and then the lines that follow them.
        self.opinion = list(opinion)

    def __call__(self, request):
        return self._read(request) if request.adapted else self._opine()

    async def _opine(self):
        for text in tokens_of(self.opinion.pop(0) if self.opinion else FENCE):
            yield Token(text, 1)

    async def _read(self, request):
        self.requests.append(request)
        written = tokens_of(request.text.partition("\nLet")[2])
        while True:
            chances = Counter()
            for option, chance in self.replies.items():
                if (tokens := tokens_of(option))[: len(written)] == written:
                    chances[tokens[len(written)]] += chance
            chances = {token: chance / chances.total() for token, chance in chances.items()}
            written.append(best := max(chances, key=chances.get))
            yield Token(best, chances.pop(best), chances)
            if best in request.ends:
                return


def ending_with(options):
    return {f"{START}{lines}End": chance for lines, chance in options.items()}


async def run(replies, sentence=TAKINGS, **scripted):
    writer = ScriptedWriter(replies, **scripted)
    problem = Problem(problem=f"{TOTAL} {sentence} {QUESTION}")
    events = [event async for event in read(problem, writer)]
    return events[-1].attempt, events, writer


def shown_steps(events):
    steps = []
    for event in events:
        if isinstance(event, StepBegan):
            steps[event.number - 1 :] = [""]
        elif isinstance(event, TextWritten):
            steps[-1] += event.text
    return tuple(step.rstrip() for step in steps)
