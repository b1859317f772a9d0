#import "page.typ": *

#let cell = grid.cell.with(breakable: false)
// How many characters fit beside a step's reason, and across the page.
#let (narrow, wide) = (60, 88)

// A step's lines line up in a fixed-width font. Long equations wrap; a wide matrix shrinks.
#let step(reason, lines) = {
  let longest = calc.max(0, ..lines.map(line => line.clusters().len()))
  let is-matrix = lines.any(line => line.ends-with("]"))
  let scale = if is-matrix { calc.min(1, wide / longest) } else { 1 }
  let body = {
    set text(size: 1.05em * scale)
    set par(hanging-indent: 4em, spacing: 0.6em)
    for line in lines { par(raw(line)) }
  }
  if longest <= narrow {
    (cell(reason), cell(body))
  } else {
    let both = block(sticky: true, below: 0.6em, reason) + body
    (grid.cell(colspan: 2, breakable: not is-matrix, both),)
  }
}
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
      ..for (reason, lines) in question.steps { step(reason, lines) },
      cell(strong[Answer]), cell(strong(question.answers.join("; "))),
    ))
  }
})
