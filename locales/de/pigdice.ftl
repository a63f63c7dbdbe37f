### All that players read, in German. This translation is model-made, and no native speaker has
### reviewed it. To mend it, see docs/languages.md. The English file explains each message.
###
### Glossary: Roll = Würfeln, Hold = Sichern, Roll to 15 = Bis 15, Skip = Überspringen,
### bust = Niete, at stake = auf dem Spiel, score = Punktestand, game = Partie,
### turn = Zug, move = Entscheidung or Aktion, round = Runde, table = Tisch, duel = Duell,
### opponent = Gegenüber, hint = Tipp, review = Analyse, accuracy = Genauigkeit,
### chance to win = Siegchance, streak = Serie, the daily five = Tagesquiz, leaderboard = Rangliste,
### easy = leicht, steady = solide, perfect = perfekt,
### seed = Seed, salt = Salt, dice code = Würfelcode, lucky word = Glückswort, Verify = Prüfen,
### Three Dice = Drei Würfel, Triple = Drilling, Straight = Straße, Pair = Paar, Junk = Schrott.
### The party = Fete, time limit = Frist, to run out of time = die Zeit überschreiten,
### swing = Umschwung.

## Numbers and lists

number-decimal = { $whole },{ $fraction }
number-percent = { $number } %
number-under = unter { $percent }
number-over = über { $percent }
list-next = { $list }, { $item }
list-last = { $list } und { $item }
sentence-next = { $text } { $sentence }

## Names

name-numbered = { $player } ({ $number })
name-of-a-person = { $player } (Mensch)

## Seeds

seed-commitment = Würfelcode: { $commitment }
seed-next = Nächster Würfelcode: { $commitment }
seed-revealed = Seed: { $seed } · Salt: { $salt }
seed-restored = Diese Partie zählt für keine Rangliste, weil der Bot währenddessen aus einer Sicherung wiederhergestellt wurde.

## Any request

request-repeated = Dieser Befehl wurde schon ausgeführt. `/pig start` zeigt dein Spielbrett, `/dice stats` deine Partie Drei Würfel.
request-answer-follows = Die Antwort kommt gleich.
request-files-refused = Discord hat die Datei hier nicht angenommen. Versuch es in einem anderen Kanal oder bitte die Moderation, mir Dateianhänge zu erlauben.
request-not-yours = Diese Partie gehört jemand anderem. Eine eigene starten?
request-gone = Diese Partie gibt es nicht mehr. Eine neue starten?
request-bad-lucky-word = Ein Glückswort hat 1 bis { $longest } Zeichen in einer Zeile. Versuch ein anderes.
request-unknown-button = Diesen Button kenne ich nicht, also bleibt alles, wie es war. `/pigdice help` zeigt, was du tun kannst.
request-unknown-command = Diesen Befehl oder diese Option kenne ich nicht, also bleibt alles, wie es war. `/pigdice help` zeigt, was du tun kannst.
request-unreadable = Ich konnte die Anfrage nicht lesen, also bleibt alles, wie es war. Versuch es bitte noch mal.
request-flooding = Bitte etwas langsamer. Diesmal hat sich nichts geändert; versuch es gleich noch mal.
request-still-exporting = Dein letzter Export ist noch unterwegs. Bitte warte auf ihn.
request-busy = Ich bin gerade ausgelastet, nichts hat sich geändert. Versuch es gleich noch mal.
request-not-made = Ich kann meine Datenbank gerade nicht nutzen. Die Aktion wurde nicht ausgeführt, nichts hat sich geändert. Versuch es gleich noch mal.
request-partly-forgotten = Die Datenbank ist beim Löschen ausgefallen, daher kann ein Teil deiner Daten noch da sein. Nutze `/pigdice forget` gleich noch einmal.
request-unconfirmed = Etwas ist schiefgegangen, und ich weiß nicht, ob die Aktion ausgeführt wurde. Deine Partie bleibt erhalten. Sieh sie dir an, bevor du einen Befehl wiederholst: per Button am Spielbrett, mit `/pig start` oder `/dice stats`.

## Help

help-title = **Zwei Würfelspiele. Drück einen Button und leg los.**
help-pig = **Pig** ist ein Rennen bis 100: Würfle, so oft du willst, doch bei einer 1 bringt dein Zug 0 Punkte.
    - Spiel mit `/pig start` gegen den Computer oder mit `/pig challenge` gegen deine Leute.
    - Nutz die Buttons oder `/pig roll` und `/pig hold`. Mit `/pig quit` gibst du auf.
    - `/pig hint` zeigt deine Siegchance, `/pig review` zeigt, wie gut du gespielt hast.
    - Außerdem: `/pig rules`, `/pig stats` und `/pig leaderboard`.
help-daily = **Das Tagesquiz** hat täglich fünf neue Fragen: würfeln oder sichern? `/pig daily` stellt sie und erklärt jede Antwort.
help-training = Im **Training** arbeitest du an deinen eigenen Fehlern: `/pig train`.
help-three-dice = **Drei Würfel** ist reine Glückssache: deine drei Würfel gegen die des Computers.
    - `/dice round` spielt eine Runde, `/dice stop` beendet die Partie. Außerdem: `/dice rules` und `/dice stats`.
help-account = **Deine Würfel und Daten**
    - `/pigdice fair` zeigt, wie du jeden Wurf prüfen kannst.
    - `/pigdice export` gibt dir deine Partien, `/pigdice forget` löscht sie.
help-privacy = Datenschutzerklärung: { $link }
help-server = **Für die Serververwaltung:** `/pigadmin settings` schaltet einen Tagesbeitrag mit den Ergebnissen ein und legt Zeitzone, Sprache und die Zahl der Nachrichten pro Partie fest.
help-button-pig = Pig
help-button-table = Mit Freunden
help-button-three-dice = Drei Würfel

## Pig: names and buttons

pig-computer = Computer
pig-forgotten-player = Jemand
pig-level-easy = leicht
pig-level-steady = solide
pig-level-perfect = perfekt
pig-button-roll = Würfeln
pig-button-roll-to = Bis 15
pig-button-hold = Sichern
pig-button-hold-points = Sichern +{ $points }
pig-button-skip = Überspringen
pig-button-hint = Tipp
pig-button-rules = Regeln
pig-button-review = Analyse
pig-button-play-again = Noch mal
pig-button-give-up = Aufgeben
pig-button-keep-playing = Weiterspielen

## Pig: the rules

pig-rules-turn =
    - Würfle, so oft du willst. Jede Zahl von 2 bis 6 zählt zu den Punkten, die auf dem Spiel stehen.
    - Eine 1 ist eine Niete: Diese Punkte sind weg, und dein Zug endet.
    - Mit „Sichern“ schreibst du sie dir gut und beendest den Zug. Vorher musst du einmal würfeln.
pig-rules-solo =
    - Das Ziel ist 100, und die Runde wird immer zu Ende gespielt. Der Computer beginnt: Erreicht er 100, hast du noch einen Zug; erreichst du zuerst 100, hat er keinen mehr.
    - Der höhere Punktestand gewinnt. Bei Gleichstand mit 100 oder mehr haben beide noch einen Zug.
pig-rules-roll-to = - „Bis 15“ würfelt für dich, bis 15 Punkte auf dem Spiel stehen. Es stoppt früher bei einer 1 oder wenn du mit Sichern gewinnen oder 100 erreichen würdest. Es sichert nie.
pig-rules-table =
    - Die Runde wird immer zu Ende gespielt, und der höchste Punktestand ab 100 gewinnt. Haben ihn mehrere, spielen nur sie weiter.
    - Tust du zwei Minuten nichts, können die anderen deinen Zug mit „Überspringen“ beenden. Was auf dem Spiel steht, wird dir gutgeschrieben. Beim zweiten Mal in Folge bist du raus.
    - Wer aufgibt, hat verloren. Bleibt nur eine Person übrig, gewinnt sie. Nach einer Stunde ohne Aktion endet die Partie, und niemand gewinnt.
    - Mit `pace:relaxed` ist „Überspringen“ erst nach einem Tag möglich, und die Partie endet nach einer Woche ohne Aktion.
pig-rules-levels =
    - Auf Stufe „{ pig-level-easy }“ sichert er, sobald 10 Punkte auf dem Spiel stehen, auf Stufe „{ pig-level-steady }“ bei 20. Reicht es schon für 100, sichert er früher.
    - Auf Stufe „{ pig-level-perfect }“ wählt er immer, was die beste Siegchance bringt. Die kommenden Würfe kennt er auf keiner Stufe.
pig-rules-title = **Pig bis 100**
pig-rules-levels-title = **Die Stufen des Computers**
pig-rules-table-title = **Mit 2 bis 6 Personen**
pig-rules-welcome = Mit „Würfeln“ sammelst du Punkte, mit „Sichern“ behältst du sie. Meist lohnt sich das bei etwa 20. Bei einer 1 bringt dein Zug nichts. Wer 100 erreicht und am Ende vorn liegt, gewinnt.
pig-rules-reminder = Mit „Würfeln“ sammelst du Punkte, mit „Sichern“ behältst du sie. Bei einer 1 bringt dein Zug nichts.

## Pig: the board

