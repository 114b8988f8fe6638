"""From the language's version 1, in which each game had phrases of its own, to the general phrases of version 2."""

from sampan.cards.programs.program import Part, Program, program_of, rewritten

# Phrases and slots that only changed their names, for every game and then by game.
_PHRASES = {
    None: "bonus_and_keyword:bonus_and_status bonus_for_markers:bonus_for_counters cleanse:purify deal_damage:damage "
    "defeat:destroy give_timed_status:give_counted heal_by:heal heal_damage:heal is_moved:moves keyword:printed_status "
    "put_markers:put_counters remove_markers:remove_all_counters retire:destroy targets_markers:counters_on_each "
    "this_hero:self this_heros_stat:own_stat this_units_stat:own_stat watched_hero:watched_self "
    "watched_unit:watched_self with_marker:with_counter with_timed_status:with_status",
    "gwent": "by_stat:ranked next_to_it:neighbours_of_it this_unit:watched_self",
    "pixel-tactics": "has_keyword:holds_status with_keyword:with_status",
    "one-punch": "this_unit:self",
}
_SLOTS = {"marker": "counter", "keyword": "status", "timed": "status"}
_PHRASE_SLOTS = {
    **{phrase: {"trait": "state"} for phrase in ("in_state", "not_in_state", "is_in_state")},
    **{phrase: {"whose": "holder"} for phrase in ("piles", "one_of_three_dealt")},
    "is_a": {"target": "pronoun"},
    "stat_of": {"group": "target"},
}
_BY_A_PLAYER = {"draw", "draw_found", "draw_up_to", "gain_coins", "gain_deploy_tokens", "gain_energy", "shuffle_deck"}
# What in version 1 looked at "it", at more of what came before, could be skipped, or could mean several cards.
_READS_IT = {
    *("it", "them", "its_stat", "its_row", "next_to_it", "in_its_line", "one_of_them", "among_them", "of_them"),
    *("removals", "respectively", "was_destroyed", "survived", "found_none", "trigger_ability", "if_you_do"),
}
_READS_MORE = {"the_others", "removed", "revealed_the_stronger", "this_units_stat"}
_SKIPS = {"if", "may", "discard_to", "for_each"}
_SEVERAL = {
    *("each", "yours", "neighbours", "next_to_it", "all_tied", "three_outermost", "at_both_ends", "all_copies", "both"),
    *("beside", "adjacent_run", "the_others", "spawn", "spawn_and_play", "spawn_in_pile", "create"),
}
_NUMBERED = {"chosen", "up_to", "at_random", "some_tied", "outermost", "topmost"}
_ON_KNOWN_CARDS = {"is_a", "is_not_a", "is_in_state", "has_status", "is_in_pile", "was_destroyed", "survived"}


def _of(phrase: str, /, **parts: Part) -> Program:
    return program_of(phrase, parts)


_IT, _SELF, _CARD, _UNIT = _of("it"), _of("self"), _of("any_kind"), _of("unit")
_SPECIAL = _of("special_card")


def to_version_2(family: str, program: Program) -> Program:
    if program.phrase == "abilities":
        return program_of("abilities", {slot: to_version_2(family, _inner(part)) for slot, part in program.parts})
    return rewritten(program, _AbilityUpgrade(family, program).phrase)


