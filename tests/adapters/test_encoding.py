import hashlib
import json
import random
import runpy
from functools import cache
from pathlib import Path

import numpy as np
import pytest

import sampan
from sampan.adapters.encoding import Encoding
from sampan.cards import card_features as features
from sampan.cards.language.tree import Tree
from sampan.engine.encoder import Encoded
from sampan.engine.resampling import without_deck_lists
from sampan.engine.state import unwrap_state
from sampan.games.catalog import family_ids
from sampan.games.loaded_game import origin_of
from sampan.games.public import unwrap_game
from sampan.games.records import apply_recorded
from tests.golden import RECORDS
from tests.support import load_with

ROOT = Path(__file__).parents[2]
# Of every observation and index in the golden records. Trained agents depend on these: a change needs a new version.
LAYOUT_2 = json.loads((Path(__file__).parent / "layout-2.json").read_text("utf-8"))


@cache
def encoding_of(game_id):
    return Encoding(sampan.load(game_id))


def named(encoding, state, seat, part, row=0):
    place = row if isinstance(row, int) else encoding.parts[part].rows.index(row)
    values = encoding.split(encoding.observe(state, seat))[part][place].tolist()
    return dict(zip(encoding.parts[part].features, values, strict=True))


def pile(encoding, state, seat, name):
    return [
        encoding.card_ids[int(each)] for each in list(named(encoding, state, seat, "piles", name).values())[1:] if each
    ]


def walk(game_id, seed, steps):
    """Some states of a match between random decks that seldom pass."""
    game, rng = sampan.Game(encoding_of(game_id)._game), random.Random(seed)
    state = game.new(seed, [game.random_deck(seed + seat) for seat in range(game.seats)] if game.decks else None)
    for _ in range(steps):
        if state.over:
            return
        seat = rng.choice(state.waiting)
        yield state, seat
        legal = state.legal_actions(seat)
        state.apply(rng.choice(legal[:-1] if len(legal) > 1 and rng.random() < 0.9 else legal), seat)


def digest_of(path):
    record = json.loads(path.read_text("utf-8"))
    state = sampan.replay(record | {"actions": []})
    encoding, digest = Encoding(sampan.Game(origin_of(unwrap_state(state)).game)), hashlib.sha256()
    for entry in record["actions"]:
        digest.update(encoding.observe(state, entry[0]).astype("<f4").tobytes())
        digest.update(repr(list(encoding.choices(state, entry[0]))).encode())
        apply_recorded(unwrap_state(state), entry)
    return digest.hexdigest()[:16]


@pytest.mark.parametrize("path", [path for path in RECORDS if path.stem in LAYOUT_2], ids=lambda path: path.stem)
def test_layout_2_stays_as_it_is(path):
    assert digest_of(path) == LAYOUT_2[path.stem]


def test_the_layouts_page_is_current():
    page = runpy.run_path(ROOT / "tools" / "layout_reference.py")["page"]()
    assert page == (ROOT / "docs" / "layouts.md").read_text("utf-8"), "Run: python tools/layout_reference.py"


@pytest.mark.parametrize("game_id", sampan.game_ids())
def test_each_action_has_its_own_index_and_a_resample_looks_the_same(game_id):
    encoding = encoding_of(game_id)
    for number, (state, seat) in enumerate(walk(game_id, 5, 220)):
        choices = encoding.choices(state, seat)
        assert sorted(choices.values()) == sorted(state.legal_actions(seat))
        assert 0 <= min(choices) <= max(choices) < encoding.actions
        if number % 3 == 0:
            seen, guess = encoding.observe(state, seat), state.resample(seat, number)
            assert (seen.shape, seen.dtype) == ((encoding.size,), np.float32)
            assert abs(seen[~encoding.is_id]).max() <= 4
            assert np.array_equal(seen, encoding.observe(guess, seat))
            assert choices == encoding.choices(guess, seat)


