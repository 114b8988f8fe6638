"""Trying a card in one position after another, until all of its text has taken effect or the work is spent."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from sampan.cards.game_spec import CardDefinition
from sampan.cards.language.instances import instantiate
from sampan.cards.language.tree import Tree
from sampan.cards.problems import Invalid
from sampan.cards.staging.arranger import Arranger, Subject
from sampan.cards.staging.parts import CardParts, Part
from sampan.cards.staging.trial import Trial
from sampan.effects.abilities import After
from sampan.engine.card import Face
from sampan.engine.phrase import Effect, Noun
from sampan.i18n.text import Text, joined, localized

# For one card, in the units of engine/limits.py. Setting up a position and choosing a move are counted too.
MOST_WORK = 400_000
_POSITION_WORK = 200
_MOVE_WORK = 10
_LARGEST_NUMBER = 200
# Words that fit more of the cards than this need no help in finding one.
_RELATED_SHARE = 0.35
# So many standing abilities are compared in one position.
_MOST_COMPARED = 4


@dataclass(frozen=True)
class IdleText:
    """Words of a card that never took effect."""

    column: str
    ability: Text
    # The step or branch within the ability, if the rest of it did take effect.
    part: Text | None

    def sentence(self) -> Text:
        if self.part is None:
            en, ko = "“{ability}” never took effect.", "“{ability}” 능력이 한 번도 효과를 내지 못했습니다."
            return localized(en, ko, ability=self.ability)
        en = "In “{ability}”, the part “{part}” never took effect."
        ko = "“{ability}” 중 “{part}” 부분이 한 번도 효과를 내지 못했습니다."
        return localized(en, ko, ability=self.ability, part=self.part)


@dataclass(frozen=True)
class StagedCard:
    id: str
    name: Text
    positions: int
    work: int
    idle: Sequence[IdleText]

    def sentences(self) -> Text:
        return joined([each.sentence() for each in self.idle], " ")


class Staging:
    """Stages the cards of one pool. The same card, pool and seed always give the same result."""

    def __init__(self, arranger: Arranger[Any]) -> None:
        self.arranger, self.pool = arranger, arranger.pool
        self._fitting_by_words: dict[object, list[Face]] = {}

    def stage(self, card: CardDefinition, seed: int = 0, most_work: int = MOST_WORK) -> StagedCard:
        search = _Search(self, CardParts(card))
        positions = 0
        while search.idle and search.work < most_work:
            search.try_position(positions, f"{seed}:{positions}", most_work)
            positions += 1
        return StagedCard(card.id, card.name, positions, search.work, list(self._told(search.parts.all, search.idle)))

    def face(self, card: CardDefinition) -> Face:
        face = self.pool.spec.face(card)
        loaded = self.pool.faces[card.id]
        face.number, face.needs_history = loaded.number, loaded.needs_history
        return face

    def subject(self, card: CardDefinition, face: Face, column: str, ability: Tree) -> Subject:
        trees = list(ability.walk())
        related = [self._fitting(noun) for noun in instantiate(ability).walk() if isinstance(noun, Noun)]
        related.append([self.pool.faces[other.id] for other in self.pool.named_by(card)])
        related += [self._faces_by_term.get(term, []) for term in (card.id, *self._terms(trees))]
        words = [each for tree in trees for each in self.pool.language.own_words(tree)]
        return Subject(
            face,
            column,
            [group for group in related if 0 < len(group) <= len(self.pool.faces) * _RELATED_SHARE + 1],
            list(dict.fromkeys(str(word.value) for category, word in words if category == "tag")),
            [min(int(n), _LARGEST_NUMBER) for n in _values(trees, "n", "count")],
            list(map(int, _values(trees, "counter"))),
            " ".join([*(tree.phrase.stored_as for tree in trees), *(word.en for _, word in words)]).casefold(),
            max(map(int, _values([tree for tree in trees if issubclass(tree.phrase, After)], "n")), default=0),
        )

    def _terms(self, trees: Sequence[Tree]) -> list[int | str]:
        """The keywords in a text, and the glossary's entries for it."""
        words = [word for tree in trees for _, word in self.pool.language.own_words(tree)]
        terms = [*(key for tree in trees for key in tree.phrase.keywords), *(word.keyword for word in words)]
        return [*_values(trees, "keyword"), *filter(None, dict.fromkeys(terms))]

    def _fitting(self, noun: Noun[Any, Any]) -> list[Face]:
        if noun.tree not in self._fitting_by_words:
            self._fitting_by_words[noun.tree] = [face for face in self.pool.faces.values() if noun.admits(face)]
        return self._fitting_by_words[noun.tree]

    @cached_property
    def _faces_by_term(self) -> dict[int | str, list[Face]]:
        """The cards whose text has each term, or names each card."""
        found: dict[int | str, list[Face]] = {}
        for card in self.pool.cards.values():
            trees = [tree for text in card.programs.values() if text for tree in text.walk()]
            for term in (*self._terms(trees), *(other.id for other in self.pool.named_by(card))):
                found.setdefault(term, []).append(self.pool.faces[card.id])
        return found

    def _told(self, parts: Sequence[Part], idle: Sequence[Part]) -> Iterator[IdleText]:
        language = self.pool.language
        for first in {id(part.ability): part for part in idle}.values():
            own = [part for part in parts if part.ability is first.ability]
            ability, unseen = language.print(first.ability), [part for part in own if part in idle]
            if unseen == own:
                yield IdleText(first.column, ability, None)
                continue
            # What lies within a part that never took effect could not either.
            within = {id(tree) for part in unseen for tree in part.tree.walk() if tree is not part.tree}
            for part in (part for part in unseen if id(part.tree) not in within):
                yield IdleText(first.column, ability, language.print(part.tree))


