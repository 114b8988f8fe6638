"""What the printing process runs. It imports nothing of the server, which would triple its time to start."""

import base64

from sampan.i18n.text import Text
from sampan.printing.jobs import Job


def typeset_job(job: Job) -> tuple[str, int, int, list[Text]]:
    """The PDF in base 64, its numbers of pages and of cards, and its warnings."""
    # It needs the print extra, which only the worker should load.
    from sampan.printing.typesetter import typeset

    printout = typeset(job)
    warnings = [text for _, text in printout.warnings]
    return base64.b64encode(printout.pdf).decode(), printout.pages, printout.cards, warnings
