import json
import subprocess
import sys

from tests.games.gwent.test_importing import card


def sampan(*arguments):
    command = [sys.executable, "-m", "sampan", *map(str, arguments), "--lang", "en"]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False)


def test_the_command_writes_a_pack_and_reports_on_each_card(tmp_path):
    file = tmp_path / "cards.json"
    cards = [
        card("Sound", "Thrive.", "번창."),
        card("Odd", "Deploy: Whistle."),
        card("Late", "Thrive.", released=False),
    ]
    file.write_text(json.dumps(dict(enumerate(cards, 1))))
    report = json.loads(sampan("cards", "import", "gwent", file, "--out", tmp_path / "pack", "--json").stdout)
    assert report == {
        "playable": ["1"],
        "unsupported": [
            {"id": "2", "name": "Odd", "reason": "Cannot read “Whistle” (character 9)."},
            {"id": "3", "name": "Late", "reason": "It was never released."},
        ],
        "reworded": [],
        "idle": [],
        "unstaged": 0,
        "korean": {"same": ["1"], "different": []},
    }
    told = sampan("cards", "import", "gwent", file, "--out", tmp_path / "pack").stdout
    assert "Playable: 1 of 2 released cards" in told
    assert "2 Odd: Cannot read" in told
    wrong = sampan("cards", "import", "gwent-beta", file, "--out", tmp_path / "other")
    assert (wrong.returncode, "for Homecoming" in wrong.stderr, (tmp_path / "other").exists()) == (2, True, False)