class _AbilityUpgrade:
    def __init__(self, family: str, ability: Program) -> None:
        self._family = family
        self._names = dict(pair.split(":") for key in (None, family) for pair in _PHRASES[key].split())
        self._has = {inner.phrase for inner in ability.walk()}
        self._may_be_several = not self._has.isdisjoint(_SEVERAL) or any(
            inner.phrase in _NUMBERED and dict(inner.parts)["n"] != 1 for inner in ability.walk()
        )

    def phrase(self, old: Program) -> Program:
        """One phrase, whose parts are upgraded already."""
        if ":" in old.phrase:
            # An installed package's.
            return old
        slots = _SLOTS | _PHRASE_SLOTS.get(old.phrase, {})
        name, parts = self._names.get(old.phrase, old.phrase), {slots.get(slot, slot): part for slot, part in old.parts}
        if name in _BY_A_PLAYER:
            parts["player"] = "you"
        if name in ("draw", "draw_up_to"):
            return self._unmentioned(program_of(name, parts))
        own = self._gwent(name, parts) if self._family == "gwent" else self._combat(name, parts)
        return own or program_of(name, parts)

    def _unmentioned(self, effect: Program) -> Program:
        return effect if self._has.isdisjoint(_READS_IT) else _of("former", manner="unmentioned", body=effect)

    def _gwent(self, name: str, parts: dict[str, Part]) -> Program | None:
        if name in _ON_KNOWN_CARDS:
            return program_of(name, parts | {"pronoun": self._any_of(_inner(parts.get("pronoun", _IT)))})
        match name:
            case "highest" | "lowest":
                return _of("ranked", end=name, stat="power", **parts)
            case "all_tied":
                return _of(name, stat="power", **parts)
            case "either_effect":
                return _of("choose_one", options=_of("options", clause=parts["effect"], others=parts["effect2"]))
            case "if_you_do":
                then = _of("if", condition=_of("found_some"), clause=parts["clause"])
                both = _of("sentences", sentence=parts["effect"], body=then)
                return _of("may", effect=_of("former", manner="grouped", body=both))
            case "repeated" | "later":
                apart = program_of(name, parts | ({"moment": "end_of_this_turn"} if name == "later" else {}))
                return apart if self._has.isdisjoint(_READS_MORE) else _of("former", manner="forgetful", body=apart)
            case "again" if self._has.isdisjoint(("deploy", "instant", "order", "fee")):
                return _of("former", manner="forgetful", body=_of(name))
            case "opponent_draws":
                return _of("draw_found", player="opponent", **parts)
            case "others_have_zeal":
                holders = rewritten(_inner(parts["target"]), _without_luck)
                return _of("lasting", target=holders, modifier=_of("holds_status", status="zeal"))
            case "not_in_state" if parts["state"] == "damaged":
                return _of("in_state", state="undamaged", noun=parts["noun"])
            case "with_feature" if parts["trait"] == "thrive":
                return _of("with_keyword", keyword="Thrive|번창", noun=parts["noun"])
            case "removed":
                return _of("named_value", value="removal")
            case "on_rows" if _picks_across_rows(parts):
                return program_of("across_rows", parts)
            case "before_deploy" if _may_be_special(_inner(parts["noun"])):
                return _of(name, noun=_of("not_of_kind", kind=_SPECIAL, noun=parts["noun"]))
        return _keyword(name, parts)

    def _any_of(self, pronoun: Program) -> Program:
        """A condition on several cards held if any of them passed."""
        if not self._may_be_several or pronoun.phrase in ("self", "one_of_them"):
            return pronoun
        return _of("any_of", pronoun=_of("them") if pronoun == _IT else pronoun)

    def _combat(self, name: str, parts: dict[str, Part]) -> Program | None:
        if effect := _on_piles(name, parts):
            return self._unmentioned(effect)
        match name:
            case "highest" | "lowest":
                return _of("ranked", end=name, **parts)
            case "bonus_for_each" if any(_is_by_it(inner) for inner in _inner(parts["noun"]).walk()):
                return program_of("bonus_counted_once", parts)
            case "grant_for_a_while" if _inner(parts["modifier"]).phrase == "guarded":
                return _of("former", manner="lingering", body=program_of(name, parts))
            case "once":
                limit = f"once_a_{parts['period']}"
                return _of("limited_trigger", limit=limit, trigger=parts["trigger"], body=parts["body"])
            case "dismiss" if _inner(parts["target"]).phrase in ("self", "it", "them"):
                return program_of("discard", parts)
            case "dismiss" | "return_to_hand":
                return _of("send", spot="owner_graveyard" if name == "dismiss" else "owner_hand", **parts)
            case "shuffle_away":
                return _of("shuffle_in", spot="owner_deck", **parts)
            case "discard_to":
                return _of("may_pay", effect=self.phrase(_of("discard", count=1)), effect2=parts["effect"])
            case "opponent_discards":
                return _of("player_discards", player="opponent", group=_of("chosen", n=parts["count"], noun=_CARD))
            case "give_status":
                amount = _of("number", n=parts["n"])
                return _of("give_counted", target=parts["target"], status=parts["status"], amount=amount)
            case "lends_spell" | "grant_spell":
                spell = _of("has_ability", text=_of("spell", body=parts.pop("clause")))
                if name == "grant_spell":
                    return _of("grant_for_a_while", modifier=spell, **parts)
                return _of("lasting", modifier=spell, target=_without_luck(_inner(parts["target"])))
            case "next_to_it":
                # In Pixel Tactics, an "it" that a skipped effect never set meant no card, and not this one.
                may_be_unset = self._family == "pixel-tactics" and not self._has.isdisjoint(_SKIPS)
                return _of("next_to", pronoun=_of("among_them", noun=_CARD) if may_be_unset else _IT, **parts)
            case "wounded" | "unhurt":
                return _of("in_state", state="damaged" if name == "wounded" else "undamaged", **parts)
            case "is_damaged" | "is_undamaged":
                return _of("is_in_state", pronoun=parts["target"], state=name.removeprefix("is_"))
            case "costs_at_least" | "costs_at_most":
                return _of(name.removeprefix("costs_"), stat="cost", **parts)
            case "outnumbered":
                return _of(name, noun=_of("hero"))
            case "own_markers":
                return _of("counters_on", pronoun=_SELF, **parts)
            case "that_much":
                return _of("named_value", value="that")
            case "in_pile":
                return _counted(parts["whose"], parts["pile"], _CARD)
            case "pile_has_at_least" | "pile_has_at_most":
                counted = _counted(parts["whose"], parts["pile"], _CARD)
                return _of("there_is" if name.endswith("least") else "there_is_at_most", n=parts["n"], counted=counted)
            case "has_retired":
                return _of("there_is", n=parts["count"], counted=_counted(parts["whose"], "graveyard", _UNIT))
        return None


