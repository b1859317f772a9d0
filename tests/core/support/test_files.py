import io
import os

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


def test_a_file_past_the_limit_is_refused(tmp_path):
    (tmp_path / "a").write_text("x = 1")
    with pytest.raises(InputError, match="larger than"):
        files.read_text(tmp_path / "a", limit=3)


def test_a_save_that_fails_leaves_the_old_file(tmp_path):
    path = tmp_path / "a"
    path.write_text("old")
    with pytest.raises(StorageError, match="No space"), files.replacing(path) as scratch:
        scratch.write_text("ne")
        raise OSError(28, "No space left on device")
    assert [each.read_text() for each in tmp_path.iterdir()] == ["old"]


def test_a_stream_is_refused_at_the_limit_and_not_read_to_its_end():
    stream = io.BytesIO(b"y\n" * 5_000_000)
    with pytest.raises(InputError, match="larger than 2 MB"):
        files.read_stream(stream, "a", limit=2_000_000)
    assert stream.tell() < 4_000_000


@pytest.mark.skipif(os.name == "nt", reason="Links and permissions differ there.")
def test_saving_keeps_a_link_and_the_permissions(tmp_path):
    real, link = tmp_path / ("a" * 250), tmp_path / "link"
    real.touch(mode=0o600)
    link.symlink_to(real)
    files.write_file(link, "new")
    assert link.is_symlink()
    assert (real.read_text(), real.stat().st_mode & 0o777) == ("new", 0o600)


def test_only_a_file_is_replaced(tmp_path):
    with pytest.raises(StorageError, match="not a file"):
        files.write_file(tmp_path, "new")
