"""Which card or row today's published text means by "it", "adjacent", "another" and "the opposite row"."""

from sampan.cards.language.antecedents import part_of
from sampan.cards.language.instances import instantiate
from sampan.cards.language.mentions import sides_in
from sampan.cards.language.phrase_table import all_slots
from sampan.cards.language.tree import Tree, narrowed, noun_of
from sampan.effects import selectors
from sampan.effects.amounts import EVENTS_AMOUNT, THAT_AMOUNT, ItsStat, NamedValue, StatOf
from sampan.effects.damage import MEANT, Damage, Destroy
from sampan.effects.nouns import Adjacent, AnyCard, NextTo, Other, OtherThan
from sampan.effects.pronouns import ByOrder, ByResult, It, Known, Self, That, Them, Triggering
from sampan.effects.statuses import GiveStatus
from sampan.effects.targets import Choose
from sampan.effects.zones import Send, ShuffleIn
from sampan.engine.phrase import HARMS, Condition, Effect, Phrase, Selector
from sampan.games.gwent.language.outline import holds_any, is_a, make, mapped
from sampan.games.gwent.phrases import gates, placing, rows
from sampan.games.gwent.phrases.amounts import Noted
from sampan.games.gwent.phrases.coins import SpendCoins
from sampan.games.gwent.phrases.placing import RowOf
from sampan.games.gwent.phrases.removal import Consume, Transform
from sampan.games.gwent.phrases.selectors import Beside
from sampan.games.gwent.phrases.status_transfer import Doom, MarkInPile
from sampan.games.gwent.phrases.summoning import Fetch, Play, Spawn, SpawnAndPlay
from sampan.games.gwent.rules.cards import DOOMED

_IT = make(It)
_SELF = make(Self)
_THAT_CARD = make(That, noun=make(AnyCard))
_CHOSEN = make(ByResult, result="chosen")
_THAT_AMOUNT = make(NamedValue, value=THAT_AMOUNT)
_DAMAGE_DEALT = make(NamedValue, value="dealt")


