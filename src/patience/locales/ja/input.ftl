page-send-up = 組札へ
page-send-all-up = まとめて組札へ
key-send-up = 置けるカードをすべて組札へ送る
nothing-to-send-up = 組札に置けるカードがありません
sent-up = 組札へ送りました：{ $cards }
page-send-safe-up = 安全なカードを自動で組札へ
page-send-safe-up-note = ほかのカードを重ねる必要がなくなったカードを組札へ送ります。この設定はゲームごとに記憶されます。
page-tap-prefers-tableau = タップでは場札を優先
page-tap-prefers-tableau-note = タップしたカードは、どの列にも置けないときだけ組札へ送られます。
show-result = 結果を見る

page-classic-places = 山札を上に置く
page-classic-places-note = オフにすると、縦向きの画面では親指に近い下側に置かれます。
