### All that players read, in Italian. This translation is model-made, and no native speaker has
### reviewed it. To mend it, see docs/languages.md. The English file explains each message.
###
### Glossary: Roll = Tira, Hold = Incassa, Roll to 15 = Fino a 15, Skip = Salta, bust = sballo,
### points at stake = punti in palio, score = punteggio, turn = turno, round = round, move = mossa,
### game = partita, table = tavolo, duel = duello, hint = consiglio, review = analisi,
### accuracy = precisione, streak = serie, the daily five = il quiz del giorno,
### training = allenamento, easy = facile, steady = costante, perfect = perfetto,
### seed = seme, salt = sale, dice code = codice dei dadi, lucky word = parola portafortuna,
### Three Dice = Tre Dadi, Triple = tris, Straight = scala, Pair = coppia, Junk = mano vuota
### The party = festa, swing = svolta.
### The article of a percentage depends on its number (il 5%, l’8%), so sentences avoid needing one.

## Numbers and lists

number-decimal = { $whole },{ $fraction }
number-percent = { $number }%
number-under = meno di { $percent }
number-over = oltre { $percent }
list-next = { $list }, { $item }
list-last = { $list } e { $item }
sentence-next = { $text } { $sentence }

## Names

name-numbered = { $player } ({ $number })
name-of-a-person = { $player } (persona)

## Seeds

seed-commitment = Codice dei dadi: { $commitment }
seed-next = Prossimo codice dei dadi: { $commitment }
seed-revealed = Seme: { $seed } · sale: { $salt }
seed-restored = Questa partita non conta per nessuna classifica, perché mentre era in corso il bot è stato ripristinato da un backup.

## Any request

request-repeated = Quel comando è già stato eseguito. `/pig start` mostra il tuo tabellone, e `/dice stats` la tua partita a Tre Dadi.
request-answer-follows = La risposta è in arrivo.
request-files-refused = Discord non ha accettato il file qui. Riprova in un altro canale, o chiedi a chi modera di lasciarmi allegare file.
request-not-yours = Questa partita non è tua. Vuoi iniziarne una?
request-gone = Quella partita non esiste più. Vuoi iniziarne una nuova?
request-bad-lucky-word = Una parola portafortuna ha da 1 a { $longest } caratteri, su una riga sola. Provane un’altra.
request-unknown-button = Non conosco quel pulsante, quindi non è cambiato nulla. `/pigdice help` elenca cosa puoi fare.
request-unknown-command = Non conosco quel comando o quell’opzione, quindi non è cambiato nulla. `/pigdice help` elenca cosa puoi fare.
request-unreadable = Non ho potuto leggere la richiesta, quindi non è cambiato nulla. Riprova.
request-flooding = Vai più piano. Stavolta non è cambiato nulla: riprova tra un attimo.
request-still-exporting = La tua esportazione precedente è ancora in arrivo. Aspettala.
request-busy = Ora ho troppo da fare, e non è cambiato nulla. Riprova tra un attimo.
request-not-made = Ora non riesco a usare il database: la mossa non è stata fatta e non è cambiato nulla. Riprova tra un attimo.
request-partly-forgotten = Il database ha avuto un problema durante l’eliminazione, quindi parte dei tuoi dati potrebbe essere rimasta. Usa di nuovo `/pigdice forget` tra poco.
request-unconfirmed = Qualcosa è andato storto e non so se la mossa è stata fatta. La tua partita è al sicuro. Controllala prima di ripetere un comando: premi un pulsante del tabellone, oppure usa `/pig start` o `/dice stats`.

## Help

help-title = **Due giochi di dadi. Premi un pulsante per giocare.**
help-pig = **Pig** è una corsa a 100 punti: tira quanto vuoi, ma se esce 1 il tuo turno vale 0.
    - Gioca contro il computer con `/pig start`, o in compagnia con `/pig challenge`.
    - Usa i pulsanti, oppure `/pig roll` e `/pig hold`. Con `/pig quit` ti arrendi.
    - `/pig hint` mostra la tua probabilità di vittoria, e `/pig review` come hai giocato.
    - Ci sono anche `/pig rules`, `/pig stats` e `/pig leaderboard`.
help-daily = **Il quiz del giorno** ha cinque domande sempre nuove: tiri o incassi? `/pig daily` te le fa e spiega ogni risposta.
help-training = **L’allenamento** ti fa ripassare i tuoi errori: `/pig train`.
help-three-dice = **Tre Dadi** è pura fortuna: i tuoi tre dadi contro quelli del computer.
    - `/dice round` gioca un round, e `/dice stop` chiude la partita. Ci sono anche `/dice rules` e `/dice stats`.
help-account = **I tuoi dadi e i tuoi dati**
    - `/pigdice fair` spiega come verificare ogni tiro.
    - `/pigdice export` ti manda le tue partite, e `/pigdice forget` le elimina.
help-privacy = Informativa sulla privacy: { $link }
help-server = **Per chi gestisce il server:** `/pigadmin settings` attiva un post del giorno con i risultati e imposta il fuso orario, la lingua e quanti messaggi invia una partita.
help-button-pig = Pig
help-button-table = Con gli amici
help-button-three-dice = Tre Dadi

## Pig: names and buttons

pig-computer = Computer
pig-forgotten-player = Qualcuno
pig-level-easy = facile
pig-level-steady = costante
pig-level-perfect = perfetto
pig-button-roll = Tira
pig-button-roll-to = Fino a 15
pig-button-hold = Incassa
pig-button-hold-points = Incassa +{ $points }
pig-button-skip = Salta
pig-button-hint = Consiglio
pig-button-rules = Regole
pig-button-review = Analisi
pig-button-play-again = Gioca ancora
pig-button-give-up = Arrenditi
pig-button-keep-playing = Continua

## Pig: the rules

pig-rules-turn =
    - Tira un dado quante volte vuoi. Ogni risultato da 2 a 6 si somma ai tuoi punti in palio.
    - Con un 1 sballi: perdi i punti in palio e il turno finisce.
    - Incassa per aggiungerli al punteggio e chiudere il turno. Prima devi tirare almeno una volta.
pig-rules-solo =
    - Il traguardo è 100, e il round si gioca sempre fino in fondo. Inizia il computer: se arriva a 100 hai ancora un turno; se ci arrivi prima tu, lui non gioca più.
    - Vince il punteggio più alto. In caso di parità a 100 o più, fate un altro turno a testa.
pig-rules-roll-to = - «Fino a 15» tira per te finché non hai 15 punti in palio. Si ferma prima se esce 1, o se incassando vinceresti o arriveresti a 100. Non incassa mai.
pig-rules-table =
    - Il round si gioca sempre fino in fondo, e vince il punteggio più alto da 100 in su. In caso di parità, continua solo chi è in testa.
    - Se non giochi per due minuti, chi è al tavolo può premere Salta e chiudere il tuo turno. I punti in palio si aggiungono al tuo punteggio. Al secondo turno saltato di fila, sei fuori.
    - Chi si arrende perde. Se resta una sola persona, vince. Dopo un’ora senza mosse, la partita finisce e non vince nessuno.
    - Con `pace:relaxed`, si può far saltare un turno dopo un giorno, e la partita finisce dopo una settimana senza mosse.
pig-rules-levels =
    - Il livello { pig-level-easy } incassa con 10 punti in palio e quello { pig-level-steady } con 20. Entrambi incassano prima, se basta per arrivare a 100.
    - Il livello { pig-level-perfect } fa sempre la mossa con più probabilità di vittoria. Nessun livello vede i dadi in anticipo.
pig-rules-title = **Pig a 100 punti**
pig-rules-levels-title = **I livelli del computer**
pig-rules-table-title = **Da 2 a 6 persone**
pig-rules-welcome = Tira per fare punti, Incassa per tenerli, di solito intorno ai 20. Se esce 1, il tuo turno vale 0. Per vincere, arriva a 100 e chiudi in testa.
pig-rules-reminder = Tira per fare punti, Incassa per tenerli. Se esce 1, il tuo turno vale 0.

## Pig: the board

