"""Today's published text with its layout and spelling made regular. No rule here changes what a sentence means."""

import re
from collections.abc import Callable

_Rule = tuple[str, str | Callable[[re.Match[str]], str]]

_SETTING = re.compile(r"(?:^|(?<=\. ))(?:Cooldown|Charges?|Counter):? \d+\.?(?: |$)", re.MULTILINE)
_PILE = r"your (?:opponent's )?(?:deck|graveyard|hand)"
# What may follow a pile, and describes the card that is taken from it.
_DESCRIPTION = (
    r"(?:a )?provision cost (?:(?:of )?\d+ or \w+|up to [^,.]+)|primary categories that you don't control|"
    "the same (?:provision cost|primary category)"
)
_KEYWORD = "Zeal|Shield|Resilience|Defender|Doomed|Veil|Immunity|Formation"
_ROW = r"(?:(?:random|allied|enemy|Melee|Ranged|same|opposite|other) )*rows?\b"


def _options(found: re.Match[str]) -> str:
    *others, last = (line.rstrip(".") for line in found[1].strip().splitlines())
    return f"Choose one: {'; '.join(others)}; or {last}."


def _under_condition(found: re.Match[str]) -> str:
    return re.sub(r"(?m)^([^:]+: )", rf"\1{found[1]} ", found[2])


def _by_label(found: re.Match[str]) -> str:
    """Each line names a kind of card, and says what happens if the first target is one."""
    return "." * found[0].startswith(" ") + re.sub(r"(?m)^(.+?) - ", r"If the first target is a \1, ", found[1])


_LAYOUT: tuple[_Rule, ...] = (
    # The game shows the present value of a number in brackets.
    (r"\[(\d+)\]", r"\1"),
    (r" \(0(?:, 0)+\)|(?:(?<=Melee)|(?<=Ranged)) \(0\)", ""),
    (r"(?m)^(Deploy|Order):? (\((?:Melee|Ranged)\)):? ", r"\1 \2: "),
    (rf"(?:^|(?<=\. ))({_KEYWORD}), (?=[A-Z])", r"\1. "),
    (r"(?m)^Choose one:\n((?:[^:\n]+(?:\n|$)){2,})", _options),
    (r"(?s)^(If [^\n:]+,)\n(.+)", _under_condition),
    (r":\n- (If [^\n]+)\n- (If [^\n]+)", r", \1 \2"),
    (r"Trigger abilities up to the Counter's value[.:]\n", ""),
    (r"(?m)(?:^|(?<=Deathwish: ))(\d) - ", r"If the Counter is at least \1, "),
    (r"(?s)(?: and g|\nG)ain an additional effect based on [^\n]+(\n.+)", _by_label),
    (r"(does not have )(cards [^\n]+)\n(.+) and (.+) are excluded from this condition\.", r"\1non-\3 non-\4 \2"),
)

_SPELLING: tuple[_Rule, ...] = (
    (r"\b(left|right)-most", r"\1most"),
    (r" of (?:the )?(?:battlefield|board)\b", ""),
    (r"\b(from|of|on|in) opponent's", r"\1 your opponent's"),
    (r"(?<=ever )opponent", "your opponent"),
    (r"\bNorthern Realm\b", "Northern Realms"),
    (r"Footmen", "Footman"),
    (r"\bally (?=row|unit)", "allied "),
    (rf"\b(?:in|into) (?=(?:(?:this|that|the|an?|each|your|its) )?{_ROW})", "on "),
    (r"\b(on|to) (?=(?:random|allied) (?:allied )?row)", r"\1 a "),
    (r"\bon (?=(?:Melee|Ranged) row)", "on the "),
    (
        r"(?<=[Dd]amage )(?=enemy by)|(?<=Boost )(?=Scoia'tael unit )|(?<=Create )(?=Neutral)",
        "a ",
    ),
    (r"(?:\ban? (?:allied )?|(?<=Transform ))unit to the (left|right)", r"the unit to the \1"),
    (r"\bthe (?=(?:highest|lowest)[- ]power (?:(?!unit )\w+ )*?units\b)", "all the "),
    (r"\b(highest|lowest)[- ]power (?=(?!on |to |by |in |from |and )\w)", r"\1 "),
    (r" (?:to the battlefield)(?=,)", ""),
    (r"face-up (?=Trap)", ""),
    (r"\bMonsters? (?:faction )?(?=unit|card)", "Monsters faction "),
    (r"(?<=Summon )(?=copies of)|(?<=Cooldown of )(?=[A-Z][\w ]+ units\b)", "all "),
    (r"(damage[^.]* (?:between|among)) (?=(?:enemy )?units)", r"\1 all "),
    (r"\bin (?=(?:that|the \w+) unit's row)", "on "),
    (r"\b(?:his|her) (?=power)", "own "),
    (r"(?<=plays a card) face[- ]up", ""),
    (r"\b([Ff]or) every\b", r"\1 each"),
    (r"(?<=category )your control", "you control"),
    (r"(?<=Spawn )([^.,]*) into (?=your deck)", r"\1 in "),
    (r", (?=and give (?:it|them) Doomed)", " "),
    (r"(?<=moved) back(?= into)", ""),
    (r"(?<=opponent's starting deck from )their deck", "your opponent's deck"),
)

