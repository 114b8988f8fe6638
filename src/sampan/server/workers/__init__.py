"""The processes that long work goes to.

- pool: sharing workers between jobs
- process: one worker, which is killed when its job overruns
- requester: whom a job is for
"""
