### All that players read, in Spanish. This translation is model-made, and no native speaker has
### reviewed it. To mend it, see docs/languages.md. The English file explains each message.
###
### Glossary: Roll = Tirar, Hold = Guardar, Roll to 15 = Hasta 15, Skip = Saltar, a roll = tirada,
### bust = pifia, at stake = en juego, score = puntuación, both scores = marcador, move = jugada,
### turn = turno, round = ronda, game = partida, table = mesa, duel = duelo, computer = CPU,
### hint = pista, review = análisis, accuracy = precisión, chance to win = probabilidad de ganar,
### streak = racha, the daily five = el Pig del día, leaderboard = clasificación,
### easy = fácil, steady = constante, perfect = perfecto,
### seed = semilla, salt = sal, dice code = código de dados, lucky word = palabra de la suerte,
### Three Dice = Tres Dados, Triple = trío, Straight = escalera, Pair = par, Junk = basura.
### One file serves Spain and Latin America, so it keeps to words that both use.
### The party = fiesta, training = entrenamiento, bonus = pregunta extra, swing = vuelco.

## Numbers and lists

number-decimal = { $whole }.{ $fraction }
number-percent = { $number } %
number-under = menos de { $percent }
number-over = más de { $percent }
list-next = { $list }, { $item }
list-last = { $list } y { $item }
sentence-next = { $text } { $sentence }

## Names

name-numbered = { $player } ({ $number })
name-of-a-person = { $player } (persona)

## Seeds

seed-commitment = Código de dados: { $commitment }
seed-next = Próximo código de dados: { $commitment }
seed-revealed = Semilla: { $seed } · sal: { $salt }
seed-restored = Esta partida no cuenta para ninguna clasificación, porque el bot se restauró desde una copia de seguridad mientras se jugaba.

## Any request

request-repeated = Ese comando ya se ejecutó. `/pig start` muestra tu tablero, y `/dice stats`, tu partida de Tres Dados.
request-answer-follows = Ya viene la respuesta.
request-files-refused = Discord no aceptó el archivo aquí. Prueba en otro canal o pide a quien modera que me deje adjuntar archivos.
request-not-yours = Esa partida es de otra persona. ¿Empiezas la tuya?
request-gone = Esa partida ya no existe. ¿Empiezas otra?
request-bad-lucky-word = La palabra de la suerte debe tener de 1 a { $longest } caracteres en una sola línea. Prueba con otra.
request-unknown-button = No conozco ese botón, así que nada cambió. `/pigdice help` muestra lo que puedes hacer.
request-unknown-command = No conozco ese comando o esa opción, así que nada cambió. `/pigdice help` muestra lo que puedes hacer.
request-unreadable = No pude leer esa solicitud, así que nada cambió. Vuelve a intentarlo.
request-flooding = Más despacio, por favor. Esta vez nada cambió; vuelve a intentarlo en un momento.
request-still-exporting = Tu exportación anterior sigue en camino. Espera a que llegue.
request-busy = Ahora tengo mucho trabajo, y nada cambió. Vuelve a intentarlo en un momento.
request-not-made = Ahora no puedo usar mi base de datos, así que la jugada no se hizo y nada cambió. Vuelve a intentarlo en un momento.
request-partly-forgotten = La base de datos falló durante el borrado, así que puede que queden datos tuyos. Vuelve a usar `/pigdice forget` en un momento.
request-unconfirmed = Algo salió mal y no sé si la jugada se hizo. Tu partida está a salvo. Mírala antes de repetir un comando: toca un botón de su tablero, o usa `/pig start` o `/dice stats`.

## Help

help-title = **Dos juegos de dados. Toca un botón para jugar.**
help-pig = **Pig** es una carrera a 100: tira cuantas veces quieras, pero si sacas un 1, tu turno vale 0.
    - Juega contra la CPU con `/pig start`, o con tu gente con `/pig challenge`.
    - Usa los botones, o `/pig roll` y `/pig hold`. Con `/pig quit` te rindes.
    - `/pig hint` muestra tu probabilidad de ganar, y `/pig review`, cómo jugaste.
    - También tienes `/pig rules`, `/pig stats` y `/pig leaderboard`.
help-daily = **El Pig del día** trae cinco preguntas nuevas: ¿tirar o guardar? `/pig daily` te las hace y explica cada respuesta.
help-training = **El entrenamiento** te ayuda a corregir tus errores: `/pig train`.
help-three-dice = **Tres Dados** es pura suerte: tus tres dados contra los de la CPU.
    - `/dice round` juega una ronda y `/dice stop` termina la partida. También tienes `/dice rules` y `/dice stats`.
help-account = **Tus dados y tus datos**
    - `/pigdice fair` explica cómo verificar cada tirada.
    - `/pigdice export` te entrega tus partidas y `/pigdice forget` las borra.
help-privacy = Política de privacidad: { $link }
help-server = **Para quien gestiona el servidor:** `/pigadmin settings` activa un mensaje diario con los resultados y ajusta la zona horaria, el idioma y cuántos mensajes publica una partida.
help-button-pig = Pig
help-button-table = Con amigos
help-button-three-dice = Tres Dados

## Pig: names and buttons

pig-computer = CPU
pig-forgotten-player = Alguien
pig-level-easy = fácil
pig-level-steady = constante
pig-level-perfect = perfecto
pig-button-roll = Tirar
pig-button-roll-to = Hasta 15
pig-button-hold = Guardar
pig-button-hold-points = Guardar +{ $points }
pig-button-skip = Saltar
pig-button-hint = Pista
pig-button-rules = Reglas
pig-button-review = Análisis
pig-button-play-again = Jugar de nuevo
pig-button-give-up = Rendirme
pig-button-keep-playing = Seguir jugando

## Pig: the rules

pig-rules-turn =
    - Tira un dado cuantas veces quieras. Si sacas de 2 a 6, ese número se suma a tus puntos en juego.
    - Un 1 es una pifia: pierdes los puntos en juego y tu turno termina.
    - Guardar los suma a tu puntuación y termina tu turno. Antes debes tirar una vez.
pig-rules-solo =
    - La meta es 100 y la ronda siempre se completa. Empieza la CPU: si llega a 100, tienes un turno más; si tú llegas antes, ella ya no juega.
    - Gana la puntuación más alta. Si hay empate con 100 o más, cada cual juega otro turno.
pig-rules-roll-to = - «Hasta 15» tira por ti hasta que haya 15 puntos en juego. Se detiene antes si sale un 1, o si al guardar ganarías o llegarías a 100. Nunca guarda.
pig-rules-table =
    - La ronda siempre se completa y gana la puntuación más alta de 100 o más. Si varias personas la comparten, solo ellas siguen jugando.
    - Si pasas dos minutos sin jugar, el resto puede saltar tu turno. Tus puntos en juego se suman a tu puntuación. Si te saltan dos veces seguidas, quedas fuera.
    - Quien se rinde, pierde. Si solo queda una persona, gana. Tras una hora sin jugadas, la partida termina sin que nadie gane.
    - Con `pace:relaxed`, se puede saltar un turno al cabo de un día, y la partida termina tras una semana sin jugadas.
pig-rules-levels =
    - El nivel { pig-level-easy } guarda con 10 puntos en juego, y el { pig-level-steady }, con 20. Los dos guardan antes si así llegan a 100.
    - El { pig-level-perfect } siempre hace la jugada con mayor probabilidad de ganar. Ningún nivel ve los dados que van a salir.
pig-rules-title = **Pig a 100**
pig-rules-levels-title = **Los niveles de la CPU**
pig-rules-table-title = **De 2 a 6 personas**
pig-rules-welcome = Usa Tirar para juntar puntos y Guardar para quedártelos, por lo general con unos 20. Si sacas un 1, tu turno vale 0. Para ganar, llega a 100 y termina por delante.
pig-rules-reminder = Usa Tirar para juntar puntos y Guardar para quedártelos. Si sacas un 1, tu turno vale 0.

## Pig: the board

