"""The numbers that describe what a Pixel Tactics card prints."""

from sampan.cards.card_features import CardFeatures, number_in
from sampan.games.pixel_tactics.ai.encoder import FALLEN, HELD, IN_VANGUARD, LEADING, RESERVED

_ROWS = ["vanguard", "flank", "rear"]

CARD_FEATURES = CardFeatures(
    {
        "hero_attack": number_in("attack"),
        "hero_life": number_in("life"),
        "leader_attack": number_in("leader_attack"),
        "leader_life": number_in("leader_life"),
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
    # The groups: a hero's text that works, its other rows, its hand ability, and a leader's text.
    {
        HELD: [[], _ROWS, ["hand"], []],
        **{IN_VANGUARD + row: [[_ROWS[row]], [], [], []] for row in range(3)},
        LEADING: [[], [], [], ["leader_text"]],
        RESERVED: [["hand"], [], [], []],
        FALLEN: [[], [], [], []],
    },
)
