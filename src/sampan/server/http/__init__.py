"""What every request passes through.

- security, rate_limits: hosts, origins and sizes, and how often a client may ask
- visitors: who a request is from
- deps: what a route is given
- errors, malformed_requests, error_responses: refusals, bad requests, and how any failure is answered
- assets: the built client
"""
