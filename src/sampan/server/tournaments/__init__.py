"""Tournaments. One lives wholly in the database, so any process can move it on, and a restart loses nothing.

A route changes it by a command. The runner then does what follows: it scores forfeits, pairs the next round, and opens
a table once both of its players are ready. results/ gives it each finished match.

- routes, schema, deps, view: its addresses, its JSON, and what each person is shown
- runner, queries: moving it on, and its SQL
- commands, rounds: what people may do, and what follows by itself. Neither touches the database
- pairing, standings, model: who plays whom, the ranks with their tie-breaks, and the plain data
"""
