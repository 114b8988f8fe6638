"""The same position in each game, in which one card uses an ability.

I have "self" and "ally", who has taken 2 damage, and the opponent has "weak" and "strong". Each has as much attack as
the damage that destroys it. Both players have two cards in hand, one in the graveyard, and a deck.
"""

from sampan.engine.card import BOARD, DECK, GRAVE, HAND
from sampan.engine.state import unwrap_state
from tests.games.gwent import table as gwent
from tests.games.one_punch import table as punch
from tests.games.pixel_tactics import table as pixel
from tests.support import notations, resume

LIFE = {"self": 12, "ally": 6, "weak": 3, "strong": 9}
GAMES = ("gwent", "pixel-tactics", "one-punch")
# What "@" and "POWER" stand for in a text.
_WORDS = {
    "gwent": (("Order:", "명령:"), ("power", "전력")),
    "pixel-tactics": (("Spell:", "마법:"), ("attack", "공격력")),
    "one-punch": (("Special (0):", "필살기 (0):"), ("attack", "공격력")),
}


def in_words_of(game_id, text):
    use, power = (words[not text.isascii()] for words in _WORDS[game_id])
    return text.replace("@", use).replace("POWER", power)


def _gwent(text, seed):
    cards = {name: gwent.unit(life, text if name == "self" else "", name) for name, life in LIFE.items()}
    piles = {"deck": [1, 2, 3, 4, 5, 6], "grave": [1], "spares": 2}
    piles |= {f"enemy_{pile}": held for pile, held in piles.items()}
    rows = {"melee": [cards["self"], cards["ally"]], "enemy_melee": [cards["weak"], cards["strong"]]}
    state = gwent.Table(seed, **rows, **piles).state
    unwrap_state(state).position.sides[0].on_rows()[0].just_arrived = False
    return state, "order melee-1"


def _pixel_tactics(text, seed):
    cards = {
        # A hero falls to more damage than its life (PT-18).
        name: pixel.hero(text if name == "self" else "", name=name, attack=life, life=life - 1)
        for name, life in LIFE.items()
    }
    mine = {"vanguard-left": cards["self"], "vanguard-center": cards["ally"]}
    theirs = {"vanguard-left": cards["weak"], "vanguard-center": cards["strong"]}
    hands = [[pixel.held(f"{whose}-{number}") for number in (1, 2)] for whose in ("mine", "theirs")]
    state = pixel.battle(mine, theirs, hand=hands[0], their_hand=hands[1]).state
    position = unwrap_state(state).position
    for seat, side in enumerate(position.sides):
        position.put(card := side.deck.pop(), GRAVE, seat)
        position.reveal(card)
    for _ in range(seed):
        position.rng.below(2)
    return state, "spell vanguard-left"


def _one_punch(text, seed):
    cards = {
        name: punch.unit(text if name == "self" else "", name=name, attack=life, health=life)
        for name, life in LIFE.items()
    }
    piles = {"hand": [punch.unit(name=f"held {n}", cost=9) for n in (1, 2)], "retired": [punch.unit(name="retired")]}
    mine = punch.side({"b2": cards["self"], "c2": cards["ally"]}, **piles)
    theirs = punch.side({"b4": cards["weak"], "c4": cards["strong"]}, **piles)
    return punch.battle(mine, theirs, seed=seed).state, "special A"


class Scene:
    def __init__(self, game_id, text, seed=0):
        lay_out = {"gwent": _gwent, "pixel-tactics": _pixel_tactics, "one-punch": _one_punch}[game_id]
        self.state, self.use = lay_out(in_words_of(game_id, text), seed)
        self.position = unwrap_state(self.state).position
        self.cards = {card.face.name: card for card in self.position.cards if card.face.name in LIFE}
        if game_id == "gwent":
            self.cards["ally"].power -= 2
        else:
            self.cards["ally"].damage, self.position.stale = 2, True
        resume(self.state)
        self._before, self._ended = self._facts(), False

    def play(self, *answers):
        """Use the ability. An answer is a card's name, an option's number, "first", "yes", "no" or "end"."""
        for answer in ("use", *answers):
            self._ended |= answer == "end"
            if answer == "end" and "discard spare" in notations(self.state):
                self.state.apply("discard spare")
                if "end" not in notations(self.state):
                    continue
            self.state.apply(self._move(answer))
            while self.state.view(self.state.to_move)["prompt"]["kind"] == "respond":
                self.state.apply("decline")
        assert self.position.question is None
        return self

    def _move(self, answer):
        if answer == "use":
            return self.use
        if answer == "end":
            return next(move for move in ("end", "pass") if move in notations(self.state))
        actions, options = self.state.legal_actions(), self.position.question.options
        if answer == "no":
            assert self.position.question.optional
            return actions[-1]
        if answer in LIFE:
            return actions[options.index(self.cards[answer].index)]
        return actions[0 if answer in ("yes", "first") else answer]

    def changes(self):
        """For each changed card, its new life or where it went. For each hand and deck, how many it gained."""
        now = self._facts()
        piles = {} if self._ended else {pile: now[pile] - self._before[pile] for pile in now.keys() - LIFE.keys()}
        return {name: now[name] for name in LIFE if now[name] != self._before[name]} | {
            pile: gain for pile, gain in piles.items() if gain
        }

    def _facts(self):
        position = self.position
        position.refresh()
        facts = {name: self._fact(card) for name, card in self.cards.items()}
        for seat, whose in enumerate(("my", "their")):
            facts |= {f"{whose} {pile}": len(position.cards_in(seat, zone)) for pile, zone in _PILES.items()}
        return facts

    def _fact(self, card):
        if card.zone in _PILES.values():
            return "hand" if card.zone == HAND else "deck"
        is_alive = card.zone == BOARD and not self.position.has_left_play(card) and self.position.life_left(card) > 0
        return self.position.life_left(card) if is_alive else "dead"


_PILES = {"hand": HAND, "deck": DECK}
