## The choice of game

title-deals = 配札と共有
chooser-search = ゲームを検索（別名でも可）
chooser-found = { $count ->
        [0] その名前のゲームはありません
       *[other] { $count }件見つかりました
    }
chooser-also-called = 別名：{ $names }
chooser-own = マイゲーム
chooser-more-own = ほか{ $count }件
chooser-favourites = 定番
chooser-star = { $game }をお気に入りにする
chooser-full = お気に入りがいっぱいです。先に1つ外してください
own-in-progress = プレイ中
own-recent = 最近プレイ
own-starred = お気に入り
variants-klondike = 3枚めくり・ベガス・周回制限
variants-spider = マーク2種・4種
chances-winnable = クリア可能{ $share }
chances-at-least = クリア可能{ $share }以上
chances-expert = エキスパート勝率{ $share }
chances-nearly-all = 99%超
chances-nearly-none = 1%未満
chances-note = 数値は実測です。「クリア可能」は、すべてのカードが分かればクリアする手順がある配札の割合です。エキスパートはヒントを出すプログラムで、裏向きのカードを見ず、手も戻しませんが、たいていの人の勝率はこれより低くなります。

# Names that the search knows, beside each game’s title and its English names.
chooser-local-names = { $game ->
        [klondike] ソリティア、ペーシェンス
        [spider] スパイダーソリティア、蜘蛛
        [vegas] ラスベガス、カジノ
        [tripeaks] トリピークス、トライピークス
        [forty-thieves] フォーティーシーブス、四十人の盗賊、セントヘレナのナポレオン
        [canfield] デーモン
       *[other] { "" }
    }

## Each game in a line

traits-klondike-1 = 定番の1枚めくり
traits-klondike-3 = 1周先を読む3枚めくり
traits-dover = トランプ2組、捨て札3つ
traits-bristol = 短時間、マークは関係なし
traits-lucas = トランプ2組、同じマークで重ねる
traits-freecell = 運ではなく実力勝負
traits-spider-1 = マーク1種類の入門編
traits-spider-2 = 手ごたえのある長期戦
traits-spider-4 = 最難関
traits-pyramid = 合計13のペアを作る
traits-tripeaks = 1つ違いの数字をつなぐ
traits-golf = 1つ違いの数字をつなぐ、場札はすべて表向き
traits-vegas-1 = 山札は1周、得点はドル
traits-vegas-3 = 山札は3周、得点はドル
traits-yukon = 山札なし、どのカードも動かせる
traits-russian = 同じマークで重ねるユーコン
traits-scorpion = 4つのマークを解きほぐす
traits-wasp = 空き列に何でも置けるスコーピオン
traits-spiderette = トランプ1組のスパイダー
traits-simple-simon = すべて表向きのスパイダー
traits-easthaven = 山札から各列に1枚ずつ配る
traits-whitehead = すべて表向き、同じ色で重ねる
traits-double-klondike = トランプ2組、場札9列
traits-canfield = 13枚の予備札を使い切る
traits-forty-thieves = トランプ2組、ミスは禁物
traits-josephine = まとめて動かせる40人の盗賊
traits-forty-and-eight = 場札8列、山札は2周
traits-bakers-game = 同じマークで重ねるフリーセル
traits-eight-off = セル8つ、同じマークで重ねる
traits-seahaven = 場札10列、同じマークで重ねる
traits-streets-and-alleys = セルなし、空き列が頼り
traits-beleaguered-castle = セルなし、エースは最初から組札に
traits-bakers-dozen = 場札13列、空き列は使えない
traits-fan = 18の扇、同じマークで重ねる
traits-black-hole = 1つ違いの数字をつなぐ、山札なし
