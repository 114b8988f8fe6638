import pytest

from sampan.cards.language.card_language import CardLanguage
from sampan.cards.packs.pack_reader import TextPack
from sampan.cards.sheets import files
from sampan.engine.api.errors import Error
from sampan.games.catalog import load_game
from sampan.server.packs.content import PackContent
from sampan.server.packs.loading import Faults, load_playable
from tests.server.saved import png, unit

FAULTY = "Deploy: Serve tea."


def loaded(content, faults=None, alone=True):
    """The cards' names by row, the faults, and the game."""
    game, cards, faults = load_playable(
        content, lambda pack: load_game("gwent", [pack], alone=alone), faults or Faults()
    )
    return {row: card.name["en"] for row, card in cards.items()}, faults, game


def places(faults):
    return [(each["row"], each["column"]) for each in faults.problems]


@pytest.fixture
def texts_read(monkeypatch, tmp_path):
    monkeypatch.setenv("SAMPAN_CACHE", str(tmp_path))
    texts, read = [], CardLanguage.read_and_print

    def noted(language, text, *more, **named):
        texts.append(text)
        return read(language, text, *more, **named)

    monkeypatch.setattr(CardLanguage, "read_and_print", noted)
    return texts


@pytest.fixture
def built_in():
    """A built-in unit whose text names another, and that other."""
    pool = load_game("gwent").pool
    units = [card for card in pool.cards.values() if card["type"] == "unit"]
    return next((card, named) for card in units for named in pool.named_by(card) if named in units)


def test_a_saved_pack_needs_no_folder_and_no_guess_at_its_encoding(monkeypatch):
    monkeypatch.setattr(files, "text_of", lambda data: pytest.fail("Stored text was decoded again"))
    monkeypatch.setattr("tempfile.mkdtemp", lambda *given: pytest.fail("A temporary folder was made"))
    content = PackContent("gwent", rows=[unit("똠방 Café")], decks={"odd": "1 Nobody"}, settings='\ufeffgame = "gwent"')
    cards, faults, _ = loaded(content)
    assert (cards, faults.decks) == ({0: "똠방 Café"}, {"odd"})
    assert faults.problems[0]["text"]["en"].startswith("decks/odd.txt")


def test_all_that_depends_on_a_faulty_card_is_left_out_and_each_text_is_read_once(texts_read):
    rows = [
        unit("Tin Pot", text=FAULTY),
        unit("Tinker", text="Deploy: Spawn Tin Pot.", tags="Smith"),
        unit("Tin Baron", text="Deploy: Spawn Tinker.", tags="Noble"),
        unit("Guild", text="Deploy: Boost an allied Smith by 1."),
        unit("Tin Cup", text="Deploy: Boost an allied Noble by 1.", tags="Noble"),
    ]
    content = PackContent("gwent", rows=rows, decks={"tea": "1 Tinker"})
    cards, faults, _ = loaded(content)
    assert (cards, faults.rows, faults.decks) == ({4: "Tin Cup"}, {0, 1, 2, 3}, {"tea"})
    assert places(faults)[:5] == [(0, "text"), (1, "text"), (2, "text"), (3, "text"), (None, None)]
    assert [each["text"]["en"] for each in faults.problems[1:4]] == [
        "It names “Tin Pot”, which is left out.",
        "It names “Tinker”, which is left out.",
        "Every card with the tag “Smith” is left out.",
    ]
    # With its faults known, the cache has all the rest.
    assert loaded(content, faults)[:2] == (cards, faults)
    assert sorted(texts_read) == sorted(row["text"] for row in rows)


@pytest.mark.parametrize("has_its_id", [True, False])
def test_a_faulty_card_replaces_no_built_in_one(built_in, has_its_id):
    name = built_in[1].name["en"]
    rows = [unit(name, id=built_in[1].id if has_its_id else "mine", text=FAULTY)]
    rows.append(unit("Tinker", text=f"Deploy: Spawn {name}."))
    cards, faults, game = loaded(PackContent("gwent", rows=rows), alone=False)
    assert (cards, faults.rows) == ({1: "Tinker"}, {0})
    assert game.pool.named_by(game.pool.cards["tinker"]) == [built_in[1]]


def test_a_built_in_card_does_not_answer_to_the_name_of_its_faulty_replacement(built_in):
    name = f"Tin {built_in[1].name['en']}"
    rows = [unit(name, id=built_in[1].id, text=FAULTY), unit("Tinker", text=f"Deploy: Spawn {name}.")]
    assert loaded(PackContent("gwent", rows=rows), alone=False)[1].rows == {0, 1}


def test_a_built_in_card_that_comes_back_keeps_the_type_of_the_card_that_it_names(built_in):
    card, named = built_in
    rows = [unit(card.name["en"], id=card.id, text=FAULTY)]
    rows.append(unit(named.name["en"], id=named.id, type="special", power="", text="Draw a card."))
    cards, faults, game = loaded(PackContent("gwent", rows=rows), alone=False)
    assert (cards, places(faults)) == ({}, [(0, "text"), (1, "type")])
    assert game.pool.named_by(card) == [named]


def test_a_pack_in_memory_cannot_name_a_picture_on_the_servers_disk(tmp_path, monkeypatch):
    (tmp_path / "private.png").write_bytes(png())
    monkeypatch.chdir(tmp_path)
    texts = TextPack(PackContent("gwent", rows=[unit("Tin Pot", picture="private.png")]).files())
    with pytest.raises(Error, match="is not a PNG, JPEG or WebP file inside"):
        load_game("gwent", [texts], alone=True)


def test_a_fault_in_the_settings_is_told_under_the_packs_name():
    with pytest.raises(Error, match=r"^Tin.pack\.toml: It is not valid TOML"):
        loaded(PackContent("gwent", "Tin", [unit("Tin Cup")], settings="game ="))
