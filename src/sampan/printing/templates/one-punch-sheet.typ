// The battlefield, a mat for each player, and what is cut out: pieces, tokens and dials.
#import "parts.typ": *
#import "one-punch.typ": halftone, slanted, stat-colours

#let (squares, tokens, statuses, words) = job.sheet
#let zone-colours = (
  (units: "#63c8f7", card: "#1f62dc", deck: "#1b2b6b", retired: "#1c5e36", start: "#8fd964", nexus: "#8c55d0"),
  (units: "#f25cc1", card: "#dc2828", deck: "#f6cf1d", retired: "#f28a1e", start: "#ff9dbd", nexus: "#95602f"),
)
#let seats = (words.blue, words.red).zip(zone-colours).map(((name, colours)) => (name: name, ..colours))
#let token-colours = (
  deploy: "#c79400",
  energy: "#0b8f8c",
  spent: "#555555",
  stun: "#8a6a00",
  bind: "#2b56a8",
  silence: "#17141a",
  weak: "#6b2fc4",
  burn: "#d13a0a",
)
#let letters = "ABCD".clusters()
#let dials = (
  unit: (size: 20mm, numbers: (health: range(1, 21), attack: range(16), speed: range(8))),
  nexus: (size: 30mm, numbers: (health: range(1, 31), attack: range(16))),
)
#let token-size = 12mm
#let cut = 0.15mm + luma(90)
#let title(body, size: 18pt) = slanted(text(size: size, strong(body)))

#let square(held, size) = block(width: size, height: size, clip: true, stroke: 0.6mm + ink, if held != none {
  let seat = seats.at(held.seat)
  let colour = rgb(seat.at(held.zone))
  place(rect(width: size, height: size, fill: pale(colour, 85%)))
  halftone(size, size, pale(colour, 35%), pitch: 2mm)
  place(center + horizon, rotate(held.seat * 180deg, stack(
    spacing: 1.5mm,
    if held.zone == "nexus" { sign("nexus", 16mm, colour) },
    title(words.at(held.zone), size: 13pt),
  )))
})

#let battlefield() = {
  let (size, edge) = (35mm, 5mm)
  let end(number) = rotate(number * 180deg, stack(
    spacing: 2mm,
    text(fill: rgb(seats.at(number).card), title(seats.at(number).name, size: 22pt)),
    text(size: 10pt, strong(words.phases)),
    text(size: 8pt, words.stances),
  ))
  let files = (none, .."abcde".clusters(), none)
  let ranks = squares.chunks(5).enumerate(start: 1).rev().map(((rank, row)) => {
    (str(rank), ..row.map(held => square(held, size)), str(rank))
  })
  set text(size: 9pt)
  let tracks = (edge, ..(size,) * 5, edge)
  let board = grid(columns: tracks, rows: tracks, ..files, ..ranks.join(), ..files)
  align(center + horizon, stack(spacing: 6mm, end(1), board, end(0)))
}

#let zone(colour, height, ..labels) = centred(card.width, height, radius: 3mm, stroke: 0.9mm + rgb(colour), {
  stack(spacing: 2mm, ..labels)
})

#let dial-spots(kind) = {
  let (size, numbers) = dials.at(kind)
  stack(dir: ltr, spacing: 1.2mm, ..numbers.keys().map(stat => stack(
    polygon(fill: ink, (0mm, 0mm), (2.6mm, 0mm), (1.3mm, 1.8mm)),
    centred(size, size, radius: 50%, stroke: (paint: luma(120), thickness: 0.2mm, dash: "dashed"), stack(
      spacing: 1mm,
      sign(stat, 6mm, pale(stat-colours.at(stat), 40%)),
      text(size: 6.5pt, words.at(stat)),
    )),
  )))
}