pig-title-solo = **Pig a 100: { $player } contra la CPU (nivel { $level })**
pig-title-table = **Pig a 100: { $players }, en ese orden**
pig-turn-held = { $player } sacó { $dice } y guardó: +{ $points }
pig-turn-bust = { $player } sacó { $dice }: pifia, sin puntos
pig-turn-skipped = A { $player } le saltaron el turno.
pig-turn-rolled-and-skipped = { $player } sacó { $dice } y le saltaron el turno: +{ $points }
pig-turn-gave-up = { $player } se rindió.
pig-turn-rolled-and-gave-up = { $player } sacó { $dice } y se rindió.
pig-turn-out = { $player } agotó su tiempo y queda fuera de la partida.
pig-turn-rolled-and-out = { $player } sacó { $dice }, agotó su tiempo y queda fuera de la partida.
pig-turn-unfinished = { $player } sacó { $dice } y ahí terminó la partida.
pig-single-roll = La { pig-computer } sacó { $dice } contra { $player }
pig-risk-past-target = Siguió tirando después de 100 para ser más difícil de alcanzar en el último turno.
pig-risk-behind = Siguió tirando después de 20 porque iba perdiendo.
pig-risk-near-finish = Siguió tirando después de 20 porque estaba cerca de 100.
pig-score = { $points } { $player }
pig-score-ahead = { $points } { $player }, { $gap } arriba
pig-score-behind = { $points } { $player }, { $gap } abajo
pig-score-quit = { $points } { $player } (se rindió)
pig-score-late = { $points } { $player } (agotó su tiempo)
pig-score-next = { $points } { $player } (va después)
pig-score-out = { $points } { $player } (fuera)
pig-last-turn = **Último turno:** { $goal }
pig-tie-break = **Ronda de desempate:** { $goal }
pig-goal-win = { $gap ->
    [0] { $player } necesita 1 punto o más para ganar.
   *[other] { $player } necesita { $points } puntos para ganar o { $gap } para empatar.
}
pig-goal-lead = { $gap ->
    [0] { $player } necesita 1 punto o más para tomar la delantera.
   *[other] { $player } necesita { $points } puntos para tomar la delantera o { $gap } para empatar.
}
pig-turn-so-far = { $player } sacó { $dice }: { $points } en juego. { $holding }
pig-holding-wins = **Si guarda, gana la partida.**
pig-holding-ties = **Si guarda, empata y la partida sigue.**
pig-holding-loses = **Si guarda, pierde la partida.**
pig-holding-ahead = Si guarda, { $player } queda { $gap ->
    [one] { $gap } punto
   *[other] { $gap } puntos
} arriba.
pig-holding-behind = Si guarda, { $player } queda { $gap ->
    [one] { $gap } punto
   *[other] { $gap } puntos
} abajo.
pig-holding-equal = Si guarda, { $player } empata en el primer puesto.
pig-your-turn = { $mention }, es tu turno.
pig-skip-opens = La partida espera esta jugada. Opción de saltar el turno: { $time }.
pig-second-skip-opens = { pig-skip-opens } Un segundo salto deja fuera a esta persona.

## Pig: results

pig-result-won = **¡{ $player } ganó por { $gap ->
    [one] { $gap } punto
   *[other] { $gap } puntos
} ({ $own } a { $theirs })!**
pig-result-lost = **{ $player } perdió contra la CPU por { $gap ->
    [one] { $gap } punto
   *[other] { $gap } puntos
} ({ $own } a { $theirs }).**
pig-result-gave-up = **{ $player } se rindió y perdió la partida** ({ $player } { $own }, CPU { $theirs }).
pig-result-table-won = **¡{ $player } ganó por { $gap ->
    [one] { $gap } punto
   *[other] { $gap } puntos
}!**
pig-result-last-one-in = **{ $player } ganó: no queda nadie más en la partida.**
pig-result-too-long = La partida llegó a 10 000 turnos, así que terminó. Quienes seguían jugando no ganan ni pierden.
pig-result-lapsed = La partida terminó tras una hora sin jugadas. Quienes seguían jugando no ganan ni pierden.
pig-result-lapsed-relaxed = La partida terminó tras una semana sin jugadas. Quienes seguían jugando no ganan ni pierden.
pig-result-accuracy = Precisión de { $accuracy }: { $band }
pig-band-flawless = impecable
pig-band-excellent = excelente
pig-band-good = buena
pig-band-fair = aceptable
pig-band-shaky = irregular
pig-band-rough = baja
pig-news-first-win = ¡Primera victoria contra la CPU en nivel { $level }!
pig-news-comeback = Toda una remontada: la probabilidad de ganar llegó a caer a { $chance }.
pig-news-flawless = { $player } hizo siempre la mejor jugada.
pig-news-run = { $wins ->
    [one] Ya va { $wins } victoria seguida contra la CPU.
   *[other] Ya van { $wins } victorias seguidas contra la CPU.
}
pig-news-best-turn = { $points ->
    [one] { $points } punto en un turno: { $player } nunca ha sumado más.
   *[other] { $points } puntos en un turno: { $player } nunca ha sumado más.
}
pig-news-duels = Victorias cara a cara: { $player } { $wins }, { $other } { $losses }.

## Pig: giving up, and moves that are refused

pig-quit-solo = ¿Te rindes ante la CPU (nivel { $level })? Tú tienes { $own } y ella, { $theirs }. Cuenta como derrota.
pig-quit-table = ¿Te rindes en la mesa de { $players } en { $channel }? Cuenta como derrota.
pig-quit-table-here = ¿Te rindes en la mesa de { $players }? Cuenta como derrota.
pig-gave-up = Te rendiste.
pig-gave-up-elsewhere = Te rendiste. El resto lo verá en { $channel } la próxima vez que toque un botón.
pig-kept-playing = Todo sigue igual. ¡A jugar!
pig-options-unused = Ya tienes una partida en curso, así que sigue como estaba y no se usaron tus opciones. `/pig quit` la termina.
pig-no-game = No tienes ninguna partida de Pig en curso aquí. ¿Empiezas una?
pig-no-game-but-last = No tienes ninguna partida de Pig en curso aquí. Esta fue la última:
pig-nothing-to-hold = Aún no hay nada que guardar. Tira primero.
pig-goal-out-of-range = `to` debe ser un número del 2 al 100, así que no hubo tirada. Vuelve a usar `/pig roll`.
pig-already-over = Esa partida ya terminó. Empieza otra con `/pig start`.

## Pig: hints

pig-hint-first-roll = **Tira.** Tienes { $own } y tu rival tiene { $theirs }. Tu probabilidad de ganar:
    - si tiras: { $roll }
    - si guardas: no se puede antes de la primera tirada
pig-hint-roll = **Es mejor tirar.** { pig-hint-chances }
pig-hint-hold = **Es mejor guardar.** { pig-hint-chances }
pig-hint-chances = Tienes { $own }, más { $points } en juego, y tu rival tiene { $theirs }. Tu probabilidad de ganar:
    - si tiras: { $roll }
    - si guardas: { $hold }
pig-hint-free = Esta pista es gratis porque aún no tienes elección.
pig-hint-cost = Esta pista cuenta como desperdiciar un punto porcentual de probabilidad de ganar, lo que baja cerca de un { $share } tu precisión en esta partida. Volver a pedirla antes de jugar no cuesta nada más.
pig-hint-weaker-opponent = Estas probabilidades suponen un rival perfecto, así que las tuyas son mayores.

## Pig: reviews

