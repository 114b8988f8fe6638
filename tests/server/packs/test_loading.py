import pytest

from sampan.cards.packs.pack_reader import TextPack
from sampan.cards.sheets import files
from sampan.engine.api.errors import Error
from sampan.games.catalog import load_game
from sampan.server.packs.content import PackContent
from sampan.server.packs.loading import Faults, load_playable
from tests.server.saved import png, unit


def loaded(content, faults=None):
    """The cards by row, the faults, and the number of passes that it took."""
    passes = []

    def load(texts):
        passes.append(texts)
        return load_game("gwent", [texts], alone=True)

    _, cards, faults = load_playable(content, load, faults or Faults())
    return {row: card.name["en"] for row, card in cards.items()}, faults, len(passes)


def test_a_saved_pack_needs_no_folder_and_no_guess_at_its_encoding(monkeypatch):
    monkeypatch.setattr(files, "text_of", lambda data: pytest.fail("Stored text was decoded again"))
    monkeypatch.setattr("tempfile.mkdtemp", lambda *given: pytest.fail("A temporary folder was made"))
    content = PackContent("gwent", rows=[unit("똠방 Café")], decks={"odd": "1 Nobody"}, settings='\ufeffgame = "gwent"')
    cards, faults, _ = loaded(content)
    assert (cards, faults.decks) == ({0: "똠방 Café"}, {"odd"})
    assert faults.problems[0]["text"]["en"].startswith("decks/odd.txt")


def test_a_card_that_names_a_faulty_one_is_left_out_and_known_faults_need_one_pass():
    rows = [unit("Tin Pot", text="Deploy: Serve tea."), unit("Tinker", text="Deploy: Spawn Tin Pot."), unit("Tin Cup")]
    cards, faults, _ = loaded(PackContent("gwent", rows=rows))
    assert cards == {2: "Tin Cup"}
    assert [(each["row"], each["column"]) for each in faults.problems] == [(0, "text"), (1, "text")]
    assert loaded(PackContent("gwent", rows=rows), faults) == (cards, faults, 1)


def test_a_pack_in_memory_cannot_name_a_picture_on_the_servers_disk(tmp_path, monkeypatch):
    (tmp_path / "private.png").write_bytes(png())
    monkeypatch.chdir(tmp_path)
    texts = TextPack(PackContent("gwent", rows=[unit("Tin Pot", picture="private.png")]).files())
    with pytest.raises(Error, match="is not a PNG, JPEG or WebP file inside"):
        load_game("gwent", [texts], alone=True)


def test_a_fault_in_the_settings_is_told_under_the_packs_name():
    with pytest.raises(Error, match=r"^Tin.pack\.toml: It is not valid TOML"):
        loaded(PackContent("gwent", "Tin", [unit("Tin Cup")], settings="game ="))
