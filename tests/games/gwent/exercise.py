"""Random matches that are aimed at the abilities which have not yet been seen to change anything."""

import random
from operator import attrgetter

from sampan.effects.flow import Scale, SkipUnless
from sampan.engine.actions import first_of, kind_of
from sampan.engine.phrase import Effect
from sampan.engine.rng import seeded
from sampan.games.gwent.phrases.flow import Adjust, Choose, Later, Repeat, Skip
from sampan.games.gwent.phrases.zone_effects import LookAt
from sampan.games.gwent.rules.action_kinds import DISCARD, END, LEAD, ORDER, PASS, PLAY, user_of
from sampan.games.public import unwrap_game

DECK_SIZE = 20
MOST_AIMED_AT = 5
# The hand at which a player starts to think of passing, in each round.
CARDS_KEPT = (5, 3, 0)

_STATE_OF_CARD = attrgetter(
    *("printed", "zone", "side", "row", "power", "base", "armor", "statuses", "charges", "turns", "cooldown"),
    *("just_arrived", "revealed"),
)


def programs_of(face):
    reactions = [reaction for waiting in face.reactions.by_event.values() for reaction in waiting]
    abilities = (*face.when_played, *face.deathwishes, *face.orders, *face.fees, *reactions, *face.hidden_triggers)
    programs = [face.each_turn, *(ability.steps for ability in abilities)]
    for steps in programs:
        programs += [step.program for step in steps if isinstance(step, Later | Repeat)]
    return programs


def _all_that_can_change(position):
    """Hidden cards included, whose changes make no event. A shuffle alone is no change."""
    coins = [side.coins for side in position.sides]
    return [*map(_STATE_OF_CARD, position.cards), coins, len(position.stack), len(position.later)]


class _Watched(Effect):
    """Stands in for a step, and strikes it off once it has done something."""

    def __init__(self, step, idle):
        super().__init__()
        self.step = step
        self.idle = idle

    def run(self, position, frame):
        step = self.step
        before = _all_that_can_change(position) if step in self.idle else None
        step.run(position, frame)
        if before is None or position.question is not None:
            return
        if isinstance(step, Choose | LookAt):
            has_acted = bool(frame.next_it)
        elif isinstance(step, Adjust):
            has_acted = frame.scale > 1 or frame.bonus > 0
        else:
            has_acted = _all_that_can_change(position) != before
        if has_acted:
            del self.idle[step]


def _only_steers(step):
    puts_amount_back = isinstance(step, Adjust) and step.doubles_if is None and step.noun is None
    return puts_amount_back or isinstance(step, SkipUnless | Skip | Scale | _Watched)


class Exercise:
    """It rewires the game's cards, so give it a game of its own."""

    def __init__(self, game):
        self.rules = unwrap_game(game).rules
        self.rng = random.Random(0)
        self.faces = list(unwrap_game(game).pool.faces.values())
        self.faction = {face: unwrap_game(game).pool.cards[face.id]["faction"] for face in self.faces}
        self.idle = {grant: face for face in self.faces for grant in face.zeal_grants}
        for face in self.faces:
            for steps in programs_of(face):
                for place, step in enumerate(steps):
                    if not _only_steers(step):
                        self.idle[step] = face
                        steps[place] = _Watched(step, self.idle)
        self.unplayed = {face for face in self.faces if not face.is_token}

    def left_after(self, most_matches):
        """The cards that were never used, and the steps that never took effect."""
        for seed in range(most_matches):
            if self.idle or self.unplayed:
                self._play(self.rules.deal([self._deck(), self._deck()], seeded(seed, "match")))
        idle = [(face.name, type(step).__name__) for step, face in self.idle.items()]
        return idle + [(face.name, "unplayed") for face in self.faces if face in self.unplayed]

    def _deck(self):
        """A few wanted cards among others of their faction, in a deck so thin that most are drawn."""
        rng, idle = self.rng, set(self.idle.values())
        wanted = [face for face in self.faces if face in idle or face in self.unplayed] or self.faces
        faction = self.faction[rng.choice(wanted)]
        leaders = [face for face in self.faces if face.is_leader and faction in ("neutral", self.faction[face])]
        leader = rng.choice([face for face in leaders if face in wanted] or leaders)
        usable = [face for face in self.faces if not face.is_leader and not face.is_token]
        own = [face for face in usable if self.faction[face] == self.faction[leader]]
        neutral = [face for face in usable if self.faction[face] == "neutral"]
        aimed_at = [face for face in own + neutral if face in wanted]
        cards = 2 * rng.sample(aimed_at, min(len(aimed_at), MOST_AIMED_AT)) + rng.sample(neutral, 3)
        return [leader, *cards, *rng.choices(own, k=DECK_SIZE - len(cards))]

    def _play(self, position):
        self.rules.settle(position)
        while not position.over:
            seat = 0 if position.waiting & 1 else 1
            action = self._pick(position, seat)
            if position.question is None:
                self._note(position, seat, action)
            self.rules.act(position, action)

    def _pick(self, position, seat):
        """Passing or discarding at random would leave most cards unplayed."""
        actions = self.rules.legal(position, seat)
        if position.question is not None:
            return self.rng.choice(actions)
        passing = [action for action in actions if kind_of(action) == PASS]
        if passing and len(position.sides[seat].hand) <= CARDS_KEPT[position.round - 1] and self.rng.random() < 0.4:
            return passing[0]
        eager = [action for action in actions if kind_of(action) not in (PASS, DISCARD, END)]
        return self.rng.choice(eager or actions)

    def _note(self, position, seat, action):
        side, kind = position.sides[seat], kind_of(action)
        if kind == PLAY:
            self.unplayed.discard(side.hand[first_of(action)].printed)
        elif kind == LEAD:
            self.unplayed.discard(side.leader.printed)
        elif kind == ORDER:
            user = user_of(position, action)
            if user is side.leader:
                self.unplayed.discard(user.printed)
            grants = [grant for ally in side.on_rows() for grant in ally.printed.zeal_grants]
            # Of several, any might have been the one.
            if user.just_arrived and len(grants) == 1:
                self.idle.pop(grants[0], None)
