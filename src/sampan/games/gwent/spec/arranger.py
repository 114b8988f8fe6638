"""Gwent's positions for staging."""

from collections.abc import Sequence
from operator import attrgetter

from sampan.cards.language.tree import tree_of
from sampan.cards.packs.card_pool import CardPool
from sampan.cards.staging.arranger import PLAIN, SEAT, Arranger, Chance, Incident, Stock, Subject, on_it
from sampan.effects.zones import Discard, Reveal
from sampan.engine.actions import first_of, kind_of, seat_of
from sampan.engine.card import GRAVE, HAND, Card
from sampan.engine.frame import Frame
from sampan.engine.phrase import Effect
from sampan.games.gwent.phrases.power import Boost
from sampan.games.gwent.phrases.removal import Consume
from sampan.games.gwent.phrases.rows import AnyPlace
from sampan.games.gwent.phrases.statuses import GiveCharges
from sampan.games.gwent.phrases.summoning import Play
from sampan.games.gwent.rules import action_kinds, cards, notes
from sampan.games.gwent.rules.cards import GwentCard, GwentFace
from sampan.games.gwent.rules.events import GAME_START
from sampan.games.gwent.rules.places import ROW_SIZE, place_of
from sampan.games.gwent.rules.position import GwentPosition
from sampan.games.gwent.rules.side import MOST_COINS
from sampan.games.gwent.rules.turn_flow import ACTING, DEALING, STARTING
from sampan.games.gwent.spec.base import COLORS, FACTIONS

_PLACED = (cards.UNIT, cards.ARTIFACT)
_ROW_EFFECTS = (cards.HAZARD, cards.BOON)
_LARGEST_HAND = 10


class _MoveIt(Effect[GwentPosition]):
    def run(self, position: GwentPosition, frame: Frame) -> None:
        for card in (position.cards[index] for index in frame.it or ()):
            if card.is_open():
                row = (card.row + 1) % position.config.rows
                position.move(card, place_of(card.side, row), position.cards[frame.source])


class GwentArranger(Arranger[GwentPosition]):
    card_state = attrgetter(
        *("row", "rank", "power", "base", "armor", "statuses", "charges", "turns", "cooldown", "just_arrived"),
        *("face_down", "revealed", "printed.crewmen", "notes"),
    )
    side_state = attrgetter("coins", "passed", "wins")
    match_state = attrgetter("round", "turn", "watches")
    incidents = (
        *Arranger.incidents,
        Incident("boost", on_it(Boost, amount=3)),
        Incident("charges", on_it(GiveCharges, amount=1)),
        Incident("consume", on_it(Consume)),
        Incident("discard|lost", on_it(Discard)),
        Incident("reveal", on_it(Reveal)),
        Incident("play|appears", on_it(Play, landing=tree_of(AnyPlace, {}))),
        Incident("move", [_MoveIt()]),
    )
    idle_kinds = (action_kinds.PASS, action_kinds.DISCARD)

    def __init__(self, pool: CardPool) -> None:
        super().__init__(pool)
        faces = [face for face in pool.faces.values() if isinstance(face, GwentFace)]
        self._leaders = Stock(face for face in faces if face.is_leader)
        self._playable = Stock(filter(_is_playable, faces))
        self._row_effects = [face for face in faces if face.kind in _ROW_EFFECTS]

    def cards_in(self, position: GwentPosition, action: int) -> Sequence[Card]:
        kind, side = kind_of(action), position.sides[seat_of(action)]
        if kind in (action_kinds.ORDER, action_kinds.FEE):
            return [action_kinds.user_of(position, action)]
        if kind in (action_kinds.PLAY, action_kinds.MULLIGAN):
            return [side.hand[first_of(action)]]
        return [side.leader] if kind == action_kinds.LEAD else []

    def arrange(self, subject: Subject, chance: Chance) -> GwentPosition:
        face = subject.face
        assert isinstance(face, GwentFace)
        decks = [
            [self._leader(chance), *chance.faces(chance.choice((8, 24, 32)), self._playable, lambda: _plain(chance))]
            for _ in range(2)
        ]
        if face.is_leader:
            decks[SEAT][0] = face
        elif _is_playable(face):
            decks[SEAT] += [face] * chance.choice((1, 2, 3, 4))
            decks[1 - SEAT] += [face] * chance.happens(0.15)
        position: GwentPosition = self.rules.deal([list(deck) for deck in decks], chance.match_rng())
        self._note_starting_decks(position, chance)
        position.round = chance.randint(1, 3)
        position.active = SEAT if chance.happens(0.7) else 1 - SEAT
        position.turn = chance.randint(1, 20)
        position.stage = ACTING
        for seat in range(2):
            self._lay_out(position, seat, face, chance)
        self._lay_row_effects(position, face, chance)
        if face.kind == cards.STRATAGEM:
            position.sides[SEAT].stratagem = stratagem = position.create(face, SEAT)
            stratagem.zone = cards.LEADER_ZONE
        if (face.hidden_trigger_events | face.reactions.events) & GAME_START and chance.happens(0.5):
            position.round, position.stage = 0, STARTING
        elif chance.happens(0.12):
            position.round, position.stage = position.round - 1, DEALING
        else:
            position.sides[1 - position.active].passed = chance.happens(0.12)
        return position

    def _leader(self, chance: Chance) -> GwentFace:
        leader = chance.faces(1, self._leaders, lambda: _plain(chance))[0]
        if leader.id == PLAIN:
            leader.is_leader = True
        return leader

    def _note_starting_decks(self, position: GwentPosition, chance: Chance) -> None:
        """Text can make a card from a starting deck, so that has only loaded ones."""
        for deck in position.starting_decks:
            loaded = [face for face in deck if face.id != PLAIN]
            deck[:] = dict.fromkeys(loaded) if chance.happens(0.5) else loaded

    def _lay_out(self, position: GwentPosition, seat: int, staged: GwentFace, chance: Chance) -> None:
        side = position.sides[seat]
        side.wins = 1 if position.round == 3 or (position.round == 2 and seat == position.starter) else 0
        side.coins = chance.count(MOST_COINS)
        for card in [card for card in side.deck if card.printed is staged]:
            place = chance.choice(("row", "row", "row", "hand", "hand", "hand", "deck", "grave"))
            if place == "row" and staged.kind in _PLACED:
                _station(position, card, position.side_for(staged, seat), chance.randrange(len(side.rows)), chance)
            elif place != "deck":
                _put(position, card, GRAVE if place == "grave" else HAND)
        others = [card for card in side.deck if card.printed is not staged]
        most = chance.choice((1, 3, 3, 5, ROW_SIZE))
        for row in range(len(side.rows)):
            placed = [card for card in others if card.printed.kind in _PLACED][: chance.count(most)]
            for card in placed[: ROW_SIZE - len(side.rows[row])]:
                others.remove(card)
                _station(position, card, seat, row, chance)
        for zone, count in ((HAND, chance.count(_LARGEST_HAND - len(side.hand))), (GRAVE, chance.count(8))):
            for card in others[:count]:
                _put(position, card, zone)
            del others[:count]
        revealed = chance.share()
        for card in side.hand:
            if chance.happens(revealed):
                card.revealed = True
                position.reveal(card)
        _wear([card for card in side.on_rows() if not card.face_down], staged, chance)

    def _lay_row_effects(self, position: GwentPosition, staged: GwentFace, chance: Chance) -> None:
        is_staged = staged.kind in _ROW_EFFECTS
        faces, share = ([staged], 0.4) if is_staged else (self._row_effects, chance.choice((0.0, 0.0, 0.4)))
        for place in (place for seat in range(2) for place in position.rows_of(seat)):
            if faces and chance.happens(share):
                position.lay_row_effect(chance.choice(faces), place, chance.randrange(4), position.sides[SEAT].leader)


