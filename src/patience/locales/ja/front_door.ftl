## Choosing a game

title-today = 今日の配札
won-today = 本日クリア

## The first time that a game is opened

got-it = OK
full-rules = ルール

## Statistics

figure-average-time = 平均時間
figure-fewest-moves = 最少手数
all-games = 全ゲーム
