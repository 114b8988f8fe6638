// What the games' templates share. A function that measures needs its caller's `context`.
#let job = json("job.json")

#let card = (width: 63mm, height: 88mm)
#let across = 3
// The cards lie in the middle of the page, which is what lets its two sides line up.
#let margins() = ((page.width - across * card.width) / 2, (page.height - across * card.height) / 2)
// A card's frame, inside a white border that forgives a crooked cut.
#let frame = (width: 58mm, height: 83mm)
// Home printers reach to a quarter of an inch from the edge.
#let unprintable = 6.8mm
#let ink = rgb("#17141a")

#let at(x, y, body) = place(top + left, dx: x, dy: y, body)
#let centred(width, height, body, ..style) = block(width: width, height: height, ..style, align(center + horizon, body))
#let pale(colour, by) = color.mix((white, by), (colour, 100% - by), space: rgb)

#let emblem(svg, size, colour) = image(bytes(svg.replace("currentColor", colour.to-hex())), width: size)
#let sign(name, size, colour) = emblem(job.signs.at(name), size, colour)
#let picture(face, width, height) = image(face.picture, width: width, height: height, fit: "cover")

// Wedges that fan out from a point, to be clipped by the block around them.
#let rays(x, y, count, fill, spread: 0.5, turn: 0deg, from: 0mm) = {
  let point(angle, reach) = (x + reach * calc.cos(angle), y + reach * calc.sin(angle))
  for ray in range(count) {
    let (angle, half) = (turn + ray * 360deg / count, spread * 180deg / count)
    let start = from * (1 + calc.rem(ray * 7, 5) / 9)
    place(top + left, polygon(fill: fill, point(angle, start), point(angle - half, 60mm), point(angle + half, 60mm)))
  }
}

#let _spelled(word) = word.map(run => run.first()).join()
#let _runs(word, each: letters => letters) = for (letters, is-bold) in word {
  if is-bold { strong(each(letters)) } else { each(letters) }
}

#let word(letters) = ((letters, false),)

// A word stays whole unless it is wider than the line. In small type the lines run on, which lets it stay larger.
#let prose(lines, size, width, lead: none) = {
  set text(size: size)
  if size < 5.5pt and lines.len() > 1 { lines = (lines.join((word("•"),)),) }
  for (number, words) in lines.enumerate() {
    let set-word(word) = {
      let letters = _spelled(word)
      if letters.clusters().len() * size * 1.2 > width and measure(text(size: size, _runs(word))).width > width {
        _runs(word, each: letters => letters.clusters().map(box).join())
      } else if letters.contains(regex("[\p{Hangul} ]")) { box(_runs(word)) } else { _runs(word) }
    }
    par(if number == 0 { lead } + words.map(set-word).join(" "))
  }
}

// A display font sets a name only if it has all its letters: it would misplace the accents that it lacks.
#let display(font, lines) = {
  let is-usual(word) = not _spelled(word).contains(regex("[^\\x20-\\xff‘’“”–—\\p{Hangul}]"))
  let fonts = if lines.join(default: ()).all(is-usual) { (font, "Pretendard") } else { "Pretendard" }
  text.with(font: fonts, weight: "bold")
}

#let height-of(body, width) = measure(block(width: width, body)).height

// The largest type, up to `most`, that `fits`.
#let largest(most, fits) = {
  if fits(most) { return most }
  let (low, high) = (0.25, most.pt())
  for _ in range(8) {
    let middle = calc.sqrt(low * high)
    if fits(middle * 1pt) { low = middle } else { high = middle }
  }
  low * 1pt
}

// Tells the press how small a card's type became.
#let fitted(face, size) = place([#metadata((face.number, size.pt())) <fitted>])

// Text in a space of its own, as large as fits. It shrinks some way before it breaks a word.
#let fit(face, lines, width, height, most, style: body => body, side: center) = {
  let widths = lines.join(default: ()).map(word => measure(style(text(size: most, _runs(word)))).width)
  let unbroken = calc.clamp(0.98 * width / calc.max(1pt, ..widths), 0.65, 1) * most
  let body(size) = style(context prose(lines, size, width))
  let size = largest(calc.max(unbroken, calc.min(most, 5pt)), size => height-of(body(size), width) <= height)
  block(width: width, height: height, fitted(face, size) + align(side + horizon, body(size)))
}

// The height of a band for a name or tags, which grows up to `most` before its type falls below `size`.
#let band-height(lines, width, size, usual, most, style) = {
  calc.min(most, calc.max(usual, height-of(style(context prose(lines, size, width)), width) + 1.1mm))
}

// A number or a label on one line, made smaller if it is wider than `width`.
#let within(width, size, body) = context {
  let wanted = measure(text(size: size, body)).width
  box(text(size: size * calc.min(1, 0.99 * width / calc.max(wanted, 1pt)), body))
}

// Shares `room` between a card's art and its text, and gives the art's height and the text's block.
// A long text takes room from the art before it shrinks, and flavour is there only if both can spare it.
#let art-and-text(face, width, room, most-art, least-art, flavor-fill) = {
  let (usual, least) = (9pt, 7.5pt)
  let abilities(size) = context prose(face.text, size, width)
  let flavor = text(fill: flavor-fill, context prose(face.flavor, 6.5pt, width))
  let flavored = face.flavor != () and height-of(abilities(least) + flavor, width) <= room - (most-art + least-art) / 2
  let body(size) = abilities(size) + if flavored { flavor }
  let art = calc.clamp((room - height-of(body(least), width)).mm() - 0.01, least-art.mm(), most-art.mm()) * 1mm
  let size = largest(usual, size => height-of(body(size), width) <= room - art)
  (art, centred(width, room - art, fitted(face, size) + body(size)))
}

// Small print up the left and right margins, which have room on both papers.
#let margin-notes() = context {
  set text(size: 6pt, fill: luma(90))
  let upwards(body) = rotate(-90deg, reflow: true, within(170mm, 6pt, body))
  place(left + horizon, dx: unprintable, upwards[#job.title · #(job.sheets-before + here().page()) · #job.scale])
  place(right + horizon, dx: -unprintable, upwards(job.credit))
}

#let pages(body) = {
  set text(font: "Pretendard", lang: job.language, fill: ink, top-edge: 0.85em, bottom-edge: -0.15em, overhang: false)
  set par(leading: 0.22em, spacing: 0.45em)
  set block(spacing: 0pt)
  set page(paper: (a4: "a4", letter: "us-letter").at(job.paper), margin: 0pt, background: margin-notes())
  body
}
