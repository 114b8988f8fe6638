"""“Find a match”. A page repeats its *seek* every second or two, and whichever request finds a fit opens the table.

- routes, schema: seeking and cancelling
- pairing: who plays whom
- queries: the seeks, and the transaction that pairs them
"""
