family-one_pass = Nur ein Durchgang durch den Talon
game-dover = Dover
game-bristol = Bristol
game-lucas = Lucas
traits-dover = { nearly-always-won } · 104 Karten, drei Ablagen
traits-bristol = { nearly-always-won } · kurz, Farben sind egal
traits-lucas = { nearly-always-won } · 104 Karten, Farbe auf Farbe

introduction-dover = Baue die acht Zielstapel in je einer Farbe vom Ass bis zum König auf. Lege in den Spalten Karten einzeln auf beliebige nächsthöhere. Der Talon wird auf drei Ablagen verteilt, und das nur einmal.
introduction-bristol = Baue die vier Zielstapel vom Ass bis zum König auf, die Farben sind egal. Lege in den Spalten Karten einzeln auf beliebige nächsthöhere. Der Talon wird auf drei Ablagen verteilt, und das nur einmal.
introduction-lucas = Baue die acht Zielstapel in je einer Farbe bis zum König auf. Lege in den Spalten Karten einzeln auf die nächsthöhere derselben Farbe. Den Talon gehst du nur einmal durch.
