"""What one part of an ability means for another: a limit, a gate that narrows targets, a copy's original."""

from collections.abc import Sequence
from functools import partial

from sampan.cards.language.antecedents import part_of
from sampan.cards.language.context import unquoted
from sampan.cards.language.tree import Tree, narrowed, noun_of
from sampan.effects import flow, selectors
from sampan.effects.amounts import Number, OwnStat
from sampan.effects.arithmetic import Shortfall
from sampan.effects.nouns import LESS, AtMost, Compared, InState
from sampan.effects.pronouns import ByOrder, Self
from sampan.effects.statuses import GiveStatus
from sampan.effects.triggers import WatchedSelf
from sampan.engine.phrase import Trigger
from sampan.games.gwent.language.instead import chosen_first
from sampan.games.gwent.language.outline import (
    body_of,
    effects_in,
    holds_any,
    is_a,
    make,
    mapped,
    number_in,
    sentence_of,
    sentences_in,
    speaks_of_it,
)
from sampan.games.gwent.language.prices import with_prices
from sampan.games.gwent.language.referents import Referents
from sampan.games.gwent.language.unsaid import as_published
from sampan.games.gwent.phrases import amendments, card_sources, gates, rows
from sampan.games.gwent.phrases.categories import Dealt
from sampan.games.gwent.phrases.modern_triggers import GameStarts
from sampan.games.gwent.phrases.removal import Transform
from sampan.games.gwent.phrases.status_transfer import MarkInPile
from sampan.games.gwent.phrases.summoning import Spawn
from sampan.games.gwent.rules.cards import MELEE, POWER, PROVISIONS, SPYING


def with_parts_related(body: Tree, ability: Tree, context: Sequence[str]) -> Tree:
    body = _with_leading_gate(mapped(body, partial(_as_earlier, body)))
    body = mapped(body, _from_starting_deck)
    if "off_board" in context:
        body = mapped(body, _onto_the_board)
    if "modern" not in context:
        return body
    triggers = (inner for inner in unquoted(ability) if is_a(inner, Trigger))
    watched = next(filter(None, (inner.part("watched") or inner.part("noun") for inner in triggers)), None)
    has_subject = watched is not None and not is_a(watched, WatchedSelf)
    if holds_any(ability, GameStarts):
        body = mapped(body, _in_the_deck)
    body = Referents("board" in context, has_subject, watched is not None).settled(body)
    body = with_prices(mapped(body, partial(as_published, "board" in context)))
    return body_of([_with_original_chosen(each) for each in sentences_in(body)])


def _as_earlier(body: Tree, words: Tree) -> Tree:
    """Words that stand for an amount, a card or a limit that the ability has named before."""
    if words.phrase is amendments.SameCard:
        return next((made for each in body.walk() if isinstance(made := each.part("made"), Tree)), words)
    if issubclass(words.phrase, amendments.SameAmount):
        first, less = next(filter(None, map(number_in, body.walk())), None), words.part("n") or 0
        return make(Number, n=max(first - less, 0)) if first and isinstance(less, int) else words
    if words.phrase is not amendments.UnusedProvisions:
        return words
    limits = [inner for inner in unquoted(body) if inner.phrase is AtMost and inner.part("stat") == PROVISIONS]
    if len(limits) != 1:
        return words
    return make(Shortfall, stat=PROVISIONS, pronoun=make(ByOrder, ordinal=1), n=limits[0].part("n") or 0)


def _with_leading_gate(body: Tree) -> Tree:
    """Predator, and a Conspiracy that comes before any target, say which cards may be chosen."""
    if body.phrase is flow.Gated and is_a(body.part("gate"), gates.Conspiracy) and holds_any(body, selectors.Chosen):
        body = mapped(part_of(body, "body"), partial(_choosing, make(InState, state=SPYING)))
    return mapped(body, _as_predator)


def _as_predator(steps: Tree) -> Tree:
    guard = steps.part("gate") if steps.phrase is flow.Gated else steps.part("condition")
    if not isinstance(guard, Tree) or not holds_any(guard, gates.Predator):
        return steps
    weaker = make(Compared, stat=POWER, comparison=LESS, measure=make(OwnStat, stat=POWER))
    return mapped(steps, partial(_choosing, weaker))


def _choosing(word: Tree, words: Tree) -> Tree:
    if words.phrase is not selectors.Chosen:
        return words
    return words.with_part("noun", narrowed(noun_of(words), word) or noun_of(words))


def _from_starting_deck(made: Tree) -> Tree:
    """A copy of a card from a starting deck needs no original on the board."""
    target = made.part("target")
    if made.phrase is not card_sources.BaseCopy or not isinstance(target, Tree) or not holds_any(target, Dealt):
        return made
    sources = {selectors.Chosen: card_sources.OfChoice, selectors.AtRandom: card_sources.OfChance}
    source = next((source for picked, source in sources.items() if target.phrase is picked), None)
    return make(source, noun=noun_of(target)) if source and made.part("count") == target.part("n") == 1 else made


def _with_original_chosen(steps: Tree) -> Tree:
    """A copy's row may go by its original, which must then be chosen first."""
    first, *rest = effects_in(steps)
    made, landing = first.part("made"), first.part("landing")
    if not isinstance(made, Tree) or not isinstance(landing, Tree) or not speaks_of_it(landing):
        return steps
    if made.phrase is not card_sources.BaseCopy or not is_a(made.part("target"), selectors.Chosen):
        return steps
    choice, made = chosen_first(made)
    return sentence_of([choice, first.with_part("made", made), *rest])


def _in_the_deck(effect: Tree) -> Tree:
    if effect.phrase is not GiveStatus or not is_a(effect.part("target"), Self):
        return effect
    return make(MarkInPile, **dict(effect.parts))


def _onto_the_board(effect: Tree) -> Tree:
    """A stratagem that turns into a unit is that unit on the melee row."""
    if effect.phrase is not Transform or not is_a(effect.part("target"), Self):
        return effect
    return make(Spawn, made=part_of(effect, "made"), landing=make(rows.NamedRow, side=rows.ALLIED, line=MELEE))
