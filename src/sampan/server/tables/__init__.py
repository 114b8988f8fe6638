"""Tables. A move comes in by a route, a command checks it, the manager stores its entry, and broadcast sends it out.

- public_routes, websocket, routes: moves, pushes, and all else that people do at a table
- manager: the loaded tables, with their bots and clocks
- commands, rooms: what may be done at a table, and in its waiting room
- journal, table: the stored entries with their sum, and the match in memory
- broadcast: what each subscriber is sent
- clocks, bot_pools, bot_worker: time limits, and a bot's thinking
- preview, forecast: what a move would do, as far as its seat can foresee
"""