def _is_playable(face: GwentFace) -> bool:
    return face.kind in (*_PLACED, cards.SPECIAL) and not face.is_leader


def _plain(chance: Chance) -> GwentFace:
    kind = chance.choices((cards.UNIT, cards.SPECIAL, cards.ARTIFACT), (10, 1, 1))[0]
    traits = cards.LOYAL | chance.choice(list(FACTIONS.values())) | chance.choice(list(COLORS.values())[:3])
    face = GwentFace(PLAIN, PLAIN, PLAIN, chance.tags(), kind, traits)
    face.power = chance.size() if kind == cards.UNIT else 0
    face.provisions = chance.size()
    return face


def _put(position: GwentPosition, card: GwentCard, zone: int) -> None:
    position.remove_from_zone(card)
    position.put(card, zone, card.owner)
    if zone == HAND:
        position.show(card, 1 << card.owner)
    else:
        position.reveal(card)


def _station(position: GwentPosition, card: GwentCard, seat: int, row: int, chance: Chance) -> None:
    place = place_of(seat, row)
    if position.has_room(place):
        position.remove_from_zone(card)
        position.bring_out(card, seat)
        position.insert(card, place, chance.randint(0, len(position.row(place))))
        card.just_arrived = chance.happens(0.2) and not card.printed.zeal


def _wear(standing: Sequence[GwentCard], staged: GwentFace, chance: Chance) -> None:
    """Damage, boosts, Armor and statuses, as if the round had gone on for a while."""
    damaged, boosted, armored, marked = (chance.share() for _ in range(4))
    statuses = chance.sample(list(cards.STATUS_NAMES), 3)
    for card in standing:
        if chance.happens(marked):
            status = chance.choice(statuses)
            card.statuses |= 0 if status == cards.LOCK and card.printed is staged else status
        if card.printed.orders and card.charges > 0 and card.printed is not staged and chance.happens(damaged):
            card.charges, card.cooldown = chance.randrange(2), card.printed.cooldown
        if card.printed.chapters:
            card.note(notes.CHAPTER, max(max(card.printed.chapters) - chance.choice((0, 1, 1, 1, 2, 3)), 0))
        if card.printed.kind != cards.UNIT:
            continue
        if chance.happens(damaged):
            card.power = max(card.power - chance.size(), 1)
        elif chance.happens(boosted):
            card.power += chance.size()
        card.armor += chance.size() if chance.happens(armored) else 0
        card.turns = chance.choice((-3, -1, 1, 3)) if chance.happens(marked / 2) else 0