pig-title-solo = **Pig a 100: { $player } contro il computer ({ $level })**
pig-title-table = **Pig a 100: { $players }, in quest’ordine**
pig-turn-held = { $player } tira { $dice } e incassa: +{ $points }
pig-turn-bust = { $player } tira { $dice } e sballa: niente punti
pig-turn-skipped = { $player } salta il turno.
pig-turn-rolled-and-skipped = { $player } tira { $dice }, poi turno saltato: +{ $points }
pig-turn-gave-up = { $player } si arrende.
pig-turn-rolled-and-gave-up = { $player } tira { $dice } e si arrende.
pig-turn-out = { $player } esaurisce il tempo ed è fuori dalla partita.
pig-turn-rolled-and-out = { $player } tira { $dice }, esaurisce il tempo ed è fuori dalla partita.
pig-turn-unfinished = { $player } tira { $dice }, e la partita finisce lì.
pig-single-roll = Il computer tira { $dice } contro { $player }
pig-risk-past-target = Ha continuato oltre 100, per essere più difficile da raggiungere all’ultimo turno.
pig-risk-behind = Ha continuato oltre 20 perché era in svantaggio.
pig-risk-near-finish = Ha continuato oltre 20 perché era vicino a 100.
pig-score = { $points } { $player }
pig-score-ahead = { $points } { $player }, avanti di { $gap }
pig-score-behind = { $points } { $player }, sotto di { $gap }
pig-score-quit = { $points } { $player } (resa)
pig-score-late = { $points } { $player } (tempo scaduto)
pig-score-next = { $points } { $player } (gioca dopo)
pig-score-out = { $points } { $player } (fuori)
pig-last-turn = **Ultimo turno:** { $goal }
pig-tie-break = **Round di spareggio:** { $goal }
pig-goal-win = { $gap ->
    [0] { $player } deve fare almeno 1 punto per vincere.
   *[other] { $player } deve fare { $points } punti per vincere, o { $gap } per pareggiare.
}
pig-goal-lead = { $gap ->
    [0] { $player } deve fare almeno 1 punto per passare in testa.
   *[other] { $player } deve fare { $points } punti per passare in testa, o { $gap } per pareggiare.
}
pig-turn-so-far = { $player } tira { $dice }: { $points } in palio. { $holding }
pig-holding-wins = **Se incassa, vince la partita.**
pig-holding-ties = **Se incassa, pareggia e la partita continua.**
pig-holding-loses = **Se incassa, perde la partita.**
pig-holding-ahead = Se incassa, { $player } è avanti di { $gap }.
pig-holding-behind = Se incassa, { $player } resta sotto di { $gap }.
pig-holding-equal = Se incassa, { $player } è in testa a pari punti.
pig-your-turn = { $mention }, tocca a te.
pig-skip-opens = La partita aspetta questa mossa. Possibilità di far saltare il turno: { $time }.
pig-second-skip-opens = { pig-skip-opens } Al secondo turno saltato, questa persona è fuori.

## Pig: results

pig-result-won = **{ $player } vince di { $gap ->
    [one] { $gap } punto
   *[other] { $gap } punti
} ({ $own } a { $theirs })!**
pig-result-lost = **{ $player } perde di { $gap ->
    [one] { $gap } punto
   *[other] { $gap } punti
} contro il computer ({ $own } a { $theirs }).**
pig-result-gave-up = **{ $player } si arrende e perde la partita** ({ $player } { $own }, computer { $theirs }).
pig-result-table-won = **{ $player } vince di { $gap ->
    [one] { $gap } punto
   *[other] { $gap } punti
}!**
pig-result-last-one-in = **{ $player } vince: è l’ultima persona rimasta in partita.**
pig-result-too-long = La partita è arrivata a 10.000 turni, quindi finisce qui. Chi stava ancora giocando non vince né perde.
pig-result-lapsed = La partita è finita dopo un’ora senza mosse. Chi stava ancora giocando non vince né perde.
pig-result-lapsed-relaxed = La partita è finita dopo una settimana senza mosse. Chi stava ancora giocando non vince né perde.
pig-result-accuracy = Precisione { $accuracy }: { $band }
pig-band-flawless = impeccabile
pig-band-excellent = ottima
pig-band-good = buona
pig-band-fair = discreta
pig-band-shaky = incerta
pig-band-rough = scarsa
pig-news-first-win = Prima vittoria contro il computer al livello { $level }!
pig-news-comeback = Che rimonta! Probabilità di vittoria nel momento peggiore: { $chance }.
pig-news-flawless = { $player } ha fatto sempre la mossa migliore.
pig-news-run = { $wins ->
    [one] È { $wins } vittoria di fila contro il computer.
   *[other] Sono { $wins } vittorie di fila contro il computer.
}
pig-news-best-turn = { $points ->
    [one] { $points } punto in un turno: { $player } non ha mai fatto di meglio.
   *[other] { $points } punti in un turno: { $player } non ha mai fatto di meglio.
}
pig-news-duels = Vittorie negli scontri diretti: { $player } { $wins }, { $other } { $losses }.

## Pig: giving up, and moves that are refused

pig-quit-solo = Vuoi arrenderti contro il computer ({ $level })? Tu sei a { $own }, il computer a { $theirs }. Conta come sconfitta.
pig-quit-table = Vuoi arrenderti al tavolo di { $players } in { $channel }? Conta come sconfitta.
pig-quit-table-here = Vuoi arrenderti al tavolo di { $players }? Conta come sconfitta.
pig-gave-up = Hai scelto di arrenderti.
pig-gave-up-elsewhere = Hai scelto di arrenderti. Chi gioca in { $channel } lo vedrà appena premerà un pulsante.
pig-kept-playing = Non è cambiato nulla. Si continua!
pig-options-unused = Hai già una partita in corso: continua com’era, e le tue opzioni non sono state usate. `/pig quit` la chiude.
pig-no-game = Qui non hai partite a Pig in corso. Vuoi iniziarne una?
pig-no-game-but-last = Qui non hai partite a Pig in corso. La tua ultima:
pig-nothing-to-hold = Non c’è ancora nulla da incassare. Prima tira.
pig-goal-out-of-range = `to` deve essere un numero da 2 a 100, quindi niente tiro. Riprova con `/pig roll`.
pig-already-over = Quella partita è già finita. `/pig start` ne inizia un’altra.

## Pig: hints

pig-hint-first-roll = **Tira.** Tu sei a { $own } e l’avversario a { $theirs }. La tua probabilità di vittoria:
    - se tiri: { $roll }
    - se incassi: non si può prima di aver tirato
pig-hint-roll = **Meglio tirare.** { pig-hint-chances }
pig-hint-hold = **Meglio incassare.** { pig-hint-chances }
pig-hint-chances = Tu sei a { $own }, più { $points } in palio, e l’avversario è a { $theirs }. La tua probabilità di vittoria:
    - se tiri: { $roll }
    - se incassi: { $hold }
pig-hint-free = Questo consiglio è gratis, perché non hai ancora scelta.
pig-hint-cost = Questo consiglio conta come un punto percentuale di probabilità di vittoria buttato via, e riduce la tua precisione in questa partita di circa il { $share }. Chiederlo di nuovo prima della mossa non costa altro.
pig-hint-weaker-opponent = Queste probabilità presuppongono un avversario perfetto, quindi le tue sono più alte.

## Pig: reviews

