"""Private: the `sampan` command. Only the commands and their flags are public.

- app: the entry
- serve, play, replay, cards, stage, printing, deck, simulate, admin: the commands
- common, match_options, korean: shared flags and output, and the Korean of the help
- compile_progress, simulate_progress, lab_runs, summary: progress, and the lab's flags and results
"""
