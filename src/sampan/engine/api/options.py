"""A game's rule options."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from sampan.engine.api.errors import Error
from sampan.engine.ui.view_types import OptionValue
from sampan.i18n.text import Text, clipped, localized


@dataclass(frozen=True)
class Option:
    """A switch, a number from `least` to `most`, or one of `choices`, as its default's type says."""

    name: str
    default: OptionValue
    rule: str
    label: Text
    least: int = 0
    most: int = 0
    choices: Mapping[str, Text] = field(default_factory=dict)
    # Any text will do here, for the game to check against its cards; `choices` are then only offers.
    is_open: bool = False
    # For an option that a release lacked: the value that plays as that release did, if it is not the default.
    former: OptionValue | None = None
    # The values that other options must have for this one to matter.
    only_with: Mapping[str, OptionValue] = field(default_factory=dict)

    def checked(self, value: object) -> OptionValue:
        if isinstance(self.default, bool):
            if isinstance(value, bool):
                return value
            allowed = "true, false"
        elif isinstance(self.default, int):
            if isinstance(value, int) and not isinstance(value, bool) and self.least <= value <= self.most:
                return value
            allowed = f"{self.least}-{self.most}"
        else:
            if isinstance(value, str) and (self.is_open or value in self.choices):
                return value
            allowed = ", ".join(self.choices)
        en = "The option {name} cannot be {value}. It takes: {allowed}."
        ko = "{name} 옵션에 {value} 값은 쓸 수 없습니다. 가능한 값: {allowed}."
        raise Error(localized(en, ko, name=self.name, value=clipped(repr(value)), allowed=allowed), self.rule)


def unknown(kind: tuple[str, str], name: object, known: Sequence[str]) -> Error:
    """The error for a name that is not among the known ones."""
    en, ko = "There is no {kind} “{name}”. Choose from: {known}.", "“{name}” {kind}은/는 없습니다. 가능한 값: {known}."
    return Error(localized(en, ko, kind=localized(*kind), name=clipped(name), known=", ".join(known) or "-"))


def with_former_values(options: Sequence[Option], stored: Mapping[str, OptionValue]) -> dict[str, OptionValue]:
    """A stored match's options, with those that came after it set as it was played."""
    return {**{option.name: option.former for option in options if option.former is not None}, **stored}


def settle_options(options: Sequence[Option], given: Mapping[str, object]) -> dict[str, OptionValue]:
    names = [option.name for option in options]
    for name in given:
        if name not in names:
            raise unknown(("option", "옵션"), name, names)
    return {option.name: option.checked(given.get(option.name, option.default)) for option in options}