pig-review-accuracy = **Precisione { $accuracy }** in questa partita.
pig-review-accuracy-with-hints = { $hints ->
    [one] **Precisione { $accuracy }** in questa partita, con { $hints } consiglio.
   *[other] **Precisione { $accuracy }** in questa partita, con { $hints } consigli.
}
pig-review-won = Hai battuto il computer ({ $level }) per { $own } a { $theirs }.
pig-review-lost = Hai perso contro il computer ({ $level }) per { $own } a { $theirs }.
pig-review-won-duel = Hai battuto { $opponent } per { $own } a { $theirs }.
pig-review-lost-duel = Hai perso contro { $opponent } per { $own } a { $theirs }.
pig-review-lapsed = Non ha vinto nessuno. Tu eri a { $own } e { $opponent } a { $theirs }.
pig-review-won-by-forfeit = Hai vinto perché { $opponent } ha scelto di arrendersi.
pig-review-won-on-time = Hai vinto perché { $opponent } ha esaurito il tempo.
pig-review-lost-on-time = Hai esaurito il tempo, quindi ha vinto { $opponent }.
pig-review-own-roll = al turno { $turn } hai tirato un { $face } con { $points } in palio.
pig-review-their-roll = al turno { $turn }, { $opponent } ha tirato un { $face } con { $points } in palio.
pig-review-computers-roll = al turno { $turn } il computer ha tirato un { $face } con { $points } in palio.
pig-review-key-roll = **La svolta più grande prima dell’ultimo turno:** { $what } La tua probabilità di vittoria: prima { $before }, dopo { $after }.
pig-review-scores = Tu eri a { $own } e { $opponent } a { $theirs }.
pig-review-scores-computer = Tu eri a { $own } e il computer a { $theirs }.
pig-review-best-move = **La tua mossa migliore** è stata al turno { $turn }.
pig-review-best-roll = Hai tirato ancora con { $points } in palio. Probabilità di vittoria in più rispetto a incassare: { $percent }.
pig-review-best-hold = Hai incassato presto, con { $points } in palio. Probabilità di vittoria in più rispetto a tirare: { $percent }.
pig-review-flawless = **Hai fatto sempre la mossa migliore.**
pig-review-nothing-costly = **Nessun turno ti è costato molto.**
pig-review-costliest = **I turni che ti sono costati di più**
pig-slip-inaccuracy = **Turno { $turn }:** un’imprecisione ({ $percent } di probabilità di vittoria in meno).
pig-slip-mistake = **Turno { $turn }:** un errore ({ $percent } di probabilità di vittoria in meno).
pig-slip-blunder = **Turno { $turn }:** un errore grave ({ $percent } di probabilità di vittoria in meno).
pig-slip-several = **Turno { $turn }:** { $moves } mosse sbagliate ({ $percent } di probabilità di vittoria in meno). Ecco la peggiore.
pig-slip-rolled = Hai tirato con { $points } in palio, ma era meglio incassare.
pig-slip-held = Hai incassato con { $points } in palio, ma era meglio tirare.
pig-slip-gave-up = Hai scelto di arrenderti, ma potevi ancora vincere.
pig-review-causes = **La tua probabilità di vittoria all’inizio: { $opening }.** Poi hanno inciso:
pig-cause-dice = i dadi: { $change }
pig-cause-own = i tuoi errori: { $change }
pig-cause-opponent = gli errori di { $opponent }: { $change }
pig-cause-computer = gli errori del computer: { $change }
pig-cause-clock = il tempo scaduto: { $change }
pig-chart-legend = Il grafico mostra la tua probabilità di vittoria, turno per turno.
pig-chart-red-roll = La svolta più grande è in rosso.
pig-chart-green-roll = La svolta più grande è in verde.
pig-chart-dots = Le tue mosse: 🟡 imprecisione, 🟠 errore, 🔴 errore grave.
pig-chart = Grafico a linee della tua probabilità di vittoria. Inizio: { $opening }, minimo: { $lowest }, massimo: { $highest }, fine: { $end }.
pig-chart-marks = { $moves ->
    [one] Segnala { $moves } mossa che ti è costata cara.
   *[other] Segnala { $moves } mosse che ti sono costate care.
}

## Pig against the computer

solo-button-start = Inizia
solo-nothing-to-review = Non c’è nulla da analizzare finché non finisci una partita contro il computer, o un duello.

## Tables: invitations

table-title-duel = **{ $host } sfida { $player } a Pig**
table-title-open = **{ $host } apre un tavolo di Pig, da 2 a 6 posti**
table-relaxed = Ritmo tranquillo: fino a un giorno per ogni mossa.
table-invite-duel = { $mention }, ci stai? Scadenza: { $time }.
table-no-ping = Inviato senza notifica: in 15 minuti si possono avvisare tre persone, una volta ciascuna.
table-invite-open = Al tavolo: { $players }. Chi l’ha aperto può iniziare appena siete in due. Dopo due minuti, può farlo chiunque sia al tavolo. Scadenza: { $time }.
table-rematch = Un’altra partita per { $players }? Premi Unisciti per giocare. Possono unirsi anche altre persone.
table-started = La partita è iniziata.
table-declined = { $player } ha rifiutato.
table-withdrawn = { $host } ha ritirato l’invito.
table-invitation-lapsed = Questo invito è scaduto. `/pig challenge` ne crea uno nuovo.
table-left = Hai lasciato quel tavolo e puoi unirti a un altro.
table-button-accept = Accetta
table-button-decline = Rifiuta
table-button-join = Unisciti
table-button-leave = Esci
table-button-start = Inizia
table-button-withdraw = Ritira invito
table-button-party = Dai una festa

## Tables: refusals

table-not-yours = Quel pulsante è per altre persone. Inizia una tua partita contro il computer, o sfida qualcuno con `/pig challenge`.
table-gone = Quell’invito è chiuso. `/pig challenge` ne crea uno nuovo, oppure puoi iniziare una partita contro il computer.
table-turn-of = È il turno di { $player }, non il tuo. Aspetta che finisca, o premi Salta se manca da troppo tempo.
table-not-your-turn = Non tocca a te. Aspetta che finisca questo turno.
table-no-longer-playing = Hai lasciato quella partita. Vuoi iniziarne una tua?
table-skip-too-early = È presto per far saltare questo turno. Fine dell’attesa: { $time }.
table-skip-self = Tocca a te: Tira o Incassa. Salta serve al resto del tavolo, se non ci sei.
table-no-hint = I consigli sono solo per le partite contro il computer. Un duello si può analizzare quando è finito.
table-elsewhere = Il tuo tavolo è in { $channel }, quindi fai lì la tua mossa. Oppure inizia qui una partita contro il computer.
table-move-not-made = Nessuna mossa fatta. La prossima varrà per la tua partita contro il computer.
table-not-started = Il tuo tavolo non è ancora partito. Si avvia con i pulsanti dell’invito.
table-challenge-self = Non puoi sfidarti. Scegli un’altra persona, o gioca contro il computer.
table-challenge-bot = I bot non possono sedersi al tavolo. Scegli una persona, o gioca contro il computer.
table-unknown-pace = `pace` deve essere `quick` o `relaxed`, quindi non è partito nessun invito. Riprova con `/pig challenge`.
table-nobody-to-challenge = In questo messaggio diretto non può unirsi nessun altro. Sfida qualcuno in un server, o gioca qui contro il computer.
table-replies-private = Qui solo tu vedi le mie risposte, quindi le altre persone non vedrebbero il tavolo. Ti serve il permesso «Usa app esterne», oppure il server deve aggiungere questo bot. Puoi comunque giocare contro il computer.
table-already-joined = Hai già un posto a questo tavolo.
table-already-started = Quel tavolo è già partito. `/pig challenge` ne apre un altro, oppure puoi giocare contro il computer.
table-full = Quel tavolo è al completo. A una festa c’è posto per tutto il canale: vuoi darne una con `/pig party`?
table-only-host-starts = Nei primi due minuti, può iniziare solo chi ha aperto il tavolo. Fine dell’attesa: { $time }.
table-not-joined = Non hai un posto a questo tavolo. Prima unisciti.
table-not-host = Solo chi ha creato questo invito può ritirarlo.
table-own-challenge = Questa sfida l’hai lanciata tu. Aspetta una risposta, o ritirala.
table-too-few = A un tavolo servono almeno due persone. Aspetta che si unisca qualcuno.
table-already-playing = Stai già giocando a un tavolo in { $channel }. Lì `/pig challenge` mostra il tabellone, e con `/pig quit` lo lasci.
table-already-playing-here = Stai già giocando a un tavolo qui. Finisci quella partita, o lasciala con `/pig quit`.
table-seated-elsewhere = { $player } è a un altro tavolo e non potrebbe accettare. Riprova più tardi, o intanto gioca contro il computer.
table-already-waiting = Hai un posto a un tavolo che non è ancora partito. Vuoi uscire?

## Three Dice

three-dice-rules = **Tre Dadi**
    Tu e il computer tirate tre dadi a testa, con le facce 2, 3, 5 e 7. Vince la mano migliore. Dalla più forte alla più debole:
    - Tris: tre dadi uguali. Vince il più alto.
    - Scala: 3-5-7 batte 2-3-5, in qualsiasi ordine.
    - Coppia: vince la più alta, poi il terzo dado più alto.
    - Mano vuota: 2-3-7 o 2-5-7. Due mani vuote pareggiano sempre.
    Le mani uguali pareggiano. Gioca quanti round vuoi, poi fermati per vedere il riepilogo.
three-dice-rules-short = **Tre Dadi.** Il tris batte la scala, che batte la coppia, che batte la mano vuota.
three-dice-computer = Computer
three-dice-triple = Tris di { $face }
three-dice-low-straight = Scala bassa
three-dice-high-straight = Scala alta
three-dice-pair = Coppia di { $face }
three-dice-junk = Mano vuota
three-dice-score = { $won ->
    [one] { $won } vittoria
   *[other] { $won } vittorie
}, { $tied ->
    [one] { $tied } pareggio
   *[other] { $tied } pareggi
}, { $lost ->
    [one] { $lost } sconfitta
   *[other] { $lost } sconfitte
}
three-dice-result =
    { $result ->
        [win] **{ $player } vince:** { $reason }.
        [loss] **{ $player } perde:** { $reason }.
       *[tie] **{ $player } pareggia:** { $reason }.
    }
    Round { $round }: { three-dice-score }.
