"""Whatever Sampan says in English it says in Korean too."""

import ast
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import typer

import sampan
from sampan.cli.app import app
from sampan.cli.help import translate_help
from sampan.engine.api.errors import Error
from sampan.games.public import unwrap_game
from tests.cli.conftest import run  # noqa: F401

ROOT = Path(__file__).parents[2]
HANGUL = re.compile("[가-힣]")
# Two English words in a row.
ENGLISH = re.compile(r"(?<![\w.{=-])[A-Za-z][a-z]+,? [a-z]{2,}\b(?![-_=])")
SENTENCE = re.compile(r"^(?=[A-Z“{]).*\b[a-z]{2,}\b.*[.?]$", re.DOTALL)
SPEAKERS = {"localized", "bilingual", "Refused", "conflict", "unreadable", "broken"}
ERRORS = {Error.__name__, *(kind.__name__ for kind in Error.__subclasses__())}


def blanks(text):
    """Less English endings, as in draw{s} and {detail}{plural}."""
    return set(re.findall(r"(?<![a-z])\{(\w+)\}", text)) - {"plural"}


def wording(node, named):
    """What a literal says, or a variable that was last given one."""
    if isinstance(node, ast.Name):
        return named.get(node.id)
    if isinstance(node, ast.JoinedStr):
        return "".join(part.value if isinstance(part, ast.Constant) else "{}" for part in node.values)
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


def translates(korean, english):
    return HANGUL.search(korean) and len(blanks(korean)) == len(blanks(english))


def untranslated(source):
    """The English sentences that are said to people with no Korean after them, or Korean that lacks a blank."""
    named = {}
    nodes = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Assign | ast.Call | ast.Tuple)]
    for node in sorted(nodes, key=lambda node: (node.lineno, node.col_offset)):
        if isinstance(node, ast.Assign):
            names, values = (getattr(side, "elts", [side]) for side in (node.targets[0], node.value))
            named |= {getattr(name, "id", ""): wording(value, {}) for name, value in zip(names, values, strict=False)}
            continue
        callee = getattr(getattr(node, "func", None), "id", None)
        if isinstance(node, ast.Tuple) and isinstance(node.ctx, ast.Load) and len(node.elts) == 2:
            texts = [wording(each, {}) for each in node.elts]
        elif callee in SPEAKERS | ERRORS:
            texts = [wording(each, named) for each in node.args]
        else:
            continue
        for english, korean in zip(texts, [*texts[1:], ""], strict=False):
            is_sentence = english and SENTENCE.match(re.sub(r"\{\w*\}", "{}", english)) and not HANGUL.search(english)
            if is_sentence and korean is not None and not translates(korean, english):
                yield english


def test_each_sentence_in_the_source_has_its_korean():
    sources = {file: file.read_text("utf-8") for file in (ROOT / "src" / "sampan").rglob("*.py")}
    del sources[ROOT / "src" / "sampan" / "cli" / "korean.py"]
    assert [(file.name, english) for file, source in sources.items() for english in untranslated(source)] == []


@pytest.mark.parametrize(
    "source",
    [
        'raise Error("It is full.")',
        'localized("It is full.", "It is full.")',
        'en = "{card} is full."\nRefused(409, en, "가득 찼습니다.")',
        'LINES = {"full": ("It is full.", "")}',
    ],
)
def test_a_sentence_without_its_korean_is_noticed(source):
    assert next(untranslated(source)).endswith(" is full.")


def texts_in(value):
    if isinstance(value, dict) and set(value) == {"en", "ko"}:
        yield value
    for inner in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from texts_in(inner)


@pytest.mark.parametrize("game_id", sampan.game_ids())
def test_each_card_deck_keyword_and_option_has_its_korean(game_id):
    game = sampan.load(game_id)
    spec, pool = unwrap_game(game).spec, unwrap_game(game).pool
    shown = [
        [spec.name, spec.mode, dict(spec.glossary)],
        [[option.label, dict(option.choices)] for option in spec.options_for(pool.cards.values())],
        [title for title, _ in unwrap_game(game).starters.values()],
        [pool.info(card) for card in pool.cards.values()],
    ]
    texts = [text for text in texts_in(shown) if text["en"]]
    assert len(texts) > 100
    assert [text for text in texts if not HANGUL.search(text["ko"]) or ENGLISH.search(text["ko"])] == []


