// Cards three by three, with their cut marks.
#import "parts.typ": *
#import job.family + ".typ": draw
#show: pages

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
  let (left-margin, top-margin) = margins()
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
