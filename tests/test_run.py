import subprocess

import pytest
import run


class Pip:
    """It fails on any file of requirements that names one package."""

    def __init__(self, lacking):
        self.lacking, self.installed = lacking, set()

    def install(self, *arguments):
        with open(arguments[-1], encoding="utf-8") as file:  # noqa: PTH123
            names = {line.partition("==")[0] for line in file}
        if self.lacking in names:
            raise subprocess.CalledProcessError(1, "pip")
        self.installed |= names


def test_only_printing_is_lost_where_typst_cannot_be_installed(monkeypatch, request, capsys):
    monkeypatch.chdir(request.config.rootpath)
    whole, partial = Pip(None), Pip("typst")
    run.install_libraries(whole)
    run.install_libraries(partial)
    assert whole.installed - partial.installed == {"fonttools", "pypdf", "typst"}
    assert capsys.readouterr().err.count("without printing") == 1
    with pytest.raises(subprocess.CalledProcessError):
        run.install_libraries(Pip("fastapi"))