pig-title-solo = **Pig bis 100: { $player } gegen den Computer ({ $level })**
pig-title-table = **Pig bis 100: { $players }, in dieser Reihenfolge**
pig-turn-held = { $player } würfelt { $dice } und sichert: +{ $points }
pig-turn-bust = { $player } würfelt { $dice }: Niete, keine Punkte
pig-turn-skipped = { $player } wird übersprungen.
pig-turn-rolled-and-skipped = { $player } würfelt { $dice } und wird übersprungen: +{ $points }
pig-turn-gave-up = { $player } gibt auf.
pig-turn-rolled-and-gave-up = { $player } würfelt { $dice } und gibt auf.
pig-turn-out = { $player } überschreitet die Zeit und ist raus.
pig-turn-rolled-and-out = { $player } würfelt { $dice }, überschreitet die Zeit und ist raus.
pig-turn-unfinished = { $player } würfelt { $dice }, dann endet die Partie.
pig-single-roll = Der { pig-computer } würfelt { $dice } gegen { $player }
pig-risk-past-target = Er würfelte über 100 hinaus, um im letzten Zug schwerer einholbar zu sein.
pig-risk-behind = Er würfelte über 20 hinaus, weil er zurücklag.
pig-risk-near-finish = Er würfelte über 20 hinaus, weil er kurz vor 100 war.
pig-score = { $points } { $player }
pig-score-ahead = { $points } { $player }, { $gap } vorn
pig-score-behind = { $points } { $player }, { $gap } zurück
pig-score-quit = { $points } { $player } (aufgegeben)
pig-score-late = { $points } { $player } (Zeit abgelaufen)
pig-score-next = { $points } { $player } (gleich dran)
pig-score-out = { $points } { $player } (raus)
pig-last-turn = **Letzter Zug:** { $goal }
pig-tie-break = **Extrarunde nach Gleichstand:** { $goal }
pig-goal-win = { $gap ->
    [0] { $player } braucht mindestens 1 Punkt zum Sieg.
   *[other] { $player } braucht { $points } Punkte zum Sieg, { $gap } zum Gleichstand.
}
pig-goal-lead = { $gap ->
    [0] { $player } braucht mindestens 1 Punkt zur Führung.
   *[other] { $player } braucht { $points } Punkte zur Führung, { $gap } zum Gleichstand.
}
pig-turn-so-far = { $player } würfelt { $dice }: { $points } Punkte auf dem Spiel. { $holding }
pig-holding-wins = **Sichern bringt den Sieg.**
pig-holding-ties = **Sichern bringt Gleichstand, und die Partie geht weiter.**
pig-holding-loses = **Sichern bedeutet die Niederlage.**
pig-holding-ahead = Nach dem Sichern läge { $player } { $gap ->
    [one] { $gap } Punkt
   *[other] { $gap } Punkte
} vorn.
pig-holding-behind = Nach dem Sichern läge { $player } { $gap ->
    [one] { $gap } Punkt
   *[other] { $gap } Punkte
} zurück.
pig-holding-equal = Nach dem Sichern läge { $player } mit an der Spitze.
pig-your-turn = { $mention }, du bist dran.
pig-skip-opens = Die Partie wartet auf diesen Zug. Frühester Zeitpunkt zum Überspringen: { $time }.
pig-second-skip-opens = { pig-skip-opens } Wer zum zweiten Mal übersprungen wird, ist raus.

## Pig: results

pig-result-won = **{ $player } gewinnt mit { $gap ->
    [one] { $gap } Punkt
   *[other] { $gap } Punkten
} Vorsprung ({ $own } zu { $theirs })!**
pig-result-lost = **{ $player } verliert mit { $gap ->
    [one] { $gap } Punkt
   *[other] { $gap } Punkten
} Rückstand gegen den Computer ({ $own } zu { $theirs }).**
pig-result-gave-up = **{ $player } gibt auf und verliert** ({ $player } { $own }, Computer { $theirs }).
pig-result-table-won = **{ $player } gewinnt mit { $gap ->
    [one] { $gap } Punkt
   *[other] { $gap } Punkten
} Vorsprung!**
pig-result-last-one-in = **{ $player } gewinnt, denn alle anderen sind raus.**
pig-result-too-long = Diese Partie hat 10.000 Züge erreicht und ist damit vorbei. Wer noch dabei war, hat weder gewonnen noch verloren.
pig-result-lapsed = Diese Partie ist nach einer Stunde ohne Aktion vorbei. Wer noch dabei war, hat weder gewonnen noch verloren.
pig-result-lapsed-relaxed = Diese Partie ist nach einer Woche ohne Aktion vorbei. Wer noch dabei war, hat weder gewonnen noch verloren.
pig-result-accuracy = Genauigkeit { $accuracy }: { $band }
pig-band-flawless = fehlerfrei
pig-band-excellent = ausgezeichnet
pig-band-good = gut
pig-band-fair = ordentlich
pig-band-shaky = wackelig
pig-band-rough = schwach
pig-news-first-win = Der erste Sieg gegen den Computer auf Stufe „{ $level }“!
pig-news-comeback = Was für eine Aufholjagd! Die Siegchance war schon auf { $chance } gesunken.
pig-news-flawless = { $player } hat jedes Mal die beste Entscheidung getroffen.
pig-news-run = { $wins ->
    [one] Das ist { $wins } Sieg in Folge gegen den Computer.
   *[other] Das sind { $wins } Siege in Folge gegen den Computer.
}
pig-news-best-turn = { $points ->
    [one] { $points } Punkt in einem Zug: Mehr hat { $player } noch nie geholt.
   *[other] { $points } Punkte in einem Zug: Mehr hat { $player } noch nie geholt.
}
pig-news-duels = Siege im direkten Vergleich: { $player } { $wins }, { $other } { $losses }.

## Pig: giving up, and moves that are refused

pig-quit-solo = Deine Partie gegen den Computer ({ $level }) aufgeben? Du hast { $own } Punkte, er hat { $theirs }. Das zählt als Niederlage.
pig-quit-table = Deine Partie am Tisch von { $players } in { $channel } aufgeben? Das zählt als Niederlage.
pig-quit-table-here = Deine Partie am Tisch von { $players } aufgeben? Das zählt als Niederlage.
pig-gave-up = Du hast aufgegeben.
pig-gave-up-elsewhere = Du hast aufgegeben. Die anderen in { $channel } sehen es, sobald sie wieder einen Button drücken.
pig-kept-playing = Alles bleibt, wie es war. Weiter geht’s!
pig-options-unused = Du hast schon eine laufende Partie. Sie geht unverändert weiter, deine Optionen wurden nicht verwendet. `/pig quit` beendet sie.
pig-no-game = Du hast hier keine laufende Partie Pig. Eine starten?
pig-no-game-but-last = Du hast hier keine laufende Partie Pig. Deine letzte:
pig-nothing-to-hold = Noch gibt es nichts zu sichern. Würfle erst.
pig-goal-out-of-range = `to` muss eine Zahl von 2 bis 100 sein, daher wurde nicht gewürfelt. Versuch `/pig roll` noch mal.
pig-already-over = Diese Partie ist schon vorbei. `/pig start` beginnt eine neue.

## Pig: hints

pig-hint-first-roll = **Würfeln.** Du hast { $own ->
    [one] { $own } Punkt
   *[other] { $own } Punkte
}, dein Gegenüber { $theirs }. Deine Siegchance:
    - wenn du würfelst: { $roll }
    - wenn du sicherst: vor dem ersten Wurf nicht erlaubt
pig-hint-roll = **Würfeln ist besser.** { pig-hint-chances }
pig-hint-hold = **Sichern ist besser.** { pig-hint-chances }
pig-hint-chances = Du hast { $own ->
    [one] { $own } Punkt
   *[other] { $own } Punkte
}, dein Gegenüber { $theirs }. Auf dem Spiel stehen { $points } weitere. Deine Siegchance:
    - wenn du würfelst: { $roll }
    - wenn du sicherst: { $hold }
pig-hint-free = Dieser Tipp ist gratis, denn du hast noch keine Wahl.
pig-hint-cost = Dieser Tipp zählt wie ein verschenkter Prozentpunkt Siegchance und senkt deine Genauigkeit in dieser Partie um etwa { $share }. Fragst du vor deiner Entscheidung noch mal, kostet das nichts extra.
pig-hint-weaker-opponent = Diese Chancen gelten gegen perfektes Spiel, deine sind also besser.

## Pig: reviews

