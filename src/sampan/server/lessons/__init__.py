"""Guided first matches. Each folder here is one game's: its cards, and a `lesson.toml` that `script.py` describes."""