def _inner(part: Part) -> Program:
    assert isinstance(part, Program)
    return part


def _without_luck(selector: Program) -> Program:
    """A lasting ability cannot break a tie, or ask."""
    parts = dict(selector.parts)
    if selector.phrase in ("ranked", "some_tied"):
        return _of("all_tied", end=parts["end"], noun=parts["noun"], stat=parts.get("stat", "power"))
    is_picked = selector.phrase in ("chosen", "up_to", "at_random", "in_chosen_line")
    return _of("each", noun=parts["noun"]) if is_picked else selector


def _picks_across_rows(parts: dict[str, Part]) -> bool:
    is_several = any(rows.phrase in ("each_row", "all_rows") for rows in _inner(parts["rows"]).walk())
    return is_several and _inner(parts["group"]).phrase not in ("each", "yours", "neighbours")


def _is_by_it(words: Program) -> bool:
    return words.phrase in ("it", "among_them", "its_stat", "in_its_line")


def _may_be_special(noun: Program) -> bool:
    parts = dict(noun.parts)
    if noun.phrase in ("unit", "artifact") or (noun.phrase == "not_of_kind" and parts["kind"] == _SPECIAL):
        return False
    return "noun" not in parts or _may_be_special(_inner(parts["noun"]))


def _keyword(name: str, parts: dict[str, Part]) -> Program | None:
    """Gwent's keywords that became rows of data, with the meanings that they had."""
    n = parts.get("n", 0)
    stronger = _of(
        "compared", noun=_UNIT, stat="power", comparison="greater_than", measure=_of("own_stat", stat="power")
    )
    grows_on = {
        "thrive": ("Thrive|번창", stronger),
        "harmony": ("Harmony|조화", _of("with_new_tag", noun=_of("of_allegiance", noun=_UNIT, trait="scoiatael"))),
        "assimilate": ("Assimilate|동화", _of("foreign", noun=_CARD)),
    }
    if name in grows_on:
        keyword, played = grows_on[name]
        text = _of("triggered", trigger=_of("you_play", noun=played), body=_of("grow", amount=_of("number", n=1)))
        return _of("keyword_ability", keyword=keyword, n=0, text=text)
    if name == "retaliation":
        trigger = _of("survives_damage", watched=_of("watched_self"))
        return _of("keyword_trigger", keyword="Retaliation|보복", n=0, trigger=trigger, **parts)
    mine, theirs = (
        _of("highest_among", end="highest", stat="power", counted=_of(side, noun=_UNIT)) for side in ("allied", "enemy")
    )
    dominance = _of("both_hold", condition=_of("you_control", n=1, noun=_UNIT), condition2=_at_least(mine, theirs))
    damaged_enemies = _of("in_state", state="damaged", noun=_of("enemy", noun=_UNIT))
    tests = {
        "dominance": ("Dominance|지배", dominance),
        "bloodthirst": ("Bloodthirst|피의 굶주림", _of("there_is", n=n, counted=damaged_enemies)),
        "crew": ("Crew|운용", _of("there_is", n=2, counted=_of("adjacent", noun=_of("tagged_unit", tag="Soldier")))),
        "inspired": ("Inspired|고무", _of("is_in_state", pronoun=_SELF, state="boosted")),
        "hoard": ("Hoard|비축", _at_least(_of("hoarded_coins"), _of("number", n=n))),
        "brave": ("Brave|용맹", _of("standing", standing="losing", n=0)),
    }
    return _of("keyword_condition", keyword=tests[name][0], n=n, test=tests[name][1]) if name in tests else None


