### All that players read, in Polish. This translation is model-made, and no native speaker has
### reviewed it. To mend it, see docs/languages.md. The English file explains each message.
###
### Glossary: Roll = Rzut (rzucać), Hold = Pas (pasować), Roll to 15 = Rzuty do 15, Skip = Pomiń,
### bust = skucha, points at stake = pula, score = wynik, turn = tura, round = runda, move = ruch,
### table = stół, duel = pojedynek, hint = porada, review = analiza, accuracy = dokładność,
### streak = seria, the daily five = Piątka dnia, leaderboard = ranking, Verify = Sprawdź,
### easy = łatwy, steady = solidny, perfect = perfekcyjny,
### seed = ziarno, salt = sól, dice code = kod kości, lucky word = szczęśliwe słowo,
### Three Dice = Trzy kości, hand = układ, Triple = trójka, Straight = strit, Pair = para, Junk = pudło,
### the party = impreza, swing = zwrot, to run out of time = przekroczyć czas.

## Numbers and lists

number-decimal = { $whole },{ $fraction }
number-percent = { $number }%
number-under = poniżej { $percent }
number-over = ponad { $percent }
list-next = { $list }, { $item }
list-last = { $list } i { $item }
sentence-next = { $text } { $sentence }

## Names

name-numbered = { $player } ({ $number })
name-of-a-person = { $player } (człowiek)

## Seeds

seed-commitment = Kod kości: { $commitment }
seed-next = Następny kod kości: { $commitment }
seed-revealed = Ziarno: { $seed } · sól: { $salt }
seed-restored = Ta gra nie liczy się do żadnego rankingu, bo w jej trakcie bota przywrócono z kopii zapasowej.

## Any request

request-repeated = To polecenie już wykonano. `/pig start` pokaże twoją planszę, a `/dice stats` twoją grę w Trzy kości.
request-answer-follows = Odpowiedź za chwilę.
request-files-refused = Discord nie przyjął tu pliku. Spróbuj na innym kanale albo poproś moderację, by pozwoliła mi załączać pliki.
request-not-yours = To gra innej osoby. Zaczniesz własną?
request-gone = Tej gry już nie ma. Zaczniesz nową?
request-bad-lucky-word = Szczęśliwe słowo ma od 1 do { $longest ->
    [one] { $longest } znaku
    [few] { $longest } znaków
    [many] { $longest } znaków
   *[other] { $longest } znaków
} w jednym wierszu. Spróbuj innego.
request-unknown-button = Nie znam tego przycisku, więc nic się nie zmieniło. `/pigdice help` pokaże, co możesz zrobić.
request-unknown-command = Nie znam tego polecenia lub opcji, więc nic się nie zmieniło. `/pigdice help` pokaże, co możesz zrobić.
request-unreadable = Nie udało się odczytać tego żądania, więc nic się nie zmieniło. Spróbuj ponownie.
request-flooding = Zwolnij trochę. Tym razem nic się nie zmieniło; spróbuj za chwilę.
request-still-exporting = Twój poprzedni eksport jest jeszcze w drodze. Poczekaj na niego.
request-busy = Mam teraz dużo pracy i nic się nie zmieniło. Spróbuj za chwilę.
request-not-made = Nie mam teraz dostępu do bazy danych, więc ruchu nie wykonano i nic się nie zmieniło. Spróbuj za chwilę.
request-partly-forgotten = Baza danych zawiodła podczas usuwania, więc część twoich danych mogła zostać. Za chwilę użyj `/pigdice forget` jeszcze raz.
request-unconfirmed = Coś poszło nie tak i nie wiem, czy ten ruch został wykonany. Twoja gra jest bezpieczna. Zajrzyj do niej, zanim powtórzysz polecenie: naciśnij przycisk na jej planszy albo użyj `/pig start` lub `/dice stats`.

## Help

help-title = **Dwie gry w kości. Naciśnij przycisk i graj.**
help-pig = **Pig** to wyścig do 100: rzucasz, ile chcesz, ale gdy wypadnie 1, tura daje 0 punktów.
    - Graj z komputerem przez `/pig start` albo ze znajomymi przez `/pig challenge`.
    - Używaj przycisków albo `/pig roll` i `/pig hold`. `/pig quit` poddaje grę.
    - `/pig hint` pokaże szansę na wygraną, a `/pig review` oceni twoją grę.
    - Są też `/pig rules`, `/pig stats` i `/pig leaderboard`.
help-daily = **Piątka dnia** to co dzień nowe pytania: rzut czy pas? `/pig daily` zadaje je i objaśnia każdą odpowiedź.
help-training = **Trening** to ćwiczenia na własnych błędach: `/pig train`.
help-three-dice = **Trzy kości** to czysta loteria: twoje trzy kości kontra kości komputera.
    - `/dice round` rozgrywa rundę, a `/dice stop` kończy grę. Są też `/dice rules` i `/dice stats`.
help-account = **Twoje kości i dane**
    - `/pigdice fair` pokaże, jak sprawdzić każdy rzut.
    - `/pigdice export` wyśle ci twoje gry, a `/pigdice forget` je usunie.
help-privacy = Polityka prywatności: { $link }
help-server = **Dla zarządzających serwerem:** `/pigadmin settings` włącza codzienny post z wynikami oraz ustawia strefę czasową, język i liczbę wiadomości w grze.
help-button-pig = Pig
help-button-table = Ze znajomymi
help-button-three-dice = Trzy kości

## Pig: names and buttons

pig-computer = Komputer
pig-forgotten-player = Ktoś
pig-level-easy = łatwy
pig-level-steady = solidny
pig-level-perfect = perfekcyjny
pig-button-roll = Rzut
pig-button-roll-to = Rzuty do 15
pig-button-hold = Pas
pig-button-hold-points = Pas +{ $points }
pig-button-skip = Pomiń
pig-button-hint = Porada
pig-button-rules = Zasady
pig-button-review = Analiza
pig-button-play-again = Jeszcze raz
pig-button-give-up = Poddaj się
pig-button-keep-playing = Graj dalej

## Pig: the rules

pig-rules-turn =
    - Rzucaj kością, ile chcesz. Oczka od 2 do 6 trafiają do twojej puli.
    - Jedynka to skucha: tracisz pulę i twoja tura się kończy.
    - Pas dopisuje pulę do wyniku i kończy turę. Najpierw trzeba choć raz rzucić.
pig-rules-solo =
    - Cel to 100, a rundę zawsze gra się do końca. Zaczyna komputer, więc gdy dojdzie do 100, masz jeszcze jedną turę; gdy ty dojdziesz do 100 wcześniej, on już jej nie ma.
    - Wygrywa wyższy wynik. Jeśli remisujecie, mając co najmniej 100, gracie jeszcze po jednej turze.
pig-rules-roll-to = - Przycisk „Rzuty do 15” rzuca za ciebie, aż w puli będzie 15 punktów. Przerywa wcześniej po jedynce lub gdy pas dałby wygraną albo 100 punktów. Nigdy nie pasuje za ciebie.
pig-rules-table =
    - Rundę zawsze gra się do końca, a wygrywa najwyższy wynik, co najmniej 100. Jeśli ma go kilka osób, dalej grają tylko one.
    - Jeśli przez dwie minuty nie zrobisz ruchu, inni mogą zakończyć twoją turę przyciskiem „Pomiń”. Pula trafia wtedy do twojego wyniku. Po dwóch pominięciach z rzędu odpadasz.
    - Kto się poddaje, przegrywa. Jeśli zostanie jedna osoba, wygrywa. Po godzinie bez ruchu gra kończy się bez zwycięzcy.
    - Przy `pace:relaxed` turę można pominąć po dobie, a gra kończy się po tygodniu bez ruchu.
pig-rules-levels =
    - Komputer { pig-level-easy } pasuje przy 10 punktach w puli, a { pig-level-steady } przy 20, chyba że pas już wcześniej daje 100.
    - Komputer { pig-level-perfect } zawsze wybiera ruch z największą szansą na wygraną. Żaden poziom nie zna przyszłych rzutów.
pig-rules-title = **Pig do 100**
pig-rules-levels-title = **Poziomy komputera**
pig-rules-table-title = **Gra dla 2–6 osób**
pig-rules-welcome = „Rzut” zbiera punkty, a „Pas” je zapisuje. Zwykle warto spasować przy około 20. Gdy wypadnie 1, tura daje 0. Aby wygrać, dojdź do 100 i skończ na prowadzeniu.
pig-rules-reminder = „Rzut” zbiera punkty, a „Pas” je zapisuje. Gdy wypadnie 1, tura daje 0.

## Pig: the board

