### All that players read, in French. This translation is model-made, and no native speaker has
### reviewed it. To mend it, see docs/languages.md. The English file explains each message.
###
### Glossary: Roll = Lancer, Hold = Garder, Roll to 15 = Jusqu’à 15, Skip = Passer, bust = raté,
### points at stake = points en jeu, score = score, turn = tour, round = manche, move = coup,
### game = partie, table = table, duel = duel, hint = indice, review = analyse, accuracy = précision,
### streak = série, the daily five = le quiz du jour, training = entraînement,
### easy = facile, steady = régulier, perfect = parfait,
### seed = graine, salt = sel, dice code = code des dés, lucky word = mot porte-bonheur,
### Three Dice = Trois Dés, Triple = brelan, Straight = suite, Pair = paire, Junk = main vide
### The party = fête, swing = tournant.

## Numbers and lists

number-decimal = { $whole },{ $fraction }
number-percent = { $number } %
number-under = moins de { $percent }
number-over = plus de { $percent }
list-next = { $list }, { $item }
list-last = { $list } et { $item }
sentence-next = { $text } { $sentence }

## Names

name-numbered = { $player } ({ $number })
name-of-a-person = { $player } (membre)

## Seeds

seed-commitment = Code des dés : { $commitment }
seed-next = Prochain code des dés : { $commitment }
seed-revealed = Graine : { $seed } · sel : { $salt }
seed-restored = Cette partie ne compte pour aucun classement, car le bot a été restauré depuis une sauvegarde pendant qu’elle se jouait.

## Any request

request-repeated = Cette commande a déjà été exécutée. `/pig start` affiche ton plateau, et `/dice stats` ta partie de Trois Dés.
request-answer-follows = La réponse arrive.
request-files-refused = Discord a refusé le fichier ici. Réessaie dans un autre salon, ou demande à la modération de m’autoriser à joindre des fichiers.
request-not-yours = Cette partie n’est pas la tienne. Tu en commences une ?
request-gone = Cette partie n’existe plus. Tu en commences une autre ?
request-bad-lucky-word = Un mot porte-bonheur fait de 1 à { $longest } caractères, sur une ligne. Essaies-en un autre.
request-unknown-button = Je ne connais pas ce bouton, donc rien n’a changé. `/pigdice help` montre ce que tu peux faire.
request-unknown-command = Je ne connais pas cette commande ou cette option, donc rien n’a changé. `/pigdice help` montre ce que tu peux faire.
request-unreadable = Je n’ai pas pu lire cette demande, donc rien n’a changé. Réessaie.
request-flooding = Doucement ! Rien n’a changé cette fois, réessaie dans un instant.
request-still-exporting = Ton export précédent est encore en route. Attends qu’il arrive.
request-busy = J’ai trop à faire, et rien n’a changé. Réessaie dans un instant.
request-not-made = Ma base de données est indisponible : ce coup n’a pas été joué et rien n’a changé. Réessaie dans un instant.
request-partly-forgotten = La base de données a flanché pendant la suppression : il reste peut-être une partie de tes données. Relance `/pigdice forget` dans un instant.
request-unconfirmed = Il y a eu un problème, et je ne sais pas si ce coup a été joué. Ta partie est intacte. Regarde-la avant de répéter une commande : appuie sur un bouton de son plateau, ou utilise `/pig start` ou `/dice stats`.

## Help

help-title = **Deux jeux de dés. Appuie sur un bouton pour jouer.**
help-pig = **Pig** est une course à 100 points : lance le dé autant que tu veux, mais si tu fais 1, ton tour vaut 0.
    - Affronte l’ordinateur avec `/pig start`, ou ta bande avec `/pig challenge`.
    - Joue avec les boutons, ou avec `/pig roll` et `/pig hold`. `/pig quit` pour abandonner.
    - `/pig hint` donne tes chances de gagner, et `/pig review` analyse ton jeu.
    - Et aussi `/pig rules`, `/pig stats` et `/pig leaderboard`.
help-daily = **Le quiz du jour**, c’est cinq nouvelles questions : lancer ou garder ? `/pig daily` les pose et explique chaque réponse.
help-training = **L’entraînement** te fait retravailler tes erreurs : `/pig train`.
help-three-dice = **Trois Dés**, c’est du pur hasard : tes trois dés contre ceux de l’ordinateur.
    - `/dice round` joue une manche, et `/dice stop` termine la partie. Et aussi `/dice rules` et `/dice stats`.
help-account = **Tes dés et tes données**
    - `/pigdice fair` explique comment vérifier chaque lancer.
    - `/pigdice export` t’envoie tes parties, et `/pigdice forget` les supprime.
help-privacy = Politique de confidentialité : { $link }
help-server = **Si tu gères le serveur :** `/pigadmin settings` active un message du jour avec les résultats, et règle le fuseau horaire, la langue et le nombre de messages par partie.
help-button-pig = Pig
help-button-table = Entre amis
help-button-three-dice = Trois Dés

## Pig: names and buttons

pig-computer = Ordinateur
pig-forgotten-player = Quelqu’un
pig-level-easy = facile
pig-level-steady = régulier
pig-level-perfect = parfait
pig-button-roll = Lancer
pig-button-roll-to = Jusqu’à 15
pig-button-hold = Garder
pig-button-hold-points = Garder +{ $points }
pig-button-skip = Passer
pig-button-hint = Indice
pig-button-rules = Règles
pig-button-review = Analyse
pig-button-play-again = Rejouer
pig-button-give-up = Abandonner
pig-button-keep-playing = Continuer

## Pig: the rules

pig-rules-turn =
    - Lance un dé autant de fois que tu veux. De 2 à 6, il s’ajoute à tes points en jeu.
    - Un 1, c’est raté : tu perds les points en jeu, et ton tour s’arrête.
    - Garder les ajoute à ton score et termine ton tour. Il faut d’abord lancer une fois.
pig-rules-solo =
    - L’objectif est 100, et on finit toujours la manche. L’ordinateur commence : s’il atteint 100, tu as encore un tour ; si tu atteins 100 avant lui, il ne rejoue pas.
    - Le meilleur score gagne. En cas d’égalité à 100 ou plus, l’ordinateur et toi rejouez un tour.
pig-rules-roll-to = - « Jusqu’à 15 » lance pour toi jusqu’à avoir 15 points en jeu. Il s’arrête plus tôt sur un 1, ou si garder te fait gagner ou atteindre 100. Il ne garde jamais.
pig-rules-table =
    - On finit toujours la manche, et le meilleur score de 100 ou plus gagne. En cas d’égalité en tête, la partie continue entre ex æquo seulement.
    - Si tu ne joues pas pendant deux minutes, les autres peuvent passer ton tour. Tes points en jeu s’ajoutent à ton score. Deux tours passés de suite, et tu sors de la partie.
    - Qui abandonne a perdu. S’il ne reste qu’une personne, elle gagne. Après une heure sans aucun coup, la partie s’arrête et personne ne gagne.
    - Avec `pace:relaxed`, un tour peut être passé au bout d’un jour, et la partie s’arrête après une semaine sans aucun coup.
pig-rules-levels =
    - Le niveau { pig-level-easy } garde à 10 points en jeu et le niveau { pig-level-steady } à 20, ou dès que cela les mène à 100.
    - Le niveau { pig-level-perfect } joue toujours le coup qui donne le plus de chances de gagner. Aucun niveau ne voit les dés à venir.
pig-rules-title = **Pig en 100 points**
pig-rules-levels-title = **Les niveaux de l’ordinateur**
pig-rules-table-title = **De 2 à 6 personnes**
pig-rules-welcome = Lancer rapporte des points, Garder les met à l’abri, en général vers 20. Si tu fais 1, ton tour vaut 0. Atteins 100 et finis en tête pour gagner.
pig-rules-reminder = Lancer rapporte des points, Garder les met à l’abri. Si tu fais 1, ton tour vaut 0.

## Pig: the board

