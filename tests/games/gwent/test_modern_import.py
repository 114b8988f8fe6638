"""Importing gwent.one's files, and the decks of such a pack. The cards here are made up."""

import json

import pytest

import sampan
from sampan.cards.decks.deck import deck_list, read_lines, read_list
from sampan.cards.language.card_language import CardLanguage
from sampan.cards.packs.imported import SourceFile
from sampan.engine.rng import seeded
from sampan.games.catalog import load_game
from sampan.games.deck_builders import builder_for
from sampan.games.gwent.importer import own_wordings
from sampan.games.gwent.rules.cards import MONSTERS, SYNDICATE
from sampan.games.gwent.spec.homecoming import Homecoming
from sampan.games.importing import import_cards
from sampan.games.records import replay_record
from sampan.lab.trial_decks import TrialDeckMaker
from sampan.printing.jobs import Order, deck_job
from sampan.printing.text_runs import plain
from tests.games.gwent.gwent_one import CARDS, GERMAN, KOREAN, LIST, entry, file_of, translated
from tests.support import rule


@pytest.fixture(scope="module")
def imported():
    return import_cards("gwent", [KOREAN, file_of(CARDS), GERMAN])


@pytest.fixture(scope="module")
def folder(imported, tmp_path_factory):
    imported.write(path := tmp_path_factory.mktemp("modern"))
    return path


@pytest.fixture(scope="module")
def game(folder):
    return load_game("gwent", [folder], alone=True)


def problems(game, text):
    return [problem.text["en"] for problem in read_list(game.pool, text, game.options)[1]]


def stratagem_in(state):
    return next(side.stratagem for side in state.position.sides if side.stratagem).face.name


def test_an_entrys_attributes_become_a_cards_columns_and_face(game):
    card, face = game.pool.find("Eel Broker"), game.pool.faces["700020"]
    assert (card["set"], card["keyword_rules"], card.name["ko"]) == ("Salt Roads", "modern", "장어 중개인")
    assert (face.primary, face.related, face.is_legendary, face.armor) == ("Relict", ["700021"], True, 2)
    assert face.traits & MONSTERS and face.traits & SYNDICATE
    assert "modern" in game.spec.reading(card, "text")[1]
    elver = game.pool.find("Elver")
    assert (elver["color"], elver["counts_as"], elver["tags"]) == ("token", "bronze", ["Beast", "Token"])


def test_a_leaders_bonus_is_the_one_that_it_prints(game):
    card = game.pool.info(game.pool.find("Marsh Call"))
    assert (card["provisions"], card["text"]["en"]) == (16, "Order: Boost an allied unit by 2.")


def test_a_plain_list_gives_the_same_pack_as_the_envelope(imported):
    plain = SourceFile("en.json", json.dumps(CARDS).encode("utf-16"))
    assert import_cards("gwent", [plain, GERMAN, KOREAN]).files == imported.files


def test_loading_an_imported_pack_parses_nothing_and_gives_what_parsing_would(folder, monkeypatch):
    import_cards("gwent", [KOREAN, file_of(CARDS), GERMAN])
    load_game("gwent")
    with monkeypatch.context() as patch:
        patch.delattr(CardLanguage, "read_and_print")
        pools = [load_game("gwent", [folder], alone=alone).pool for alone in (True, False)]
    for pool in pools:
        for card in (pool.cards[card_id] for card_id in pools[0].cards):
            assert pool.language.read(card["text"], *pool.spec.reading(card, "text")) == card.programs["text"]


def test_text_may_speak_of_a_tag_that_only_a_refused_card_has(imported):
    assert [card.name["en"] for card in imported.unsupported] == ["Tea Wraith"]
    assert "700031" in imported.playable


def test_a_row_effect_follows_the_files_definition_or_else_todays(game, tmp_path):
    said = '<span class="keyword">Rain:</span> At the start of the owner&#39;s turn, damage each unit on this row by 7.'
    special = entry(2, "Dragon's Dream", "Damage an enemy unit by 1.", type="Special", power=0)
    import_cards("gwent", [file_of([entry(1, "A", "Thrive.", keyword_html=f"x\n {said}"), special])]).write(tmp_path)
    pool = load_game("gwent", [tmp_path], alone=True).pool
    assert pool.info(pool.find("Rain"))["text"]["en"] == "Damage each unit on this row by 7."
    assert pool.find("Dragon's Dream")["type"] == "special"
    assert "highest" in game.pool.info(game.pool.find("서리"))["text"]["en"]


