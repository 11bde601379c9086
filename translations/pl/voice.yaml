# Translated from the English by a model. No native speaker has checked it.
voice:
  satellite: "{name} (głos)"
  one: "1"
  more: "jeszcze {spelt}"
  name_in: "{name} ({area})"
  "yes": "Tak, {rest}"
  "no": "Nie, {rest}"
  done: gotowe
  not_understood: Nie rozumiem.
  no_device: Nie mogę znaleźć takiego urządzenia.
  unable: "{names}: nie mogę tego zrobić"
  too_much: To za dużo naraz. Spróbuj za chwilę.
  too_long: To dla mnie za długie.
  not_saved: Nie udało się tego zapisać. Dysk może być pełny.
  mistake: W hubie wystąpił błąd. Szczegóły są w logu.
  introduced: Nie mogę tu jeszcze przyjmować poleceń. Właściciel dostał prośbę o zezwolenie.
  heard_yes: Powiedzenie „tak” niczego nie zatwierdza. Zgody udziela się na telefonie lub na dashboardzie.
  heard_no: W porządku.
  heard_thanks: Nie ma za co.
  which: "Które: {names}?"
  which_of_many: "Mam takich {count}. O które chodzi albo w którym pokoju?"
  which_device: Które urządzenie?
  all_of_them: "Czy chodzi o te urządzenia: {names}?"
  spared: "zostawiam bez zmian: {names}"
  not_found: "{name}: nie znaleziono „{text}”"
  searching: "nadal szukam: {text}"
  own_locks: mogę mówić tylko o zamkach, które wolno ci widzieć
  unseen_locks: jeden z zamków nie jest dostępny głosem, więc nie mogę ręczyć za cały dom
  no_search: "nie udało się wyszukać na urządzeniu {name}"
  title: "{name} odtwarza {title}"
  title_by: "{name} odtwarza {title}, wykonawca: {artist}"
  outcome:
    held:
      other: "{name} wymaga zgody na telefonie lub na dashboardzie"
    under_way:
      other: "{name}: w toku, jeszcze bez potwierdzenia"
    verified:
      other: "{name}: {shown}"
      already: "{name}: {shown} już wcześniej"
      late: "{name}: jednak {shown}"
      settled: "ktoś widział, że urządzenie {name} to wykonało"
      add_item: "dodano do listy {name}: {item}"
      update_item: "odhaczono na liście {name}: {item}"
      remove_item: "usunięto z listy {name}: {item}"
      print: "{name}: wydrukowano"
      cancel_job: "{name} nie ma już żadnego mojego zadania"
    failed:
      other: "urządzenie {name} tego nie wykonało"
      wrong_state: "urządzenie {name} tego nie wykonało, jego stan to {shown}"
      fault: "{name}: {shown}"
      stalled: "urządzenie {name} ruszyło, ale jego stan to nadal {shown}"
      reverted: "urządzenie {name} wróciło do stanu: {shown}"
      witness: "według czujnika urządzenie {name} tego nie wykonało"
      blind:
        offline: "{name} jest offline"
        rejected: "urządzenie {name} odrzuciło polecenie"
    uncertain:
      other: "urządzenie {name} nie odpowiedziało, więc nie wiem, czy się udało"
      reverted: "urządzenie {name} nie utrzymało stanu, teraz: {shown}"
      blind:
        unobservable: "wysłano do urządzenia {name}, ale nie mogę tego sprawdzić"
        echo: "wysłano do urządzenia {name}, które nie potrafi niczego potwierdzić"
        no_job: "{name} nie ma tego zadania na liście, więc nie wiem, czy je wykonano"
        already: "{name} chyba już jest w tym stanie"
        not_pressed: "{name} chyba już jest w tym położeniu, więc niczego nie wysłano"
        not_moving: "urządzenie {name} się nie poruszało, więc niczego nie wysłano"
    superseded:
      other: "coś innego przejęło urządzenie {name}"
    refused:
      other: "niczego nie wysłano do urządzenia {name}"
      blind:
        forbidden: "nie możesz sterować urządzeniem {name}"
        denied: "odmówiono zgody na polecenie dla urządzenia {name}"
        bad_params: "urządzenia {name} nie da się tak ustawić"
        over_budget: przed chwilą było zbyt wiele poleceń
        too_many_pending: zbyt wiele próśb czeka już na zgodę
    expired:
      other: "polecenia dla urządzenia {name} nie udało się wysłać na czas"
      blind:
        not_decided: "nikt nie zatwierdził polecenia dla urządzenia {name}"
    cancelled:
      other: "polecenie dla urządzenia {name} wycofano"
  many:
    all: "{count, plural, =2 {{names}} one {# urządzenie} few {wszystkie # urządzenia} many {wszystkie # urządzeń} other {wszystkie #}}: {shown}"
    some_of: "{spelt} z {total}: {shown}"
    held: "{names} wymagają zgody na telefonie lub na dashboardzie"
    under_way: "{names}: w toku, jeszcze bez potwierdzenia"
    failed: "urządzenia {names} tego nie wykonały"
    failed_offline: "{names} są offline"
    uncertain: "urządzenia {names} tego nie potwierdziły"
    uncertain_already: "{names} chyba już są w tym stanie"
    uncertain_not_pressed: "{names} chyba już są w tym położeniu"
    uncertain_echo: "wysłano do urządzeń {names}, które nie potrafią niczego potwierdzić"
    uncertain_unobservable: "wysłano do urządzeń {names}, ale nie mogę tego sprawdzić"
    superseded: "coś innego przejęło urządzenia {names}"
    refused_forbidden: "nie możesz sterować urządzeniami {names}"
    unsent: "niczego nie wysłano do urządzeń {names}"
    untold: "jeszcze {count, plural, one {jedno tego nie potwierdziło} few {# tego nie potwierdziły} many {# tego nie potwierdziło} other {# tego nie potwierdziły}}"
  setting:
    plain: "{state}"
    other: "ustawione na {amount}"
    brightness: "{state}, jasność {amount}"
    percentage: "poziom {amount}"
    current_position: "pozycja {amount}"
    volume_level: "głośność {amount}"
    hs_color: "{state}, w tym kolorze"
    muted: wyciszone
    unmuted: bez wyciszenia
  unit:
    degrees: "{amount, plural, one {# stopień} few {# stopnie} many {# stopni} other {# stopnia}}"
    kelvin: "{amount, number, ::group-off} kelwinów"
  is:
    seen: "{name}: {shown}"
    many: "{names}: {shown}"
    believed: "{name}: ostatni podany stan to {shown}, ale nie mogę go potwierdzić"
    offline: "{name} jest offline, więc nie wiem"
    unknown: "{name}: nie mam odczytu"
    untold: "{count, plural, one {jest jeszcze jedno} few {są jeszcze #} many {jest jeszcze #} other {są jeszcze #}}"
  aspect:
    temperature: "{amount}"
    target: "ustawione na {amount}"
    humidity: "wilgotność {amount}"
    battery: "{amount}"
    brightness: "jasność {amount}"
    white: "{amount}"
    volume: "głośność {amount}"
    position: "pozycja {amount}"
    speed: "prędkość {amount}"
    with_temperature: "{state}, {amount}"
  asked:
    "on": włączone
    "off": wyłączone
    open: otwarte
    close: zamknięte
    lock: zablokowane
    unlock: odblokowane
    play: w trakcie odtwarzania
    pause: wstrzymane
    home: w domu
    away: poza domem
  count:
    none_sure: "o żadnym nie wiadomo, że jest {state}"
    some: "{count, plural, =0 {żadne nie jest {state}} one {jedno jest {state}: {names}} few {# są {state}: {names}} many {# ma stan „{state}”: {names}} other {# ma stan „{state}”: {names}}}"
    all: "{count, plural, =2 {{names} są} one {jedyne, które widzę, jest} few {wszystkie #, które widzę, są} many {widzę ich # i wszystkie są} other {widzę ich # i wszystkie są}} {state}"
    unsure: "nie mam pewności co do tych: {names}"
  state:
    home: w domu
    not_home: poza domem
    zone: "w strefie {zone}"
    returning: powrót do bazy
    partlycloudy: częściowe zachmurzenie
    clear-night: bezchmurnie
    sunny: słonecznie
    cloudy: pochmurno
    rainy: deszczowo
    pouring: ulewa
    snowy: opady śniegu
    fog: mgła
    windy: wietrznie
    door:
      "on": otwarte
      "off": zamknięte
    garage_door:
      "on": otwarte
      "off": zamknięte
    window:
      "on": otwarte
      "off": zamknięte
    opening:
      "on": otwarte
      "off": zamknięte
    lock:
      "on": odblokowane
      "off": zablokowane
    motion:
      "on": wykryto ruch
      "off": brak ruchu
    occupancy:
      "on": zajęte
      "off": wolne
    moisture:
      "on": mokro
      "off": sucho
    battery:
      "on": niski poziom
      "off": poziom w normie
  belief:
    "yes": tak
    "no": nie
    says: "{name} wskazuje „{shown}”, odczyt {ago}"
    silent: "{name} milczy"
    state:
      sure: "{name}: {shown}"
      probably: "{name}: prawdopodobnie {shown}; {says}"
      possibly: "{name}: być może {shown}; {says}"
      contested: "{name}: nie wiem, bo źródła są sprzeczne; {says}"
      unknown: "{name}: nie wiem; {says}"
      told: "{name}: {shown}, jak twierdzi {who} ({ago}); {says}"
  why:
    tried: "ostatnie polecenie wydano {ago} ({who}); {outcome}"
  parser_only:
    asked: To zabrzmiało jak pytanie, więc niczego nie zmieniam. Powiedz to jako polecenie.
    later: Polecenia na określony czas przyjmuję tylko po angielsku lub niemiecku. Nic nie zostało zmienione.
    long_number: Kody i długie liczby przyjmuję tylko po angielsku lub niemiecku. Nic nie zostało zmienione.
  time:
    unfit: "{names}: nie mogę tego zrobić na określony czas, więc niczego nie wysłano"
    offer: "Czy mam to zrobić, gdy znów {count, plural, one {będzie} few {będą} many {będą} other {będą}} dostępne?"
    trying: "wykonam polecenie „{what}”, gdy tylko się da, i będę próbować przez {span}"
    owes: "nadal próbuję wykonać polecenie „{what}”"
    set: "ustaw: {name}, {level}"
    change: "zmień: {name}"
    unit:
      second: "{count, plural, one {sekundę} few {# sekundy} many {# sekund} other {# sekundy}}"
      minute: "{count, plural, one {minutę} few {# minuty} many {# minut} other {# minuty}}"
      hour: "{count, plural, one {godzinę} few {# godziny} many {# godzin} other {# godziny}}"
      day: "{count, plural, one {# dzień} few {# dni} many {# dni} other {# dnia}}"
