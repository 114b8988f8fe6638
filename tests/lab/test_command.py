"""`sampan simulate` with real worker processes."""

import json
import os
import re
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

import psutil
import pytest

import sampan
from sampan import lab
from sampan.lab.plan import Plan
from sampan.lab.workers import Processes
from tests.cli.conftest import run as run
from tests.lab.test_results import played

ROOT = Path(__file__).parents[2]
SHORT = ("simulate", "one-punch", "--option", "turn_limit=3")


def eventually(find):
    for _ in range(12_000):
        if found := find():
            return found
        time.sleep(0.01)
    pytest.fail("It never happened.")


def start(*arguments, held_in=""):
    environment = os.environ | {"HELD_IN": str(held_in), "LC_ALL": "C.UTF-8"}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    command = [sys.executable, "-m", *map(str, arguments)]
    return subprocess.Popen(command, cwd=ROOT, env=environment, start_new_session=True, **pipes)


def test_any_number_of_workers_gives_the_same_json_and_a_bots_printing_stays_out_of_it():
    bots = ["tests.lab.bots:Careless", "random"]
    out, _ = start(
        "sampan", *SHORT, "--games", 20, "--bots", ",".join(bots), "--seed", 5, "--jobs", 2, "--json"
    ).communicate()
    assert json.loads(out) == played([sampan.load("one-punch", turn_limit=3)], 20, bots=bots, seed=5)


def test_failed_matches_are_saved_and_counted_and_the_run_goes_on(run, tmp_path):
    fates = [(Plan([], [], [], 4).deal(number) + 1) % 8 for number in range(10)]
    assert (fates.count(0), fates.count(1) > 0) == (1, True)
    report, folder = tmp_path / "report.html", tmp_path / "new" / "failed"
    arguments = ("--bots", "tests.lab.bots:Flaky,random", "--jobs", 1, "--report", report, "--failures", folder)
    code, out = run(*SHORT, "--games", 10, "--seed", 4, *arguments)
    failed = [number for number, fate in enumerate(fates) if fate < 2]
    assert code == 1
    assert f"One-Punch Man TCG: {10 - len(failed)} matches" in out
    assert f"in no figure: {len(failed)}." in out
    assert re.search(r"ValueError: <b>lost</b> \(bots.py:\d+\)", out)
    assert out.count("died") == 1
    for number in failed:
        record = json.loads((folder / f"one-punch-seed-4-match-{number}.json").read_text("utf-8"))
        assert sampan.replay(record).view(None)["turn"] == 1 + fates[number]
    assert "ValueError: &lt;b&gt;lost" in report.read_text("utf-8")


def test_ctrl_c_reports_what_had_finished_and_leaves_no_worker(tmp_path):
    arguments = ("--games", 1000, "--bots", "tests.lab.bots:Held,random", "--jobs", 1, "--json")
    command = start("sampan", *SHORT, *arguments, held_in=tmp_path)
    try:
        (held,) = eventually(lambda: list(tmp_path.glob("*.pid")))
    finally:
        os.killpg(command.pid, signal.SIGINT)
    out, errors = command.communicate(timeout=60)
    result = json.loads(out)
    errors = re.sub(r"\d+/1000 time left .*\n", "", errors)
    assert (command.returncode, errors, result["interrupted"], result["asked"]) == (130, "", True, 1000)
    assert 1 <= result["games"] <= 5
    assert not psutil.pid_exists(int(held.stem))


def test_workers_are_stopped_though_one_is_halfway_through_sending_its_result():
    workers = Processes(1)
    for ready in workers.start(Plan([], [], [], 0)):
        ready.result()
    pipe = workers.executor._result_queue
    # A length that promises more than follows. Windows' pipes carry whole messages.
    if sys.platform != "win32":
        os.write(pipe._writer.fileno(), (1000).to_bytes(4, "big") + b"half")
        eventually(lambda: not pipe._reader.poll())
    stopping = threading.Thread(target=workers.stop, daemon=True)
    stopping.start()
    stopping.join(30)
    has_hung = stopping.is_alive()
    pipe._writer.close()
    assert not has_hung