pig-title-solo = **Pig en 100 points : { $player } contre l’ordinateur ({ $level })**
pig-title-table = **Pig en 100 points : { $players }, dans cet ordre**
pig-turn-held = { $player } fait { $dice } et garde : +{ $points }
pig-turn-bust = { $player } fait { $dice } : raté, aucun point
pig-turn-skipped = { $player } : tour passé.
pig-turn-rolled-and-skipped = { $player } fait { $dice }, tour passé : +{ $points }
pig-turn-gave-up = { $player } abandonne.
pig-turn-rolled-and-gave-up = { $player } fait { $dice } et abandonne.
pig-turn-out = { $player } a dépassé le délai et sort de la partie.
pig-turn-rolled-and-out = { $player } fait { $dice }, dépasse le délai et sort de la partie.
pig-turn-unfinished = { $player } fait { $dice }, et la partie s’arrête là.
pig-single-roll = L’ordinateur fait { $dice } contre { $player }
pig-risk-past-target = Il a continué après 100, pour être plus dur à rattraper au dernier tour.
pig-risk-behind = Il a continué après 20, car il avait du retard.
pig-risk-near-finish = Il a continué après 20, car il était près de 100.
pig-score = { $points } { $player }
pig-score-ahead = { $points } { $player }, { $gap } d’avance
pig-score-behind = { $points } { $player }, { $gap } de retard
pig-score-quit = { $points } { $player } (abandon)
pig-score-late = { $points } { $player } (délai dépassé)
pig-score-next = { $points } { $player } (joue ensuite)
pig-score-out = { $points } { $player } (hors course)
pig-last-turn = **Dernier tour :** { $goal }
pig-tie-break = **Manche de départage :** { $goal }
pig-goal-win = { $gap ->
    [0] { $player } doit marquer au moins 1 point pour gagner.
   *[other] { $player } doit marquer { $points } points pour gagner, ou { $gap } pour égaliser.
}
pig-goal-lead = { $gap ->
    [0] { $player } doit marquer au moins 1 point pour passer en tête.
   *[other] { $player } doit marquer { $points } points pour passer en tête, ou { $gap } pour égaliser.
}
pig-turn-so-far = { $player } fait { $dice } : { $points } en jeu. { $holding }
pig-holding-wins = **Garder, c’est gagner la partie.**
pig-holding-ties = **Garder, c’est égaliser, et la partie continue.**
pig-holding-loses = **Garder, c’est perdre la partie.**
pig-holding-ahead = En gardant, { $player } aura { $gap ->
    [one] { $gap } point
   *[other] { $gap } points
} d’avance.
pig-holding-behind = En gardant, { $player } aura { $gap ->
    [one] { $gap } point
   *[other] { $gap } points
} de retard.
pig-holding-equal = En gardant, { $player } sera à égalité en tête.
pig-your-turn = { $mention }, à toi de jouer.
pig-skip-opens = La partie attend ce coup. Possibilité de passer ce tour : { $time }.
pig-second-skip-opens = { pig-skip-opens } Un deuxième tour passé élimine cette personne.

## Pig: results

pig-result-won = **{ $player } gagne avec { $gap ->
    [one] { $gap } point
   *[other] { $gap } points
} d’avance ({ $own } à { $theirs }) !**
pig-result-lost = **{ $player } perd de { $gap ->
    [one] { $gap } point
   *[other] { $gap } points
} contre l’ordinateur ({ $own } à { $theirs }).**
pig-result-gave-up = **{ $player } abandonne et perd la partie** ({ $player } { $own }, ordinateur { $theirs }).
pig-result-table-won = **{ $player } gagne avec { $gap ->
    [one] { $gap } point
   *[other] { $gap } points
} d’avance !**
pig-result-last-one-in = **{ $player } gagne : il ne reste personne d’autre dans la partie.**
pig-result-too-long = Cette partie a atteint 10 000 tours, elle s’arrête donc là. Ni victoire ni défaite pour qui jouait encore.
pig-result-lapsed = Cette partie s’est arrêtée après une heure sans aucun coup. Ni victoire ni défaite pour qui jouait encore.
pig-result-lapsed-relaxed = Cette partie s’est arrêtée après une semaine sans aucun coup. Ni victoire ni défaite pour qui jouait encore.
pig-result-accuracy = Précision de { $accuracy } : { $band }
pig-band-flawless = impeccable
pig-band-excellent = excellente
pig-band-good = bonne
pig-band-fair = correcte
pig-band-shaky = inégale
pig-band-rough = faible
pig-news-first-win = Première victoire contre l’ordinateur au niveau { $level } !
pig-news-comeback = Quelle remontée ! Les chances de gagner étaient tombées à { $chance }.
pig-news-flawless = { $player } a joué le meilleur coup à chaque fois.
pig-news-run = { $wins ->
    [one] Ça fait { $wins } victoire d’affilée contre l’ordinateur.
   *[other] Ça fait { $wins } victoires d’affilée contre l’ordinateur.
}
pig-news-best-turn = { $points ->
    [one] { $points } point en un tour : { $player } n’a jamais fait mieux.
   *[other] { $points } points en un tour : { $player } n’a jamais fait mieux.
}
pig-news-duels = Victoires en face-à-face : { $player } { $wins }, { $other } { $losses }.

## Pig: giving up, and moves that are refused

pig-quit-solo = Abandonner ta partie contre l’ordinateur ({ $level }) ? Tu es à { $own }, et lui à { $theirs }. Ça compte comme une défaite.
pig-quit-table = Abandonner ta partie à la table qui réunit { $players } dans { $channel } ? Ça compte comme une défaite.
pig-quit-table-here = Abandonner ta partie à la table qui réunit { $players } ? Ça compte comme une défaite.
pig-gave-up = Tu as abandonné.
pig-gave-up-elsewhere = Tu as abandonné. Dans { $channel }, les autres le verront au prochain appui sur un bouton.
pig-kept-playing = Rien n’a changé. La partie continue !
pig-options-unused = Tu as déjà une partie en cours : elle continue telle quelle, sans tes options. `/pig quit` y met fin.
pig-no-game = Tu n’as pas de partie de Pig en cours ici. Tu en commences une ?
pig-no-game-but-last = Tu n’as pas de partie de Pig en cours ici. Ta dernière :
pig-nothing-to-hold = Il n’y a encore rien à garder. Lance d’abord le dé.
pig-goal-out-of-range = `to` doit être un nombre de 2 à 100, donc le dé n’a pas été lancé. Réessaie `/pig roll`.
pig-already-over = Cette partie est déjà finie. `/pig start` en commence une autre.

## Pig: hints

pig-hint-first-roll = **Il faut lancer.** Tu es à { $own } et ton adversaire à { $theirs }. Tes chances de gagner :
    - si tu lances : { $roll }
    - si tu gardes : interdit avant le premier lancer
pig-hint-roll = **Mieux vaut lancer.** { pig-hint-chances }
pig-hint-hold = **Mieux vaut garder.** { pig-hint-chances }
pig-hint-chances = Tu es à { $own }, plus { $points } en jeu, et ton adversaire est à { $theirs }. Tes chances de gagner :
    - si tu lances : { $roll }
    - si tu gardes : { $hold }
pig-hint-free = Cet indice est gratuit, car tu n’as pas encore le choix.
pig-hint-cost = Cet indice compte comme un point de pourcentage gâché sur tes chances de gagner, ce qui réduit ta précision d’environ { $share } dans cette partie. Le redemander avant de jouer ne coûte rien de plus.
pig-hint-weaker-opponent = Ces chances supposent un jeu parfait en face : les tiennes sont donc meilleures.

## Pig: reviews

