"""What every request passes through.

- security, rate_limits: hosts, origins and sizes, and how often a client may ask
- visitors: who a request is from
- deps: what any route may be given
- error_responses: the status and body that answer a failure
- links: a page's address, as others must type it
- assets: the built client
"""
