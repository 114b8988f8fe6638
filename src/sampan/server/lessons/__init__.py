"""Guided first matches.

- script: reading a lesson. Each folder here is one game's, with its cards and its `lesson.toml`
- progress: how far a learner has come
- routes, schema: a lesson's table
"""
