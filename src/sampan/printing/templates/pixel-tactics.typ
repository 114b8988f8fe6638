// The hero, and upside down below it the leader: a player turns the card round to use that side.
#import "parts.typ": *

#let night = rgb("#1a1230")
#let colours = (vanguard: "#a8322a", flank: "#1f6b34", rear: "#24539f", hand: "#6b34a0", leader_text: "#7d5208")
#let hero-rows = ("vanguard", "flank", "rear", "hand")
#let bitmaps = (
  attack: ".....## ....### #..###. ##.##.. .###... .###... #..##..",
  life: ".##.##. ####### ####### ####### .#####. ..###.. ...#...",
  vanguard: "...#... ..###.. .#####. ####### ..###.. ..###.. ..###..",
  flank: "....... ..#.#.. .##.##. ####### .##.##. ..#.#.. .......",
  rear: "..###.. ..###.. ..###.. ####### .#####. ..###.. ...#...",
  hand: "..##### ..#...# #####.# #####.# ####### #####.. #####..",
  leader_text: "....... #..#..# ##.#.## ####### ####### ....... #######",
)
#let (rim, gap, tab, padding) = (0.6mm, 1mm, 4.4mm, 0.7mm)
#let width = frame.width - 2 * rim
#let text-width = width - tab - 2mm
#let pixels(body) = text(font: "Galmuri11", weight: "bold", body)

#let glyph(name, size, fill) = {
  let dot = size / 7
  let squares = for (y, line) in bitmaps.at(name).split().enumerate() {
    for (start, end) in line.matches(regex("#+")) {
      let corners = ((end, y), (end, y + 1), (start, y + 1)).map(((x, y)) => curve.line((x * dot, y * dot)))
      (curve.move((start * dot, y * dot)), ..corners, curve.close(mode: "straight"))
    }
  }
  box(width: size, height: size, curve(fill: fill, ..squares))
}

#let portrait(face, side, size, sky) = block(width: size, height: size, {
  if face.picture != none { return picture(face, size, size) }
  let stripe(light) = rect(width: size, height: size / 4, fill: color.hsl(sky, 65%, light))
  place(stack(..(95%, 92%, 88%, 80%).map(stripe)))
  place(center + horizon, image(side + "-" + str(face.number) + ".png", width: size * 0.92))
})

#let heading(face, side, name, height, sky, edge) = {
  let (printed, strip) = (face.at(side), 5mm)
  let wide = width - height - 2.4mm
  let stat(name, fill) = {
    stack(dir: ltr, spacing: 0.8mm, glyph(name, 3.6mm, rgb(fill)), pixels(within(7.5mm, 13pt, str(printed.at(name)))))
  }
  let stats = align(horizon, stack(dir: ltr, spacing: 2.2mm, stat("attack", "#b85400"), stat("life", "#d81f3c")))
  let note-width = wide - measure(stats).width - 1mm
  let title = fit(face, name, wide, height - strip - 0.8mm, 10pt, style: display("Galmuri11", name), side: left)
  let note = fit(face, printed.note, note-width, strip, 5.5pt, side: right)
  block(width: width, height: height, {
    at(0mm, 0mm, portrait(face, side, height, sky))
    at(height, 0mm, line(angle: 90deg, length: height, stroke: 0.3mm + edge))
    at(height + 1.4mm, 0.4mm, title)
    at(height + 1.4mm, height - strip - 0.4mm, block(height: strip, stats))
    at(width - 1mm - note-width, height - strip - 0.4mm, text(fill: luma(80), note))
  })
}

// A row's name leads its text, so that colour is not the only sign of it.
#let ability(face, row, size) = {
  let (label, text: lines) = face.powers.at(row)
  let lead = if row in hero-rows.slice(0, 3) {
    // Galmuri's Hangul stands higher than Pretendard's.
    pixels(text(fill: rgb(colours.at(row)), baseline: (en: 0pt, ko: 0.09em).at(job.language), label))
    h(0.5em, weak: true)
  }
  set par(leading: 0.14em, spacing: 0.2em)
  context prose(if lines == () { ((word("—"),),) } else { lines }, size, text-width, lead: lead)
}

#let power(face, row, size, height) = {
  let colour = rgb(colours.at(row))
  block(width: width, height: height, {
    place(centred(tab, height, fill: pale(colour, 80%), glyph(row, calc.min(2.8mm, height * 0.8), colour)))
    place(line(length: width, stroke: 0.2mm + colour))
    at(tab + 1mm, 0mm, block(width: text-width, height: height, align(left + horizon, ability(face, row, size))))
  })
}

#let draw(face) = {
  let rows = face.powers.keys()
  let needs(size) = rows.map(row => calc.max(height-of(ability(face, row, size), text-width), size) + 2 * padding)
  let room = frame.height - 4 * rim - gap
  // The headings give up some of their height before the text gets small.
  let least = 10mm
  let size = largest(7.5pt, size => needs(size).sum() <= room - 2 * least - calc.clamp(size.pt() - 6, 0, 1.5) * 4mm)
  let spare = room - 2 * least - needs(size).sum()
  let flavor = text(fill: luma(80), context prose(face.flavor, 5.5pt, width - 2mm))
  let flavor-height = height-of(flavor, width - 2mm) + 2 * padding
  if face.flavor == () or flavor-height > spare - 4mm { flavor-height = 0mm }
  spare -= flavor-height
  let (hero-more, leader-more) = (calc.min(spare * 0.55, 7mm), calc.min(spare * 0.25, 3mm))
  let heights = rows.zip(needs(size).map(need => need + (spare - hero-more - leader-more) / rows.len())).to-dict()
  let side(edge, ..parts) = {
    let inside = stack(..parts)
    let height = measure(inside).height
    block(width: frame.width, height: height + 2 * rim, {
      at(rim, rim, inside)
      at(rim / 2, rim / 2, rect(width: width + rim, height: height + rim, stroke: rim + edge))
    })
  }
  let gold = rgb("#b07d12")
  fitted(face, size)
  place(top, side(
    night,
    heading(face, "hero", face.name, least + hero-more, (face.hue + 170) * 1deg, night),
    ..hero-rows.map(row => power(face, row, size, heights.at(row))),
    if flavor-height > 0mm {
      centred(width, flavor-height, stroke: (top: 0.2mm + night), block(width: width - 2mm, flavor))
    },
  ))
  place(bottom, rotate(180deg, side(
    gold,
    heading(face, "leader", face.leader.name, least + leader-more, 275deg, gold),
    power(face, "leader_text", size, heights.leader_text),
  )))
}