pig-review-accuracy = **Précision de { $accuracy }** dans cette partie.
pig-review-accuracy-with-hints = { $hints ->
    [one] **Précision de { $accuracy }** dans cette partie, avec { $hints } indice.
   *[other] **Précision de { $accuracy }** dans cette partie, avec { $hints } indices.
}
pig-review-won = Tu as battu l’ordinateur ({ $level }), { $own } à { $theirs }.
pig-review-lost = Tu as perdu contre l’ordinateur ({ $level }), { $own } à { $theirs }.
pig-review-won-duel = Tu as battu { $opponent }, { $own } à { $theirs }.
pig-review-lost-duel = Tu as perdu contre { $opponent }, { $own } à { $theirs }.
pig-review-lapsed = Personne n’a gagné cette partie. Tu étais à { $own } et { $opponent } à { $theirs }.
pig-review-won-by-forfeit = Tu as gagné, car { $opponent } a abandonné.
pig-review-won-on-time = Tu as gagné, car { $opponent } a dépassé le délai.
pig-review-lost-on-time = Tu as dépassé le délai, donc { $opponent } a gagné.
pig-review-own-roll = au tour { $turn }, tu as fait un { $face } avec { $points } en jeu.
pig-review-their-roll = au tour { $turn }, { $opponent } a fait un { $face } avec { $points } en jeu.
pig-review-computers-roll = au tour { $turn }, l’ordinateur a fait un { $face } avec { $points } en jeu.
pig-review-key-roll = **Le principal tournant avant le dernier tour :** { $what } Tes chances de gagner sont passées de { $before } à { $after }.
pig-review-scores = Tu étais à { $own } et { $opponent } à { $theirs }.
pig-review-scores-computer = Tu étais à { $own } et l’ordinateur à { $theirs }.
pig-review-best-move = **Ton meilleur coup** a été joué au tour { $turn }.
pig-review-best-roll = Tu as relancé avec { $points } en jeu, ce qui t’a donné { $percent } de chances de gagner de plus qu’en gardant.
pig-review-best-hold = Tu as gardé tôt, avec { $points } en jeu, ce qui t’a donné { $percent } de chances de gagner de plus qu’en lançant.
pig-review-flawless = **Tu as joué le meilleur coup à chaque fois.**
pig-review-nothing-costly = **Aucun de tes tours n’a coûté cher.**
pig-review-costliest = **Tes tours les plus coûteux**
pig-slip-inaccuracy = **Le tour { $turn }** a coûté { $percent } de chances de gagner : une imprécision.
pig-slip-mistake = **Le tour { $turn }** a coûté { $percent } de chances de gagner : une erreur.
pig-slip-blunder = **Le tour { $turn }** a coûté { $percent } de chances de gagner : une gaffe.
pig-slip-several = **Le tour { $turn }** a coûté { $percent } de chances de gagner, en { $moves } coups. Voici le pire.
pig-slip-rolled = Tu as lancé avec { $points } en jeu, mais mieux valait garder.
pig-slip-held = Tu as gardé avec { $points } en jeu, mais mieux valait lancer.
pig-slip-gave-up = Tu as abandonné, alors que tu pouvais encore gagner.
pig-review-causes = **Au départ, tu avais { $opening } de chances de gagner.** Ce qui les a fait bouger :
pig-cause-dice = les dés : { $change }
pig-cause-own = tes erreurs : { $change }
pig-cause-opponent = les erreurs commises par { $opponent } : { $change }
pig-cause-computer = les erreurs de l’ordinateur : { $change }
pig-cause-clock = le délai dépassé : { $change }
pig-chart-legend = Le graphique montre tes chances de gagner, tour par tour.
pig-chart-red-roll = Le principal tournant est en rouge.
pig-chart-green-roll = Le principal tournant est en vert.
pig-chart-dots = Tes coups : 🟡 imprécision, 🟠 erreur, 🔴 gaffe.
pig-chart = Courbe de tes chances de gagner. Elle part de { $opening }, varie de { $lowest } à { $highest } et finit à { $end }.
pig-chart-marks = { $moves ->
    [one] Elle signale { $moves } coup coûteux de ta part.
   *[other] Elle signale { $moves } coups coûteux de ta part.
}

## Pig against the computer

solo-button-start = Commencer
solo-nothing-to-review = Rien à analyser tant que tu n’as pas fini une partie contre l’ordinateur, ou un duel.

## Tables: invitations

table-title-duel = **{ $host } défie { $player } à Pig**
table-title-open = **{ $host } ouvre une table de Pig, de 2 à 6 places**
table-relaxed = Rythme tranquille : jusqu’à un jour pour chaque coup.
table-invite-duel = { $mention }, tu joues ? Fin du délai : { $time }.
table-no-ping = Envoyé sans notification : en 15 minutes, on peut notifier trois personnes, une fois chacune.
table-invite-open = À la table : { $players }. L’hôte peut commencer dès que vous êtes deux. Après deux minutes, les autres aussi. Fin du délai : { $time }.
table-rematch = Une autre partie pour { $players } ? Appuie sur Rejoindre pour jouer. La table est aussi ouverte aux autres.
table-started = La partie a commencé.
table-declined = { $player } a refusé.
table-withdrawn = { $host } a annulé l’invitation.
table-invitation-lapsed = Cette invitation a expiré. `/pig challenge` en crée une nouvelle.
table-left = Tu as quitté cette table, et tu peux en rejoindre une autre.
table-button-accept = Accepter
table-button-decline = Refuser
table-button-join = Rejoindre
table-button-leave = Quitter
table-button-start = Commencer
table-button-withdraw = Annuler
table-button-party = Organiser une fête

## Tables: refusals

table-not-yours = Ce bouton n’est pas pour toi. Commence ta propre partie contre l’ordinateur, ou défie quelqu’un avec `/pig challenge`.
table-gone = Cette invitation est close. `/pig challenge` en crée une nouvelle, ou tu peux jouer contre l’ordinateur.
table-turn-of = C’est { $player } qui joue, pas toi. Attends la fin de son tour, ou appuie sur Passer si son absence dure trop.
table-not-your-turn = Ce n’est pas à toi. Attends la fin de ce tour.
table-no-longer-playing = Tu as quitté cette partie. Tu en commences une à toi ?
table-skip-too-early = Il est trop tôt pour passer ce tour. Fin de l’attente : { $time }.
table-skip-self = C’est ton tour : Lancer ou Garder. Passer sert aux autres, si tu t’absentes.
table-no-hint = Les indices sont réservés aux parties contre l’ordinateur. Un duel peut être analysé une fois fini.
table-elsewhere = Ta table est dans { $channel }, c’est là qu’il faut jouer. Ou commence ici une partie contre l’ordinateur.
table-move-not-made = Aucun coup n’a été joué. Le prochain ira à ta partie contre l’ordinateur.
table-not-started = Ta table n’a pas encore commencé. Elle démarre avec les boutons de son invitation.
table-challenge-self = Tu ne peux pas te défier toi-même. Choisis quelqu’un d’autre, ou affronte l’ordinateur.
table-challenge-bot = Les bots ne peuvent pas prendre place. Choisis une personne, ou affronte l’ordinateur.
table-unknown-pace = `pace` doit valoir `quick` ou `relaxed`, donc personne n’a été invité. Réessaie `/pig challenge`.
table-nobody-to-challenge = Personne d’autre ne peut jouer dans ce MP. Défie du monde sur un serveur, ou affronte l’ordinateur ici.
table-replies-private = Ici, mes réponses ne sont visibles que par toi : les autres ne verraient pas la table. Il te faut la permission « Utiliser des applications externes », ou le serveur doit ajouter ce bot. Tu peux toujours affronter l’ordinateur.
table-already-joined = Tu as déjà une place à cette table.
table-already-started = Cette table a déjà commencé. `/pig challenge` en ouvre une autre, ou tu peux affronter l’ordinateur.
table-full = Cette table est complète. Une fête peut accueillir tout le salon : tu en organises une avec `/pig party` ?
table-only-host-starts = Les deux premières minutes, c’est à l’hôte de commencer la partie. Fin de l’attente : { $time }.
table-not-joined = Tu n’as pas de place à cette table. Rejoins-la d’abord.
table-not-host = Seule la personne qui a créé cette invitation peut l’annuler.
table-own-challenge = C’est ton propre défi. Attends une réponse, ou annule-le.
table-too-few = Il faut au moins deux personnes à une table. Attends que quelqu’un la rejoigne.
table-already-playing = Tu joues déjà à une table dans { $channel }. Là-bas, `/pig challenge` affiche son plateau, et `/pig quit` te la fait quitter.
table-already-playing-here = Tu joues déjà à une table ici. Finis cette partie, ou quitte-la avec `/pig quit`.
table-seated-elsewhere = { $player } est à une autre table et ne pourrait pas accepter. Réessaie plus tard, ou joue contre l’ordinateur en attendant.
table-already-waiting = Tu as une place à une table qui n’a pas encore commencé. La quitter ?

## Three Dice

three-dice-rules = **Trois Dés**
    Comme l’ordinateur, tu lances trois dés aux faces 2, 3, 5 et 7. La meilleure main gagne. De la plus forte à la plus faible :
    - Brelan : trois dés identiques. Le plus haut gagne.
    - Suite : 3-5-7 bat 2-3-5, dans n’importe quel ordre.
    - Paire : la plus haute gagne, puis le troisième dé le plus haut.
    - Main vide : 2-3-7 ou 2-5-7. Toutes les mains vides se valent.
    À mains égales, il y a égalité. Joue autant de manches que tu veux, puis arrête pour voir le bilan.
three-dice-rules-short = **Trois Dés.** Un brelan bat une suite, qui bat une paire, qui bat une main vide.
three-dice-computer = Ordinateur
three-dice-triple = Brelan de { $face }
three-dice-low-straight = Petite suite
three-dice-high-straight = Grande suite
three-dice-pair = Paire de { $face }
three-dice-junk = Main vide
three-dice-score = { $won ->
    [one] { $won } victoire
   *[other] { $won } victoires
}, { $tied ->
    [one] { $tied } égalité
   *[other] { $tied } égalités
}, { $lost ->
    [one] { $lost } défaite
   *[other] { $lost } défaites
}
three-dice-result =
    { $result ->
        [win] **{ $player } gagne :** { $reason }.
        [loss] **{ $player } perd :** { $reason }.
       *[tie] **{ $player } fait égalité :** { $reason }.
    }
    Manche { $round } : { three-dice-score }.
