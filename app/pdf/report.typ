// Draws the blocks that draw.py gives. Every word arrives as a JSON string, and none is read as markup.
#let doc = json(bytes(sys.inputs.document))
#let families = json(bytes(sys.inputs.families))

#let ink = rgb("#22242e")
#let accent = rgb("#3c4a9e")
#let grey = rgb("#626775")
#let tint = rgb("#f1f2fa")
#let hairline = 0.4pt + rgb("#d3d6e2")

#let small(body) = text(8.5pt, fill: grey, weight: "regular", body)
// Devanagari has no capitals, and spacing its letters would break the line that they hang from.
#let tag(words) = text(fill: accent, weight: "semibold", if words.contains(regex("\\p{Devanagari}")) {
  text(9pt, words)
} else {
  text(7.5pt, tracking: 0.06em, upper(words))
})
#let cut(words, most) = {
  let letters = words.clusters()
  if letters.len() > most { letters.slice(0, most).join() + "…" } else { words }
}

#set document(title: doc.kicker + ": " + doc.title, date: none)
#set text(10.5pt, font: families, fallback: false, fill: ink, lang: doc.lang)
// Hindi's vowel signs stand above and below the line.
#set par(leading: if doc.lang == "hi" { 0.75em } else { 0.55em }, spacing: 0.9em)
#set block(spacing: 1em)
#set page(
  "a4",
  margin: (x: 19mm, top: 20mm, bottom: 21mm),
  header: context if here().page() > 1 { small[#cut(doc.title, 45) #h(1fr) #doc.kicker] },
  footer: context {
    set par(spacing: 0.5em)
    line(length: 100%, stroke: hairline)
    grid(columns: (1fr, auto), gutter: 1em, small(doc.footer), small(counter(page).display(
      "1 / 1",
      both: true,
    )))
  },
)
#show heading.where(level: 1): it => block(
  above: 1.5em,
  below: 0.8em,
  sticky: true,
  width: 100%,
  inset: (bottom: 5pt),
  stroke: (bottom: 0.8pt + accent),
  text(16pt, fill: accent, weight: "regular", it.body),
)
#show heading.where(level: 2): set text(11.5pt, weight: "semibold")
#show heading.where(level: 2): set block(above: 1.3em, below: 0.7em)
// A word too long for its line may break anywhere.
#show regex("\S{26,}"): it => {
  let letters = it.text.clusters()
  if letters.len() < 26 { it } else { letters.map(box).join() }
}
// A BaZi character that no font has is drawn in strokes.
#show: body => json(bytes(sys.inputs.drawn)).pairs().fold(body, (inner, (letter, svg)) => {
  show letter: box(height: 0.7em, move(dy: -0.1em, image(bytes(svg), width: 0.95em, height: 0.95em)))
  inner
})

#let cell(value) = if type(value) == str { value } else if "above" in value {
  [#text(weight: "semibold", value.above) \ #small(value.beneath)]
} else {
  box(width: 100%, height: 6.5pt, fill: rgb("#e4e6f1"), {
    place(rect(width: value.share * 100%, height: 100%, fill: accent.lighten(25%)))
    if value.mark != none {
      place(dx: value.mark * 100%, dy: -2pt, rect(width: 0.9pt, height: 10.5pt, fill: ink))
    }
  })
}

#let ruled(it) = {
  set text(9.5pt)
  set table.cell(breakable: false)
  table(
    columns: it.widths.map(width => if width == 0 { auto } else { width * 1fr }),
    inset: (x: 5.5pt, y: 4.2pt),
    stroke: (_, y) => (bottom: if y == 0 { 0.6pt + accent } else { hairline }),
    fill: (_, y) => if y - 1 in it.marked { tint },
    table.header(..it.titles.map(tag)),
    ..for (index, row) in it.rows.enumerate() {
      let weight = if index in it.marked { "bold" } else { "regular" }
      row.map(value => text(weight: weight, cell(value)))
    },
  )
}

#let cards(it) = grid(
  columns: (1fr,) * it.items.len(),
  stroke: (x, _) => if x > 0 { (left: 5pt + white) },
  fill: tint,
  inset: 10pt,
  ..it.items.map(((label, value, says, note)) => grid.cell(breakable: false, stack(
    spacing: 7pt,
    tag(label),
    text(if value.len() > 18 { 12.5pt } else { 17pt }, value),
    ..if says != "" { (text(9.5pt, says),) },
    small(note),
  ))),
)