def test_a_card_needs_the_related_cards_that_its_text_can_bring(monkeypatch):
    def brought_by(spec, face, faces):
        return face.related if face.name != "Bystander" else ()

    monkeypatch.setattr(Homecoming, "brought_by", brought_by)
    cards = [
        entry(at, name, "Thrive.", related=to) for at, name, to in [(1, "A", "4"), (2, "B", "9"), (3, "Bystander", "4")]
    ]
    result = import_cards("gwent", [file_of([*cards, entry(4, "Pupa", "Wriggle.")])])
    assert result.playable == ["3"]
    assert [each.reason["en"] for each in result.unsupported[:2]] == [
        "It needs “Pupa”, which is not playable.",
        "It needs “#9”, which is not playable.",
    ]


def test_our_wording_stands_for_the_text_that_it_was_written_for_with_that_texts_numbers(monkeypatch):
    for card_id in "123":
        key = (card_id, own_wordings.text_hash("Lurks for 1 or 2 nights."))
        monkeypatch.setitem(own_wordings.OWN_WORDINGS, key, "Deploy: Damage {1} enemy units by {0}.")
    texts = ["Lurks for 7 or 3 nights.", "Lurks for 7 or 3 days.", "Lurks for 7 or nights.", "Lurks for 7 or 3 nights."]
    result = import_cards("gwent", [file_of([entry(at, f"Card {at}", text) for at, text in enumerate(texts, 1)])])
    assert result.playable == ["1"]
    assert [(card.id, card.reason["en"]) for card in result.reworded] == [("1", "Deploy: Damage 3 enemy units by 7.")]


@pytest.mark.parametrize(
    ("files", "said"),
    [
        (
            [file_of([entry(n, f"Karte {n}", f"Einsatz: {n}.") for n in range(12)], "de.json")],
            "de.json: .* not in English",
        ),
        ([file_of(CARDS), file_of(CARDS, "again.json")], "again.json: This and en.json both have English"),
        ([file_of(CARDS), translated({5: "다섯"}, "없음", "ko.json")], "ko.json: It has none of the cards of en.json"),
    ],
)
def test_files_that_do_not_go_together_are_refused(files, said):
    with pytest.raises(sampan.Error, match=said):
        import_cards("gwent", files)


@rule("HC-11")
def test_a_modern_pack_is_played_by_the_official_preset_unless_told_otherwise(game, folder):
    assert game.options.items() >= game.spec.presets["official"].items()
    assert load_game("gwent", [folder], "standard").options == load_game("gwent").options
    assert load_game("gwent", [folder], None, {"stratagem": False}).options == game.options | {"stratagem": False}


def test_a_packs_unknown_preset_is_refused(tmp_path):
    (tmp_path / "pack.toml").write_text('preset = "ranked"')
    with pytest.raises(sampan.Error, match=r"pack\.toml: There is no preset “ranked”"):
        load_game("gwent", [tmp_path])


def test_each_faction_with_a_leader_has_a_deck_and_a_token_leads_none(game):
    assert list(game.decks) == ["published-monsters", "published-syndicate"]
    assert "700003" not in {card.id for card in builder_for(game).usable()}
    assert all("Sunken Crown" not in str(game.random_deck(seed)) for seed in range(10))
    assert "Sunken Crown is a token" in " ".join(problems(game, LIST.replace("Marsh Call", "Sunken Crown")))


@rule("HC-11")
@pytest.mark.parametrize(
    ("line", "dealt"),
    [("", "Early Tide"), ("Stratagem: Loaded Dice", "Loaded Dice"), ("책략: 이른 물때", "Early Tide")],
)
def test_the_starter_gets_its_decks_stratagem_or_the_one_that_boosts_by_5(game, line, dealt):
    deck = game.parse_deck(f"{LIST}\n{line}")
    state = game.new(1, [deck, deck])
    assert stratagem_in(state) == stratagem_in(replay_record(state.record())) == dealt
    assert [len(side.deck) + len(side.hand) for side in state.position.sides] == [26, 26]
    assert game.parse_deck(deck_list(game.pool, game.lines_of(deck), "ko")) == deck
    assert str(deck).splitlines()[1] == (f"Stratagem: {dealt}" if line else "2 Fen Piper 0")


