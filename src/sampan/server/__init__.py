"""Private: the web server. Only its public routes are promised to other programs.

Each part imports only those that are listed below it.

- launch, admin, app: starting it, what `sampan admin` does, and putting its services and routes together
- puzzles/: puzzles and retried positions, which use the workers of advice/
- advice/, lab/, lessons/, printing/, workshop/: features that nothing else builds on
- profiles/, matchmaking/, results/, tournaments/, ratings/: people, and the matches whose results count
- replays/, tables/, packs/, decks/, catalog/: features that others build on
- sessions/: whose request this is, and which tokens their profile holds
- http/: what every request passes through
- db/: connections, transactions, the SQL tables and the journal writer
- workers/: the processes that long work goes to
- errors, tokens, private_files: refusals, the hashes of tokens, and files that only the host may read
- schema: the JSON that several features share

In a feature's folder, routes has its addresses, schema its JSON, deps what its routes are given, and queries its SQL.
"""
