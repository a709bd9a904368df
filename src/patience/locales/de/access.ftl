page-high-contrast = Hoher Kontrast
page-high-contrast-note = Weiße Karten auf schwarzem Tisch, mit kräftigen Umrissen. Ersetzt die Tischfarbe.
page-large-print-note = Vergrößert den Text und die Zeichen in den Kartenecken. Die Seite folgt auch der Schriftgröße deines Browsers.