three-dice-junk-ties = deux mains vides se valent
three-dice-equal = les mains se valent
three-dice-higher-triple = le brelan le plus haut l’emporte
three-dice-triple-over-straight = un brelan bat une suite
three-dice-triple-over-pair = un brelan bat une paire
three-dice-triple-over-junk = un brelan bat une main vide
three-dice-higher-straight = la suite la plus haute l’emporte
three-dice-straight-over-pair = une suite bat une paire
three-dice-straight-over-junk = une suite bat une main vide
three-dice-higher-pair = la paire la plus haute l’emporte
three-dice-higher-odd-die = même paire, donc le troisième dé le plus haut l’emporte
three-dice-pair-over-junk = une paire bat une main vide
three-dice-round-before = { $result ->
    [win] Manche précédente gagnée : { $theirs } pour l’ordinateur, contre { $own }.
    [loss] Manche précédente perdue : { $theirs } pour l’ordinateur, contre { $own }.
   *[tie] Manche précédente à égalité : { $theirs } pour l’ordinateur, contre { $own }.
}
three-dice-summary = { $rounds ->
    [one] **{ $player } a joué { $rounds } manche : { three-dice-score }.**
   *[other] **{ $player } a joué { $rounds } manches : { three-dice-score }.**
}
three-dice-at-limit = { $summary } Une partie ne peut pas compter plus de manches.
three-dice-lucky-unused = Ta partie avait déjà commencé, donc le mot porte-bonheur n’a pas servi. `/dice stop` y met fin.
three-dice-private-unused = Seule cette manche était privée, car ta partie avait déjà commencé en public. `/dice stop` y met fin.
three-dice-no-sitting = Tu n’as pas de partie de Trois Dés en cours ici. Tu en commences une ?
three-dice-no-sitting-but-last = Tu n’as pas de partie de Trois Dés en cours ici. Ta dernière :
three-dice-button-start = Commencer
three-dice-button-new-sitting = Nouvelle partie
three-dice-button-play-again = Rejouer
three-dice-button-stop = Arrêter

## Why a move is the better one

why-nothing-at-stake = Avant le premier lancer d’un tour, rien n’est en jeu : il n’y a aucune raison de s’arrêter.
why-holding-wins = Quand garder fait gagner la partie, relancer ne peut que mettre cette victoire en danger.
why-holding-loses = Au dernier tour, garder en restant derrière, c’est perdre à coup sûr : lance pour aller chercher les { $needed } points qui te manquent.
why-holding-ties = Garder ne fait qu’égaliser, alors qu’un lancer de plus fait gagner cinq fois sur six.
why-lead-too-small = Ton adversaire a encore un dernier tour, et une avance de { $lead ->
    [one] { $lead } point
   *[other] { $lead } points
} est trop facile à dépasser : relance jusqu’à avoir { $until } en jeu.
why-lead-big-enough = Garder laisse à ton adversaire un dernier tour pour dépasser une avance de { $lead ->
    [one] { $lead } point
   *[other] { $lead } points
}, et creuser l’écart ne vaut pas le risque d’un 1.
why-target-in-reach = Quand il ne te manque que { $needed ->
    [one] { $needed } point
   *[other] { $needed } points
} pour atteindre 100, essaie d’y arriver dès ce tour.
why-opponent-near-target = Quand il ne manque que { $needed ->
    [one] { $needed } point
   *[other] { $needed } points
} à ton adversaire pour atteindre 100, il te reste peu de tours : essaie d’atteindre 100 dès celui-ci.
why-far-behind = Avec { $gap ->
    [one] { $gap } point
   *[other] { $gap } points
} de retard, il faut plus que les 20 habituels par tour : à ce score, relance jusqu’à avoir { $until } en jeu.
why-little-at-stake = Avec moins de 20 en jeu, un lancer rapporte en moyenne plus de points qu’il n’en coûte : à ce score, relance jusqu’à avoir { $until } en jeu.
why-twenty-is-too-early = Garder à 20 n’est qu’un repère approximatif, et à ce score c’est trop tôt : relance jusqu’à avoir { $until } en jeu.
why-lead-to-protect = Garder te donne { $lead ->
    [one] { $lead } point
   *[other] { $lead } points
} d’avance, et une avance mérite d’être protégée : à ce score, il suffit d’avoir { $enough } en jeu pour garder.
why-too-much-behind = Même avec { $gap ->
    [one] { $gap } point
   *[other] { $gap } points
} de retard, un gros tour est trop précieux pour le perdre sur un 1 : à ce score, il suffit d’avoir { $enough } en jeu pour garder.
why-too-much-at-stake = Avec plus de 20 en jeu, un lancer coûte en moyenne plus de points qu’il n’en rapporte : à ce score, il suffit d’avoir { $enough } en jeu pour garder.

## Questions

question-position = Ton score est de **{ $own }**, celui de ton adversaire de **{ $theirs }**. Tu as **{ $points }** en jeu, donc garder te mène à { $held }.
question-position-last-turn = C’est le dernier tour. { question-position }
question-ask = **Lancer ou garder ?**
question-rules = L’objectif est 100, et un 1 fait perdre tout ce qui est en jeu. Ton adversaire joue parfaitement, et tu as le dernier tour.
question-right-roll = **Exact : mieux vaut lancer.**
question-right-hold = **Exact : mieux vaut garder.**
question-wrong-roll = **Tu as choisi de lancer, mais mieux vaut garder.**
question-wrong-hold = **Tu as choisi de garder, mais mieux vaut lancer.**
question-chances = Tes chances de gagner : { $roll } si tu lances, et { $hold } si tu gardes.
question-first-stands = Tu avais déjà répondu à cette question, et c’est ta première réponse qui compte.
question-button-roll = Lancer
question-button-hold = Garder
question-button-next = Suivant

## The daily five

daily-name = Quiz du jour n° { $day }
daily-title = **{ daily-name } : question { $number } sur { $all }**
daily-streak = { $days ->
    [one] { $days } jour
   *[other] { $days } jours
}
daily-next = Prochain quiz : { $time }.
daily-todays-are-ready = C’étaient les questions d’hier. Celles d’aujourd’hui sont prêtes.
daily-before-first-day = Le quiz du jour commence le 1er décembre 2026. Reviens à cette date !
daily-not-yours = Ces questions sont à quelqu’un d’autre. Ouvrir les tiennes ?
daily-closed = Ces questions sont closes. Ouvrir celles du jour ?
daily-already-shared = Tu as déjà partagé cette carte ici. Pour la partager ailleurs, utilise `/pig daily` dans un autre salon.
daily-nobody-would-see = Ici, Discord ne montre mes réponses qu’à toi : personne d’autre ne verrait ta carte. Utilise `/pig daily` sur un autre serveur ou en MP, et partage-la là-bas.
daily-button-open = Quiz du jour
daily-button-share = Partager
daily-button-try = Essayer
daily-button-results = Résultats
daily-terminal-ask = Lancer ? Réponds y/r pour lancer, ou n/h pour garder. [y/n]

daily-unfinished = Tu n’as pas fini le quiz d’hier. Si tu le finis d’abord, il compte encore, même pour ta série. Ouvrir celui du jour y met fin.
daily-button-finish = Finir celui d’hier
daily-button-todays = Quiz du jour
daily-button-answers = Réponses
daily-recap-roll = **Lancer** avec { $points } en jeu, à { $own }-{ $theirs } : { $roll } contre { $hold }.
daily-recap-hold = **Garder** avec { $points } en jeu, à { $own }-{ $theirs } : { $hold } contre { $roll }.
daily-others-rolled = Ont choisi de lancer ici : { $rolled } sur { $all }.
daily-standing = Ont fini ici : { $players } · meilleur score { $best }
daily-standing-average = Ont fini ici : { $players } · moyenne { $average } · meilleur score { $best }
daily-standing-first = Personne n’a fini avant toi ici.
daily-second-try = Ces cinq questions ne comptent pas au classement, car tu as supprimé tes données le même jour.

## The bonus

bonus-button = Bonus
bonus-title = **{ daily-name } : le bonus**
bonus-scores = Tu es à **{ $own }**, et ton adversaire à **{ $theirs }**.
bonus-ask = **À combien de points en jeu devient-il préférable de garder ?** Tu as un seul essai pour gagner une étoile.
bonus-right = **Exact : il devient préférable de garder à { $points } en jeu.**
bonus-wrong = **Tu as choisi { $chosen }, mais il devient préférable de garder à { $points } en jeu.**
bonus-chances = Avec { $points } en jeu : { $roll } de chances de gagner si tu lances, et { $hold } si tu gardes.
bonus-closed = Un bonus ne se joue que le jour même. Ouvrir le quiz du jour ?

## The daily post

