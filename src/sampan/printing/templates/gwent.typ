// Metal, a faction's colour and parchment, as on the table, with the dark left out.
#import "parts.typ": *

#let factions = (
  neutral: "#6b5636",
  monsters: "#9c2a22",
  northern-realms: "#22548f",
  scoiatael: "#3a6b2a",
  skellige: "#5b3a8a",
  nilfgaard: "#38352c",
  syndicate: "#a8500f",
)
// Each with its highlight.
#let metals = (
  bronze: ("#8a5632", "#d3a37c"),
  silver: ("#7b858e", "#e3e8ec"),
  gold: ("#c08c1e", "#ffe48c"),
  leader: ("#c08c1e", "#ffe48c"),
  token: ("#8d877c", "#e4e0d8"),
)
#let sepia = rgb("#5a3f1c")
#let rim = 1.3mm
#let width = frame.width - 2 * rim

// Cinzel's 1 reads as an I.
#let cinzel = (name: "Cinzel", covers: regex("[^0-9]"))

#let hills(face, height, rise, step, fill) = {
  let peak(at) = height - rise * (0.35 + 0.65 * calc.rem((face.hue + step) * (at * at + step), 13) / 12)
  place(polygon(fill: fill, (0mm, height), ..range(8).map(at => (at * width / 7, peak(at))), (width, height)))
}

#let art(face, height, colour) = block(width: width, height: height, clip: true, {
  if face.picture != none { return picture(face, width, height) }
  place(rect(width: 100%, height: 100%, fill: pale(colour, 95%)))
  rays(width / 2, height * 0.45, 18, pale(colour, 88%), turn: face.hue * 1deg)
  hills(face, height, height * 0.3, 3, pale(colour, 78%))
  hills(face, height, height * 0.15, 7, pale(colour, 64%))
  place(center + horizon, emblem(face.emblem, height * 0.8, colour))
})

#let pennant(face, colour, gleam) = {
  let (wide, tall) = (10.5mm, 13mm)
  let corners = ((0mm, 0mm), (wide, 0mm), (wide, tall * 0.78), (wide / 2, tall), (0mm, tall * 0.78))
  place(polygon(fill: colour, stroke: 0.3mm + gleam, ..corners))
  centred(wide, tall * 0.84, if face.power == none { sign(face.type, 7mm, white) } else {
    text(fill: white, strong(within(wide - 1.5mm, 21pt, str(face.power))))
  })
}

#let medal(metal, body) = centred(8mm, 8mm, body, radius: 50%, fill: white, stroke: 0.45mm + metal)

#let draw(face) = {
  let colour = rgb(factions.at(face.faction))
  let (metal, gleam) = metals.at(face.color).map(rgb)
  let (line-width, foot, gap, titled) = (width - 3mm, 4.6mm, 1.2mm, display(cinzel, face.name))
  let name = band-height(face.name, line-width, 6.5pt, 8.6mm, 14mm, titled)
  let kinds = band-height(face.kinds, line-width, 5.5pt, 4.6mm, 12mm, text)
  let room = frame.height - 2 * rim - name - kinds - foot - 2 * gap
  let (art-height, abilities) = art-and-text(face, width - 4mm, room, 39mm, 13mm, sepia)
  let band(height, body, ..style) = centred(width, height, body, ..style)
  let rule = 0.2mm + metal
  at(rim, rim, stack(
    art(face, art-height, colour),
    band(name, stroke: (top: 0.45mm + metal), fit(face, face.name, line-width, name - 1mm, 10.5pt, style: titled)),
    band(kinds, stroke: (y: rule), fill: rgb("#f8f0dc"), {
      text(fill: sepia, fit(face, face.kinds, line-width, kinds - 1mm, 6.5pt))
    }),
    band(room - art-height + 2 * gap, {
      show strong: set text(fill: rgb("#6e2410"))
      abilities
    }),
    block(width: width, height: foot, inset: (x: 1.8mm), stroke: (top: rule), {
      set text(size: 6pt, fill: sepia)
      place(left + horizon, face.grade)
      place(right + horizon, strong[#face.terms #face.provisions])
    }),
  ))
  for stroke in (rim + metal, 0.3mm + gleam) {
    at(rim / 2, rim / 2, rect(width: frame.width - rim, height: frame.height - rim, radius: 1.8mm, stroke: stroke))
  }
  at(rim, rim, pennant(face, colour, gleam))
  place(top + right, dx: -2.3mm, dy: 2.3mm, stack(dir: ltr, spacing: 0.8mm, ..if face.provisions != none {
    (medal(metal, text(fill: sepia, strong(within(6.2mm, 11pt, face.provisions)))),)
  } else { face.rows.map(row => medal(metal, sign(row, 5.4mm, sepia))) }))
}
