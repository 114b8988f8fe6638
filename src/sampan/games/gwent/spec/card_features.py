"""The numbers that describe what a Gwent card prints."""

from sampan.cards.card_features import CardFeatures, number_in, one_of, tag_groups
from sampan.games.gwent.ai.encoder import HELD, IN_PLAY

CARD_FEATURES = CardFeatures(
    {
        "printed_power": number_in("power"),
        "provisions": number_in("provisions"),
        **one_of("type", "unit", "special", "artifact", "leader", "hazard", "boon"),
        **one_of("color", "bronze", "silver", "gold"),
        **one_of("faction", "monsters", "northern-realms", "scoiatael", "skellige", "nilfgaard", "syndicate"),
        **tag_groups(),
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
    {HELD: [["text"], []], IN_PLAY: [[], ["text"]]},
    joins_piles=False,
)