@pytest.mark.parametrize("game_id", ["gwent", "pixel-tactics-kings", "one-punch"])
def test_what_an_encoding_saw_before_makes_no_difference(game_id):
    used = encoding_of(game_id)
    for seed in (1, 2):
        for number, (state, seat) in enumerate(walk(game_id, seed, 121)):
            seen = used.observe(state, seat)
            if number % 60 == 0:
                assert np.array_equal(seen, Encoding(sampan.Game(used._game)).observe(state, seat))


def test_a_huge_pile_lists_its_lowest_ids():
    encoding = encoding_of("gwent")
    state = sampan.Game(encoding._game).new(1)
    position = unwrap_state(state).position
    unseen = pile(encoding, state, 0, "enemy1:unseen")
    position.cards *= 8
    assert pile(encoding, state, 0, "enemy1:unseen") == sorted(unseen * 8)[:32]
    assert named(encoding, state, 0, "piles", "enemy1:unseen")["cards"] == 4


def test_which_cards_the_opponent_put_back_does_not_show():
    encoding = encoding_of("gwent")
    state, seen = sampan.Game(encoding._game).new(1), set()
    for action in state.legal_actions(1)[:-1]:
        after = state.clone()
        after.apply(action, 1)
        seen.add(encoding.observe(after, 0).tobytes())
    assert len(seen) == 1


def test_observing_leaves_a_gwent_position_as_it_was():
    state = sampan.Game(encoding_of("gwent")._game).new(1)
    state.apply(state.legal_actions(1)[0], 1)
    position = unwrap_state(state).position
    before = position.ratings, [side.deck.copy() for side in position.sides]
    encoding_of("gwent").observe(state, 0)
    assert (position.ratings, [side.deck for side in position.sides]) == before


def test_a_drafted_deck_is_known_to_its_player_alone():
    encoding = encoding_of("pixel-tactics-draft")
    *_, (state, seat) = walk("pixel-tactics-draft", 1, 90)
    match, seen = unwrap_state(state), encoding.observe(state, seat)
    assert state.view(seat)["phase"] == "play"
    assert pile(encoding, state, seat, "own:unseen")
    match.position = without_deck_lists(match.position, seat, [1 - seat], 0)
    assert np.array_equal(seen, encoding.observe(state, seat))


@pytest.mark.parametrize("game_id", ["pixel-tactics", "one-punch"])
def test_it_has_the_inputs_of_the_bots_encoder(game_id):
    encoding, encoded = encoding_of(game_id), Encoded()
    *_, (state, seat) = walk(game_id, 1, 60)
    position, encoder = unwrap_state(state).position, encoding._game.strategy.encoder
    encoder.encode(position, seat, encoded)
    seen = named(encoding, state, seat, "table")
    for prefix, row in (("own_", 0), ("enemy_", 1)):
        seen |= {prefix + name: value for name, value in named(encoding, state, seat, "seats", row).items()}
    names = encoder.legend(position).inputs
    assert [seen[name] for name in names] == pytest.approx(list(encoded.inputs)[: len(names)], abs=1e-5)


@pytest.mark.parametrize("game_id", ["gwent", "pixel-tactics-duel", "one-punch"])
def test_the_history_is_the_last_moves_among_the_seats_events(game_id):
    encoding, hidden = encoding_of(game_id), 0
    features, seats = encoding.parts["history"].features, encoding.parts["seats"].rows

    def id_in(event, key):
        return 0 if key not in event else 1 if event[key] is None else encoding.card_ids.index(event[key]["id"])

    for state, seat in walk(game_id, 1, 25):
        moves = [event for event in reversed(state.events(seat)) if event["type"] in features][:6]
        for row, event in enumerate(moves):
            expected = {"id": id_in(event, "card"), "id_of_source": id_in(event, "source"), event["type"]: 1}
            if event["seat"] is not None:
                expected[seats[(event["seat"] - seat) % len(seats)]] = 1
            assert named(encoding, state, seat, "history", row) == dict.fromkeys(features, 0) | expected
            hidden += expected["id"] == 1
    assert len(moves) == 6
    assert hidden or game_id == "one-punch"