pig-review-accuracy = **Genauigkeit { $accuracy }** in dieser Partie.
pig-review-accuracy-with-hints = { $hints ->
    [one] **Genauigkeit { $accuracy }** in dieser Partie, mit { $hints } Tipp.
   *[other] **Genauigkeit { $accuracy }** in dieser Partie, mit { $hints } Tipps.
}
pig-review-won = Du hast den Computer ({ $level }) mit { $own } zu { $theirs } besiegt.
pig-review-lost = Du hast gegen den Computer ({ $level }) mit { $own } zu { $theirs } verloren.
pig-review-won-duel = Du hast { $opponent } mit { $own } zu { $theirs } besiegt.
pig-review-lost-duel = Du hast gegen { $opponent } mit { $own } zu { $theirs } verloren.
pig-review-lapsed = Niemand hat die Partie gewonnen. Stand: du { $own }, { $opponent } { $theirs }.
pig-review-won-by-forfeit = Du hast gewonnen, weil { $opponent } aufgegeben hat.
pig-review-won-on-time = Du hast gewonnen, weil { $opponent } die Zeit überschritten hat.
pig-review-lost-on-time = Du hast die Zeit überschritten, daher hat { $opponent } gewonnen.
pig-review-own-roll = In Zug { $turn } standen { $points } Punkte auf dem Spiel, und du hast eine { $face } gewürfelt.
pig-review-their-roll = In Zug { $turn } standen { $points } Punkte auf dem Spiel, und { $opponent } hat eine { $face } gewürfelt.
pig-review-computers-roll = In Zug { $turn } standen { $points } Punkte auf dem Spiel, und der Computer hat eine { $face } gewürfelt.
pig-review-key-roll = **Größter Umschwung vor dem letzten Zug:** { $what } Deine Siegchance: erst { $before }, dann { $after }.
pig-review-scores = Du hattest { $own ->
    [one] { $own } Punkt
   *[other] { $own } Punkte
}, { $opponent } hatte { $theirs }.
pig-review-scores-computer = Du hattest { $own ->
    [one] { $own } Punkt
   *[other] { $own } Punkte
}, der Computer hatte { $theirs }.
pig-review-best-move = **Deine beste Entscheidung** fiel in Zug { $turn }.
pig-review-best-roll = Obwohl { $points } Punkte auf dem Spiel standen, hast du weitergewürfelt. Das brachte dir { $percent } mehr Siegchance als Sichern.
pig-review-best-hold = Obwohl erst { $points } Punkte auf dem Spiel standen, hast du gesichert. Das brachte dir { $percent } mehr Siegchance als Würfeln.
pig-review-flawless = **Du hast jedes Mal die beste Entscheidung getroffen.**
pig-review-nothing-costly = **Keiner deiner Züge hat viel gekostet.**
pig-review-costliest = **Deine teuersten Züge**
pig-slip-inaccuracy = **Zug { $turn }** kostete { $percent } Siegchance: eine Ungenauigkeit.
pig-slip-mistake = **Zug { $turn }** kostete { $percent } Siegchance: ein Fehler.
pig-slip-blunder = **Zug { $turn }** kostete { $percent } Siegchance: ein grober Patzer.
pig-slip-several = **Zug { $turn }** kostete { $percent } Siegchance, durch { $moves } Entscheidungen. Die schlechteste:
pig-slip-rolled = Du hast gewürfelt, als { $points } Punkte auf dem Spiel standen. Sichern wäre besser gewesen.
pig-slip-held = Du hast { $points } Punkte gesichert, doch Würfeln wäre besser gewesen.
pig-slip-gave-up = Du hast aufgegeben, obwohl du noch gewinnen konntest.
pig-review-causes = **Deine Siegchance lag anfangs bei { $opening }** und änderte sich durch:
pig-cause-dice = die Würfel: { $change }
pig-cause-own = deine Fehler: { $change }
pig-cause-opponent = die Fehler von { $opponent }: { $change }
pig-cause-computer = die Fehler des Computers: { $change }
pig-cause-clock = Zeitüberschreitung: { $change }
pig-chart-legend = Das Diagramm zeigt deine Siegchance, Zug für Zug.
pig-chart-red-roll = Der größte Umschwung ist rot markiert.
pig-chart-green-roll = Der größte Umschwung ist grün markiert.
pig-chart-dots = Deine Entscheidungen: 🟡 Ungenauigkeit, 🟠 Fehler, 🔴 grober Patzer.
pig-chart = Liniendiagramm deiner Siegchance. Sie beginnt bei { $opening }, reicht von { $lowest } bis { $highest } und endet bei { $end }.
pig-chart-marks = { $moves ->
    [one] Markiert ist { $moves } teure Entscheidung von dir.
   *[other] Markiert sind { $moves } teure Entscheidungen von dir.
}

## Pig against the computer

solo-button-start = Starten
solo-nothing-to-review = Eine Analyse gibt es erst, wenn du eine Partie gegen den Computer oder ein Duell beendet hast.

## Tables: invitations

table-title-duel = **{ $host } fordert { $player } zu einer Partie Pig heraus**
table-title-open = **{ $host } eröffnet einen Pig-Tisch für 2 bis 6 Personen**
table-relaxed = Gemütliches Tempo: Für jede Aktion bleibt bis zu ein Tag Zeit.
table-invite-duel = { $mention }, spielst du mit? Ende der Frist: { $time }.
table-no-ping = Ohne Ping gesendet: In 15 Minuten kann man drei Personen anpingen, jede einmal.
table-invite-open = Am Tisch: { $players }. Wer den Tisch eröffnet hat, kann ab zwei Personen starten, nach zwei Minuten auch alle anderen am Tisch. Ende der Frist: { $time }.
table-rematch = Noch eine Partie für { $players }? Drück „Mitspielen“, um dabei zu sein. Auch andere können mitspielen.
table-started = Die Partie hat begonnen.
table-declined = { $player } hat abgelehnt.
table-withdrawn = { $host } hat die Einladung zurückgezogen.
table-invitation-lapsed = Diese Einladung ist abgelaufen. `/pig challenge` erstellt eine neue.
table-left = Du hast den Tisch verlassen und kannst dich an einen anderen setzen.
table-button-accept = Annehmen
table-button-decline = Ablehnen
table-button-join = Mitspielen
table-button-leave = Verlassen
table-button-start = Starten
table-button-withdraw = Zurückziehen
table-button-party = Fete starten

## Tables: refusals

table-not-yours = Dieser Button ist für andere. Starte eine eigene Partie gegen den Computer oder fordere jemanden mit `/pig challenge` heraus.
table-gone = Diese Einladung gilt nicht mehr. Erstell mit `/pig challenge` eine neue oder starte eine Partie gegen den Computer.
table-turn-of = { $player } ist dran, nicht du. Warte den Zug ab oder drück „Überspringen“, wenn zu lange nichts passiert.
table-not-your-turn = Du bist nicht dran. Warte, bis dieser Zug vorbei ist.
table-no-longer-playing = Du hast diese Partie verlassen. Eine eigene starten?
table-skip-too-early = Dieser Zug lässt sich noch nicht überspringen. Frühester Zeitpunkt: { $time }.
table-skip-self = Du bist selbst dran: „Würfeln“ oder „Sichern“. „Überspringen“ ist für die anderen, falls du weg bist.
table-no-hint = Tipps gibt es nur gegen den Computer. Ein Duell kannst du analysieren, sobald es vorbei ist.
table-elsewhere = Dein Tisch ist in { $channel }, spiel also dort weiter. Oder starte hier eine Partie gegen den Computer.
table-move-not-made = Die Aktion wurde nicht ausgeführt. Deine nächste gilt für deine Partie gegen den Computer.
table-not-started = An deinem Tisch wird noch nicht gespielt. Gestartet wird über die Buttons der Einladung.
table-challenge-self = Du kannst dich nicht selbst herausfordern. Wähl jemand anderen oder spiel gegen den Computer.
table-challenge-bot = Bots können nicht mitspielen. Wähl einen Menschen oder spiel gegen den Computer.
table-unknown-pace = `pace` muss `quick` oder `relaxed` sein, daher wurde niemand eingeladen. Versuch `/pig challenge` noch mal.
table-nobody-to-challenge = In dieser Direktnachricht kann sonst niemand mitspielen. Fordere Leute auf einem Server heraus oder spiel hier gegen den Computer.
table-replies-private = Hier siehst nur du meine Antworten, andere würden den Tisch also nicht sehen. Du brauchst die Berechtigung „Externe Apps verwenden“, oder der Server muss diesen Bot hinzufügen. Gegen den Computer kannst du trotzdem spielen.
table-already-joined = Du sitzt schon an diesem Tisch.
table-already-started = An diesem Tisch wird schon gespielt. Eröffne mit `/pig challenge` einen neuen oder spiel gegen den Computer.
table-full = Dieser Tisch ist voll. Auf einer Fete ist Platz für den ganzen Kanal: Willst du mit `/pig party` eine starten?
table-only-host-starts = In den ersten zwei Minuten kann nur starten, wer den Tisch eröffnet hat. Ende der Wartezeit: { $time }.
table-not-joined = Du sitzt nicht an diesem Tisch. Drück erst „Mitspielen“.
table-not-host = Nur wer eingeladen hat, kann die Einladung zurückziehen.
table-own-challenge = Das ist deine eigene Herausforderung. Warte auf eine Antwort oder zieh sie zurück.
table-too-few = Ein Tisch braucht mindestens zwei Personen. Warte, bis jemand dazukommt.
table-already-playing = Du spielst schon an einem Tisch in { $channel }. Dort zeigt `/pig challenge` das Spielbrett, und mit `/pig quit` verlässt du ihn.
table-already-playing-here = Du spielst hier schon an einem Tisch. Spiel die Partie zu Ende oder verlass sie mit `/pig quit`.
table-seated-elsewhere = { $player } sitzt an einem anderen Tisch und könnte nicht annehmen. Versuch es später noch mal oder spiel solange gegen den Computer.
table-already-waiting = Du sitzt an einem Tisch, an dem noch nicht gespielt wird. Willst du ihn verlassen?

## Three Dice

three-dice-rules = **Drei Würfel**
    Du und der Computer werft je drei Würfel mit den Zahlen 2, 3, 5 und 7. Die bessere Hand gewinnt. Von der besten zur schlechtesten:
    - Drilling: drei gleiche. Der höhere gewinnt.
    - Straße: 3-5-7 schlägt 2-3-5, die Reihenfolge ist egal.
    - Paar: Das höhere Paar gewinnt, danach der höhere dritte Würfel.
    - Schrott: 2-3-7 oder 2-5-7. Schrott gegen Schrott ist immer unentschieden.
    Bei gleichen Händen ist es unentschieden. Spiel so viele Runden, wie du willst, und zum Schluss gibt es eine Bilanz.
three-dice-rules-short = **Drei Würfel.** Drilling schlägt Straße, Straße schlägt Paar, Paar schlägt Schrott.
three-dice-computer = Computer
three-dice-triple = Drilling ({ $face }er)
three-dice-low-straight = Kleine Straße
three-dice-high-straight = Große Straße
three-dice-pair = Paar ({ $face }er)
three-dice-junk = Schrott
three-dice-score = { $won } gewonnen, { $tied } unentschieden, { $lost } verloren
three-dice-result =
    { $result ->
        [win] **{ $player } gewinnt:** { $reason }.
        [loss] **{ $player } verliert:** { $reason }.
       *[tie] **{ $player } spielt unentschieden:** { $reason }.
    }
    Runde { $round }: { three-dice-score }.
