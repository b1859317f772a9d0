"""Each story comes with a right system, which must pass, and wrong ones, which must not."""

import pytest

from core.formulate.assess import assess
from core.formulate.draft import Draft
from core.problems.problem import Problem, Quantity


def attempt(story, meanings, equations, asked=()):
    declared = (part.split(": ") for part in meanings.split("; ") if part)
    quantities = tuple(Quantity(name=name, meaning=meaning) for name, meaning in declared)
    draft = Draft(quantities=quantities, equations=tuple(equations.split("; ")), asked=asked)
    return assess(Problem(problem=story), draft)


POND = "newts: number of newts; frogs: number of frogs"
AGES = "ines: Ines's age; otto: Otto's age"
FERRY = "ferry: speed of the ferry; tide: speed of the tide"
# The story, the meanings, the equations that stay, the right one, and wrong ones with their doubts.
CASES = [
    (
        "A pond has 42 newts and frogs. There are 6 more newts than frogs. How many of each?",
        POND,
        "newts + frogs = 42",
        ["newts = frogs + 6", "newts - frogs = 6", "frogs + 6 = newts", "frogs - newts = -6"],
        {
            "frogs = newts + 6": "comparison",
            "newts = 6": "comparison",
            "newts = frogs": "unused-number",
            "newts = frogs + 8": "unstated-number",
        },
    ),
    (
        "A pond has 42 newts and frogs, with twice as many frogs as newts. How many of each?",
        POND,
        "newts + frogs = 42",
        ["frogs = 2*newts", "newts = frogs/2", "frogs/newts = 2"],
        {"newts = 2*frogs": "comparison", "frogs = newts/2": "comparison"},
    ),
    (
        "A pond has 42 newts and frogs. The frogs are 3 fewer than twice the newts. How many?",
        POND,
        "newts + frogs = 42",
        ["frogs = 2*newts - 3", "2*newts - frogs = 3"],
        {"frogs = 2*newts + 3": "comparison", "frogs = 2*(newts - 3)": "bracket"},
    ),
    (
        "A pond has 40 newts and frogs. There are 50% more frogs than newts. How many of each?",
        POND,
        "newts + frogs = 40",
        ["frogs = (1 + 0.5)*newts", "frogs = 1.5*newts", "frogs = newts + 50/100*newts"],
        {"newts = (1 + 0.5)*frogs": "comparison"},
    ),
    (
        "In a pond of 40 newts and frogs, the newts outnumber the frogs by 4. How many frogs?",
        POND,
        "newts + frogs = 40",
        ["newts - frogs = 4"],
        {"frogs - newts = 4": "comparison"},
    ),
    (
        "A pond has 40 newts and frogs, with three frogs for every newt. How many frogs?",
        POND,
        "newts + frogs = 40",
        ["frogs = 3*newts"],
        {"newts = 3*frogs": "comparison"},
    ),
    (
        "A bun and a tart cost $5. The tart costs a dollar more than the bun. Find both prices.",
        "bun: price of a bun; tart: price of a tart",
        "bun + tart = 5",
        ["tart = bun + 1"],
        {"tart = bun - 1": "comparison", "tart = bun": "unused-number"},
    ),
    (
        "Maps cost $7 and pins $3. A kiosk sold 20 of them for $92. How many of each?",
        "maps: maps sold; pins: pins sold",
        "maps + pins = 20",
        ["7*maps + 3*pins = 92"],
        {"7*maps + pins = 92": "unused-number", "3*maps + 7*pins = 92": "pairing"},
    ),
    (
        "A jar has 20 dimes and quarters, worth $3.20. How many dimes are there?",
        "dimes: number of dimes; quarters: number of quarters",
        "dimes + quarters = 20",
        ["0.1*dimes + 0.25*quarters = 3.2", "10*dimes + 25*quarters = 320"],
        {"0.25*dimes + 0.1*quarters = 3.2": "pairing"},
    ),
    (
        "A pencil costs 40 cents and a pad $2. Ten of them cost $12. How many pads were bought?",
        "pencils: pencils bought; pads: pads bought",
        "pencils + pads = 10",
        ["0.4*pencils + 2*pads = 12", "40*pencils + 200*pads = 1200"],
        {"40*pencils + 2*pads = 12": "units"},
    ),
    (
        "Ines and Otto are 48 together. In 6 years Ines will be twice as old as Otto. How old?",
        AGES,
        "ines + otto = 48",
        ["ines + 6 = 2*(otto + 6)", "ines + 6 = 2*otto + 12"],
        {"ines + 6 = 2*otto + 6": "bracket", "ines + 6 = 2*otto": "bracket"},
    ),
    (
        "Ines and Otto have 60 shells. If Ines gave Otto 5, they would have the same. How many?",
        "ines: Ines's shells; otto: Otto's shells",
        "ines + otto = 60",
        ["ines - 5 = otto + 5"],
        {"ines + 5 = otto - 5": "bracket"},
    ),
    (
        "A ferry goes 48 km with the tide in 3 hours, and 16 km against it in 2 hours. How fast?",
        FERRY,
        "2*(ferry - tide) = 16",
        ["3*(ferry + tide) = 48", "ferry + tide = 48/3"],
        {"3*ferry + tide = 48": "units"},
    ),
    (
        "Two numbers differ by 3. Four times their sum is 108. What are they?",
        "larger: the larger number; smaller: the smaller number",
        "larger - smaller = 3",
        ["4*(larger + smaller) = 108"],
        {"4*larger + smaller = 108": "bracket"},
    ),
    (
        "Two numbers add up to 31 and differ by 7. What are they?",
        "larger: the larger number; smaller: the smaller number",
        "larger + smaller = 31",
        ["larger - smaller = 7"],
        {"smaller - larger = 7": "comparison"},
    ),
    (
        "A pond has 24 newts, frogs and toads. There are 5 toads, and 7 frogs. How many newts?",
        POND + "; toads: number of toads",
        "toads = 5; frogs = 7",
        ["newts + frogs + toads = 24"],
        {"newts + frogs = 24": "unused-unknown"},
    ),
    (
        "Otto is 9. Otto's aunt is 22 years older than Otto's cousin. In 4 years, the ages of "
        "Otto's aunt and Otto's cousin will add up to 58. How old is each?",
        "otto: Otto's age; aunt: Otto's aunt's age; cousin: Otto's cousin's age",
        "otto = 9; aunt = cousin + 22",
        ["(aunt + 4) + (cousin + 4) = 58"],
        {},
    ),
    (
        "A blend of 10% and 40% syrups gives 12 litres at 30%. How much of each goes in?",
        "weak: litres of 10% syrup; strong: litres of 40% syrup",
        "weak + strong = 12",
        ["0.1*weak + 0.4*strong = 0.3*12", "0.1*weak + 0.4*strong = 3.6"],
        {"0.1*weak + 0.4*strong = 12": "unused-number"},
    ),
    (
        "A pond has 42 newts and frogs. It has five times the frogs compared to newts. How many?",
        POND,
        "newts + frogs = 42",
        ["frogs = 5*newts"],
        {"newts = 5*frogs": "comparison"},
    ),
    (
        "A pond has 42 newts and frogs. For every newt there are two frogs. How many of each?",
        POND,
        "newts + frogs = 42",
        ["frogs = 2*newts"],
        {"newts = 2*frogs": "comparison"},
    ),
]


