"""Pixel Tactics' card language as data: vocabulary has its phrase table and words, beside its glossary.

idioms, box/ and fan_idioms have further wordings, and past the words for what has happened.
korean_print and leaders_words shape the printed text.
completion settles what only its rules can tell of a text.
"""