three-dice-junk-ties = Schrott gegen Schrott
three-dice-equal = Beide Hände sind gleich
three-dice-higher-triple = Der höhere Drilling siegt
three-dice-triple-over-straight = Drilling schlägt Straße
three-dice-triple-over-pair = Drilling schlägt Paar
three-dice-triple-over-junk = Drilling schlägt Schrott
three-dice-higher-straight = Die große Straße schlägt die kleine
three-dice-straight-over-pair = Straße schlägt Paar
three-dice-straight-over-junk = Straße schlägt Schrott
three-dice-higher-pair = Das höhere Paar siegt
three-dice-higher-odd-die = Bei gleichem Paar entscheidet der höhere dritte Würfel
three-dice-pair-over-junk = Paar schlägt Schrott
three-dice-round-before = { $result ->
    [win] Die Runde davor war ein Sieg: { $own } gegen { $theirs } des Computers.
    [loss] Die Runde davor war eine Niederlage: { $own } gegen { $theirs } des Computers.
   *[tie] Die Runde davor war ein Unentschieden: { $own } gegen { $theirs } des Computers.
}
three-dice-summary = { $rounds ->
    [one] **{ $player } hat { $rounds } Runde gespielt: { three-dice-score }.**
   *[other] **{ $player } hat { $rounds } Runden gespielt: { three-dice-score }.**
}
three-dice-at-limit = { $summary } Mehr Runden kann eine Partie nicht haben.
three-dice-lucky-unused = Deine Partie lief schon, daher wurde das Glückswort nicht verwendet. `/dice stop` beendet sie.
three-dice-private-unused = Nur diese Runde war privat, denn deine Partie lief schon öffentlich. `/dice stop` beendet sie.
three-dice-no-sitting = Du hast hier keine laufende Partie Drei Würfel. Eine starten?
three-dice-no-sitting-but-last = Du hast hier keine laufende Partie Drei Würfel. Deine letzte:
three-dice-button-start = Starten
three-dice-button-new-sitting = Neue Partie
three-dice-button-play-again = Noch mal
three-dice-button-stop = Beenden

## Why a move is the better one

why-nothing-at-stake = Vor dem ersten Wurf eines Zuges steht nichts auf dem Spiel, also gibt es keinen Grund aufzuhören.
why-holding-wins = Wenn Sichern den Sieg bringt, kann ein weiterer Wurf ihn nur gefährden.
why-holding-loses = Sicherst du im letzten Zug mit Rückstand, verlierst du auf jeden Fall, also würfle: Dir fehlen noch { $needed } Punkte.
why-holding-ties = Sichern bringt nur Gleichstand, ein weiterer Wurf aber in fünf von sechs Fällen den Sieg.
why-lead-too-small = Dein Gegenüber hat noch einen letzten Zug, und ein Vorsprung von { $lead ->
    [one] { $lead } Punkt
   *[other] { $lead } Punkten
} ist zu leicht zu übertreffen: Würfle weiter, bis { $until } Punkte auf dem Spiel stehen.
why-lead-big-enough = Sicherst du, bleibt deinem Gegenüber ein letzter Zug, um einen Vorsprung von { $lead ->
    [one] { $lead } Punkt
   *[other] { $lead } Punkten
} zu übertreffen, und mehr Vorsprung ist das Risiko einer 1 nicht wert.
why-target-in-reach = Wenn du bis zur 100 nur noch { $needed ->
    [one] { $needed } Punkt
   *[other] { $needed } Punkte
} brauchst, versuch, sie in diesem Zug zu erreichen.
why-opponent-near-target = Wenn dein Gegenüber bis zur 100 nur noch { $needed ->
    [one] { $needed } Punkt
   *[other] { $needed } Punkte
} braucht, bleiben dir wenige Züge: Versuch, die 100 in diesem Zug zu erreichen.
why-far-behind = Mit { $gap ->
    [one] { $gap } Punkt
   *[other] { $gap } Punkten
} Rückstand brauchst du pro Zug mehr als die üblichen 20: Würfle bei diesem Stand weiter, bis { $until } Punkte auf dem Spiel stehen.
why-little-at-stake = Stehen weniger als 20 Punkte auf dem Spiel, bringt ein Wurf im Schnitt mehr, als er kostet: Würfle bei diesem Stand weiter, bis es { $until } sind.
why-twenty-is-too-early = Bei 20 zu sichern ist nur eine Faustregel und bei diesem Stand zu früh: Würfle weiter, bis { $until } Punkte auf dem Spiel stehen.
why-lead-to-protect = Sicherst du, liegst du { $lead ->
    [one] { $lead } Punkt
   *[other] { $lead } Punkte
} vorn, und einen Vorsprung solltest du schützen: Bei diesem Stand lohnt es sich schon, { $enough ->
    [one] { $enough } Punkt
   *[other] { $enough } Punkte
} zu sichern.
why-too-much-behind = Selbst mit { $gap ->
    [one] { $gap } Punkt
   *[other] { $gap } Punkten
} Rückstand ist ein großer Zug zu wertvoll, um ihn an eine 1 zu verlieren: Bei diesem Stand lohnt es sich schon, { $enough ->
    [one] { $enough } Punkt
   *[other] { $enough } Punkte
} zu sichern.
why-too-much-at-stake = Stehen mehr als 20 Punkte auf dem Spiel, kostet ein Wurf im Schnitt mehr, als er bringt: Bei diesem Stand lohnt es sich schon, { $enough ->
    [one] { $enough } Punkt
   *[other] { $enough } Punkte
} zu sichern.

## Questions

question-position = Du hast **{ $own }** Punkte, dein Gegenüber **{ $theirs }**. Auf dem Spiel stehen **{ $points }**: Sicherst du, kommst du auf { $held }.
question-position-last-turn = Das ist der letzte Zug. { question-position }
question-ask = **Würfeln oder sichern?**
question-rules = Das Ziel ist 100, und eine 1 kostet alles, was auf dem Spiel steht. Dein Gegenüber spielt perfekt, und du hast den letzten Zug.
question-right-roll = **Richtig: Würfeln ist besser.**
question-right-hold = **Richtig: Sichern ist besser.**
question-wrong-roll = **Du hast Würfeln gewählt, doch Sichern ist besser.**
question-wrong-hold = **Du hast Sichern gewählt, doch Würfeln ist besser.**
question-chances = Deine Siegchance: { $roll }, wenn du würfelst, und { $hold }, wenn du sicherst.
question-first-stands = Diese Frage hast du schon beantwortet, und deine erste Antwort zählt.
question-button-roll = Würfeln
question-button-hold = Sichern
question-button-next = Weiter

## The daily five

daily-name = Pig-Tagesquiz #{ $day }
daily-title = **{ daily-name }: Frage { $number } von { $all }**
daily-streak = { $days ->
    [one] { $days } Tag
   *[other] { $days } Tage
}
daily-next = Die nächsten fünf Fragen: { $time }.
daily-todays-are-ready = Das waren die Fragen von gestern. Die von heute sind schon da.
daily-before-first-day = Das Tagesquiz startet am 1. Dezember 2026. Schau dann wieder vorbei!
daily-not-yours = Diese Fragen gehören jemand anderem. Deine eigenen öffnen?
daily-closed = Diese Fragen sind abgelaufen. Die von heute öffnen?
daily-already-shared = Du hast diese Karte hier schon geteilt. Um sie in einem anderen Kanal zu teilen, nutz dort `/pig daily`.
daily-nobody-would-see = Hier zeigt Discord meine Antworten nur dir, sonst würde also niemand deine Karte sehen. Nutz `/pig daily` auf einem anderen Server oder in einer Direktnachricht und teil sie dort.
daily-button-open = Tagesquiz
daily-button-share = Teilen
daily-button-try = Mitmachen
daily-button-results = Ergebnisse
daily-terminal-ask = Würfeln? Antworte y/r zum Würfeln oder n/h zum Sichern. [y/n]

daily-unfinished = Das Quiz von gestern ist noch offen. Beendest du es zuerst, zählt es noch, auch für deine Serie. Öffnest du das von heute, verfällt es.
daily-button-finish = Gestriges beenden
daily-button-todays = Heutiges Quiz
daily-button-answers = Antworten
daily-recap-roll = **Würfeln** bei { $own } zu { $theirs }, { $points } auf dem Spiel: { $roll } statt { $hold }.
daily-recap-hold = **Sichern** bei { $own } zu { $theirs }, { $points } auf dem Spiel: { $hold } statt { $roll }.
daily-others-rolled = Hier fürs Würfeln: { $rolled } von { $all }.
daily-standing = Hier mitgemacht: { $players } · Bestwert { $best }
daily-standing-average = Hier mitgemacht: { $players } · Schnitt { $average } · Bestwert { $best }
daily-standing-first = Vor dir war hier noch niemand fertig.
daily-second-try = Diese fünf zählen nicht für die Rangliste, weil du am selben Tag deine Daten gelöscht hast.

## The bonus