class Referents:
    """Follows an ability in its order of play, and names each card where a pronoun would leave it in doubt."""

    def __init__(self, is_on_a_row: bool, has_subject: bool, is_reaction: bool) -> None:
        """A subject is another card that the ability's trigger speaks of."""
        self._is_on_a_row, self._has_subject, self._is_reaction = is_on_a_row, has_subject, is_reaction
        self._effects: list[Tree] = []
        # How many effects have picked or made cards, in all and before the last question about "it".
        self._picks = 0
        self._picks_when_asked: int | None = None
        self._is_lethal = False
        self._is_self_asked = False

    def settled(self, tree: Tree) -> Tree:
        if tree.phrase.is_quote or tree.phrase.hidden_slots:
            return tree
        self._is_lethal |= issubclass(tree.phrase, gates.Lethal)
        is_effect = issubclass(tree.phrase, Effect) and not tree.phrase.steers
        if is_effect and isinstance(target := tree.part("target"), Tree):
            tree = self._effect(tree.with_part("target", self._target(target, tree)))
        elif issubclass(tree.phrase, Condition) and tree.part("pronoun") == _IT:
            tree = tree.with_part("pronoun", self._asked())
        elif issubclass(tree.phrase, Condition):
            self._is_self_asked = tree.part("pronoun") == _SELF
        for slot in all_slots(tree.phrase):
            if isinstance(part := tree.part(slot.name), Tree):
                tree = tree.with_part(slot.name, self._words(self.settled(part), tree))
        if is_effect:
            self._effects.append(tree)
            self._picks += bool(instantiate(tree).names_new_cards())
        return tree

    def _did(self, phrase: type[Phrase] | tuple[type[Phrase], ...]) -> bool:
        return any(holds_any(effect, phrase) for effect in self._effects)

    def _last_pick(self) -> Tree | None:
        return next((each for each in reversed(self._effects) if instantiate(each).names_new_cards()), None)

    def _has_target(self) -> bool:
        return self._did((selectors.Chosen, selectors.Ranked))

    def _is_after_damage(self) -> bool:
        """Whether the first effect that had an amount was damage."""
        return is_a(next((each for each in self._effects if each.part("amount")), None), Damage)

    def _is_after_self(self) -> bool:
        """Whether the last effect was on this card, and another card came before that."""
        last = self._effects[-1].part("target") or _SELF if self._effects else None
        is_self = isinstance(last, Tree) and _SELF in (last, last.part("pile_selector"))
        return is_self and not self._effects[-1].part("made") and (self._has_subject or self._picks > 0)

    def _asked(self) -> Tree:
        """Two questions in a row are about one card, whatever the first one's answer picked."""
        before, is_doubtful = self._picks_when_asked, self._is_after_self()
        if before is not None and before < self._picks and (before or self._has_subject):
            return make(ByOrder, ordinal=before) if before else make(Triggering)
        self._picks_when_asked = self._picks
        return _THAT_CARD if is_doubtful else _IT

    def _effect(self, effect: Tree) -> Tree:
        target, amount = part_of(effect, "target"), effect.part("amount")
        if isinstance(amount, Tree):
            has_other = self._picks > 0 or self._has_subject
            if amount.phrase is ItsStat and has_other and not is_a(target, Known):
                return effect.with_part("amount", make(StatOf, target=_THAT_CARD, stat=amount.part("stat") or 0))
            if target == _CHOSEN and amount.part("target") == _THAT_CARD and self._effects[-1].phrase.result_name:
                last = make(ByResult, result=self._effects[-1].phrase.result_name)
                return effect.with_part("amount", amount.with_part("target", last))
        if effect.phrase is GiveStatus and target == _IT and self._effects and is_a(self._effects[-1], Send):
            return make(MarkInPile, **dict(effect.parts))
        is_dooming = effect.phrase is GiveStatus and effect.part("status") == DOOMED and target == _IT
        if is_dooming and self._picks_when_asked is not None and is_a(self._last_pick(), (Play, SpawnAndPlay)):
            return make(Doom, target=target)
        return effect

    def _target(self, target: Tree, effect: Tree) -> Tree:
        is_harm = effect.phrase.intent == HARMS or effect.phrase is Consume
        if target == _IT:
            return self._it(is_harm)
        if target.phrase is That and target != _THAT_CARD and self._did(Choose) and self._picks > 1:
            return _CHOSEN
        if target.phrase is Them and self._picks > 1 and is_a(self._last_pick(), Spawn):
            return make(ByResult, result="spawned")
        if self._picks and target.phrase in (selectors.Chosen, selectors.Each):
            earlier = [part_of(each, "target") for each in self._effects if is_a(each.part("target"), selectors.Chosen)]
            is_second = target.phrase is selectors.Chosen and any(
                sides_in(each) == sides_in(target) for each in earlier
            )
            but = _THAT_CARD if is_second else _SELF
            target = mapped(target, lambda each: _other_than(but, each))
        is_around_it = self._has_target() and (self._is_lethal or not self._is_on_a_row or is_harm)
        if target.phrase is selectors.Neighbours and self._picks:
            return make(selectors.NeighboursOf, noun=noun_of(target), pronoun=_IT if is_around_it else _SELF)
        if not is_around_it or self._is_on_a_row:
            return target
        if target.phrase is Beside and target.part("n") == 1 and target.part("hand_side") != 3:
            wing = 1 if target.part("hand_side") == 1 else -1
            return make(placing.BesideIt, noun=noun_of(target), wing=wing, pronoun=_IT)
        return target

    def _it(self, is_harm: bool) -> Tree:
        if self._is_after_self():
            is_fetched = is_a(self._effects[-1], (Fetch, Send, ShuffleIn, Transform))
            if is_harm or not is_fetched:
                return make(Triggering) if is_fetched and self._has_subject else _THAT_CARD
        if self._is_self_asked and self._picks and is_harm:
            return _THAT_CARD
        return _SELF if self._is_reaction and not self._has_subject and not self._picks else _IT

    def _words(self, words: Tree, within: Tree) -> Tree:
        if words.phrase is Adjacent and not self._is_on_a_row and self._has_target():
            return narrowed(noun_of(words), make(NextTo, pronoun=_IT)) or words
        if words == _IT and is_a(within, Selector) and self._is_after_self():
            return _THAT_CARD
        if words.phrase is rows.OppositeRow and self._has_subject and is_a(within, Fetch) and holds_any(within, Self):
            return make(placing.RowAcross, pronoun=make(Triggering))
        landing = self._effects[-1].part("landing") if self._effects else None
        if words.phrase is rows.ItsRow and is_a(landing, rows.OppositeRow) and self._is_on_a_row:
            # That row is meant even if nothing could be put on it.
            return make(rows.OppositeRow)
        if words.phrase is rows.TheRow:
            if self._has_subject and not self._has_target():
                return make(RowOf, pronoun=make(Triggering))
            return make(rows.ItsRow if self._has_target() else rows.ThisRow)
        if words.phrase is rows.OppositeRow and not self._is_on_a_row:
            if self._did((rows.ChosenRow, rows.AnyRow)):
                return make(placing.ChosenEarlier, half=1)
            if self._has_subject or self._has_target() or holds_any(within, selectors.Chosen):
                return make(placing.RowAcross, pronoun=_IT)
        if words == make(ByResult, result="destroyed") and self._is_lethal and not self._did(Destroy):
            return make(ByResult, result="damaged")
        if words == _THAT_AMOUNT and self._effects and self._effects[-1].phrase is SpendCoins:
            return make(Noted, noted="spent")
        if words == _THAT_AMOUNT and not self._is_reaction and self._is_after_damage():
            return make(Noted, noted=MEANT)
        if words == _DAMAGE_DEALT and self._is_reaction and not self._did(Damage):
            return make(NamedValue, value=EVENTS_AMOUNT)
        return words


def _other_than(pronoun: Tree, noun: Tree) -> Tree:
    if noun.phrase is not Other:
        return noun
    return narrowed(noun_of(noun), make(OtherThan, pronoun=pronoun)) or noun