@pytest.mark.parametrize(
    ("story", "meanings", "equations"),
    [(story, m, f"{kept}; {right}") for story, m, kept, rights, _ in CASES for right in rights],
)
def test_a_right_system_raises_no_doubt(story, meanings, equations):
    assert attempt(story, meanings, equations).doubts == ()


@pytest.mark.parametrize(
    ("story", "meanings", "equations", "kind"),
    [
        (story, meanings, f"{kept}; {wrong}", kind)
        for story, meanings, kept, _, wrongs in CASES
        for wrong, kind in wrongs.items()
    ],
)
def test_a_wrong_system_is_doubted(story, meanings, equations, kind):
    found = attempt(story, meanings, equations)
    assert found.outcome == "doubtful"
    assert kind in [doubt.kind for doubt in found.doubts]


@pytest.mark.parametrize("invented", ["x = y", "x = 2*y", "x = 30", "x = y + 30", "x - y = 2"])
def test_a_missing_fact_cannot_be_invented(invented):
    story = "The sum of two numbers is 30. What are the two numbers?"
    assert attempt(story, "", f"x + y = 30; {invented}").outcome == "doubtful"


@pytest.mark.parametrize("kept", ["ines = otto + 4", "otto = ines + 4"])
def test_a_contradicting_fact_cannot_be_dropped(kept):
    story = (
        "Ines is 4 years older than Otto. Otto is 4 years older than Ines. Together they are 30."
    )
    assert attempt(story, AGES, f"{kept}; ines + otto = 30").outcome == "doubtful"


