"""Gwent's faces and cards."""

from typing import Any, Final, final

from sampan.effects import stats
from sampan.effects.abilities import Countdown
from sampan.effects.granted import HasAbility
from sampan.effects.lasting import Aura
from sampan.effects.piles import IS_REVEALED
from sampan.effects.stats import IS_DAMAGED
from sampan.engine.card import BOARD, FIRST_GAME_ZONE, GONE, NO_GRANTS, Card, Face, Grant
from sampan.engine.phrase import Condition, Effect, Noun, Phrase, Reactions, Selector, Trigger
from sampan.games.gwent.rules.notes import COUNTER_CHANGE, FIRST_OF_STAY, NO_NOTES

UNIT: Final = 0
SPECIAL: Final = 1
ARTIFACT: Final = 2
LEADER: Final = 3
HAZARD: Final = 4
BOON: Final = 5
STRATAGEM: Final = 6

LEADER_ZONE: Final = FIRST_GAME_ZONE
ROW_EFFECT_ZONE: Final = FIRST_GAME_ZONE + 1

MELEE: Final = 0
RANGED: Final = 1
SIEGE: Final = 2
ANY_ROW: Final = -1
ALL_ROWS: Final = 7

POWER: Final = stats.ATTACK
BASE_POWER: Final = 1
ARMOR: Final = 2
CHARGES: Final = 3
PROVISIONS: Final = 4
BOOSTS: Final = 5
WOUNDS: Final = 6
STATUS_COUNT: Final = 7
TAG_COUNT: Final = 8
BLEEDING_TURNS: Final = 9
VITALITY_TURNS: Final = 10
COOLDOWN: Final = 11

POISON: Final = 1
LOCK: Final = 2
SHIELD: Final = 4
IMMUNE: Final = 8
DOOMED: Final = 16
RESILIENCE: Final = 32
DEFENDER: Final = 64
SPYING: Final = 128
VEIL: Final = 1 << 32
BOUNTY: Final = 1 << 33
RUPTURE: Final = 1 << 34
STATUS_NAMES: Final = {
    POISON: "poison",
    LOCK: "lock",
    SHIELD: "shield",
    IMMUNE: "immune",
    DOOMED: "doomed",
    RESILIENCE: "resilience",
    DEFENDER: "defender",
    SPYING: "spying",
    VEIL: "veil",
    BOUNTY: "bounty",
    RUPTURE: "rupture",
}

# What text can ask about a card: its statuses, what is true of it now, and what its face prints.
IS_BOOSTED: Final = 1 << 8
IS_BLEEDING: Final = 1 << 10
BRONZE: Final = 1 << 12
SILVER: Final = 1 << 13
GOLD: Final = 1 << 14
LOYAL: Final = 1 << 15
DISLOYAL: Final = 1 << 16
HAS_DEPLOY: Final = 1 << 17
HAS_ORDER: Final = 1 << 18
HAS_CHARGES: Final = 1 << 19
HAS_DEATHWISH: Final = 1 << 20
HAS_AMBUSH: Final = 1 << 21
HAS_FEE: Final = 1 << 22
NEUTRAL: Final = 1 << 24
MONSTERS: Final = 1 << 25
NORTHERN_REALMS: Final = 1 << 26
SCOIATAEL: Final = 1 << 27
SKELLIGE: Final = 1 << 28
NILFGAARD: Final = 1 << 29
SYNDICATE: Final = 1 << 30
HAS_VITALITY: Final = 1 << 31
IS_INFUSED: Final = 1 << 35
HAS_ECHO: Final = 1 << 36
HAS_FLANKING: Final = 1 << 37
HAS_PATIENCE: Final = 1 << 38
HAS_INSANITY: Final = 1 << 39
HAS_FIXED_POWER: Final = 1 << 40
HAS_VETERAN: Final = 1 << 41
HAS_COUNTER: Final = 1 << 42
HAS_SCENARIO: Final = 1 << 43
FACTION_BITS: Final = MONSTERS | NORTHERN_REALMS | SCOIATAEL | SKELLIGE | NILFGAARD | SYNDICATE

# The stat of a status that a modifier holds on a card is HELD plus the number of its bit.
HELD: Final = stats.FIRST_GAME_FLAG
ZEAL: Final = HELD + 8
NO_BOOSTS: Final = HELD + 9
FIXED_POWER: Final = HELD + 10
# A replacement of the damage that another card deals, and not of Bleeding.
WOULD_BE_HIT: Final = HELD + 11
# What modifiers have added to a card, so that it can be taken back, and its own Charges while it has a given Order.
HELD_POWER: Final = stats.FIRST_GAME_RECORD
HELD_BASE: Final = stats.FIRST_GAME_RECORD + 1
HELD_STATUSES: Final = stats.FIRST_GAME_RECORD + 2
OWN_CHARGES: Final = stats.FIRST_GAME_RECORD + 3
# That the condition of one of its "as soon as" abilities holds, so that it acts only when that begins.
IS_MET: Final = stats.FIRST_GAME_RECORD + 4

