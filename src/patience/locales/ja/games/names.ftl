family-klondike = クロンダイクの仲間
game-klondike = クロンダイク
game-klondike-1 = クロンダイク（1枚）
game-klondike-3 = クロンダイク（3枚）

family-one_pass = 山札は1周だけ
game-dover = ドーバー
game-bristol = ブリストル
game-lucas = ルーカス

family-freecell = すべてのカードが表向き
game-freecell = フリーセル

family-spider = スパイダーの仲間
game-spider = スパイダー
game-spider-1 = スパイダー（1種）
game-spider-2 = スパイダー（2種）
game-spider-4 = スパイダー（4種）

family-removal = 手軽なゲーム：場札を取り切る
game-pyramid = ピラミッド
game-tripeaks = トライピークス
game-golf = ゴルフ

family-yukon = ユーコン：どのカードも動かせる
game-vegas = ベガス
game-vegas-1 = ベガス（1枚）
game-vegas-3 = ベガス（3枚）
game-yukon = ユーコン
game-russian = ロシアン
game-scorpion = スコーピオン
game-wasp = ワスプ
game-spiderette = スパイダレット
game-simple-simon = シンプルサイモン
game-easthaven = イーストヘイブン
game-whitehead = ホワイトヘッド
game-double-klondike = ダブルクロンダイク
game-canfield = キャンフィールド
game-forty-thieves = 40人の盗賊
game-josephine = ジョセフィーヌ
game-forty-and-eight = フォーティ・アンド・エイト
game-bakers-game = ベーカーズゲーム
game-eight-off = エイトオフ
game-seahaven = シーヘイブンタワー
game-streets-and-alleys = ストリート・アンド・アレイ
game-beleaguered-castle = 包囲された城
game-bakers-dozen = ベーカーズダズン
game-fan = ファン
game-black-hole = ブラックホール
other-games = そのほかの{ $count }種類
given-name = { $name }
