"""Private: what every game is built on. It knows no game. The modules here are compiled, and api/ and ui/ are not.

- card, actions, frame, log, rng: the plain data of a match
- position: a match at one instant. rules: the loop that moves it on. phrase: the kinds of card text that it runs
- limits: how much a match may set off before it is drawn
- match_state: a position with its history, and checks on what comes in. state: its public face
- resampling: dealing again what a seat cannot see. snapshots: the position after each event of a move
- strategy, position_hash: what each game tells the bots
- encoder, network: a position in numbers, and the value network that judges it
- observation, action_indexes: a seat's view and its actions as numbers, for learning agents
- card_ids, sparse_vector, batch_steps: how an observation names cards, what it is written to, and a batch's loops
- api/: errors, options and checks on what callers pass
- ui/: views, notation and the log, for people
"""
