"""Wordings that fans bring from other card games and from forums, where they mean something of this game alone."""

from sampan.cards.language.idioms import Idiom

FAN_IDIOMS: tuple[Idiom, ...] = ()
