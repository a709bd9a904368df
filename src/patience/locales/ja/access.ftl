page-high-contrast = ハイコントラスト
page-high-contrast-note = 黒いテーブルに、太い輪郭の白いカードを表示します。テーブルの色の設定より優先されます。
page-large-print-note = 文字とカードの隅の表示を大きくします。ブラウザーの文字サイズ設定も反映されます。
