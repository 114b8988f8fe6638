"""Pixel Tactics. Rule numbers are those of docs/rules/pixel-tactics.md."""
