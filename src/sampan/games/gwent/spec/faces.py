"""Adding a card's abilities to its face, and finding the cards that those can bring into a match."""

from collections.abc import Iterator, Mapping

from sampan.cards.game_spec import CardDefinition
from sampan.cards.language.instances import instantiate
from sampan.games.gwent.phrases.card_sources import Described, OneOfThreeDealt, can_be_made
from sampan.games.gwent.rules import cards
from sampan.games.gwent.rules.cards import GwentFace
from sampan.games.gwent.rules.installing import Installer
from sampan.games.gwent.spec.ability_checks import check_abilities


def finished_face(card: CardDefinition, face: GwentFace) -> GwentFace:
    """`face` has what the card's cells say."""
    if tree := card.programs["text"]:
        ability = instantiate(tree)
        ability.install(Installer(face))
        parts = ability.walk()
        face.reads_neighbours = face.crewmen > 0 or ability.may_read("neighbours")
        described = (part for part in parts if isinstance(part, Described))
        face.makes = [part.noun for part in described if not isinstance(part, OneOfThreeDealt)]
    face.traits |= cards.DISLOYAL if face.statuses & cards.SPYING else cards.LOYAL
    if face.cooldown and not face.traits & cards.HAS_CHARGES:
        face.charges = cards.UNLIMITED
    check_abilities(card, face)
    return face


def cards_brought_by(face: GwentFace, faces: Mapping[str, GwentFace]) -> Iterator[str]:
    for other in faces.values() if face.makes or face.is_leader else ():
        is_its_stratagem = face.is_leader and other.kind == cards.STRATAGEM
        if is_its_stratagem or any(can_be_made(noun, other) for noun in face.makes):
            yield other.id