@pytest.mark.parametrize(
    ("story", "equations"),
    [
        ("Three consecutive odd integers total 57. Find them.", "y = x + 2; z = y + 2; x+y+z = 57"),
        ("One acute angle of a right triangle is 4 times the other.", "x + y = 90; x = 4y"),
        ("In 2021, Room 14 held 9 more cups than jugs, 31 in all.", "c = j + 9; c + j = 31"),
        ("Two dozen eggs are brown or white, in equal numbers.", "b + w = 24; b = w"),
        ("A walker covers 6 km in 90 minutes. How fast is that?", "90/60*v = 6"),
        ("A walker covers 6 km in 90 minutes. How fast is that?", "1.5v = 6"),
        ("Goats and hens have 9 heads and 28 legs. How many hens?", "g + h = 9; 4g + 2h = 28"),
        ("A coat costs $92 after a 15% rise. What did it cost?", "1.15p = 92"),
        ("Two numbers have a sum of 3 and differ by 11. Find them.", "x + y = 3; x - y = 11"),
        ("A 13 m ladder stands 5 m from a wall. How high does it reach?", "h^2 + 5^2 = 13^2"),
    ],
)
def test_what_goes_without_saying_is_no_doubt(story, equations):
    assert attempt(story, "", equations).doubts == ()


def test_an_amount_that_bears_on_nothing_is_only_noted():
    story = "A pond 3 feet deep has 42 newts and frogs, with 6 more newts than frogs. How many?"
    found = attempt(story, POND, "newts + frogs = 42; newts = frogs + 6")
    assert found.outcome == "solved"
    assert "“3”" in found.notes[0]


@pytest.mark.parametrize(("more", "kind"), [(5, "fractional"), (50, "negative")])
def test_a_count_is_whole_and_not_negative(more, kind):
    story = f"A pond has 42 newts and frogs, with {more} more newts than frogs. How many?"
    doubt = attempt(story, POND, f"newts + frogs = 42; newts = frogs + {more}").doubts[-1]
    assert (doubt.kind, doubt.unknown) == (kind, "frogs")


def test_a_doubt_points_at_its_words_and_its_line():
    story, meanings, kept, *_ = CASES[0]
    (doubt,) = attempt(story, meanings, f"{kept}; frogs = newts + 6").doubts
    assert (story[slice(*doubt.span)], doubt.line) == ("6 more newts than frogs.", 2)


def test_finding_the_wrong_thing_is_doubted():
    story, meanings, kept, (right,), _ = CASES[4]
    (doubt,) = attempt(story, meanings, f"{kept}; {right}", asked=("newts",)).doubts
    assert doubt.kind == "question"