post-played = { $players ->
    [one] { $players } personne a joué
   *[other] { $players } personnes ont joué
}
post-played-average = { $players ->
    [one] { $players } personne a joué
   *[other] { $players } personnes ont joué
}, moyenne { $average }
post-invitation = Cinq questions : lancer ou garder ? Personne ne les a encore finies ici.
post-yesterday = En tête hier, avec { $best } : { $players }.
post-hardest = Hier, la question { $number } était la plus dure : { $share } de bonnes réponses.
post-champions = 🏆 Palmarès, { $month } : { $champions }
post-own-place = **Toi :** { $mark }, n° { $place } sur { $players }
post-not-finished = Tu n’as pas fini ces cinq questions ici.
command-pig-daily = Cinq questions par jour : lancer ou garder ?

## Training

training-title = **Entraînement**
training-title-own = **Entraînement : une position d’une de tes parties**
training-title-daily = **Entraînement : une question que tu as ratée au quiz du jour**
training-title-new = **Entraînement : une nouvelle position**
training-mistakes-left = { $mistakes ->
    [one] Il te reste { $mistakes } erreur à retravailler.
   *[other] Il te reste { $mistakes } erreurs à retravailler.
}
training-no-mistakes = Il ne te reste aucune erreur à retravailler.
training-run = Bonnes réponses d’affilée : { $run }
training-not-yours = Cette question est à quelqu’un d’autre. Commencer ton propre entraînement ?
training-out-of-date = Cette question a expiré, donc ta réponse n’a pas compté. Continuer avec une nouvelle ?
training-button-train = S’entraîner
command-pig-train = Retravailler tes erreurs, mêlées à de nouvelles positions

## Stats

stats-pig-title = **{ $player } : statistiques à Pig**, tous serveurs et MP confondus
stats-pig-title-here = **{ $player } : statistiques à Pig**, pour les parties jouées ici
stats-pig-level = - Niveau { $level } : { $games ->
    [one] { $games } partie
   *[other] { $games } parties
}, { $won ->
    [one] { $won } gagnée
   *[other] { $won } gagnées
}, { $lost ->
    [one] { $lost } perdue
   *[other] { $lost } perdues
}
stats-pig-tables = - Aux tables : { $games ->
    [one] { $games } partie
   *[other] { $games } parties
}, { $won ->
    [one] { $won } gagnée
   *[other] { $won } gagnées
}, { $lost ->
    [one] { $lost } perdue
   *[other] { $lost } perdues
}
stats-pig-daily = - Quiz du jour : { $right ->
    [one] { $right } bonne réponse
   *[other] { $right } bonnes réponses
}
stats-pig-none = Aucune partie terminée pour l’instant. `/pig start` en commence une.
stats-pig-turns = { $turns ->
    [one] Meilleur tour : { $best }. Taux de ratés : { $rate } ({ $busts } sur { $turns } tour).
   *[other] Meilleur tour : { $best }. Taux de ratés : { $rate } ({ $busts } sur { $turns } tours).
}
stats-pig-accuracy = { $games ->
    [one] **Précision de { $accuracy }** sur la dernière partie contre l’ordinateur, tous niveaux confondus.
   *[other] **Précision de { $accuracy }** sur les { $games } dernières parties contre l’ordinateur, tous niveaux confondus.
}
stats-streak = { $days ->
    [one] Série quotidienne : 🔥 { $days } jour.
   *[other] Série quotidienne : 🔥 { $days } jours.
}
stats-no-streak = Pas de série quotidienne. `/pig daily` en commence une.
stats-habit-holds-behind = Habitude la plus coûteuse : garder trop tôt avec un gros retard.
stats-habit-holds-ahead = Habitude la plus coûteuse : garder trop tôt avec une grosse avance.
stats-habit-holds-close = Habitude la plus coûteuse : garder trop tôt quand le score est serré.
stats-habit-holds-late = Habitude la plus coûteuse : garder trop tôt en fin de partie.
stats-habit-rolls-behind = Habitude la plus coûteuse : trop relancer avec un gros retard.
stats-habit-rolls-ahead = Habitude la plus coûteuse : trop relancer avec une grosse avance.
stats-habit-rolls-close = Habitude la plus coûteuse : trop relancer quand le score est serré.
stats-habit-rolls-late = Habitude la plus coûteuse : trop relancer en fin de partie.
stats-habit-gives-up = Habitude la plus coûteuse : abandonner des parties encore gagnables.
stats-habit-none = Aucune habitude coûteuse ne ressort pour l’instant.
stats-chart-legend = Le graphique montre 🔵 la précision de chacune de ces parties, en partant de la plus ancienne, et 🟡 celle de l’ensemble.
stats-chart = Courbe de la précision par partie, en partant de la plus ancienne : { $scores }.
stats-dice-title = **{ $player } : statistiques à Trois Dés**
stats-dice-title-here = **{ $player } : statistiques à Trois Dés**, pour les parties jouées ici
stats-dice-none = Aucune manche pour l’instant. `/dice round` en joue une.
stats-dice-no-sitting = Partie en cours : aucune ici.
stats-dice-sitting = { $rounds ->
    [one] Partie en cours : { $rounds } manche, { three-dice-score }.
   *[other] Partie en cours : { $rounds } manches, { three-dice-score }.
}
stats-dice-all-time = { $rounds ->
    [one] Depuis le début : { $rounds } manche, { three-dice-score }.
   *[other] Depuis le début : { $rounds } manches, { three-dice-score }.
}
stats-dice-wins = Taux de victoire : { $rate }. Record de victoires d’affilée : { $run }.
stats-dice-hand = - { $hand } : { $rolled }, soit { $rate } (en théorie { $expected })
stats-dice-triples = Brelans
stats-dice-straights = Suites
stats-dice-pairs = Paires
stats-dice-junk = Mains vides

## Stats: leaderboards

stats-wins-title-month = **Le plus de victoires à Pig sur ce serveur, ce mois-ci**
stats-wins-title-all = **Le plus de victoires à Pig sur ce serveur, depuis le début**
stats-wins-rule = Seules comptent les parties contre le niveau { pig-level-perfect } et aux tables. Une victoire à une table ne compte qu’avec un score d’au moins { $points }. Un abandon est toujours une défaite.
stats-wins-entry = #{ $rank } { $player } : { $won ->
    [one] { $won } victoire
   *[other] { $won } victoires
} en { $games ->
    [one] { $games } partie
   *[other] { $games } parties
}
stats-skill-title-month = **Meilleure précision à Pig sur ce serveur, ce mois-ci**
stats-skill-title-all = **Meilleure précision à Pig sur ce serveur, depuis le début**
stats-skill-rule-month = Porte sur les { $recent } dernières parties de chaque personne contre le niveau { pig-level-perfect }, ici, ce mois-ci. Il faut { $fewest } parties pour entrer au classement. Un jeu parfait sans indice vaut 100.
stats-skill-rule-all = Porte sur les { $recent } dernières parties de chaque personne contre le niveau { pig-level-perfect }, ici. Il faut { $fewest } parties pour entrer au classement. Un jeu parfait sans indice vaut 100.
stats-skill-entry = #{ $rank } { $player } : précision { $accuracy }
stats-daily-title-month = **Le plus de bonnes réponses au quiz du jour, ce mois-ci**
stats-daily-title-all = **Le plus de bonnes réponses au quiz du jour, depuis le début**
stats-daily-rule = Y figurent les personnes qui ont ouvert `/pig daily` sur ce serveur pendant cette période. Leurs réponses comptent, où qu’elles aient été données.
stats-daily-stars-rule = Les étoiles du bonus départagent les ex æquo.
stats-daily-entry = #{ $rank } { $player } : { $right ->
    [one] { $right } bonne réponse
   *[other] { $right } bonnes réponses
}
stats-needs-daily = Pour entrer au classement, { $player } doit ouvrir `/pig daily` ici et avoir 1 bonne réponse.
stats-last-winner = 🏆 En tête le mois dernier : { $player }
stats-last-winners = 🏆 En tête le mois dernier : { $players }
stats-other-winners = d’autres
stats-title = 🏆 En tête ici en { $month } : { $rankings }
stats-earlier-titles = 🏆 Titres précédents : { $count }
ranking-wins = victoires
ranking-skill = talent
ranking-daily = quiz du jour
ranking-party = fêtes
month-of-year = { $month ->
    [jan] janvier
    [feb] février
    [mar] mars
    [apr] avril
    [may] mai
    [jun] juin
    [jul] juillet
    [aug] août
    [sep] septembre
    [oct] octobre
    [nov] novembre
   *[dec] décembre
} { $year }
stats-nobody-ranked = Le classement est encore vide.
stats-needs-win = Pour entrer au classement, { $player } doit gagner 1 partie contre le niveau { pig-level-perfect } ou à une table.
stats-needs-games = { $games ->
    [one] Pour entrer au classement, { $player } doit jouer encore { $games } partie contre le niveau { pig-level-perfect }.
   *[other] Pour entrer au classement, { $player } doit jouer encore { $games } parties contre le niveau { pig-level-perfect }.
}
stats-outside-server = Les classements sont propres aux serveurs. Demande sur l’un d’eux, ou regarde tes `/pig stats` ici.

