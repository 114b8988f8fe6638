"""Private: cards as a PDF to print and cut out. See docs/printing.md for the command.

- jobs: from cards to a print job, which is plain data
- layouts, gwent, pixel_tactics, one_punch: what each game puts on a card
- typesetter, templates/: setting a job with Typst
- text_runs, art, fonts: its text, pictures and fonts
"""
