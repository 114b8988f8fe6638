"""Advice on card text that cannot be read: its cause, and whole texts that may have been meant.

The text is read again with guesses that the compiler must not make. A guess stands for particular words, so every
number, side, verb, timing and limit that was typed is in the result. That is printed, and compiled before it is
offered.

- adviser: the entry
- guessing, rules, english_guesses, korean_guesses: the card language with slang and left-out words
- gaps: what stands in a guessed reading for a missing amount or target
- spelling, korean_spelling: the words that a mistyped one may be
- meanings: each meaning of a reference that is ambiguous, or that refers to nothing
- rephrasing: what some refused words usually stand for
- openings: the usual timings, for an effect that has none
- causes: the messages
"""
