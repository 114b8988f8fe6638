"""Private: training the bots' value networks by self-play. `tools/train.py` runs it, and docs/bots.md explains it.

- run: the loop of generations, which can be resumed
- recipes: how each game is trained
- self_play, card_variants: playing matches, also with made-up cards
- setbacks: pairs of positions of which one is plainly worse
- samples: the positions of those matches as arrays, and what each turned out to be worth
- learner: the network in PyTorch. Nothing else imports PyTorch
"""
