"""What every game promises. A game's tests inherit it by naming the game."""

import copy
import json
import random
from collections import Counter
from functools import cache

import pytest

import sampan
from sampan.engine.rng import seeded
from sampan.engine.snapshots import apply_with_snapshots
from sampan.engine.state import unwrap_state
from sampan.engine.ui.narration import Narrator, plain_text
from sampan.games.catalog import spec_of
from sampan.games.public import unwrap_game
from tests.programs import ProgramGenerator
from tests.support import load_with, notations

LONGEST_MATCH = 20_000


def step(state, rng):
    seat = rng.choice(state.waiting)
    if rng.random() < 0.01:
        state.time_out(seat)
    else:
        state.apply(rng.choice(state.legal_actions(seat)), seat)


def play_out(state, seed):
    rng = random.Random(seed)
    for _ in range(LONGEST_MATCH):
        if state.over:
            return state
        step(state, rng)
    pytest.fail("The match never ends.")


def play_on(state, seed):
    rng = random.Random(seed)
    for _ in range(40):
        if not state.over:
            step(state, rng)
    return state


def refusals(state, seat):
    return [
        (move.notation, str(refusal))
        for move, refusal in unwrap_state(state).presenter.refusals(unwrap_state(state).position, seat)
    ]


def known_to(state, seat):
    """Everything that reaches a seat."""
    if seat not in state.waiting:
        return state.view(seat), state.events(seat)
    actions = state.legal_actions(seat)
    choices = [
        unwrap_state(state).presenter.describe(unwrap_state(state).position, action).as_choice(seat)
        for action in actions
    ]
    return state.view(seat), state.events(seat), actions, choices, refusals(state, seat)


def everything(state):
    return [known_to(state, seat) for seat in (*range(len(state.view(None)["seats"])), None)]


def _groups(position):
    """A draft's seat knows which pack a card is in. Its own tests check what those groups are."""
    if getattr(position, "draft", None):
        return position.hidden_groups()
    return [[card for card in position.cards if card.owner == owner] for owner in range(len(position.sides))]


