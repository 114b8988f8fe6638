"""The database.

- database, migrations/: opening it, and bringing its schema up to date
- postgres, single_server: connections to PostgreSQL, and one server for each SQLite file
- storage, transactions: every query, and knowing whether a write took effect
- journal_writer: storing tables' entries, several to a commit
- pg_notify: hearing of other processes' writes to PostgreSQL
"""