pig-title-solo = **Pig do 100: { $player } kontra komputer (poziom { $level })**
pig-title-table = **Pig do 100, grają kolejno: { $players }**
pig-turn-held = { $player } wyrzuca { $dice } i pasuje: +{ $points }
pig-turn-bust = { $player } wyrzuca { $dice }: skucha, bez punktów
pig-turn-skipped = { $player }: tura pominięta.
pig-turn-rolled-and-skipped = { $player } wyrzuca { $dice }, tura pominięta: +{ $points }
pig-turn-gave-up = { $player } poddaje się.
pig-turn-rolled-and-gave-up = { $player } wyrzuca { $dice } i poddaje się.
pig-turn-out = { $player } przekracza czas i odpada z gry.
pig-turn-rolled-and-out = { $player } wyrzuca { $dice }, przekracza czas i odpada z gry.
pig-turn-unfinished = { $player } wyrzuca { $dice } i na tym gra się kończy.
pig-single-roll = { pig-computer } wyrzuca { $dice } (gra z nim { $player })
pig-risk-past-target = Nie stanął na 100, by trudniej było go dogonić w ostatniej turze.
pig-risk-behind = Nie stanął na 20, bo przegrywał.
pig-risk-near-finish = Nie stanął na 20, bo był blisko 100.
pig-score = { $points } { $player }
pig-score-ahead = { $points } { $player }, przewaga { $gap }
pig-score-behind = { $points } { $player }, strata { $gap }
pig-score-quit = { $points } { $player } (rezygnacja)
pig-score-late = { $points } { $player } (czas minął)
pig-score-next = { $points } { $player } (zaraz gra)
pig-score-out = { $points } { $player } (poza grą)
pig-last-turn = **Ostatnia tura:** { $goal }
pig-tie-break = **Dogrywka po remisie:** { $goal }
pig-goal-win = { $gap ->
    [0] { $player } potrzebuje co najmniej 1 pkt do wygranej.
   *[other] { $player } potrzebuje { $points } pkt do wygranej lub { $gap } do remisu.
}
pig-goal-lead = { $gap ->
    [0] { $player } potrzebuje co najmniej 1 pkt, by objąć prowadzenie.
   *[other] { $player } potrzebuje { $points } pkt, by objąć prowadzenie, lub { $gap } do remisu.
}
pig-turn-so-far = { $player } wyrzuca { $dice }: { $points } w puli. { $holding }
pig-holding-wins = **Pas daje wygraną.**
pig-holding-ties = **Pas daje remis i gra toczy się dalej.**
pig-holding-loses = **Pas oznacza przegraną.**
pig-holding-ahead = Po pasie { $player } będzie mieć { $gap } pkt przewagi.
pig-holding-behind = Po pasie { $player } będzie mieć { $gap } pkt straty.
pig-holding-equal = Po pasie { $player } zrówna się z liderem.
pig-your-turn = { $mention }, twoja tura.
pig-skip-opens = Gra czeka na tę turę. Najwcześniejszy moment na jej pominięcie: { $time }.
pig-second-skip-opens = { pig-skip-opens } Po drugim pominięciu ta osoba odpada.

## Pig: results

pig-result-won = **{ $player } wygrywa różnicą { $gap } pkt ({ $own } do { $theirs })!**
pig-result-lost = **{ $player } przegrywa z komputerem różnicą { $gap } pkt ({ $own } do { $theirs }).**
pig-result-gave-up = **{ $player } poddaje się i przegrywa** ({ $player } { $own }, komputer { $theirs }).
pig-result-table-won = **{ $player } wygrywa różnicą { $gap } pkt!**
pig-result-last-one-in = **{ $player } wygrywa jako ostatnia osoba w grze.**
pig-result-too-long = Gra doszła do 10 000 tur, więc się skończyła. Kto jeszcze grał, ani nie wygrywa, ani nie przegrywa.
pig-result-lapsed = Gra skończyła się po godzinie bez ruchu. Kto jeszcze grał, ani nie wygrywa, ani nie przegrywa.
pig-result-lapsed-relaxed = Gra skończyła się po tygodniu bez ruchu. Kto jeszcze grał, ani nie wygrywa, ani nie przegrywa.
pig-result-accuracy = Dokładność { $accuracy }: { $band }
pig-band-flawless = bezbłędnie
pig-band-excellent = znakomicie
pig-band-good = dobrze
pig-band-fair = przyzwoicie
pig-band-shaky = niepewnie
pig-band-rough = słabo
pig-news-first-win = Pierwsza wygrana z komputerem (poziom { $level })!
pig-news-comeback = Co za pogoń! Najniższa szansa na wygraną: { $chance }.
pig-news-flawless = { $player } gra bezbłędnie: każdy ruch był najlepszy.
pig-news-run = To już { $wins ->
    [one] { $wins } wygrana
    [few] { $wins } wygrane
    [many] { $wins } wygranych
   *[other] { $wins } wygranych
} z rzędu z komputerem.
pig-news-best-turn = { $points ->
    [one] { $points } punkt
    [few] { $points } punkty
    [many] { $points } punktów
   *[other] { $points } punktów
} w jednej turze: { $player } nie ma na koncie lepszej.
pig-news-duels = Bilans pojedynków: { $player } { $wins }, { $other } { $losses }.

## Pig: giving up, and moves that are refused

pig-quit-solo = Poddać grę z komputerem (poziom { $level })? Ty masz { $own } pkt, on { $theirs }. To liczy się jako przegrana.
pig-quit-table = Poddać grę przy stole ({ $players }) na kanale { $channel }? To liczy się jako przegrana.
pig-quit-table-here = Poddać grę przy stole ({ $players })? To liczy się jako przegrana.
pig-gave-up = Gra poddana.
pig-gave-up-elsewhere = Gra poddana. Pozostali na kanale { $channel } zobaczą to, gdy następnym razem nacisną przycisk.
pig-kept-playing = Nic się nie zmieniło. Graj dalej!
pig-options-unused = Masz już rozpoczętą grę, więc toczy się ona bez zmian, a twoich opcji nie użyto. `/pig quit` ją kończy.
pig-no-game = Nie masz tu rozpoczętej gry w Pig. Zaczynamy?
pig-no-game-but-last = Nie masz tu rozpoczętej gry w Pig. Twoja ostatnia:
pig-nothing-to-hold = Pula jest jeszcze pusta. Najpierw rzuć.
pig-goal-out-of-range = `to` musi być liczbą od 2 do 100, więc rzutu nie było. Użyj `/pig roll` jeszcze raz.
pig-already-over = Ta gra już się skończyła. `/pig start` zaczyna nową.

## Pig: hints

pig-hint-first-roll = **Rzut.** Masz { $own } pkt, a rywal { $theirs }. Twoja szansa na wygraną:
    - Rzut: { $roll }
    - Pas: niedozwolony przed pierwszym rzutem
pig-hint-roll = **Lepszy jest rzut.** { pig-hint-chances }
pig-hint-hold = **Lepszy jest pas.** { pig-hint-chances }
pig-hint-chances = Masz { $own } pkt i jeszcze { $points } w puli, a rywal ma { $theirs }. Twoja szansa na wygraną:
    - Rzut: { $roll }
    - Pas: { $hold }
pig-hint-free = Ta porada jest darmowa, bo nie masz jeszcze wyboru.
pig-hint-cost = Ta porada liczy się jak strata jednego punktu procentowego szansy na wygraną, co obniża twoją dokładność w tej grze o około { $share }. Kolejna prośba przed ruchem nic już nie kosztuje.
pig-hint-weaker-opponent = Te szanse zakładają perfekcyjnego rywala, więc twoje są większe.

## Pig: reviews

pig-review-accuracy = **Dokładność { $accuracy }** w tej grze.
pig-review-accuracy-with-hints = **Dokładność { $accuracy }** w tej grze, z { $hints ->
    [one] { $hints } poradą
    [few] { $hints } poradami
    [many] { $hints } poradami
   *[other] { $hints } poradami
}.
pig-review-won = Wygrywasz z komputerem (poziom { $level }) { $own } do { $theirs }.
pig-review-lost = Przegrywasz z komputerem (poziom { $level }) { $own } do { $theirs }.
pig-review-won-duel = Wygrana: ty { $own }, { $opponent } { $theirs }.
pig-review-lost-duel = Przegrana: ty { $own }, { $opponent } { $theirs }.
pig-review-lapsed = Gra skończyła się bez zwycięzcy. Wynik: ty { $own }, { $opponent } { $theirs }.
pig-review-won-by-forfeit = Wygrywasz, bo { $opponent } się poddaje.
pig-review-won-on-time = Wygrywasz, bo { $opponent } przekracza czas.
pig-review-lost-on-time = Twój czas minął, więc wygrywa { $opponent }.
pig-review-own-roll = W turze { $turn } wyrzucasz { $face }, mając { $points } w puli.
pig-review-their-roll = W turze { $turn } { $opponent } wyrzuca { $face }, mając { $points } w puli.
pig-review-computers-roll = W turze { $turn } komputer wyrzuca { $face }, mając { $points } w puli.
pig-review-key-roll = **Największy zwrot przed ostatnią turą:** { $what } Twoja szansa na wygraną zmienia się z { $before } na { $after }.
pig-review-scores = Masz { $own } pkt, a { $opponent } ma { $theirs }.
pig-review-scores-computer = Masz { $own } pkt, a komputer ma { $theirs }.
pig-review-best-move = **Twój najlepszy ruch** przypadł na turę { $turn }.
pig-review-best-roll = Rzucasz dalej przy { $points } w puli, co daje szansę na wygraną o { $percent } większą niż pas.
pig-review-best-hold = Pasujesz już przy { $points } w puli, co daje szansę na wygraną o { $percent } większą niż rzut.
pig-review-flawless = **Każdy twój ruch był najlepszy.**
pig-review-nothing-costly = **Żadna twoja tura nie kosztowała wiele.**
pig-review-costliest = **Twoje najkosztowniejsze tury**
pig-slip-inaccuracy = **Tura { $turn }** kosztowała { $percent } szansy na wygraną: niedokładność.
pig-slip-mistake = **Tura { $turn }** kosztowała { $percent } szansy na wygraną: błąd.
pig-slip-blunder = **Tura { $turn }** kosztowała { $percent } szansy na wygraną: gruby błąd.
pig-slip-several = **Tura { $turn }** kosztowała { $percent } szansy na wygraną w { $moves ->
    [one] { $moves } ruchu
    [few] { $moves } ruchach
    [many] { $moves } ruchach
   *[other] { $moves } ruchach
}. Oto najgorszy:
pig-slip-rolled = Rzucasz przy { $points } w puli, choć lepszy jest pas.
pig-slip-held = Pasujesz przy { $points } w puli, choć lepszy jest rzut.
pig-slip-gave-up = Poddajesz się, choć wciąż możesz wygrać.
pig-review-causes = **Na starcie twoja szansa na wygraną wynosiła { $opening }.** Oto co ją zmieniło:
pig-cause-dice = kości: { $change }
pig-cause-own = twoje błędy: { $change }
pig-cause-opponent = błędy rywala ({ $opponent }): { $change }
pig-cause-computer = błędy komputera: { $change }
pig-cause-clock = przekroczenie czasu: { $change }
pig-chart-legend = Wykres pokazuje twoją szansę na wygraną, tura po turze.
pig-chart-red-roll = Największy zwrot zaznaczono na czerwono.
pig-chart-green-roll = Największy zwrot zaznaczono na zielono.
pig-chart-dots = Twoje ruchy: 🟡 niedokładność, 🟠 błąd, 🔴 gruby błąd.
pig-chart = Wykres liniowy twojej szansy na wygraną. Na starcie { $opening }, najniżej { $lowest }, najwyżej { $highest }, na końcu { $end }.
pig-chart-marks = Zaznaczono { $moves ->
    [one] { $moves } twój kosztowny ruch
    [few] { $moves } twoje kosztowne ruchy
    [many] { $moves } twoich kosztownych ruchów
   *[other] { $moves } twoich kosztownych ruchów
}.