@pytest.mark.parametrize("game_id", ["gwent", "gwent-beta", "pixel-tactics", "one-punch"])
def test_no_two_built_in_cards_look_alike(game_id):
    encoding = encoding_of(game_id)
    assert encoding.printed.shape == (len(encoding.card_ids), len(encoding.printed_features))
    assert len(np.unique(encoding.printed, axis=0)) == len(encoding.card_ids)


@pytest.mark.parametrize("game_id", ["gwent", "pixel-tactics", "one-punch"])
def test_every_field_that_a_row_names_exists(game_id):
    observer = encoding_of(game_id)._observer
    fields = {field.name for field in (*observer.encoder.fields, *observer.extra_fields)}
    assert {*observer.names.hand, *observer.names.board, *observer.names.offers} <= fields


def test_a_replayed_match_has_the_same_ids_though_it_has_fewer_cards():
    encoding = encoding_of("gwent")
    *_, (state, seat) = walk("gwent", 1, 20)
    assert np.array_equal(encoding.observe(sampan.replay(state.record()), seat), encoding.observe(state, seat))


def test_the_other_seat_does_see_what_a_resample_deals_again():
    encoding = encoding_of("gwent")
    state = sampan.Game(encoding._game).new(1)
    assert not np.array_equal(encoding.observe(state, 1), encoding.observe(state.resample(0, 1), 1))


def test_gwents_numbers_are_those_of_the_view():
    encoding, units = encoding_of("gwent-beta"), 0
    for state, seat in walk("gwent-beta", 2, 40):
        view = state.view(seat)
        for who, held in (("own", view["seats"][seat]), ("enemy1", view["seats"][1 - seat])):
            counts = named(encoding, state, seat, "seats", who)
            assert (10 * counts["hand"], 20 * counts["deck"]) == pytest.approx((len(held["hand"]), held["deck"]), 1e-3)
            assert pile(encoding, state, seat, f"{who}:graveyard") == sorted(card["id"] for card in held["graveyard"])
            for place, card in enumerate(held["rows"][1], 1):
                row = named(encoding, state, seat, "board", f"{who}:ranged-{place}")
                assert (row["id"], 8 * row["power"], 4 * row["armor"]) == (
                    (encoding.card_ids.index(card["id"]), card["power"], card["armor"]) if card else (1, 0, 0)
                )
                units += 1
        hand = encoding.split(encoding.observe(state, seat))["hand"][:, 0]
        assert [encoding.card_ids[int(each)] for each in hand if each] == [c["id"] for c in view["seats"][seat]["hand"]]
    assert units


def test_pixel_tactics_numbers_are_those_of_the_view():
    encoding, hurt = encoding_of("pixel-tactics-duel"), 0
    for state, seat in list(walk("pixel-tactics-duel", 3, 200))[-1:]:
        for on, who in enumerate(("own", "enemy1", "ally1", "enemy2")):
            for slot, card in enumerate(
                card for row in state.view(seat)["seats"][(seat + on) % 4]["grid"] for card in row
            ):
                row = named(encoding, state, seat, "board", on * 12 + slot)
                assert encoding.parts["board"].rows[on * 12 + slot].startswith(who)
                assert (row["id"] > 0) == (card is not None)
                if card is not None and not card["corpse"]:
                    assert encoding.card_ids[int(row["id"])] == card["id"]
                    assert (4 * row["attack"], 8 * row["damage"]) == (card["attack"], card["damage"])
                    keys = ("leader", "corpse", "doomed", "ranged", "intercept")
                    assert [row[key] for key in keys] == [card[key] for key in keys]
                hurt += row["damage"]
    assert hurt


def test_each_one_punch_seat_sees_the_board_from_its_own_end():
    encoding, moves = encoding_of("one-punch"), 0
    start, _, columns = encoding.blocks["move"]
    for state, seat in walk("one-punch", 1, 60):
        nexus = named(encoding, state, seat, "board", "own:nexus")
        assert (nexus["file"], nexus["rank"]) == (0.5, 0)
        assert 8 * nexus["health"] == state.view(seat)["seats"][seat]["nexus"]["health"]
        for index, action in encoding.choices(state, seat).items():
            if state.notation(action).startswith("move"):
                piece, square = divmod(index - start, columns)
                rank, file = divmod(24 - square if seat else square, 5)
                assert state.notation(action) == f"move {'ABCD'[piece]} {'abcde'[file]}{rank + 1}"
                moves |= 1 << seat
    assert moves == 3