three-dice-junk-ties = due mani vuote si equivalgono
three-dice-equal = le mani sono uguali
three-dice-higher-triple = prevale il tris più alto
three-dice-triple-over-straight = il tris batte la scala
three-dice-triple-over-pair = il tris batte la coppia
three-dice-triple-over-junk = il tris batte la mano vuota
three-dice-higher-straight = prevale la scala più alta
three-dice-straight-over-pair = la scala batte la coppia
three-dice-straight-over-junk = la scala batte la mano vuota
three-dice-higher-pair = prevale la coppia più alta
three-dice-higher-odd-die = stessa coppia, quindi decide il terzo dado più alto
three-dice-pair-over-junk = la coppia batte la mano vuota
three-dice-round-before = { $result ->
    [win] Round precedente vinto: { $theirs } del computer contro { $own }.
    [loss] Round precedente perso: { $theirs } del computer contro { $own }.
   *[tie] Round precedente pareggiato: { $theirs } del computer contro { $own }.
}
three-dice-summary = **{ $player } ha giocato { $rounds } round: { three-dice-score }.**
three-dice-at-limit = { $summary } Una partita non può avere più round di così.
three-dice-lucky-unused = La partita era già iniziata, quindi la parola portafortuna non è stata usata. `/dice stop` chiude la partita.
three-dice-private-unused = Solo questo round era privato, perché la partita era già iniziata in pubblico. `/dice stop` la chiude.
three-dice-no-sitting = Qui non hai partite a Tre Dadi in corso. Vuoi iniziarne una?
three-dice-no-sitting-but-last = Qui non hai partite a Tre Dadi in corso. La tua ultima:
three-dice-button-start = Inizia
three-dice-button-new-sitting = Nuova partita
three-dice-button-play-again = Altro round
three-dice-button-stop = Fermati

## Why a move is the better one

why-nothing-at-stake = Prima del primo tiro di un turno non c’è nulla in palio, quindi non c’è motivo di fermarsi.
why-holding-wins = Quando incassando vinci la partita, un altro tiro può solo mettere a rischio la vittoria.
why-holding-loses = All’ultimo turno, se incassi restando in svantaggio perdi di sicuro, quindi tira per fare quei { $needed } punti che ti mancano.
why-holding-ties = Incassando pareggi soltanto, mentre con un altro tiro vinci cinque volte su sei.
why-lead-too-small = L’avversario ha un ultimo turno, e un vantaggio di { $lead ->
    [one] { $lead } punto
   *[other] { $lead } punti
} è troppo facile da superare: tira finché non hai { $until } in palio.
why-lead-big-enough = Se incassi, l’avversario ha un ultimo turno per superare un vantaggio di { $lead ->
    [one] { $lead } punto
   *[other] { $lead } punti
}, e un vantaggio maggiore non vale il rischio di un 1.
why-target-in-reach = { $needed ->
    [one] Quando ti manca solo { $needed } punto per arrivare a 100, prova a farcela in questo turno.
   *[other] Quando ti mancano solo { $needed } punti per arrivare a 100, prova a farcela in questo turno.
}
why-opponent-near-target = { $needed ->
    [one] Quando l’avversario è a { $needed } solo punto da 100, ti restano pochi turni, quindi prova ad arrivare a 100 in questo.
   *[other] Quando l’avversario è a soli { $needed } punti da 100, ti restano pochi turni, quindi prova ad arrivare a 100 in questo.
}
why-far-behind = Quando sei sotto di { $gap ->
    [one] { $gap } punto
   *[other] { $gap } punti
}, ti servono turni più ricchi dei soliti 20: con questi punteggi, tira finché non hai { $until } in palio.
why-little-at-stake = Con meno di 20 in palio, in media un tiro fa guadagnare più punti di quanti ne fa perdere: con questi punteggi, tira finché non hai { $until } in palio.
why-twenty-is-too-early = Incassare a 20 è solo una regola di massima, e con questi punteggi è troppo presto: tira finché non hai { $until } in palio.
why-lead-to-protect = Incassando sei avanti di { $lead ->
    [one] { $lead } punto
   *[other] { $lead } punti
}, e un vantaggio merita di essere difeso: con questi punteggi, basta avere { $enough } in palio per incassare.
why-too-much-behind = Anche se sei sotto di { $gap ->
    [one] { $gap } punto
   *[other] { $gap } punti
}, un turno ricco vale troppo per perderlo con un 1: con questi punteggi, basta avere { $enough } in palio per incassare.
why-too-much-at-stake = Con più di 20 in palio, in media un tiro fa perdere più punti di quanti ne fa guadagnare: con questi punteggi, basta avere { $enough } in palio per incassare.

## Questions

question-position = Il tuo punteggio è **{ $own }**, quello dell’avversario è **{ $theirs }**. Hai **{ $points }** in palio, quindi incassando arrivi a { $held }.
question-position-last-turn = È l’ultimo turno. { question-position }
question-ask = **Tiri o incassi?**
question-rules = Il traguardo è 100, e con un 1 perdi tutti i punti in palio. L’avversario gioca alla perfezione, e l’ultimo turno è tuo.
question-right-roll = **Esatto: è meglio tirare.**
question-right-hold = **Esatto: è meglio incassare.**
question-wrong-roll = **Hai scelto di tirare, ma è meglio incassare.**
question-wrong-hold = **Hai scelto di incassare, ma è meglio tirare.**
question-chances = La tua probabilità di vittoria: { $roll } se tiri, { $hold } se incassi.
question-first-stands = Avevi già risposto a questa domanda, e vale la prima risposta.
question-button-roll = Tira
question-button-hold = Incassa
question-button-next = Avanti

## The daily five

daily-name = Quiz del giorno #{ $day }
daily-title = **{ daily-name }: domanda { $number } di { $all }**
daily-streak = { $days ->
    [one] { $days } giorno
   *[other] { $days } giorni
}
daily-next = Prossime cinque domande: { $time }.
daily-todays-are-ready = Quelle erano le domande di ieri. Quelle di oggi sono pronte.
daily-before-first-day = Il quiz del giorno parte il 1º dicembre 2026. Ti aspetto!
daily-not-yours = Queste domande sono di un’altra persona. Vuoi aprire le tue?
daily-closed = Queste domande sono chiuse. Vuoi aprire quelle di oggi?
daily-already-shared = Hai già condiviso questa scheda qui. Per condividerla in un altro canale, usa lì `/pig daily`.
daily-nobody-would-see = Qui Discord mostra le mie risposte solo a te, quindi nessun altro vedrebbe la tua scheda. Usa `/pig daily` in un altro server o in un messaggio diretto, e condividila lì.
daily-button-open = Quiz del giorno
daily-button-share = Condividi
daily-button-try = Prova tu
daily-button-results = Risultati
daily-terminal-ask = Tiri? Rispondi y/r per tirare, o n/h per incassare. [y/n]

daily-unfinished = Non hai finito il quiz di ieri. Se lo finisci prima, conta ancora, anche per la serie. Se apri quello di oggi, si chiude.
daily-button-finish = Finisci quello di ieri
daily-button-todays = Quiz di oggi
daily-button-answers = Risposte
daily-recap-roll = **Tira** con { $points } in palio, punteggio { $own } a { $theirs }: { $roll } contro { $hold }.
daily-recap-hold = **Incassa** con { $points } in palio, punteggio { $own } a { $theirs }: { $hold } contro { $roll }.
daily-others-rolled = Qui hanno scelto di tirare: { $rolled } su { $all }.
daily-standing = Hanno finito qui: { $players } · migliore { $best }
daily-standing-average = Hanno finito qui: { $players } · media { $average } · migliore { $best }
daily-standing-first = Sei la prima persona a finire qui.
daily-second-try = Queste cinque non contano per la classifica, perché hai eliminato i tuoi dati lo stesso giorno.

## The bonus

bonus-button = Bonus
bonus-title = **{ daily-name }: il bonus**
bonus-scores = Tu sei a **{ $own }** e l’avversario a **{ $theirs }**.
bonus-ask = **Con quanti punti in palio inizia a convenire incassare?** Hai un solo tentativo per vincere una stella.
bonus-right = **Esatto: inizia a convenire incassare con { $points } in palio.**
bonus-wrong = **Hai scelto { $chosen }, ma inizia a convenire incassare con { $points } in palio.**
bonus-chances = Con { $points } in palio: { $roll } di probabilità di vittoria se tiri, e { $hold } se incassi.
bonus-closed = Al bonus si può rispondere solo il giorno stesso. Vuoi aprire il quiz di oggi?