#let token-pool(token) = {
  let colour = rgb(token-colours.at(token))
  centred(card.width, 2 * token-size, radius: 2mm, stroke: 0.3mm + colour, stack(
    dir: ltr,
    spacing: 2mm,
    sign(token, 9mm, pale(colour, 40%)),
    title([#words.at(token) 0–#tokens.at(token)], size: 12pt),
  ))
}

// The lower zones are a little short, so that Letter holds them. Their cards never move, and lie over the margin.
#let mat(seat) = {
  let named(name, colour) = {
    zone(colour, 82mm, sign(name, 18mm, pale(rgb(colour), 35%)), title(words.at(name), size: 14pt))
  }
  align(center + horizon, grid(
    columns: (card.width,) * 4,
    column-gutter: 2mm,
    row-gutter: (1.2mm, 2mm),
    ..letters.map(letter => zone(
      seat.units,
      card.height,
      text(fill: pale(rgb(seat.units), 25%), title(letter, size: 70pt)),
      title([#seat.name · #words.unit], size: 12pt),
    )),
    ..letters.map(_ => dial-spots("unit")),
    named("nexus", seat.card),
    stack(spacing: 1.1mm, dial-spots("nexus"), ..tokens.keys().map(token-pool)),
    named("deck", seat.deck),
    named("retired", seat.retired),
  ))
}

// Blue's are round and Red's square, as on the table.
#let piece(number, letter) = {
  let colour = rgb(seats.at(number).card)
  let style = (radius: (50%, 2mm).at(number), fill: pale(colour, 85%), stroke: 1.4mm + colour)
  centred(28mm, 28mm, centred(23mm, 23mm, text(fill: colour, title(letter, size: 40pt)), ..style))
}

#let token(name, label) = centred(token-size, token-size, stack(
  spacing: 0.4mm,
  sign(name, 7mm, rgb(token-colours.at(name))),
  text(size: 5.5pt, strong(label)),
))

#let dial(stat, numbers, size) = centred(size, size, radius: 50%, stroke: cut, {
  let colour = stat-colours.at(stat)
  for (step, number) in numbers.enumerate() {
    // Two colours in turn keep crowded numbers apart.
    set text(size: calc.min(9pt, 1.8 * size / numbers.len()), fill: if calc.odd(number) { ink } else { colour })
    let hand = block(height: size - 1.2mm, align(top, strong(str(number))))
    place(center + horizon, rotate(step * 360deg / numbers.len(), hand))
  }
  place(center + horizon, circle(radius: size / 2 - 4.2mm, fill: pale(colour, 88%)))
  place(center + horizon, sign(stat, size * 0.32, colour))
})

#let cut-outs() = {
  let section(name, hint) = {
    block(above: 5mm, below: 2.5mm, stack(spacing: 1.5mm, title(name, size: 13pt), text(size: 8pt, hint)))
  }
  let counters = statuses.pairs().map(status => (token(..status),) * 6).join() + (token("spent", words.spent),) * 9
  let held = tokens.pairs().map(((name, most)) => (token(name, words.at(name)),) * 2 * most).join()
  let all-dials(kind, count) = {
    let (size, numbers) = dials.at(kind)
    numbers.pairs().map(((stat, shown)) => (dial(stat, shown, size),) * count).join()
  }
  section(words.pieces, words.pieces-hint)
  stack(
    dir: ltr,
    spacing: 5mm,
    grid(columns: 4, stroke: cut, ..range(2).map(number => letters.map(piece.with(number))).join()),
    grid(columns: 2, gutter: 1.5mm, ..all-dials("nexus", 2)),
  )
  v(3mm)
  grid(columns: 15, stroke: cut, ..held, ..counters)
  section(words.dials, words.dials-hint)
  grid(columns: 8, gutter: 1.5mm, ..all-dials("unit", 2 * letters.len()))
}

#page(battlefield())
#for seat in seats { page(flipped: true, mat(seat)) }
#page(margin: (x: 15mm, y: 8mm), cut-outs())
