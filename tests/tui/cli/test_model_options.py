from core.support.files import write_file
from core.support.settings import settings_path
from tui.cli.model_options import chosen_model


def test_damaged_settings_are_reported_and_the_command_goes_on(capsys):
    write_file(settings_path(), "{")
    assert chosen_model(None, None).is_builtin
    assert "settings are damaged" in capsys.readouterr().err
