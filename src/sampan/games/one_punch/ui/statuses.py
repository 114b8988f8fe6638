"""In words: what a One-Punch piece has been given or lent."""

from collections.abc import Callable
from typing import Final, final

from sampan.effects import stats
from sampan.effects.abilities import Countdown
from sampan.effects.combat.perks import ATTACKS_A_TURN
from sampan.effects.ui.statuses import StatusWriter, status
from sampan.engine.card import Grant
from sampan.engine.ui.view_types import Status
from sampan.games.one_punch.rules import perks
from sampan.games.one_punch.rules.cards import UNTIL_TURN, PunchCard
from sampan.games.one_punch.rules.position import PunchPosition
from sampan.i18n.text import Text, bilingual, localized

# The modifiers whose status is the text that gives them.
_WORDED: Final = frozenset(
    [ATTACKS_A_TURN, *range(perks.SPECIAL_COST, perks.LESS_DAMAGE_FROM + 1), perks.COSTS, perks.NEXT_COST]
)


@final
class PieceStatuses:
    def __init__(self, writer: StatusWriter, print_effect: Callable[[object], Text]) -> None:
        self._writer = writer
        self._print_effect = print_effect

    def of(self, position: PunchPosition, card: PunchCard) -> list[Status]:
        """Stats must be fresh."""
        timers = list(dict.fromkeys(card.original().ability_set.timers + card.printed.ability_set.timers))
        endings = sorted({grant.duration for grant in card.grants if _ending(grant)})
        found = self._listed(position, _only(card, 0) if endings else card, timers)
        for ending in endings:
            note = localized("through turn {n}", "{n}턴 끝까지", n=ending - UNTIL_TURN)
            found += [_noted(each, note) for each in self._listed(position, _only(card, ending), [])]
        return found

    def _listed(self, position: PunchPosition, card: PunchCard, timers: list[Countdown]) -> list[Status]:
        found = self._writer.of(position, card, timers)
        for grant in card.special_grants + [grant for grant in card.grants if grant.stat > stats.SHIELD]:
            words = grant.words
            if grant.stat in _WORDED and words is not None:
                text = self._print_effect(words.tree)
                each = status("trait", 1, bilingual(text["en"].rstrip("."), text["ko"].rstrip(".")))
                is_for_turn = grant.duration == stats.THIS_TURN and grant.stat < stats.SHIELD
                found.append(_noted(each, bilingual("this turn", "이번 턴")) if is_for_turn else each)
        if extra := card.modified(perks.EXTRA_ATTACKS):
            en = "{n} more attack this turn" if extra == 1 else "{n} more attacks this turn"
            found.append(status("trait", extra, localized(en, "이번 턴 공격 {n}회 추가", n=extra)))
        return found


def _ending(grant: Grant) -> int:
    return grant.duration if grant.duration >= UNTIL_TURN else 0


def _only(card: PunchCard, ending: int) -> PunchCard:
    """The card with only those of its grants that end with one later turn, or with the rest if `ending` is 0."""
    twin = card.copy()
    twin.grants = [grant for grant in card.grants if _ending(grant) == ending]
    twin.special_grants = [grant for grant in card.special_grants if _ending(grant) == ending]
    if ending:
        twin.less_damage = twin.less_from_attacks = 0
    return twin


def _noted(each: Status, note: Text) -> Status:
    return status(
        each["kind"], each["amount"], localized("{text} ({note})", "{text} ({note})", text=each["text"], note=note)
    )
