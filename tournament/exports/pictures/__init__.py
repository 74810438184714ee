"""Pictures. Each is drawn once, as SVG; the PNG, the PDF and the HTML file all use that."""