pig-review-accuracy = **Precisión de { $accuracy }** en esta partida.
pig-review-accuracy-with-hints = { $hints ->
    [one] **Precisión de { $accuracy }** en esta partida, con { $hints } pista.
   *[other] **Precisión de { $accuracy }** en esta partida, con { $hints } pistas.
}
pig-review-won = Le ganaste a la CPU (nivel { $level }), { $own } a { $theirs }.
pig-review-lost = Perdiste contra la CPU (nivel { $level }), { $own } a { $theirs }.
pig-review-won-duel = Le ganaste a { $opponent }, { $own } a { $theirs }.
pig-review-lost-duel = Perdiste contra { $opponent }, { $own } a { $theirs }.
pig-review-lapsed = La partida terminó sin que nadie ganara. Tenías { $own } y { $opponent } tenía { $theirs }.
pig-review-won-by-forfeit = Ganaste porque { $opponent } se rindió.
pig-review-won-on-time = Ganaste porque { $opponent } agotó su tiempo.
pig-review-lost-on-time = Agotaste tu tiempo, así que ganó { $opponent }.
pig-review-own-roll = en el turno { $turn }, sacaste un { $face } con { $points } en juego.
pig-review-their-roll = en el turno { $turn }, { $opponent } sacó un { $face } con { $points } en juego.
pig-review-computers-roll = en el turno { $turn }, la CPU sacó un { $face } con { $points } en juego.
pig-review-key-roll = **El mayor vuelco antes del último turno:** { $what } Tu probabilidad de ganar pasó de { $before } a { $after }.
pig-review-scores = Tenías { $own } y { $opponent } tenía { $theirs }.
pig-review-scores-computer = Tenías { $own } y la CPU tenía { $theirs }.
pig-review-best-move = **Tu mejor jugada** fue en el turno { $turn }.
pig-review-best-roll = Seguiste tirando con { $points } en juego, y eso te dio { $percent } más de probabilidad de ganar que guardar.
pig-review-best-hold = Guardaste antes de lo habitual, con { $points } en juego, y eso te dio { $percent } más de probabilidad de ganar que tirar.
pig-review-flawless = **Hiciste siempre la mejor jugada.**
pig-review-nothing-costly = **Ningún turno te salió caro.**
pig-review-costliest = **Tus turnos más costosos**
pig-slip-inaccuracy = **El turno { $turn }** te costó { $percent } de probabilidad de ganar: una imprecisión.
pig-slip-mistake = **El turno { $turn }** te costó { $percent } de probabilidad de ganar: un error.
pig-slip-blunder = **El turno { $turn }** te costó { $percent } de probabilidad de ganar: un error grave.
pig-slip-several = **El turno { $turn }** te costó { $percent } de probabilidad de ganar, en { $moves } jugadas. Esta fue la peor:
pig-slip-rolled = Tiraste con { $points } en juego, pero era mejor guardar.
pig-slip-held = Guardaste con { $points } en juego, pero era mejor tirar.
pig-slip-gave-up = Te rendiste, aunque aún podías ganar.
pig-review-causes = **Tu probabilidad de ganar empezó en { $opening }** y cambió por:
pig-cause-dice = los dados: { $change }
pig-cause-own = tus errores: { $change }
pig-cause-opponent = los errores de { $opponent }: { $change }
pig-cause-computer = los errores de la CPU: { $change }
pig-cause-clock = el tiempo agotado: { $change }
pig-chart-legend = El gráfico muestra tu probabilidad de ganar, turno a turno.
pig-chart-red-roll = El mayor vuelco está en rojo.
pig-chart-green-roll = El mayor vuelco está en verde.
pig-chart-dots = Tus jugadas: 🟡 imprecisión, 🟠 error, 🔴 error grave.
pig-chart = Gráfico de líneas de tu probabilidad de ganar. Empieza en { $opening }, varía entre { $lowest } y { $highest } y termina en { $end }.
pig-chart-marks = { $moves ->
    [one] Marca { $moves } jugada que te costó caro.
   *[other] Marca { $moves } jugadas que te costaron caro.
}

## Pig against the computer

solo-button-start = Empezar
solo-nothing-to-review = No hay nada que analizar hasta que termines una partida contra la CPU o un duelo.

## Tables: invitations

table-title-duel = **{ $host } reta a { $player } a un duelo de Pig**
table-title-open = **{ $host } abre una mesa de Pig de 2 a 6 personas**
table-relaxed = Ritmo tranquilo: hay hasta un día para cada jugada.
table-invite-duel = { $mention }, ¿juegas? Límite de tiempo: { $time }.
table-no-ping = Se envió sin notificación: en 15 minutos puedes avisar a tres personas, una vez a cada una.
table-invite-open = En la mesa: { $players }. Quien la organiza puede empezar cuando haya dos personas. Tras dos minutos, puede cualquiera de la mesa. Límite de tiempo: { $time }.
table-rematch = ¿Otra partida para { $players }? Toca Unirme para jugar. También puede unirse más gente.
table-started = La partida ya empezó.
table-declined = { $player } rechazó el reto.
table-withdrawn = { $host } anuló la invitación.
table-invitation-lapsed = Se acabó el tiempo de esta invitación. `/pig challenge` abre otra.
table-left = Saliste de esa mesa y ya puedes unirte a otra.
table-button-accept = Aceptar
table-button-decline = Rechazar
table-button-join = Unirme
table-button-leave = Salir
table-button-start = Empezar
table-button-withdraw = Anular
table-button-party = Empezar una fiesta

## Tables: refusals

table-not-yours = Ese botón es para otras personas. Empieza tu partida contra la CPU o reta a alguien con `/pig challenge`.
table-gone = Esa invitación ya se cerró. Abre otra con `/pig challenge` o empieza una partida contra la CPU.
table-turn-of = Es el turno de { $player }, no el tuyo. Espera a que termine, o toca Saltar si lleva demasiado tiempo sin jugar.
table-not-your-turn = No es tu turno. Espera a que termine este.
table-no-longer-playing = Ya saliste de esa partida. ¿Empiezas la tuya?
table-skip-too-early = Aún es pronto para saltar este turno. Fin de la espera: { $time }.
table-skip-self = Es tu turno: elige Tirar o Guardar. Saltar es para el resto, por si no estás.
table-no-hint = Solo hay pistas en las partidas contra la CPU. Un duelo se puede analizar cuando termina.
table-elsewhere = Tu mesa está en { $channel }, así que haz tu jugada allí. O empieza aquí una partida contra la CPU.
table-move-not-made = No se hizo ninguna jugada. La próxima irá a tu partida contra la CPU.
table-not-started = Tu mesa aún no ha empezado. Se empieza con los botones de su invitación.
table-challenge-self = El reto no puede ser para ti. Elige a otra persona o juega contra la CPU.
table-challenge-bot = Los bots no pueden sentarse a la mesa. Elige a una persona o juega contra la CPU.
table-unknown-pace = `pace` debe ser `quick` o `relaxed`, así que no se invitó a nadie. Vuelve a usar `/pig challenge`.
table-nobody-to-challenge = Nadie más puede unirse en este MD. Reta a alguien en un servidor o juega aquí contra la CPU.
table-replies-private = Aquí solo tú ves mis respuestas, así que nadie más vería la mesa. Necesitas el permiso «Usar aplicaciones externas» o que el servidor añada este bot. Aun así, puedes jugar contra la CPU.
table-already-joined = Ya estás en esta mesa.
table-already-started = Esa mesa ya empezó. Abre otra con `/pig challenge` o juega contra la CPU.
table-full = Esa mesa está llena. En una fiesta cabe todo el canal: ¿empiezas una con `/pig party`?
table-only-host-starts = Durante los primeros dos minutos, solo quien organiza la mesa puede empezar. Fin de la espera: { $time }.
table-not-joined = No estás en esta mesa. Únete primero.
table-not-host = Solo quien hizo esta invitación puede anularla.
table-own-challenge = Ese reto es tuyo. Espera la respuesta o anúlalo.
table-too-few = Una mesa necesita al menos dos personas. Espera a que alguien se una.
table-already-playing = Ya estás jugando en una mesa en { $channel }. Allí, `/pig challenge` muestra su tablero y con `/pig quit` la dejas.
table-already-playing-here = Ya estás jugando en una mesa aquí. Termina esa partida o déjala con `/pig quit`.
table-seated-elsewhere = { $player } está en otra mesa y no podría aceptar. Inténtalo más tarde o juega mientras contra la máquina.
table-already-waiting = Estás en una mesa que aún no ha empezado. ¿Quieres salir?

## Three Dice

three-dice-rules = **Tres Dados**
    Tiras tres dados con las caras 2, 3, 5 y 7, y la CPU tira otros tres. Gana la mejor mano. De mejor a peor:
    - Trío: tres iguales. Gana el más alto.
    - Escalera: 3-5-7 le gana a 2-3-5, en cualquier orden.
    - Par: gana el par más alto y, si son iguales, el tercer dado más alto.
    - Basura: 2-3-7 o 2-5-7. Basura contra basura siempre es empate.
    Las manos iguales empatan. Juega las rondas que quieras y, al terminar, verás un resumen.
three-dice-rules-short = **Tres Dados.** El trío le gana a la escalera; la escalera, al par; y el par, a la basura.
three-dice-computer = CPU
three-dice-triple = Trío de { $face }
three-dice-low-straight = Escalera baja
three-dice-high-straight = Escalera alta
three-dice-pair = Par de { $face }
three-dice-junk = Basura
three-dice-score = { $won ->
    [one] { $won } ganada
   *[other] { $won } ganadas
}, { $tied ->
    [one] { $tied } empatada
   *[other] { $tied } empatadas
}, { $lost ->
    [one] { $lost } perdida
   *[other] { $lost } perdidas
}
three-dice-result =
    { $result ->
        [win] **{ $player } gana:** { $reason }.
        [loss] **{ $player } pierde:** { $reason }.
       *[tie] **{ $player } empata:** { $reason }.
    }
    Ronda { $round }: { three-dice-score }.
