// A manga panel: ink lines, halftone and a speech bubble.
#import "parts.typ": *

#let families = (hero: "#ffd91f", monster: "#c9a2f5", nexus: "#b9c3d6")
#let stat-colours = (health: rgb("#d81f3c"), attack: rgb("#b85400"), speed: rgb("#0b7a8c"), range: ink)
#let rim = 2mm
#let width = frame.width - 2 * rim

#let slanted(body) = skew(ax: -10deg, body)

// Rows of dots that swell towards the bottom.
#let halftone(width, height, colour, pitch: 1.3mm) = {
  let rows = int(height / pitch * 2)
  for row in range(rows) {
    let stroke = (paint: colour, thickness: pitch * (0.12 + 0.5 * row / rows), cap: "round", dash: (0.001mm, pitch))
    let y = height - (rows - row - 1) * pitch / 2
    place(top + left, line(start: (calc.rem(row, 2) * pitch / 2, y), length: width, stroke: stroke))
  }
}

#let scene(face, height) = block(width: width, height: height, clip: true, stroke: 0.5mm + ink, {
  if face.picture != none { return picture(face, width, height) }
  at(0mm, height * 0.35, block(halftone(width, height * 0.65, color.hsl(face.hue * 1deg, 75%, 70%).rgb())))
  rays(width / 2, height / 2, 44, ink, spread: 0.13, turn: face.hue * 1deg, from: height * 0.5)
  place(center + horizon, circle(radius: height * 0.44, fill: white))
  place(center + horizon, emblem(face.emblem, height * 0.74, ink))
})

#let stat-box((stat, label, value), width, height) = {
  let number = strong(within(width - 6mm, 14pt, str(value)))
  centred(width, height, radius: 1.2mm, stroke: 0.35mm + ink, stack(
    spacing: 0.2mm,
    stack(dir: ltr, spacing: 0.6mm, sign(stat, 3.9mm, stat-colours.at(stat)), number),
    text(size: 5.5pt, label),
  ))
}

#let draw(face) = {
  let family = rgb(families.at(face.family, default: "#9fd8cf"))
  let (line-width, stats, gap, padding) = (width - 4mm, 9mm, 1.2mm, 1.1mm)
  let name = band-height(face.name, line-width, 6.5pt, 8mm, 14mm, strong)
  let kinds = band-height(face.kinds, line-width, 5.5pt, 4.6mm, 12mm, strong)
  let room = frame.height - 2 * rim - name - kinds - stats - gap - 2 * padding
  let (art-height, abilities) = art-and-text(face, line-width, room, 36mm, 11mm, luma(85))
  let stat-width = (width + gap) / face.stats.len() - gap
  at(0.35mm, 0.35mm, rect(width: frame.width - 0.7mm, height: frame.height - 0.7mm, radius: 1.8mm, stroke: 0.7mm + ink))
  at(rim, rim, stack(
    scene(face, art-height),
    centred(width, name, fill: pale(family, 35%), stroke: 0.5mm + ink, {
      slanted(fit(face, face.name, line-width, name - 1mm, 12.5pt, style: strong))
    }),
    centred(width, kinds, fit(face, face.kinds, line-width, kinds - 1mm, 6.5pt, style: strong)),
    centred(width, room - art-height + 2 * padding, radius: 2.6mm, stroke: 0.35mm + ink, abilities),
    gap,
    stack(dir: ltr, spacing: gap, ..face.stats.map(stat => stat-box(stat, stat-width, stats))),
  ))
  if face.cost != none {
    let cost = stack(strong(within(8mm, 17pt, str(face.cost.value))), -0.4mm, text(size: 5pt, face.cost.label))
    at(1mm, 1mm, centred(11mm, 11mm, cost, radius: 50%, fill: rgb(families.hero), stroke: 0.6mm + ink))
  }
}
