"""Building a Gwent deck."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import ClassVar, cast

from sampan.cards.decks.deck_builder import Archetype, DeckBuilder, Facet, Limit
from sampan.cards.game_spec import CardDefinition
from sampan.games.gwent.rules.cards import GwentFace
from sampan.games.gwent.spec.base import FACTIONS, LEAST_CARDS, GwentSpec
from sampan.games.gwent.spec.deck_archetype import is_control
from sampan.games.gwent.spec.homecoming import PROVISIONS
from sampan.games.gwent.spec.open_beta import MOST_CARDS, MOST_OF_COLOR
from sampan.i18n.text import Text, bilingual

_VALUE, _CONTROL = bilingual("Value", "밸류"), bilingual("Control", "컨트롤")
# The shares of control cards beyond which a deck leans one way.
_VALUE_BELOW, _CONTROL_ABOVE = 0.4, 0.5
_CARDS = bilingual("Cards", "카드")
_COLORS = {"gold": bilingual("Gold", "골드"), "silver": bilingual("Silver", "실버")}
# Else every deck would be the same few neutral cards.
_OWN_FACTION = 0.2


class GwentBuilder(DeckBuilder):
    size = LEAST_CARDS

    @property
    def _spec(self) -> GwentSpec:
        return cast(GwentSpec, self.pool.spec)

    @cached_property
    def _control(self) -> set[CardDefinition]:
        return {card for card in self.pool.cards.values() if is_control(self.pool, card)}

    def most_copies(self, card: CardDefinition) -> int:
        return self._spec.copies.get(card["color"], 0) if self.is_of_body(card) else 1

    def admits(self, head: CardDefinition | None, card: CardDefinition) -> bool:
        return head is None or self._spec.admits(head, card)

    def own_facets(self) -> list[Facet]:
        factions = {word.value: bilingual(word.spelled("en"), word.spelled("ko")) for word in FACTIONS}
        return [
            Facet(
                "faction",
                bilingual("Faction", "세력"),
                lambda card: map(factions.__getitem__, self._spec.factions(card)),
            ),
            self.word_facet("type", bilingual("Type", "종류")),
            self.word_facet("color", bilingual("Color", "색")),
            Facet("role", bilingual("Role", "역할"), self._roles),
        ]

    def _roles(self, card: CardDefinition) -> list[Text]:
        return [] if card.id in self.pool.set_aside else [_CONTROL if card in self._control else _VALUE]

    def archetype(self, cards: Sequence[CardDefinition]) -> Archetype | None:
        if not cards:
            return None
        control = sum(card in self._control for card in cards)
        if control < _VALUE_BELOW * len(cards):
            verdict = bilingual("Leans to value", "밸류 성향")
        elif control > _CONTROL_ABOVE * len(cards):
            verdict = bilingual("Leans to control", "컨트롤 성향")
        else:
            verdict = bilingual("Balanced", "균형")
        return Archetype((_VALUE, len(cards) - control), (_CONTROL, control), verdict)

    def merit(self, card: CardDefinition) -> float:
        """How good a card is for its price, by the bots' estimate of its points."""
        margin = cast(GwentFace, self.pool.faces[card.id]).worth - self.par(card)
        return max(-0.25, min(0.25, margin / 20)) + (0 if card["faction"] == "neutral" else _OWN_FACTION)

    def par(self, card: CardDefinition) -> float:
        """The points to expect of a card of its price."""
        raise NotImplementedError


