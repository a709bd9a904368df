family-one_pass = Un seul passage de la pioche
game-dover = Dover
game-bristol = Bristol
game-lucas = Lucas
traits-dover = { nearly-always-won } · deux paquets, trois défausses
traits-bristol = { nearly-always-won } · court, sans souci des couleurs
traits-lucas = { nearly-always-won } · deux paquets, suites par couleur

introduction-dover = Montez les huit fondations par couleur, de l’as au roi. Dans les colonnes, posez une carte à la fois sur n’importe quelle carte juste supérieure. La pioche alimente trois défausses et ne sert qu’une fois.
introduction-bristol = Montez les quatre fondations de l’as au roi, sans tenir compte des couleurs. Dans les colonnes, posez une carte à la fois sur n’importe quelle carte juste supérieure. La pioche alimente trois défausses et ne sert qu’une fois.
introduction-lucas = Montez les huit fondations par couleur, jusqu’au roi. Dans les colonnes, posez une carte à la fois sur la carte juste supérieure de sa couleur (pique sur pique, par exemple). La pioche ne sert qu’une fois.
