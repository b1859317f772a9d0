#import "page.typ": *

#let blank(width) = box(width: width, stroke: (bottom: 0.5pt + faint))

#each-version("", questions => {
  v(0.8em)
  [Name #blank(3fr) #h(1em) Date #blank(1fr)]
  v(0.8em)
  for question in questions {
    let room = calc.min(1.8cm + 1.4cm * question.equations.len(), 16cm)
    // Only a story too long for one page may be parted from its room to work.
    block(breakable: question.story.len() > 1500, below: 0.7cm, numbered(question, {
      question.story
      block(height: room, width: 100%, above: 0.7em, stroke: 0.4pt + luma(70%), radius: 3pt)
      [Answer #blank(1fr)]
    }))
  }
})
