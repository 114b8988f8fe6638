"""The numbers that describe what a One-Punch card prints."""

from sampan.cards.card_features import CardFeatures, number_in, one_of, tag_groups
from sampan.games.one_punch.ai.encoder import HELD, IN_PLAY

CARD_FEATURES = CardFeatures(
    {
        "cost": number_in("cost"),
        "printed_health": number_in("health"),
        "printed_attack": number_in("attack"),
        "printed_speed": number_in("speed"),
        **one_of("type", "nexus"),
        **tag_groups(),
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
    {HELD: [["text"], []], IN_PLAY: [[], ["text"]]},
)
