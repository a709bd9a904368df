## Choosing a game

title-today = 今日の配札
won-today = 本日クリア
calendar-of = { $game }のカレンダー
today-so-far = 各ゲームに1つずつ、全員に共通のクリア可能な配札があります。今日のクリア数は{ $games }個中{ $won }個です。{ $streak ->
        [0] 1つクリアすると連続記録が始まります。
        [1] 連続記録は1日です。
       *[other] { $streak }日連続でクリアしています。
    }

## The first time that a game is opened

got-it = OK
full-rules = ルール

## Statistics

figure-average-time = 平均時間
figure-fewest-moves = 最少手数
all-games = 全ゲーム
trend-title = 逃した勝算
trend-caption = { $count ->
        [1] 振り返ったゲームでは、選んだ手で勝算を{ $latest }ポイント失いました。少ないほど好成績です。
       *[other] 最近振り返った{ $count }ゲームでは、選んだ手で勝算を平均{ $average }ポイント、最新のゲームでは{ $latest }ポイント失いました。少ないほど好成績です。
    }
