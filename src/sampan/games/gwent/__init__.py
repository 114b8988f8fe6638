"""Gwent. Rule numbers are those of docs/rules/gwent.md."""