## Pig against the computer

solo-button-start = Start
solo-nothing-to-review = Nie ma czego analizować, dopóki nie skończysz gry z komputerem albo pojedynku.

## Tables: invitations

table-title-duel = **Wyzwanie w Pig: { $host } kontra { $player }**
table-title-open = **{ $host } otwiera stół do gry w Pig dla 2–6 osób**
table-relaxed = Spokojne tempo: na każdy ruch jest cała doba.
table-invite-duel = { $mention }, zagrasz? Koniec czasu: { $time }.
table-no-ping = Wysłano bez powiadomienia: w ciągu 15 minut można powiadomić trzy osoby, każdą raz.
table-invite-open = Przy stole: { $players }. Gdy są już dwie osoby, zacząć może ta, która otworzyła stół, a po dwóch minutach każda przy stole. Koniec czasu: { $time }.
table-rematch = { $players }: jeszcze jedna gra? Naciśnij „Dołącz”, by zagrać. Inni też mogą dołączyć.
table-started = Gra się zaczęła.
table-declined = { $player } odmawia.
table-withdrawn = { $host } wycofuje zaproszenie.
table-invitation-lapsed = To zaproszenie wygasło. `/pig challenge` tworzy nowe.
table-left = Nie siedzisz już przy tym stole i możesz dołączyć do innego.
table-button-accept = Przyjmij
table-button-decline = Odmów
table-button-join = Dołącz
table-button-leave = Wyjdź
table-button-start = Start
table-button-withdraw = Wycofaj
table-button-party = Urządź imprezę

## Tables: refusals

table-not-yours = Ten przycisk jest dla innych graczy. Zacznij własną grę z komputerem albo wyzwij kogoś przez `/pig challenge`.
table-gone = To zaproszenie jest już zamknięte. Utwórz nowe przez `/pig challenge` albo zagraj z komputerem.
table-turn-of = Teraz gra { $player }, nie ty. Poczekaj na koniec tury albo naciśnij „Pomiń”, jeśli tej osoby zbyt długo nie ma.
table-not-your-turn = To nie twoja tura. Poczekaj, aż się skończy.
table-no-longer-playing = Nie bierzesz już udziału w tej grze. Zaczniesz własną?
table-skip-too-early = Za wcześnie, by pominąć tę turę. Najwcześniejszy moment: { $time }.
table-skip-self = To twoja tura: rzuć albo spasuj. „Pomiń” jest dla innych, gdy cię nie ma.
table-no-hint = Porady są tylko w grach z komputerem. Pojedynek można przeanalizować, gdy się skończy.
table-elsewhere = Twój stół jest na kanale { $channel }, więc tam zrób ruch. Tutaj możesz zagrać z komputerem.
table-move-not-made = Ruchu nie wykonano. Następny trafi do twojej gry z komputerem.
table-not-started = Gra przy twoim stole jeszcze się nie zaczęła. Zaczyna się ją przyciskami pod zaproszeniem.
table-challenge-self = Nie możesz wyzwać siebie. Wybierz kogoś innego albo zagraj z komputerem.
table-challenge-bot = Boty nie siadają do stołu. Wybierz człowieka albo zagraj z komputerem.
table-unknown-pace = `pace` musi mieć wartość `quick` lub `relaxed`, więc nikogo nie zaproszono. Użyj `/pig challenge` jeszcze raz.
table-nobody-to-challenge = W tej rozmowie prywatnej nikt inny nie dołączy. Wyzwij kogoś na serwerze albo zagraj tu z komputerem.
table-replies-private = Tylko ty widzisz tu moje odpowiedzi, więc inni nie zobaczyliby stołu. Potrzebujesz uprawnienia „Używanie zewnętrznych aplikacji” albo serwer musi dodać tego bota. Nadal możesz grać z komputerem.
table-already-joined = Już siedzisz przy tym stole.
table-already-started = Gra przy tym stole już się zaczęła. Otwórz nowy przez `/pig challenge` albo zagraj z komputerem.
table-full = Przy tym stole nie ma już miejsc. Na imprezie zmieści się cały kanał: urządzisz ją przez `/pig party`?
table-only-host-starts = Przez pierwsze dwie minuty grę może zacząć tylko osoba, która otworzyła stół. Koniec oczekiwania: { $time }.
table-not-joined = Nie siedzisz przy tym stole. Najpierw dołącz.
table-not-host = Zaproszenie może wycofać tylko osoba, która je utworzyła.
table-own-challenge = To twoje własne wyzwanie. Poczekaj na odpowiedź albo je wycofaj.
table-too-few = Do gry potrzeba co najmniej dwóch osób. Poczekaj, aż ktoś dołączy.
table-already-playing = Grasz już przy stole na kanale { $channel }. Tam `/pig challenge` pokaże planszę, a przez `/pig quit` opuścisz grę.
table-already-playing-here = Grasz już tutaj przy stole. Dokończ tę grę albo opuść ją przez `/pig quit`.
table-seated-elsewhere = { $player } siedzi przy innym stole i nie może przyjąć wyzwania. Spróbuj później albo zagraj tymczasem z komputerem.
table-already-waiting = Siedzisz przy stole, przy którym gra się jeszcze nie zaczęła. Chcesz wyjść?

## Three Dice

three-dice-rules = **Trzy kości**
    Ty i komputer rzucacie po trzy kości ze ściankami 2, 3, 5 i 7. Wygrywa lepszy układ. Od najlepszego:
    - Trójka: trzy takie same. Wygrywa wyższa.
    - Strit: 3-5-7 bije 2-3-5, kolejność jest dowolna.
    - Para: wygrywa wyższa para, a potem wyższa trzecia kość.
    - Pudło: 2-3-7 lub 2-5-7. Dwa pudła to zawsze remis.
    Równe układy to remis. Zagraj tyle rund, ile chcesz, a potem zakończ grę, by zobaczyć podsumowanie.
three-dice-rules-short = **Trzy kości.** Trójka bije strita, strit bije parę, a para bije pudło.
three-dice-computer = Komputer
three-dice-triple = Trójka { $face }-{ $face }-{ $face }
three-dice-low-straight = Mały strit
three-dice-high-straight = Duży strit
three-dice-pair = Para { $face }-{ $face }
three-dice-junk = Pudło
three-dice-score = wygrane { $won }, remisy { $tied }, przegrane { $lost }
three-dice-result =
    { $result ->
        [win] **{ $player } wygrywa:** { $reason }.
        [loss] **{ $player } przegrywa:** { $reason }.
       *[tie] **{ $player } remisuje:** { $reason }.
    }
    Runda { $round }: { three-dice-score }.
