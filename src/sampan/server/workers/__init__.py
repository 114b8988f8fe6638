"""The processes that long work goes to.

- pool: sharing workers between jobs
- process: one worker, which is killed when its job overruns
- cpu_quota: sharing the event loop, for the work that cannot leave it
- garbage_collection: when the event loop stops for the collector
- periodic: work that is done every few seconds
- requester: whom a job is for
"""