three-dice-junk-ties = basura empata con basura
three-dice-equal = las manos son iguales
three-dice-higher-triple = el trío más alto se impone
three-dice-triple-over-straight = el trío le gana a la escalera
three-dice-triple-over-pair = el trío le gana al par
three-dice-triple-over-junk = el trío le gana a la basura
three-dice-higher-straight = la escalera más alta se impone
three-dice-straight-over-pair = la escalera le gana al par
three-dice-straight-over-junk = la escalera le gana a la basura
three-dice-higher-pair = el par más alto se impone
three-dice-higher-odd-die = con el mismo par, decide el tercer dado más alto
three-dice-pair-over-junk = el par le gana a la basura
three-dice-round-before = { $result ->
    [win] La ronda anterior fue una victoria: { $theirs } de la CPU contra { $own }.
    [loss] La ronda anterior fue una derrota: { $theirs } de la CPU contra { $own }.
   *[tie] La ronda anterior fue un empate: { $theirs } de la CPU contra { $own }.
}
three-dice-summary = { $rounds ->
    [one] **{ $player } jugó { $rounds } ronda: { three-dice-score }.**
   *[other] **{ $player } jugó { $rounds } rondas: { three-dice-score }.**
}
three-dice-at-limit = { $summary } Una partida no puede tener más rondas.
three-dice-lucky-unused = Tu partida ya había empezado, así que no se usó la palabra de la suerte. `/dice stop` termina la partida.
three-dice-private-unused = Solo esta ronda fue privada, porque tu partida ya había empezado en público. `/dice stop` la termina.
three-dice-no-sitting = No tienes ninguna partida de Tres Dados en curso aquí. ¿Empiezas una?
three-dice-no-sitting-but-last = No tienes ninguna partida de Tres Dados en curso aquí. Esta fue la última:
three-dice-button-start = Empezar
three-dice-button-new-sitting = Nueva partida
three-dice-button-play-again = Otra ronda
three-dice-button-stop = Terminar

## Why a move is the better one

why-nothing-at-stake = Antes de la primera tirada del turno no hay nada en juego, así que no hay motivo para parar.
why-holding-wins = Si al guardar ganas la partida, otra tirada solo puede poner en riesgo esa victoria.
why-holding-loses = En el último turno, guardar yendo por detrás es una derrota segura, así que tira para sacar los { $needed } puntos que te faltan.
why-holding-ties = Si guardas, solo empatas, pero con una tirada más ganas cinco de cada seis veces.
why-lead-too-small = A tu rival le queda un último turno, y una ventaja de { $lead ->
    [one] { $lead } punto
   *[other] { $lead } puntos
} es demasiado fácil de superar: sigue tirando hasta tener { $until } en juego.
why-lead-big-enough = Si guardas, a tu rival le queda un último turno para superar una ventaja de { $lead ->
    [one] { $lead } punto
   *[other] { $lead } puntos
}, y ampliarla no compensa el riesgo de sacar un 1.
why-target-in-reach = Si solo necesitas { $needed ->
    [one] { $needed } punto
   *[other] { $needed } puntos
} más para llegar a 100, intenta llegar en este turno.
why-opponent-near-target = Si tu rival solo necesita { $needed ->
    [one] { $needed } punto
   *[other] { $needed } puntos
} más para llegar a 100, te quedan pocos turnos, así que intenta llegar a 100 en este.
why-far-behind = Si vas perdiendo por { $gap ->
    [one] { $gap } punto
   *[other] { $gap } puntos
}, no bastan los 20 habituales por turno: con este marcador, sigue tirando hasta tener { $until } en juego.
why-little-at-stake = Con menos de 20 en juego, una tirada da en promedio más puntos de los que quita: con este marcador, sigue tirando hasta tener { $until } en juego.
why-twenty-is-too-early = Guardar con 20 es solo una regla aproximada, y con este marcador es demasiado pronto: sigue tirando hasta tener { $until } en juego.
why-lead-to-protect = Si guardas, sacas { $lead ->
    [one] { $lead } punto
   *[other] { $lead } puntos
} de ventaja, y vale la pena protegerla: con este marcador, basta tener { $enough } en juego para guardar.
why-too-much-behind = Aunque vayas perdiendo por { $gap ->
    [one] { $gap } punto
   *[other] { $gap } puntos
}, un gran turno vale demasiado para perderlo por un 1: con este marcador, basta tener { $enough } en juego para guardar.
why-too-much-at-stake = Con más de 20 en juego, una tirada quita en promedio más puntos de los que da: con este marcador, basta tener { $enough } en juego para guardar.

## Questions

question-position = Tu puntuación es **{ $own }** y la de tu rival, **{ $theirs }**. Tienes **{ $points }** en juego, así que si guardas llegas a { $held }.
question-position-last-turn = Es el último turno. { question-position }
question-ask = **¿Tirar o guardar?**
question-rules = La meta es 100, y con un 1 pierdes todo lo que está en juego. Tu rival juega a la perfección y el último turno es tuyo.
question-right-roll = **Correcto: es mejor tirar.**
question-right-hold = **Correcto: es mejor guardar.**
question-wrong-roll = **Elegiste tirar, pero es mejor guardar.**
question-wrong-hold = **Elegiste guardar, pero es mejor tirar.**
question-chances = Tu probabilidad de ganar es de { $roll } si tiras y de { $hold } si guardas.
question-first-stands = Ya habías respondido esta pregunta, y vale tu primera respuesta.
question-button-roll = Tirar
question-button-hold = Guardar
question-button-next = Siguiente

## The daily five

daily-name = Pig del día #{ $day }
daily-title = **{ daily-name }: pregunta { $number } de { $all }**
daily-streak = { $days ->
    [one] { $days } día
   *[other] { $days } días
}
daily-next = Próximas cinco preguntas: { $time }.
daily-todays-are-ready = Esas eran las preguntas de ayer. Las de hoy ya están listas.
daily-before-first-day = El Pig del día empieza el 1 de diciembre de 2026. ¡Vuelve entonces!
daily-not-yours = Esas preguntas son de otra persona. ¿Abres las tuyas?
daily-closed = Esas preguntas ya se cerraron. ¿Abres las de hoy?
daily-already-shared = Ya compartiste esta tarjeta aquí. Para compartirla en otro canal, usa `/pig daily` allí.
daily-nobody-would-see = Aquí Discord te muestra mis respuestas solo a ti, así que nadie más vería tu tarjeta. Usa `/pig daily` en otro servidor o en un MD y compártela allí.
daily-button-open = Pig del día
daily-button-share = Compartir
daily-button-try = Probar
daily-button-results = Resultados
daily-terminal-ask = ¿Tiras? Responde "y/r" para tirar o "n/h" para guardar. [y/n]

daily-unfinished = No terminaste las preguntas de ayer. Si las terminas primero, aún cuentan, también para tu racha. Al abrir las de hoy, se cierran.
daily-button-finish = Terminar las de ayer
daily-button-todays = Las de hoy
daily-button-answers = Respuestas
daily-recap-roll = **Tirar** con { $points } en juego, yendo { $own } a { $theirs }: { $roll } contra { $hold }.
daily-recap-hold = **Guardar** con { $points } en juego, yendo { $own } a { $theirs }: { $hold } contra { $roll }.
daily-others-rolled = Eligieron tirar aquí: { $rolled } de { $all }.
daily-standing = Terminaron aquí: { $players } · mejor { $best }
daily-standing-average = Terminaron aquí: { $players } · promedio { $average } · mejor { $best }
daily-standing-first = Eres la primera persona en terminar aquí.
daily-second-try = Estas cinco no cuentan para la clasificación, porque borraste tus datos ese mismo día.

## The bonus

bonus-button = Extra
bonus-title = **{ daily-name }: pregunta extra**
bonus-scores = Tienes **{ $own }** y tu rival tiene **{ $theirs }**.
bonus-ask = **¿Con cuántos puntos en juego empieza a ser mejor guardar?** Tienes un solo intento para ganar una estrella.
bonus-right = **Correcto: empieza a ser mejor guardar con { $points } en juego.**
bonus-wrong = **Elegiste { $chosen }, pero empieza a ser mejor guardar con { $points } en juego.**
bonus-chances = Con { $points } en juego: { $roll } de probabilidad de ganar si tiras y { $hold } si guardas.
bonus-closed = La pregunta extra solo se puede responder en su día. ¿Abres las preguntas de hoy?

## The daily post

