"""A printed card as numbers: its cells, and what the phrases of its text do. Part of layout 1.

A feature lists phrases by class name. A phrase that is added later goes into an existing feature, or `other`.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from sampan.cards.game_spec import CardDefinition
from sampan.cards.language.tree import Tree
from sampan.engine.phrase import Amount, Condition, Effect, Trigger

LARGEST_PRINTED = 99
_JOINING = "Sentences And Then Choose Gated EitherEffect Otherwise IfYouDo Instant MarkedInstant"
_SIZE_SLOTS = ("amount", "n", "count", "signed")

# Features that count their phrases, whatever numbers those have.
_REACH = {
    "chosen": "Chosen UpTo InChosenLine ChosenRow",
    "random": "AtRandom RandomRow",
    "each": "Each Yours Neighbours BothLeaders InChosenLine EachRow AllRows AllTied AllCopies AtBothEnds",
    "self": "Self ThisHero ThisUnit ThisNexus",
    "enemy": "Enemy Attacker Defender",
    "allied": "Allied Yours",
    "adjacent": "Adjacent Neighbours Beside NextToIt Behind Ahead",
    "optional": "May DiscardTo Tribute",
}
_BY_KIND = ("triggered", "conditional", "variable", "other")


def _size(tree: Tree) -> int:
    """The number in a phrase, or 1 if it has none or one that play decides."""
    for slot in _SIZE_SLOTS:
        value = tree.part(slot)
        if isinstance(value, Tree):
            value = value.part("n") if value.phrase.__name__ == "Number" else None
        if isinstance(value, int):
            return value
    return 1


@dataclass(frozen=True)
class CardFeatures:
    cells: Mapping[str, Callable[[CardDefinition], int]]
    # The text columns, each with the prefix of its features' names.
    columns: Mapping[str, str]
    # Features that add up the numbers in their phrases. A negative number goes to `lowers` instead.
    summed: Mapping[str, str]

    @cached_property
    def of_text(self) -> list[str]:
        return [*self.summed, "lowers", *_REACH, *_BY_KIND]

    @cached_property
    def of_card(self) -> list[str]:
        return ["cards", *self.cells, *(prefix + name for prefix in self.columns.values() for name in self.of_text)]

    def card(self, card: CardDefinition) -> list[int]:
        cells = [min(max(cell(card), 0), LARGEST_PRINTED) for cell in self.cells.values()]
        return [1, *cells, *(number for column in self.columns for number in self.text(card.programs[column]))]

    def text(self, text: Tree | None) -> list[int]:
        found = dict.fromkeys(self.of_text, 0)
        for tree in text.walk() if text else ():
            summed, reaches = self._summed_of.get(tree.phrase.__name__, ()), _REACH_OF.get(tree.phrase.__name__, ())
            for feature in summed:
                found[feature if _size(tree) >= 0 else "lowers"] += max(abs(_size(tree)), 1)
            for name in (*reaches, *_kinds(tree, bool(summed or reaches))):
                found[name] += 1
        return [min(number, LARGEST_PRINTED) for number in found.values()]

    @cached_property
    def _summed_of(self) -> dict[str, list[str]]:
        return _by_phrase(self.summed)


def _by_phrase(features: Mapping[str, str]) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for feature, phrases in features.items():
        for phrase in phrases.split():
            found.setdefault(phrase, []).append(feature)
    return found


_REACH_OF = _by_phrase(_REACH)


def _kinds(tree: Tree, is_listed: bool) -> Sequence[str]:
    phrase, name = tree.phrase, tree.phrase.__name__
    if issubclass(phrase, Trigger):
        return ["triggered"]
    if issubclass(phrase, Condition):
        return ["conditional"]
    if (issubclass(phrase, Amount) and name != "Number") or "ForEach" in name:
        return ["variable"]
    is_joint = name in _JOINING.split() or phrase.category == "sentence"
    return ["other"] if issubclass(phrase, Effect) and not is_listed and not is_joint else []


def _number(column: str) -> Callable[[CardDefinition], int]:
    return lambda card: card.values.get(column) or 0


def _one_of(column: str, *words: str) -> dict[str, Callable[[CardDefinition], int]]:
    def is_word(word: str) -> Callable[[CardDefinition], int]:
        return lambda card: int(card[column] == word)

    return {f"is_{word}": is_word(word) for word in words}


GWENT = CardFeatures(
    {
        "printed_power": _number("power"),
        "provisions": _number("provisions"),
        **_one_of("type", "unit", "special", "artifact", "leader", "hazard", "boon"),
        **_one_of("color", "bronze", "silver", "gold"),
    },
    {"text": "does_"},
    {
        "deploy": "Deploy",
        "order": "Order",
        "fee": "Fee",
        "deathwish": "Deathwish",
        "zeal": "Zeal ZealWhile Formation GiveZeal OthersHaveZeal",
        "reuse": "Charges Cooldown GiveCharges Hasten Refresh Again TriggerAbility Repeated",
        "grow": "Thrive Harmony Assimilate Veteran",
        "delay": "Timer After Every Later",
        "lurk": "Ambush Wherever",
        "spy": "Spying",
        "damage": "Damage Pierce Drain SplitDamage Weaken Duel",
        "boost": "Boost BoostFurther Drain Strengthen",
        "heal": "Heal HealFully",
        "set_power": "Reset SetPower SwapPower Transform TransformAlike",
        "armor": "Armor GiveArmor",
        "timed_status": "GiveTimedStatus",
        "status": "GiveStatus ToggleStatus PrintedStatus",
        "lock": "Lock",
        "poison": "Poison",
        "purify": "Purify RemoveStatus Strip",
        "remove": "Destroy Banish Seize",
        "consume": "Consume",
        "spawn": "Spawn SpawnInPile",
        "summon": "Summon",
        "play": "Play Resurrect Create SpawnAndPlay",
        "move": "Move",
        "draw": "Draw DrawFound OpponentDraws Mulligan",
        "discard": "Discard Send ShuffleIn ShuffleDeck",
        "reveal": "Reveal LookAt RevealFromBothDecks Conceal",
        "coins": "GainCoins Profit",
        "weather": "ApplyRowEffect OwnRowEffect",
        "clear_weather": "ClearRowEffects",
    },
)

PIXEL_TACTICS = CardFeatures(
    {
        "hero_attack": _number("attack"),
        "hero_life": _number("life"),
        "leader_attack": _number("leader_attack"),
        "leader_life": _number("leader_life"),
    },
    {"vanguard": "vanguard_", "flank": "flank_", "rear": "rear_", "hand": "hand_", "leader_text": "leader_"},
    {
        "activated": "Spell LeaderAction Order LendsSpell GrantSpell",
        "lasting": "Lasting While LastingRuleModifier Operation GrantForAWhile TemporaryRuleModifier",
        "answers": "Trap CancelAttack CancelSpell CancelOrder Redirect",
        "damage": "DealDamage DivideDamage",
        "heal": "HealDamage DivideHealing HealFully",
        "raises": "Bonus BonusForEach BonusForMarkers TwoBonuses BonusAndKeyword GrantForGood StatEquals",
        "keyword": "Keyword HasKeyword BonusAndKeyword Piercing AttacksInAnyWave Haste",
        "protects": "Toughness Guard DamageLimit Prevent Guarded Unhurt UnhurtBy Unattackable Unchoosable Undefeatable",
        "hinders": "Weakness Frail HasNoAbilities CannotAttack CannotCast CannotMove CannotHeal OpponentCannot "
        "OpponentLosesActions",
        "remove": "Defeat Dismiss ReturnToHand ShuffleAway DiscardReserved Clear",
        "recruit": "Recruit Revive Replace",
        "move": "MoveHero SwitchWith SwitchTwo",
        "repeat": "Ready MakesAttack StrikesBack CopyThatSpell CopyThatOrder CopySpell CopyOrder CopyDiscardedOrder",
        "draw": "Draw DrawUpTo Search Retrieve",
        "discard": "Discard DiscardHand DiscardFromDeck OpponentDiscards OpponentDiscardsAtRandom ChooseTheirDiscard",
        "actions": "ExtraActions ActionsNextTurn ActionsEachTurn MoreActionsEachTurn FreeAction FirstActionIsFree "
        "CheapSwitch RecruitAnywhere CorpsesAttack NoDrawLimit",
        "markers": "PutMarkers RemoveMarkers",
        "drawback": "LoseActions FewerActionsEachTurn YouCannot OpponentDraws",
    },
)

ONE_PUNCH = CardFeatures(
    {
        "cost": _number("cost"),
        "printed_health": _number("health"),
        "printed_attack": _number("attack"),
        "printed_speed": _number("speed"),
        **_one_of("type", "nexus"),
    },
    {"text": "does_"},
    {
        "special": "Special",
        "activated": "Limited PaidAbility",
        "lasting": "Lasting GrantForAWhile",
        "range": "Range",
        "damage": "DealDamage",
        "heal": "HealBy Cleanse",
        "raises": "Bonus BonusForEach GrantForGood",
        "protects": "Toughness Guard",
        "status": "GiveStatus",
        "remove": "Retire ReturnToHand",
        "move": "Push Pull Swap",
        "summon": "Summon",
        "draw": "Draw LookAtRetired",
        "energy": "GainEnergy",
        "deploy_tokens": "GainDeployTokens",
        "roll": "RollDie OnRoll",
    },
)