## The daily post

post-played = { $players ->
    [one] { $players } partecipante
   *[other] { $players } partecipanti
}
post-played-average = { $players ->
    [one] { $players } partecipante
   *[other] { $players } partecipanti
}, media { $average }
post-invitation = Cinque domande: tiri o incassi? Qui nessuno le ha ancora finite.
post-yesterday = In testa ieri, con { $best }: { $players }.
post-hardest = Ieri la domanda { $number } è stata la più difficile: { $share } di risposte esatte.
post-champions = 🏆 Titoli di { $month }: { $champions }
post-own-place = **Tu:** { $mark }, { $place }ª posizione su { $players }
post-not-finished = Non hai finito queste cinque domande qui.
command-pig-daily = Cinque domande al giorno: tiri o incassi?

## Training

training-title = **Allenamento**
training-title-own = **Allenamento: una posizione da una tua partita**
training-title-daily = **Allenamento: una domanda che hai sbagliato nel quiz del giorno**
training-title-new = **Allenamento: una posizione nuova**
training-mistakes-left = { $mistakes ->
    [one] Ti resta { $mistakes } errore da ripassare.
   *[other] Ti restano { $mistakes } errori da ripassare.
}
training-no-mistakes = Non ti restano errori da ripassare.
training-run = Risposte esatte di fila: { $run }
training-not-yours = Questa domanda è di un’altra persona. Vuoi iniziare il tuo allenamento?
training-out-of-date = Questa domanda è scaduta, quindi la risposta non conta. Vuoi continuare con una nuova?
training-button-train = Allenati
command-pig-train = Allenati sui tuoi errori, alternati a posizioni nuove

## Stats

stats-pig-title = **Statistiche di { $player } a Pig**, da tutti i server e i messaggi diretti
stats-pig-title-here = **Statistiche di { $player } a Pig**, dalle partite giocate qui
stats-pig-level = - Livello { $level }: { $games ->
    [one] { $games } partita
   *[other] { $games } partite
}, { $won ->
    [one] { $won } vinta
   *[other] { $won } vinte
}, { $lost ->
    [one] { $lost } persa
   *[other] { $lost } perse
}
stats-pig-tables = - Ai tavoli: { $games ->
    [one] { $games } partita
   *[other] { $games } partite
}, { $won ->
    [one] { $won } vinta
   *[other] { $won } vinte
}, { $lost ->
    [one] { $lost } persa
   *[other] { $lost } perse
}
stats-pig-daily = - Quiz del giorno: { $right ->
    [one] { $right } risposta esatta
   *[other] { $right } risposte esatte
}
stats-pig-none = Ancora nessuna partita conclusa. `/pig start` ne inizia una.
stats-pig-turns = Turno migliore: { $best }. Turni sballati: { $rate } ({ $busts } su { $turns }).
stats-pig-accuracy = { $games ->
    [one] **Precisione { $accuracy }** nell’ultima partita contro il computer, a qualsiasi livello.
   *[other] **Precisione { $accuracy }** nelle ultime { $games } partite contro il computer, a qualsiasi livello.
}
stats-streak = { $days ->
    [one] Serie giornaliera: 🔥 { $days } giorno.
   *[other] Serie giornaliera: 🔥 { $days } giorni.
}
stats-no-streak = Nessuna serie giornaliera. `/pig daily` ne inizia una.
stats-habit-holds-behind = Abitudine più costosa: incassare troppo presto in netto svantaggio.
stats-habit-holds-ahead = Abitudine più costosa: incassare troppo presto in netto vantaggio.
stats-habit-holds-close = Abitudine più costosa: incassare troppo presto quando i punteggi sono vicini.
stats-habit-holds-late = Abitudine più costosa: incassare troppo presto verso fine partita.
stats-habit-rolls-behind = Abitudine più costosa: tirare troppo a lungo in netto svantaggio.
stats-habit-rolls-ahead = Abitudine più costosa: tirare troppo a lungo in netto vantaggio.
stats-habit-rolls-close = Abitudine più costosa: tirare troppo a lungo quando i punteggi sono vicini.
stats-habit-rolls-late = Abitudine più costosa: tirare troppo a lungo verso fine partita.
stats-habit-gives-up = Abitudine più costosa: arrendersi quando si può ancora vincere.
stats-habit-none = Per ora non emerge nessuna abitudine costosa.
stats-chart-legend = Il grafico mostra 🔵 la precisione in ognuna di quelle partite, a partire dalla più vecchia, e 🟡 quella complessiva.
stats-chart = Grafico a linee della precisione in ogni partita, a partire dalla più vecchia: { $scores }.
stats-dice-title = **Statistiche di { $player } a Tre Dadi**
stats-dice-title-here = **Statistiche di { $player } a Tre Dadi**, dalle partite giocate qui
stats-dice-none = Ancora nessun round. `/dice round` ne gioca uno.
stats-dice-no-sitting = Partita in corso: nessuna qui.
stats-dice-sitting = Partita in corso: { $rounds } round, { three-dice-score }.
stats-dice-all-time = Da sempre: { $rounds } round, { three-dice-score }.
stats-dice-wins = Vittorie: { $rate }. Record di vittorie di fila: { $run }.
stats-dice-hand = - { $hand }: { $rolled }, cioè { $rate } (valore atteso { $expected })
stats-dice-triples = Tris
stats-dice-straights = Scale
stats-dice-pairs = Coppie
stats-dice-junk = Mani vuote

## Stats: leaderboards

stats-wins-title-month = **Più vittorie a Pig in questo server, questo mese**
stats-wins-title-all = **Più vittorie a Pig in questo server, da sempre**
stats-wins-rule = Contano le partite contro il livello { pig-level-perfect } e ai tavoli. Una vittoria al tavolo conta solo con un punteggio di almeno { $points }. Arrendersi è sempre una sconfitta.
stats-wins-entry = #{ $rank } { $player }: { $won ->
    [one] { $won } vittoria
   *[other] { $won } vittorie
} in { $games ->
    [one] { $games } partita
   *[other] { $games } partite
}
stats-skill-title-month = **Miglior precisione a Pig in questo server, questo mese**
stats-skill-title-all = **Miglior precisione a Pig in questo server, da sempre**
stats-skill-rule-month = Contano le ultime { $recent } partite di ogni persona contro il livello { pig-level-perfect }, giocate qui questo mese. Servono { $fewest } partite per entrare in classifica. Il gioco perfetto senza consigli vale 100.
stats-skill-rule-all = Contano le ultime { $recent } partite di ogni persona contro il livello { pig-level-perfect }, giocate qui. Servono { $fewest } partite per entrare in classifica. Il gioco perfetto senza consigli vale 100.
stats-skill-entry = #{ $rank } { $player }: precisione { $accuracy }
stats-daily-title-month = **Più risposte esatte al quiz del giorno, questo mese**
stats-daily-title-all = **Più risposte esatte al quiz del giorno, da sempre**
stats-daily-rule = Elenca chi ha aperto `/pig daily` in questo server in quel periodo. Le risposte contano ovunque siano state date.
stats-daily-stars-rule = A pari punti decidono le stelle del bonus.
stats-daily-entry = #{ $rank } { $player }: { $right ->
    [one] { $right } risposta esatta
   *[other] { $right } risposte esatte
}
stats-needs-daily = Per entrare in classifica, { $player } deve aprire qui `/pig daily` e avere 1 risposta esatta.
stats-last-winner = 🏆 Il mese scorso ha vinto { $player }
stats-last-winners = 🏆 Il mese scorso hanno vinto { $players }
stats-other-winners = altre persone
stats-title = 🏆 Primo posto qui, { $month }: { $rankings }
stats-earlier-titles = 🏆 Titoli precedenti: { $count }
ranking-wins = vittorie
ranking-skill = abilità
ranking-daily = quiz del giorno
ranking-party = feste
month-of-year = { $month ->
    [jan] gennaio
    [feb] febbraio
    [mar] marzo
    [apr] aprile
    [may] maggio
    [jun] giugno
    [jul] luglio
    [aug] agosto
    [sep] settembre
    [oct] ottobre
    [nov] novembre
   *[dec] dicembre
} { $year }
stats-nobody-ranked = La classifica è ancora vuota.
stats-needs-win = Per entrare in classifica, { $player } deve vincere 1 partita contro il livello { pig-level-perfect } o a un tavolo.
stats-needs-games = { $games ->
    [one] Per entrare in classifica, { $player } deve giocare ancora { $games } partita contro il livello { pig-level-perfect }.
   *[other] Per entrare in classifica, { $player } deve giocare ancora { $games } partite contro il livello { pig-level-perfect }.
}
stats-outside-server = Le classifiche esistono solo nei server. Chiedile in un server, o guarda qui le tue `/pig stats`.

