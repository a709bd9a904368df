family-one_pass = 山札は1周だけ
game-dover = ドーバー
game-bristol = ブリストル
game-lucas = ルーカス
traits-dover = { nearly-always-won } · トランプ2組、捨て札3つ
traits-bristol = { nearly-always-won } · 短時間、マークは関係なし
traits-lucas = { nearly-always-won } · トランプ2組、同じマークで重ねる

introduction-dover = 8つの組札に、同じマークでエースからキングまで順に重ねましょう。場札では、数字が1つ大きいカードの上に1枚ずつ置けます。山札は3つの捨て札に配られ、めくれるのは1周だけです。
introduction-bristol = 4つの組札に、マークに関係なくエースからキングまで順に重ねましょう。場札では、数字が1つ大きいカードの上に1枚ずつ置けます。山札は3つの捨て札に配られ、めくれるのは1周だけです。
introduction-lucas = 8つの組札に、同じマークでキングまで順に重ねましょう。場札では、マークが同じで数字が1つ大きいカードの上に1枚ずつ置けます。山札をめくれるのは1周だけです。