post-played = { $players ->
    [one] { $players } participante
   *[other] { $players } participantes
}
post-played-average = { $players ->
    [one] { $players } participante
   *[other] { $players } participantes
}, promedio { $average }
post-invitation = Cinco preguntas: ¿tirar o guardar? Aquí nadie las ha terminado aún.
post-yesterday = Mejor resultado de ayer, con { $best }: { $players }.
post-hardest = Ayer la pregunta { $number } fue la más difícil: { $share } de aciertos.
post-champions = 🏆 Títulos de { $month }: { $champions }
post-own-place = **Tú:** { $mark }, puesto { $place } de { $players }
post-not-finished = No has terminado estas cinco aquí.
command-pig-daily = Cinco preguntas al día: ¿tirar o guardar?

## Training

training-title = **Entrenamiento**
training-title-own = **Entrenamiento: una posición de una partida tuya**
training-title-daily = **Entrenamiento: una pregunta que fallaste en el Pig del día**
training-title-new = **Entrenamiento: una posición nueva**
training-mistakes-left = { $mistakes ->
    [one] Te queda por repasar { $mistakes } error.
   *[other] Te quedan por repasar { $mistakes } errores.
}
training-no-mistakes = No te queda por repasar ningún error.
training-run = Aciertos seguidos: { $run }
training-not-yours = Esa pregunta es de otra persona. ¿Empiezas tu propio entrenamiento?
training-out-of-date = Esa pregunta ya no está vigente, así que tu respuesta no contó. ¿Sigues con otra?
training-button-train = Entrenar
command-pig-train = Repasa tus errores, mezclados con posiciones nuevas

## Stats

stats-pig-title = **Estadísticas de { $player } en Pig**, de todos los servidores y MD
stats-pig-title-here = **Estadísticas de { $player } en Pig**, de las partidas jugadas aquí
stats-pig-level = - Contra el nivel { $level }: { $games ->
    [one] { $games } partida
   *[other] { $games } partidas
}, { $won ->
    [one] { $won } ganada
   *[other] { $won } ganadas
}, { $lost ->
    [one] { $lost } perdida
   *[other] { $lost } perdidas
}
stats-pig-tables = - En mesas: { $games ->
    [one] { $games } partida
   *[other] { $games } partidas
}, { $won ->
    [one] { $won } ganada
   *[other] { $won } ganadas
}, { $lost ->
    [one] { $lost } perdida
   *[other] { $lost } perdidas
}
stats-pig-daily = - Pig del día: { $right ->
    [one] { $right } acierto
   *[other] { $right } aciertos
}
stats-pig-none = Aún no hay partidas terminadas. Juega una con `/pig start`.
stats-pig-turns = { $turns ->
    [one] Mejor turno: { $best }. Pifias: { $rate } ({ $busts } de { $turns } turno).
   *[other] Mejor turno: { $best }. Pifias: { $rate } ({ $busts } de { $turns } turnos).
}
stats-pig-accuracy = { $games ->
    [one] **Precisión de { $accuracy }** en la última partida contra la CPU, en cualquier nivel.
   *[other] **Precisión de { $accuracy }** en las últimas { $games } partidas contra la CPU, en cualquier nivel.
}
stats-streak = { $days ->
    [one] Racha diaria: 🔥 { $days } día.
   *[other] Racha diaria: 🔥 { $days } días.
}
stats-no-streak = Sin racha diaria. Empieza una con `/pig daily`.
stats-habit-holds-behind = Hábito más costoso: guardar demasiado pronto con mucha desventaja.
stats-habit-holds-ahead = Hábito más costoso: guardar demasiado pronto con mucha ventaja.
stats-habit-holds-close = Hábito más costoso: guardar demasiado pronto con el marcador ajustado.
stats-habit-holds-late = Hábito más costoso: guardar demasiado pronto cerca del final de la partida.
stats-habit-rolls-behind = Hábito más costoso: tirar de más con mucha desventaja.
stats-habit-rolls-ahead = Hábito más costoso: tirar de más con mucha ventaja.
stats-habit-rolls-close = Hábito más costoso: tirar de más con el marcador ajustado.
stats-habit-rolls-late = Hábito más costoso: tirar de más cerca del final de la partida.
stats-habit-gives-up = Hábito más costoso: rendirse en partidas que aún se pueden ganar.
stats-habit-none = Por ahora no se ve ningún hábito costoso.
stats-chart-legend = El gráfico muestra 🔵 la precisión en cada una de esas partidas, desde la más antigua, y 🟡 la de todas juntas.
stats-chart = Gráfico de líneas de la precisión en cada partida, desde la más antigua: { $scores }.
stats-dice-title = **Estadísticas de { $player } en Tres Dados**
stats-dice-title-here = **Estadísticas de { $player } en Tres Dados**, de las partidas jugadas aquí
stats-dice-none = Aún no hay rondas. Juega una con `/dice round`.
stats-dice-no-sitting = Partida en curso: ninguna aquí.
stats-dice-sitting = { $rounds ->
    [one] Partida en curso: { $rounds } ronda, { three-dice-score }.
   *[other] Partida en curso: { $rounds } rondas, { three-dice-score }.
}
stats-dice-all-time = { $rounds ->
    [one] Desde siempre: { $rounds } ronda, { three-dice-score }.
   *[other] Desde siempre: { $rounds } rondas, { three-dice-score }.
}
stats-dice-wins = Victorias: { $rate }. Récord de victorias seguidas: { $run }.
stats-dice-hand = - { $hand }: { $rolled }, o sea, { $rate } (lo esperado: { $expected })
stats-dice-triples = Tríos
stats-dice-straights = Escaleras
stats-dice-pairs = Pares
stats-dice-junk = Basura

## Stats: leaderboards

stats-wins-title-month = **Más victorias en Pig de este servidor, este mes**
stats-wins-title-all = **Más victorias en Pig de este servidor, desde siempre**
stats-wins-rule = Cuentan las partidas contra el nivel { pig-level-perfect } y en mesas. Una victoria en mesa solo cuenta con una puntuación de al menos { $points }. Rendirse siempre es una derrota.
stats-wins-entry = #{ $rank } { $player }: { $won ->
    [one] { $won } victoria
   *[other] { $won } victorias
} en { $games ->
    [one] { $games } partida
   *[other] { $games } partidas
}
stats-skill-title-month = **Mejor precisión en Pig de este servidor, este mes**
stats-skill-title-all = **Mejor precisión en Pig de este servidor, desde siempre**
stats-skill-rule-month = Cuentan las últimas { $recent } partidas de cada persona contra el nivel { pig-level-perfect }, aquí y este mes. Hacen falta { $fewest } para aparecer. El juego perfecto sin pistas da 100.
stats-skill-rule-all = Cuentan las últimas { $recent } partidas de cada persona contra el nivel { pig-level-perfect } aquí. Hacen falta { $fewest } para aparecer. El juego perfecto sin pistas da 100.
stats-skill-entry = #{ $rank } { $player }: precisión de { $accuracy }
stats-daily-title-month = **Más aciertos en el Pig del día, este mes**
stats-daily-title-all = **Más aciertos en el Pig del día, desde siempre**
stats-daily-rule = Aparecen quienes abrieron `/pig daily` en este servidor en ese periodo. Sus respuestas cuentan sin importar dónde las dieron.
stats-daily-stars-rule = En caso de empate, deciden las estrellas de la pregunta extra.
stats-daily-entry = #{ $rank } { $player }: { $right ->
    [one] { $right } acierto
   *[other] { $right } aciertos
}
stats-needs-daily = Para entrar en la clasificación, { $player } necesita abrir `/pig daily` aquí y tener 1 acierto.
stats-last-winner = 🏆 El mes pasado ganó { $player }
stats-last-winners = 🏆 El mes pasado ganaron { $players }
stats-other-winners = otras personas
stats-title = 🏆 Primer puesto aquí, { $month }: { $rankings }
stats-earlier-titles = 🏆 Títulos anteriores: { $count }
ranking-wins = victorias
ranking-skill = habilidad
ranking-daily = Pig del día
ranking-party = fiestas
month-of-year = { $month ->
    [jan] enero
    [feb] febrero
    [mar] marzo
    [apr] abril
    [may] mayo
    [jun] junio
    [jul] julio
    [aug] agosto
    [sep] septiembre
    [oct] octubre
    [nov] noviembre
   *[dec] diciembre
} de { $year }
stats-nobody-ranked = Aún no hay nadie en la clasificación.
stats-needs-win = { $player } necesita 1 victoria contra el nivel { pig-level-perfect } o en una mesa para entrar en la clasificación.
stats-needs-games = { $games ->
    [one] { $player } necesita { $games } partida más contra el nivel { pig-level-perfect } para entrar en la clasificación.
   *[other] { $player } necesita { $games } partidas más contra el nivel { pig-level-perfect } para entrar en la clasificación.
}
stats-outside-server = Las clasificaciones son de los servidores. Pídelas en uno, o mira aquí tus datos con `/pig stats`.

