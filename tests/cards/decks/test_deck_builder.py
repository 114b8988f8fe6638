import random
from collections import Counter

import pytest

import sampan
from sampan.cards.decks.deck import lines_of
from sampan.engine.rng import seeded
from sampan.games.deck_builders import builder_for
from sampan.games.public import unwrap_game
from tests.support import load_with

TERMS = [
    ("gwent", {}),
    ("gwent", {"min_units": 24}),
    ("gwent-beta", {}),
    ("pixel-tactics", {}),
    ("one-punch", {}),
    ("one-punch", {"copies": 1}),
]


def cards_of(lines):
    return Counter({line.card: line.count for line in lines})


def problems(game, cards):
    return list(game.spec.deck_problems(lines_of(cards), game.options))


def finished(game, cards, seed=0):
    return cards_of(builder_for(game).finish(lines_of(cards), seeded(seed, "test")))


@pytest.fixture(scope="module", params=TERMS, ids=str)
def game(request):
    return unwrap_game(sampan.load(request.param[0], **request.param[1]))


def test_any_heap_of_cards_is_finished_into_a_legal_deck(game):
    rng, cards = random.Random(1), list(game.pool.cards.values())
    for seed in range(25):
        deck = finished(game, rng.choices(cards, k=rng.choice([0, 1, 5, 30, 90])), seed)
        assert problems(game, deck.elements()) == []


def test_finishing_keeps_every_card_of_a_draft_that_can_be_legal(game):
    for seed in range(25):
        whole = list(cards_of(game.lines_of(game.random_deck(seed))).elements())
        draft = random.Random(seed).sample(whole, min(seed + 1, len(whole)))
        assert Counter(draft) <= finished(game, draft, seed)


def test_a_draft_is_legal_just_when_it_keeps_every_limit_that_is_shown(game):
    builder, rng, verdicts = builder_for(game), random.Random(2), set()
    for seed in range(60):
        head, body = builder.split(game.lines_of(game.random_deck(seed)))
        spare = [card for card in builder.usable() if not builder.is_head(card)]
        body = body[rng.choice([0, 0, 1, 2]) :] + rng.choices(spare, k=rng.choice([0, 0, 1, 2]))
        fits = all(builder.admits(head, card) and n <= builder.most_copies(card) for card, n in Counter(body).items())
        within = all(each.least <= each.used <= (each.most or each.used) for each in builder.limits(head, body))
        assert (fits and within) == (not problems(game, [*filter(None, [head]), *body]))
        verdicts.add(fits and within)
    assert verdicts == {True, False}


def test_finishing_spends_the_provisions_and_gives_up_the_dearest_cards_first():
    game = unwrap_game(sampan.load("gwent"))
    builder = builder_for(game)
    head, _ = builder.split(game.lines_of(game.decks["monsters-value"]))
    _, provisions = builder.limits(*builder.split(lines_of(finished(game, [head]).elements())))
    assert provisions.most - provisions.used <= 1

    dearest = sorted(game.spec.copies_for(head, builder.usable()), key=lambda card: -card["provisions"])[:25]
    deck = finished(game, [head, *dearest])
    dropped, kept = Counter(dearest) - deck, Counter(dearest) & deck
    assert min(card["provisions"] for card in dropped) >= max(card["provisions"] for card in kept)


def test_a_draft_that_cannot_be_finished_says_why():
    leader = {"name": "Pauper", "faction": "Monsters", "color": "leader", "type": "leader", "provisions": 0}
    unit = {"faction": "Monsters", "color": "bronze", "type": "unit", "power": 1, "provisions": 9, "text": ""}
    game = unwrap_game(load_with("gwent", [leader, *({"name": f"Lord {n}", **unit} for n in range(13))]))
    builder = builder_for(game)
    builder.usable = lambda: [card for card in game.pool.cards.values() if card.id.startswith(("pauper", "lord-"))]
    with pytest.raises(sampan.Error, match=r"cannot finish the deck.*take 225 provisions"):
        builder.finish([], seeded(0, "test"))


@pytest.mark.parametrize(
    ("text", "role"),
    [
        ("Deploy: Damage an enemy unit by 2.", "Control"),
        ("Deploy: Apply Frost to the opposite row for 2 turns.", "Control"),
        ("Deploy: Give an enemy unit Bleeding 2.", "Control"),
        ("Order: Lock a unit.", "Control"),
        ("Spying. Deploy: Damage adjacent units by 1.", "Control"),
        ("Deploy: Damage adjacent units by 1.", "Value"),
        ("Deploy: Damage an allied unit by 2.", "Value"),
        ("Deploy: Give an allied unit Vitality 2.", "Value"),
        ("", "Value"),
    ],
)
def test_a_gwent_card_is_for_control_if_it_can_harm_the_opponent(text, role):
    unit = {"faction": "Monsters", "color": "bronze", "type": "unit", "power": 1, "provisions": 4}
    game = unwrap_game(load_with("gwent", [{"name": "Probe", **unit, "text": text}]))
    facet = next(facet for facet in builder_for(game).facets() if facet.key == "role")
    assert [value["en"] for value in facet.of(game.pool.cards["probe"])] == [role]


@pytest.mark.parametrize(
    ("control", "verdict"), [(3, "Leans to value"), (4, "Balanced"), (5, "Balanced"), (6, "Leans to control")]
)
def test_a_deck_leans_by_its_share_of_control_cards(control, verdict):
    game = unwrap_game(sampan.load("gwent"))
    cards = [game.pool.cards["hail-in-june"]] * control + [game.pool.cards["camp-cook"]] * (10 - control)
    assert builder_for(game).archetype(cards).verdict["en"] == verdict


def test_each_factions_control_starter_has_more_control_than_its_value_starter():
    game = unwrap_game(sampan.load("gwent"))
    builder = builder_for(game)
    control = {
        name: builder.archetype(builder.split(game.lines_of(deck))[1]).right[1] for name, deck in game.decks.items()
    }
    factions = {name.rpartition("-")[0] for name in control}
    assert len(factions) == 6
    assert [each for each in factions if control[f"{each}-control"] <= control[f"{each}-value"]] == []
