"""Help with card text while it is typed.

- drafts: the entry, which checks one card among the others of its pack
- cell: one cell of card text, and how to read it
- completion, chart, offers, places, usage: what may follow, likeliest first
- refusals: leaving out the completions that would be refused
- advice/: why a text cannot be read, and what to write instead
- forms: the fields that each type of card takes
- letters, keyboard: comparing half-typed text, and the keys that a slip may have hit
"""
