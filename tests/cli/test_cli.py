import json
import subprocess
import sys
from unittest.mock import Mock

import pytest

import sampan
from sampan.cards.packs.archives import zipped
from sampan.games.catalog import spec_of
from tests.games.pixel_tactics.table import sheet_row
from tests.support import write_sheet

UNIT = {"name": "[red]Tin", "type": "unit", "cost": 1, "health": 2, "attack": 1, "speed": 1, "text": "range two"}


@pytest.mark.parametrize(
    "command",
    [
        "",
        "serve",
        "play",
        "replay",
        "simulate",
        "deck show",
        "deck check",
        "cards list",
        "cards check",
        "cards stage",
        "cards measure",
    ],
)
def test_every_command_has_help_with_an_example(run, command):
    code, out = run(*command.split(), "--help")
    assert code == 0
    assert "Example: sampan" in out
    assert "lang" in out


@pytest.mark.parametrize("game_id", [id for id in sampan.game_ids() if spec_of(id).takes_decks])
@pytest.mark.parametrize("language", ["en", "ko"])
def test_a_shown_deck_checks_as_legal(run, tmp_path, game_id, language):
    name = next(iter(sampan.load(game_id).decks))
    (tmp_path / "deck.txt").write_text(run("deck", "show", game_id, name, "--lang", language)[1], "utf-16")
    code, out = run("deck", "check", game_id, tmp_path / "deck.txt", "--json")
    cards = json.loads(run("deck", "show", game_id, name, "--json")[1])["cards"]
    assert (code, json.loads(out)) == (0, {"legal": True, "cards": cards, "problems": []})


def test_an_illegal_deck_exits_with_1_and_names_line_and_rule(run, tmp_path):
    (tmp_path / "deck.txt").write_text("\n3 Nobody\n")
    code, out = run("deck", "check", "gwent", tmp_path / "deck.txt", "--json")
    assert code == 1
    assert [(each["line"], each["rule"]) for each in json.loads(out)["problems"]] == [
        (2, "GW-2"),
        (None, "GW-2"),
        (None, "HC-1"),
    ]


@pytest.mark.parametrize("game_id", sampan.game_ids())
def test_every_built_in_card_is_listed_with_two_names_and_an_emblem(run, game_id):
    cards = json.loads(run("cards", "list", game_id, "--json")[1])
    assert len(cards) >= 25
    assert all(card["icon"] and card["name"]["en"] != card["name"]["ko"] for card in cards)
    assert all(card["text"]["en"] != card["text"]["ko"] for card in cards if card["text"]["en"])


def test_checking_a_pack_reports_good_cards_and_problems(run, tmp_path):
    sheet = write_sheet(tmp_path / "cards.csv", [UNIT, UNIT | {"name": "Bad", "text": "Rnage 2."}])
    code, out = run("cards", "check", "one-punch", sheet, "--json")
    report = json.loads(out)
    assert code == 1
    assert [card["text"] for card in report["cards"]] == [{"en": "Range 2.", "ko": "사거리 2."}]
    assert [(each["row"], each["column"]) for each in report["problems"]] == [(3, "text")]
    assert "[red]Tin" in run("cards", "check", "one-punch", sheet)[1]


@pytest.mark.parametrize(
    "arguments",
    [
        "cards list chess",
        "cards check gwent missing.csv",
        "deck show gwent missing",
        "deck check gwent .",
        "play gwent --bot x",
        "replay missing.json",
        "serve --pack missing.csv",
        "serve --database nosuch://x",
        "frobnicate",
    ],
)
def test_bad_usage_exits_with_2(run, arguments):
    code, out = run(*arguments.split())
    assert code == 2
    assert out.strip()


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("cards list chess", "chess"),
        ("cards list gwent --pack bad.csv", "lacks the column"),
        ("cards check gwent missing.csv", "no such file"),
        ("cards import gwent missing.json --out x", "no such file"),
        ("cards print gwent --out a.txt", "must end in .pdf"),
        ("deck show gwent missing", "missing"),
        ("deck check gwent missing.txt", "no such file"),
        ("deck check gwent", "file"),
        ("replay missing.json", "no such file"),
        ("replay bad.csv", "not valid JSON"),
        ("simulate gwent --games many", "--games"),
        ("simulate gwent --decks bad.csv", "No card is named"),
    ],
)
def test_a_failure_is_json_too(run, tmp_path, monkeypatch, arguments, said):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "bad.csv").write_text("name,faction,color,type\nA,B,C,D")
    code, out = run(*arguments.split(), "--json", with_stderr=False)
    report = json.loads(out)
    assert code == 2
    assert said.lower() in report["error"].lower()
    assert {each["file"] for each in report["problems"]} == (
        {"bad.csv"} if " --" in arguments and "bad" in arguments else set()
    )


def test_so_are_an_interrupt_and_a_crash(run, monkeypatch, capsys):
    monkeypatch.setattr("sampan.cli.cards.load_game", Mock(side_effect=[KeyboardInterrupt, KeyError("oops")]))
    code, out = run("cards", "list", "gwent", "--json", with_stderr=False)
    assert (code, json.loads(out)["error"]) == (130, "It was stopped before it finished.")
    with pytest.raises(KeyError):
        run("cards", "list", "gwent", "--json")
    assert json.loads(capsys.readouterr().out)["error"] == "Unexpected error: KeyError('oops')"


