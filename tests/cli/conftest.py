import io
import sys

import pytest

from sampan.cli.app import main
from sampan.cli.common import CliLanguage


@pytest.fixture
def run(monkeypatch, capsys):
    def command(*arguments, typed="", locale="en_US.UTF-8", with_stderr=True):
        monkeypatch.setattr(sys, "argv", ["sampan", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        monkeypatch.setattr(CliLanguage, "chosen", None)
        monkeypatch.setenv("LC_ALL", locale)
        with pytest.raises(SystemExit) as ended:
            main()
        out, err = capsys.readouterr()
        return ended.value.code or 0, out + err * with_stderr

    return command
