page-locale = fr
page-list-comma = { ", " }
page-full-stop = .
page-sentence-gap = { " " }
page-court-letters = VDR
page-own-letters = Figures à la française (V, D, R)
page-title = { $game } · Solitaire · { $site }
page-app-description = Un solitaire qui fonctionne hors ligne, sans compte, et n’envoie aucune donnée
page-turn = Piocher

## Failures

page-start-failed = Patience n’a pas pu démarrer : un de ses fichiers ne s’est pas chargé. Vérifiez votre connexion et actualisez la page.
page-needs-webassembly = Patience a besoin de WebAssembly, qui est absent ou désactivé dans ce navigateur.
page-part-failed = Il faut pour cela un élément de Patience qui ne s’est pas chargé. Vérifiez votre connexion et réessayez.
page-help-failed = Cette page d’aide ne s’est pas chargée. Vérifiez votre connexion et réessayez.

## The page

page-table = Table de jeu
page-read-aloud = Lecture vocale
page-close = Fermer
page-description = Le solitaire sans compte ni publicité : Klondike, FreeCell, Pyramide et d’autres réussites, avec des donnes gagnables et un coach.
page-name = Patience
page-needs-javascript = Le jeu a besoin de JavaScript, qui est désactivé dans ce navigateur.
page-table-keys = Tab ou les flèches changent de pile. Entrée prend, puis pose. Le point d’interrogation donne la liste des touches.
page-read-pile = Lire cette pile
page-read-table = Lire la table
page-read-moves = Lire les coups
page-repeat = Répéter le dernier message

## The bar

page-chooser = Choisir un jeu :
page-score = Score
page-time = Temps
page-moves = Coups
page-new-game = Nouveau
page-restart = Rejouer
page-undo = Annuler
page-redo = Rétablir
page-hint = Indice
page-coach = Coach
page-pause = Pause
page-statistics = Stats
page-settings = Réglages
page-help = Aide
page-more = Plus

## Choosing a deal

page-difficulty = Difficulté des donnes gagnables
page-next-deal = Nouvelles donnes
page-winnable-note = Une solution existe à coup sûr, mais elle peut dépendre de cartes que vous ne voyez pas.
page-particular-deal = Une donne précise
page-deal-number = Numéro de donne
page-play-deal = Jouer
page-daily-deal = Donnes du jour
page-share = Partager cette donne
page-copy-link = Copier le lien
page-copy-position = Copier le lien avec mes coups
page-winnable-deals-only = Donnes gagnables uniquement
page-grade-any = Toutes
page-grade-easy = Facile
page-grade-medium = Moyenne
page-grade-hard = Difficile
page-open-file = Ouvrir un fichier de donne

## The coach, and the menu of small screens

page-odds = Chances
page-review = Analyse
page-fair-note = Comme les indices, les chances et l’analyse se fondent sur les cartes que vous avez vues. Elles ne vous coûtent rien.
page-live-odds = Toujours afficher les chances
page-coach-note = Ici, le coach voit toutes les cartes, même cachées. Une partie gagnée avec son aide compte comme une victoire, mais elle est dite assistée et n’établit aucun record de temps ni de score.
page-can-i-win = Puis-je encore gagner ?
page-can-i-win-note = Oui, non ou impossible à dire
page-take-me-back = Ramenez-moi
page-take-me-back-note = Au dernier moment où vous pouviez encore gagner
page-show-me = Montrez-moi
page-show-me-note = Comment gagner à partir d’ici, coup par coup
page-live-verdict-note = Elle est calculée après chaque coup, et toutes les parties sont alors dites assistées.
page-choose-a-game = Choisir un jeu
page-live-verdict = Toujours afficher la réponse

## Settings

page-colour-green = Vert
page-colour-blue = Bleu
page-colour-wine = Bordeaux
page-colour-slate = Ardoise
page-colour-linen = Lin
page-colour-red = Rouge
page-colour-plum = Prune
page-play-settings = Jeu
page-tap-to-choose-note = Touchez une carte, puis sa destination.
page-calm-note = Masque le score et le chrono.
page-look = Apparence
page-felt = Tapis
page-card-back = Dos des cartes
page-access = Clavier et lecteur d’écran
page-reading-buttons-note = Un lecteur d’écran les trouve toujours, juste après la table.
page-records = Vos parties et statistiques
page-records-kept = Ce navigateur a accepté de les conserver.
page-export = Exporter une sauvegarde
page-erase = Tout effacer…
page-credits = Crédits et licences
page-auto-finish = Fin automatique
page-tap-to-choose = Toucher pour choisir
page-calm-mode = Mode zen
page-left-handed = Mode gaucher
page-sounds = Sons
page-four-colour-deck = Cartes en quatre teintes
page-always-large-print = Toujours en gros caractères
page-letter-keys = Raccourcis à une lettre
page-reading-buttons = Afficher les boutons de lecture
page-records-note = Elles ne sont conservées que dans ce navigateur, qui peut les effacer : Safari le fait après une semaine sans visite. Exportez une sauvegarde de temps en temps.
page-records-ios = Sur iPhone ou iPad, Patience ajouté à l’écran d’accueil garde ses données à part de celles de Safari. Pour retrouver les vôtres, exportez une sauvegarde dans Safari, ajoutez Patience à l’écran d’accueil, puis importez-y la sauvegarde.
page-import = Importer une sauvegarde
