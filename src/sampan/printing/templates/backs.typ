// The other side of a page of cards. All backs of a game are alike, so that none gives its card away.
#import "parts.typ": *
#show: pages
// Nothing marks the cuts here: a printer's two sides are never quite in line, and the marks would show on the cards.
#set page(background: none)

#let colour = rgb(job.back.colour)
// Its white border is wider than a face's, for the same reason.
#let (width, height) = (55mm, 80mm)

#let back = block(width: width, height: height, radius: 3mm, clip: true, fill: pale(colour, 78%), stroke: 0.8mm + colour, {
  rays(width / 2, height / 2, 24, pale(colour, 58%))
  let name = centred(
    45mm,
    8mm,
    text(fill: white, weight: "bold", within(41mm, 12pt, job.back.name)),
    radius: 1.5mm,
    fill: colour,
  )
  at(5mm, 6mm, name)
  at(5mm, height - 14mm, rotate(180deg, name))
  let disc = centred(32mm, 32mm, emblem(job.back.emblem, 21mm, colour), radius: 50%, fill: white, stroke: 0.8mm + colour)
  at(width / 2 - 16mm, height / 2 - 16mm, disc)
})

#context {
  let (left-margin, top-margin) = margins()
  for slot in range(job.count) {
    let (row, column) = (calc.div-euclid(slot, across), calc.rem(slot, across))
    // Turning the sheet on its long edge swaps left and right. On its short edge it swaps top and bottom.
    let (row, column, turn) = if job.backs == "long-edge" { (row, across - 1 - column, 0deg) } else {
      (across - 1 - row, column, 180deg)
    }
    let drawn = rotate(turn, centred(card.width, card.height, back))
    at(left-margin + column * card.width, top-margin + row * card.height, drawn)
  }
}
