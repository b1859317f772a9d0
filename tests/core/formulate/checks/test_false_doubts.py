"""Wordings that must raise no doubt, each beside a slip that still must."""

import pytest

from core.formulate.assess import assess
from core.formulate.draft import Draft
from core.problems.problem import Problem, Quantity


def doubts(story, meanings, equations, asked=()):
    declared = (part.split(": ") for part in meanings.split("; "))
    quantities = tuple(Quantity(name=name, meaning=meaning) for name, meaning in declared)
    draft = Draft(quantities=quantities, equations=tuple(equations.split("; ")), asked=asked)
    return [doubt.kind for doubt in assess(Problem(problem=story), draft).doubts]


POND = "A pond has 42 newts and frogs, with 6 more newts than frogs. How many of each?"
ANIMALS = "newts: number of newts; frogs: number of frogs"
COUNTED = "newts + frogs = 42; newts = frogs + 6"


@pytest.mark.parametrize(
    "opening",
    [
        "It was dug in the autumn of 1987.",
        "It was dug before 1990.",
        "It was surveyed on March 1, 2011.",
        "The surveys cover 2004, 2005 and 2006.",
        "We arrived at 7 a.m. with nets.",
        "We arrived at 9 o'clock, and left late.",
        "We counted them by 2pm.",
        "We took the number 16 bus there.",
        "This is sample 14B.",
        "The results are on sheet 12.",
        "We flew there in a 6-passenger plane.",
        "A 110-room hotel stands beside it.",
        "The warden, who is 58, counts them.",
        "Its fence is 5 feet high.",
        "A wall guards three sides of it.",
        "Its water is 100% rain.",
        "Some 35 visitors count them.",
        "We must count them before van 18 leaves.",
        "Stage three is a count.",
        "Count them before we open at 7.",
    ],
)
def test_a_number_that_only_names_or_describes_need_not_be_used(opening):
    assert doubts(f"{opening} {POND}", ANIMALS, COUNTED) == []


