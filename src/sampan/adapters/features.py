"""A printed card as numbers: its cells, and what the phrases of its text do. Part of layout 1.

A feature lists phrases by class name, with `Opponent` before it where the opponent acts, and `InPile` after it for an
effect on a pile. A phrase that is added later goes into an existing feature, or `other`.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from sampan.cards.game_spec import CardDefinition
from sampan.cards.language.tree import Tree
from sampan.effects.players import EACH_PLAYER, OPPONENT
from sampan.engine.phrase import Amount, Condition, Effect, Trigger

LARGEST_PRINTED = 99
_JOINING = "Sentences And Then Choose Gated Options Former MayPay"
# Slots whose phrases layout 1 takes as part of the phrase that holds them.
_UNCOUNTED = (("MayPay", "effect"), ("CountersOn", "pronoun"), ("KeywordTrigger", "trigger"))
_SIZE_SLOTS = ("amount", "n", "count", "signed")

# Features that count their phrases, whatever numbers those have.
_REACH = {
    "chosen": "Chosen UpTo InChosenLine ChosenRow Distinct UpToDistinct ChosenLeader InLineOfBothUnits",
    "random": "AtRandom RandomRow",
    "each": "Each Yours Neighbours BothLeaders InChosenLine EachRow AllRows AllTied AllCopies AtBothEnds "
    "InLineOfBothUnits",
    "self": "Self ThisNexus",
    "enemy": "Enemy Attacker Defender",
    "allied": "Allied Yours",
    "adjacent": "Adjacent Neighbours Beside NeighboursOfIt NeighboursOf NextTo Behind Ahead",
    "optional": "May MayPay Tribute",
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
    # Whether an effect on a pile counts as one phrase, with the number of its cards as its size.
    joins_piles: bool = True
    # Further phrases that count towards `self` in this game.
    also_self: tuple[str, ...] = ()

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
        for tree, name, size in self._counted(text) if text else ():
            summed, reaches = self._summed_of.get(name, ()), _REACH_OF.get(name, ())
            reaches = ["self"] if name in self.also_self else reaches
            for feature in summed:
                found[feature if size >= 0 else "lowers"] += max(abs(size), 1)
            for feature in (*reaches, *_kinds(tree, bool(summed or reaches))):
                found[feature] += 1
        return [min(number, LARGEST_PRINTED) for number in found.values()]

    def _counted(self, text: Tree) -> Iterator[tuple[Tree, str, int]]:
        """Each phrase that counts, with the name that features list it by, and its size."""
        pending = [text]
        while pending:
            tree = pending.pop()
            name, parts = tree.phrase.__name__, {slot: part for slot, part in tree.parts if isinstance(part, Tree)}
            keyword, player = str(tree.part("keyword")).partition("|")[0], tree.part("player")
            cards = parts.get("target", tree).part("pile_selector") or parts.get("group")
            if self.joins_piles and isinstance(cards, Tree):
                yield tree, f"{name}InPile", _size(cards)
                continue
            if keyword in self._summed_of or (tree.phrase.hidden_slots and issubclass(tree.phrase, Condition)):
                yield tree, keyword, 1
                continue
            gives = parts["modifier"].part("text") if "modifier" in parts else None
            if isinstance(gives, Tree) and gives.phrase.__name__ == "Spell":
                # A given spell counts as the spell alone.
                pending += parts.values()
                continue
            if player != OPPONENT:
                yield tree, name, _size(tree)
            if player in (OPPONENT, EACH_PLAYER):
                yield tree, f"Opponent{name}", _size(tree)
            pending += [part for slot, part in parts.items() if (tree.phrase.__name__, slot) not in _UNCOUNTED]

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
        "zeal": "Zeal ZealWhile Formation GiveZeal HoldsStatus",
        "reuse": "Charges Cooldown GiveCharges Hasten Refresh Again TriggerAbility Repeated RefreshOther "
        "SetCooldown TriggerOther UseCreated Replay ThriveAgain",
        "grow": "TriggersThrive Thrive Harmony Assimilate Veteran Patience Flanking Contribution RaiseForGood "
        "StandingRaise RaiseByMeasure RaiseIf RaiseAtMost",
        "delay": "Timer After Every Later Counter Chapter LastingChapter NextTime FromNowOn Echo FinalChapter "
        "ChangeCounter LowerOtherCounter SetCounter ResetCounter ResetTimer ShortenTimer Remember",
        "lurk": "Ambush Wherever Spring StartsIn",
        "spy": "Spying GiveSpying",
        "damage": "Damage Pierce Drain SplitDamage DivideDamage Weaken Duel Clash ForceDuel EachDamages "
        "SplitAmount SplitPastArmor Lower RemoveBoost",
        "boost": "Boost BoostFurther Grow Bonus Drain Strengthen",
        "heal": "Heal HealFully DivideHealing",
        "set_power": "SwapTwoPowers ReplaceLeader TransformInPile Reset SetPower SwapPower Transform TransformAlike "
        "SetBase SwapWithArmor Evolve",
        "armor": "Armor GiveArmor Prevent RemoveSomeArmor",
        "timed_status": "GiveCounted",
        "status": "Doom GiveStatus ToggleStatus PrintedStatus Granting PutCounters ChangeNumber Infuse "
        "InfuseNewTag InfuseGangOf Transfer CopyStatuses GainAtRandom MarkInPile",
        "lock": "Lock",
        "poison": "Poison",
        "purify": "Purify RemoveStatus Strip RemoveKeyword RemoveAllCounters RemoveCounters UnmarkInPile",
        "remove": "Destroy Banish Seize",
        "consume": "Consume",
        "spawn": "Spawn SpawnInPile",
        "summon": "Summon",
        "play": "Play Resurrect Create SpawnAndPlay PlayDoomed PlayForCoins",
        "move": "Move Shift SwapPlaces ShiftInHand",
        "draw": "Draw DrawFound DrawUpTo OpponentDraw OpponentDrawFound Mulligan DrawAtMost DrawChosen",
        "discard": "Discard PlayerDiscards Send ShuffleIn ShuffleDeck SortDeck SwapCards SwapPiles MoveUp",
        "reveal": "Reveal LookAt RevealFromBothDecks Conceal RollDie LookAtStartingDeck",
        "coins": "GainCoins Profit GainCoinsEqual SpendCoins ChangeForGood",
        "weather": "ChooseRow ApplyRowEffect OwnRowEffect ApplyForAmount ApplyAtRandom RenewLost ChangeDurations "
        "ReplaceWeather",
        "clear_weather": "ClearRowEffects UseUpWeather",
    },
    joins_piles=False,
    also_self=("WatchedSelf",),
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
        "activated": "Spell LeaderAction Order",
        "lasting": "Lasting While LastingRuleModifier Operation Granting TemporaryRuleModifier WaitsAWhile",
        "answers": "Trap CancelAttack CancelSpell CancelOrder Redirect",
        "damage": "Damage DivideDamage SplitDamage MoveDamage MoveSomeDamage MoveAllDamage GatherDamage AlsoHits",
        "heal": "Heal DivideHealing HealFully Purify Survives",
        "raises": "Bonus BonusForEach BonusCountedOnce BonusForCounters TwoBonuses BonusAndStatus GrantForGood "
        "StatEquals "
        "ChangeNumber BonusInAttacks BonusAgainst BonusForPoints DealsMoreTo DealsMoreAttacking "
        "DealsDouble DealsDoubleTo CopiesLeader",
        "keyword": "PrintedStatus HoldsStatus BonusAndStatus Piercing AttacksInAnyWave Haste AttacksSeveralTimes "
        "AttackedFirst AttacksForFree",
        "protects": "Toughness Guard DamageLimit Prevent Guarded Unhurt UnhurtBy Unattackable Unchoosable "
        "Indestructible LessFrom LimitFrom TakesScaled TakesScaledFrom UnhurtByCard UnhurtWhenAttacked "
        "ToughnessForEach PassesLethal PassesSome UnattackableBy UnchoosableBy UnaffectedByOrders "
        "CannotFall",
        "hinders": "Weakness Frail HasNoAbilities CannotAttack CannotCast CannotMove CannotHeal OpponentCannot "
        "OpponentLosesActions RemoveKeyword MoreFrom LosesStatus Unclearable AimsEnemyAttacks",
        "remove": "Destroy Discard Send ShuffleIn DiscardReserved Clear Capture DiscardAllReserved",
        "recruit": "Recruit Revive Replace RecruitSeveral RecruitIt",
        "move": "MoveHero SwitchWith SwitchTwo Rearrange MoveHeroOrCorpse",
        "repeat": "Ready MakesAttack StrikesBack CopyThatSpell CopyThatOrder CopySpell CopyOrder "
        "CopyDiscardedOrder Again MakesAttackOfKind ActivateOrder UseAsOrder UseOrders",
        "draw": "Draw DrawUpTo DrawFound SendInPile LookAt Reveal ShuffleDeck RollDie PutBackInOrder Distribute "
        "OpponentReveals",
        "discard": "DiscardInPile PlayerDiscards PlayerDiscardsInPile",
        "actions": "ExtraActions ActionsNextTurn ActionsEachTurn MoreActionsEachTurn FreeAction FirstActionIsFree "
        "CheapSwitch RecruitAnywhere CorpsesAttack NoDrawLimit FreeOnceARound",
        "markers": "PutCounters RemoveAllCounters RemoveCounters",
        "drawback": "LoseActions FewerActionsEachTurn YouCannot OpponentDraw OpponentDraws",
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
        "activated": "LimitedAbility TimedAbility PaidAbility Again PricedAbility ActsAgain FinishUnit",
        "lasting": "Lasting While Granting",
        "range": "Range",
        "damage": "Damage DivideDamage SplitDamage ChangeAttackDamage DoubleAttackDamage",
        "heal": "Heal HealFully DivideHealing Purify RemoveStatus",
        "raises": "Bonus BonusForEach BonusCountedOnce GrantForGood ChangeNumber RaiseStat SetStat",
        "protects": "Toughness Guard Prevent PreventThat Survives CancelAttack NoAttackDamage Redirect NegateUse",
        "status": "GiveCounted PutCounters RemoveAllCounters RemoveCounters RemoveKeyword",
        "remove": "Destroy Send ShuffleIn Discard PlayerDiscards TakeControl Win",
        "move": "Push Pull Swap MoveUnit",
        "summon": "Summon",
        "draw": "Draw DrawUpTo DrawFound LookAt LookAtInPile SendInPile Reveal ShuffleDeck",
        "energy": "GainEnergy PayTokens LoseTokens LoseAllTokens StealTokens",
        "deploy_tokens": "GainDeployTokens CardsCost OwnCost CardsCostForAWhile NextCardCosts ChangeCost",
        "roll": "RollDie OnRoll",
    },
)