def test_a_cluster_gives_the_same_result_though_a_worker_is_killed(tmp_path, monkeypatch):
    game, bots, file = sampan.load("one-punch", turn_limit=3), ["tests.lab.bots:Held", "random"], tmp_path / "at.json"
    local = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0", "--scheduler-file", file)
    processes = [start("distributed.cli.dask_scheduler", "--port", 0, *local)]
    processes += [
        start("distributed.cli.dask_worker", "--nthreads", 1, "--no-nanny", *local, held_in=tmp_path) for _ in "ab"
    ]
    try:
        address = json.loads(eventually(lambda: file.exists() and file.read_text()))["address"]
        arguments = ("--games", 40, "--bots", ",".join(bots), "--cluster", address, "--json")
        processes.append(start("sampan", *SHORT, *arguments))
        eventually(lambda: (tmp_path / f"{processes[1].pid}.pid").exists())
        processes[1].kill()
        (tmp_path / "go").touch()
        out, _ = processes[-1].communicate(timeout=120)
    finally:
        for process in processes:
            process.kill()
            process.communicate()
    monkeypatch.setenv("HELD_IN", str(tmp_path))
    assert json.loads(out) == played([game], 40, bots=bots)


def test_a_deck_file_plays_a_field_with_and_without_a_change_in_korean(run, tmp_path):
    (deck := tmp_path / "내 덱.txt").write_text(str(sampan.load("one-punch").decks["heroes"]), "utf-16")
    arguments = ("--decks", deck, "--field", "espers", "--b-option", "turn_limit=1", "--bots", "random", "--jobs", 1)
    code, out = run(*SHORT, "--games", 12, *arguments, "--lang", "ko")
    assert code == 0
    assert "내 덱의 승점률" in out
    assert "이렇게 바꾸면 경기가 짧아집니다.\n" in out


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("gwent --games 0", "games must be from 1 to 10,000,000"),
        ("gwent --jobs 0", "jobs must be from 1 to 256"),
        ("gwent --jobs 2 --cluster here", "not both"),
        ("gwent --cluster nothing://", "No Dask scheduler"),
        ("gwent --bots easy,easy,easy", "not 3"),
        ("gwent --decks mine.txt", "no starter deck “mine.txt”"),
        ("gwent --decks LICENSE", "LICENSE, line 1"),
        ("gwent --field monsters-value", "Name from 1 to 100 decks"),
        ("gwent --b-option colour=red", "no option “colour”"),
        ("one-punch --b-option copies=1", "not legal with B's"),
        ("gwent --report no/such/folder.html", "Cannot write it"),
        ("pixel-tactics-draft --decks lantern-road", "A draft takes no decks"),
        ("one-punch --bots expert --jobs 1", "no bot “expert”"),
    ],
)
def test_bad_usage_is_refused_before_any_match(run, arguments, said, monkeypatch):
    monkeypatch.chdir(ROOT)
    code, out = run("simulate", *arguments.split())
    assert code == 2
    assert said in out


def test_bots_can_be_watched_in_the_terminal(run):
    code, out = run("play", "gwent", "--bots", "tests.lab.bots:Careless,random", "--seed", 1)
    assert code == 0
    assert "thinking" in out
    assert "match" in out.splitlines()[-1]


def test_without_its_extra_a_cluster_names_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(sampan.Error, match=r"\.\[cluster\]"):
        lab.simulate(sampan.load("one-punch"), 1, cluster="127.0.0.1:1")


def test_the_pages_example_runs(tmp_path):
    example, _ = re.findall(r"```python\n(.*?)```", (ROOT / "docs" / "lab.md").read_text("utf-8"), re.DOTALL)
    (tmp_path / "example.py").write_text(example, "utf-8")
    out = subprocess.check_output([sys.executable, tmp_path / "example.py"], text=True)
    assert out == "With the change, matches are shorter.\n"
