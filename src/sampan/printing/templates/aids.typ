// What follows the cards: their keywords, and the game's play sheet.
#import "parts.typ": *
#show: pages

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
