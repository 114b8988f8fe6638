"""The keywords that a sentence can say. Each has an entry in the glossary, under its English name."""

from sampan.cards.language.phrase_table import KeywordRow

KEYWORDS = (
    KeywordRow(
        "Thrive",
        "번창",
        "ability",
        "Whenever you play a unit with power greater than this unit's power, grow by {n=1}.",
    ),
    KeywordRow(
        "Harmony",
        "조화",
        "ability",
        "Whenever you play a unit that is in harmony, grow by {n=1}.",
    ),
    KeywordRow(
        "Assimilate", "동화", "ability", "Whenever you play a card from outside your starting deck, grow by {n=1}."
    ),
    KeywordRow("Retaliation", "보복", "trigger", "When this unit takes damage and survives"),
    KeywordRow(
        "Dominance",
        "지배",
        "condition",
        "You control a unit and the highest power among allies is at least the highest power among enemies",
    ),
    KeywordRow("Bloodthirst", "피의 굶주림", "condition", "There are {n} or more damaged enemies"),
    KeywordRow("Crew", "운용", "condition", "There are 2 or more adjacent Soldier units"),
    KeywordRow("Inspired", "고무", "condition", "This unit is boosted"),
    KeywordRow("Hoard", "비축", "condition", "Your hoarded coins are at least {n}"),
    KeywordRow("Brave", "용맹", "condition", "You are losing"),
    KeywordRow("Intimidate", "위협", "ability", "Whenever you play a Crime, grow by {n=1}."),
    KeywordRow("Resupply", "재보급", "ability", "Whenever you play a Warfare, reduce the Cooldown by 1."),
    KeywordRow(
        "Symbiosis",
        "공생",
        "ability",
        "Whenever you play a Nature, contribute {n=1} power to one new Wandering Treant on a random allied row.",
    ),
    KeywordRow(
        "Lineage",
        "혈통",
        "ability",
        "At the start of the game, boost self by the number of Dragons in your starting deck.",
    ),
    KeywordRow("Exposed", "노출", "trigger", "When this unit loses its last Armor"),
    KeywordRow("Vice", "악덕", "trigger", "Each time you have spent {n} more coins"),
    KeywordRow("Adrenaline", "아드레날린", "condition", "There are {n} or fewer cards in your hand"),
    KeywordRow("Barricade", "방벽", "condition", "This unit's Armor is at least 1"),
    KeywordRow(
        "Bonded", "유대", "condition", "You control a unit other than this unit with the same name as this unit"
    ),
    KeywordRow("Devotion", "헌신", "condition", "There are no neutral cards in your starting deck"),
    KeywordRow("Initiative", "선제", "condition", "You have used no Order or Fee this turn"),
    KeywordRow(
        "Might",
        "위력",
        "condition",
        "You control a unit with 10 or more power on the Melee row "
        "and you control a unit with 10 or more power on the Ranged row",
    ),
    KeywordRow("Sabbath", "안식일", "condition", "You have a row with a total of 25 or more power"),
)
