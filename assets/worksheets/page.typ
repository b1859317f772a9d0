// The page that a worksheet and its key share. `sheet` is a core.tutor.worksheets Worksheet.
#let sheet = json(bytes(sys.inputs.sheet))
#let faint = luma(40%)

// Each version starts a page and numbers its own, so that it can be printed alone.
#let each-version(prefix, body) = {
  set document(title: prefix + sheet.title)
  set text(size: 11pt, lang: "en")
  set par(leading: 0.6em)
  show heading: set text(size: 17pt)
  for version in sheet.versions {
    let name = if version.name != "" [Version #version.name]
    page(
      paper: if sheet.paper == "letter" { "us-letter" } else { sheet.paper },
      margin: (x: 2cm, top: 1.8cm, bottom: 2cm),
      footer: context text(size: 9pt, fill: faint)[#name #h(1fr) #counter(page).display()],
      {
        counter(page).update(1)
        grid(
          columns: (1fr, auto),
          column-gutter: 1em,
          align: bottom,
          heading(prefix + sheet.title), text(size: 13pt, name),
        )
        body(version.questions)
      },
    )
  }
}

#let numbered(question, body) = grid(columns: (2em, 1fr), strong[#question.number.], body)