_TIMING: tuple[_Rule, ...] = (
    (r"At the end of (?:your|every allied|each allied)? ?turn\b", "At the end of your turn"),
    (r"Before the end of (?:your|every allied|each allied)? ?turn\b", "Just before your turn ends"),
    (r"\b(start|end|beginning) of round\b(?![^.]*until)", r"\1 of the round"),
    (r"\bAfter (?=your opponent plays|this (?:card|unit) is)", "When "),
    (r"(?m)^(?:If|When|Whenever) (?=moved|played or|Poisoned)", "When this card is "),
    (r"The first time (.+?) (?:each allied turn|during your turn)(?=,|$)", r"Once per turn, when \1 during your turn"),
    (r"The first time (.+?) each turn(?=,|$)", r"Once per turn, when \1"),
    (r"(?m)^If (this unit has no Armor,)", r"As soon as \1"),
    # A Timer's effect is what this replaces, and not the damage.
    (r"(?m)^If (.+) takes damage, (.+) instead", r"When \1 takes damage, \2"),
    (r"\bappears on this row", "enters this row"),
    (r"^when timer expires", "If this is its last turn"),
    (r"While (not damaged, [^.]+ instead)", r"If \1"),
    (r"(?<=Deathwish: )At the end of your turn,", "One time this round, at the end of your turn,"),
    (r"(?<=Deploy: )On turn end,", "At the end of this turn,"),
    (r"(next unit you play by \d+)\. If", r"\1, then if"),
    (r"(?<!row) instead((?:, then| and) [^.]*)", r"\1 instead"),
    (r"(?m)^When entering the battlefield", "When this card appears"),
)

_GRAMMAR: tuple[_Rule, ...] = (
    # Without "instead", an effect is done as well.
    (r"(?i)(?<!is )(?<!units )\balso (?!works)", ""),
    # What replaces an effect is asked about before that happens.
    (r"(?i)\bhad (?=[^.]* instead)", "have "),
    (r"(?i)\b(?:already |you may )(?=[^.]* instead)", ""),
    (r"(?i)\bif it already (has [^,]+), double the damage", r"if it \1 beforehand, double the damage"),
    (r"(?<=that unit )was (?=\w+, [^.]* instead)", "is "),
    # A card's kind does not change with time.
    (r"\b(it|the target|the \w+ card) was(n't)? (?=an? )", lambda found: f"{found[1]} is {'not ' if found[2] else ''}"),
    (r"(?m)^((?:Move|Damage|Boost) [^,.:]+), (give it [^,.]*\.)", r"\1 and \2"),
    (r"\b(an? [\w ]+?)( to your hand and give it Doomed), excluding self", r"\1 excluding self\2"),
    (
        r"(?m)(?<=^At the start of the game, )(.*?)(?:(?<=of )your units|units in your starting deck)",
        lambda found: found[1] + ("all units" if found[0].endswith("your units") else "units") + " in your deck",
    ),
    (r"((?:from|in) (your (?:opponent's )?deck)[^:\n]*? (?:top|bottom) of) it\b", r"\1 \2"),
    (r"(opponent's graveyard [^.]*)their deck", r"\1your opponent's deck"),
    (r"([Dd]raw [^.]*then shuffle) back (the same number of cards)\b", r"\1 \2 back to your deck"),
    (r"([Dd]raw [^.]*then (?:shuffle|put) (?:the same number of|a) cards?) (?=back|on)", r"\1 from your hand "),
    (r"(Summon [^.,]* from your deck)(?=[.,]|$)", r"\1 to this row"),
    (r"\bAdd ([A-Z][\w ]*) to your hand", r"Spawn \1 in your hand"),
    (r"(?i)(remove a counter) from (?:it|self)\b", r"\1"),
    (r"Reset your leader ability", "Refresh the Order of your leader"),
    (r"(?<=and )transform(?=\.)", "evolve"),
    (r"(If it is an enemy unit, [^.]*\.) If it is an allied unit,", r"\1 Otherwise,"),
    (r"(If you have ([^,.]+) in your hand, play) it\b", r"\1 \2 from your hand"),
    (rf"((?:from|in) {_PILE}) (with (?:{_DESCRIPTION}))", r"\2 \1"),
)

_RULES = [(re.compile(pattern), becomes) for pattern, becomes in (*_LAYOUT, *_SPELLING, *_TIMING, *_GRAMMAR)]


def regular(text: str) -> str:
    text = "\n".join(line.strip() for line in text.splitlines())
    # Between two lines, a Cooldown or the like would end an ability that the second line goes on with.
    settings = [found.strip().rstrip(".") + "." for found in _SETTING.findall(text)]
    text = "\n".join(filter(None, (line.strip() for line in _SETTING.sub("", text).splitlines())))
    for pattern, becomes in _RULES:
        text = pattern.sub(becomes, text)
    return "\n".join([" ".join(settings), text]).strip()
