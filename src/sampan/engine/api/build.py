"""How this copy was built."""

from sampan.engine import state

COMPILED = not state.__file__.endswith((".py", ".pyc"))
