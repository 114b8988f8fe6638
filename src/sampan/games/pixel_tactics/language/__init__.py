"""Pixel Tactics' card language as data: vocabulary has its phrase table, words and glossary, beside its idioms.

completion settles what only its rules can tell of a text.
"""