## Stats: taking results off leaderboards

stats-remove-question = Vuoi togliere dalle classifiche di questo server tutti i risultati ottenuti finora da { $player }? Vale per ogni classifica e ogni mese, e non si può annullare. Le sue partite, statistiche e serie restano, e i nuovi risultati conteranno.
stats-reset-question = Vuoi togliere dalle classifiche di questo server tutti i risultati ottenuti finora da chiunque? Vale per ogni classifica e ogni mese, e non si può annullare. Partite, statistiche e serie restano, e i nuovi risultati conteranno.
stats-removed = Fatto. I risultati precedenti di quella persona non sono più nelle classifiche di questo server.
stats-reset-done = Fatto. Le classifiche di questo server sono vuote, e ripartono dal prossimo risultato.
stats-clearing-cancelled = Non è stato tolto nulla dalle classifiche.
stats-clearing-out-of-date = Questa domanda è scaduta, quindi non è cambiato nulla. Se vuoi ancora farlo, usa di nuovo il comando.
stats-button-remove = Togli
stats-button-reset = Azzera
stats-button-cancel = Annulla

## Account: fair dice

account-fair-intro = **Dadi che puoi verificare**
    Un numero segreto, il seme, decide tutti i dadi di una partita. Prima di giocare vedi il suo codice dei dadi: l’hash SHA-256 del seme, detto anche commitment. Così nessuno può cambiare il seme di nascosto. Poi si aggiunge un sale: la tua parola portafortuna (`lucky`), o un ID di Discord.
    A partita finita, **Verifica** mostra il seme e controlla ogni tiro. Il programma `pigdice verify` fa lo stesso con il file di `/pigdice export`.
account-fair-commitments = **I tuoi codici dei dadi qui** (il tabellone ne mostra la prima metà)
account-fair-running-solo = - Partita a Pig in corso: { $commitment }
account-fair-running-table = - Tavolo in corso: { $commitment }
account-fair-running-sitting = - Partita a Tre Dadi in corso: { $commitment }
account-fair-next-solo = - Prossima partita a Pig: { $commitment }
account-fair-next-table = - Prossimo tavolo: { $commitment }
account-fair-next-sitting = - Prossima partita a Tre Dadi: { $commitment }
account-fair-last-seed = **Il tuo ultimo seme svelato qui**
account-fair-no-seed = Ancora nessuno: un seme si svela quando finisce la sua partita.
account-fair-pig-faces = **Facce a Pig** (uscite attese per ognuna: tu { $own }, computer { $theirs })
account-fair-pig-no-faces = **Facce a Pig:** ancora nessun tiro.
account-fair-dice-faces = **Facce a Tre Dadi** (uscite attese per ognuna: tu { $own }, computer { $theirs })
account-fair-dice-no-faces = **Facce a Tre Dadi:** ancora nessun tiro.
account-fair-face = { $face } tu { $own }, computer { $theirs }
account-fair-small-samples = Pochi tiri dimostrano poco: in 60 tiri di un dado di Pig non truccato, di norma una faccia esce da 5 a 16 volte. La prova sono i codici dei dadi.

## Account: checking a finished game

account-button-verify = Verifica
account-verify-sound = **Questa partita ha superato la verifica.** Ogni tiro deriva dal suo seme e dal suo sale, e ogni mossa rispetta le regole.
account-verify-unsound = **Questa partita non ha superato la verifica.** Le mosse salvate non corrispondono al seme e al sale, oppure alle regole. Avvisa chi gestisce questo bot.
account-verify-proof =
    Codice dei dadi completo: { $commitment }
    Seme: { $seed }
    Sale: { $salt }
account-verify-about = Il seme e il sale decidono ogni tiro. Il codice dei dadi è l’hash SHA-256 del seme, detto anche commitment.
account-verify-promised = La sua prima metà era visibile prima di giocare: se corrisponde, il seme non è mai stato cambiato. Altri dettagli in `/pigdice fair`.
account-verify-not-promised = Se corrisponde al codice arrivato con i primi tiri, il seme non è stato cambiato dopo. Questo non dimostra come è stato scelto. Per quello, prima di iniziare annota il codice della tua prossima partita da `/pigdice fair`.
account-nothing-to-verify = Quella partita è stata eliminata, quindi non si può verificare.
account-still-running = Quella partita non è ancora finita. Il suo seme resta segreto fino alla fine.

## Account: export and forget

account-export = { $games ->
    [one] Ecco la tua unica partita conclusa. `pigdice verify FILE` controlla ogni tiro.
   *[other] Ecco le tue { $games } partite concluse. `pigdice verify FILE` controlla ogni tiro.
}
account-export-daily = L’esportazione contiene le tue risposte a { $days } quiz del giorno.
account-export-training = L’esportazione contiene i tuoi progressi nell’allenamento.
account-export-in-parts = L’esportazione è divisa in { $files } file, ognuno utilizzabile da solo.
account-export-continued = La tua esportazione continua dal file { $number } di { $files }.
account-export-file = Le tue partite concluse, le risposte al quiz del giorno e l’allenamento, in JSON
account-nothing-to-export = Non hai ancora partite concluse da esportare. Una partita in corso resta esclusa finché non finisce.
account-export-too-large = La tua esportazione è troppo grande per Discord. Chiedila a chi gestisce questo bot: può crearla con `pigdice export --user { $id }`.
account-forget-question = Vuoi eliminare tutti i tuoi dati, in ogni server e messaggio diretto? Così abbandoni le partite in corso e cancelli per sempre ID, nome, partite, statistiche e serie giornaliera. Ai tavoli dove hai giocato resta un posto anonimo. Per salvare le partite, usa prima `/pigdice export`.
account-forgotten = Ho eliminato il tuo ID, il nome, le partite, le statistiche e la serie giornaliera. Se giochi ancora, riparti da zero.
account-forgotten-with-seeds = { account-forgotten } Questi erano i semi delle tue partite in corso:
account-seeds-file = Il seme e il sale di ogni tua partita in corso, una partita per riga
account-nothing-stored = Non ho dati su di te. Sono già stati eliminati, o non hai ancora giocato.
account-not-forgotten = Non è stato eliminato nulla.
account-still-forgetting = L’eliminazione è già iniziata e non si può annullare. Il resto dei tuoi dati sarà eliminato a breve.
account-not-your-question = Quella domanda era per un’altra persona. `/pigdice forget` elimina i tuoi dati.
account-button-delete = Elimina
account-button-cancel = Annulla

## Sharing the result of a private game

share-button = Condividi
share-pig = Una partita a Pig contro il computer ({ $level }):
share-three-dice = Una partita a Tre Dadi contro il computer:
share-no-result = Quel risultato non c’è più, quindi non si può condividere.
share-already-shared = Hai già condiviso questo risultato.
share-replies-private = Qui solo tu vedi le mie risposte, quindi non posso condividerlo. Ti serve il permesso «Usa app esterne», oppure il server deve aggiungere questo bot.

## A server's settings

