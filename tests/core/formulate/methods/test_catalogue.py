import pytest

from core.formulate.attempt import Outcome
from core.formulate.methods.catalogue import all_methods, find_method, fixed_demonstrations
from core.formulate.methods.run import reread
from core.problems.problem import Problem
from core.support.errors import InputError
from core.support.files import write_file

MINE = """
based_on = "eot"
question = 'Put {problem} in \\boxed{}'

[[demonstrations]]
problem = "Twice a number is 6."
reply = "2*n = 6"
"""
ANSWERS = [[19], [31, 18, 6], [15, 5], [36, 18, 30, 46], [20], [8], [50], [3000, 4000]]


@pytest.fixture
def add(home):
    return lambda name, text: write_file(home / "config" / "methods" / name, text)


def test_every_bundled_method_loads_with_the_default_first():
    methods = all_methods()
    assert next(iter(methods)) == "checked"
    assert all(find_method(name).summary for name in methods)
    assert find_method("PAL") == methods["pot"]


@pytest.mark.parametrize(
    "name", ["formulate-and-solve", "poet", "few-shot-cot", "pot", "eot", "declarative"]
)
def test_each_demonstration_is_right_by_its_own_method(name):
    for shown, answers in zip(fixed_demonstrations(find_method(name)), ANSWERS, strict=True):
        attempt = reread(Problem(problem=shown.problem), shown.reply, name)
        assert [answer.value for answer in attempt.answers] == answers, shown.problem
        assert attempt.outcome is Outcome.SOLVED or name == "few-shot-cot", attempt.doubts


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_user_adds_a_method_with_one_file(add, encoding):
    add("Mine.TOML", MINE.replace("\n", "\r\n").replace('= "eot', '=\xa0"eot').encode(encoding))
    mine = find_method("mine")
    assert mine.instruction == find_method("eot").instruction
    assert [shown.reply for shown in fixed_demonstrations(mine)] == ["2*n = 6"]


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("reader = ", "Invalid value"),
        ("", "reader: Field required"),
        ('reader = "guess"', "reader: Input should be"),
        ('based_on = "pot"\nshot = 2', "shot: Extra inputs"),
        ('based_on = "pot"\nquestion = "Go."', "must hold"),
        ('based_on = "pot"\nselection = "diverse"', "needs answered_by"),
        ('based_on = "checked"\ninstruction = "Be brief."', "instruction has no effect"),
        ('based_on = "mine"', "leads back"),
        ("version = 2", "newer manyx"),
    ],
)
def test_a_faulty_file_is_explained_and_spoils_no_other(add, text, fault):
    add("mine.toml", text)
    with pytest.raises(InputError, match=fault):
        find_method("mine")
    assert fault in all_methods()["mine"].summary


def test_a_mistyped_name_gets_a_suggestion():
    with pytest.raises(InputError, match="Did you mean declarative"):
        find_method("declaritive")


@pytest.mark.parametrize("base", ["pot", "pal"])
def test_a_bundled_method_is_changed_by_a_file_of_its_name(add, base):
    bundled = find_method("pot")
    add("pot.toml", f'based_on = "{base}"\nshots = 2')
    assert find_method("pot") == bundled.model_copy(update={"shots": 2})
