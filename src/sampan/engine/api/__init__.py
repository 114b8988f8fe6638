"""What callers of the engine meet, away from any playout. It is not compiled.

- errors, extras: the exceptions, and the one for a missing extra
- options: a game's rule options
- validation: reading notation, and saying why an argument is refused
- origin: what a match starts from
- rebuilding: making an object of a compiled class again, for pickle
- build: whether this copy is compiled
"""