BUDGET = "A port spent $48 million on cranes and piers, $6 million more on cranes than on piers."
OFFERS = "pay: monthly pay; sales: sales at which the offers match"
LOANS = "low: amount at 3%; high: amount at 7%"
# The story, the meanings, the equations that stay, the right one, and a wrong one.
KINDS = {
    "millions": (
        BUDGET,
        "cranes: millions for cranes; piers: millions for piers",
        "cranes + piers = 48",
        "cranes = piers + 6",
        "cranes = piers + 6000000",
    ),
    "millions beside billions": (
        "Two dams cost $1.5 billion. The upper cost $300 million more than the lower.",
        "upper: cost of the upper dam; lower: cost of the lower dam",
        "upper + lower = 1500",
        "upper = lower + 300",
        "upper = lower + 0.3",
    ),
    "pence": (
        "Figs cost 30p and limes 45p. Ten of them cost £3.60. How many limes?",
        "figs: number of figs; limes: number of limes",
        "figs + limes = 10",
        "0.3*figs + 0.45*limes = 3.6",
        "0.3*figs + limes = 3.7",
    ),
    "mixed percent": (
        "Uma lent $900, part at 2 1/2% and the rest at 5%. The 2 1/2% loan and the other earn $35.",
        "low: amount at 2 1/2%; high: amount at 5%",
        "low + high = 900",
        "0.025*low + 0.05*high = 35",
        "0.05*low + 0.025*high = 35",
    ),
    "two times of day": (
        "A barge sets off at 6 a.m. at 4 mph. A launch follows at 9 a.m. at 10 mph and catches it.",
        "barge: hours the barge travels; launch: hours the launch travels",
        "4*barge = 10*launch",
        "barge = launch + 3",
        "barge = launch + 1",
    ),
    "two offers": (
        "Ravi has two job offers. One pays $900 plus 5% of sales, the other $600 plus 8% of sales.",
        OFFERS,
        "pay = 900 + 0.05*sales",
        "pay = 600 + 0.08*sales",
        "pay = 0.08*sales",
    ),
    "three days": (
        "Lea hiked 39 km in three days. She did 4 km more on Saturday than on Friday, and 5 km "
        "more on Sunday than on Friday.",
        "fri: km on Friday; sat: km on Saturday; sun: km on Sunday",
        "sat = fri + 4; sun = fri + 5",
        "fri + sat + sun = 39",
        "fri + sat = 39",
    ),
    "the larger of two": (
        "The larger of two numbers is 20. The smaller of two numbers falls four short of it.",
        "larger: the larger number; smaller: the smaller number",
        "larger = 20",
        "smaller = larger - 4",
        "smaller = larger",
    ),
    "of three": (
        "Of three cousins, the eldest is 15. The middle cousin is 11. The youngest is 7.",
        "eldest: age of the eldest; middle: the middle cousin's age; youngest: age of the youngest",
        "eldest = 15; middle = 11",
        "youngest = 7",
        "youngest = middle",
    ),
    "tags": (
        "Kiln two fired 8 more pots than kiln one. Kilns one and two fired 50 pots.",
        "a: pots from kiln one; b: pots from kiln two",
        "a + b = 50",
        "b = a + 8",
        "a = b + 8",
    ),
    "a size repeated in the question": (
        "A ride has 4 passenger cars and 6 passenger cars, 10 in all, for 46 people. How many "
        "4 passenger cars and how many 6 passenger cars are there?",
        "small: number of 4 passenger cars; large: number of 6 passenger cars",
        "small + large = 10",
        "4*small + 6*large = 46",
        "small + 6*large = 45",
    ),
    "a spare rate": (
        "Hats cost $9, belts $7 and ties $4. A stall sold 30 things. The hats and ties brought in "
        "$110. It sold 5 belts.",
        "hats: hats sold; belts: belts sold; ties: ties sold",
        "hats + belts + ties = 30; belts = 5",
        "9*hats + 4*ties = 110",
        "9*hats + ties = 110",
    ),
    "an hour": (
        "Noor practised for an hour, with 10 more minutes of scales than of songs.",
        "scales: minutes of scales; songs: minutes of songs",
        "scales = songs + 10",
        "scales + songs = 60",
        "scales = 60",
    ),
    "shares of 100": (
        "All voted yes or no. The percentage for yes was 3 times the percentage for no.",
        "yes: percent voting yes; no: percent voting no",
        "yes = 3*no",
        "yes + no = 100",
        "yes - no = 100",
    ),
    "complimentary": (
        "Two angles are complimentary. The first is 20 degrees more than the second.",
        "first: the first angle; second: the second angle",
        "first = second + 20",
        "first + second = 90",
        "first + second = 180",
    ),
    "around a point": (
        "Two angles surround a point. The first is 40 degrees more than the second.",
        "first: the first angle; second: the second angle",
        "first = second + 40",
        "first + second = 360",
        "first + second = 90",
    ),
    "an area that is kept": (
        "A rug covers 24 square feet. Were it 2 feet wider and 2 feet shorter, it would still.",
        "length: length of the rug; width: width of the rug",
        "length*width = 24",
        "(length - 2)*(width + 2) = 24",
        "length = width",
    ),
    "three sides": (
        "A fence 40 m long closes three sides of a run. Its length is 4 m more than its width.",
        "length: length of the run; width: width of the run",
        "length = width + 4",
        "length + 2*width = 40",
        "length + width = 40",
    ),
    "twice that amount": (
        "Jo put some money at 3% and $200 more than twice that amount at 7%. She earned $184.",
        LOANS,
        "0.03*low + 0.07*high = 184",
        "high = 2*low + 200",
        "low = 2*high + 200",
    ),
    "half dollars": (
        "A tin has 26 dimes and half dollars. The dimes are 2 more than twice the half dollars.",
        "dimes: number of dimes; half_dollars: number of half dollars",
        "dimes + half_dollars = 26",
        "dimes = 2*half_dollars + 2",
        "half_dollars = 2*dimes + 2",
    ),
    "a difference compared": (
        "There are 9 oaks and 4 elms. The difference between the firs and the elms is 3 less than "
        "the oaks.",
        "oaks: number of oaks; elms: number of elms; firs: number of firs",
        "oaks = 9; elms = 4",
        "firs - elms = oaks - 3",
        "firs - elms = oaks + 3",
    ),
    "a price of 1": (
        "A till has 20 one dollar and ten dollar bills, worth 74 dollars.",
        "ones: number of one dollar bills; tens: number of ten dollar bills",
        "ones + tens = 20",
        "ones + 10*tens = 74",
        "10*ones + tens = 74",
    ),
    "a penalty of 1": (
        "A quiz gives 3 for a hit and minus 1 for a miss. Bo had 12 tries and got 20.",
        "hits: number of hits; misses: number of misses",
        "hits + misses = 12",
        "3*hits - misses = 20",
        "hits - misses = 20",
    ),
    "two shifts of time": (
        "Ida and Tom total 31 years. In 4 years Ida will be twice what Tom was 5 years ago.",
        "ida: Ida's age; tom: Tom's age",
        "ida + tom = 31",
        "ida + 4 = 2*(tom - 5)",
        "ida + 4 = 2*tom",
    ),
}


