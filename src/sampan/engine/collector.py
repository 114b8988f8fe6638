"""Keeping copied positions out of the garbage collector, whose scans would cost as much as the copying."""


def untrack(item: object) -> None:
    """Promise that nothing which `item` holds will ever refer back to it. It is still freed when its last user goes.

    tools/compile_engine.py gives this its body. In plain Python it does nothing.
    """