def test_a_failure_after_the_report_adds_no_second_document(run, tmp_path, monkeypatch):
    monkeypatch.setattr("sampan.cli.lab_runs.save", Mock(side_effect=sampan.Error("The disk is full.")))
    arguments = ["--games", 1, "--jobs", 1, "--bots", "random", "--report", tmp_path / "a.html", "--json"]
    code, out = run("simulate", "one-punch", *arguments, with_stderr=False)
    assert (code, json.loads(out)["game"]) == (2, "one-punch")


def test_errors_follow_the_locale_and_the_flag(run):
    assert "없습니다" in run("cards", "list", "chess", locale="ko_KR.UTF-8")[1]
    assert "There is no" in run("cards", "list", "chess", "--lang", "en", locale="ko_KR.UTF-8")[1]


@pytest.mark.parametrize("game_id", [id for id in sampan.game_ids() if spec_of(id).cards_id != id])
def test_a_mode_is_begun_in_the_terminal(run, tmp_path, game_id):
    record = tmp_path / "match.json"
    assert run("play", game_id, "--bot", "random", "--seed", 1, "--record", record, typed="1\n" * 4)[0] == 0
    assert [seat for seat, _ in json.loads(record.read_text("utf-8"))["actions"]].count(0) >= 4
    assert "The match is unfinished." in run("replay", record)[1]


@pytest.mark.parametrize("game_id", [id for id in sampan.game_ids() if spec_of(id).cards_id == id])
def test_a_terminal_match_is_played_recorded_and_replayed(run, tmp_path, game_id):
    record = tmp_path / "match.json"
    typed = "nonsense\n? nobody\n" + "1\n" * 5 + "pass\nend\ndecline\nkeep\n1\n" * 400
    code, out = run("play", game_id, "--bot", "random", "--seed", 1, "--record", record, typed=typed)
    assert code == 0
    assert "“nonsense” is not an action now" in out
    code, out = run("replay", record, "--json", "--lang", "ko")
    report = json.loads(out)
    assert (code, report["over"]) == (0, True)
    assert report["story"][-1].endswith(("이겼습니다.", "무승부입니다."))


def test_a_broken_record_is_told_apart_from_a_wrong_one(run, tmp_path):
    file = tmp_path / "match.json"
    file.write_text('{"format": 1,')
    assert run("replay", file)[0] == 2
    file.write_text(json.dumps(sampan.load("gwent").new(1).record() | {"actions": [[0, "pass"]]}))
    code, out = run("replay", file)
    assert code == 1
    assert "Action 1" in out
    assert "GW-3" in out


def test_a_check_passes_with_a_note_on_a_column_that_is_not_read(run, tmp_path):
    sheet = write_sheet(tmp_path / "cards.csv", [UNIT | {"tgas": "Hero"}])
    said = f"{sheet}, row 1: These columns are not read: H (tgas)."
    code, out = run("cards", "check", "one-punch", sheet, "--json")
    assert (code, json.loads(out)["notes"]) == (0, [{"file": str(sheet), "row": 1, "column": None, "message": said}])
    assert f"Note: {said}" in run("cards", "check", "one-punch", sheet)[1]


def test_korean_survives_a_pipe_that_is_not_utf8(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    out = subprocess.check_output([sys.executable, "-m", "sampan", "cards", "list", "gwent", "--json"])
    assert "서리" in out.decode()


def test_a_checked_pack_shows_its_banned_sides(run, tmp_path):
    sheet = write_sheet(tmp_path / "box.csv", [sheet_row("Mascot", {"set": "PT1"})])
    _, out = run("cards", "check", "pixel-tactics", sheet, "--json")
    assert [card["banned_side"] for card in json.loads(out)["cards"]] == ["hero"]


def test_a_terminal_match_takes_rule_options(run, tmp_path):
    record, options = tmp_path / "match.json", ["--option", "long=true", "--option", "operation_turns = 2"]
    run("play", "pixel-tactics-duel", "--preset", "official", *options, "--record", record, typed="quit\n")
    assert json.loads(record.read_text("utf-8"))["options"] == {
        "lethal": "reaches",
        "operation_turns": 2,
        "bans": True,
        "long": True,
        "draft": False,
        "sets": "all",
    }
    for wrong in ("long", "long=maybe", "short=true"):
        assert run("play", "pixel-tactics-duel", "--option", wrong)[0] == 2


def test_checking_a_zip_notes_a_picture_that_does_not_decode(run, tmp_path):
    sheet = write_sheet(tmp_path / "cards.csv", [UNIT | {"picture": "tin.png"}]).read_bytes()
    (tmp_path / "tin.zip").write_bytes(zipped({"cards.csv": sheet, "tin.png": b"<html>"}, "tin"))
    status, out = run("cards", "check", "one-punch", tmp_path / "tin.zip", "--json")
    checked = json.loads(out)
    assert (status, len(checked["cards"])) == (0, 1)
    assert [(note["row"], note["column"]) for note in checked["notes"]] == [(2, "picture")]
