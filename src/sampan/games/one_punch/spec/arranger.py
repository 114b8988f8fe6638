"""One-Punch positions for staging."""

from collections.abc import Sequence
from operator import attrgetter

from sampan.cards.packs.card_pool import CardPool
from sampan.cards.staging.arranger import PLAIN, SEAT, Arranger, Chance, Incident, Stock, Subject
from sampan.engine.actions import DECLINE, first_of, kind_of, seat_of, second_of
from sampan.engine.card import GRAVE, HAND, Card
from sampan.engine.frame import Frame
from sampan.engine.phrase import Effect
from sampan.games.one_punch.rules import action_kinds
from sampan.games.one_punch.rules.cards import PIECES, STATUS_NAMES, PunchCard, PunchFace
from sampan.games.one_punch.rules.costs import deploy_cost
from sampan.games.one_punch.rules.position import DECK_SIZE, MAIN, PunchPosition
from sampan.games.one_punch.rules.squares import squares_in
from sampan.games.one_punch.rules.summoning import SUMMON_STEPS, bring, room


class _SummonIt(Effect[PunchPosition]):
    def run(self, position: PunchPosition, frame: Frame) -> None:
        for card in (position.cards[index] for index in frame.it or ()):
            if card.zone <= GRAVE and room(position, card.side):
                bring(position, card, SUMMON_STEPS)


def _card_state(card: PunchCard) -> object:
    lent = [(grant.stat, grant.size) for grant in card.special_grants if grant.size]
    return _STATS(card), lent


_STATS = attrgetter(
    *("square", "damage", "counters", "attack", "life", "speed", "range", "less_damage", "less_from_attacks"),
    *("attacks", "steps_taken", "finished"),
)


class PunchArranger(Arranger[PunchPosition]):
    card_state = staticmethod(_card_state)
    side_state = attrgetter("deploy", "energy")
    match_state = attrgetter("turn", "winners")
    incidents = (*Arranger.incidents, Incident("summoned|arrives", [_SummonIt()]))
    idle_kinds = (action_kinds.END, action_kinds.FINISH, DECLINE)

    def __init__(self, pool: CardPool) -> None:
        super().__init__(pool)
        faces = [face for face in pool.faces.values() if isinstance(face, PunchFace)]
        self._nexuses = Stock(face for face in faces if face.is_nexus)
        self._units = Stock(face for face in faces if not face.is_nexus)

    def state(self, position: PunchPosition) -> object:
        costs = [deploy_cost(position, card) for side in position.sides for card in side.hand]
        attack = position.pending_attack()
        return super().state(position), costs, attack and (attack.scale, attack.bonus)

    def cards_in(self, position: PunchPosition, action: int) -> Sequence[Card]:
        kind, side = kind_of(action), position.sides[seat_of(action)]
        if kind in self.idle_kinds:
            return []
        if kind == action_kinds.DEPLOY:
            return [side.hand[first_of(action)]]
        targets = [position.sides[1 - seat_of(action)].piece(second_of(action))] if kind == action_kinds.ATTACK else []
        return [side.piece(first_of(action)), *targets]

    def arrange(self, subject: Subject, chance: Chance) -> PunchPosition:
        face = subject.face
        assert isinstance(face, PunchFace)
        decks = [self._deck(chance) for _ in range(2)]
        if face.is_nexus:
            decks[SEAT][0] = face
        else:
            copies = chance.randint(1, 4)
            decks[SEAT][-copies:] = [face] * copies
            if chance.happens(0.15):
                decks[1 - SEAT][-1] = face
        position: PunchPosition = self.rules.deal([list(deck) for deck in decks], chance.match_rng())
        if chance.happens(0.9):
            position.stage, position.turn = MAIN, chance.choice((1, 3, 4, 9))
            position.active = SEAT if chance.happens(0.6) else 1 - SEAT
            for seat in range(2):
                _lay_out(position, seat, face, chance)
        return position

    def _deck(self, chance: Chance) -> list[PunchFace]:
        nexus = chance.faces(1, self._nexuses, lambda: _plain(chance, True))
        return nexus + chance.faces(DECK_SIZE, self._units, lambda: _plain(chance))


def _plain(chance: Chance, is_nexus: bool = False) -> PunchFace:
    face = PunchFace(PLAIN, PLAIN, PLAIN, frozenset() if is_nexus else chance.tags(), is_nexus)
    face.health, face.attack = 30 if is_nexus else chance.size(), chance.size() - chance.randrange(2)
    if not is_nexus:
        face.cost, face.speed = chance.size() - 1, chance.size()
        face.ability_set.range = chance.choice((1, chance.size()))
    return face


def _lay_out(position: PunchPosition, seat: int, staged: PunchFace, chance: Chance) -> None:
    side, options = position.sides[seat], position.options
    side.energy, side.deploy = chance.count(options.energy_cap), chance.count(options.deploy_cap)
    copies = [card for card in side.deck if card.printed is staged]
    others = [card for card in side.deck if card.printed is not staged]
    standing = copies[: chance.choice((0, 1, 1, 2))]
    held = [card for card in copies if card not in standing and chance.happens(0.7)]
    standing += [others.pop() for _ in range(chance.count(PIECES - len(standing)))]
    held += [others.pop() for _ in range(chance.count(5))]
    for unit in standing:
        position.remove_from_zone(unit)
        position.reveal(unit)
        position.enter(unit, chance.choice(squares_in(position.free_squares(seat))))
        unit.arrived = 0
    for zone, pile in ((HAND, held), (GRAVE, others[: chance.count(len(others))])):
        for card in pile:
            position.remove_from_zone(card)
            position.put(card, zone, seat)
            position.show(card, 1 << seat)
    damaged, marked = chance.share(), chance.share()
    for card in (*side.units, side.nexus):
        if chance.happens(damaged):
            card.damage = chance.randrange(card.printed.health)
        if card is not side.nexus and chance.happens(marked):
            position.give_status(card, chance.randrange(len(STATUS_NAMES)), chance.size(), card)
