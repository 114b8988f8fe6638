"""Whatever text the phrase table allows, no event, question or status lacks words."""

import random
import re
from collections import Counter, defaultdict
from contextlib import suppress

import pytest

import sampan
from sampan.cards.language.unreadable import UnreadableText
from sampan.effects import stats
from sampan.engine.card import DECK, HAND
from sampan.engine.match_state import MatchState
from sampan.engine.rng import seeded
from sampan.engine.state import unwrap_state
from sampan.engine.ui.narration import Narrator, plain_text
from sampan.games.public import unwrap_game
from tests.programs import PLACES, ProgramGenerator
from tests.support import load_with

# For each game, the one of its PLACES where a sentence acts as soon as its card is played, and how it is written there.
AT_ONCE = {
    "gwent": (0, "Deploy: {}"),
    "one-punch": (0, "When this unit arrives, {}"),
    "pixel-tactics": (3, "Order: {}"),
}
GAMES = list(AT_ONCE)
# What is left of a template, or an event's own name for something.
UNWORDED = {"en": re.compile(r"[{}_|]"), "ko": re.compile(r"[{}_|]|[가-힣]/[가-힣]|[a-z]{3}")}
NAME = "표본"
LONGEST_MATCH = 200


def general_sentences(generator, context, rng):
    """Two sentences for each general effect, and for each thing that one can give."""
    found = defaultdict(list)
    for _ in range(3000):
        tree = generator._value(rng, "sentence", 4)
        kind = tree.phrase, getattr(tree.part("modifier"), "phrase", None)
        if tree.phrase.__module__.startswith("sampan.effects") and len(found[kind]) < 2:
            with suppress(UnreadableText):
                found[kind].append(generator.language.print(generator.language.bound(tree, context))["en"])
    return [text for texts in found.values() for text in texts]


def generated_game(game_id, seed):
    generator, rng = ProgramGenerator(game_id), random.Random(seed)
    place, wording = AT_ONCE[game_id]
    column, row = PLACES[game_id][place]
    _, context = generator.pool.spec.reading(row, column)
    cards = [row | {column: wording.format(text)} for text in general_sentences(generator, context, rng)]
    cards += [generator.card(rng, "") for _ in range(30)]
    cards = [card | {"name": f"Sample {n}", "name_ko": f"{NAME} {n}"} for n, card in enumerate(cards)]
    cards = [card | {"leader_name_ko": "대장"} if "leader_name" in card else card for card in cards]
    try:
        return load_with(game_id, cards)
    except sampan.Error as error:
        unfit = {problem.row for problem in error.problems}
        return load_with(game_id, [card for row, card in enumerate(cards, 2) if row not in unfit])


def stays(face):
    """Whether a card starts outside the deck."""
    return getattr(face, "is_leader", False) or getattr(face, "is_nexus", False)


def generated_decks(game, rng):
    """The usual decks, with generated cards in the place of their own."""
    faces = [face for face in unwrap_game(game).pool.faces.values() if face.name_ko.startswith(NAME)]
    faces = [face for face in faces if not stays(face)]
    usual = unwrap_state(game.new(0)).position.cards
    decks = [
        [card.face for card in usual if card.owner == seat and (card.zone in (HAND, DECK) or stays(card.face))]
        for seat in range(2)
    ]
    return [[face if stays(face) else rng.choice(faces) for face in deck] for deck in decks]


def handles_in(value):
    if isinstance(value, dict) and "handle" in value:
        yield value["handle"]
    elif isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from handles_in(inner)


def check(text, where):
    for language, unworded in UNWORDED.items():
        assert text[language] and not unworded.search(text[language]), (where, text)


def texts_in(value):
    if isinstance(value, dict) and value.keys() == {"en", "ko"}:
        yield value
    elif isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from texts_in(inner)


def play_and_read(game, seed, met):
    loaded, rng = unwrap_game(game), random.Random(seed)
    position = loaded.rules.deal(generated_decks(game, rng), seeded(seed, "test"))
    position.log = ()
    loaded.rules.settle(position)
    state = sampan.State(MatchState(loaded.rules, loaded.strategy, loaded.presenter, position, None, ()))
    for _ in range(LONGEST_MATCH):
        if state.over:
            break
        seat, actions = state.to_move, state.legal_actions()
        view, choices = state.view(seat), loaded.presenter.choices(position, actions, seat)
        met[view["prompt"]["kind"]] += 1
        for text in texts_in([view, choices]):
            check(text, view["prompt"]["kind"])
        assert len({choice["action"] for choice in choices}) == len(actions)
        assert {choice["target"] for choice in choices} - {None} <= set(handles_in(view))
        # The last action passes or declines, which would leave most cards unplayed.
        state.apply(rng.choice(actions[:-1] if len(actions) > 1 and rng.random() < 0.8 else actions))
    narrator = Narrator(loaded.presenter, loaded.pool.faces, 0)
    for event in state.events(0):
        met[event["type"]] += 1
        line = narrator.line(event)
        check({language: plain_text(line, language) for language in UNWORDED}, event)


@pytest.mark.parametrize("game_id", GAMES)
def test_generated_cards_give_no_event_question_or_status_without_words(game_id):
    game, met = generated_game(game_id, 3), Counter()
    for seed in range(60):
        play_and_read(game, seed, met)
        if seed >= 5 and {"target", "grant"} <= met.keys():
            break
    assert {"target", "grant"} <= met.keys()


@pytest.mark.parametrize("game_id", GAMES)
def test_whatever_can_be_granted_has_a_sentence(game_id):
    """Generated cards meet only some of these."""
    game = sampan.load(game_id)
    loaded, position = unwrap_game(game), unwrap_state(game.new(0)).position
    vocabulary = loaded.pool.language.table.vocabulary
    own = [word.value for kind in ("trait", "held_status", "counter", "number") for word in vocabulary.get(kind, ())]
    narrator = Narrator(loaded.presenter, {}, 0)
    for stat in {*own, *stats.STAT_NAMES}:
        for kind in ("grant", "unmark", "uncount") if stat >= stats.FIRST_COUNTER else ("grant",):
            line = narrator.line({"type": kind, "seat": 0, "amount": 2, "detail": position.stat_name(stat)})
            check({language: plain_text(line, language) for language in UNWORDED}, stat)