three-dice-junk-ties = pudło przeciw pudłu
three-dice-equal = układy są równe
three-dice-higher-triple = wyższa trójka bije niższą
three-dice-triple-over-straight = trójka bije strita
three-dice-triple-over-pair = trójka bije parę
three-dice-triple-over-junk = trójka bije pudło
three-dice-higher-straight = duży strit bije małego
three-dice-straight-over-pair = strit bije parę
three-dice-straight-over-junk = strit bije pudło
three-dice-higher-pair = wyższa para bije niższą
three-dice-higher-odd-die = pary są równe, więc decyduje wyższa trzecia kość
three-dice-pair-over-junk = para bije pudło
three-dice-round-before = { $result ->
    [win] Poprzednia runda to wygrana: { $theirs } komputera przeciw { $own }.
    [loss] Poprzednia runda to przegrana: { $theirs } komputera przeciw { $own }.
   *[tie] Poprzednia runda to remis: { $theirs } komputera przeciw { $own }.
}
three-dice-summary = **{ $player } kończy po { $rounds ->
    [one] { $rounds } rundzie
    [few] { $rounds } rundach
    [many] { $rounds } rundach
   *[other] { $rounds } rundach
}: { three-dice-score }.**
three-dice-at-limit = { $summary } Gra nie może mieć więcej rund.
three-dice-lucky-unused = Twoja gra już trwała, więc szczęśliwego słowa nie użyto. `/dice stop` ją kończy.
three-dice-private-unused = Tylko ta runda była prywatna, bo twoja gra zaczęła się już publicznie. `/dice stop` ją kończy.
three-dice-no-sitting = Nie masz tu rozpoczętej gry w Trzy kości. Zaczynamy?
three-dice-no-sitting-but-last = Nie masz tu rozpoczętej gry w Trzy kości. Twoja ostatnia:
three-dice-button-start = Start
three-dice-button-new-sitting = Nowa gra
three-dice-button-play-again = Jeszcze raz
three-dice-button-stop = Zakończ

## Why a move is the better one

why-nothing-at-stake = Przed pierwszym rzutem w turze pula jest pusta, więc nie ma powodu kończyć.
why-holding-wins = Gdy pas daje wygraną, kolejny rzut może jej tylko zagrozić.
why-holding-loses = Gdy masz stratę, pas w ostatniej turze to pewna przegrana, więc rzucaj: brakuje ci jeszcze { $needed } pkt.
why-holding-ties = Pas daje tylko remis, a jeszcze jeden rzut wygrywa pięć razy na sześć.
why-lead-too-small = Rywal ma jeszcze ostatnią turę, a { $lead } pkt przewagi zbyt łatwo przebić: rzucaj, aż będziesz mieć { $until } w puli.
why-lead-big-enough = Po pasie rywal ma jedną, ostatnią turę, by przebić { $lead } pkt przewagi, a większa przewaga nie jest warta ryzyka jedynki.
why-target-in-reach = Gdy do 100 brakuje ci tylko { $needed } pkt, spróbuj zdobyć setkę w tej turze.
why-opponent-near-target = Gdy rywalowi brakuje do 100 tylko { $needed } pkt, zostaje ci niewiele tur, więc spróbuj dojść do 100 już w tej.
why-far-behind = Gdy masz { $gap } pkt straty, potrzebujesz w turze więcej niż zwykłych 20: przy tym wyniku rzucaj, aż będziesz mieć { $until } w puli.
why-little-at-stake = Przy puli poniżej 20 rzut daje średnio więcej punktów, niż odbiera: przy tym wyniku rzucaj, aż będziesz mieć { $until } w puli.
why-twenty-is-too-early = Pas przy 20 to tylko przybliżona reguła, a przy tym wyniku to za wcześnie: rzucaj, aż będziesz mieć { $until } w puli.
why-lead-to-protect = Pas daje ci { $lead } pkt przewagi, a przewagę warto chronić: przy tym wyniku { $enough } w puli wystarczy, by spasować.
why-too-much-behind = Nawet gdy masz { $gap } pkt straty, duża pula to za wiele, by stracić ją przez jedynkę: przy tym wyniku { $enough } w puli wystarczy, by spasować.
why-too-much-at-stake = Przy puli powyżej 20 rzut odbiera średnio więcej punktów, niż daje: przy tym wyniku { $enough } w puli wystarczy, by spasować.

## Questions

question-position = Twój wynik to **{ $own }**, a rywala **{ $theirs }**. Masz **{ $points }** w puli, więc po pasie będziesz mieć { $held }.
question-position-last-turn = To ostatnia tura. { question-position }
question-ask = **Rzut czy pas?**
question-rules = Cel to 100, a jedynka zabiera całą pulę. Rywal gra perfekcyjnie, a ostatnia tura należy do ciebie.
question-right-roll = **Dobrze: lepszy jest rzut.**
question-right-hold = **Dobrze: lepszy jest pas.**
question-wrong-roll = **Twój wybór to rzut, ale lepszy jest pas.**
question-wrong-hold = **Twój wybór to pas, ale lepszy jest rzut.**
question-chances = Rzut daje ci { $roll } szansy na wygraną, a pas { $hold }.
question-first-stands = To pytanie masz już za sobą: liczy się pierwsza odpowiedź.
question-button-roll = Rzut
question-button-hold = Pas
question-button-next = Dalej

## The daily five

daily-name = Pig: Piątka dnia #{ $day }
daily-title = **{ daily-name }, pytanie { $number } z { $all }**
daily-streak = { $days ->
    [one] { $days } dzień
    [few] { $days } dni
    [many] { $days } dni
   *[other] { $days } dni
}
daily-next = Następne pięć pytań: { $time }.
daily-todays-are-ready = To były wczorajsze pytania. Dzisiejsze już czekają.
daily-before-first-day = Piątka dnia rusza 1 grudnia 2026 r. Wróć wtedy!
daily-not-yours = To pytania innej osoby. Otworzyć twoje?
daily-closed = Te pytania są już zamknięte. Otworzyć dzisiejsze?
daily-already-shared = Ta karta jest już tu udostępniona. Aby udostępnić ją na innym kanale, użyj tam `/pig daily`.
daily-nobody-would-see = Tutaj Discord pokazuje moje odpowiedzi tylko tobie, więc nikt inny nie zobaczyłby twojej karty. Użyj `/pig daily` na innym serwerze lub w rozmowie prywatnej i tam ją udostępnij.
daily-button-open = Piątka dnia
daily-button-share = Udostępnij
daily-button-try = Spróbuj
daily-button-results = Wyniki
daily-terminal-ask = Rzucasz? Wpisz y/r, by rzucić, lub n/h, by spasować. [y/n]

daily-unfinished = Wczorajsza Piątka dnia jest niedokończona. Jeśli najpierw ją skończysz, nadal się liczy, także do serii. Otwarcie dzisiejszej ją zamyka.
daily-button-finish = Dokończ wczorajszą
daily-button-todays = Dzisiejsza Piątka
daily-button-answers = Odpowiedzi
daily-recap-roll = **Rzut** przy { $points } w puli i stanie { $own } do { $theirs }: { $roll } zamiast { $hold }.
daily-recap-hold = **Pas** przy { $points } w puli i stanie { $own } do { $theirs }: { $hold } zamiast { $roll }.
daily-others-rolled = Głosy na rzut na tym serwerze: { $rolled } z { $all }.
daily-standing = Ukończenia tutaj: { $players } · najlepszy wynik { $best }
daily-standing-average = Ukończenia tutaj: { $players } · średnia { $average } · najlepszy wynik { $best }
daily-standing-first = Kończysz tu jako pierwsza osoba.
daily-second-try = Ta piątka nie liczy się do rankingu, bo tego samego dnia usunięto twoje dane.

## The bonus

bonus-button = Bonus
bonus-title = **{ daily-name }, bonus**
bonus-scores = Masz **{ $own }** pkt, a rywal **{ $theirs }**.
bonus-ask = **Przy ilu punktach w puli pas po raz pierwszy staje się lepszy?** Masz jedną próbę, a do zdobycia jest gwiazdka.
bonus-right = **Dobrze: pas zaczyna być lepszy przy { $points } w puli.**
bonus-wrong = **Twój wybór to { $chosen }, ale pas zaczyna być lepszy przy { $points } w puli.**
bonus-chances = Przy { $points } w puli rzut daje { $roll } szansy na wygraną, a pas { $hold }.
bonus-closed = Na bonus można odpowiedzieć tylko tego samego dnia. Otworzyć dzisiejszą Piątkę dnia?

## The daily post

post-played = { $players ->
    [one] zagrała { $players } osoba
    [few] zagrały { $players } osoby
    [many] zagrało { $players } osób
   *[other] zagrało { $players } osób
}
post-played-average = { $players ->
    [one] zagrała { $players } osoba
    [few] zagrały { $players } osoby
    [many] zagrało { $players } osób
   *[other] zagrało { $players } osób
}, średnia { $average }
post-invitation = Pięć pytań: rzut czy pas? Nikt ich tu jeszcze nie ukończył.
post-yesterday = Najlepszy wynik wczoraj ({ $best }): { $players }.
post-hardest = Wczoraj najtrudniejsze było pytanie { $number }: { $share } dobrych odpowiedzi.
post-champions = 🏆 Tytuły za { $month }: { $champions }
post-own-place = **Ty:** { $mark }, { $place }. miejsce na { $players }
post-not-finished = Nie masz tu ukończonej tej piątki.
command-pig-daily = Pięć pytań dziennie: rzut czy pas?

## Training

training-title = **Trening**
training-title-own = **Trening: pozycja z jednej z twoich gier**
training-title-daily = **Trening: pytanie z Piątki dnia, które ci nie poszło**
training-title-new = **Trening: nowa pozycja**
training-mistakes-left = Masz jeszcze do przećwiczenia { $mistakes ->
    [one] { $mistakes } błąd
    [few] { $mistakes } błędy
    [many] { $mistakes } błędów
   *[other] { $mistakes } błędów
}.
training-no-mistakes = Nie masz już błędów do przećwiczenia.
training-run = Dobre odpowiedzi z rzędu: { $run }
training-not-yours = To pytanie innej osoby. Zaczniesz własny trening?
training-out-of-date = To pytanie jest nieaktualne, więc odpowiedź się nie liczy. Przejść do nowego?
training-button-train = Trenuj
command-pig-train = Ćwicz na własnych błędach, na przemian z nowymi pozycjami

