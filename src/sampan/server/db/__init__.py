"""The database. Each feature's own SQL is in its queries.py.

- database, migrations/, sql_tables: opening it, bringing its schema up to date, and that schema
- postgres, single_server: connections to PostgreSQL, and one server for each SQLite file
- storage, transactions: reading and writing, and knowing whether a write took effect
- journal_writer: storing moves and a table's other entries, several to a commit
- pg_notify: hearing of other processes' writes to PostgreSQL
"""
