import json

import pytest

from core.support.errors import StorageError
from core.support.files import write_file
from core.support.settings import Settings, load_settings, save_settings, settings_path


def test_the_built_in_model_is_the_default():
    assert load_settings().provider == "builtin"


def test_settings_come_back_with_a_version():
    save_settings(Settings(provider="ollama", model="qwen", samples=3))
    assert load_settings() == Settings(provider="ollama", model="qwen", samples=3)
    assert json.loads(settings_path().read_text())["version"] == 1


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_by_an_editor_is_read(encoding):
    write_file(settings_path(), '{\r\n"theme": "light"}'.encode(encoding))
    assert load_settings().theme == "light"


DAMAGED = {
    "not valid JSON at line 1": b"",
    "not valid JSON at line 2": b'{"theme":\n"li',
    "dictionary": b"[]",
    "samples: Input should be greater": b'{"samples": 0}',
    "not valid JSON. They": b"\xff\xfe\0",
    "not valid JSON": b"[" * 100_000,
}


@pytest.mark.parametrize("cause", DAMAGED)
def test_a_damaged_file_is_kept_and_reported_once(cause):
    content = DAMAGED[cause]
    write_file(settings_path(), content)
    with pytest.raises(StorageError, match=f"damaged.*{cause}"):
        load_settings()
    assert load_settings() == Settings()
    assert [kept.read_bytes() for kept in settings_path().parent.iterdir()] == [content]


def test_a_newer_file_is_refused_and_left_alone():
    write_file(settings_path(), '{"version": 2}')
    for action in (load_settings, lambda: save_settings(Settings())):
        with pytest.raises(StorageError, match="newer manyx"):
            action()
    assert settings_path().read_text() == '{"version": 2}'


def test_an_unusable_home_gives_the_defaults_and_a_clear_refusal(home):
    (home / "config").touch()
    assert load_settings() == Settings()
    with pytest.raises(StorageError, match="Cannot save"):
        save_settings(Settings())
