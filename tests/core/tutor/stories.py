"""Small problems for the tutor's tests."""

from core.problems.problem import Problem, Quantity
from core.tutor.key import Key
from core.tutor.marking.work import Marker


def problem(text, *equations, **fields):
    return Problem(problem=text, equations=equations, **fields)


def mark(story, lines):
    """`lines` are parted by bars."""
    return Marker(Key(story)).mark(lines.split("|"))


PETS = problem(
    "A shelter has 12 pets. There are three times as many cats as dogs. How many of each?",
    "cats + dogs = 12",
    "cats = 3*dogs",
    sources=(0, 1),
    quantities=(
        Quantity(name="cats", meaning="number of cats", whole=True),
        Quantity(name="dogs", meaning="number of dogs", whole=True),
    ),
)
PLAIN_PETS = problem(PETS.problem, "x + y = 12", "x = 3y")
TICKETS = problem(
    "Adult tickets cost $7 and child tickets cost $4. In all, 11 tickets bring in $50. "
    "How many of each are sold?",
    "x + y = 11",
    "7x + 4y = 50",
)
SNACKS = problem(
    "Three teas and a bun cost $9. A tea costs $1 more than a bun. Find each price.",
    "3*tea + bun = 9",
    "tea - bun = 1",
    sources=(0, 1),
    quantities=(
        Quantity(name="tea", meaning="price of a tea", unit="$"),
        Quantity(name="bun", meaning="price of a bun", unit="$"),
    ),
)
PAINTING = problem(
    "Ada paints a shed alone in 4 hours, and Bo in 8 hours. How long do they take together?",
    "time/4 + time/8 = 1",
    quantities=(Quantity(name="time", meaning="time they take together", unit="hours"),),
)
TRIO = problem(
    "Three numbers add up to 31. The second is twice the first. The third is 6 more than the "
    "second. Find them.",
    "x + y + z = 31",
    "y = 2x",
    "z = y + 6",
)