class HomecomingBuilder(GwentBuilder):
    deck_options = ("min_units", "stratagem")
    curves: ClassVar = {"provisions": bilingual("Provisions", "유지비")}

    def offers(self, card: CardDefinition) -> bool:
        return bool(self.options["stratagem"]) if self.is_side_card(card) else super().offers(card)

    def own_facets(self) -> list[Facet]:
        def sets(card: CardDefinition) -> list[Text]:
            return [bilingual(card["set"], card["set"])] if card["set"] else []

        return [*super().own_facets(), Facet("set", bilingual("Set", "세트"), sets)]

    def limits(self, head: CardDefinition | None, body: Sequence[CardDefinition]) -> list[Limit]:
        budget = PROVISIONS + head["provisions"] if head else None
        limits = [Limit(_CARDS, len(body), LEAST_CARDS), Limit(self.curves["provisions"], _spent(body), 0, budget)]
        if least := int(self.options["min_units"]):
            limits.append(Limit(bilingual("Units", "유닛"), _units(body), least))
        return limits

    def par(self, card: CardDefinition) -> float:
        return float(card["provisions"] or 0)

    def filled(
        self, head: CardDefinition | None, wanted: Sequence[CardDefinition], spare: Sequence[CardDefinition]
    ) -> list[CardDefinition]:
        """Fill a deck, taking each card in turn if the cheapest way to fill the rest still fits."""
        assert head is not None
        budget = PROVISIONS + head["provisions"]
        cheapest = sorted([*wanted, *spare], key=_price)
        kept: list[CardDefinition] = []
        # The dearest are the first to go, so that the fewest do.
        for card in sorted(wanted, key=_price):
            if _spent(self._padded([*kept, card], cheapest)) <= budget:
                kept.append(card)
        body, too_dear = list(kept), set()
        for card in spare:
            price = (card["type"] == "unit", _price(card))
            padded = self._padded([*body, card], cheapest) if price not in too_dear else None
            if padded and _spent(padded) <= budget and len(padded) <= len(self._padded(body, cheapest)):
                body.append(card)
            else:
                too_dear.add(price)
        return _upgraded(self._padded(body, cheapest), len(kept), spare, budget)

    def _padded(self, body: list[CardDefinition], cheapest: Sequence[CardDefinition]) -> list[CardDefinition]:
        """The body with the cheapest copies added that give it enough units, and then enough cards."""
        units = (card for card in cheapest if card["type"] == "unit")
        body = self._topped_up(body, units, int(self.options["min_units"]) - _units(body))
        return self._topped_up(body, cheapest, LEAST_CARDS - len(body))

    def _topped_up(
        self, body: list[CardDefinition], copies: Iterable[CardDefinition], lack: int
    ) -> list[CardDefinition]:
        body, taken, full = list(body), Counter(body), len(body) + lack
        for card in copies:
            if len(body) >= full:
                break
            if taken[card] < self.most_copies(card):
                taken[card] += 1
                body.append(card)
        return body


def _price(card: CardDefinition) -> int:
    return int(card["provisions"] or 0)


def _spent(body: Sequence[CardDefinition]) -> int:
    return sum(map(_price, body))


def _units(body: Sequence[CardDefinition]) -> int:
    return sum(card["type"] == "unit" for card in body)


def _upgraded(
    body: list[CardDefinition], kept: int, spare: Sequence[CardDefinition], budget: int
) -> list[CardDefinition]:
    """Spends what is left on trading added cards, the last first, for dearer ones of their type."""
    unused = Counter(spare) - Counter(body[kept:])
    for place in reversed(range(kept, len(body))):
        old, left = body[place], budget - _spent(body)
        better = (card for card in +unused if card["type"] == old["type"] and 0 < _price(card) - _price(old) <= left)
        if new := next(better, None):
            unused[new] -= 1
            body[place] = new
    return body


class BetaBuilder(GwentBuilder):
    # Its cards have no cost.
    curves: ClassVar = {"power": bilingual("Power", "전력")}

    def limits(self, head: CardDefinition | None, body: Sequence[CardDefinition]) -> list[Limit]:
        colors = Counter(card["color"] for card in body)
        return [
            Limit(_CARDS, len(body), LEAST_CARDS, MOST_CARDS),
            *(Limit(_COLORS[color], colors[color], 0, most) for color, most in MOST_OF_COLOR.items()),
        ]

    def number(self, card: CardDefinition, column: str) -> int | None:
        return super().number(card, column) or None

    def par(self, card: CardDefinition) -> float:
        return {"bronze": 10.0, "silver": 13.0}.get(card["color"], 16.0)

    def filled(
        self, head: CardDefinition | None, wanted: Sequence[CardDefinition], spare: Sequence[CardDefinition]
    ) -> list[CardDefinition]:
        body: list[CardDefinition] = []
        # Golds and silvers first, as any player would fill those places.
        for cards, size in (
            (wanted, MOST_CARDS),
            (sorted(spare, key=lambda card: card["color"] == "bronze"), self.size),
        ):
            for card in cards:
                room = MOST_OF_COLOR.get(card["color"], MOST_CARDS)
                if len(body) < size and sum(other["color"] == card["color"] for other in body) < room:
                    body.append(card)
        return body
