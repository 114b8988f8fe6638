"""Help with card text while it is typed: what may follow, and what to write instead."""
