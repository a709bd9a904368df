family-freecell = すべてのカードが表向き
game-freecell = フリーセル
traits-freecell = { nearly-always-won } · 運ではなく実力勝負

cell = フリーセル{ $number }
cell-holds-one-card = フリーセルには、空いているときに1枚だけ置けます
between-cells = フリーセルから別のフリーセルへは動かせません

introduction-freecell = 4つの組札に、エースからキングまで順に重ねましょう。場札では、色が違い、数字が1つ大きいカードの上に置けます。4つのフリーセルには、カードを1枚ずつ預けられます。

## A hint's reason

reason-digs-out = { $card }を掘り出せます
reason-helps-dig-out = { $card }を掘り出す足がかりになります
reason-helps-uncover = 下の{ $card }を出す足がかりになります
reason-empties-column = 列が1つ空きます
reason-empties-column-for = { $card }のために列が空きます
reason-helps-empty-column = { $pile }を空ける足がかりになります
reason-empties-cell-for = { $card }のためにフリーセルが空きます
reason-safe-to-send-up = ほかのカードを重ねる必要がないので安全です