def seeds(game_id, count):
    """A mode shares most of its rules with its base game, and its matches are long, so it gets fewer."""
    return range(count) if spec_of(game_id).cards_id == game_id else range(1, 1 + max(1, count // 5))


def with_other_secrets(state, seat, seed):
    """The same match with its hidden cards traded and its RNG changed, made without the code under test."""
    twin = state.clone()
    position = unwrap_state(twin).position
    position.rng = seeded(seed, "other luck")
    rng = random.Random(seed)
    for group in _groups(position):
        hidden = [card for card in group if not card.is_seen_by(seat)]
        for one in hidden:
            other = rng.choice(hidden)
            if position.could_be(one, other.face) and position.could_be(other, one.face):
                one.face, other.face = other.face, one.face
                one.persistent_flags, other.persistent_flags = other.persistent_flags, one.persistent_flags
        for card in hidden:
            card.reset()
    return twin


@cache
def _sample_cards(game_id):
    generator, rng = ProgramGenerator(game_id), random.Random(7)
    cards = [generator.card(rng, f"Sample {number}") for number in range(70)]
    try:
        load_with(game_id, cards)
    except sampan.Error as error:
        # Some cannot be cards, such as one with two Orders.
        assert not any("two ways" in problem.text["en"] for problem in error.problems)
        unfit = {problem.row for problem in error.problems}
        assert len(unfit) < 20
        cards = [card for row, card in enumerate(cards, 2) if row not in unfit]
    return cards


@cache
def _games(game_id):
    """The game as it ships, and with cards whose text is any that the phrase table allows."""
    return sampan.load(game_id), load_with(game_id, _sample_cards(spec_of(game_id).cards_id))


@cache
def _positions(game_id):
    positions = []
    for seed in seeds(game_id, 6):
        state, rng = deal(game_id, seed), random.Random(seed)
        state.events(None)
        seen = []
        while not state.over and len(seen) < 200:
            seen.append((state.clone(), rng.choice(state.waiting)))
            step(state, rng)
        asking = [each for each in seen if unwrap_state(each[0]).position.question is not None]
        positions += [seen[0], *rng.sample(seen, min(3, len(seen))), *rng.sample(asking, min(2, len(asking)))]
    return positions


def deal(game_id, seed):
    game = _games(game_id)[seed % 2]
    return game.new(seed, [game.random_deck(seed + seat) for seat in range(game.seats)] if seed % 2 else None)


class Conformance:
    game_id: str

    @pytest.fixture
    def positions(self):
        """States in mid-match, some in mid-effect, each with a waiting seat."""
        return [(state.clone(), seat) for state, seat in _positions(self.game_id)]

    def test_random_matches_end(self):
        for seed in seeds(self.game_id, 16):
            state = play_out(deal(self.game_id, seed), seed)
            assert (state.waiting, state.to_move, state.legal_actions()) == ((), None, [])
            assert set(state.winners) < set(range(len(state.view(None)["seats"])))
            assert [event["type"] for event in state.events(None)].count("over") == 1

    def test_no_card_is_lost_or_doubled(self, positions):
        for state, _ in positions:
            position = unwrap_state(state).position
            piled = [card.index for seat in range(len(position.sides)) for card in position.concealed(seat)]
            placed = Counter(piled + [card.index for card in position.in_play()])
            assert max(placed.values()) == 1
            assert all(card.index in placed for card in position.cards if card.seen != 127)

    def test_each_action_has_its_own_notation_which_does_the_same(self, positions):
        for state, seat in positions[::2]:
            names = notations(state, seat)
            assert len(set(names)) == len(names) > 0
            by_number, by_name = state.clone(), state.clone()
            by_number.apply(state.legal_actions(seat)[-1], seat)
            by_name.apply(f" {names[-1].upper()} ", seat)
            assert everything(by_number) == everything(by_name)

    def test_a_move_has_an_objection_exactly_when_it_is_illegal(self):
        for seed in seeds(self.game_id, 2):
            state, rng = deal(self.game_id, seed), random.Random(seed)
            for _ in range(150):
                position, presenter, seat = unwrap_state(state).position, unwrap_state(state).presenter, state.to_move
                if state.over:
                    break
                if position.question is None:
                    allowed = [
                        a for a in presenter.candidate_moves(position, seat) if not presenter.why_illegal(position, a)
                    ]
                    assert sorted(allowed) == sorted(state.legal_actions(seat))
                step(state, rng)

    def test_a_refusal_names_its_rule_and_changes_nothing(self, positions):
        for state, seat in positions[::3]:
            before = everything(state), state.record()
            for action in (*(name for name, _ in refusals(state, seat)[:3]), "no such action", -1, 2**70, None, True):
                with pytest.raises(sampan.IllegalAction) as refusal:
                    state.apply(action, seat)
                assert refusal.value.rule in str(refusal.value)
            assert (everything(state), state.record()) == before

    def test_clones_are_equal_and_independent(self, positions):
        for state, _ in positions[::2]:
            before = everything(state)
            assert everything(state.clone()) == before
            assert everything(play_on(state.clone(), 1)) == everything(play_on(copy.deepcopy(state), 1))
            assert everything(state) == before

    def test_a_match_cloned_at_every_step_is_the_same_match(self):
        for seed in seeds(self.game_id, 2):
            relay, rng = deal(self.game_id, seed), random.Random(seed)
            relay.events(None)
            while not relay.over:
                relay = relay.clone()
                step(relay, rng)
            assert everything(relay) == everything(play_out(deal(self.game_id, seed), seed))

    def test_records_replay(self, positions):
        for state, _ in positions[::5]:
            resumed = sampan.replay(json.loads(json.dumps(state.record())))
            assert everything(resumed) == everything(state)
            assert everything(play_on(resumed, 2)) == everything(play_on(state, 2))
            assert resumed.record() == state.record()

    def test_looking_at_a_match_does_not_change_it(self):
        for seed in seeds(self.game_id, 2):
            watched, rng = deal(self.game_id, seed), random.Random(seed)
            while not watched.over:
                watched.view(0)
                step(watched, rng)
            assert everything(watched) == everything(play_out(deal(self.game_id, seed), seed))

    def test_nothing_hidden_reaches_a_seat(self, positions):
        traded = 0
        for state, seat in positions:
            known = known_to(state, seat)
            twin = with_other_secrets(state, seat, 1)
            assert known_to(twin, seat) == known
            # By the cards themselves, since a trade within a deck shows in nobody's view.
            faces, other_faces = ([card.face for card in unwrap_state(each).position.cards] for each in (state, twin))
            traded += faces != other_faces
        assert traded > len(positions) * 3 / 4

    def test_a_resample_looks_the_same_and_depends_on_no_secret(self, positions):
        for state, seat in positions:
            sample = state.resample(seat, 5)
            assert known_to(sample, seat) == known_to(state, seat)
            others = with_other_secrets(state, seat, 2).resample(seat, 5), state.resample(seat, 6).resample(seat, 5)
            assert all(everything(other) == everything(sample) for other in others)
            assert play_on(others[0], 3).events(None) == play_on(sample, 3).events(None)

    def test_a_resample_keeps_no_record_and_no_secret_event(self, positions):
        for state, seat in positions:
            sample = state.resample(seat, 1)
            with pytest.raises(sampan.Error, match="no record"):
                sample.record()
            for mine, theirs in zip(sample.events(seat), sample.events(seat ^ 1), strict=True):
                assert all(theirs.get(key) is None for key in ("card", "source") if mine.get(key) is None)

    @pytest.mark.parametrize("level", ["random", "easy", "hard"])
    def test_a_bots_choice_depends_on_no_secret(self, positions, level):
        for state, seat in positions[::2]:
            twins = state, with_other_secrets(state, seat, 3)
            first, second = (sampan.bot(level, seed=4, iterations=25).choose(twin, seat) for twin in twins)
            assert first == second
            assert first in state.legal_actions(seat)

    def test_a_hidden_cards_handle_is_never_shown_to_another_seat(self):
        for seed in seeds(self.game_id, 2):
            state = play_out(deal(self.game_id, seed), seed)
            drawn = {event["card"]["handle"] for event in state.events(0) if event["type"] == "draw" and event["card"]}
            shown = {event["card"]["handle"] for event in state.events(1) if event.get("card")}
            assert drawn
            assert not drawn & shown

    def test_the_seed_is_in_no_view_or_event(self):
        seed = 918_273_645_546_372_819
        state = play_out(_games(self.game_id)[0].new(seed), 1)
        assert str(seed) not in json.dumps(everything(state)) + str(state) + repr(state)

    def test_every_event_has_a_sentence_and_a_view_in_both_languages(self):
        for seed in seeds(self.game_id, 4):
            state, rng = deal(self.game_id, seed), random.Random(seed)
            narrator = Narrator(
                unwrap_state(state).presenter, unwrap_game(_games(self.game_id)[seed % 2]).pool.faces, 0
            )
            for _ in range(120):
                if state.over:
                    break
                result = apply_with_snapshots(unwrap_state(state), state.to_move, [rng.choice(notations(state))])
                assert all(snapshot.view(0)["prompt"] is None for snapshot in result.snapshots)
                state = sampan.State(result.after)
            for event in play_out(state, seed).events(0):
                line = narrator.line(event)
                assert plain_text(line, "en").endswith(".")
                assert plain_text(line, "ko").endswith("다.")
                assert "/" not in plain_text(line, "ko")
