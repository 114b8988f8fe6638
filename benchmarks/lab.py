"""Time `sampan simulate gwent` on one process and on two, or measure its memory on a short run and a long one.

Usage: python benchmarks/lab.py time|memory. It needs Linux.
"""

import os
import subprocess
import sys
import time


def simulate(games: int, bots: str, jobs: int) -> float:
    command = [sys.executable, "-m", "sampan", "simulate", "gwent", f"--games={games}", f"--bots={bots}"]
    began = time.monotonic()
    process = subprocess.Popen([*command, f"--jobs={jobs}"], stdout=subprocess.DEVNULL)
    _, status, used = os.wait4(process.pid, 0)
    seconds = time.monotonic() - began
    if status:
        sys.exit("The simulation failed.")
    print(
        f"{games:,} matches of {bots}, --jobs {jobs}: {seconds:.1f} s, {used.ru_utime + used.ru_stime:.1f} s of CPU, "
        f"{used.ru_maxrss / 1024:.0f} MB in the largest process",
        flush=True,
    )
    return seconds


if __name__ == "__main__":
    if sys.argv[1:] not in (["time"], ["memory"]):
        sys.exit(__doc__)
    # So that no run pays for reading the cards' text.
    simulate(1, "random", 1)
    if sys.argv[1] == "time":
        print(f"Two processes are {simulate(1000, 'easy', 1) / simulate(1000, 'easy', 2):.2f} times as fast as one.")
    else:
        simulate(1000, "random", 2)
        simulate(10_000, "random", 2)