def commands(command, words=()):
    yield pytest.param(words, command, id=" ".join(words))
    for name, inner in getattr(command, "commands", {}).items():
        yield from commands(inner, (*words, name))


@pytest.mark.parametrize(("words", "command"), list(commands(typer.main.get_command(app))))
def test_each_command_has_its_help_in_korean(run, monkeypatch, words, command):  # noqa: F811
    """A missing text goes into HELP, in src/sampan/cli/korean.py."""
    monkeypatch.setenv("COLUMNS", "500")
    code, out = run(*words, "--help", "--lang", "ko")
    assert code == 0
    assert "예: sampan" in out
    translate_help(command)
    texts = [text for each in (command, *command.params) for text in each.help.split("\n\n")]
    assert [text for text in texts if not HANGUL.search(text) and text != ", ".join(sampan.game_ids())] == []


@pytest.mark.parametrize(("typed", "named"), [("serv", "serv"), ("play", "GAME"), ("play gwent --seed x", "--seed")])
def test_bad_usage_is_told_in_korean_with_typers_reason(run, typed, named):  # noqa: F811
    code, out = run(*typed.split(), locale="ko_KR.UTF-8")
    said, hint = out.splitlines()
    assert (code, said.split(": ")[0], hint.split(": ")[0]) == (2, "명령을 잘못 입력했습니다", "도움말")
    assert named in said


def flat(table, prefix=""):
    if isinstance(table, str):
        return {prefix: table}
    inner = table.items() if isinstance(table, dict) else enumerate(table)
    return {key: text for name, value in inner for key, text in flat(value, f"{prefix}.{name}").items()}


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("cards list gwent --pack .", "올바른 TOML이 아닙니다: 1번째 줄 8번째 글자"),
        ("replay .", ".: 열 수 없습니다(파일이 아니라 폴더임)."),
        ("replay deep.json", "올바른 JSON이 아닙니다: 너무 깊이 중첩됨"),
        ("play one-punch --bot nowhere:Bot", "불러올 수 없습니다: nowhere 모듈이 없음"),
        ("play one-punch --bot os:Bot", "불러올 수 없습니다: os 모듈에 Bot 항목이 없음"),
        ("serve --database deep.json", "열 수 없습니다: 데이터베이스 파일이 아님"),
        ("serve --database paper://x", "열 수 없습니다: 지원하지 않는 종류의 주소"),
    ],
)
def test_what_a_library_refuses_is_explained_in_korean(run, tmp_path, monkeypatch, typed, said):  # noqa: F811
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.path", list(sys.path))
    (tmp_path / "pack.toml").write_text("game = gwent\n")
    (tmp_path / "deep.json").write_text("[" * 100_000)
    code, out = run(*typed.split(), locale="ko_KR.UTF-8")
    assert code == 2
    assert out.endswith(f"{said}\n")


def test_the_client_has_each_string_in_korean_and_no_english_outside_its_tables():
    if not shutil.which("node") or not (ROOT / "web" / "node_modules").exists():
        pytest.skip("This needs Node.js, and `npm ci` run in web/.")
    words = json.loads(subprocess.check_output(["node", "plugins/wording.mjs"], cwd=ROOT / "web"))
    assert {"shell", "decks", "gwent", "pixel", "punch"} <= set(words["tables"])
    en, ko = (flat({name: table[language] for name, table in words["tables"].items()}) for language in ("en", "ko"))
    assert set(ko) == set(en)
    worded = [key for key, text in en.items() if re.search("[a-z]{2}", re.sub(r"\{\{.*?\}\}", "", text))]
    assert [key for key in worded if not HANGUL.search(ko[key])] == []
    assert [key for key in en if blanks(ko[key]) - {"count"} != blanks(en[key]) - {"count"}] == []
    assert {text for text in words["written"] if re.search("[A-Za-z]{2}", text)} == {"Sampan", "game-icons.net"}


def test_no_korean_is_cut_off_in_a_table(run, monkeypatch):  # noqa: F811
    monkeypatch.setenv("COLUMNS", "80")
    pool = unwrap_game(sampan.load("gwent-beta")).pool
    lines = run("cards", "list", "gwent-beta", "--lang", "ko")[1].splitlines()
    shown = "".join(line.split("│")[3] for line in lines if "│" in line)
    assert shown.replace(" ", "") == "".join(
        "".join(pool.info(card)["text"]["ko"] for card in pool.cards.values()).split()
    )