# In `Card.persistent_flags`: it was not in the starting deck of the player who holds it.
FOREIGN: Final = 1
UNLIMITED: Final = -1

Steps = list[Effect[Any]]


@final
class RowAbility:
    """A Deploy, a Deathwish, an Order or a Fee, which may work on one row only."""

    def __init__(self, row: int, fee: int, steps: Steps) -> None:
        self.row = row
        self.fee = fee
        self.steps = steps
        # Of an Order or a Fee: what must hold for it to be offered, and the words whose number is the fee.
        self.condition: Condition[Any] | None = None
        self.words: Phrase | None = None

    def works_on(self, row: int) -> bool:
        return self.row == ANY_ROW or row == ANY_ROW or self.row == row


@final
class HiddenTrigger:
    """A reaction of a card that lies in a pile or face down. `zones` has a bit for each zone that it works in."""

    def __init__(self, zones: int, trigger: Trigger[Any, Any], condition: Condition[Any] | None, steps: Steps) -> None:
        self.zones = zones
        self.trigger = trigger
        self.condition = condition
        self.steps = steps
        self.events = sum(trigger.events())
        # One that only changes its own card's power leaves that card hidden.
        self.is_silent = False


@final
class ZealGrant:
    """Zeal that some cards have for as long as a card is on the board, and a condition holds."""

    def __init__(self, row: int, target: Selector[Any, Any] | None, condition: Condition[Any] | None) -> None:
        self.row = row
        self.target = target
        self.condition = condition


@final
class Origin:
    """The card and the words that set up something lasting, and a bit for each seat that knows of them."""

    def __init__(self, face: Face, words: Phrase, viewers: int) -> None:
        self.face = face
        self.words = words
        self.viewers = viewers


def origin_in(card: Card, words: Phrase) -> Origin:
    return Origin(card.face, words, card.seen | 1 << card.side)


@final
class RuleChange:
    """So much added to one of a player's rules, while a condition holds, or for the cards that a noun fits."""

    def __init__(self, rule: int, size: int, noun: Noun[Any, Any] | None, condition: Condition[Any] | None) -> None:
        self.rule = rule
        self.size = size
        self.noun = noun
        self.condition = condition
        self.origin: Origin | None = None