## Stats

stats-pig-title = **{ $player }: statystyki w Pig** ze wszystkich serwerów i rozmów prywatnych
stats-pig-title-here = **{ $player }: statystyki w Pig** z gier rozegranych tutaj
stats-pig-level = - Z komputerem (poziom { $level }): { $games ->
    [one] { $games } gra
    [few] { $games } gry
    [many] { $games } gier
   *[other] { $games } gier
}, wygrane { $won }, przegrane { $lost }
stats-pig-tables = - Przy stołach: { $games ->
    [one] { $games } gra
    [few] { $games } gry
    [many] { $games } gier
   *[other] { $games } gier
}, wygrane { $won }, przegrane { $lost }
stats-pig-daily = - Piątka dnia: { $right ->
    [one] { $right } dobra odpowiedź
    [few] { $right } dobre odpowiedzi
    [many] { $right } dobrych odpowiedzi
   *[other] { $right } dobrych odpowiedzi
}
stats-pig-none = Nie ma jeszcze ukończonych gier. Zagraj przez `/pig start`.
stats-pig-turns = Najlepsza tura: { $best } pkt. Odsetek skuch: { $rate } ({ $busts } z { $turns ->
    [one] { $turns } tury
    [few] { $turns } tur
    [many] { $turns } tur
   *[other] { $turns } tur
}).
stats-pig-accuracy = **Dokładność { $accuracy }** w { $games ->
    [one] ostatniej grze
    [few] { $games } ostatnich grach
    [many] { $games } ostatnich grach
   *[other] { $games } ostatnich grach
} z komputerem, na dowolnym poziomie.
stats-streak = Seria w Piątce dnia: 🔥 { $days ->
    [one] { $days } dzień
    [few] { $days } dni
    [many] { $days } dni
   *[other] { $days } dni
}.
stats-no-streak = Brak serii w Piątce dnia. Zacznij ją przez `/pig daily`.
stats-habit-holds-behind = Najkosztowniejszy nawyk: zbyt wczesny pas przy dużej stracie.
stats-habit-holds-ahead = Najkosztowniejszy nawyk: zbyt wczesny pas przy dużej przewadze.
stats-habit-holds-close = Najkosztowniejszy nawyk: zbyt wczesny pas przy wyrównanym wyniku.
stats-habit-holds-late = Najkosztowniejszy nawyk: zbyt wczesny pas pod koniec gry.
stats-habit-rolls-behind = Najkosztowniejszy nawyk: zbyt długie rzucanie przy dużej stracie.
stats-habit-rolls-ahead = Najkosztowniejszy nawyk: zbyt długie rzucanie przy dużej przewadze.
stats-habit-rolls-close = Najkosztowniejszy nawyk: zbyt długie rzucanie przy wyrównanym wyniku.
stats-habit-rolls-late = Najkosztowniejszy nawyk: zbyt długie rzucanie pod koniec gry.
stats-habit-gives-up = Najkosztowniejszy nawyk: poddawanie gier, które można jeszcze wygrać.
stats-habit-none = Na razie nie widać kosztownych nawyków.
stats-chart-legend = Wykres pokazuje dokładność 🔵 w każdej z tych gier, od najstarszej, i 🟡 we wszystkich łącznie.
stats-chart = Wykres liniowy dokładności w każdej grze, od najstarszej: { $scores }.
stats-dice-title = **{ $player }: statystyki w Trzech kościach**
stats-dice-title-here = **{ $player }: statystyki w Trzech kościach** z gier rozegranych tutaj
stats-dice-none = Nie ma jeszcze żadnych rund. Zagraj przez `/dice round`.
stats-dice-no-sitting = Bieżąca gra: tutaj brak.
stats-dice-sitting = Bieżąca gra: { $rounds ->
    [one] { $rounds } runda
    [few] { $rounds } rundy
    [many] { $rounds } rund
   *[other] { $rounds } rund
}, { three-dice-score }.
stats-dice-all-time = Od początku: { $rounds ->
    [one] { $rounds } runda
    [few] { $rounds } rundy
    [many] { $rounds } rund
   *[other] { $rounds } rund
}, { three-dice-score }.
stats-dice-wins = Odsetek wygranych: { $rate }. Najwięcej wygranych z rzędu: { $run }.
stats-dice-hand = - { $hand }: { $rolled }, czyli { $rate } (oczekiwane { $expected })
stats-dice-triples = Trójki
stats-dice-straights = Strity
stats-dice-pairs = Pary
stats-dice-junk = Pudła

## Stats: leaderboards

stats-wins-title-month = **Najwięcej wygranych w Pig na tym serwerze w tym miesiącu**
stats-wins-title-all = **Najwięcej wygranych w Pig na tym serwerze od początku**
stats-wins-rule = Liczą się gry z komputerem (poziom { pig-level-perfect }) i przy stołach. Wygrana przy stole liczy się tylko z wynikiem co najmniej { $points }. Poddanie się to zawsze przegrana.
stats-wins-entry = #{ $rank } { $player }: { $won ->
    [one] { $won } wygrana
    [few] { $won } wygrane
    [many] { $won } wygranych
   *[other] { $won } wygranych
} w { $games ->
    [one] { $games } grze
    [few] { $games } grach
    [many] { $games } grach
   *[other] { $games } grach
}
stats-skill-title-month = **Najlepsza dokładność w Pig na tym serwerze w tym miesiącu**
stats-skill-title-all = **Najlepsza dokładność w Pig na tym serwerze od początku**
stats-skill-rule-month = Obejmuje { $recent ->
    [one] { $recent } ostatnią grę
    [few] { $recent } ostatnie gry
    [many] { $recent } ostatnich gier
   *[other] { $recent } ostatnich gier
} danej osoby z komputerem (poziom { pig-level-perfect }) na tym serwerze w tym miesiącu. Do rankingu wchodzi się po { $fewest ->
    [one] { $fewest } grze
    [few] { $fewest } grach
    [many] { $fewest } grach
   *[other] { $fewest } grach
}. Perfekcyjna gra bez porad daje 100.
stats-skill-rule-all = Obejmuje { $recent ->
    [one] { $recent } ostatnią grę
    [few] { $recent } ostatnie gry
    [many] { $recent } ostatnich gier
   *[other] { $recent } ostatnich gier
} danej osoby z komputerem (poziom { pig-level-perfect }) na tym serwerze. Do rankingu wchodzi się po { $fewest ->
    [one] { $fewest } grze
    [few] { $fewest } grach
    [many] { $fewest } grach
   *[other] { $fewest } grach
}. Perfekcyjna gra bez porad daje 100.
stats-skill-entry = #{ $rank } { $player }: dokładność { $accuracy }
stats-daily-title-month = **Najwięcej dobrych odpowiedzi w Piątce dnia w tym miesiącu**
stats-daily-title-all = **Najwięcej dobrych odpowiedzi w Piątce dnia od początku**
stats-daily-rule = Obejmuje osoby, które w tym czasie otworzyły `/pig daily` na tym serwerze. Ich odpowiedzi liczą się bez względu na to, gdzie padły.
stats-daily-stars-rule = Przy równych wynikach decydują gwiazdki z bonusu.
stats-daily-entry = #{ $rank } { $player }: { $right ->
    [one] { $right } dobra odpowiedź
    [few] { $right } dobre odpowiedzi
    [many] { $right } dobrych odpowiedzi
   *[other] { $right } dobrych odpowiedzi
}
stats-needs-daily = Aby wejść do rankingu, { $player } musi otworzyć tu `/pig daily` i mieć 1 dobrą odpowiedź.
stats-last-winner = 🏆 Pierwsze miejsce w zeszłym miesiącu: { $player }
stats-last-winners = 🏆 Pierwsze miejsce w zeszłym miesiącu: { $players }
stats-other-winners = inni
stats-title = 🏆 Pierwsze miejsce tutaj, { $month }: { $rankings }
stats-earlier-titles = 🏆 Wcześniejsze tytuły: { $count }
ranking-wins = wygrane
ranking-skill = umiejętności
ranking-daily = Piątka dnia
ranking-party = imprezy
month-of-year = { $month ->
    [jan] styczeń
    [feb] luty
    [mar] marzec
    [apr] kwiecień
    [may] maj
    [jun] czerwiec
    [jul] lipiec
    [aug] sierpień
    [sep] wrzesień
    [oct] październik
    [nov] listopad
   *[dec] grudzień
} { $year }
stats-nobody-ranked = W rankingu nie ma jeszcze nikogo.
stats-needs-win = Aby wejść do rankingu, { $player } potrzebuje 1 wygranej z komputerem (poziom { pig-level-perfect }) lub przy stole.
stats-needs-games = Aby wejść do rankingu, { $player } potrzebuje jeszcze { $games ->
    [one] { $games } gry
    [few] { $games } gier
    [many] { $games } gier
   *[other] { $games } gier
} z komputerem (poziom { pig-level-perfect }).
stats-outside-server = Rankingi są tylko na serwerach. Zapytaj na którymś z nich albo zobacz tu swoje `/pig stats`.

## Stats: a server's manager takes results off its leaderboards

