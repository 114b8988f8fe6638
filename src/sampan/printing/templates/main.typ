// The pages: cards three by three with their cut marks, the keywords, and the game's play sheet.
#import "parts.typ": *
#import job.family + ".typ": draw

#set document(title: job.title, date: none)
#set text(font: "Pretendard", lang: job.language, fill: ink, top-edge: 0.85em, bottom-edge: -0.15em, hyphenate: false)
#set text(overhang: false)
#set par(leading: 0.22em, spacing: 0.45em, linebreaks: "simple")
#set block(spacing: 0pt)
#set page(paper: (a4: "a4", letter: "us-letter").at(job.paper), margin: 0pt, background: margin-notes(job.scale))

#let across = 3

// A cross at each corner, which outlasts the first cuts, and a line from it out into the margin.
#let cut-marks(count, left-margin, top-margin) = {
  let (arm, stroke) = (1.8mm, 0.15mm + black)
  let (rows, columns) = (calc.div-euclid(count - 1, across) + 1, calc.min(count, across))
  let (out-x, out-y) = (left-margin, top-margin).map(margin => calc.min(margin - unprintable, 6mm))
  for row in range(rows + 1) {
    for column in range(columns + 1) {
      let (x, y) = (left-margin + column * card.width, top-margin + row * card.height)
      // The small print runs up the middle of each side.
      let aside = if row in (0, across) { out-x } else { 1mm }
      let (west, east) = (0, columns).map(edge => if column == edge { aside } else { arm })
      let (north, south) = (0, rows).map(edge => if row == edge { out-y } else { arm })
      place(line(start: (x - west, y), end: (x + east, y), stroke: stroke))
      place(line(start: (x, y - north), end: (x, y + south), stroke: stroke))
    }
  }
}

#context {
  let (left-margin, top-margin) = ((page.width - across * card.width) / 2, (page.height - across * card.height) / 2)
  let cards = job.faces.map(face => (centred(card.width, card.height, block(..frame, draw(face))),) * face.copies)
  for (number, some) in cards.join().chunks(across * across).enumerate() {
    if number > 0 { pagebreak() }
    for (slot, drawn) in some.enumerate() {
      let (row, column) = (calc.div-euclid(slot, across), calc.rem(slot, across))
      at(left-margin + column * card.width, top-margin + row * card.height, drawn)
    }
    cut-marks(some.len(), left-margin, top-margin)
  }
}

#if job.keywords != () {
  page(margin: 18mm, {
    text(size: 18pt, strong(job.keywords-title))
    v(5mm)
    context grid(
      columns: (auto, 1fr),
      inset: (y: 1.7mm, right: 4mm),
      stroke: (top: 0.1mm + luma(180)),
      ..job.keywords.map(((name, meaning)) => (text(size: 9pt, strong(name)), prose(meaning, 9pt, 120mm))).join(),
    )
  })
}

#if job.sheet != none { include job.family + "-sheet.typ" }
