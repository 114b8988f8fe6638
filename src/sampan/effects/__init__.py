"""Private: the phrases that mean the same in every game, each with its wordings and its behaviour. They are compiled.

- flow: sentences, sequence, choice and condition
- selectors, nouns: which cards an effect touches
- amounts: numbers, and conditions that count
- zones: moving cards between piles
- triggers: what an ability waits for
- combat/: stats, damage and attacks, for the games whose cards fight
"""