bonus-button = Bonus
bonus-title = **{ daily-name }: Bonusfrage**
bonus-scores = Du hast **{ $own }** Punkte, dein Gegenüber **{ $theirs }**.
bonus-ask = **Wie viele Punkte müssen auf dem Spiel stehen, damit Sichern erstmals besser ist?** Du hast einen Versuch, es geht um einen Stern.
bonus-right = **Richtig: Sichern ist erstmals bei { $points } Punkten besser.**
bonus-wrong = **Du hast { $chosen } gewählt, aber Sichern ist erstmals bei { $points } Punkten besser.**
bonus-chances = Siegchance bei { $points } Punkten: { $roll }, wenn du würfelst, und { $hold }, wenn du sicherst.
bonus-closed = Eine Bonusfrage gilt nur an ihrem Tag. Das Quiz von heute öffnen?

## The daily post

post-played = { $players } dabei
post-played-average = { $players } dabei, Schnitt { $average }
post-invitation = Fünf Fragen: würfeln oder sichern? Hier ist noch niemand damit fertig.
post-yesterday = Gestern vorn, mit { $best }: { $players }.
post-hardest = Gestern war Frage { $number } am schwersten: { $share } lagen richtig.
post-champions = 🏆 Champions im { $month }: { $champions }
post-own-place = **Du:** { $mark }, Platz { $place } von { $players }
post-not-finished = Du hast diese fünf hier nicht abgeschlossen.
command-pig-daily = Fünf Fragen am Tag: würfeln oder sichern?

## Training

training-title = **Training**
training-title-own = **Training: eine Situation aus einer deiner Partien**
training-title-daily = **Training: eine Frage, bei der du im Tagesquiz falsch lagst**
training-title-new = **Training: eine neue Situation**
training-mistakes-left = Du hast noch { $mistakes } Fehler aufzuarbeiten.
training-no-mistakes = Du hast keine Fehler mehr aufzuarbeiten.
training-run = Richtige Antworten in Folge: { $run }
training-not-yours = Diese Frage gehört jemand anderem. Dein eigenes Training starten?
training-out-of-date = Diese Frage ist veraltet, daher zählt deine Antwort nicht. Mit einer neuen weitermachen?
training-button-train = Trainieren
command-pig-train = Arbeite an deinen eigenen Fehlern, im Wechsel mit neuen Situationen

## Stats

stats-pig-title = **Pig-Statistik von { $player }**, aus allen Servern und Direktnachrichten
stats-pig-title-here = **Pig-Statistik von { $player }**, aus den Partien hier
stats-pig-level = { $games ->
    [one] - Gegen den Computer ({ $level }): { $games } Partie, { $won } gewonnen, { $lost } verloren
   *[other] - Gegen den Computer ({ $level }): { $games } Partien, { $won } gewonnen, { $lost } verloren
}
stats-pig-tables = { $games ->
    [one] - An Tischen: { $games } Partie, { $won } gewonnen, { $lost } verloren
   *[other] - An Tischen: { $games } Partien, { $won } gewonnen, { $lost } verloren
}
stats-pig-daily = - Tagesquiz: { $right ->
    [one] { $right } richtige Antwort
   *[other] { $right } richtige Antworten
}
stats-pig-none = Noch keine beendeten Partien. `/pig start` beginnt eine.
stats-pig-turns = { $turns ->
    [one] Bester Zug: { $best } Punkte. Nietenquote: { $rate } ({ $busts } von { $turns } Zug).
   *[other] Bester Zug: { $best } Punkte. Nietenquote: { $rate } ({ $busts } von { $turns } Zügen).
}
stats-pig-accuracy = { $games ->
    [one] **Genauigkeit { $accuracy }** in der letzten Partie gegen den Computer, egal auf welcher Stufe.
   *[other] **Genauigkeit { $accuracy }** in den letzten { $games } Partien gegen den Computer, egal auf welcher Stufe.
}
stats-streak = { $days ->
    [one] Tagesquiz-Serie: 🔥 { $days } Tag.
   *[other] Tagesquiz-Serie: 🔥 { $days } Tage.
}
stats-no-streak = Keine Tagesquiz-Serie. `/pig daily` startet eine.
stats-habit-holds-behind = Teuerste Angewohnheit: bei großem Rückstand zu früh sichern.
stats-habit-holds-ahead = Teuerste Angewohnheit: bei großem Vorsprung zu früh sichern.
stats-habit-holds-close = Teuerste Angewohnheit: bei knappem Stand zu früh sichern.
stats-habit-holds-late = Teuerste Angewohnheit: gegen Ende der Partie zu früh sichern.
stats-habit-rolls-behind = Teuerste Angewohnheit: bei großem Rückstand zu lange würfeln.
stats-habit-rolls-ahead = Teuerste Angewohnheit: bei großem Vorsprung zu lange würfeln.
stats-habit-rolls-close = Teuerste Angewohnheit: bei knappem Stand zu lange würfeln.
stats-habit-rolls-late = Teuerste Angewohnheit: gegen Ende der Partie zu lange würfeln.
stats-habit-gives-up = Teuerste Angewohnheit: Partien aufgeben, die noch zu gewinnen sind.
stats-habit-none = Bisher zeigt sich keine teure Angewohnheit.
stats-chart-legend = Das Diagramm zeigt 🔵 die Genauigkeit jeder dieser Partien, die älteste zuerst, und 🟡 die aller zusammen.
stats-chart = Liniendiagramm der Genauigkeit je Partie, die älteste zuerst: { $scores }.
stats-dice-title = **Drei Würfel: Statistik von { $player }**
stats-dice-title-here = **Drei Würfel: Statistik von { $player }**, aus den Partien hier
stats-dice-none = Noch keine Runden. `/dice round` spielt eine.
stats-dice-no-sitting = Aktuelle Partie: Hier läuft keine.
stats-dice-sitting = { $rounds ->
    [one] Aktuelle Partie: { $rounds } Runde, { three-dice-score }.
   *[other] Aktuelle Partie: { $rounds } Runden, { three-dice-score }.
}
stats-dice-all-time = { $rounds ->
    [one] Insgesamt: { $rounds } Runde, { three-dice-score }.
   *[other] Insgesamt: { $rounds } Runden, { three-dice-score }.
}
stats-dice-wins = Siegquote: { $rate }. Meiste Siege in Folge: { $run }.
stats-dice-hand = - { $hand }: { $rolled }, also { $rate } (erwartet: { $expected })
stats-dice-triples = Drillinge
stats-dice-straights = Straßen
stats-dice-pairs = Paare
stats-dice-junk = Schrott

## Stats: leaderboards

stats-wins-title-month = **Die meisten Pig-Siege auf diesem Server in diesem Monat**
stats-wins-title-all = **Die meisten Pig-Siege auf diesem Server, insgesamt**
stats-wins-rule = Es zählen Partien gegen den Computer auf Stufe „{ pig-level-perfect }“ und an Tischen. Ein Sieg am Tisch zählt nur mit einem Punktestand von mindestens { $points }. Aufgeben ist immer eine Niederlage.
stats-wins-entry = #{ $rank } { $player }: { $won ->
    [one] { $won } Sieg
   *[other] { $won } Siege
} in { $games ->
    [one] { $games } Partie
   *[other] { $games } Partien
}
stats-skill-title-month = **Beste Pig-Genauigkeit auf diesem Server in diesem Monat**
stats-skill-title-all = **Beste Pig-Genauigkeit auf diesem Server, insgesamt**
stats-skill-rule-month = Es zählen je Person die letzten { $recent } Partien, die sie in diesem Monat hier gegen den Computer auf Stufe „{ pig-level-perfect }“ gespielt hat. Einen Rang gibt es ab { $fewest } Partien. Perfektes Spiel ohne Tipps ergibt 100.
stats-skill-rule-all = Es zählen je Person die letzten { $recent } Partien, die sie hier gegen den Computer auf Stufe „{ pig-level-perfect }“ gespielt hat. Einen Rang gibt es ab { $fewest } Partien. Perfektes Spiel ohne Tipps ergibt 100.
stats-skill-entry = #{ $rank } { $player }: Genauigkeit { $accuracy }
stats-daily-title-month = **Die meisten richtigen Antworten im Tagesquiz in diesem Monat**
stats-daily-title-all = **Die meisten richtigen Antworten im Tagesquiz, insgesamt**
stats-daily-rule = Hier steht, wer in dieser Zeit `/pig daily` auf diesem Server geöffnet hat. Die Antworten zählen, egal wo sie gegeben wurden.
stats-daily-stars-rule = Bei Gleichstand entscheiden die Sterne aus den Bonusfragen.
stats-daily-entry = #{ $rank } { $player }: { $right ->
    [one] { $right } richtige Antwort
   *[other] { $right } richtige Antworten
}
stats-needs-daily = Für einen Rang muss { $player } hier `/pig daily` öffnen und 1 richtige Antwort haben.
stats-last-winner = 🏆 Platz 1 im letzten Monat: { $player }
stats-last-winners = 🏆 Gemeinsam auf Platz 1 im letzten Monat: { $players }
stats-other-winners = weitere
stats-title = 🏆 Champion hier, { $month }: { $rankings }
stats-earlier-titles = 🏆 Frühere Titel: { $count }
ranking-wins = Siege
ranking-skill = Können
ranking-daily = Tagesquiz
ranking-party = Feten
month-of-year = { $month ->
    [jan] Januar
    [feb] Februar
    [mar] März
    [apr] April
    [may] Mai
    [jun] Juni
    [jul] Juli
    [aug] August
    [sep] September
    [oct] Oktober
    [nov] November
   *[dec] Dezember
} { $year }
stats-nobody-ranked = Noch steht niemand in der Rangliste.
stats-needs-win = Für einen Rang braucht { $player } noch 1 Sieg gegen den Computer auf Stufe „{ pig-level-perfect }“ oder an einem Tisch.
stats-needs-games = { $games ->
    [one] Für einen Rang braucht { $player } noch { $games } Partie gegen den Computer auf Stufe „{ pig-level-perfect }“.
   *[other] Für einen Rang braucht { $player } noch { $games } Partien gegen den Computer auf Stufe „{ pig-level-perfect }“.
}
stats-outside-server = Ranglisten gibt es nur auf Servern. Frag dort nach oder sieh dir hier mit `/pig stats` deine Statistik an.

