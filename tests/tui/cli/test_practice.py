from core.tutor.mastery import Observation, size_skill
from core.tutor.progress import ProgressStore, Round


def test_the_export_has_every_learner_or_the_one_named(manyx, tmp_path):
    path = tmp_path / "class.csv"
    assert "Nobody" in manyx("practice", "--export", path).stderr
    for name in ("Ada", "Bo"):
        ProgressStore().save(name, Round("story", (Observation(size_skill(2), True),)))
    assert manyx("practice", "--export", path).exit_code == 0
    assert len(path.read_text().splitlines()) == 3
    manyx("practice", "--export", path, "--learner", "bo")
    assert path.read_text().splitlines()[1:] == ["Bo,size,2 unknowns,1,1,0.526,no,"]


def test_a_file_without_equations_is_refused_before_the_app_opens(manyx, tmp_path):
    (path := tmp_path / "story.txt").write_text("Twice a number is 8. Find it.")
    result = manyx("practice", path)
    assert result.exit_code == 2
    assert "has its equations" in result.stderr
