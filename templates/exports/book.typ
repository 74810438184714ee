// The PDF export. Its content comes as JSON from `tournament.exports.pdf`.
#let book = json(bytes(sys.inputs.content))
#let told = book.chronicle

#let ink = rgb("#24201c")
#let faded = rgb("#6f6350")
#let red = rgb("#a8232b")
#let green = rgb("#2c6e49")
#let gold = rgb("#e2b23a")
#let rule = 0.4pt + rgb("#d9cdb0")
#let aside = text.with(font: "Alegreya Sans", size: 9pt, fill: faded)
#let caps(words) = aside(weight: "bold", size: 8.5pt, tracking: 0.04em, upper(words))
#let drawing(svg, ..size) = image(bytes(svg), format: "svg", ..size)
#let shield(knight) = box(baseline: 2.5pt, drawing(book.arms.at(str(knight)), height: 11pt))

#set document(title: told.title)
#set text(font: "Alegreya", size: 10.5pt, fill: ink, lang: "en")
#set par(leading: 0.58em, spacing: 0.9em)
#set page(
  paper: "a4",
  margin: (x: 14mm, top: 15mm, bottom: 18mm),
  footer: context aside[#told.title #h(1fr) #counter(page).display()],
)
#show heading.where(level: 1): it => block(above: 20pt, below: 10pt, sticky: true, text(17pt, it.body))
#show heading.where(level: 2): it => block(above: 16pt, below: 8pt, sticky: true, text(13pt, red, it.body))
#show heading.where(level: 3): it => block(above: 12pt, below: 7pt, sticky: true, caps(it.body))

#block(width: 100%, inset: (bottom: 10pt), stroke: (bottom: 2pt + gold), grid(
  columns: (1fr, auto),
  column-gutter: 12pt,
  align: horizon,
  stack(spacing: 10pt, text(25pt, weight: "bold", told.title), aside(size: 12pt, told.subtitle)),
  if book.emblem != none { drawing(book.emblem, height: 48pt) },
))

#for paragraph in told.opening { par(text(11.5pt, paragraph)) }

#for (number, plate) in book.plates.enumerate() {
  // The first shares its page with the title.
  let tallest = if number == 0 { 200mm } else { 246mm }
  let unit = calc.min(0.55pt, 182mm / plate.width, tallest / plate.height)
  block(breakable: false, above: 18pt, {
    if plate.title != "" { heading(level: 2, plate.title) }
    drawing(plate.svg, width: unit * plate.width)
  })
}

#if told.standings != () {
  heading(told.standings_heading)
  table(
    columns: (auto, 1fr, auto, auto, auto, auto),
    align: (right, left, right, right, left, left).map(side => side + horizon),
    stroke: (_, _) => (bottom: rule),
    inset: (x: 6pt, y: 4pt),
    table.header(..("Rank", "Knight", "Won", "Lost", "Condition", "Placed by").map(caps)),
    ..told.standings.map(row => (
      if row.rank == none [–] else { str(row.rank) },
      [#shield(row.knight) #h(2pt) #text(weight: if row.rank == 1 { 700 } else { 400 }, row.name)],
      str(row.wins),
      str(row.losses),
      row.condition,
      aside(row.reason),
    )).flatten(),
  )
}

#if told.honours != () {
  heading[Honours]
  grid(
    columns: (auto, 1fr),
    gutter: 9pt,
    ..told.honours.map(honour => (strong(honour.title), honour.text)).flatten(),
  )
}

// The story keeps to a readable measure, with each bout's figures in the margin beside it.
#let margin = 46mm
#let prose(body) = block(inset: (right: margin), body)

#let tale(bout) = {
  block(above: 9pt, below: 11pt, breakable: bout.story.len() > 600, grid(
    columns: (1fr, margin),
    [#strong(bout.heading) \ #bout.story],
    pad(left: 6mm, aside(("Bout " + str(bout.number), ..bout.conditions).join("\n"))),
  ))
  for pass in bout.passes {
    block(inset: (left: 8pt, right: margin), above: 7pt, stroke: (left: rule), {
      [#emph(pass.title). #pass.story]
      if pass.rolls != () { linebreak() + aside(size: 8pt, pass.rolls.join(" · ")) }
    })
  }
}

#if told.chapters != () { heading[Chronicle] }
#for chapter in told.chapters {
  heading(level: 2, chapter.heading)
  for paragraph in chapter.paragraphs { prose(paragraph) }
  for round in chapter.rounds {
    heading(level: 3, round.heading)
    for paragraph in round.paragraphs { prose(paragraph) }
    for bout in round.bouts { tale(bout) }
  }
  for paragraph in chapter.closing { prose(emph(paragraph)) }
}

#let ledger(wounded) = {
  block(sticky: true, below: 6pt)[#shield(wounded.knight) #h(2pt) #strong(wounded.name)]
  set text(9.5pt)
  grid(
    columns: (36pt, 1fr, auto),
    gutter: 5pt,
    align: (left, left, right),
    ..wounded.lines.map(line => (
      aside(line.when),
      line.cause,
      text(if line.is_gain { green } else { red }, line.change),
    )).flatten(),
  )
}

#if book.wounds != () {
  heading[Wounds]
  grid(columns: (1fr, 1fr), column-gutter: 8mm, row-gutter: 12pt, ..book.wounds.map(
    wounded => grid.cell(breakable: wounded.lines.len() > 12, ledger(wounded)),
  ))
}
