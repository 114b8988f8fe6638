"""The tuning of mypyc's C, on a small module that goes through the same build as the engine."""

import gc
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import sampan

ROOT = Path(__file__).parents[1]
SAMPLES = ROOT / "tests" / "fast_paths"
NO_COMPILER = 3


def run(*arguments):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    return subprocess.run([sys.executable, *arguments], env=environment, capture_output=True, text=True)


def test_tuned_operations_do_what_plain_python_does(tmp_path):
    engine = tmp_path / "src" / "sampan" / "engine"
    engine.mkdir(parents=True)
    shutil.copy(SAMPLES / "operations.py", engine)
    shutil.copy(ROOT / "src" / "sampan" / "engine" / "collector.py", engine)
    for package in (engine, engine.parent):
        (package / "__init__.py").touch()
    (tmp_path / "out").mkdir()
    built = run(ROOT / "tools" / "compile_engine.py", tmp_path / "src", tmp_path / "out")
    if built.returncode == NO_COMPILER:
        pytest.skip("There is no C compiler.")
    assert built.returncode == 0, built.stdout + built.stderr
    assert "left out" not in built.stderr
    shutil.copytree(tmp_path / "out" / "lib", tmp_path / "src", dirs_exist_ok=True)
    compared = run("-X", "dev", SAMPLES / "compare.py", tmp_path / "src")
    assert compared.returncode == 0, compared.stderr


@pytest.mark.skipif(not sampan.COMPILED, reason="Plain Python keeps everything under the collector.")
@pytest.mark.parametrize("game_id", sampan.game_ids())
def test_a_clone_is_kept_from_the_garbage_collector(game_id):
    position = sampan.load(game_id).new(1).clone()._position
    side = position.sides[0]
    assert not any(map(gc.is_tracked, (position, position.cards, position.cards[0], side, side.hand, side.deck)))
