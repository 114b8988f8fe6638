"""Private: the phrases that mean the same in every game, each with its wordings and its behaviour. They are compiled.

They rest on the primitives of `position.EffectPosition`, behind which each game keeps its secrets and its events.

- when: abilities, triggers, rounds, keywords
- in what order: flow, branches, repeats, loops, dice
- on what condition, and how much: conditions, amounts, arithmetic, history
- to whom: players, targets, selectors, pronouns, nouns, piles
- what: zones, damage, statuses, counters
- what lasts: lasting, modifiers, replacements, granted, and the numbers in stats
- former: what only stored programs have
- ui/: the words that show these at the table
- combat/: stats and attacks, for the games whose cards fight
"""