stats-remove-question = Usunąć z rankingów tego serwera wszystkie dotychczasowe wyniki tej osoby: { $player }? Dotyczy to każdego rankingu i miesiąca i nie da się tego cofnąć. Jej gry, statystyki i seria zostaną, a nowe wyniki będą się liczyć.
stats-reset-question = Usunąć z rankingów tego serwera dotychczasowe wyniki wszystkich? Dotyczy to każdego rankingu i miesiąca i nie da się tego cofnąć. Wszystkie gry, statystyki i serie zostaną, a nowe wyniki będą się liczyć.
stats-removed = Gotowe. Wcześniejsze wyniki tej osoby zniknęły z rankingów tego serwera.
stats-reset-done = Gotowe. Rankingi tego serwera są puste i ruszą od nowa z następnym wynikiem.
stats-clearing-cancelled = Z rankingów niczego nie usunięto.
stats-clearing-out-of-date = To pytanie jest nieaktualne, więc nic się nie zmieniło. Jeśli nadal tego chcesz, użyj polecenia ponownie.
stats-button-remove = Usuń
stats-button-reset = Wyzeruj
stats-button-cancel = Anuluj

## Account: fair dice

account-fair-intro = **Kości, które możesz sprawdzić**
    O wszystkich rzutach w grze decyduje tajna liczba, czyli ziarno. Przed grą widzisz kod kości: SHA-256 ziarna, zwany też zobowiązaniem. Dzięki niemu nikt nie zmieni ziarna niepostrzeżenie. Potem dodaje się sól: twoje słowo z opcji `lucky` albo identyfikator z Discorda.
    Po grze przycisk **Sprawdź** pokazuje ziarno i sprawdza każdy rzut. Program `pigdice verify` robi to samo z plikiem z `/pigdice export`.
account-fair-commitments = **Twoje kody kości tutaj** (plansza pokazuje pierwszą połowę)
account-fair-running-solo = - Trwająca gra w Pig: { $commitment }
account-fair-running-table = - Trwająca gra przy stole: { $commitment }
account-fair-running-sitting = - Trwająca gra w Trzy kości: { $commitment }
account-fair-next-solo = - Następna gra w Pig: { $commitment }
account-fair-next-table = - Następna gra przy stole: { $commitment }
account-fair-next-sitting = - Następna gra w Trzy kości: { $commitment }
account-fair-last-seed = **Twoje ostatnie ujawnione ziarno tutaj**
account-fair-no-seed = Jeszcze brak: ziarno jest ujawniane po zakończeniu gry.
account-fair-pig-faces = **Ścianki w Pig** (oczekiwane dla każdej: ty { $own }, komputer { $theirs })
account-fair-pig-no-faces = **Ścianki w Pig:** nie było jeszcze rzutów.
account-fair-dice-faces = **Ścianki w Trzech kościach** (oczekiwane dla każdej: ty { $own }, komputer { $theirs })
account-fair-dice-no-faces = **Ścianki w Trzech kościach:** nie było jeszcze rzutów.
account-fair-face = { $face } ty { $own }, komputer { $theirs }
account-fair-small-samples = Kilka rzutów niewiele dowodzi: na 60 rzutów uczciwą kością w Pig dana ścianka wypada zwykle od 5 do 16 razy. Dowodem są kody kości.

## Account: checking a finished game

account-button-verify = Sprawdź
account-verify-sound = **Ta gra przeszła kontrolę.** Każdy rzut wynika z jej ziarna i soli, a każdy ruch jest zgodny z zasadami.
account-verify-unsound = **Ta gra nie przeszła kontroli.** Zapisane ruchy nie zgadzają się z jej ziarnem i solą albo z zasadami. Zgłoś to osobie, która prowadzi tego bota.
account-verify-proof =
    Pełny kod kości: { $commitment }
    Ziarno: { $seed }
    Sól: { $salt }
account-verify-about = Ziarno i sól decydują o każdym rzucie. Kod kości to SHA-256 ziarna, zwany też zobowiązaniem.
account-verify-promised = Jego pierwszą połowę pokazano przed grą: jeśli się zgadza, ziarna nie zmieniono. Więcej w `/pigdice fair`.
account-verify-not-promised = Jeśli zgadza się z kodem pokazanym przy pierwszych rzutach, ziarna potem nie zmieniono. Nie dowodzi to, jak je wybrano. W tym celu przed startem zapisz kod następnej gry z `/pigdice fair`.
account-nothing-to-verify = Ta gra została usunięta, więc nie da się jej sprawdzić.
account-still-running = Ta gra jeszcze trwa. Jej ziarno pozostaje tajne do końca.

## Account: export and forget

account-export = Oto { $games ->
    [one] { $games } twoja ukończona gra
    [few] { $games } twoje ukończone gry
    [many] { $games } twoich ukończonych gier
   *[other] { $games } twoich ukończonych gier
}. `pigdice verify FILE` sprawdza każdy rzut.
account-export-daily = Piątka dnia: eksport zawiera twoje odpowiedzi z { $days ->
    [one] { $days } dnia
    [few] { $days } dni
    [many] { $days } dni
   *[other] { $days } dni
}.
account-export-training = Eksport zawiera twoje postępy w treningu.
account-export-in-parts = Eksport składa się z { $files ->
    [one] { $files } pliku
    [few] { $files } plików
    [many] { $files } plików
   *[other] { $files } plików
}, a każdy jest samodzielną całością.
account-export-continued = Ciąg dalszy eksportu, od pliku { $number } z { $files }.
account-export-file = Twoje ukończone gry, odpowiedzi w Piątce dnia i trening, jako JSON
account-nothing-to-export = Nie masz jeszcze ukończonych gier do eksportu. Trwająca gra trafi do niego, gdy się skończy.
account-export-too-large = Twój eksport jest za duży dla Discorda. Poproś o niego osobę, która prowadzi tego bota: może go utworzyć poleceniem `pigdice export --user { $id }`.
account-forget-question = Usunąć wszystkie twoje dane, z każdego serwera i rozmowy prywatnej? Poddasz wtedy trwające gry i na zawsze skasujesz swój identyfikator, nazwę, gry, statystyki i serię w Piątce dnia. Przy stołach z twoim udziałem zostanie anonimowe miejsce. Aby zachować gry, użyj najpierw `/pigdice export`.
account-forgotten = Usunięto twój identyfikator, nazwę, gry, statystyki i serię w Piątce dnia. Jeśli znów zagrasz, zaczniesz od zera.
account-forgotten-with-seeds = { account-forgotten } Oto ziarna twoich niedokończonych gier:
account-seeds-file = Ziarno i sól każdej z twoich trwających gier, po jednej grze w wierszu
account-nothing-stored = Nie mam o tobie żadnych danych. Już je usunięto albo pierwsza gra dopiero przed tobą.
account-not-forgotten = Niczego nie usunięto.
account-still-forgetting = Usuwanie już się zaczęło i nie można go anulować. Reszta twoich danych zostanie wkrótce usunięta.
account-not-your-question = To pytanie było do innej osoby. Własne dane usuniesz przez `/pigdice forget`.
account-button-delete = Usuń
account-button-cancel = Anuluj

## Sharing the result of a private game

share-button = Udostępnij
share-pig = Gra w Pig z komputerem (poziom { $level }):
share-three-dice = Gra w Trzy kości z komputerem:
share-no-result = Tego wyniku już nie ma, więc nie da się go udostępnić.
share-already-shared = Ten wynik jest już udostępniony.
share-replies-private = Tylko ty widzisz tu moje odpowiedzi, więc nie mogę tego udostępnić. Potrzebujesz uprawnienia „Używanie zewnętrznych aplikacji” albo serwer musi dodać tego bota.

## A server's settings