server-settings-title = **Impostazioni di questo server**
server-settings-saved = **Salvato.** Le partite in corso seguono le nuove impostazioni dalla prossima mossa.
server-messages-chosen = - Messaggi: { $mode }
server-messages-default = - Messaggi: { $mode } (scelta predefinita)
server-mode-roll = roll: un messaggio per ogni tiro del computer
server-mode-turn = turn: un messaggio per ogni turno
server-mode-board = board: un solo messaggio per tutta la partita
server-mode-private = private: una partita contro il computer la vede solo chi gioca
server-language-chosen = - Lingua: { $name } (`{ $tag }`). Ciò che vede una sola persona è nella sua lingua.
server-language-default = - Lingua: quella di chi inizia la partita (scelta predefinita)
server-day = - Giorno: inizia alle { $hour } in { $zone }, dove ora sono le { $now }
server-unknown-zone = Non conosco quel fuso orario, quindi non è cambiato nulla. Scrivi una grande città in inglese. I nomi più simili: { $nearest }
server-hour-out-of-range = `daily_hour` deve essere un numero da 0 a 23, quindi non è cambiato nulla.
server-post-off = - Post del giorno: disattivato (scelta predefinita)
server-post-on = - Post del giorno: in { $channel }, all’inizio di ogni giorno
server-post-resting = È in pausa, perché qui nessuno fa il quiz del giorno da tre giorni. Torna appena qualcuno gioca.
server-post-gone = Il canale del post giornaliero non esiste più. Scegli `daily_post:here` in un altro.
server-post-closed = Non posso pubblicare: non ho il permesso di vedere quel canale o di scriverci. Concedimelo.
server-post-no-member = Se non sono nell’elenco dei membri, l’app è stata aggiunta senza il suo bot: invitami di nuovo con il link di chi mi gestisce.
server-post-private-thread = Non posso pubblicare: è un thread privato e non ne faccio parte. Menzionami lì una volta.
server-post-voice = Non posso pubblicare: in un canale vocale o palco mi serve anche il permesso Connettersi. Concedimelo.
server-post-locked = Non posso pubblicare: quel thread è bloccato. Sbloccalo.
server-post-filtered = Non posso pubblicare: l’AutoMod del server blocca il messaggio. Controlla le sue regole.
server-post-refused = Non posso pubblicare: Discord ha rifiutato il messaggio. Il motivo è nel log del bot.
server-post-tries-again = Riprovo ogni mezz’ora, o subito se scegli `daily_post:here`.
server-post-deleted = Il post di oggi è stato eliminato. `daily_post:here` lo ripristina.
server-post-needs-view = Per scrivere qui mi serve il permesso «Visualizzare il canale», quindi non è cambiato nulla. Dammelo e riprova, o scegli un altro canale.
server-post-needs-send = Per scrivere qui mi serve il permesso «Inviare i messaggi», quindi non è cambiato nulla. Dammelo e riprova, o scegli un altro canale.
server-post-needs-thread = Per scrivere qui mi serve il permesso «Inviare messaggi nei thread», quindi non è cambiato nulla. Dammelo e riprova, o scegli un altro canale.
server-not-manager = Ti serve il permesso «Gestire il server», quindi non è cambiato nulla.
server-not-installed = `/pigadmin` funziona solo in un server che ha aggiunto questo bot, quindi non è cambiato nulla.

## Commands, options and choices

command-option-lucky = Una parola tua da mescolare ai dadi
command-option-private = Gioca una partita che vedi solo tu
command-option-whose = Di chi vedere i risultati (i tuoi, se non scegli)
command-pig = Pig: una corsa a 100 punti
command-pig-start = Inizia una partita contro il computer, o rivedi il tuo tabellone
command-pig-start-level = Il livello del computer ({ pig-level-perfect }, se non scegli)
command-pig-roll = Tira il dado
command-pig-roll-to = Continua a tirare fino ad avere questi punti in palio (da 2 a 100)
command-pig-hold = Aggiungi i punti in palio al tuo punteggio e chiudi il turno
command-pig-quit = Arrenditi e lascia la partita
command-pig-rules = Le regole di Pig
command-pig-stats = Partite vinte e perse, precisione, abitudine più costosa e altro
command-pig-hint = La tua probabilità di vittoria se tiri e se incassi
command-pig-review = Precisione, fortuna ed errori della tua ultima partita, in duello o contro il computer
command-pig-challenge = Sfida qualcuno, o apri un tavolo da 2 a 6 posti
command-pig-challenge-player = Chi sfidare (lascia vuoto per un tavolo aperto)
command-pig-challenge-pace = Quanto tempo c’è per ogni mossa (quick, se non scegli)
command-pig-challenge-pace-quick = quick: due minuti per ogni mossa
command-pig-challenge-pace-relaxed = relaxed: un giorno per ogni mossa, per chi non è online nello stesso momento
command-on-profile = Sfida a Pig
command-pig-leaderboard = La top 10 di questo server
command-pig-leaderboard-by = Il criterio della classifica
command-pig-leaderboard-by-wins = vittorie
command-pig-leaderboard-by-skill = abilità
command-pig-leaderboard-by-daily = quiz del giorno
command-pig-leaderboard-period = Quali risultati contano (quelli del mese, o tutti finché la classifica del mese è vuota)
command-pig-leaderboard-period-month = questo mese
command-pig-leaderboard-period-all = da sempre
command-pigadmin-remove = Togli dalle classifiche del server i risultati ottenuti finora da una persona
command-pigadmin-remove-player = Di chi togliere i risultati
command-pigadmin-reset = Togli dalle classifiche del server tutti i risultati ottenuti finora
command-dice = Tre Dadi: vince la mano migliore
command-dice-round = Gioca un round contro il computer
command-dice-stop = Chiudi la partita, con un riepilogo
command-dice-stats = Round vinti, pareggiati e persi, e mani uscite
command-dice-rules = Le regole di Tre Dadi
command-pigdice = Aiuto, dadi verificabili e i tuoi dati
command-pigdice-help = Cosa fa questo bot
command-pigdice-fair = Come verificare i dadi
command-pigdice-export = Le tue partite concluse, le risposte al quiz del giorno e l’allenamento, in un file JSON
command-pigdice-forget = Elimina tutti i tuoi dati
command-pigadmin = Per chi gestisce il server: impostazioni e classifiche
command-pigadmin-settings = Mostra o cambia le impostazioni di questo server
command-pigadmin-settings-messages = Quanti messaggi invia una partita
command-pigadmin-settings-language = La lingua dei messaggi visibili a chiunque
command-pigadmin-settings-messages-default = default: la scelta di chi gestisce il bot
command-pigadmin-settings-language-default = default: la lingua di chi inizia la partita
command-pigadmin-settings-post = Un messaggio silenzioso al giorno, con i risultati del server nel quiz del giorno
command-pigadmin-settings-post-here = here: pubblica ogni giorno in questo canale
command-pigadmin-settings-post-off = off: nessun post del giorno
command-pigadmin-settings-zone = Il fuso orario del server o la sua città, come Europe/Berlin, Los Angeles, default
command-pigadmin-settings-hour = L’ora in cui arrivano il quiz del giorno e il suo post, da 0 a 23 (0, se non scegli)

## Playing in a terminal

terminal-player = Sfidante
terminal-how-to-answer = Rispondi y/r per tirare, n/h per incassare, o ? per un consiglio.
terminal-roll-again = Tiri ancora? [y/n]
terminal-play-again = Giochi ancora? [y/n]
terminal-yes-or-no = Rispondi y (sì) o n (no).
terminal-end-of-input = L’input è terminato, quindi la partita finisce qui. Grazie per aver giocato!

## The party

party-invitation-title = **{ $host } dà una festa di Pig, aperta a chiunque!**
party-invitation-rules =
    Un solo dado per tutto il canale: ogni tiro alza i punti in palio, ma un 1 li azzera.
    Premi **Incassa** in tempo per tenerli. Il round in cui qualcuno arriva a 100 è l’ultimo.
party-invitation-joined = Alla festa: { $players }
party-others = { $count ->
    [one] { $count } altra persona
   *[other] altre { $count } persone
}
party-invitation-starts = Inizio: { $time }, o quando chi dà la festa preme Inizia.
party-invitation-started = La festa è iniziata. Per unirti, premi Incassa sul suo tabellone.
party-called-off = La festa è annullata.
party-round-title = **Festa, round { $round }** · { $players ->
    [one] { $players } persona
   *[other] { $players } persone
}
party-last-round-title = **Ultimo round!** { $points } da battere
party-at-stake = { $points } in palio
party-bust = Un 1! { $points ->
    [one] { $points } punto
   *[other] { $points } punti
} in fumo
party-everyone-held = Incasso generale!
party-the-rest-are-away = Gli altri sono assenti
party-only-the-absent = { $players }: c’è nessuno? Premi Resta, o il round finisce.
party-still-in = { $players } ancora in gioco
party-caught = Vittime dell’1: { $players }
party-next-roll = Prossimo tiro: { $time }
party-next-round = Prossimo round: { $time }
party-pace = Un tiro ogni { $seconds } secondi
party-round-ends = Fine del round: { $time }
party-result-follows = Era l’ultimo round…
party-paused = In pausa. Premi un pulsante.
party-held = Incassi: { $players }
party-nobody-held = Nessuno ha incassato.
party-score-still-in = { $points } { $player }, in gioco
party-score-needs = { $points } { $player }, deve fare { $needed }
party-score-has-enough = { $points } { $player }, può superare
party-over-title = **La festa è finita!** { $players ->
    [one] { $players } partecipante
   *[other] { $players } partecipanti
}
party-ended-unattended = Nessuno ha incassato per cinque round, quindi non vince nessuno.
party-ended-too-long = Nessuno è arrivato a 100 in 40 round, quindi non vince nessuno.
party-ended-waiting = La festa è rimasta ferma per 15 minuti, quindi non vince nessuno.
party-ended-by-a-manager = Un admin l’ha interrotta, quindi non vince nessuno.
party-boldest-hold = Incasso più audace: +{ $points }, di { $players }
party-comeback = Rimonta: { $player } era sotto di { $gap } dopo il round { $round }
party-button-my-score = I miei punti
party-button-stay-in = Resta
party-button-standings = Classifica

