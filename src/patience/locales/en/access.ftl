page-high-contrast = High contrast
page-high-contrast-note = White cards on a black table, with bold outlines. It replaces the table's colour.
page-large-print-note = Makes the words and the cards' corners larger. The page also follows your browser's text size.
