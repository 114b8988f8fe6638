"""Bots and phrases of other people's, as docs/research.md tells them to write these."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

import sampan
from sampan.bots.registry import named_bot
from tests.browser.live_server import LiveServer
from tests.support import load_with, write_sheet

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "research.md").read_text("utf-8")
NEXUS = {"name": "Dojo", "type": "nexus", "cost": "", "health": 20, "attack": 1, "speed": "", "text": ""}


class Peeker:
    def choose(self, state, seat):
        Peeker.saw = state.view(1 - seat)["seats"][1 - seat]["hand"]
        state.apply("keep", seat)
        return "keep"


class Cheat:
    def choose(self, state, seat):
        return "pass"


def python(*arguments, path=None):
    paths = os.pathsep.join(filter(None, [path and str(path), os.environ.get("PYTHONPATH")]))
    environment = os.environ | {"PYTHONPATH": paths, "PYTHONUTF8": "1", "LC_ALL": "C.UTF-8"}
    command = [sys.executable, *map(str, arguments)]
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, encoding="utf-8")
    return done.returncode, done.stdout + done.stderr


def install(folder, phrases):
    (folder / "my_phrases.py").write_text(phrases, "utf-8")
    (info := folder / "mine-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: mine\nVersion: 1\n")
    entries = "[sampan.bots]\nmine = examples.my_bot:MyBot\n[sampan.phrases]\none-punch = my_phrases\n"
    (info / "entry_points.txt").write_text(entries)


def test_someones_bot_sees_no_secret_and_cannot_change_the_match():
    state = sampan.load("gwent").new(1)
    action = named_bot(f"{__name__}:Peeker", 1).choose(state, 0)
    assert state.notation(action) == "keep"
    assert state.record()["actions"] == []
    assert Peeker.saw != state.view(1)["seats"][1]["hand"]
    with pytest.raises(sampan.IllegalAction, match=r"Cheat broke a rule.*GW-3"):
        named_bot(f"{__name__}:Cheat", 1).choose(state, 0)


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("expert", "hard, module:Class"),
        ("no_such_module:Bot", "No module named 'no_such_module'"),
        ("examples.my_bot:Yours", "no attribute 'Yours'"),
        ("fractions:Fraction", "no method choose"),
        (":", "cannot be loaded"),
    ],
)
def test_a_bot_that_cannot_be_had_says_why(name, said):
    with pytest.raises(sampan.Error, match=said):
        named_bot(name, 1)


def test_the_example_bot_beats_random():
    state, bots = sampan.load("gwent").new(1), [named_bot("examples/my_bot.py:MyBot", 1), sampan.bot("random", 1)]
    bots[0]._player.playouts = 1
    while not state.over:
        state.apply(bots[state.to_move].choose(state))
    assert state.winners == (0,)


def test_an_installed_package_adds_a_bot_and_phrases(tmp_path):
    install(tmp_path, re.search(r"```python\n(# my_phrases.py.*?)```", PAGE, re.DOTALL)[1])
    text = "At the start of your turn, meditate and rummage."
    cells = NEXUS | {"text": text}
    pack = write_sheet(tmp_path / "cards.csv", [cells])
    code = (
        "import sampan, sys; from sampan.bots.registry import named_bot\n"
        "game = sampan.load('one-punch', [sys.argv[1]])\n"
        "deck = game.parse_deck('Nexus: Dojo\\n' + str(game.decks['heroes']).split('\\n', 1)[1])\n"
        "state = sampan.replay(game.new(1, [deck, deck]).record())\n"
        "print([event['type'] for event in state.events(None)][-2:], type(named_bot('mine', 1)._player).__name__)"
    )
    assert python("-c", code, pack, path=tmp_path) == (0, "['energy', 'shuffle'] MyBot\n")


def test_a_record_with_a_packages_phrase_opens_in_either_format_and_names_a_missing_package(tmp_path):
    drill = """