## Stats: taking results off the leaderboards

stats-remove-question = Alle bisherigen Ergebnisse von { $player } aus den Ranglisten dieses Servers entfernen? Das gilt für jede Rangliste und jeden Monat und lässt sich nicht rückgängig machen. Partien, Statistik und Serie bleiben, und neue Ergebnisse zählen.
stats-reset-question = Die bisherigen Ergebnisse aller Personen aus den Ranglisten dieses Servers entfernen? Das gilt für jede Rangliste und jeden Monat und lässt sich nicht rückgängig machen. Alle Partien, Statistiken und Serien bleiben, und neue Ergebnisse zählen.
stats-removed = Erledigt. Die bisherigen Ergebnisse dieser Person sind aus den Ranglisten dieses Servers entfernt.
stats-reset-done = Erledigt. Die Ranglisten dieses Servers sind leer und beginnen mit dem nächsten Ergebnis neu.
stats-clearing-cancelled = Aus den Ranglisten wurde nichts entfernt.
stats-clearing-out-of-date = Diese Frage ist veraltet, also bleibt alles, wie es war. Nutz den Befehl noch mal, wenn du das weiterhin willst.
stats-button-remove = Entfernen
stats-button-reset = Zurücksetzen
stats-button-cancel = Abbrechen

## Account: fair dice

account-fair-intro = **Würfel, die du prüfen kannst**
    Eine geheime Zahl, der Seed, bestimmt alle Würfe einer Partie. Vor dem Spielen siehst du ihren Würfelcode: den SHA-256 des Seeds, auch Commitment genannt. So kann niemand den Seed unbemerkt ändern. Dann wird ein Salt beigemischt: dein Glückswort (`lucky`) oder eine ID von Discord.
    Nach der Partie zeigt **Prüfen** den Seed und kontrolliert jeden Wurf. Das Programm `pigdice verify` macht dasselbe mit der Datei aus `/pigdice export`.
account-fair-commitments = **Deine Würfelcodes hier** (ein Spielbrett zeigt die erste Hälfte)
account-fair-running-solo = - Laufende Partie Pig: { $commitment }
account-fair-running-table = - Aktueller Tisch: { $commitment }
account-fair-running-sitting = - Laufende Partie Drei Würfel: { $commitment }
account-fair-next-solo = - Nächste Partie Pig: { $commitment }
account-fair-next-table = - Nächster Tisch: { $commitment }
account-fair-next-sitting = - Nächste Partie Drei Würfel: { $commitment }
account-fair-last-seed = **Dein zuletzt aufgedeckter Seed hier**
account-fair-no-seed = Noch keiner: Ein Seed wird aufgedeckt, wenn seine Partie endet.
account-fair-pig-faces = **Augenzahlen bei Pig** (jeweils erwartet: du { $own }, Computer { $theirs })
account-fair-pig-no-faces = **Augenzahlen bei Pig:** noch keine Würfe.
account-fair-dice-faces = **Augenzahlen bei Drei Würfel** (jeweils erwartet: du { $own }, Computer { $theirs })
account-fair-dice-no-faces = **Augenzahlen bei Drei Würfel:** noch keine Würfe.
account-fair-face = { $face } du { $own }, Computer { $theirs }
account-fair-small-samples = Wenige Würfe beweisen wenig: Bei 60 Würfen mit einem fairen Pig-Würfel fällt eine Zahl normalerweise 5- bis 16-mal. Der Beweis sind die Würfelcodes.

## Account: checking a finished game

account-button-verify = Prüfen
account-verify-sound = **Diese Partie hat die Prüfung bestanden.** Jeder Wurf ergibt sich aus ihrem Seed und Salt, und jede Aktion folgt den Regeln.
account-verify-unsound = **Diese Partie hat die Prüfung nicht bestanden.** Die gespeicherten Aktionen passen nicht zu Seed und Salt oder nicht zu den Regeln. Sag der Person Bescheid, die diesen Bot betreibt.
account-verify-proof =
    Ganzer Würfelcode: { $commitment }
    Seed: { $seed }
    Salt: { $salt }
account-verify-about = Seed und Salt bestimmen jeden Wurf. Der Würfelcode ist der SHA-256 des Seeds, auch Commitment genannt.
account-verify-promised = Seine erste Hälfte war vor der Partie zu sehen: Stimmt sie überein, wurde der Seed nie geändert. Mehr unter `/pigdice fair`.
account-verify-not-promised = Stimmt er mit dem Code bei den ersten Würfen überein, wurde der Seed danach nicht geändert. Wie er gewählt wurde, beweist das nicht. Dafür notiere vor dem Start den Code deiner nächsten Partie aus `/pigdice fair`.
account-nothing-to-verify = Diese Partie wurde gelöscht und lässt sich daher nicht prüfen.
account-still-running = Diese Partie ist noch nicht vorbei. Ihr Seed bleibt bis zum Ende geheim.

## Account: export and forget

account-export = { $games ->
    [one] Deine beendete Partie. `pigdice verify FILE` prüft jeden Wurf.
   *[other] Deine { $games } beendeten Partien. `pigdice verify FILE` prüft jeden Wurf.
}
account-export-daily = { $days ->
    [one] Der Export enthält deine Tagesquiz-Antworten von { $days } Tag.
   *[other] Der Export enthält deine Tagesquiz-Antworten von { $days } Tagen.
}
account-export-training = Der Export enthält deinen Trainingsfortschritt.
account-export-in-parts = Der Export besteht aus { $files } Dateien, jede ist für sich nutzbar.
account-export-continued = Dein Export, weiter ab Datei { $number } von { $files }.
account-export-file = Deine beendeten Partien, Tagesquiz-Antworten und dein Training als JSON
account-nothing-to-export = Du hast noch keine beendeten Partien zum Exportieren. Eine laufende Partie kommt erst dazu, wenn sie vorbei ist.
account-export-too-large = Dein Export ist zu groß für Discord. Frag die Person, die diesen Bot betreibt: Sie kann ihn mit `pigdice export --user { $id }` erstellen.
account-forget-question = Alle deine Daten löschen, auf jedem Server und in jeder Direktnachricht? Damit gibst du deine laufenden Partien auf, und ID, Name, Partien, Statistik und Tagesquiz-Serie sind für immer weg. An Tischen, an denen du gespielt hast, bleibt ein anonymer Platz. Willst du deine Partien behalten, nutz vorher `/pigdice export`.
account-forgotten = Deine ID, dein Name, deine Partien, Statistik und Tagesquiz-Serie sind gelöscht. Spielst du wieder, fängst du von vorn an.
account-forgotten-with-seeds = { account-forgotten } Das waren die Seeds deiner laufenden Partien:
account-seeds-file = Seed und Salt jeder deiner laufenden Partien, eine Partie pro Zeile
account-nothing-stored = Ich habe keine Daten über dich. Sie sind schon gelöscht, oder du hast noch nicht gespielt.
account-not-forgotten = Es wurde nichts gelöscht.
account-still-forgetting = Das Löschen hat schon begonnen und lässt sich nicht mehr abbrechen. Der Rest deiner Daten wird in Kürze gelöscht.
account-not-your-question = Diese Frage galt jemand anderem. `/pigdice forget` löscht deine eigenen Daten.
account-button-delete = Löschen
account-button-cancel = Abbrechen

## Sharing the result of a private game

share-button = Teilen
share-pig = Eine Partie Pig gegen den Computer ({ $level }):
share-three-dice = Eine Partie Drei Würfel gegen den Computer:
share-no-result = Dieses Ergebnis gibt es nicht mehr, daher lässt es sich nicht teilen.
share-already-shared = Du hast dieses Ergebnis schon geteilt.
share-replies-private = Hier siehst nur du meine Antworten, daher kann ich das nicht teilen. Du brauchst die Berechtigung „Externe Apps verwenden“, oder der Server muss diesen Bot hinzufügen.

## A server's settings

