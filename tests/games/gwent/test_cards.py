"""The built-in cards and starter decks of both editions."""

import re
from collections import Counter, defaultdict
from functools import cache

import pytest

import sampan
from sampan.games.gwent.phrases.weather import ClearRowEffects
from sampan.games.public import unwrap_game
from tests.support import rule

BETA_FACTIONS = ("monsters", "northern-realms", "scoiatael", "skellige", "nilfgaard")
FACTIONS = {"gwent": (*BETA_FACTIONS, "syndicate"), "gwent-beta": BETA_FACTIONS}
ROW_EFFECTS = {"frost", "fog", "rain", "storm", "golden-froth", "full-moon"}
# The Open Beta has these of the common keywords, and all of GK-8.
ALSO_IN_BETA = {
    *("deploy", "timer", "ambush", "deathwish", "doomed", "resilience", "heal", "reset", "shield", "armor", "drain"),
    *("duel", "consume", "lock", "immune", "spawn", "summon", "create", "reveal", "banish", "seize", "transform"),
    *("mulligan", "spying", "row_effect"),
}

each_edition = pytest.mark.parametrize("game_id", list(FACTIONS))


@cache
def pool_of(game_id):
    return unwrap_game(sampan.load(game_id)).pool


def deck_cards(game_id):
    return [card for card in pool_of(game_id).cards.values() if card["color"] not in ("leader", "token")]


@pytest.mark.parametrize(("game_id", "least_cards", "leaders_each"), [("gwent", 200, 2), ("gwent-beta", 100, 1)])
def test_there_are_enough_cards_and_leaders(game_id, least_cards, leaders_each):
    assert len(deck_cards(game_id)) >= least_cards
    leaders = Counter(card["faction"] for card in pool_of(game_id).cards.values() if card["type"] == "leader")
    assert leaders == dict.fromkeys(FACTIONS[game_id], leaders_each)


@pytest.mark.parametrize(
    ("game_id", "preset", "styles"),
    [
        ("gwent", None, ("-value", "-control", "-modern")),
        ("gwent", "official", ("-value", "-control", "-modern")),
        ("gwent-beta", None, ("",)),
    ],
)
def test_every_leader_has_a_legal_starter_deck_with_a_title_in_both_languages(game_id, preset, styles):
    game = unwrap_game(sampan.load(game_id, preset=preset))
    assert set(game.decks) == {faction + style for faction in FACTIONS[game_id] for style in styles}
    leaders = set()
    for name, (title, deck) in game.starters.items():
        assert game.parse_deck(str(deck)) == deck
        assert title["en"] != name
        assert not title["ko"].isascii()
        [leader] = [line.card for line in game.lines_of(deck) if line.card["type"] == "leader"]
        assert name.startswith(leader["faction"])
        leaders.add(leader.id)
    assert leaders == {card.id for card in game.pool.cards.values() if card["type"] == "leader"}


@each_edition
def test_every_keyword_of_the_edition_is_on_some_card(game_id):
    pool = pool_of(game_id)
    common = pool_of("gwent").spec.glossary
    beta_only = {key for key, keyword in common.items() if keyword["rule"] == "GK-8"}
    # The built-in cards leave these to packs, and test_changing_cards.py plays them.
    for_packs = {key for key, keyword in common.items() if keyword["rule"] == "GK-9"}
    # The Gangs are the published game's own tags.
    for_packs.add("gang")
    expected = set(common) - beta_only - for_packs if game_id == "gwent" else beta_only | ALSO_IN_BETA
    printed = [keyword for card in pool.cards.values() for keyword in pool._keywords(card)]
    # A stratagem is a type of card, and no word in a text.
    types = {card["type"] for card in pool.cards.values()}
    assert sorted(key for key in expected - types if pool.spec.glossary[key] not in printed) == []


@each_edition
def test_every_hazard_and_boon_is_applied_by_some_card(game_id):
    pool = pool_of(game_id)
    assert {card.id for card in pool.cards.values() if card["type"] in ("hazard", "boon")} == ROW_EFFECTS
    named = {word.value for card in deck_cards(game_id) for _, word in pool._words(card)}
    assert named >= ROW_EFFECTS


def test_every_modern_card_is_in_a_modern_starter_deck():
    game = unwrap_game(sampan.load("gwent"))
    held = {card_id for name, deck in game.decks.items() if name.endswith("-modern") for card_id, _ in deck.counts}
    modern = {card.id for card in deck_cards("gwent") if card["keyword_rules"]}
    assert len(modern) >= 45
    assert modern <= held


@pytest.mark.parametrize("deck", ["monsters-modern", "nilfgaard-modern"])
def test_a_starter_deck_with_devotion_has_no_neutral_card(deck):
    game = unwrap_game(sampan.load("gwent"))
    cards = [line.card for line in game.lines_of(game.decks[deck])]
    assert any("Devotion" in card["text"] for card in cards)
    assert [card.id for card in cards if card["faction"] == "neutral"] == []


@rule("GW-13")
@each_edition
def test_every_faction_has_a_card_that_clears_hazards(game_id):
    clearing = {
        card["faction"]
        for card in deck_cards(game_id)
        if (text := card.programs["text"]) and any(words.phrase is ClearRowEffects for words in text.walk())
    }
    assert clearing >= set(FACTIONS[game_id])


@each_edition
def test_no_two_cards_differ_only_in_numbers_and_names(game_id):
    pool, alike = pool_of(game_id), defaultdict(list)
    for card in pool.cards.values():
        if card["color"] != "token":
            text = pool.language.print(card.programs["text"])["en"]
            alike[re.sub(r"\d+", "N", text.replace(card.name["en"], "self"))].append(card.id)
    assert [ids for ids in alike.values() if len(ids) > 1] == []


@each_edition
def test_every_card_has_a_korean_name_and_an_emblem_of_its_own(game_id):
    cards = pool_of(game_id).cards.values()
    assert [card.id for card in cards if card.name["ko"].isascii() or not card["icon"]] == []
    assert len({card["icon"] for card in cards}) == len({card.name["ko"] for card in cards}) == len(cards)