## Stats: taking results off the leaderboards

stats-remove-question = ¿Quitar de las clasificaciones de este servidor todos los resultados de { $player } hasta ahora? Afecta a todas las clasificaciones y todos los meses, y no se puede deshacer. Sus partidas, estadísticas y racha se conservan, y los resultados nuevos contarán.
stats-reset-question = ¿Quitar de las clasificaciones de este servidor los resultados de todo el mundo hasta ahora? Afecta a todas las clasificaciones y todos los meses, y no se puede deshacer. Las partidas, estadísticas y rachas se conservan, y los resultados nuevos contarán.
stats-removed = Listo. Los resultados anteriores de esa persona ya no están en las clasificaciones de este servidor.
stats-reset-done = Listo. Las clasificaciones de este servidor están vacías y vuelven a empezar con el próximo resultado.
stats-clearing-cancelled = No se quitó nada de las clasificaciones.
stats-clearing-out-of-date = Esa pregunta ya no está vigente, así que nada cambió. Si aún quieres hacerlo, vuelve a usar el comando.
stats-button-remove = Quitar
stats-button-reset = Reiniciar
stats-button-cancel = Cancelar

## Account: fair dice

account-fair-intro = **Dados que puedes verificar**
    Un número secreto, la semilla, decide todos los dados de una partida. Antes de jugar ves su código de dados: el SHA-256 de la semilla, también llamado compromiso. Así nadie puede cambiarla sin que se note. Luego se le añade una sal: tu palabra de la suerte (`lucky`) o un ID de Discord.
    Al terminar la partida, **Verificar** muestra la semilla y comprueba cada tirada. El programa `pigdice verify` hace lo mismo con el archivo de `/pigdice export`.
account-fair-commitments = **Tus códigos de dados aquí** (el tablero muestra la primera mitad)
account-fair-running-solo = - Partida de Pig en curso: { $commitment }
account-fair-running-table = - Mesa en curso: { $commitment }
account-fair-running-sitting = - Partida de Tres Dados en curso: { $commitment }
account-fair-next-solo = - Próxima partida de Pig: { $commitment }
account-fair-next-table = - Próxima mesa: { $commitment }
account-fair-next-sitting = - Próxima partida de Tres Dados: { $commitment }
account-fair-last-seed = **Tu última semilla revelada aquí**
account-fair-no-seed = Ninguna aún: la semilla se revela cuando termina su partida.
account-fair-pig-faces = **Caras en Pig** (lo esperado de cada una: tú { $own }, CPU { $theirs })
account-fair-pig-no-faces = **Caras en Pig:** aún no hay tiradas.
account-fair-dice-faces = **Caras en Tres Dados** (lo esperado de cada una: tú { $own }, CPU { $theirs })
account-fair-dice-no-faces = **Caras en Tres Dados:** aún no hay tiradas.
account-fair-face = { $face } tú { $own }, CPU { $theirs }
account-fair-small-samples = Unas pocas tiradas no prueban mucho: en 60 tiradas de un dado de Pig sin trampa, cada cara suele salir de 5 a 16 veces. La prueba son los códigos de dados.

## Account: checking a finished game

account-button-verify = Verificar
account-verify-sound = **Esta partida pasó la verificación.** Cada tirada sale de su semilla y su sal, y cada jugada sigue las reglas.
account-verify-unsound = **Esta partida no pasó la verificación.** Las jugadas registradas no cuadran con su semilla y su sal, o con las reglas. Avisa a quien administra este bot.
account-verify-proof =
    Código de dados completo: { $commitment }
    Semilla: { $seed }
    Sal: { $salt }
account-verify-about = La semilla y la sal deciden cada tirada. El código de dados es el SHA-256 de la semilla, también llamado compromiso.
account-verify-promised = Su primera mitad se mostró antes de jugar: si coincide, la semilla nunca se cambió. Más en `/pigdice fair`.
account-verify-not-promised = Si coincide con el código que llegó con las primeras tiradas, la semilla no se cambió después. Eso no demuestra cómo se eligió. Para ello, anota el código de tu próxima partida en `/pigdice fair` antes de empezar.
account-nothing-to-verify = Esa partida se borró, así que no se puede verificar.
account-still-running = Esa partida aún no ha terminado. Su semilla es secreta hasta el final.

## Account: export and forget

account-export = { $games ->
    [one] Aquí tienes { $games } partida terminada. `pigdice verify FILE` verifica cada tirada.
   *[other] Aquí tienes tus { $games } partidas terminadas. `pigdice verify FILE` verifica cada tirada.
}
account-export-daily = La exportación incluye tus respuestas al Pig del día ({ $days ->
    [one] { $days } día
   *[other] { $days } días
}).
account-export-training = La exportación incluye tu progreso en el entrenamiento.
account-export-in-parts = La exportación viene en { $files } archivos, y cada uno sirve por sí solo.
account-export-continued = Tu exportación continúa desde el archivo { $number } de { $files }.
account-export-file = Tus partidas terminadas, respuestas al Pig del día y entrenamiento, en JSON
account-nothing-to-export = Aún no tienes partidas terminadas para exportar. Una partida en curso no se incluye hasta que termina.
account-export-too-large = Tu exportación es demasiado grande para Discord. Pídesela a quien administra este bot: puede crearla con `pigdice export --user { $id }`.
account-forget-question = ¿Borrar todos tus datos, en todos los servidores y MD? Abandonarás tus partidas en curso y se borrarán para siempre tu ID, nombre, partidas, estadísticas y racha diaria. En las mesas donde jugaste quedará un asiento anónimo. Para conservar tus partidas, usa antes `/pigdice export`.
account-forgotten = Se borraron tu ID, nombre, partidas, estadísticas y racha diaria. Si vuelves a jugar, empiezas de cero.
account-forgotten-with-seeds = { account-forgotten } Estas eran las semillas de tus partidas en curso:
account-seeds-file = La semilla y la sal de cada una de tus partidas en curso, una partida por línea
account-nothing-stored = No tengo datos tuyos. Ya se borraron o aún no has jugado.
account-not-forgotten = No se borró nada.
account-still-forgetting = El borrado ya ha empezado y no se puede cancelar. El resto de tus datos se borrará en breve.
account-not-your-question = Esa pregunta era para otra persona. `/pigdice forget` borra tus propios datos.
account-button-delete = Borrar
account-button-cancel = Cancelar

## Sharing the result of a private game

share-button = Compartir
share-pig = Una partida de Pig contra la CPU (nivel { $level }):
share-three-dice = Una partida de Tres Dados contra la CPU:
share-no-result = Ese resultado ya no existe, así que no se puede compartir.
share-already-shared = Ya compartiste este resultado.
share-replies-private = Aquí solo tú ves mis respuestas, así que no puedo compartirlo. Necesitas el permiso «Usar aplicaciones externas» o que el servidor añada este bot.

## A server's settings

