"""What every bot offers."""

from mypy_extensions import mypyc_attr

from sampan.engine.state import State


@mypyc_attr(allow_interpreted_subclasses=True)
class Bot:
    """A player. Get one from `sampan.bot`."""

    def choose(self, state: State, seat: object = None) -> int:
        """A legal action for a waiting seat; by default, for the first."""
        raise NotImplementedError

    def __getstate__(self) -> object:
        # The method that mypyc would write leaves out the attributes of a subclass that is not compiled.
        return object.__getstate__(self)
