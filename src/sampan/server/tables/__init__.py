"""Tables. A move comes in by a route, a command checks it, the manager stores its entry, and broadcast sends it out.

- public_routes, websocket, routes: moves, pushes, and all else that people do at a table
- public_schema, schema, deps: their JSON, and the table and seat that a route is given
- manager: the loaded tables, and committing each change to one
- bot_and_clock_runner: moving for bots, and for people whose clock has run out
- commands, takebacks, rematches, rooms: what may be done at a table, after its match, and in its waiting room
- competitive: opening and seating a rated or tournament match
- history, queries, table: the stored entries with their sum, their SQL, and the match in memory
- broadcast, social_state, seat_log, cards: the pushes, and what they tell of people, events and cards
- time_limits, bot_pools, bot_worker: how long a seat has, and the processes in which bots think
- preview, forecast: what a move would do, as far as its seat can foresee
"""
