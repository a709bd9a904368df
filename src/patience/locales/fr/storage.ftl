## What is found in the storage

save-newer = Votre { $kind ->
        [practice] partie d’entraînement
       *[game] partie
    } de { $game } a été enregistrée par une version plus récente de Patience et reste intacte. Ce que vous y jouez ici n’est pas enregistré. Actualisez la page pour faire la mise à jour
save-damaged = Votre { $kind ->
        [practice] partie d’entraînement
       *[game] partie
    } de { $game } était endommagée et a été mise de côté. Vos autres parties et vos statistiques sont intactes
clock-damaged = Le chrono de votre { $kind ->
        [practice] partie d’entraînement
       *[game] partie
    } de { $game } était endommagé : il est revenu à votre dernier coup
totals-damaged = Vos totaux de { $game } étaient endommagés et ont été recalculés
results-damaged = Les détails de certaines parties terminées de { $game } étaient endommagés et ont été mis de côté
past-damaged = Les coups ou l’analyse d’une ancienne partie de { $game } étaient endommagés et ont été mis de côté
past-not-kept = Les coups de cette partie ne sont plus conservés
storage-cleared = Les données de Patience ont été effacées de ce navigateur. Vos parties, statistiques et réglages étaient encore ouverts ici et ont été rétablis. Pour les supprimer, utilisez « Tout effacer » dans les réglages
setting-newer = Un réglage a été enregistré par une version plus récente de Patience et reste intact
setting-damaged = Un réglage était endommagé et a repris sa valeur par défaut
keyed-damaged = Une de vos données enregistrées était endommagée et a été mise de côté
game-of-later-release = { $name } (d’une version plus récente)

## A file that is refused

file-not-opened = Impossible d’ouvrir le fichier
backup-not-opened = Impossible d’ouvrir la sauvegarde
backup-not-made = Impossible de créer la sauvegarde
backup-too-large = Ce fichier est trop gros pour une sauvegarde : la limite est de { $megabytes } Mo
backup-not-json = Ce fichier n’est pas une sauvegarde de Patience, ou il est endommagé ou incomplet
not-a-backup = Ce fichier n’est pas une sauvegarde de Patience
backup-newer = Cette sauvegarde provient d’une version plus récente de Patience. Actualisez la page pour faire la mise à jour
backup-damaged = Cette sauvegarde est endommagée : { $cause }
backup-in-game = { $game } : { $cause }
backup-game-too-long = une partie compte trop de coups : la limite est de { $moves }
field-wrong = « { $name } » est absent ou incorrect
field-too-large = « { $name } » est trop grand
result-wrong = le résultat { $number } est incorrect
chosen-file-too-large = Le fichier est trop gros : la limite est de { $bytes } octets
chosen-file-not-deals = Ce n’est pas un fichier de donne, c’est-à-dire du texte en UTF-8 ou en UTF-16
chosen-file-empty = Le fichier ne contient aucune donne
chosen-file-unread = Impossible de lire ce fichier

## What an import will do

import-nothing = Cette sauvegarde n’ajoute rien à ce qui est déjà ici
import-unknown-games = Le fichier contient aussi des jeux que cette version ne connaît pas. Ils seront gardés pour une version plus récente
import-keyed = D’autres données enregistrées, comme vos propres jeux et vos progrès, seront mises à jour : { $count }
import-protected = Le jeu { $game } sera ignoré, car une version plus récente l’a enregistré ici
import-results = { $game } : { $count ->
        [one] { $count } partie terminée sera ajoutée
       *[other] { $count } parties terminées seront ajoutées
    } ({ $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    })
import-past = { $count ->
        [one] { $game } : les coups ou l’analyse d’une ancienne partie seront ajoutés
       *[other] { $game } : les coups ou les analyses de { $count } anciennes parties seront ajoutés
    }
import-totals = { $game } : les totaux et les records seront mis à jour d’après le fichier
import-closes = Votre partie de { $game } en cours a été gagnée ailleurs et sera fermée
import-restores = La { $kind ->
        [practice] partie d’entraînement
       *[game] partie
    } de { $game } en cours dans le fichier sera restaurée
import-asks = Le fichier contient une autre { $kind ->
        [practice] partie d’entraînement
       *[game] partie
    } de { $game } en cours que la vôtre. Vous choisirez laquelle garder
