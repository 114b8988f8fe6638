"""In words: what a card has been given or lent."""

from collections.abc import Callable, Mapping
from typing import Any, Final, final

from sampan.effects import stats
from sampan.effects.abilities import Countdown
from sampan.effects.combat.position import Fighter
from sampan.effects.granted import HasAbility
from sampan.effects.keywords import HasKeyword, NoAbility
from sampan.effects.modifiers import guard_by
from sampan.effects.position import EffectPosition
from sampan.effects.replacements import Replacing
from sampan.engine.card import EVERYONE, Card, Grant
from sampan.engine.ui.narration import keyword_name
from sampan.engine.ui.presenter import name_of
from sampan.engine.ui.view_types import Status
from sampan.i18n.text import Text, bilingual, localized

Table = EffectPosition[Any, Any]

_DURATIONS: Final = {
    stats.THIS_TURN: bilingual("this turn", "이번 턴"),
    stats.THIS_WAVE: bilingual("this wave", "이번 웨이브"),
    stats.THIS_ROUND: bilingual("this round", "이번 라운드"),
}
# As the text of a number above zero, and of one below.
_PROTECTION: Final = (
    ("Takes {n} less damage", "받는 피해 {n} 감소"),
    ("Takes {n} more damage", "받는 피해 {n} 증가"),
)
_SIZED: Final = {
    stats.SHIELD: ("Prevents the next {n} damage", "다음 피해를 {n}만큼 막음"),
    stats.MOST_DAMAGE: ("At most {n} damage at a time", "피해는 한 번에 {n}까지"),
    stats.DEALS_MORE: ("Deals {n} more damage", "주는 피해 {n} 증가"),
}


def status(kind: str, amount: int, text: Text) -> Status:
    return {"kind": kind, "amount": amount, "text": text}


@final
class StatusWriter:
    """`details` and `traits` are a game's words for its numbers and its flags, by the names that events give them."""

    def __init__(
        self,
        print_effect: Callable[[Any], Text],
        details: Mapping[str, tuple[str, str]],
        traits: Mapping[str, tuple[str, str]],
    ) -> None:
        self._print_effect = print_effect
        self._details = details
        self._traits = traits

    def of(self, position: Table, card: Card, timers: list[Countdown]) -> list[Status]:
        """Stats must be fresh."""
        return self.held(position, card) + self.given(position, card, card.modifiers(), timers)

    def held(self, position: Table, card: Card) -> list[Status]:
        """Its counters, and the damage that will be prevented."""
        found = self._counters(position, card)
        if shield := card.granted(stats.SHIELD):
            found.append(status("shield", shield, localized(*_SIZED[stats.SHIELD], n=shield)))
        return found

    def each_of(self, position: Table, card: Card, grants: list[Grant]) -> list[Status]:
        """A status for each of these modifiers that is more than a number."""
        found: list[Status] = []
        for grant in grants:
            each = self._modifier(position, card, grant)
            if each is not None:
                each["text"] = _with_origin(position, card, grant, each["text"])
                found.append(each)
        return found

    def given(self, position: Table, card: Card, grants: list[Grant], timers: list[Countdown]) -> list[Status]:
        """These modifiers, and then its changed numbers and its timers."""
        found = self.each_of(position, card, _merged(grants))
        found += _protection(card)
        found += self._numbers(position, card)
        for timer in timers:
            if left := timer.left_on(card):
                found.append(status("timer", left, localized("Timer: {n} left", "타이머 {n} 남음", n=left)))
        return found

    def _name(self, position: Table, stat: int) -> Text:
        return bilingual(*self._details[position.stat_name(stat)])

    def _counters(self, position: Table, card: Card) -> list[Status]:
        found: list[Status] = []
        for stat in sorted({grant.stat for grant in card.grants if grant.stat >= stats.FIRST_COUNTER}):
            if count := card.granted(stat):
                en = "{n} {name}" if count == 1 else "{n} {name}s"
                text = localized(en, "{name} {n}개", n=count, name=self._name(position, stat))
                found.append(status("marker", count, text))
        return found

    def _modifier(self, position: Table, card: Card, grant: Grant) -> Status | None:
        stat, words = grant.stat, grant.words
        if not stats.MOST_DAMAGE <= stat < stats.SHIELD:
            return None
        if isinstance(words, HasAbility):
            return status(position.ability_name(words.text), grant.size, self._ability(words, grant.size))
        if isinstance(words, Replacing):
            # A card's own is in its text already.
            return None if grant.giver == card.index else status("trait", 1, self._print_effect(words.tree))
        if stat == stats.GUARDED:
            guard = guard_by(position, card, grant)
            if guard is None:
                return None
            return status("trait", 1, localized("Guarded by {card}", "{card}이/가 보호", card=name_of(guard)))
        if stat in _SIZED:
            return status("trait", 1, localized(*_SIZED[stat], n=grant.size))
        trait = self._traits.get(position.stat_name(stat))
        return None if trait is None else status("trait", 1, bilingual(*trait))

    def _ability(self, ability: HasAbility, copies: int) -> Text:
        text = self._print_effect(ability.text.tree)
        if isinstance(ability, HasKeyword):
            name = keyword_name(ability.keyword)
            name = localized("{name} {n}", "{name} {n}", name=name, n=ability.n) if ability.n else name
            is_bare = isinstance(ability.text, NoAbility)
            text = name if is_bare else localized("{name}: {text}", "{name}: {text}", name=name, text=text)
        return localized("{text} ×{n}", "{text} ×{n}", text=text, n=copies) if copies > 1 else text

    def _numbers(self, position: Table, card: Card) -> list[Status]:
        """Changes to the numbers in its abilities, and bonuses to its stats."""
        found: list[Status] = []
        for grant in _merged(card.grants):
            stat = grant.stat
            is_changed = stats.CHANGED_DAMAGE <= stat <= stats.CHANGED_BOOST
            is_stat = stat <= stats.LIFE or stats.FIRST_GAME_STAT <= stat < stats.MORE_DAMAGE
            if grant.size and (is_changed or (is_stat and position.stat_name(stat) in self._details)):
                text = localized("{n} {name}", "{name} {n}", n=f"{grant.size:+}", name=self._name(position, stat))
                kind = "number" if is_changed else "bonus"
                found.append(status(kind, grant.size, _with_origin(position, card, grant, text)))
        return found