def test_a_packs_card_is_described_by_its_stats_and_text():
    card = {"faction": "neutral", "color": "bronze", "type": "unit", "power": 4, "provisions": 4}
    text = "Deploy: Damage an enemy unit by 3."
    game = load_with("gwent", [card | {"name": f"Slinger {n}", "text": text} for n in range(13)])
    leader = str(game.decks["monsters-value"]).splitlines()[0]
    deck = game.parse_deck("\n".join([leader, *(f"2x Slinger {n}" for n in range(13))]))
    encoding, state = Encoding(game), game.new(1, [deck, deck])
    printed = {"cards": 1, "printed_power": 4, "provisions": 4, "is_unit": 1, "is_bronze": 1}
    printed |= {"does_deploy": 1, "does_damage": 3, "does_chosen": 1, "does_enemy": 1}
    row = {name: value for name, value in named(encoding, state, 0, "hand").items() if value}
    assert (encoding.card_ids[int(row["id"])][:7], row["power"]) == ("slinger", 0.5)
    shown = dict(zip(encoding.printed_features, encoding.printed[int(row["id"])].tolist(), strict=True))
    shown = {name: value for name, value in shown.items() if value and not name.startswith("words_")}
    assert shown == pytest.approx({name: 0.35 + 0.15 * count for name, count in printed.items()})
    assert len(pile(encoding, state, 0, "enemy1:unseen")) == 26
    built_in = encoding_of("gwent").card_ids
    assert encoding.card_ids[: len(built_in)] == built_in
    while "target" not in (state.view(state.to_move)["prompt"]["kind"]):
        notations = map(state.notation, state.legal_actions())
        state.apply(next(each for each in notations if not each.startswith(("mulligan", "order"))))
    assert named(encoding, state, state.to_move, "table")["effect_damage"] == pytest.approx(0.8, 1e-4)
    assert named(encoding, state, 1 - state.to_move, "table")["effect_damage"] == 0
    with pytest.raises(sampan.Error, match="same packs"):
        encoding_of("gwent").observe(state, 0)


@pytest.mark.parametrize("game_id", family_ids())
def test_every_built_in_effect_has_a_feature(game_id):
    described, phrases = (
        encoding_of(game_id)._features,
        unwrap_game(sampan.Game(encoding_of(game_id)._game)).spec.table.phrases,
    )
    assert described.of_text[-1] == "other"
    assert [phrase.__name__ for phrase in phrases if described.text(Tree(phrase, ()))[-1]] == []
    listed = set(described._summed_of)
    known = {f"{who}{each.__name__}{where}" for each in phrases for who in ("", "Opponent") for where in ("", "InPile")}
    assert listed <= known | {row.en for row in encoding_of(game_id)._game.spec.table.keywords}


def test_every_phrase_that_a_shared_feature_names_exists():
    tables = (unwrap_game(sampan.Game(encoding_of(game_id)._game)).spec.table for game_id in family_ids())
    assert set(features._REACH_OF) <= {phrase.__name__ for table in tables for phrase in table.phrases}


def test_a_card_past_the_end_of_its_block_is_left_out_and_takes_no_other_index():
    encoding = encoding_of("gwent-beta")
    state = sampan.Game(encoding._game).new(1)
    unwrap_state(state).position.sides[0].hand *= 5
    start, keep = encoding.blocks["mulligan"].start, encoding.blocks["keep"].start
    choices = encoding.choices(state, 0)
    assert list(choices) == [*range(start, start + 40), keep]
    assert state.notation(choices[keep]) == "keep"
    assert encoding.observe(state, 0).shape == (encoding.size,)


def test_a_state_of_another_game_is_refused():
    with pytest.raises(sampan.Error, match="is for gwent, not one-punch"):
        encoding_of("gwent").observe(sampan.Game(encoding_of("one-punch")._game).new(1), 0)