## The party: what one player is told

party-joined = Ci sei anche tu! Tieni d’occhio il tabellone, e premi Incassa prima che esca un 1.
party-already-joined = Partecipi già a questa festa.
party-banked = **+{ $points }!** Ora sei a quota { $score }.
party-best-shown = All’ultimo tiro il punteggio migliore era { $best }.
party-you-need = Ti servono { $needed } in palio per superare { $best }.
party-already-held = In quel round hai già incassato: +{ $points }.
party-too-late = Troppo tardi: il round è finito prima che tu incassassi, quindi niente punti.
party-too-late-to-stay = Quel round è finito, ma i prossimi ti aspetteranno.
party-my-score = Sei a quota **{ $score }**, in { $place }ª posizione su { $players }.
party-my-score-alone = Sei a quota **{ $score }**.
party-standings-title = **Classifica** · partecipanti: { $players }
party-my-score-final = Hai chiuso a quota **{ $score }**, in { $place }ª posizione su { $players }.
party-you-are-in = Sei ancora in gioco, con { $points } in palio.
party-you-have-held = Hai incassato, quindi per il resto del round stai a guardare.
party-not-playing = Non stai ancora giocando. Premi Incassa sul tabellone per unirti, partendo da 0.
party-not-joined = Non stai ancora giocando. Premi Unisciti.
party-did-not-play = Non hai partecipato a questa festa. `/pig party` ne inizia un’altra.
party-already-started = La festa è già iniziata. Per unirti, premi Incassa sul suo tabellone.
party-not-host = Solo chi dà la festa o un admin può farla iniziare prima o annullarla. Parte da sola.
party-options-ignored = Questo canale ha già una festa, quindi le tue opzioni sono state ignorate.
party-played-on-its-board = Qui stai giocando alla festa, quindi usa i suoi pulsanti. `/pig party` li mostra di nuovo.
party-stopped = Hai interrotto la festa, senza vincitori.
party-none-here = In questo canale non c’è nessuna festa, quindi non è cambiato nulla.
party-full = Questa festa è al completo, con 1.000 persone. `/pig party` ne inizia una nuova in un altro canale.
party-is-over = Quella festa è finita. `/pig party` ne inizia un’altra.
party-pace-out-of-range = `seconds` deve essere un numero da 3 a 10, quindi la festa non è partita. Riprova con `/pig party`.
party-notice-out-of-range = `minutes` deve essere un numero da 1 a 10, quindi la festa non è partita. Riprova con `/pig party`.
party-nobody-here = In questo messaggio diretto non può unirsi nessun altro. Organizza una festa in un server, o gioca qui contro il computer.
party-replies-private = Qui solo tu vedi le mie risposte, quindi le altre persone non vedrebbero la festa. Ti serve il permesso «Usa app esterne», oppure il server deve aggiungere questo bot. Puoi comunque giocare contro il computer.
party-rules = **La festa**
    - Ogni tiro vale per chiunque giochi. Il round si apre con tre dadi, e la loro somma è in palio.
    - Ogni pochi secondi ne tiro un altro. Un risultato da 2 a 6 si somma ai punti in palio.
    - Con **Incassa** li aggiungi al tuo punteggio, e per il resto del round stai a guardare.
    - Un 1 chiude il round, e chi non ha incassato resta a mani vuote.
    - Il round in cui qualcuno arriva a 100 è l’ultimo. Vince il punteggio più alto, e a pari punti si è a pari merito.
    - Puoi unirti quando vuoi: basta premere Incassa.
    - Chi ha incassato resta segreto fino al tiro successivo.
    - Il round non aspetta chi non ha premuto nulla in questo né nei due precedenti.
    - Per battere tanti devi restare più a lungo che in un duello: qualcuno avrà fortuna.

## The party elsewhere

help-party = **La festa** è Pig per tutto il canale insieme, con un solo dado e un solo pulsante: `/pig party`.
party-button-rules-elsewhere = Regole della festa
stats-pig-parties = - Feste: { $played ->
    [one] { $played } giocata
   *[other] { $played } giocate
}, { $won ->
    [one] { $won } vinta
   *[other] { $won } vinte
}
stats-party-title-month = **Più persone superate alle feste, questo mese**
stats-party-title-all = **Più persone superate alle feste, da sempre**
stats-party-rule = Contano le feste giocate qui e vinte da qualcuno. In ognuna superi chi ha fatto punti, ma meno di te.
stats-party-entry = #{ $rank } { $player }: { $beaten ->
    [one] { $beaten } persona superata
   *[other] { $beaten } persone superate
}
stats-needs-party = Per entrare in classifica, { $player } deve superare 1 persona qui, in una festa (`/pig party`).
account-export-parties = L’esportazione contiene { $parties ->
    [one] { $parties } festa
   *[other] { $parties } feste
} a cui hai partecipato.
command-pig-party = Una festa di Pig per tutto il canale: un dado, un pulsante
command-pig-party-seconds = I secondi tra un tiro e l’altro, da 3 a 10 (6, se non scegli)
command-pig-party-minutes = I minuti prima che parta da sola, da 1 a 10 (1, se non scegli)
command-pigadmin-stop = Interrompi la festa di questo canale, senza vincitori
command-pig-leaderboard-by-party = feste

## pigdice try

page-about = Questa è la pagina di pigdice, non Discord. Esegue il vero bot su questo computer e non conserva nulla quando lo fermi.
page-hosting = Per metterlo su un vero server, avvia `pigdice` e segui i passaggi per ottenere un token.
page-add-guests = Aggiungi ospiti
page-skip-day = Salta un giorno
page-guest = Ospite { $number }
page-guests-came = Sono arrivati { $guests } ospiti simulati. Partecipano alle feste, accettano le sfide e rispondono alle domande del giorno.
page-member = Sei
page-manager = { $player } (admin)
page-name = Nome
page-language = Lingua
page-private = Solo tu puoi vederlo
page-commands = Digita / per i comandi
page-send = Invia
page-stopped = pigdice si è fermato. Per giocare ancora, avvia `pigdice try` e apri l'indirizzo che mostra.

night-title = **Serata giochi!**
night-starts = Inizio della festa: { $hour }, { $time }.
night-nobody-came = La serata giochi è finita: stavolta non si è unito nessuno.
night-off = - Serata giochi: disattivata. `/pigadmin night` ne fissa una.
night-on = - Serata giochi: { $days }, ore { $time }, in { $channel }
night-days = { $days ->
    [monday] ogni lunedì
    [tuesday] ogni martedì
    [wednesday] ogni mercoledì
    [thursday] ogni giovedì
    [friday] ogni venerdì
    [saturday] ogni sabato
    [sunday] ogni domenica
   *[daily] ogni giorno
}
night-next = La prossima: { $time }
night-resting = È in pausa, perché per quattro volte di fila non è venuto nessuno. Torna appena qui si gioca una festa.
night-resting-refused = È in pausa, perché non è stato possibile pubblicare l’invito. Risolto il problema, usa di nuovo `/pigadmin night`.
night-pings = L’invito menziona { $role }.
night-invitation-comes = L’invito arriva cinque minuti prima.
night-is-in-utc = L’ora è in UTC. Per usare la tua, imposta `timezone` in `/pigadmin settings`.
night-channel-gone = Quel canale non esiste più. Usa `/pigadmin night` in un altro.
night-unreadable-time = Non capisco quell’ora, quindi non è cambiato nulla. Scrivila come `20:00` o `8:30pm`.
night-not-everyone = Non menziono tutti, quindi non è cambiato nulla. Scegli un ruolo per chi vuole giocare.
night-role-closed = Dobbiamo poter menzionare quel ruolo sia tu che io, quindi non è cambiato nulla. Nelle sue impostazioni, consenti a chiunque di menzionarlo.
help-night = `/pigadmin night` fissa una festa a un’ora precisa e può menzionare un ruolo.
command-pigadmin-night = Fissa una festa in questo canale a un’ora precisa
command-pigadmin-night-day = In quali giorni
command-pigadmin-night-day-off = off: nessuna serata giochi
command-pigadmin-night-time = L’ora nel fuso del server, come 19:30 (20:00, se non scegli)
command-pigadmin-night-ping = Un ruolo che l’invito menziona