server-settings-title = **Ustawienia tego serwera**
server-settings-saved = **Zapisano.** W trwających grach nowe ustawienia działają od następnego ruchu.
server-messages-chosen = - Wiadomości: { $mode }
server-messages-default = - Wiadomości: { $mode } (domyślnie)
server-mode-roll = roll: wiadomość na każdy rzut komputera
server-mode-turn = turn: wiadomość na każdą turę
server-mode-board = board: jedna wiadomość na całą grę
server-mode-private = private: grę z komputerem widzi tylko grająca osoba
server-language-chosen = - Język: { $name } (`{ $tag }`). To, co widzi tylko jedna osoba, jest w jej języku.
server-language-default = - Język: taki jak u osoby, która zaczyna grę (domyślnie)
server-day = - Dzień: zaczyna się o { $hour } w strefie { $zone }, gdzie jest teraz { $now }
server-unknown-zone = Nie znam tej strefy czasowej, więc nic się nie zmieniło. Podaj duże miasto po angielsku. Najbliższe nazwy: { $nearest }
server-hour-out-of-range = `daily_hour` musi być liczbą od 0 do 23, więc nic się nie zmieniło.
server-post-off = - Codzienny post: wyłączony (domyślnie)
server-post-on = - Codzienny post: na kanale { $channel }, na początku każdego dnia
server-post-resting = Ma przerwę, bo od trzech dni nikt tu nie grał w Piątkę dnia. Wróci, gdy ktoś zagra.
server-post-gone = Kanału codziennego wpisu już nie ma. Wybierz `daily_post:here` na innym.
server-post-closed = Nie mogę publikować: nie wolno mi widzieć tego kanału albo na nim pisać. Zezwól na to.
server-post-no-member = Jeśli nie ma mnie na liście członków, aplikację dodano bez bota: zaproś mnie ponownie linkiem od osoby, która mnie prowadzi.
server-post-private-thread = Nie mogę publikować: to prywatny wątek, do którego nie należę. Wspomnij w nim o mnie raz.
server-post-voice = Nie mogę publikować: na kanale głosowym lub scenicznym potrzebuję też uprawnienia Łączenie. Przyznaj mi je.
server-post-locked = Nie mogę publikować: ten wątek jest zablokowany. Odblokuj go.
server-post-filtered = Nie mogę publikować: AutoMod serwera blokuje wiadomość. Sprawdź jego reguły.
server-post-refused = Nie mogę publikować: Discord odrzucił wiadomość. Powód jest w dzienniku bota.
server-post-tries-again = Próbuję ponownie co pół godziny albo od razu, gdy wybierzesz `daily_post:here`.
server-post-deleted = Dzisiejszy wpis usunięto. `daily_post:here` go przywraca.
server-post-needs-view = Aby tu pisać, potrzebuję uprawnienia „Wyświetlanie kanału”, więc nic się nie zmieniło. Nadaj mi je i spróbuj ponownie albo wybierz inny kanał.
server-post-needs-send = Aby tu pisać, potrzebuję uprawnienia „Wysyłanie wiadomości”, więc nic się nie zmieniło. Nadaj mi je i spróbuj ponownie albo wybierz inny kanał.
server-post-needs-thread = Aby tu pisać, potrzebuję uprawnienia „Wysyłanie wiadomości w wątkach”, więc nic się nie zmieniło. Nadaj mi je i spróbuj ponownie albo wybierz inny kanał.
server-not-manager = Potrzebujesz do tego uprawnienia „Zarządzanie serwerem”, więc nic się nie zmieniło.
server-not-installed = `/pigadmin` działa tylko na serwerze, który dodał tego bota, więc nic się nie zmieniło.

## Descriptions of commands and their options, and the names of choices

command-option-lucky = Twoje własne słowo, które wpłynie na losowanie kości
command-option-private = Graj tak, by nikt poza tobą tego nie widział
command-option-whose = Czyje wyniki (domyślnie twoje)
command-pig = Pig: wyścig do 100
command-pig-start = Zacznij grę z komputerem albo pokaż znów swoją planszę
command-pig-start-level = Jak dobrze gra komputer (domyślnie: { pig-level-perfect })
command-pig-roll = Rzuć kością
command-pig-roll-to = Rzucaj, aż w puli będzie tyle punktów (od 2 do 100)
command-pig-hold = Pas: dopisz pulę do wyniku i zakończ turę
command-pig-quit = Poddaj grę
command-pig-rules = Zasady gry w Pig
command-pig-stats = Wygrane i przegrane, dokładność, najkosztowniejszy nawyk i nie tylko
command-pig-hint = Jaką szansę na wygraną daje rzut, a jaką pas
command-pig-review = Dokładność, szczęście i błędy w twoim ostatnim pojedynku lub grze z komputerem
command-pig-challenge = Wyzwij kogoś albo otwórz stół dla 2–6 osób
command-pig-challenge-player = Kogo wyzwać (zostaw puste, by otworzyć stół dla wszystkich)
command-pig-challenge-pace = Jak długo gra czeka na ruch (domyślnie: quick)
command-pig-challenge-pace-quick = quick: dwie minuty na każdy ruch
command-pig-challenge-pace-relaxed = relaxed: doba na każdy ruch, dla znajomych, którzy bywają w sieci o różnych porach
command-on-profile = Wyzwij na pojedynek w Pig
command-pig-leaderboard = Najlepsza dziesiątka tego serwera
command-pig-leaderboard-by = Kryterium rankingu
command-pig-leaderboard-by-wins = wygrane
command-pig-leaderboard-by-skill = umiejętności
command-pig-leaderboard-by-daily = Piątka dnia
command-pig-leaderboard-period = Które wyniki liczyć (z tego miesiąca, a dopóki jego ranking jest pusty, wszystkie)
command-pig-leaderboard-period-month = ten miesiąc
command-pig-leaderboard-period-all = od początku
command-pigadmin-remove = Usuń dotychczasowe wyniki jednej osoby z rankingów tego serwera
command-pigadmin-remove-player = Czyje wyniki usunąć
command-pigadmin-reset = Usuń dotychczasowe wyniki wszystkich z rankingów tego serwera
command-dice = Trzy kości: wygrywa lepszy układ
command-dice-round = Zagraj rundę z komputerem
command-dice-stop = Zakończ grę i zobacz podsumowanie
command-dice-stats = Wygrane, zremisowane i przegrane rundy oraz wyrzucone układy
command-dice-rules = Zasady gry w Trzy kości
command-pigdice = Pomoc, uczciwe kości i twoje dane
command-pigdice-help = Co potrafi ten bot
command-pigdice-fair = Jak sprawdzić kości
command-pigdice-export = Twoje ukończone gry, odpowiedzi w Piątce dnia i trening, jako plik JSON
command-pigdice-forget = Usuń wszystkie swoje dane
command-pigadmin = Dla zarządzających serwerem: ustawienia i rankingi
command-pigadmin-settings = Pokaż lub zmień ustawienia tego serwera
command-pigadmin-settings-messages = Ile wiadomości wysyła gra
command-pigadmin-settings-language = Język wiadomości, które widzą wszyscy
command-pigadmin-settings-messages-default = default: zgodnie z wyborem właściciela bota
command-pigadmin-settings-language-default = default: język osoby, która zaczyna grę
command-pigadmin-settings-post = Jedna cicha wiadomość dziennie o tym, jak temu serwerowi idzie w Piątce dnia
command-pigadmin-settings-post-here = here: codzienny post na tym kanale
command-pigadmin-settings-post-off = off: bez codziennego posta
command-pigadmin-settings-zone = Strefa czasowa serwera lub jej miasto, np. Europe/Berlin, Los Angeles, default
command-pigadmin-settings-hour = Godzina, o której pojawia się Piątka dnia i jej post, od 0 do 23 (domyślnie: 0)

## Playing in a terminal

terminal-player = Gracz
terminal-how-to-answer = Wpisz y/r (rzut), n/h (pas) lub ? (porada).
terminal-roll-again = Rzucasz dalej? [y/n]
terminal-play-again = Grasz jeszcze raz? [y/n]
terminal-yes-or-no = Wpisz y lub n.
terminal-end-of-input = Koniec danych wejściowych, więc gra kończy się tutaj. Dzięki za grę!

## The party

party-invitation-title = **{ $host } zaprasza wszystkich na imprezę z Pig!**
party-invitation-rules =
    Jedna kość dla wszystkich: każdy rzut powiększa pulę, ale jedynka ją zeruje.
    Naciśnij w porę **Pas**, a pula będzie twoja. Runda, w której ktoś dojdzie do 100, jest ostatnia.
party-invitation-joined = Na imprezie: { $players }
party-others = jeszcze { $count ->
    [one] { $count } osoba
    [few] { $count } osoby
    [many] { $count } osób
   *[other] { $count } osób
}
party-invitation-starts = Początek: { $time }. Osoba, która zaprasza, może wcześniej nacisnąć „Start”.
party-invitation-started = Impreza ruszyła. Aby dołączyć, naciśnij „Pas” na jej planszy.
party-called-off = Impreza została odwołana.
party-round-title = **Impreza, runda { $round }** · { $players ->
    [one] { $players } osoba
    [few] { $players } osoby
    [many] { $players } osób
   *[other] { $players } osób
}
party-last-round-title = **Ostatnia runda!** Do pobicia: { $points }
party-at-stake = { $points } w puli
party-bust = Jedynka! { $points } pkt w plecy
party-everyone-held = Wszyscy spasowali
party-the-rest-are-away = Reszty nie ma
party-only-the-absent = { $players }: jest tam kto? Bez „Zostaję” runda się skończy.
party-still-in = { $players ->
    [one] { $players } osoba gra
    [few] { $players } osoby grają
    [many] { $players } osób gra
   *[other] { $players } osób gra
} dalej
party-caught = Ofiary jedynki: { $players }
party-next-roll = Następny rzut: { $time }
party-next-round = Następna runda: { $time }
party-pace = Rzut co { $seconds } s
party-round-ends = Koniec rundy: { $time }
party-result-follows = To była ostatnia runda…
party-paused = Pauza. Naciśnij jakiś przycisk.
party-held = Pas: { $players }
party-nobody-held = Nikt nie spasował.
party-score-still-in = { $points } { $player }, gra dalej
party-score-needs = { $points } { $player }, potrzebuje { $needed }
party-score-has-enough = { $points } { $player }, może prowadzić
party-over-title = **Koniec imprezy!** { $players ->
    [one] Grała { $players } osoba
    [few] Grały { $players } osoby
    [many] Grało { $players } osób
   *[other] Grało { $players } osób
}
party-ended-unattended = Przez pięć rund nikt nie spasował, więc nikt nie wygrywa.
party-ended-too-long = Przez 40 rund nikt nie doszedł do 100, więc nikt nie wygrywa.
party-ended-waiting = Impreza utknęła na 15 minut, więc nikt nie wygrywa.
party-ended-by-a-manager = Admin ją zakończył, więc nikt nie wygrywa.
party-boldest-hold = Najśmielszy pas: +{ $points }, { $players }
party-comeback = Pogoń: { $player }, po rundzie { $round } strata wynosiła { $gap }
party-button-my-score = Mój wynik
party-button-stay-in = Zostaję
party-button-standings = Tabela