def _at_least(measure: Program, amount: Program) -> Program:
    return _of("compare", measure=measure, relation="greater_than_or_equal_to", amount=amount)


def _piles(whose: Part, zone: Part) -> Program:
    holder = "your" if whose == "your" else "your_opponent"
    return _of("piles", holder=holder, zones="graveyard" if zone == "discard_pile" else zone)


def _counted(whose: Part, pile: Part, noun: Program) -> Program:
    if pile == "reserve":
        return _of("counted_in_reserve", whose=whose)
    return _of("counted_in_piles", noun=noun, piles=_piles(whose, pile))


def _on_piles(name: str, parts: dict[str, Part]) -> Program | None:
    """Pixel Tactics and One-Punch had an effect for each verb and pile."""
    n, kind = parts.get("count", parts.get("n", 1)), parts.get("kind", "card")
    noun = _CARD if kind == "card" else _of("hand_kind", hand_kind=kind)
    chosen, each = _of("chosen", n=n, noun=noun), _of("each", noun=noun)
    verbs = {
        "discard": ("discard", chosen, "your", "hand"),
        "discard_hand": ("discard", each, "your", "hand"),
        "discard_from_deck": ("discard", _of("topmost", wing="top", n=n, noun=noun), parts.get("whose", ""), "deck"),
        "choose_their_discard": ("discard", chosen, "enemy", "hand"),
        "opponent_discards_at_random": ("discard", _of("at_random", n=n, noun=noun), "enemy", "hand"),
        "search": ("send", chosen, "your", "deck"),
        "retrieve": ("send", chosen, "your", "graveyard"),
        "look_at_retired": ("look_at", each, "enemy", "graveyard"),
    }
    if name == "opponent_draws":
        return _of("draw", player="opponent", **parts)
    if name not in verbs:
        return None
    verb, selector, whose, zone = verbs[name]
    target = _of("in_piles", pile_selector=selector, piles=_piles(whose, zone))
    return _of(verb, target=target, spot="your_hand") if verb == "send" else _of(verb, target=target)
