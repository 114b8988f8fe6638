"""Pixel Tactics' card language as data: vocabulary has its phrase table, words and glossary, beside its idioms."""