server-settings-title = **Einstellungen für diesen Server**
server-settings-saved = **Gespeichert.** Für laufende Partien gelten die neuen Einstellungen ab der nächsten Aktion.
server-messages-chosen = - Nachrichten: { $mode }
server-messages-default = - Nachrichten: { $mode } (Standard)
server-mode-roll = roll: eine Nachricht für jeden Wurf des Computers
server-mode-turn = turn: eine Nachricht für jeden Zug
server-mode-board = board: eine Nachricht für die ganze Partie
server-mode-private = private: eine Partie gegen den Computer sieht nur, wer sie spielt
server-language-chosen = - Sprache: { $name } (`{ $tag }`). Was nur eine Person sieht, erscheint in ihrer eigenen Sprache.
server-language-default = - Sprache: die der Person, die eine Partie startet (Standard)
server-day = - Tag: beginnt um { $hour } in { $zone }. Dort ist es jetzt { $now }
server-unknown-zone = Diese Zeitzone kenne ich nicht, also bleibt alles, wie es war. Nenn eine große Stadt auf Englisch. Am ähnlichsten: { $nearest }
server-hour-out-of-range = `daily_hour` muss eine Zahl von 0 bis 23 sein, also bleibt alles, wie es war.
server-post-off = - Tagesbeitrag: aus (Standard)
server-post-on = - Tagesbeitrag: in { $channel }, zu Beginn jedes Tages
server-post-resting = Er pausiert, weil hier seit drei Tagen niemand das Tagesquiz gespielt hat. Sobald jemand spielt, kommt er wieder.
server-post-gone = Den Kanal des Tagesbeitrags gibt es nicht mehr. Wähle `daily_post:here` in einem anderen.
server-post-closed = Ich kann nicht posten: Ich darf den Kanal nicht sehen oder dort nicht schreiben. Erlaube mir das.
server-post-no-member = Stehe ich nicht in der Mitgliederliste, wurde die App ohne ihren Bot hinzugefügt: Lade mich mit dem Link meines Betreibers neu ein.
server-post-private-thread = Ich kann nicht posten: Das ist ein privater Thread, und ich bin dort kein Mitglied. Erwähne mich dort einmal.
server-post-voice = Ich kann nicht posten: In einem Sprach- oder Stage-Kanal brauche ich auch die Berechtigung „Verbinden“. Erteile sie mir.
server-post-locked = Ich kann nicht posten: Der Thread ist gesperrt. Entsperre ihn.
server-post-filtered = Ich kann nicht posten: AutoMod blockiert die Nachricht auf diesem Server. Prüfe die Regeln.
server-post-refused = Ich kann nicht posten: Discord hat die Nachricht abgelehnt. Der Grund steht im Log des Bots.
server-post-tries-again = Ich versuche es jede halbe Stunde erneut, oder sofort, wenn du `daily_post:here` wählst.
server-post-deleted = Der heutige Beitrag wurde gelöscht. `daily_post:here` holt ihn zurück.
server-post-needs-view = Um hier zu posten, brauche ich die Berechtigung „Kanal ansehen“, also bleibt alles, wie es war. Gib sie mir und versuch es noch mal, oder wähl einen anderen Kanal.
server-post-needs-send = Um hier zu posten, brauche ich die Berechtigung „Nachrichten senden“, also bleibt alles, wie es war. Gib sie mir und versuch es noch mal, oder wähl einen anderen Kanal.
server-post-needs-thread = Um hier zu posten, brauche ich die Berechtigung „Nachrichten in Threads senden“, also bleibt alles, wie es war. Gib sie mir und versuch es noch mal, oder wähl einen anderen Kanal.
server-not-manager = Dafür brauchst du die Berechtigung „Server verwalten“, also bleibt alles, wie es war.
server-not-installed = `/pigadmin` geht nur auf einem Server, der diesen Bot hinzugefügt hat, also bleibt alles, wie es war.

## Commands, options and choices

command-option-lucky = Dein eigenes Glückswort, das in die Würfe einfließt
command-option-private = Spiel so, dass nur du es siehst
command-option-whose = Wessen Ergebnisse (ohne Auswahl: deine)
command-pig = Pig: ein Rennen bis 100
command-pig-start = Starte eine Partie gegen den Computer oder zeig dein Spielbrett erneut an
command-pig-start-level = Wie gut der Computer spielt (ohne Auswahl: { pig-level-perfect })
command-pig-roll = Wirf den Würfel
command-pig-roll-to = Weiterwürfeln, bis so viele Punkte auf dem Spiel stehen (2 bis 100)
command-pig-hold = Sichere die Punkte, die auf dem Spiel stehen, und beende deinen Zug
command-pig-quit = Gib deine Partie auf
command-pig-rules = Die Regeln von Pig
command-pig-stats = Siege und Niederlagen, Genauigkeit, teuerste Angewohnheit und mehr
command-pig-hint = Deine Siegchance, wenn du würfelst und wenn du sicherst
command-pig-review = Genauigkeit, Glück und Fehler in deiner letzten Partie im Duell oder gegen den Computer
command-pig-challenge = Fordere jemanden heraus oder eröffne einen Tisch für 2 bis 6 Personen
command-pig-challenge-player = Wen du herausforderst (leer lassen für einen offenen Tisch)
command-pig-challenge-pace = Wie lange die Partie auf jemanden wartet (ohne Auswahl: quick)
command-pig-challenge-pace-quick = quick: zwei Minuten für jede Aktion
command-pig-challenge-pace-relaxed = relaxed: ein Tag für jede Aktion, für Leute, die nicht gleichzeitig online sind
command-on-profile = Zu Pig herausfordern
command-pig-leaderboard = Die besten zehn auf diesem Server
command-pig-leaderboard-by = Was gewertet wird
command-pig-leaderboard-by-wins = Siege
command-pig-leaderboard-by-skill = Können
command-pig-leaderboard-by-daily = Tagesquiz
command-pig-leaderboard-period = Welche Ergebnisse zählen (die dieses Monats oder alle, solange seine Rangliste leer ist)
command-pig-leaderboard-period-month = dieser Monat
command-pig-leaderboard-period-all = insgesamt
command-pigadmin-remove = Entferne die bisherigen Ergebnisse einer Person aus den Ranglisten dieses Servers
command-pigadmin-remove-player = Wessen Ergebnisse entfernt werden
command-pigadmin-reset = Entferne die bisherigen Ergebnisse aller Personen aus den Ranglisten dieses Servers
command-dice = Drei Würfel: Die bessere Hand gewinnt
command-dice-round = Spiel eine Runde gegen den Computer
command-dice-stop = Beende deine Partie, mit Bilanz
command-dice-stats = Gewonnene, unentschiedene und verlorene Runden sowie gewürfelte Hände
command-dice-rules = Die Regeln von Drei Würfel
command-pigdice = Hilfe, faire Würfel und deine Daten
command-pigdice-help = Was dieser Bot kann
command-pigdice-fair = So prüfst du die Würfel
command-pigdice-export = Deine beendeten Partien, Tagesquiz-Antworten und dein Training als JSON-Datei
command-pigdice-forget = Lösche alle deine Daten
command-pigadmin = Für die Serververwaltung: Einstellungen und Ranglisten
command-pigadmin-settings = Einstellungen für diesen Server anzeigen oder ändern
command-pigadmin-settings-messages = Wie viele Nachrichten eine Partie postet
command-pigadmin-settings-language = Die Sprache der Nachrichten, die alle sehen
command-pigadmin-settings-messages-default = default: die Vorgabe der Person, die den Bot betreibt
command-pigadmin-settings-language-default = default: die Sprache der Person, die eine Partie startet
command-pigadmin-settings-post = Eine stumme Nachricht am Tag: wie dieser Server im Tagesquiz abschneidet
command-pigadmin-settings-post-here = here: jeden Tag in diesem Kanal posten
command-pigadmin-settings-post-off = off: kein Tagesbeitrag
command-pigadmin-settings-zone = Die Zeitzone des Servers oder ihre Stadt, etwa Europe/Berlin, Los Angeles, default
command-pigadmin-settings-hour = Die Stunde, zu der das Tagesquiz und sein Beitrag kommen, von 0 bis 23 (ohne Auswahl: 0)

## Playing in a terminal

terminal-player = Mensch
terminal-how-to-answer = Antworte y/r zum Würfeln, n/h zum Sichern oder ? für einen Tipp.
terminal-roll-again = Noch mal würfeln? [y/n]
terminal-play-again = Noch mal spielen? [y/n]
terminal-yes-or-no = Bitte antworte mit y oder n.
terminal-end-of-input = Keine Eingabe mehr, also endet die Partie hier. Danke fürs Spielen!

## The party

party-invitation-title = **{ $host } lädt alle zur Pig-Fete ein!**
party-invitation-rules =
    Ein Würfel für alle: Mit jedem Wurf steht mehr auf dem Spiel, doch bei einer 1 ist alles weg.
    Drück rechtzeitig **Sichern**, dann gehören die Punkte dir. Erreicht jemand 100, ist diese Runde die letzte.
party-invitation-joined = Mit dabei: { $players }
party-others = { $count ->
    [one] { $count } weitere Person
   *[other] { $count } weitere
}
party-invitation-starts = Start: { $time }. Wer eingeladen hat, kann schon vorher „Starten“ drücken.
party-invitation-started = Die Fete läuft. Drück am Spielbrett „Sichern“, um einzusteigen.
party-called-off = Die Fete ist abgesagt.
party-round-title = **Fete, Runde { $round }** · { $players ->
    [one] { $players } spielt
   *[other] { $players } spielen
} mit
party-last-round-title = **Letzte Runde!** Wer schlägt { $points }?
party-at-stake = { $points } Punkte auf dem Spiel
party-bust = Eine 1! { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
} futsch
party-everyone-held = Alle haben gesichert
party-the-rest-are-away = Der Rest ist nicht da
party-only-the-absent = { $players }: noch da? Ohne „Bleiben“ endet die Runde.
party-still-in = { $players } noch im Rennen
party-caught = Von der 1 erwischt: { $players }
party-next-roll = Nächster Wurf: { $time }
party-next-round = Nächste Runde: { $time }
party-pace = Alle { $seconds } Sekunden ein Wurf
party-round-ends = Rundenende: { $time }
party-result-follows = Das war die letzte Runde …
party-paused = Pause. Drück irgendeinen Button.
party-held = Gesichert: { $players }
party-nobody-held = Niemand hat gesichert.
party-score-still-in = { $points } { $player }, im Rennen
party-score-needs = { $points } { $player }, braucht { $needed }
party-score-has-enough = { $points } { $player }, kann führen
party-over-title = **Die Fete ist vorbei!** { $players ->
    [one] { $players } war
   *[other] { $players } waren
} dabei
party-ended-unattended = Fünf Runden lang hat niemand gesichert, also gewinnt auch niemand.
party-ended-too-long = In 40 Runden hat niemand 100 erreicht, also gewinnt auch niemand.
party-ended-waiting = Die Fete stand 15 Minuten lang still, also gewinnt niemand.
party-ended-by-a-manager = Ein Admin hat sie beendet, also gewinnt niemand.
party-boldest-hold = Am mutigsten gesichert: +{ $points }, von { $players }
party-comeback = Aufholjagd: { $player } lag nach Runde { $round } noch { $gap } zurück
party-button-my-score = Meine Punkte
party-button-stay-in = Bleiben
party-button-standings = Endstand

