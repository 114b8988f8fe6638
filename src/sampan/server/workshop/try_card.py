"""“Try it”: a deal in which the player has one card. It is an ordinary deal, found by trying seeds."""

import secrets
from typing import Any

from sampan.cards.decks.deck import DeckList, deck_of
from sampan.cards.decks.deck_builder import DeckBuilder
from sampan.cards.game_spec import CardDefinition, DeckLine
from sampan.cards.packs.card_pool import CardPool
from sampan.engine.api.errors import Error
from sampan.engine.match_state import MatchState
from sampan.engine.rng import seeded
from sampan.games.deck_builders import builder_for
from sampan.games.loaded_game import LoadedGame
from sampan.i18n.text import Text, localized

SEAT = 0
# A deck gives its card within a few deals. This is for a draft from thousands of cards.
_MOST_DEALS = 20_000
_MOST_MAKERS = 10


def deal_with_card(game: LoadedGame, card: CardDefinition) -> tuple[MatchState, Text]:
    """Deal a match in which the player has this card. Also returns a sentence on where the card is."""
    if not game.takes_decks:
        en, ko = "{card} is among the first cards to draft.", "{card}이/가 첫 드래프트 카드 중에 있습니다."
        return _dealt(game, None, card), localized(en, ko, card=card.name)
    if card.values.get("type") == "stratagem":
        en, ko = "You go first, with {card} as your stratagem.", "선공이며, {card}이/가 내 책략입니다."
        return _dealt(_with_stratagem(game, card), None, card), localized(en, ko, card=card.name)
    builder = builder_for(game)
    if not builder.most_copies(card):
        return _deal_for_token(game, builder, card)
    state = _dealt(game, _deck_around(builder, card), card)
    if builder.is_head(card):
        return state, localized("{card} leads your deck.", "{card}이/가 내 덱을 이끕니다.", card=card.name)
    return state, localized("{card} is in your hand.", "{card}이/가 내 손에 있습니다.", card=card.name)


def _with_stratagem(game: LoadedGame, card: CardDefinition) -> LoadedGame:
    """A deck that names no stratagem gets one that is loaded, so the others go, and no deck names one."""
    cards = [each for each in game.pool.cards.values() if each is card or each["type"] != "stratagem"]
    pool = CardPool(game.spec, cards, (tag for each in game.pool.cards.values() for tag in each["tags"]))
    pool.compile()
    starters = {
        name: (title, deck_of(pool, [line for line in game.lines_of(deck) if line.card["type"] != "stratagem"]))
        for name, (title, deck) in game.starters.items()
    }
    return LoadedGame(pool, {**game.options, "stratagem": True}, starters)


def _deal_for_token(game: LoadedGame, builder: DeckBuilder, token: CardDefinition) -> tuple[MatchState, Text]:
    """The player gets a card that brings it into play, directly if there is such a card."""
    pool = builder.pool
    makers = [card for card in builder.usable() if token in pool.needed_by([card.id])[0]]
    makers.sort(key=lambda card: (token not in pool.named_by(card), card.file != token.file))
    for maker in makers[:_MOST_MAKERS]:
        try:
            deck = _deck_around(builder, maker)
        except Error:
            continue
        en = "{token} is a token, so you have {maker}, which brings it into play."
        ko = "{token}은/는 토큰이라서, 그것을 불러내는 {maker} 카드를 가지고 시작합니다."
        return _dealt(game, deck, maker), localized(en, ko, token=token.name, maker=maker.name)
    en = "{token} is a token, which no deck may hold. Add a card whose text names it, and try again."
    ko = "{token}은/는 토큰이라 덱에 넣을 수 없습니다. 능력에 이 토큰의 이름이 나오는 카드를 만든 뒤 다시 해 보세요."
    raise Error(localized(en, ko, token=token.name))


def _deck_around(builder: DeckBuilder, card: CardDefinition) -> DeckList:
    """Build a deck with every copy of the card, and of the cards that it names if there is room."""
    named = [other for other in builder.pool.named_by(card) if builder.most_copies(other)]
    for cards in ([card, *named], [card]):
        lines = [DeckLine(each, builder.most_copies(each)) for each in cards]
        lines = builder.finish(lines, seeded(secrets.randbits(64), "finish"))
        if any(line.card is card for line in lines):
            return deck_of(builder.pool, lines)
    en = "No legal deck can hold {card}: it costs too much, or no leader is of its faction."
    ko = "{card}을/를 넣을 수 있는 덱이 없습니다. 유지비가 너무 높거나 같은 세력의 리더가 없습니다."
    raise Error(localized(en, ko, card=card.name), builder.pool.spec.deck_rule)


def _dealt(game: LoadedGame, deck: DeckList | None, card: CardDefinition) -> MatchState:
    for _ in range(_MOST_DEALS):
        state = game.new(decks=[deck if seat == SEAT else None for seat in range(game.seats)])
        if _shows(state.view(SEAT)["seats"][SEAT], card.id):
            return state
    raise Error(localized("No deal gives you {card}.", "{card}을/를 받는 배분을 찾지 못했습니다.", card=card.name))


def _shows(side: dict[str, Any], card_id: str) -> bool:
    """Whether the player has the card in hand, or in a place of its own as a leader is."""
    return any(isinstance(card, dict) and card.get("id") == card_id for card in (*side["hand"], *side.values()))