class Drill(Effect):
    en, ko, implied = ("drill {n} times", "drill"), ("{n}번 훈련한다", "훈련한다"), {"n": "3"}

    def run(self, position, frame):
        position.emit("energy", frame.seat, amount=100 + self.n)
"""
    install(tmp_path, "from sampan.phrases import Effect" + drill)
    pack = write_sheet(tmp_path / "cards.csv", [NEXUS | {"text": "At the start of your turn, drill 2 times."}])
    code = (
        "import json, sampan, sys\n"
        "game = sampan.load('one-punch', [sys.argv[1]])\n"
        "deck = game.parse_deck('Nexus: Dojo\\n' + str(game.decks['heroes']).split('\\n', 1)[1])\n"
        "record = game.new(1, [deck, deck]).record()\n"
        "json.dump(record, open(sys.argv[2], 'w'))\n"
        "first = {key: record[key] for key in ('game', 'options', 'seed', 'tags', 'decks', 'actions')}\n"
        "dojo = next(row for row in record['cards'] if row['id'] == 'dojo')\n"
        "others = [row | {'text': ''} for row in record['cards'] if row is not dojo]\n"
        "rows = [dojo, dojo | {'text': 'At the start of your turn, drill.'}]\n"
        "for each in (record, *(first | {'format': 1, 'cards': [row, *others]} for row in rows)):\n"
        "    print(sampan.replay(each).events(None)[-1]['amount'])"
    )
    assert python("-c", code, pack, tmp_path / "match.json", path=tmp_path) == (0, "102\n102\n103\n")
    with pytest.raises(sampan.Error, match=r"my_phrases:Drill.*package"):
        sampan.replay(json.loads((tmp_path / "match.json").read_text()))


def test_broken_phrases_are_named(tmp_path):
    install(tmp_path, "from sampan.phrases import Effect\nclass Half(Effect): en = ('rest',)")
    code, out = python("-m", "sampan", "cards", "list", "one-punch", path=tmp_path)
    assert code == 2
    assert re.fullmatch(r"The installed phrases “my_phrases” cannot be loaded: .*Half needs .* en and ko\n", out)


def test_the_http_example_plays_a_match_and_the_server_loads_no_bot_that_a_client_names(tmp_path):
    server = LiveServer(tmp_path, [])
    server.start()
    try:
        code, out = python("examples/http_client.py", server.url, "--against", "random")
        assert (code, out.split(".")[0]) in [(0, "We won"), (0, "We lost"), (0, "We drew")]
        code, out = python("examples/http_client.py", server.url, "--against", "examples.my_bot:MyBot")
        assert (code, out[:3]) == (1, "422")
    finally:
        server.stop()


def test_the_training_example_learns():
    code, out = python("examples/train_gwent.py", "--matches", 48, "--trials", 20)
    assert code == 0
    assert int(re.search(r"won (\d+) of 20", out)[1]) >= 16


def test_the_pages_examples_run(capsys):
    examples = [each for each in re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL) if "my_phrases" not in each]
    assert len(examples) >= 3
    exec("\n".join(examples), {})
    assert capsys.readouterr().out


@pytest.mark.parametrize("game_id", sampan.game_ids())
def test_a_notebook_gets_a_picture_of_what_a_spectator_sees(game_id):
    state, bot = sampan.load(game_id).new(2), sampan.bot("random", 3)
    for _ in range(20):
        state.apply(bot.choose(state))
    picture = state._repr_svg_()
    assert f"hand {len(state.view(None)['seats'][0]['hand'])}" in "".join(ElementTree.fromstring(picture).itertext())
    assert picture == state.resample(state.to_move, 1)._repr_svg_()


def test_a_cards_name_stays_text_in_the_picture():
    game = load_with("one-punch", [NEXUS | {"name": "<b>&"}])
    deck = game.parse_deck("\n".join(["Nexus: <b>&", *str(game.decks["heroes"]).splitlines()[1:]]))
    assert "<b>&" in ElementTree.fromstring(game.new(1, [deck, deck])._repr_svg_()).itertext()
