page-high-contrast = Alto contraste
page-high-contrast-note = Cartas blancas sobre una mesa negra, con bordes gruesos. Sustituye el color de la mesa.
page-large-print-note = Agranda el texto y las esquinas de las cartas. La página también respeta el tamaño de texto de tu navegador.
