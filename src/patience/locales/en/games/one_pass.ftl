family-one_pass = One pass through the stock
game-dover = Dover
game-bristol = Bristol
game-lucas = Lucas
traits-dover = { nearly-always-won } · two decks, three wastes
traits-bristol = { nearly-always-won } · short, and suits never matter
traits-lucas = { nearly-always-won } · two decks, built in suit

introduction-dover = Build the eight foundations up in suit, from ace to king. In the piles, put one card at a time on any card a rank higher. The stock deals to three wastes, and only once.
introduction-bristol = Build the four foundations up from ace to king, in any suits. In the piles, put one card at a time on any card a rank higher. The stock deals to three wastes, and only once.
introduction-lucas = Build the eight foundations up in suit, to the king. In the piles, put one card at a time on the next higher card of its suit. You go through the stock only once.