@final
class GwentFace(Face):
    def __init__(self, card_id: str, name: str, name_ko: str, tags: frozenset[str], kind: int, traits: int) -> None:
        super().__init__(card_id, name, name_ko, tags)
        self.kind = kind
        self.traits = traits
        self.is_leader = False
        self.is_token = False
        self.is_legendary = False
        # Whether its keywords follow the published game's later definitions.
        self.is_modern = False
        # Whether its Harmony and its Spring are those of the game's last years too.
        self.is_of_last_patch = False
        # Its whole text, from which a view tells what its numbers are now.
        self.text: Phrase | None = None
        # Its first tag, and the ids of the cards that its text may speak of as related.
        self.primary = ""
        self.related: list[str] = []
        self.power = 0
        self.provisions = 0
        # A bit for each row that it may be played on.
        self.rows = ALL_ROWS
        self.armor = 0
        self.statuses = 0
        self.zeal = False
        self.charges = 1
        self.cooldown = 0
        # Its timers, and what happens when they run out.
        self.timers: list[Countdown] = []
        self.timed_steps: Steps = []
        self.crewmen = 0
        self.counter = 0
        self.symbiosis = 0
        # What each chapter of its Scenario does, and what its Profit and its Veteran do.
        self.chapters: dict[int, Steps] = {}
        self.profit: Steps = []
        self.veteran: Steps = []
        self.tributes: list[Phrase] = []
        self.rule_changes: list[RuleChange] = []
        # All that happens when it is played, in order. `deploys` is the part that other text can set off again.
        self.when_played: list[RowAbility] = []
        self.deploys: list[RowAbility] = []
        self.deathwishes: list[RowAbility] = []
        self.orders: list[RowAbility] = []
        self.fees: list[RowAbility] = []
        # What it does on each turn while it lies on a row as a hazard or a boon.
        self.each_turn: Steps = []
        self.reactions = Reactions()
        self.hidden_triggers: list[HiddenTrigger] = []
        self.hidden_trigger_events = 0
        self.zeal_grants: list[ZealGrant] = []
        self.auras: list[Aura] = []
        self.keywords: list[str] = []
        self.limits = 0
        # On a card's own version of its face: the abilities that it has been given.
        self.given: list[HasAbility] = []
        # The cards that it can make from all the loaded ones are those that one of these admits.
        self.makes: list[Noun[Any, Any]] = []
        self.brings_related = False
        self.brings_hazards = False
        self.reads_neighbours = False
        # Rough points, for bots: when played, for each use of its Order, when its timer runs out,
        # for each turn on the board, and for each turn as a row effect.
        self.worth = 0.0
        self.order_worth = 0.0
        self.timer_worth = 0.0
        self.turn_worth = 0.0
        self.row_worth = 0.0
        # What it does by itself while it stays in the deck, which drawing it gives up.
        self.deck_worth = 0.0
        # What its Scenario has left to do after each chapter, from the Prologue on.
        self.chapter_worth: list[float] = []

    def add_hidden_trigger(self, hidden_trigger: HiddenTrigger) -> None:
        self.hidden_triggers.append(hidden_trigger)
        self.hidden_trigger_events |= hidden_trigger.events

    def extended(self) -> "GwentFace":
        """A copy to which the abilities that can be given may be added."""
        face = GwentFace(self.id, self.name, self.name_ko, self.tags, self.kind, self.traits)
        face.number, face.is_leader, face.is_token, face.rows = self.number, self.is_leader, self.is_token, self.rows
        face.is_legendary, face.primary, face.related = self.is_legendary, self.primary, self.related
        face.power, face.provisions, face.armor, face.statuses = self.power, self.provisions, self.armor, self.statuses
        face.zeal, face.charges, face.cooldown, face.crewmen = self.zeal, self.charges, self.cooldown, self.crewmen
        face.is_modern, face.counter, face.symbiosis = self.is_modern, self.counter, self.symbiosis
        face.is_of_last_patch = self.is_of_last_patch
        face.chapters, face.profit, face.veteran = self.chapters, self.profit, self.veteran
        face.tributes, face.rule_changes = self.tributes, self.rule_changes.copy()
        face.when_played, face.deploys, face.timed_steps = self.when_played, self.deploys, self.timed_steps
        face.deathwishes, face.orders, face.fees = self.deathwishes.copy(), self.orders.copy(), self.fees.copy()
        face.timers, face.zeal_grants = self.timers.copy(), self.zeal_grants.copy()
        face.auras, face.keywords, face.reactions = self.auras.copy(), self.keywords.copy(), self.reactions.copy()
        face.hidden_triggers, face.hidden_trigger_events = self.hidden_triggers, self.hidden_trigger_events
        face.reads_neighbours, face.worth, face.order_worth = self.reads_neighbours, self.worth, self.order_worth
        face.timer_worth, face.turn_worth, face.chapter_worth = self.timer_worth, self.turn_worth, self.chapter_worth
        return face


def blank_face(variant: int, kind: int, is_ambush: bool) -> GwentFace:
    """A card with no abilities, which stands for one that could be any."""
    traits = LOYAL | NEUTRAL | (GOLD if variant else BRONZE) | (HAS_AMBUSH if is_ambush else 0)
    face = GwentFace(f"?{variant}", "?", "?", frozenset(), kind, traits)
    face.power = face.provisions = 12 if variant else 1
    return face


def outlasts_stay(grant: Grant) -> bool:
    """Whether a card keeps this in the graveyard, where its Deathwish may still read it."""
    return grant.stat >= stats.FIRST_COUNTER or stats.CHANGED_DAMAGE <= grant.stat <= stats.CHANGED_BOOST


