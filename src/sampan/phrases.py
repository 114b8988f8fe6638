"""What a package needs in order to add card phrases. docs/research.md has an example."""

from sampan.cards.language.idioms import idiom
from sampan.engine.phrase import Effect

__all__ = ["Effect", "idiom"]
