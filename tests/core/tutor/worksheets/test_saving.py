import csv
import errno
import html
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt
from pypdf import PdfReader

from core.problems.library import first_problem
from core.problems.problem import Problem
from core.problems.reading import read_problems
from core.support.errors import StorageError
from core.tutor.worksheets.making import make_worksheet
from core.tutor.worksheets.plan import Plan
from core.tutor.worksheets.saving import save_worksheet

SIGNS = "=SUM(A) #pagebreak() $x$ $$y$$ <b>b</b> *a* _b_ @c \\( {:SA:=x} ]]> & [l](u)"
AWKWARD = Problem(
    problem=f"{SIGNS} Thrice a number is 1. Find it.", equations=["3x = 1"], answers=[1 / 3]
)


@pytest.fixture
def save(tmp_path):
    def run(suffix, **choices):
        plan = Plan(**{"stock": (AWKWARD, first_problem()), "title": SIGNS} | choices)
        return save_worksheet(make_worksheet(plan), tmp_path / f"sheet{suffix}")

    return run


def pages(path):
    return [" ".join(page.extract_text().split()) for page in PdfReader(path).pages]


def test_pdf_keeps_text_as_text_and_answers_in_the_key(save):
    [sheet], [key, *_] = map(pages, save(".pdf"))
    assert sheet.count(SIGNS) == key.count(SIGNS) == 2
    assert "11 kg" in key and "cat + dog = 15" in key
    assert "11 kg" not in sheet and "cat +" not in sheet


def test_each_pdf_version_starts_a_page(save):
    sheet, _ = save(".PDF", versions=3, paper="letter")
    assert [re.search(r"Version (\w)", page)[1] for page in pages(sheet)] == ["A", "B", "C"]
    assert PdfReader(sheet).pages[0].mediabox.width == 612


def test_markdown_keeps_text_as_text(save):
    sheet, key = (MarkdownIt().render(path.read_text(encoding="utf-8")) for path in save(".md"))
    assert html.unescape(sheet).count(SIGNS) == html.unescape(key).count(SIGNS) == 2
    assert "<b>" not in sheet + key
    assert ("11 kg" in sheet, "11 kg" in key) == (False, True)


def test_csv_holds_no_formula_and_its_key_reads_back(save):
    sheet, key = save(".csv")
    with sheet.open(encoding="utf-8-sig", newline="") as file:
        header, awkward, _ = csv.reader(file)
    assert header == ["id", "topic", "unknowns", "problem"]
    assert awkward[3] == f"'{AWKWARD.problem}"
    _, pets = read_problems(key)
    assert (pets.equations, pets.answers) == (first_problem().equations, (4, 11, 2))


def test_moodle_has_a_decimal_for_each_answer_and_no_other_gap(save):
    [path] = save(".xml")
    _, single, several = ElementTree.parse(path).getroot()
    text = single.findtext("questiontext/text")
    assert (single.get("type"), several.get("type")) == ("numerical", "cloze")
    assert (single.findtext("answer/text"), single.findtext("answer/tolerance")) == (
        "0.333333",
        "0.005",
    )
    assert not re.search(r"[{}]|\$\$|\\\(|<b>", text)
    assert SIGNS in html.unescape(re.sub(r"</?span>", "", text))
    gaps = re.findall(r"\{1:NUMERICAL:=(\d+):0\} kg", several.findtext("questiontext/text"))
    assert gaps == ["4", "11", "2"]


def test_moodle_keeps_a_problems_versions_in_one_category(save):
    [path] = save(".xml", versions=2, title="a/b\uffff\x07")
    quiz = ElementTree.parse(path).getroot()
    names = [each.findtext("category/text") or each.findtext("name/text") for each in quiz]
    assert names[:3] == ["$course$/top/a//b\ufffd\ufffd/Problem 1", "Problem 1A", "Problem 1B"]


def test_a_full_disk_leaves_the_old_pair(save, monkeypatch, tmp_path):
    before = {path: path.read_bytes() for path in save(".md")}
    write, written = Path.write_bytes, []

    def write_only_once(path, data):
        if written:
            raise OSError(errno.ENOSPC, "No space left on device")
        written.append(write(path, data))

    monkeypatch.setattr(Path, "write_bytes", write_only_once)
    with pytest.raises(StorageError, match="No space"):
        save(".md", title="Other")
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