@pytest.mark.parametrize("kind", KINDS)
def test_the_right_system_passes_and_the_wrong_one_does_not(kind):
    story, meanings, kept, right, wrong = KINDS[kind]
    assert doubts(story, meanings, f"{kept}; {right}") == []
    assert doubts(story, meanings, f"{kept}; {wrong}")


def test_millions_are_not_passed_off_as_dollars():
    meanings = "cranes: dollars for cranes; piers: dollars for piers"
    assert doubts(BUDGET, meanings, "cranes + piers = 48; cranes = piers + 6") == ["units"]


def test_a_priced_thing_cannot_be_left_out_of_the_takings():
    story = "Hats cost $9, belts $7 and ties $4. A stall sold 30 things for $110. It sold 5 belts."
    meanings = KINDS["a spare rate"][1]
    equations = "hats + belts + ties = 30; belts = 5; 9*hats + 4*ties = 110"
    assert "unused-number" in doubts(story, meanings, equations)


@pytest.mark.parametrize(
    ("question", "meaning"),
    [("How many pears remain?", "pears left"), ("What is the total of pears?", "fruit")],
)
def test_a_question_may_name_what_it_asks_for_loosely(question, meaning):
    story = f"Ali picked 4 dozen pears and ate 9. {question}"
    meanings = f"pears: pears picked; total: {meaning}"
    assert doubts(story, meanings, "pears = 4*12; total = pears - 9", ("total",)) == []


@pytest.mark.parametrize(("pair", "found"), [(60, []), (70, ["contradiction"])])
def test_the_angles_of_a_triangle_must_come_to_180(pair, found):
    story = (
        "A triangle's angle B is twice angle A, and angle C is six times angle A. "
        f"Angles A and B add up to {pair} degrees. Round if need be, and find the angles."
    )
    meanings = "a: angle A; b: angle B; c: angle C"
    assert doubts(story, meanings, f"b = 2*a; c = 6*a; a + b = {pair}") == found


def test_hours_do_not_tell_how_far():
    story = "Ann covered 22 km in 3 hours, walking at 4 km/h and cycling at 14. How far was each?"
    meanings = "walk: hours walking; ride: hours cycling"
    equations = "walk + ride = 3; 4*walk + 14*ride = 22"
    assert doubts(story, meanings, equations, ("walk", "ride")) == ["question"]
    assert doubts(story, meanings, equations, ("4*walk", "14*ride")) == []


@pytest.mark.parametrize(("ending", "found"), [("", ["question"]), (" altogether", [])])
def test_a_sum_does_not_answer_for_each_of_its_parts(ending, found):
    story = (
        "We sold 50 kites in March, April and May, 20 of them in March. "
        f"How many did we sell in April and in May{ending}?"
    )
    meanings = "march: kites in March; april: kites in April; may: kites in May"
    equations = "march + april + may = 50; march = 20"
    assert doubts(story, meanings, equations, ("april + may",)) == found


def test_a_sum_may_not_run_on_into_the_other_side():
    story = (
        "A pond has 42 newts, frogs and toads, with 3 more newts than frogs. "
        "The newts plus the frogs are five times the toads. How many of each?"
    )
    meanings = f"{ANIMALS}; toads: number of toads"
    kept = "newts + frogs + toads = 42; newts = frogs + 3"
    assert doubts(story, meanings, f"{kept}; newts + frogs = 5*toads") == []
    assert "unstated-fact" in doubts(story, meanings, f"{kept}; newts + frogs + toads = 5*toads")
