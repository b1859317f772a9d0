#import "page.typ": *

#let cell = grid.cell.with(breakable: false)
// The lines of a step line up in a fixed-width font.
#let aligned(lines) = text(size: 1.05em, raw(lines.join("\n", default: "")))
#let rule = 0.4pt + luma(75%)

#each-version("Key: ", questions => {
  set text(size: 10pt)
  v(0.5em)
  // All the answers come first, for marking at a glance.
  block(fill: luma(95%), inset: 0.8em, radius: 3pt, width: 100%, {
    set block(spacing: 0.6em)
    for question in questions { numbered(question, question.answers.join("; ")) }
  })
  for question in questions {
    block(above: 1.6em, breakable: question.story.len() > 1500, sticky: true, numbered(question, {
      question.story
      parbreak()
      text(fill: faint, question.unknowns.join("; "))
    }))
    pad(left: 2em, grid(
      columns: (2fr, 5fr),
      column-gutter: 1em,
      inset: (y: 0.45em),
      stroke: (top: rule),
      ..for (reason, lines) in question.steps { (cell(reason), cell(aligned(lines))) },
      cell(strong[Answer]), cell(strong(question.answers.join("; "))),
    ))
  }
})