## Stats: taking results off leaderboards

stats-remove-question = Retirer des classements de ce serveur tous les résultats obtenus jusqu’ici par { $player } ? Cela vaut pour chaque classement et chaque mois, et c’est irréversible. Ses parties, ses stats et sa série restent, et ses nouveaux résultats compteront.
stats-reset-question = Retirer des classements de ce serveur les résultats obtenus jusqu’ici par tout le monde ? Cela vaut pour chaque classement et chaque mois, et c’est irréversible. Les parties, les stats et les séries restent, et les nouveaux résultats compteront.
stats-removed = C’est fait. Les anciens résultats de cette personne sont retirés des classements de ce serveur.
stats-reset-done = C’est fait. Les classements de ce serveur sont vides, et repartiront au prochain résultat.
stats-clearing-cancelled = Rien n’a été retiré des classements.
stats-clearing-out-of-date = Cette question a expiré, donc rien n’a changé. Refais la commande si tu y tiens toujours.
stats-button-remove = Retirer
stats-button-reset = Réinitialiser
stats-button-cancel = Annuler

## Account: fair dice

account-fair-intro = **Des dés que tu peux vérifier**
    Un nombre secret, la graine, détermine tous les dés d’une partie. Avant de jouer, tu vois son code des dés : le SHA-256 de la graine, aussi appelé engagement. Grâce à lui, personne ne peut changer la graine en douce. On y mêle ensuite un sel : ton mot `lucky`, ou un identifiant fourni par Discord.
    Une fois la partie finie, **Vérifier** montre la graine et contrôle chaque lancer. Le programme `pigdice verify` fait de même avec le fichier de `/pigdice export`.
account-fair-commitments = **Tes codes des dés ici** (un plateau en montre la première moitié)
account-fair-running-solo = - Partie de Pig en cours : { $commitment }
account-fair-running-table = - Table en cours : { $commitment }
account-fair-running-sitting = - Partie de Trois Dés en cours : { $commitment }
account-fair-next-solo = - Prochaine partie de Pig : { $commitment }
account-fair-next-table = - Prochaine table : { $commitment }
account-fair-next-sitting = - Prochaine partie de Trois Dés : { $commitment }
account-fair-last-seed = **Ta dernière graine révélée ici**
account-fair-no-seed = Aucune pour l’instant : une graine est révélée à la fin de sa partie.
account-fair-pig-faces = **Faces sorties à Pig** (en théorie, pour chacune : toi { $own }, ordinateur { $theirs })
account-fair-pig-no-faces = **Faces sorties à Pig :** aucun lancer pour l’instant.
account-fair-dice-faces = **Faces sorties à Trois Dés** (en théorie, pour chacune : toi { $own }, ordinateur { $theirs })
account-fair-dice-no-faces = **Faces sorties à Trois Dés :** aucun lancer pour l’instant.
account-fair-face = { $face } toi { $own }, ordinateur { $theirs }
account-fair-small-samples = Quelques lancers ne prouvent pas grand-chose : sur 60 lancers d’un dé de Pig équilibré, une face sort normalement de 5 à 16 fois. La preuve, ce sont les codes des dés.

## Account: checking a finished game

account-button-verify = Vérifier
account-verify-sound = **Cette partie a réussi la vérification.** Chaque lancer découle de la graine et du sel, et chaque coup respecte les règles.
account-verify-unsound = **Cette partie a échoué à la vérification.** Ses coups enregistrés ne correspondent pas à sa graine et à son sel, ou aux règles. Préviens la personne qui gère ce bot.
account-verify-proof =
    Code des dés complet : { $commitment }
    Graine : { $seed }
    Sel : { $salt }
account-verify-about = La graine et le sel déterminent chaque lancer. Le code des dés est le SHA-256 de la graine, aussi appelé engagement.
account-verify-promised = Sa première moitié était affichée avant la partie : si elle correspond, la graine n’a jamais changé. Plus de détails avec `/pigdice fair`.
account-verify-not-promised = S’il correspond au code affiché avec les premiers lancers, la graine n’a pas changé ensuite. Cela ne prouve pas comment elle a été choisie. Pour cela, note le code de ta prochaine partie dans `/pigdice fair` avant de commencer.
account-nothing-to-verify = Cette partie a été supprimée : impossible de la vérifier.
account-still-running = Cette partie n’est pas finie. Sa graine reste secrète jusqu’à la fin.

## Account: export and forget

account-export = { $games ->
    [one] Voici { $games } partie terminée. `pigdice verify FILE` vérifie chaque lancer.
   *[other] Voici tes { $games } parties terminées. `pigdice verify FILE` vérifie chaque lancer.
}
account-export-daily = { $days ->
    [one] L’export contient tes réponses au quiz du jour pour { $days } journée.
   *[other] L’export contient tes réponses au quiz du jour pour { $days } journées.
}
account-export-training = L’export contient ta progression à l’entraînement.
account-export-in-parts = L’export tient en { $files } fichiers, chacun utilisable seul.
account-export-continued = Suite de ton export, à partir du fichier { $number } sur { $files }.
account-export-file = Tes parties terminées, tes réponses au quiz du jour et ton entraînement, en JSON
account-nothing-to-export = Tu n’as pas encore de partie terminée à exporter. Une partie en cours n’est incluse qu’une fois finie.
account-export-too-large = Ton export est trop volumineux pour Discord. Demande-le à la personne qui gère ce bot : elle peut le créer avec `pigdice export --user { $id }`.
account-forget-question = Supprimer toutes tes données, sur tous les serveurs et dans tous les MP ? Tes parties en cours seront abandonnées. Ton identifiant, ton nom, tes parties, tes stats et ta série quotidienne seront effacés pour de bon. Les tables où tu as joué conservent une place anonyme. Pour sauvegarder tes parties, utilise d’abord `/pigdice export`.
account-forgotten = Ton identifiant, ton nom, tes parties, tes stats et ta série quotidienne sont supprimés. Si tu rejoues, tu repars de zéro.
account-forgotten-with-seeds = { account-forgotten } Voici les graines de tes parties qui étaient en cours :
account-seeds-file = La graine et le sel de chacune de tes parties en cours, une partie par ligne
account-nothing-stored = Je n’ai aucune donnée sur toi. Elles sont déjà supprimées, ou tu n’as pas encore joué.
account-not-forgotten = Rien n’a été supprimé.
account-still-forgetting = La suppression a déjà commencé et ne peut plus être annulée. Le reste de tes données sera bientôt supprimé.
account-not-your-question = Cette question était pour quelqu’un d’autre. `/pigdice forget` supprime tes propres données.
account-button-delete = Supprimer
account-button-cancel = Annuler

## Sharing the result of a private game

share-button = Partager
share-pig = Une partie de Pig contre l’ordinateur ({ $level }) :
share-three-dice = Une partie de Trois Dés contre l’ordinateur :
share-no-result = Ce résultat n’existe plus : impossible de le partager.
share-already-shared = Tu as déjà partagé ce résultat.
share-replies-private = Ici, mes réponses ne sont visibles que par toi : je ne peux donc pas partager. Il te faut la permission « Utiliser des applications externes », ou le serveur doit ajouter ce bot.

## A server's settings