def _merged(grants: list[Grant]) -> list[Grant]:
    """Grants that read alike become one, whose size is their sum, or the least if they are limits."""
    merged: dict[tuple[int, int, int, int], Grant] = {}
    for grant in grants:
        stat = grant.stat
        giver = grant.giver if grant.duration == stats.LENT or stat == stats.GUARDED else -1
        has_text = isinstance(grant.words, (HasAbility, Replacing))
        key = stat, grant.duration, giver, id(grant.words) if has_text else 0
        size = grant.size
        if key in merged:
            size = min(size, merged[key].size) if stat == stats.MOST_DAMAGE else size + merged[key].size
        merged[key] = Grant(stat, size, grant.duration, grant.giver, grant.words)
    return list(merged.values())


def _with_origin(position: Table, card: Card, grant: Grant, text: Text) -> Text:
    """The text with how long it lasts, or with the other card that lends it."""
    note = _DURATIONS.get(grant.duration)
    if grant.duration == stats.LENT and grant.giver != card.index and grant.stat != stats.GUARDED:
        giver: Card = position.cards[grant.giver]
        note = localized("from {card}", "{card}의 효과", card=name_of(giver)) if giver.seen == EVERYONE else None
    return text if note is None else localized("{text} ({note})", "{text} ({note})", text=text, note=note)


def _protection(card: Card) -> list[Status]:
    if isinstance(card, Fighter):
        less, less_from_attacks = card.less_damage, card.less_from_attacks
    else:
        less, less_from_attacks = card.granted(stats.LESS_DAMAGE) - card.granted(stats.MORE_DAMAGE), 0
    found = [status("trait", 1, localized(*_PROTECTION[int(less < 0)], n=abs(less)))] if less else []
    if less_from_attacks:
        text = localized("Takes {n} less damage from attacks", "공격으로 받는 피해 {n} 감소", n=less_from_attacks)
        found.append(status("trait", 1, text))
    return found


def is_modified(card: Fighter) -> bool:
    """Whether a fighter may have a status, other than a timer. Most have none, and their views skip the work."""
    return len(card.grants) > 0 or len(card.special_grants) > 0 or card.less_damage != 0 or card.less_from_attacks != 0
