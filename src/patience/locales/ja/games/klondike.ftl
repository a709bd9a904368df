family-klondike = クロンダイク
game-klondike = クロンダイク
game-klondike-1 = クロンダイク（1枚）
game-klondike-3 = クロンダイク（3枚）
traits-klondike-1 = { usually-won } · 定番の1枚めくり
traits-klondike-3 = { won-half-the-time } · 1周先を読む3枚めくり

introduction-klondike = 4つの組札に、エースからキングまで順に重ねましょう。場札では、色が違い、数字が1つ大きいカードの上に置けます。山札をタップすると、新しいカードが出ます。