server-settings-title = **Paramètres de ce serveur**
server-settings-saved = **Enregistré.** Les parties en cours suivront les nouveaux paramètres dès leur prochain coup.
server-messages-chosen = - Messages : { $mode }
server-messages-default = - Messages : { $mode } (par défaut)
server-mode-roll = roll : un message par lancer de l’ordinateur
server-mode-turn = turn : un message par tour
server-mode-board = board : un seul message pour toute la partie
server-mode-private = private : une partie contre l’ordinateur n’est visible que par qui la joue
server-language-chosen = - Langue : { $name } (`{ $tag }`). Ce qu’une seule personne voit s’affiche dans sa langue.
server-language-default = - Langue : celle de la personne qui commence la partie (par défaut)
server-day = - Journée : commence à { $hour } à { $zone }, où il est { $now }
server-unknown-zone = Je ne connais pas ce fuseau horaire, donc rien n’a changé. Indique une grande ville en anglais. Les noms les plus proches : { $nearest }
server-hour-out-of-range = `daily_hour` doit être un nombre de 0 à 23, donc rien n’a changé.
server-post-off = - Message du jour : désactivé (par défaut)
server-post-on = - Message du jour : dans { $channel }, au début de chaque journée
server-post-resting = Il est en pause, car personne ici n’a joué au quiz du jour depuis trois jours. Il revient dès que quelqu’un y joue.
server-post-gone = Le salon du message quotidien n’existe plus. Choisis `daily_post:here` dans un autre.
server-post-closed = Je ne peux pas publier : je n’ai pas le droit de voir ce salon ou d’y écrire. Accorde-le-moi.
server-post-no-member = Si je ne suis pas dans la liste des membres, l’appli a été ajoutée sans son bot : réinvite-moi avec le lien de la personne qui m’héberge.
server-post-private-thread = Je ne peux pas publier : c’est un fil privé dont je ne suis pas membre. Mentionne-moi une fois dedans.
server-post-voice = Je ne peux pas publier : dans un salon vocal ou de conférence, il me faut aussi la permission Se connecter. Accorde-la-moi.
server-post-locked = Je ne peux pas publier : ce fil est verrouillé. Déverrouille-le.
server-post-filtered = Je ne peux pas publier : l’AutoMod du serveur bloque le message. Vérifie ses règles.
server-post-refused = Je ne peux pas publier : Discord a refusé le message. La raison est dans le journal du bot.
server-post-tries-again = Je réessaie toutes les demi-heures, ou tout de suite si tu choisis `daily_post:here`.
server-post-deleted = Le message du jour a été supprimé. `daily_post:here` le rétablit.
server-post-needs-view = Pour publier ici, il me faut la permission « Voir le salon », donc rien n’a changé. Accorde-la-moi et réessaie, ou choisis un autre salon.
server-post-needs-send = Pour publier ici, il me faut la permission « Envoyer des messages », donc rien n’a changé. Accorde-la-moi et réessaie, ou choisis un autre salon.
server-post-needs-thread = Pour publier ici, il me faut la permission « Envoyer des messages dans les fils », donc rien n’a changé. Accorde-la-moi et réessaie, ou choisis un autre salon.
server-not-manager = Il te faut la permission « Gérer le serveur », donc rien n’a changé.
server-not-installed = `/pigadmin` ne marche que sur un serveur qui a ajouté ce bot, donc rien n’a changé.

## Commands, options and choices

command-option-lucky = Un mot à toi, à mêler aux dés
command-option-private = Jouer sans que personne d’autre ne voie
command-option-whose = La personne dont tu veux voir les résultats (toi par défaut)
command-pig = Pig : une course à 100 points
command-pig-start = Commencer une partie contre l’ordinateur, ou réafficher ton plateau
command-pig-start-level = Le niveau de l’ordinateur ({ pig-level-perfect } par défaut)
command-pig-roll = Lancer le dé
command-pig-roll-to = Relancer jusqu’à avoir ce nombre de points en jeu (2 à 100)
command-pig-hold = Ajouter tes points en jeu à ton score et finir ton tour
command-pig-quit = Abandonner ta partie
command-pig-rules = Les règles de Pig
command-pig-stats = Victoires, défaites, précision, habitude la plus coûteuse, etc.
command-pig-hint = Tes chances de gagner si tu lances et si tu gardes
command-pig-review = Précision, hasard et erreurs de ta dernière partie en duel ou contre l’ordinateur
command-pig-challenge = Défier quelqu’un, ou ouvrir une table de 2 à 6 places
command-pig-challenge-player = Qui défier (laisse vide pour une table ouverte)
command-pig-challenge-pace = Le temps laissé pour jouer chaque coup (quick par défaut)
command-pig-challenge-pace-quick = quick : deux minutes par coup
command-pig-challenge-pace-relaxed = relaxed : un jour par coup, si vous n’êtes pas en ligne en même temps
command-on-profile = Défier à Pig
command-pig-leaderboard = Le top 10 de ce serveur
command-pig-leaderboard-by = Le critère de classement
command-pig-leaderboard-by-wins = victoires
command-pig-leaderboard-by-skill = talent
command-pig-leaderboard-by-daily = quiz du jour
command-pig-leaderboard-period = Les résultats qui comptent (ceux du mois, ou tous tant que son classement est vide)
command-pig-leaderboard-period-month = ce mois-ci
command-pig-leaderboard-period-all = depuis le début
command-pigadmin-remove = Retirer des classements du serveur les résultats passés d’une personne
command-pigadmin-remove-player = La personne dont tu veux retirer les résultats
command-pigadmin-reset = Retirer des classements du serveur les résultats passés de tout le monde
command-dice = Trois Dés : la meilleure main gagne
command-dice-round = Jouer une manche contre l’ordinateur
command-dice-stop = Terminer ta partie, avec un bilan
command-dice-stats = Manches gagnées, à égalité et perdues, et mains obtenues
command-dice-rules = Les règles de Trois Dés
command-pigdice = Aide, dés vérifiables et tes données
command-pigdice-help = Ce que fait ce bot
command-pigdice-fair = Comment vérifier les dés
command-pigdice-export = Tes parties terminées, tes réponses au quiz du jour et ton entraînement, en fichier JSON
command-pigdice-forget = Supprimer toutes tes données
command-pigadmin = Pour qui gère le serveur : paramètres et classements
command-pigadmin-settings = Voir ou modifier les paramètres de ce serveur
command-pigadmin-settings-messages = Le nombre de messages par partie
command-pigadmin-settings-language = La langue des messages que tout le monde voit
command-pigadmin-settings-messages-default = default : le choix de la personne qui gère le bot
command-pigadmin-settings-language-default = default : la langue de la personne qui commence la partie
command-pigadmin-settings-post = Un message silencieux par jour, avec les résultats du serveur au quiz du jour
command-pigadmin-settings-post-here = here : publier chaque jour dans ce salon
command-pigadmin-settings-post-off = off : pas de message du jour
command-pigadmin-settings-zone = Le fuseau horaire du serveur ou sa ville, comme Europe/Berlin, Los Angeles, default
command-pigadmin-settings-hour = L’heure du quiz du jour et de son message, de 0 à 23 (0 par défaut)

## Playing in a terminal

terminal-player = Challenger
terminal-how-to-answer = Réponds y/r pour lancer, n/h pour garder, ou ? pour un indice.
terminal-roll-again = Relancer ? [y/n]
terminal-play-again = Rejouer ? [y/n]
terminal-yes-or-no = Réponds y ou n.
terminal-end-of-input = Plus rien en entrée : la partie s’arrête ici. Merci d’avoir joué !

## The party

party-invitation-title = **{ $host } invite tout le monde à la fête du Pig !**
party-invitation-rules =
    Un seul dé pour tout le monde : chaque lancer fait grimper les points en jeu, et un 1 efface tout.
    Appuie à temps sur **Garder** pour les mettre à l’abri. La manche où quelqu’un atteint 100 est la dernière.
party-invitation-joined = À la fête : { $players }
party-others = { $count ->
    [one] { $count } autre
   *[other] { $count } autres
}
party-invitation-starts = Début : { $time }, ou dès que l’hôte appuie sur Commencer.
party-invitation-started = La fête a commencé. Pour la rejoindre, appuie sur le bouton Garder du plateau.
party-called-off = La fête est annulée.
party-round-title = **Fête, manche { $round }** · { $players ->
    [one] { $players } personne
   *[other] { $players } personnes
}
party-last-round-title = **Dernière manche !** { $points } à battre
party-at-stake = { $points } en jeu
party-bust = Un 1 ! { $points ->
    [one] { $points } point envolé
   *[other] { $points } points envolés
}
party-everyone-held = Tout le monde a gardé
party-the-rest-are-away = Les autres sont absents
party-only-the-absent = { $players } : toujours là ? Sans appui sur Rester, la manche s’arrête.
party-still-in = { $players } encore en lice
party-caught = Victimes du 1 : { $players }
party-next-roll = Prochain dé : { $time }
party-next-round = Manche suivante : { $time }
party-pace = Un lancer toutes les { $seconds } secondes
party-round-ends = Fin de la manche : { $time }
party-result-follows = C’était la dernière manche…
party-paused = En pause. Appuie sur un bouton.
party-held = Points gardés : { $players }
party-nobody-held = Personne n’a gardé.
party-score-still-in = { $points } { $player }, en lice
party-score-needs = { $points } { $player }, il lui faut { $needed }
party-score-has-enough = { $points } { $player }, peut mener
party-over-title = **La fête est finie !** { $players ->
    [one] { $players } personne a joué
   *[other] { $players } personnes ont joué
}
party-ended-unattended = Personne n’a gardé pendant cinq manches, donc personne ne gagne.
party-ended-too-long = Personne n’a atteint 100 en 40 manches, donc personne ne gagne.
party-ended-waiting = La fête est restée bloquée 15 minutes, donc personne ne gagne.
party-ended-by-a-manager = Un admin l’a arrêtée, donc personne ne gagne.
party-boldest-hold = Coup le plus osé : +{ $points }, par { $players }
party-comeback = Remontée : { $player } avait { $gap } de retard après la manche { $round }
party-button-my-score = Mon score
party-button-stay-in = Rester
party-button-standings = Classement

