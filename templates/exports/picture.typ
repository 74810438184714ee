// One SVG filling a page, whose size is given in pixels.
#let (svg, width, height) = json(bytes(sys.inputs.content))
#set page(width: width * 1pt, height: height * 1pt, margin: 0pt)
#set text(font: "Alegreya")
#image(bytes(svg), format: "svg", width: 100%, height: 100%, fit: "stretch")