## The party: what one player is told

party-joined = Grasz z nami! Patrz na planszę i naciśnij „Pas”, zanim wypadnie jedynka.
party-already-joined = Już jesteś na tej imprezie.
party-banked = **+{ $points }!** Masz teraz { $score } pkt.
party-best-shown = Przy ostatnim rzucie najlepszy wynik wynosił { $best }.
party-you-need = Potrzebujesz { $needed } w puli, by przebić { $best }.
party-already-held = Twój pas w tej rundzie jest już zapisany: +{ $points }.
party-too-late = Za późno: runda skończyła się, zanim dotarł twój pas, więc nie ma za nią punktów.
party-too-late-to-stay = Ta runda już się skończyła, ale kolejne na ciebie poczekają.
party-my-score = Masz **{ $score }** pkt i zajmujesz { $place }. miejsce na { $players }.
party-my-score-alone = Masz **{ $score }** pkt.
party-standings-title = **Tabela** · graczy: { $players }
party-my-score-final = Kończysz z wynikiem **{ $score }** i zajmujesz { $place }. miejsce na { $players }.
party-you-are-in = Grasz dalej i masz { $points } w puli.
party-you-have-held = Twój pas jest zapisany, więc do końca rundy odpoczywasz.
party-not-playing = Jeszcze nie grasz. Naciśnij „Pas” na planszy, by dołączyć. Zaczynasz od 0.
party-not-joined = Jeszcze nie grasz. Naciśnij „Dołącz”.
party-did-not-play = Ta impreza odbyła się bez ciebie. `/pig party` rozkręca nową.
party-already-started = Impreza już trwa. Aby dołączyć, naciśnij „Pas” na jej planszy.
party-not-host = Tylko osoba, która zaprasza, lub admin może zacząć imprezę wcześniej albo ją odwołać. Gra ruszy sama.
party-options-ignored = Na tym kanale trwa już impreza, więc twoje opcje zostały pominięte.
party-played-on-its-board = Tutaj grasz na imprezie, więc użyj jej przycisków. `/pig party` pokaże je ponownie.
party-stopped = Impreza zakończona, bez zwycięzcy.
party-none-here = Na tym kanale nie trwa żadna impreza, więc nic się nie zmieniło.
party-full = Na tej imprezie jest już komplet: 1000 osób. `/pig party` na innym kanale rozkręca kolejną.
party-is-over = Ta impreza już się skończyła. `/pig party` rozkręca nową.
party-pace-out-of-range = `seconds` musi być liczbą od 3 do 10, więc impreza się nie zaczęła. Użyj `/pig party` jeszcze raz.
party-notice-out-of-range = `minutes` musi być liczbą od 1 do 10, więc impreza się nie zaczęła. Użyj `/pig party` jeszcze raz.
party-nobody-here = W tej rozmowie prywatnej nikt inny nie dołączy. Urządź imprezę na serwerze albo zagraj tu z komputerem.
party-replies-private = Tylko ty widzisz tu moje odpowiedzi, więc inni nie zobaczyliby imprezy. Potrzebujesz uprawnienia „Używanie zewnętrznych aplikacji” albo serwer musi dodać tego bota. Nadal możesz grać z komputerem.
party-rules = **Impreza**
    - Każdy rzut liczy się dla wszystkich. Rundę otwierają trzy kości, a suma ich oczek trafia do puli.
    - Co kilka sekund rzucam kolejną. Oczka od 2 do 6 powiększają pulę.
    - **Pas** dopisuje pulę do twojego wyniku, a ty do końca rundy odpoczywasz.
    - Jedynka kończy rundę. Kto wcześniej nie spasuje, nic w niej nie zdobywa.
    - Runda, w której ktoś dojdzie do 100, jest ostatnia. Wygrywa najwyższy wynik, a równe wyniki dają to samo miejsce.
    - Dołączyć możesz w każdej chwili: wystarczy nacisnąć „Pas”.
    - To, kto spasował, jest tajne do następnego rzutu.
    - Runda nie czeka na osoby, które nic nie nacisnęły w niej ani w dwóch poprzednich.
    - By pokonać tłum, trzeba wytrzymać dłużej niż w pojedynku: komuś dopisze szczęście.

## The party elsewhere

help-party = **Impreza** to Pig dla całego kanału naraz, z jedną kością i jednym przyciskiem: `/pig party`.
party-button-rules-elsewhere = Zasady imprezy
stats-pig-parties = - Imprezy: { $played ->
    [one] { $played } rozegrana
    [few] { $played } rozegrane
    [many] { $played } rozegranych
   *[other] { $played } rozegranych
}, { $won ->
    [one] { $won } wygrana
    [few] { $won } wygrane
    [many] { $won } wygranych
   *[other] { $won } wygranych
}
stats-party-title-month = **Najwięcej osób pokonanych na imprezach w tym miesiącu**
stats-party-title-all = **Najwięcej osób pokonanych na imprezach od początku**
stats-party-rule = Liczą się tutejsze imprezy, które ktoś wygrał. Na każdej pokonujesz osoby, które zdobyły punkty, ale mniej niż ty.
stats-party-entry = #{ $rank } { $player }: { $beaten ->
    [one] { $beaten } pokonana osoba
    [few] { $beaten } pokonane osoby
    [many] { $beaten } pokonanych osób
   *[other] { $beaten } pokonanych osób
}
stats-needs-party = Aby wejść do rankingu, { $player } musi pokonać tu 1 osobę na imprezie (`/pig party`).
account-export-parties = Eksport zawiera { $parties ->
    [one] { $parties } imprezę
    [few] { $parties } imprezy
    [many] { $parties } imprez
   *[other] { $parties } imprez
} z twoim udziałem.
command-pig-party = Impreza z Pig dla całego kanału: jedna kość, jeden przycisk
command-pig-party-seconds = Ile sekund między rzutami, od 3 do 10 (domyślnie: 6)
command-pig-party-minutes = Za ile minut ruszy sama, od 1 do 10 (domyślnie: 1)
command-pigadmin-stop = Zakończ imprezę na tym kanale, bez zwycięzcy
command-pig-leaderboard-by-party = imprezy

## pigdice try

page-about = To własna strona pigdice, a nie Discord. Prawdziwy bot działa na tym komputerze i po zatrzymaniu niczego nie zachowuje.
page-hosting = Aby dodać go do prawdziwego serwera, uruchom `pigdice` i zdobądź token bota według wskazówek.
page-add-guests = Dodaj gości
page-skip-day = Pomiń dzień
page-guest = Gość { $number }
page-guests-came = Przyszło { $guests } symulowanych gości. Dołączają do imprez, przyjmują wyzwania i odpowiadają na pytania dnia.
page-member = Jesteś
page-manager = { $player } (admin)
page-name = Imię
page-language = Język
page-private = Tylko ty to widzisz
page-commands = Wpisz /, by zobaczyć polecenia
page-send = Wyślij
page-stopped = pigdice został zatrzymany. Aby grać dalej, uruchom `pigdice try` i otwórz podany adres.

night-title = **Wieczór gier!**
night-starts = Impreza zaczyna się o { $hour }, { $time }.
night-nobody-came = Wieczór gier minął: tym razem nikt nie dołączył.
night-off = - Wieczór gier: wyłączony. Ustawisz go przez `/pigadmin night`.
night-on = - Wieczór gier: { $days } o { $time }, na kanale { $channel }
night-days = { $days ->
    [monday] w poniedziałki
    [tuesday] we wtorki
    [wednesday] w środy
    [thursday] w czwartki
    [friday] w piątki
    [saturday] w soboty
    [sunday] w niedziele
   *[daily] codziennie
}
night-next = Najbliższy: { $time }
night-resting = Ma przerwę, bo cztery razy z rzędu nikt nie przyszedł. Wróci, gdy odbędzie się tu impreza.
night-resting-refused = Ma przerwę, bo nie udało się wysłać zaproszenia. Gdy to naprawisz, użyj ponownie `/pigadmin night`.
night-pings = Zaproszenie oznacza rolę { $role }.
night-invitation-comes = Zaproszenie pojawia się pięć minut wcześniej.
night-is-in-utc = To godzina UTC. Aby używać swojego czasu, ustaw `timezone` w `/pigadmin settings`.
night-channel-gone = Tego kanału już nie ma. Użyj `/pigadmin night` na innym.
night-unreadable-time = Nie rozumiem tej godziny, więc nic się nie zmieniło. Wpisz ją jak `20:00` lub `8:30pm`.
night-not-everyone = Nie oznaczam wszystkich, więc nic się nie zmieniło. Wybierz rolę dla chętnych do gry.
night-role-closed = I ty, i ja musimy móc oznaczać tę rolę, więc nic się nie zmieniło. W jej ustawieniach pozwól każdemu ją oznaczać.
help-night = `/pigadmin night` urządza imprezę o stałej porze i może oznaczyć rolę.
command-pigadmin-night = Urządzaj imprezę na tym kanale o stałej porze
command-pigadmin-night-day = W które dni
command-pigadmin-night-day-off = off: bez wieczoru gier
command-pigadmin-night-time = Godzina w strefie serwera, np. 19:30 (domyślnie: 20:00)
command-pigadmin-night-ping = Rola, którą oznacza zaproszenie