## The party: what one player is told

party-joined = Tu es de la fête ! Surveille le plateau, et appuie sur Garder avant qu’un 1 ne sorte.
party-already-joined = Tu es déjà de la fête.
party-banked = **+{ $points } !** Tu as maintenant { $score }.
party-best-shown = Au dernier lancer, le meilleur score était de { $best }.
party-you-need = Il te faut { $needed } en jeu pour dépasser { $best }.
party-already-held = Tu as déjà gardé dans cette manche : +{ $points }.
party-too-late = Trop tard : la manche s’est terminée avant que tu gardes, donc tu ne marques rien.
party-too-late-to-stay = Cette manche est finie, mais les suivantes t’attendront.
party-my-score = Tu es n° { $place } sur { $players }, avec **{ $score ->
    [one] { $score } point
   *[other] { $score } points
}**.
party-my-score-alone = Tu as **{ $score }**.
party-standings-title = **Classement** · participants : { $players }
party-my-score-final = Tu as fini n° { $place } sur { $players }, avec **{ $score ->
    [one] { $score } point
   *[other] { $score } points
}**.
party-you-are-in = Tu es encore en lice, avec { $points } en jeu.
party-you-have-held = Tu as gardé : tu peux souffler jusqu’à la fin de la manche.
party-not-playing = Tu ne joues pas encore. Appuie sur le bouton Garder du plateau pour rejoindre la fête en partant de 0.
party-not-joined = Tu ne joues pas encore. Appuie sur Rejoindre.
party-did-not-play = Tu n’as pas participé à cette fête. `/pig party` en lance une autre.
party-already-started = La fête a déjà commencé. Pour la rejoindre, appuie sur le bouton Garder du plateau.
party-not-host = Seul l’hôte ou un admin peut commencer la fête plus tôt ou l’annuler. Elle démarre toute seule.
party-options-ignored = Ce salon a déjà une fête, donc tes options ont été ignorées.
party-played-on-its-board = Ici, tu joues à la fête : utilise ses boutons. `/pig party` les réaffiche.
party-stopped = Tu as arrêté la fête, sans gagnant.
party-none-here = Aucune fête n’est en cours dans ce salon, donc rien n’a changé.
party-full = Cette fête affiche complet, avec 1 000 personnes. `/pig party` en lance une de plus dans un autre salon.
party-is-over = Cette fête est finie. `/pig party` en lance une autre.
party-pace-out-of-range = `seconds` doit être un nombre de 3 à 10, donc la fête n’a pas commencé. Réessaie `/pig party`.
party-notice-out-of-range = `minutes` doit être un nombre de 1 à 10, donc la fête n’a pas commencé. Réessaie `/pig party`.
party-nobody-here = Personne d’autre ne peut jouer dans ce MP. Organise une fête sur un serveur, ou affronte l’ordinateur ici.
party-replies-private = Ici, mes réponses ne sont visibles que par toi : les autres ne verraient pas la fête. Il te faut la permission « Utiliser des applications externes », ou le serveur doit ajouter ce bot. Tu peux toujours affronter l’ordinateur.
party-rules = **La fête**
    - Chaque lancer vaut pour tout le monde. Une manche s’ouvre sur trois dés, dont la somme est en jeu.
    - J’en lance ensuite d’autres, un par un, à quelques secondes d’intervalle. De 2 à 6, le dé s’ajoute aux points en jeu.
    - **Garder** les ajoute à ton score, et tu attends la manche suivante.
    - Un 1 met fin à la manche : qui n’a pas gardé n’y marque rien.
    - La manche où quelqu’un atteint 100 est la dernière. Le meilleur score gagne, et les ex æquo partagent la même place.
    - Tu peux rejoindre la fête à tout moment en appuyant sur Garder.
    - Qui a gardé reste secret jusqu’au lancer suivant.
    - La manche n’attend pas ceux qui n’ont appuyé sur rien pendant celle-ci et les deux précédentes.
    - Pour battre une foule, il faut rester plus longtemps qu’en duel : quelqu’un aura de la chance.

## The party elsewhere

help-party = **La fête**, c’est Pig pour tout le salon à la fois, avec un seul dé et un seul bouton : `/pig party`.
party-button-rules-elsewhere = Règles de la fête
stats-pig-parties = - Fêtes : { $played ->
    [one] { $played } jouée
   *[other] { $played } jouées
}, { $won ->
    [one] { $won } gagnée
   *[other] { $won } gagnées
}
stats-party-title-month = **Le plus de personnes devancées lors des fêtes, ce mois-ci**
stats-party-title-all = **Le plus de personnes devancées lors des fêtes, depuis le début**
stats-party-rule = Chaque fête d’ici que quelqu’un a gagnée compte. Tu y devances les personnes qui ont marqué, mais moins que toi.
stats-party-entry = #{ $rank } { $player } : { $beaten ->
    [one] { $beaten } personne devancée
   *[other] { $beaten } personnes devancées
}
stats-needs-party = Pour entrer au classement, { $player } doit devancer 1 personne ici, lors d’une fête (`/pig party`).
account-export-parties = L’export contient { $parties ->
    [one] { $parties } fête à laquelle
   *[other] { $parties } fêtes auxquelles
} tu as participé.
command-pig-party = La fête du Pig pour tout le salon : un seul dé, un seul bouton
command-pig-party-seconds = Les secondes entre deux lancers, de 3 à 10 (6 par défaut)
command-pig-party-minutes = Les minutes avant le début automatique, de 1 à 10 (1 par défaut)
command-pigadmin-stop = Arrêter la fête de ce salon, sans gagnant
command-pig-leaderboard-by-party = fêtes

## pigdice try

page-about = Ceci est la page de pigdice, pas Discord. Le vrai bot tourne sur cette machine, et ne garde rien une fois arrêté.
page-hosting = Pour le mettre sur un vrai serveur, lance `pigdice` et suis ses étapes pour obtenir un jeton de bot.
page-add-guests = Inviter du monde
page-skip-day = Jour suivant
page-guest = Invité { $number }
page-guests-came = { $guests } invités simulés sont là. Ils rejoignent les fêtes, acceptent les défis et répondent aux questions du jour.
page-member = Tu es
page-manager = { $player } (admin)
page-name = Nom
page-language = Langue
page-private = Visible par toi uniquement
page-commands = Tape / pour les commandes
page-send = Envoyer
page-stopped = pigdice est arrêté. Pour rejouer, lance `pigdice try` et ouvre l'adresse affichée.

night-title = **Soirée jeux !**
night-starts = La fête commence à { $hour }, { $time }.
night-nobody-came = La soirée jeux est passée : personne n’est venu cette fois.
night-off = - Soirée jeux : désactivée. `/pigadmin night` en programme une.
night-on = - Soirée jeux : { $days } à { $time }, dans { $channel }
night-days = { $days ->
    [monday] chaque lundi
    [tuesday] chaque mardi
    [wednesday] chaque mercredi
    [thursday] chaque jeudi
    [friday] chaque vendredi
    [saturday] chaque samedi
    [sunday] chaque dimanche
   *[daily] chaque jour
}
night-next = La prochaine : { $time }
night-resting = Elle est en pause, car personne n’est venu quatre fois de suite. Elle revient dès qu’une fête a lieu ici.
night-resting-refused = Elle est en pause, car l’invitation n’a pas pu être publiée. Une fois le problème réglé, relance `/pigadmin night`.
night-pings = L’invitation mentionne { $role }.
night-invitation-comes = L’invitation arrive cinq minutes avant.
night-is-in-utc = Cette heure est en UTC. Pour suivre la tienne, règle `timezone` dans `/pigadmin settings`.
night-channel-gone = Ce salon n’existe plus. Utilise `/pigadmin night` dans un autre.
night-unreadable-time = Je ne comprends pas cette heure, donc rien n’a changé. Écris-la comme `20:00` ou `8:30pm`.
night-not-everyone = Je ne mentionne pas tout le monde, donc rien n’a changé. Choisis un rôle pour celles et ceux qui veulent jouer.
night-role-closed = Toi et moi devons pouvoir mentionner ce rôle, donc rien n’a changé. Dans ses paramètres, autorise tout le monde à le mentionner.
help-night = `/pigadmin night` programme une fête à heure fixe et peut mentionner un rôle.
command-pigadmin-night = Programmer une fête dans ce salon à heure fixe
command-pigadmin-night-day = Quels jours
command-pigadmin-night-day-off = off : pas de soirée jeux
command-pigadmin-night-time = L’heure dans le fuseau du serveur, comme 19h30 (20:00 par défaut)
command-pigadmin-night-ping = Un rôle que l’invitation mentionne
