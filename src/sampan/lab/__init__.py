"""The balance lab: many matches between bots, and what they show. See docs/lab.md."""

from sampan.lab.report import report
from sampan.lab.simulation import simulate

__all__ = ["report", "simulate"]
