"""Private: the web server. Only its public routes are promised to other programs.

- launch, app: starting it, and putting its services and routes together
- workers/: the processes that long work goes to
- private_files: files that only the host may read
- schema, client_schema: the JSON that several features share
- http/, db/, catalog/: what every request passes, storage, and the games on offer
- a folder for each feature, with its routes: tables/, replays/, decks/, packs/, workshop/, advice/, lab/, lessons/,
  printing/
"""