import-moves-on = Votre { $kind ->
        [practice] partie d’entraînement
       *[game] partie
    } de { $game } avancera jusqu’à la position du fichier
import-keeps-same = Votre { $kind ->
        [practice] partie d’entraînement
       *[game] partie
    } de { $game } reste telle qu’elle est ici, et non comme dans le fichier
import-settings = { $count ->
        [one] { $count } réglage sera repris du fichier
       *[other] { $count } réglages seront repris du fichier
    }

## Dialogs and notes

transfer-reading = Lecture du fichier…
transfer-importing = Importation de la sauvegarde…
transfer-exporting = Création de la sauvegarde…
import-question = Importer cette sauvegarde ?
import-answer = Importer
import-needless = Rien à importer
import-needless-answer = OK
import-done = La sauvegarde est importée
import-unsaved = L’importation n’a pas pu être enregistrée et risque d’être perdue à la fermeture de cette page. Gardez le fichier et réimportez-le plus tard
export-done = La sauvegarde s’enregistre dans vos téléchargements
draw-question = Quel jeu ?
first-of-deals = Le fichier contient { $count } donnes. Voici la première
reset-question = Remettre les statistiques à zéro ?
reset-warning = Les résultats de tous les jeux, les anciennes parties, le calendrier des jours gagnés, vos progrès, vos cagnottes ainsi que les erreurs, niveaux et séries de vos problèmes seront définitivement effacés
reset-answer = Remettre à zéro
reset-done = Les statistiques sont remises à zéro
reset-unsaved = La remise à zéro n’a pas pu être enregistrée : les statistiques risquent de réapparaître. Actualisez la page et réessayez
erase-question = Tout effacer ?
erase-warning = Les parties en cours, les statistiques et les réglages de cet appareil seront tous définitivement effacés
erase-answer = Effacer
erase-done = Tout est effacé
erase-unsaved = L’effacement a échoué : vos parties et vos statistiques sont peut-être encore sur cet appareil. Actualisez la page et réessayez
copy-title = Copiez ceci
copy-field = Texte à copier
copy-refused = Ce navigateur n’a pas autorisé la copie. Sélectionnez le texte et copiez-le vous-même
copy-done = Copié

## A game that would be given up or replaced

give-up-other-title = Abandonner votre autre partie de { $game } ?
give-up-behind-practice = Les cartes sur la table sont celles d’un entraînement. Votre vraie partie de { $game } n’est pas terminée, et une nouvelle la remplacerait
give-up-uncounted = Votre partie de { $game } en cours disparaîtra. Elle ne comptera pas comme une défaite, car vous avez remis les statistiques à zéro après son dernier coup
resume-practice = Reprendre l’entraînement : { $game }
replace-practice-title = Remplacer votre partie d’entraînement ?
replace-practice-warning = Vous avez une partie d’entraînement de { $game } en cours. Il n’y a de place que pour une seule : elle disparaîtra donc
replace-practice = Remplacer

## Slow storage, the offer of a backup, and two games for one place

storage-slow = Vos parties enregistrées tardent à s’ouvrir. Vous pouvez jouer en attendant, rien ne sera perdu
storage-opened = Vos parties enregistrées sont ouvertes
backup-offer = Vos parties et statistiques ne sont que dans ce navigateur, qui peut les effacer. Une sauvegarde les met à l’abri
rival-offer = Deux parties en cours ont besoin de la même place
rival-offer-answer = Choisir
rival-here = Celle-ci : { $deal }, { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }, { $time }
rival-other = L’autre : { $deal }, { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }, { $time }
rival-warning = Il n’y a de place que pour une seule. Celle qui disparaît ne comptera pas comme une défaite
rival-keep-here = Garder celle-ci
rival-keep-other = Prendre l’autre
rival-later = Plus tard
rival-damaged = Une partie qui attendait votre choix était endommagée et a été mise de côté
rival-question = Quelle { $kind ->
        [practice] partie d’entraînement
       *[game] partie
    } de { $game } garder ?

## Statistics

games-together = Au total
figure-bankroll = Cagnotte
bankroll-reset = Remettre la cagnotte à zéro…
bankroll-question = Remettre la cagnotte à zéro ?
bankroll-warning = Votre cagnotte de { $game } repartira de 0 $. Vos autres statistiques sont conservées
bankroll-is-reset = La cagnotte est remise à zéro
