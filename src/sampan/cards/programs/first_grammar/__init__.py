"""The card language as the first release read it, in English and Korean. Nothing here may change its meaning.

Format 1 records and the packs of that release hold only text. This reads it into programs of the language's version
1. It repeats a little of cards/language/ on purpose, so that the live tokens, parser and wordings are free to change.

- reader: the entry, which knows the names and tags of one set of cards
- tokens, matcher: the steps
- grammar, and a file for each game and language: every wording and idiom of that release, as tries
"""
