"""Adding a card's abilities to its face, and finding the cards that those can bring into a match."""

from collections.abc import Iterator, Mapping

from sampan.cards.game_spec import CardDefinition
from sampan.cards.language.instances import instantiate
from sampan.effects.keywords import KeywordCondition
from sampan.effects.lasting import Lasting
from sampan.effects.pronouns import Self
from sampan.games.gwent.phrases.card_sources import Described, can_be_made
from sampan.games.gwent.phrases.categories import Related
from sampan.games.gwent.phrases.conditions import Tribute
from sampan.games.gwent.phrases.gates import Grace, NotesPeak
from sampan.games.gwent.phrases.infusion import InfuseNewTag
from sampan.games.gwent.phrases.raising import attach_raises, own_words
from sampan.games.gwent.phrases.removal import Evolve
from sampan.games.gwent.phrases.row_effect_turns import ApplyAtRandom
from sampan.games.gwent.phrases.rule_changes import FixedPower
from sampan.games.gwent.rules import cards
from sampan.games.gwent.rules.cards import GwentFace
from sampan.games.gwent.rules.installing import Installer
from sampan.games.gwent.rules.notes import RAISED
from sampan.games.gwent.spec.ability_checks import check_abilities


def finished_face(card: CardDefinition, face: GwentFace) -> GwentFace:
    """`face` has what the card's cells say."""
    if tree := card.programs["text"]:
        ability = face.text = instantiate(tree)
        attach_raises(ability, RAISED)
        ability.install(Installer(face))
        parts = ability.walk()
        face.reads_neighbours = face.crewmen > 0 or ability.may_read("neighbours")
        described = (part for part in parts if isinstance(part, Described))
        face.makes = [part.noun for part in described if part.is_among_all()]
        face.makes += [part.noun for part in parts if isinstance(part, InfuseNewTag)]
        face.brings_related = any(isinstance(part, (Related, Evolve)) for part in parts)
        face.brings_hazards = any(isinstance(part, ApplyAtRandom) for part in parts)
        face.keywords += [part.keyword for part in parts if isinstance(part, KeywordCondition)]
        face.tributes += [part for part in parts if isinstance(part, Tribute)][:1]
        lasting = (part for part in own_words(ability) if isinstance(part, Lasting) and isinstance(part.target, Self))
        if any(isinstance(inner, FixedPower) for part in lasting for inner in part.parts):
            face.traits |= cards.HAS_FIXED_POWER
        if goals := [part.n for part in parts if isinstance(part, Grace)]:
            face.reactions.add(NotesPeak(goals), [])
    face.traits |= cards.DISLOYAL if face.statuses & cards.SPYING or face.traits & cards.DISLOYAL else cards.LOYAL
    if face.cooldown and not face.traits & cards.HAS_CHARGES:
        face.charges = cards.UNLIMITED
    check_abilities(card, face)
    return face


def cards_brought_by(face: GwentFace, faces: Mapping[str, GwentFace]) -> Iterator[str]:
    yield from (other for other in face.related if face.brings_related and other in faces)
    for other in faces.values() if face.makes or face.is_leader or face.brings_hazards else ():
        if face.brings_hazards and other.kind == cards.HAZARD:
            yield other.id
        is_its_stratagem = face.is_leader and other.kind == cards.STRATAGEM
        if is_its_stratagem or any(can_be_made(noun, other) for noun in face.makes):
            yield other.id