def test_a_first_release_record_keeps_the_stratagem_with_the_first_id(game):
    record = game.new(1, [game.parse_deck(LIST)] * 2).record()
    first = {key: value for key, value in record.items() if key not in ("language", "programs", "budget")}
    state = replay_record(first | {"format": 1})
    assert stratagem_in(state) == stratagem_in(replay_record(state.record())) == "Loaded Dice"


def test_a_record_keeps_the_new_columns(game):
    record = game.new(1, [game.parse_deck(f"{LIST}\nEel Broker")] * 2).record()
    pool = replay_record(record).origin.game.pool
    assert pool.cells(pool.cards["700020"]) == game.pool.cells(game.pool.cards["700020"])
    assert pool.faces["700020"].related == ["700021"]


@rule("GW-2")
@pytest.mark.parametrize(
    ("text", "said"),
    [
        (f"{LIST}\nEel Broker", []),
        (f"{LIST}\nEel Broker\nToll Purse".replace("Marsh Call", "Fair Toll"), []),
        (f"{LIST}\nToll Purse", ["Toll Purse is neither neutral nor of Marsh Call's faction."]),
        (f"{LIST}\nLoaded Dice\nEarly Tide", ["A deck has at most one stratagem, and this has 2."]),
        (f"{LIST.rpartition(chr(10))[0]}\nLoaded Dice", ["A deck has at least 25 cards, and this has 24."]),
        (f"https://www.playgwent.com/en/decks/guides/1\n{LIST}", []),
    ],
    ids=range(6),
)
def test_deck_rules_on_second_factions_and_stratagems(game, text, said):
    assert problems(game, text) == said


@pytest.mark.parametrize(
    ("text", "counts"),
    [
        ("Leader: 700001\n2x 700100\n700101 x2\n700020", {"700001": 1, "700100": 2, "700101": 2, "700020": 1}),
        ("[700001, 700100, 700100]", {"700001": 1, "700100": 2}),
        ("700100 700101", {"700100": 1, "700101": 1}),
        ("700100,2\n1 aalmakler", {"700100": 2, "700020": 1}),
    ],
)
def test_a_list_may_give_ids_and_names_in_other_languages(game, text, counts):
    lines, faults = read_lines(game.pool, text)
    assert ({line.card.id: line.count for line in lines}, faults) == (counts, [])


def test_a_translated_name_that_two_cards_share_names_neither(game):
    assert problems(game, f"{LIST}\nPfeifer")[0].startswith("No card is named “Pfeifer”")


@pytest.mark.parametrize("line", ["2x Tea Wraith", "700030", "Teegeist # why not"])
def test_a_card_that_was_set_aside_is_reported_as_that(game, line):
    assert problems(game, f"{LIST}\n{line}") == [
        "Tea Wraith was set aside, since Sampan cannot play its text. Choose another card."
    ]


@pytest.mark.parametrize("link", ["https://www.playgwent.com/en/decks/0a1b2c", "playgwent.com/ko/decks/guides/12 "])
def test_a_link_gets_only_a_message_on_how_to_bring_the_list(game, link):
    (said,) = problems(game, link)
    assert said.startswith("Sampan does not open links. Open the deck on playgwent.com, and copy")


def test_finishing_a_deck_keeps_its_stratagem_and_finds_it_a_leader(game):
    lines = builder_for(game).finish(read_lines(game.pool, "Toll Purse")[0], seeded(1, "finish"))
    assert deck_list(game.pool, lines, "en").splitlines()[:2] == ["Leader: Fair Toll", "Stratagem: Toll Purse"]
    assert sum(line.count for line in lines) == 27


def test_the_lab_tries_a_stratagem_in_place_of_no_card(game):
    (trial,) = TrialDeckMaker(game, game.starters).spread(["700011"])
    assert dict(trial.deck.counts) == dict(game.decks["published-syndicate"].counts) | {"700011": 1}


@pytest.mark.parametrize(("line", "printed"), [("", "Early Tide"), ("Loaded Dice", "Loaded Dice")])
def test_a_deck_is_printed_with_one_stratagem_and_both_factions(game, line, printed):
    job = deck_job(game, read_lines(game.pool, f"Marsh Call\nEel Broker\n{line}")[0], Order("a4", "en"))
    assert {card.name["en"] for card in job.cards} == {"Marsh Call", "Eel Broker", "Elver", printed}
    assert job.cards[1].face["kinds"] == plain("Syndicate / Monsters · Relict · Beast")
