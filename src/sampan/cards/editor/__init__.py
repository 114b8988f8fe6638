"""Help with card text while it is typed.

- drafts: the entry, which checks one card among the others of its pack
- completion, chart, offers, usage: what may follow, likeliest first
- corrections: what to write instead
- forms: the fields that each type of card takes
- letters: comparing half-typed text
"""
