import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from core.support import files
from core.support.errors import InputError, StorageError


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
@given(text=st.text("xy=+^23 \n²×−½é€£’√≤÷π😀"))
@example(text="y=x^2-3\ny=2x+1")
@example(text="√2")
def test_short_equations_are_never_taken_for_another_encoding(encoding, text):
    assert files.decode(text.encode(encoding), "a") == text


@pytest.mark.parametrize("text", ["2÷", "½ c", "Zoë’s pen costs £3", "² y€ £×+"])
def test_what_windows_saves_is_read(text):
    assert files.decode(f"{text}\r\n".encode("cp1252"), "a") == f"{text}\n"


def test_a_binary_file_is_refused():
    with pytest.raises(InputError, match="not a text file"):
        files.decode(b"PK\3\4\0\0\x81", "a")


def test_a_file_past_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "MAX_FILE_BYTES", 3)
    (tmp_path / "a").write_text("x = 1")
    with pytest.raises(InputError, match="larger than"):
        files.read_text(tmp_path / "a")


def test_a_save_that_fails_leaves_the_old_file(tmp_path):
    path = tmp_path / "a"
    path.write_text("old")
    with pytest.raises(StorageError, match="No space"), files.replacing(path) as scratch:
        scratch.write_text("ne")
        raise OSError(28, "No space left on device")
    assert [each.read_text() for each in tmp_path.iterdir()] == ["old"]