server-settings-title = **Ajustes de este servidor**
server-settings-saved = **Listo.** Las partidas en curso usarán los nuevos ajustes desde su próxima jugada.
server-messages-chosen = - Mensajes: { $mode }
server-messages-default = - Mensajes: { $mode } (predeterminado)
server-mode-roll = roll: un mensaje por cada tirada de la CPU
server-mode-turn = turn: un mensaje por cada turno
server-mode-board = board: un solo mensaje para toda la partida
server-mode-private = private: solo quien juega ve su partida contra la CPU
server-language-chosen = - Idioma: { $name } (`{ $tag }`). Lo que solo ve una persona sale en su propio idioma.
server-language-default = - Idioma: el de quien empieza la partida (predeterminado)
server-day = - Día: empieza a las { $hour } en { $zone }, donde ahora son las { $now }
server-unknown-zone = No conozco esa zona horaria, así que nada cambió. Escribe una ciudad grande en inglés. Los nombres más parecidos: { $nearest }
server-hour-out-of-range = `daily_hour` debe ser un número del 0 al 23, así que nada cambió.
server-post-off = - Mensaje diario: desactivado (predeterminado)
server-post-on = - Mensaje diario: en { $channel }, al empezar cada día
server-post-resting = Está en pausa porque aquí nadie ha jugado el Pig del día en tres días. Vuelve cuando alguien lo haga.
server-post-gone = El canal de la publicación diaria ya no existe. Elige `daily_post:here` en otro.
server-post-closed = No puedo publicar: no tengo permiso para ver ese canal o escribir en él. Concédemelo.
server-post-no-member = Si no estoy en la lista de miembros, la app se añadió sin su bot: invítame de nuevo con el enlace de quien me administra.
server-post-private-thread = No puedo publicar: es un hilo privado y no soy miembro. Mencióname allí una vez.
server-post-voice = No puedo publicar: en un canal de voz o de escenario también necesito el permiso Conectar. Concédemelo.
server-post-locked = No puedo publicar: ese hilo está bloqueado. Desbloquéalo.
server-post-filtered = No puedo publicar: el AutoMod del servidor bloquea el mensaje. Revisa sus reglas.
server-post-refused = No puedo publicar: Discord rechazó el mensaje. El motivo está en el registro del bot.
server-post-tries-again = Lo reintento cada media hora, o de inmediato si eliges `daily_post:here`.
server-post-deleted = La publicación de hoy se borró. `daily_post:here` la recupera.
server-post-needs-view = Para publicar aquí necesito el permiso «Ver canal», así que nada cambió. Dámelo y vuelve a intentarlo, o elige otro canal.
server-post-needs-send = Para publicar aquí necesito el permiso «Enviar mensajes», así que nada cambió. Dámelo y vuelve a intentarlo, o elige otro canal.
server-post-needs-thread = Para publicar aquí necesito el permiso «Enviar mensajes en hilos», así que nada cambió. Dámelo y vuelve a intentarlo, o elige otro canal.
server-not-manager = Para esto necesitas el permiso «Gestionar servidor», así que nada cambió.
server-not-installed = `/pigadmin` solo funciona en un servidor que haya añadido este bot, así que nada cambió.

## Descriptions of commands

command-option-lucky = Una palabra tuya para mezclarla con los dados
command-option-private = Juega sin que nadie más lo vea
command-option-whose = De quién son los resultados (tuyos, si no eliges)
command-pig = Pig: una carrera a 100
command-pig-start = Empieza una partida contra la CPU o vuelve a ver tu tablero
command-pig-start-level = El nivel de la CPU ({ pig-level-perfect }, si no eliges)
command-pig-roll = Tira el dado
command-pig-roll-to = Sigue tirando hasta tener estos puntos en juego (de 2 a 100)
command-pig-hold = Suma tus puntos en juego a tu puntuación y termina tu turno
command-pig-quit = Ríndete en tu partida
command-pig-rules = Las reglas de Pig
command-pig-stats = Partidas ganadas y perdidas, precisión, hábito más costoso y más
command-pig-hint = Tu probabilidad de ganar si tiras y si guardas
command-pig-review = Precisión, suerte y errores en tu último duelo o partida contra la CPU
command-pig-challenge = Reta a alguien o abre una mesa de 2 a 6 personas
command-pig-challenge-player = A quién retas (déjalo vacío para una mesa abierta)
command-pig-challenge-pace = Cuánto espera la partida a cada persona (quick, si no eliges)
command-pig-challenge-pace-quick = quick: dos minutos para cada jugada
command-pig-challenge-pace-relaxed = relaxed: un día para cada jugada, para quienes no se conectan a la vez
command-on-profile = Retar a un duelo de Pig
command-pig-leaderboard = El top 10 de este servidor
command-pig-leaderboard-by = Criterio de la clasificación
command-pig-leaderboard-by-wins = victorias
command-pig-leaderboard-by-skill = habilidad
command-pig-leaderboard-by-daily = Pig del día
command-pig-leaderboard-period = Qué resultados cuentan (los de este mes, o todos si este mes aún no hay nadie en la lista)
command-pig-leaderboard-period-month = este mes
command-pig-leaderboard-period-all = desde siempre
command-pigadmin-remove = Quita de las clasificaciones del servidor los resultados de una persona hasta ahora
command-pigadmin-remove-player = De quién son los resultados que se quitan
command-pigadmin-reset = Quita de las clasificaciones del servidor los resultados de todo el mundo hasta ahora
command-dice = Tres Dados: gana la mejor mano
command-dice-round = Juega una ronda contra la CPU
command-dice-stop = Termina tu partida, con un resumen
command-dice-stats = Rondas ganadas, empatadas y perdidas, y manos obtenidas
command-dice-rules = Las reglas de Tres Dados
command-pigdice = Ayuda, dados sin trampa y tus datos
command-pigdice-help = Qué hace este bot
command-pigdice-fair = Cómo verificar los dados
command-pigdice-export = Tus partidas terminadas, respuestas al Pig del día y entrenamiento, en un archivo JSON
command-pigdice-forget = Borra todos tus datos
command-pigadmin = Para quien gestiona el servidor: ajustes y clasificaciones
command-pigadmin-settings = Mira o cambia los ajustes de este servidor
command-pigadmin-settings-messages = Cuántos mensajes publica una partida
command-pigadmin-settings-language = El idioma de los mensajes que ve todo el mundo
command-pigadmin-settings-messages-default = default: lo que eligió quien administra el bot
command-pigadmin-settings-language-default = default: el idioma de quien empieza la partida
command-pigadmin-settings-post = Un mensaje silencioso al día sobre cómo va este servidor en el Pig del día
command-pigadmin-settings-post-here = here: publicar en este canal cada día
command-pigadmin-settings-post-off = off: sin mensaje diario
command-pigadmin-settings-zone = La zona horaria del servidor o su ciudad, como Europe/Berlin, Los Angeles, default
command-pigadmin-settings-hour = La hora a la que llegan las preguntas del día y su mensaje, de 0 a 23 (0, si no eliges)

## Playing in a terminal

terminal-player = Participante
terminal-how-to-answer = Responde "y/r" para tirar, "n/h" para guardar o "?" para una pista.
terminal-roll-again = ¿Tirar de nuevo? [y/n]
terminal-play-again = ¿Jugar de nuevo? [y/n]
terminal-yes-or-no = Responde "y" (sí) o "n" (no).
terminal-end-of-input = No llegan más respuestas, así que la partida termina aquí. ¡Gracias por jugar!

## The party

party-invitation-title = **¡{ $host } invita a todo el mundo a una fiesta de Pig!**
party-invitation-rules =
    Un dado para todo el mundo: cada tirada suma puntos en juego, y un 1 se los lleva todos.
    Toca **Guardar** a tiempo para quedártelos. La ronda en la que alguien llega a 100 es la última.
party-invitation-joined = En la fiesta: { $players }
party-others = { $count ->
    [one] { $count } persona
   *[other] { $count } personas
} más
party-invitation-starts = Inicio: { $time }, o cuando quien organiza toque Empezar.
party-invitation-started = La fiesta ya empezó. Toca Guardar en su tablero para unirte.
party-called-off = La fiesta se ha cancelado.
party-round-title = **Fiesta, ronda { $round }** · { $players ->
    [one] juega { $players }
   *[other] juegan { $players }
}
party-last-round-title = **¡Última ronda!** A superar: { $points }
party-at-stake = { $points } en juego
party-bust = ¡Un 1! Adiós a { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
}
party-everyone-held = Todo el mundo guardó
party-the-rest-are-away = Los demás no están
party-only-the-absent = { $players }: ¿hay alguien? Toca Seguir o la ronda termina.
party-still-in = { $players ->
    [one] { $players } sigue
   *[other] { $players } siguen
} en la ronda
party-caught = El 1 atrapó a { $players ->
    [one] { $players } persona
   *[other] { $players } personas
}
party-next-roll = Próxima tirada: { $time }
party-next-round = Próxima ronda: { $time }
party-pace = Una tirada cada { $seconds } segundos
party-round-ends = Fin de la ronda: { $time }
party-result-follows = Esa fue la última ronda…
party-paused = En pausa. Toca cualquier botón.
party-held = Puntos guardados: { $players }
party-nobody-held = Nadie ha guardado.
party-score-still-in = { $points } { $player }, en la ronda
party-score-needs = { $points } { $player }, necesita { $needed }
party-score-has-enough = { $points } { $player }, puede liderar
party-over-title = **¡Se acabó la fiesta!** { $players ->
    [one] Jugó { $players }
   *[other] Jugaron { $players }
}
party-ended-unattended = Nadie guardó en cinco rondas seguidas, así que nadie gana.
party-ended-too-long = Nadie llegó a 100 en 40 rondas, así que nadie gana.
party-ended-waiting = La fiesta estuvo 15 minutos detenida, así que nadie gana.
party-ended-by-a-manager = Un admin la terminó, así que nadie gana.
party-boldest-hold = Jugada más audaz: +{ $points }, de { $players }
party-comeback = Remontada: { $player } perdía por { $gap } tras la ronda { $round }
party-button-my-score = Mi puntuación
party-button-stay-in = Seguir
party-button-standings = Clasificación