def _values(trees: Sequence[Tree], *slots: str) -> list[int | str]:
    values = (tree.part(slot) for tree in trees for slot in slots)
    return list(dict.fromkeys(value for value in values if isinstance(value, int | str)))


def _work_of(trials: Sequence[Trial]) -> int:
    return sum(_POSITION_WORK + trial.position.work for trial in trials)


class _Search:
    def __init__(self, staging: Staging, parts: CardParts) -> None:
        self._arranger, self.parts = staging.arranger, parts
        face = staging.face(parts.card)
        self._subjects = {
            key: staging.subject(parts.card, face, part.column, part.ability)
            for key, part in {id(part.ability): part for part in parts.all}.items()
        }
        self.work = 0
        self.idle = list(parts.all)
        self._faces_without: dict[Part, Face] = {}
        for part in (part for part in parts.all if not part.steps):
            try:
                self._faces_without[part] = staging.face(parts.without(part))
            except Invalid:
                # The rest of the card cannot do without it.
                self.idle.remove(part)

    def try_position(self, number: int, key: str, most_work: int) -> None:
        aim = self.idle[number % len(self.idle)]
        subject = self._subjects[id(aim.ability)]
        trial = Trial(self._arranger, subject, key, self._awaited)
        standing = [part for part in self.idle if not part.steps and part.column == aim.column]
        standing.sort(key=lambda part: part is not aim)
        # Each has the same luck as the trial, so the two differ only once the missing ability matters.
        twins = {
            part: Trial(self._arranger, replace(subject, face=self._faces_without[part]), key, lambda step: None)
            for part in standing[:_MOST_COMPARED]
        }
        played = [trial, *twins.values()]
        for _ in range(trial.length):
            outlook = twins and trial.outlook()
            differing = {part for part, twin in twins.items() if twin.outlook() != outlook}
            twins = {part: twin for part, twin in twins.items() if part not in differing}
            self.idle = [part for part in self.idle if part not in trial.acted and part not in differing]
            if trial.position.over or not self.idle or self.work + _work_of(played) >= most_work:
                break
            for each in (trial, *twins.values()):
                each.advance()
                self.work += _MOVE_WORK
        self.idle = [part for part in self.idle if part not in trial.acted]
        self.work += _work_of(played)

    def _awaited(self, step: Effect[Any]) -> Part | None:
        part = self.parts.part_of(step)
        return part if part in self.idle else None
