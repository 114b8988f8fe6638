"""The keywords that a sentence can say. Each has an entry in the glossary, under its English name."""

from sampan.cards.language.phrase_table import KeywordRow

KEYWORDS = (
    KeywordRow(
        "Thrive", "번창", "ability", "Whenever you play a unit with power greater than this unit's power, grow by 1."
    ),
    KeywordRow(
        "Harmony",
        "조화",
        "ability",
        "Whenever you play a Scoia'tael unit with a tag that is new to your side, grow by 1.",
    ),
    KeywordRow("Assimilate", "동화", "ability", "Whenever you play a card from outside your starting deck, grow by 1."),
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
    KeywordRow("Hoard", "비축", "condition", "Your coins are at least {n}"),
    KeywordRow("Brave", "용맹", "condition", "You are losing"),
)