## The party: what one player is told

party-joined = Du bist dabei! Behalte das Spielbrett im Auge und drück „Sichern“, bevor eine 1 fällt.
party-already-joined = Du bist bei dieser Fete schon dabei.
party-banked = **+{ $points }!** Du hast jetzt { $score }.
party-best-shown = Beim letzten Wurf lag die Bestmarke bei { $best }.
party-you-need = Um { $best } zu überbieten, müssen { $needed } auf dem Spiel stehen.
party-already-held = In dieser Runde hast du schon gesichert: +{ $points }.
party-too-late = Zu spät: Die Runde war schon vorbei, als dein „Sichern“ ankam. Dafür gibt es keine Punkte.
party-too-late-to-stay = Diese Runde ist vorbei, aber die nächsten warten auf dich.
party-my-score = Mit **{ $score ->
    [one] { $score } Punkt
   *[other] { $score } Punkten
}** bist du auf Platz { $place } von { $players }.
party-my-score-alone = Du hast **{ $score }**.
party-standings-title = **Endstand** · dabei: { $players }
party-my-score-final = Mit **{ $score ->
    [one] { $score } Punkt
   *[other] { $score } Punkten
}** warst du am Ende auf Platz { $place } von { $players }.
party-you-are-in = Du bist noch im Rennen, und { $points ->
    [one] { $points } Punkt steht
   *[other] { $points } Punkte stehen
} auf dem Spiel.
party-you-have-held = Du hast gesichert und schaust für den Rest der Runde zu.
party-not-playing = Du spielst noch nicht mit. Drück am Spielbrett „Sichern“, dann steigst du bei 0 ein.
party-not-joined = Du bist noch nicht dabei. Drück „Mitspielen“.
party-did-not-play = Bei dieser Fete hast du nicht mitgespielt. `/pig party` startet eine neue.
party-already-started = Die Fete läuft schon. Drück am Spielbrett „Sichern“, um einzusteigen.
party-not-host = Nur wer eingeladen hat oder ein Admin kann die Fete früher starten oder absagen. Sie geht von selbst los.
party-options-ignored = In diesem Kanal läuft schon eine Fete, daher wurden deine Optionen ignoriert.
party-played-on-its-board = Du spielst hier bei der Fete mit, also nutz ihre Buttons. `/pig party` zeigt sie noch mal.
party-stopped = Du hast die Fete beendet. Niemand gewinnt.
party-none-here = In diesem Kanal läuft keine Fete, also bleibt alles, wie es war.
party-full = Diese Fete ist mit 1.000 Leuten voll. `/pig party` startet in einem anderen Kanal eine weitere.
party-is-over = Diese Fete ist vorbei. `/pig party` startet eine neue.
party-pace-out-of-range = `seconds` muss eine Zahl von 3 bis 10 sein, daher wurde keine Fete gestartet. Versuch `/pig party` noch mal.
party-notice-out-of-range = `minutes` muss eine Zahl von 1 bis 10 sein, daher wurde keine Fete gestartet. Versuch `/pig party` noch mal.
party-nobody-here = In dieser Direktnachricht kann sonst niemand mitspielen. Starte eine Fete auf einem Server oder spiel hier gegen den Computer.
party-replies-private = Hier siehst nur du meine Antworten, andere würden die Fete also nicht sehen. Du brauchst die Berechtigung „Externe Apps verwenden“, oder der Server muss diesen Bot hinzufügen. Gegen den Computer kannst du trotzdem spielen.
party-rules = **Die Fete**
    - Jeder Wurf gilt für alle. Eine Runde beginnt mit drei Würfeln, deren Summe auf dem Spiel steht.
    - Alle paar Sekunden würfle ich noch einmal. Jede Zahl von 2 bis 6 kommt dazu.
    - Mit **Sichern** schreibst du dir diese Punkte gut und schaust für den Rest der Runde zu.
    - Eine 1 beendet die Runde. Wer bis dahin nicht gesichert hat, geht leer aus.
    - Erreicht jemand 100, ist diese Runde die letzte. Der höchste Punktestand gewinnt, bei Gleichstand wird der Platz geteilt.
    - Du kannst jederzeit einsteigen: Drück einfach „Sichern“.
    - Wer gesichert hat, bleibt bis zum nächsten Wurf geheim.
    - Auf Leute, die in dieser und den zwei Runden davor nichts gedrückt haben, wird nicht gewartet.
    - Gegen viele musst du länger im Rennen bleiben als im Duell: Irgendwer hat immer Glück.

## The party elsewhere

help-party = **Die Fete** ist Pig für den ganzen Kanal auf einmal, mit einem Würfel und einem Button: `/pig party`.
party-button-rules-elsewhere = Regeln der Fete
stats-pig-parties = - Feten: { $played } gespielt, { $won } gewonnen
stats-party-title-month = **Die meisten Leute auf Feten besiegt, in diesem Monat**
stats-party-title-all = **Die meisten Leute auf Feten besiegt, insgesamt**
stats-party-rule = Es zählt jede Fete hier, die jemand gewonnen hat. Besiegt hast du alle, die gepunktet haben, aber hinter dir lagen.
stats-party-entry = #{ $rank } { $player }: { $beaten ->
    [one] { $beaten } Person
   *[other] { $beaten } Personen
} besiegt
stats-needs-party = Für einen Rang muss { $player } hier bei `/pig party` 1 Person besiegen.
account-export-parties = Der Export enthält { $parties ->
    [one] { $parties } Fete, bei der
   *[other] { $parties } Feten, bei denen
} du mitgespielt hast.
command-pig-party = Pig-Fete für den ganzen Kanal: ein Würfel, ein Button
command-pig-party-seconds = Sekunden zwischen den Würfen, von 3 bis 10 (ohne Auswahl: 6)
command-pig-party-minutes = Minuten bis zum automatischen Start, von 1 bis 10 (ohne Auswahl: 1)
command-pigadmin-stop = Die Fete in diesem Kanal beenden, ohne dass jemand gewinnt
command-pig-leaderboard-by-party = Feten

## pigdice try

page-about = Das ist die eigene Seite von pigdice, nicht Discord. Hier läuft der echte Bot auf diesem Rechner, und nach dem Beenden bleibt nichts gespeichert.
page-hosting = Für einen echten Server starte `pigdice` und folge den Schritten zu einem Bot-Token.
page-add-guests = Gäste holen
page-skip-day = Tag weiter
page-guest = Gast { $number }
page-guests-came = { $guests } simulierte Gäste sind da. Sie feiern mit, nehmen Herausforderungen an und lösen das Tagesquiz.
page-member = Du bist
page-manager = { $player } (Admin)
page-name = Name
page-language = Sprache
page-private = Nur du siehst das
page-commands = Tippe / für Befehle
page-send = Senden
page-stopped = pigdice läuft nicht mehr. Zum Weiterspielen starte `pigdice try` und öffne die angezeigte Adresse.

night-title = **Spieleabend!**
night-starts = Die Fete beginnt um { $hour }, { $time }.
night-nobody-came = Der Spieleabend ist vorbei: Diesmal war niemand dabei.
night-off = - Spieleabend: aus. `/pigadmin night` legt einen fest.
night-on = - Spieleabend: { $days } um { $time }, in { $channel }
night-days = { $days ->
    [monday] montags
    [tuesday] dienstags
    [wednesday] mittwochs
    [thursday] donnerstags
    [friday] freitags
    [saturday] samstags
    [sunday] sonntags
   *[daily] täglich
}
night-next = Der nächste: { $time }
night-resting = Er pausiert, weil viermal in Folge niemand kam. Sobald hier eine Fete gespielt wird, kommt er wieder.
night-resting-refused = Er pausiert, weil die Einladung nicht gesendet werden konnte. Sobald das behoben ist, nutze `/pigadmin night` erneut.
night-pings = Die Einladung pingt { $role }.
night-invitation-comes = Die Einladung kommt fünf Minuten vorher.
night-is-in-utc = Die Uhrzeit gilt in UTC. Für deine eigene Zeit stell `timezone` in `/pigadmin settings` ein.
night-channel-gone = Diesen Kanal gibt es nicht mehr. Nutze `/pigadmin night` in einem anderen.
night-unreadable-time = Diese Uhrzeit kann ich nicht lesen, also bleibt alles, wie es war. Schreib sie wie `20:00` oder `8:30pm`.
night-not-everyone = Ich pinge nicht alle, also bleibt alles, wie es war. Wähle eine Rolle für die, die mitspielen wollen.
night-role-closed = Wir müssen die Rolle beide erwähnen dürfen, also bleibt alles, wie es war. Erlaube in ihren Einstellungen allen, sie zu erwähnen.
help-night = `/pigadmin night` startet eine Fete zur festen Zeit und kann eine Rolle pingen.
command-pigadmin-night = Eine Fete in diesem Kanal zur festen Zeit starten
command-pigadmin-night-day = An welchen Tagen
command-pigadmin-night-day-off = off: kein Spieleabend
command-pigadmin-night-time = Die Uhrzeit in der Zeitzone des Servers, etwa 19:30 (ohne Auswahl: 20:00)
command-pigadmin-night-ping = Eine Rolle, die die Einladung pingt