#let banner(it) = {
  let (answer, beside, beneath) = it.texts
  let colour = rgb(it.colour)
  block(
    width: 100%,
    breakable: false,
    inset: 11pt,
    fill: colour.lighten(89%),
    stroke: (left: 3pt + colour),
  )[#text(19pt, weight: "semibold", answer) #h(5pt) #text(12.5pt, beside) #parbreak() #beneath]
}

#let tones = (good: rgb("#bfe5d8"), fair: rgb("#eaf6f2"), barred: rgb("#f7dfde"))
#let months(it) = grid(
  columns: (1fr,) * if it.small { calc.min(3, calc.max(2, it.months.len())) } else { 1 },
  gutter: 11pt,
  ..it.months.map(month => block(breakable: false, {
    set par(leading: 0.4em)
    text(if it.small { 9.5pt } else { 11.5pt }, weight: "semibold", month.title)
    v(-0.5em)
    table(
      columns: (1fr,) * 7,
      inset: if it.small { (x: 1.5pt, y: 3pt) } else { (x: 3pt, y: 4pt) },
      align: if it.small { center } else { left },
      stroke: (_, y) => if y > 0 { hairline },
      ..it.week.map(name => text(7pt, fill: grey, name)),
      ..month.days.map(day => if day == none { [] } else {
        table.cell(fill: tones.at(day.tone, default: none), stack(
          spacing: 3.5pt,
          text(if it.small { 8pt } else { 10.5pt }, fill: if day.tone == "outside" { grey } else { ink }, str(day.day)),
          ..day.lines.map(line => text(7pt, line)),
          ..day.marks.map(mark => text(7pt, weight: "semibold", fill: accent, mark)),
          ..if it.small and day.marks == () { (hide(text(7pt, "0")),) },
        ))
      }),
    )
  })),
)

// pictures.py lifts the labels out of the SVG. Each is a line of no height, at its baseline.
#let picture(it) = align(center, block(width: it.width * 100%, breakable: false, {
  let faces = families.slice(0, 2).join(", ")
  let svg = it.svg.replace(regex("font-family=\"[^\"]*"), "font-family=\"" + faces)
  image(bytes(svg), format: "svg", width: 100%)
  place(top + left, layout(room => for label in it.labels {
    let (x, y, width, _) = it.view
    let unit = room.width / width
    set text(top-edge: "baseline", bottom-edge: "baseline")
    let words = for run in label.runs {
      let fill = rgb(run.colour).transparentize(100% - run.opacity * 100%)
      h(run.gap * unit) + text(run.size * unit, weight: run.weight, fill: fill, run.words)
    }
    let length = measure(words).width
    let dx = (label.x - x) * unit - label.before * length
    place(top + left, dx: dx, dy: (label.y - y) * unit, box(width: length + 1pt, words))
  }))
}))

#let draw(blocks) = for it in blocks {
  if it.kind == "heading" {
    if it.new_page { pagebreak(weak: true) }
    heading(it.text)
  } else if it.kind == "subheading" {
    heading(level: 2, it.text)
  } else if it.kind == "paragraph" {
    par(if it.lead != "" { strong(it.lead) + " " } + it.text)
  } else if it.kind == "note" {
    block(above: 0.8em, text(8.5pt, par(small(it.text))))
  } else if it.kind == "bullets" {
    list(..it.items)
  } else if it.kind == "facts" {
    set text(9.5pt)
    table(
      columns: (auto, 1fr),
      inset: (left: 0pt, right: 9pt, y: 4.5pt),
      stroke: (_, _) => (bottom: hairline),
      ..for (label, value) in it.rows { (text(fill: grey, label), value) },
    )
  } else if it.kind == "columns" {
    let widths = (1fr,) * it.columns.len()
    let gap = 14mm / widths.len()
    block(above: 1.5em, grid(columns: widths, column-gutter: gap, ..it.columns.map(draw)))
  } else if it.kind == "together" {
    block(breakable: false, above: 1.8em, width: 100%, draw(it.blocks))
  } else {
    (table: ruled, cards: cards, banner: banner, picture: picture, months: months).at(it.kind)(it)
  }
}

#block(width: 100%, inset: (bottom: 10pt), stroke: (bottom: 1.2pt + accent), {
  let letters = doc.title.clusters().len()
  let size = if letters > 80 { 14pt } else if letters > 34 { 19pt } else { 28pt }
  stack(spacing: 12pt, tag(doc.kicker), text(size, doc.title), text(fill: grey, doc.subtitle))
})
#draw(doc.blocks)