## The party: what one player is told

party-joined = ¡Ya estás dentro! No pierdas de vista el tablero y toca Guardar antes de que salga un 1.
party-already-joined = Ya estás en esta fiesta.
party-banked = **¡+{ $points }!** Ahora tienes { $score }.
party-best-shown = En la última tirada, la mejor puntuación era { $best }.
party-you-need = Necesitas { $needed } en juego para superar { $best }.
party-already-held = Ya guardaste en esa ronda: +{ $points }.
party-too-late = Demasiado tarde: la ronda terminó antes de que pudieras guardar, así que no sumaste nada.
party-too-late-to-stay = Esa ronda terminó, pero las próximas te esperarán.
party-my-score = Tienes **{ $score }** y vas en el puesto { $place } de { $players }.
party-my-score-alone = Tienes **{ $score }**.
party-standings-title = **Clasificación** · participantes: { $players }
party-my-score-final = Terminaste con **{ $score }**, en el puesto { $place } de { $players }.
party-you-are-in = Sigues en la ronda, con { $points } en juego.
party-you-have-held = Ya guardaste, así que descansas el resto de la ronda.
party-not-playing = Aún no estás jugando. Toca Guardar en el tablero para unirte, empezando desde 0.
party-not-joined = Aún no estás jugando. Toca Unirme.
party-did-not-play = No jugaste en esta fiesta. Empieza otra con `/pig party`.
party-already-started = La fiesta ya está en marcha. Toca Guardar en su tablero para unirte.
party-not-host = Solo quien organiza la fiesta o un admin puede adelantarla o cancelarla. Empezará sola.
party-options-ignored = Este canal ya tiene una fiesta, así que se ignoraron tus opciones.
party-played-on-its-board = Aquí juegas en la fiesta, así que usa sus botones. `/pig party` vuelve a mostrarlos.
party-stopped = Has terminado la fiesta, sin ganador.
party-none-here = No hay ninguna fiesta en este canal, así que nada cambió.
party-full = Esta fiesta está llena: ya hay 1000 personas. Empieza otra con `/pig party` en otro canal.
party-is-over = Esa fiesta ya terminó. Empieza otra con `/pig party`.
party-pace-out-of-range = `seconds` debe ser un número del 3 al 10, así que la fiesta no empezó. Vuelve a usar `/pig party`.
party-notice-out-of-range = `minutes` debe ser un número del 1 al 10, así que la fiesta no empezó. Vuelve a usar `/pig party`.
party-nobody-here = Nadie más puede unirse en este MD. Organiza una fiesta en un servidor o juega aquí contra la CPU.
party-replies-private = Aquí solo tú ves mis respuestas, así que nadie más vería la fiesta. Necesitas el permiso «Usar aplicaciones externas» o que el servidor añada este bot. Aun así, puedes jugar contra la CPU.
party-rules = **La fiesta**
    - Cada tirada vale para todo el mundo. La ronda empieza con tres dados, y su suma queda en juego.
    - Cada pocos segundos tiro uno más. Si sale de 2 a 6, se suma a los puntos en juego.
    - **Guardar** los suma a tu puntuación, y descansas el resto de la ronda.
    - Un 1 termina la ronda, y quien no haya guardado no suma nada en ella.
    - La ronda en la que alguien llega a 100 es la última. Gana la puntuación más alta, y si hay empate se comparte el puesto.
    - Puedes unirte cuando quieras: solo toca Guardar.
    - Quién guardó es secreto hasta la siguiente tirada.
    - La ronda no espera a quien no tocó nada en ella ni en las dos anteriores.
    - Para ganar a muchos debes aguantar más que en un duelo: alguien tendrá suerte.

## The party elsewhere

help-party = **La fiesta** es Pig para todo el canal a la vez, con un dado y un botón: `/pig party`.
party-button-rules-elsewhere = Reglas de la fiesta
stats-pig-parties = - Fiestas: { $played ->
    [one] { $played } jugada
   *[other] { $played } jugadas
}, { $won ->
    [one] { $won } ganada
   *[other] { $won } ganadas
}
stats-party-title-month = **Más personas superadas en fiestas, este mes**
stats-party-title-all = **Más personas superadas en fiestas, desde siempre**
stats-party-rule = Cuentan las fiestas de aquí en las que ganó alguien. En cada una superas a quienes sumaron puntos, pero menos que tú.
stats-party-entry = #{ $rank } { $player }: { $beaten ->
    [one] { $beaten } persona superada
   *[other] { $beaten } personas superadas
}
stats-needs-party = Para entrar en la clasificación, { $player } necesita superar a 1 persona aquí en `/pig party`.
account-export-parties = La exportación incluye { $parties ->
    [one] { $parties } fiesta en la que
   *[other] { $parties } fiestas en las que
} jugaste.
command-pig-party = Una fiesta de Pig para todo el canal: un dado, un botón
command-pig-party-seconds = Segundos entre tiradas, de 3 a 10 (6, si no eliges)
command-pig-party-minutes = Minutos hasta que empiece sola, de 1 a 10 (1, si no eliges)
command-pigadmin-stop = Termina la fiesta de este canal, sin ganador
command-pig-leaderboard-by-party = fiestas

## pigdice try

page-about = Esta es la página de pigdice, no Discord. Ejecuta el bot de verdad en este equipo y no guarda nada cuando lo detienes.
page-hosting = Para ponerlo en un servidor real, ejecuta `pigdice` y sigue sus pasos para obtener un token de bot.
page-add-guests = Añadir invitados
page-skip-day = Saltar un día
page-guest = Invitado { $number }
page-guests-came = Han llegado { $guests } invitados simulados. Se unen a las fiestas, aceptan desafíos y responden las preguntas del día.
page-member = Eres
page-manager = { $player } (admin)
page-name = Nombre
page-language = Idioma
page-private = Solo tú puedes verlo
page-commands = Escribe / para ver comandos
page-send = Enviar
page-stopped = pigdice se ha detenido. Para volver a jugar, ejecuta `pigdice try` y abre la dirección que muestra.

night-title = **¡Noche de juegos!**
night-starts = Inicio de la fiesta: { $hour }, { $time }.
night-nobody-came = La noche de juegos terminó: esta vez no se unió nadie.
night-off = - Noche de juegos: desactivada. `/pigadmin night` programa una.
night-on = - Noche de juegos: { $days }, { $time }, en { $channel }
night-days = { $days ->
    [monday] cada lunes
    [tuesday] cada martes
    [wednesday] cada miércoles
    [thursday] cada jueves
    [friday] cada viernes
    [saturday] cada sábado
    [sunday] cada domingo
   *[daily] cada día
}
night-next = La próxima: { $time }
night-resting = Está en pausa porque no vino nadie cuatro veces seguidas. Vuelve cuando se juegue una fiesta aquí.
night-resting-refused = Está en pausa porque no se pudo publicar la invitación. Cuando lo arregles, vuelve a usar `/pigadmin night`.
night-pings = La invitación menciona a { $role }.
night-invitation-comes = La invitación llega cinco minutos antes.
night-is-in-utc = Esa hora es UTC. Para usar la tuya, ajusta `timezone` en `/pigadmin settings`.
night-channel-gone = Ese canal ya no existe. Usa `/pigadmin night` en otro.
night-unreadable-time = No entiendo esa hora, así que nada cambió. Escríbela como `20:00` o `8:30pm`.
night-not-everyone = No menciono a todo el mundo, así que nada cambió. Elige un rol para quienes quieran jugar.
night-role-closed = Tú y yo debemos poder mencionar ese rol, así que nada cambió. En sus ajustes, permite que cualquiera lo mencione.
help-night = `/pigadmin night` programa una fiesta a una hora fija y puede mencionar un rol.
command-pigadmin-night = Programa una fiesta en este canal a una hora fija
command-pigadmin-night-day = Qué días
command-pigadmin-night-day-off = off: sin noche de juegos
command-pigadmin-night-time = La hora en la zona del servidor, como 19:30 (20:00, si no eliges)
command-pigadmin-night-ping = Un rol al que menciona la invitación
