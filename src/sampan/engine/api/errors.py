"""Errors, each with its message in both languages."""

from sampan.i18n.text import Text


class Error(Exception):
    """The base of every error that Sampan raises. `text` has the message in English and Korean."""

    def __init__(self, text: Text | str, rule: str | None = None) -> None:
        self.text: Text = {"en": text, "ko": text} if isinstance(text, str) else text
        self.rule = rule
        super().__init__(self.text, rule)

    def __str__(self) -> str:
        return f"{self.text['en']} ({self.rule})" if self.rule else self.text["en"]


class IllegalAction(Error):
    """An action that the rules refuse. `rule` names the rule, such as "PT-17"."""


class Unreadable(Error):
    """A file that cannot be opened, or is not of the kind asked for."""
