family-one_pass = Una sola pasada por el mazo
game-dover = Dover
game-bristol = Bristol
game-lucas = Lucas
traits-dover = { nearly-always-won } · dos barajas, tres descartes
traits-bristol = { nearly-always-won } · corto, y el palo no importa
traits-lucas = { nearly-always-won } · dos barajas, todo por palos

introduction-dover = Completa las ocho bases por palos, del as al rey. En las columnas, pon las cartas de una en una sobre cualquier carta inmediatamente superior. El mazo se reparte en tres descartes, y solo una vez.
introduction-bristol = Completa las cuatro bases del as al rey, sin importar el palo. En las columnas, pon las cartas de una en una sobre cualquier carta inmediatamente superior. El mazo se reparte en tres descartes, y solo una vez.
introduction-lucas = Completa las ocho bases por palos, hasta el rey. En las columnas, pon las cartas de una en una sobre la inmediatamente superior de su palo. El mazo se recorre una sola vez.