@final
class GwentCard(Card):
    def __init__(self, face: GwentFace, index: int, owner: int) -> None:
        super().__init__(face, index, owner)
        # Its face, with the abilities that it has been given.
        self.printed = face
        self.base = face.power
        self.power = face.power
        self.armor = face.armor
        self.statuses = face.statuses
        self.charges = face.charges
        # Turns of Vitality, or of Bleeding if negative. On a row effect, its turns left, or 0 for no limit.
        self.turns = 0
        self.cooldown = 0
        self.just_arrived = False
        # Face down, it has no power and no status, and keeps its power in `last_power`.
        self.face_down = False
        self.revealed = False
        self.played_from = GONE
        # These outlast its stay on the board, for "this row", "its power" and the order of reactions.
        self.row = ANY_ROW
        self.rank = 0
        self.last_power = face.power
        # By the keys in notes.py. Replaced, never changed.
        self.notes = NO_NOTES

    def copy(self) -> "GwentCard":
        twin = GwentCard(self.printed, self.index, self.owner)
        if self.grants or self.printed is not self.face:
            twin.face = self.face
            twin.grants = self.grants
        self._copy_state_into(twin)
        return twin

    def copy_over(self, spare: Card) -> None:
        assert isinstance(spare, GwentCard)
        self.copy_identity_into(spare)
        spare.printed = self.printed
        spare.grants = self.grants
        self._copy_state_into(spare)

    def _copy_state_into(self, twin: "GwentCard") -> None:
        self.copy_into(twin)
        twin.base = self.base
        twin.power = self.power
        twin.armor = self.armor
        twin.statuses = self.statuses
        twin.charges = self.charges
        twin.turns = self.turns
        twin.cooldown = self.cooldown
        twin.just_arrived = self.just_arrived
        twin.face_down = self.face_down
        twin.revealed = self.revealed
        twin.played_from = self.played_from
        twin.row = self.row
        twin.rank = self.rank
        twin.last_power = self.last_power
        twin.notes = self.notes

    def original(self) -> GwentFace:
        """Its face, without the abilities that it has been given."""
        face = self.face
        assert isinstance(face, GwentFace)
        return face

    def reset(self) -> None:
        self.printed = self.original()
        self.grants = NO_GRANTS
        self.notes = NO_NOTES
        self.base = self.printed.power
        self.cleanse()
        if self.face_down:
            self.power = 0
            self.statuses = 0

    def cleanse(self) -> None:
        """Lose all that happened to it but a change of base power, which lasts the match."""
        if self.grants:
            self.drop_held_base()
            self.grants = NO_GRANTS
        if self.notes:
            self.notes = {key: number for key, number in self.notes.items() if key < FIRST_OF_STAY}
        face = self.printed = self.original()
        self.power = self.base
        self.last_power = self.base
        self.armor = face.armor
        self.statuses = face.statuses
        self.charges = face.charges
        self.turns = 0
        self.cooldown = 0
        self.just_arrived = False
        self.revealed = False

    def drop_held_base(self) -> None:
        held = self.granted(HELD_BASE)
        if held:
            self.base = max(self.base - held, 1)

    def forget_last_stay(self) -> None:
        """Lose the counters and changed numbers that it left the board with."""
        self.grants = [grant for grant in self.grants if not outlasts_stay(grant)]

    def search_key(self) -> int:
        return (
            (self.printed.number * 4 + self.row + 1) << 16 | self.power & 255 | (self.statuses & 255) << 8
        ) << 4 | self.zone

    def has(self, status: int) -> bool:
        return self.statuses & status != 0

    def noted(self, key: int) -> int:
        return self.notes.get(key, 0)

    def note(self, key: int, number: int) -> None:
        self.notes = {**self.notes, key: number}

    def counter(self) -> int:
        return self.printed.counter + self.noted(COUNTER_CHANGE)

    def is_infused(self) -> bool:
        return any(grant.stat == stats.ABILITY and grant.duration != stats.LENT for grant in self.grants)

    def status_bits(self) -> int:
        """A bit for each status, with Bleeding, Vitality and Infused."""
        return self.statuses | self.traits() & (IS_BLEEDING | HAS_VITALITY | IS_INFUSED)

    def has_tag(self, tag: str) -> bool:
        return tag in self.printed.tags

    def has_keyword(self, keyword: str) -> bool:
        return keyword in self.printed.keywords

    def timer(self) -> int:
        """What is left of the timer that runs out first, or 0."""
        least = 0
        for countdown in self.printed.timers:
            left = countdown.left_on(self)
            if left and (left < least or not least):
                least = left
        return least

    def traits(self) -> int:
        traits = self.printed.traits | self.statuses
        if self.power != self.base:
            traits |= IS_BOOSTED if self.power > self.base else IS_DAMAGED
        if self.turns:
            traits |= IS_BLEEDING if self.turns < 0 else HAS_VITALITY
        if self.grants and self.is_infused():
            traits |= IS_INFUSED
        return traits | IS_REVEALED if self.revealed else traits

    def is_open(self) -> bool:
        """Whether it stands on a row face up, where effects can touch it."""
        return self.zone == BOARD and not self.face_down

    def ability_here(self, abilities: list[RowAbility]) -> RowAbility | None:
        for ability in abilities:
            if ability.works_on(self.row):
                return ability
        return None

    def order_is_charged(self) -> bool:
        if self.charges == 0 or self.cooldown or self.has(LOCK):
            return False
        return self.ability_here(self.printed.orders) is not None
