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
// A name may be one word of 80 letters, which would run off the page.
#show regex("[^\\s\u{200B}-]{28,}"): it => it.text.clusters().chunks(7).map(array.join).join(sym.zws)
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

#for paragraph in told.opening { par(text(11pt, paragraph)) }

#for (number, plate) in book.plates.enumerate() {
  // The first shares its page with the title.
  let tallest = if number == 0 { 200mm } else { 246mm }
  let unit = calc.min(0.55pt, 182mm / plate.width, tallest / plate.height)
  block(breakable: false, above: 18pt, {
    if plate.title != "" { heading(level: 2, plate.title) }
    drawing(plate.svg, width: unit * plate.width)
  })
}

#let placing(row) = (
  if row.rank == none [–] else { str(row.rank) },
  shield(row.knight),
  if row.rank == 1 { strong(row.name) } else { row.name },
  row.won,
  str(row.losses),
  row.condition,
  aside(row.reason),
)

// An empty cell that spans some rows keeps them on one page, so that none is stranded.
#let together(rows) = (table.cell(rowspan: rows.len(), breakable: false, inset: 0pt)[], rows)

#if told.standings != () {
  let rows = told.standings.map(placing)
  let groups = if rows.len() < 7 { (rows,) } else {
    (rows.slice(0, 3), ..rows.slice(3, -3).chunks(1), rows.slice(-3))
  }
  heading(told.standings_heading)
  set text(number-type: "lining", number-width: "tabular")
  table(
    columns: (0pt, 30pt, 18pt, 1fr, 34pt, 40pt, 88pt, 104pt),
    align: (left, right, right, left, center, center, left, left).map(side => side + horizon),
    stroke: (_, _) => (bottom: rule),
    inset: (x: 3pt, y: 4.5pt),
    table.header(..("", "Rank", "", "Knight", "Won", "Lost", "Condition", "Placed by").map(caps)),
    ..groups.map(together).flatten(),
  )
}

#if told.honours != () {
  heading[Honours]
  block(breakable: false, grid(
    columns: (auto, 1fr),
    gutter: 9pt,
    ..told.honours.map(honour => (strong(honour.title), honour.text)).flatten(),
  ))
}

// The story keeps to a readable measure, with each bout's figures in the margin beside it.
#let margin = 46mm
#let prose = block.with(inset: (right: margin), spacing: 11pt)

#let pass(told) = block(inset: (left: 8pt), spacing: 8pt, stroke: (left: rule), {
  [#emph(told.title). #told.story]
  if told.rolls != () { linebreak() + aside(size: 8pt, told.rolls.join(" · ")) }
})

#let tale(bout) = (
  grid.cell(breakable: bout.passes.len() > 6 or bout.story.len() > 600, {
    [#strong(bout.heading) \ #bout.story]
    for each in bout.passes { pass(each) }
  }),
  aside(hyphenate: true, ("Bout " + str(bout.number), ..bout.conditions).join("\n")),
)

#if told.chapters != () { heading[Chronicle] }
#for chapter in told.chapters {
  heading(level: 2, chapter.heading)
  for paragraph in chapter.paragraphs { prose(sticky: chapter.rounds != (), paragraph) }
  for round in chapter.rounds {
    heading(level: 3, round.heading)
    for paragraph in round.paragraphs { prose(paragraph) }
    if round.bouts != () {
      let cells = round.bouts.map(tale).flatten()
      grid(columns: (1fr, margin - 6mm), column-gutter: 6mm, row-gutter: 12pt, ..cells)
    }
  }
  for paragraph in chapter.closing { prose(emph(paragraph)) }
}

#let ledger(wounded) = block(breakable: wounded.lines.len() > 12, above: 12pt, {
  block(sticky: true, below: 6pt)[#shield(wounded.knight) #h(2pt) #strong(wounded.name)]
  set text(9.5pt)
  set par(hanging-indent: 38pt, spacing: 5pt, leading: 4pt)
  for line in wounded.lines {
    let change = text(if line.is_gain { green } else { red }, line.change)
    par(box(width: 38pt, aside(line.when)) + line.cause + " " + h(1fr) + change)
  }
})

#if book.wounds != () {
  heading[Wounds]
  columns(2, gutter: 8mm, book.wounds.map(ledger).join())
}
