# Translated from the English by a model. No native speaker has checked it.
trace:
  boot: Hub się uruchomił.
  policy: "Ustalono zasadę, która na to pozwala ({who})."
  renamed: Ta zasada przeszła na nowy identyfikator encji.
  heard: "Hub usłyszał ({who}): „{text}”"
  usage: "{purpose} ({model}): {seconds} s i {tokens} {tokens, plural, one {token} few {tokeny} many {tokenów} other {tokeny}}."
  usage_unknown: "{purpose} ({model}): {seconds} s, liczba tokenów nieznana."
  purpose:
    planner: Planowanie
    reader: Czytanie
    embedding: Wyszukiwanie
  request: "{who} zleca „{what}”."
  sent_once:
    door: Polecenie jest wysyłane tylko raz, bo urządzenie może sterować drzwiami. Właściciel może to zweryfikować.
    pulse: Polecenie jest wysyłane tylko raz, bo urządzenie wracało już samo do poprzedniego stanu.
    toggle: Polecenie jest wysyłane tylko raz, bo drugie mogłoby cofnąć pierwsze.
  watched: "{who} wywołuje „{what}”. Hub tylko obserwował."
  watched_through: "{who} wywołuje „{what}” (przez: {through}). Hub tylko obserwował."
  mends: "Hub ponowił wywołanie „{what}” ({who})."
  step: "Hub spróbował wykonać „{what}” (zleca {who})."
  owed:
    ending: "Cel ({who}) miał się zakończyć poleceniem „{what}”."
    undo: "Stan zmieniono ({against}), gdy miał być utrzymany ({who}), więc hub zaczął to cofać: „{what}”."
    on_time: "Upłynął limit czasu pracy: „{what}”."
  timing:
    after: "Planowane opóźnienie: {time}."
    at: "Planowany początek: {time}."
    within: "Planowany czas prób: {time}."
    for: "Planowany czas trwania: {time}."
    until: "Planowany koniec: {time}."
    hold: Automatyzacje miały w tym czasie nie zmieniać stanu.
  duration:
    seconds: "{count, plural, one {# sekunda} few {# sekundy} many {# sekund} other {# sekundy}}"
    minutes: "{count, plural, one {# minuta} few {# minuty} many {# minut} other {# minuty}}"
    hours: "{count, plural, one {# godzina} few {# godziny} many {# godzin} other {# godziny}}"
  held: "Wstrzymano do czasu zgody. {why}"
  approve: "Zatwierdzone przez: {who}."
  deny: "Odrzucone przez: {who}."
  approve_by_phone: "Zatwierdzone na telefonie przez: {who}."
  deny_by_phone: "Odrzucone na telefonie przez: {who}."
  testimony: "{who} podaje, jaki był wynik."
  own_request: "Prośba wyszła z zalogowanego konta {who}, więc sama była zgodą."
  confirmed: Urządzenie potwierdzono, więc prośba poszła dalej.
  shared: Trwało już takie samo polecenie, więc ta prośba ma ten sam wynik.
  attempt: "Rozpoczęła się próba {attempt}."
  after_miss: "Stan to nadal „{shown}”, więc rozpoczęła się próba {attempt}."
  after_silence: "Nie było odpowiedzi, więc rozpoczęła się próba {attempt}."
  more_attempts: "Trwało to aż do próby {attempt}."
  checkpoint: Wysyłanie osiągnęło punkt kontrolny.
  handover: "Wysyłanie nie dobiegło końca: {detail}"
  reading: "Urządzenie zgłosiło: {shown}."
  resumed: Po restarcie ponownie odczytano urządzenie.
  task:
    open: "{who} zleca zadanie."
    accepted: "{who} przyjmuje zadanie i rezerwuje jego urządzenia."
    reported: "{who} zdaje raport z zadania."
  import: Dalsze wpisy zaimportowano. Pochodzą z innego rejestru, a ten hub nic z tego nie widział.
  restored: Przywrócono kopię zapasową.
  hidden: "(Wymazane lub niedostępne dla Ciebie.)"
cause:
  asked: "zlecono to {ago} ({who})"
  through: "zrobiono to {ago} ({who}, przez: {through})"
  goal: "zrobił to {ago} ustawiony cel ({who})"
  goal_ended: "ustawiony czas ({who}) upłynął {ago}"
  fault: "to skutek polecenia wydanego {ago} ({who})"
  unsure: "stan zmienił się {ago}, jakiś czas po poleceniu ({who}), więc to było ono albo przełącznik"
  thermostat: "przełączono to {ago} ({who})"
  device: "stan zmienił się {ago} bez żadnego polecenia, więc to był przełącznik, pilot lub samo urządzenie"
  returned: "urządzenie było offline i wróciło w tym stanie {ago}"
  unwatched: stan zmienił się, gdy hub nie obserwował
  unknown: hub nie widział zmiany stanu
  withheld: ostatnie polecenie wydał ktoś inny
  trigger:
    entity: "wyzwalacz to {entity}"
    time: wyzwalaczem był czas
    sun: wyzwalaczem było słońce
    start: wyzwalaczem był start Home Assistant
    mqtt: wyzwalaczem była wiadomość MQTT
    event: wyzwalaczem było zdarzenie
    webhook: wyzwalaczem był webhook
    tag: wyzwalaczem był tag
  not:
    lost: "{who}: polecenie wysłano {ago}, ale {outcome}"
    error: "{who}: przebieg zatrzymał się {ago}, a przyczyną jest {error}"
    condition: "{who}: przebieg ruszył {ago}, ale zatrzymał go {condition}"
    other_branch: "{who}: przebieg odbył się {ago}, ale nie dotarł do tego kroku"
    step_disabled: "{who}: przebieg odbył się {ago}, ale krok {step} jest wyłączony"
    busy: "{who}: wyzwolono {ago}, ale poprzedni przebieg jeszcze trwał"
    running: "{who}: przebieg ruszył {ago} i jeszcze nie dotarł do tego kroku"
    stopped: "{who}: przebieg ruszył {ago}, ale zatrzymano go przed tym krokiem"
    switched_off: "automatyzacja {who} jest wyłączona"
    broken: "{who}: Home Assistant nie mógł tego wczytać"
    sent: "{who}: polecenie wysłano {ago}, a hub nie ma dowodu, co z tego wyszło"
    done: "{who}: ostatnio wykonano to {ago} i się udało"
    not_triggered: "{who}: ostatni przebieg był {ago}, a Home Assistant nie ma śladu przebiegu, który by to zrobił"
    never_triggered: "{who}: nigdy nie wyzwolono"
    no_trace: "{who} nie ma identyfikatora, więc Home Assistant nie zapisuje śladów"
    unread: "{who}: nie udało się odczytać śladów"
    in_script: "{told}, w skrypcie {script}"
    none: hub nie znajduje automatyzacji, która by to robiła
  condition:
    entities: "warunek dotyczący encji {entities}"
    time: warunek czasu
    sun: warunek położenia słońca
    template: warunek z szablonem
    other: warunek
  error:
    unknown_action: akcja, która nie istnieje
    template: błąd w szablonie
    invalid_data: akcja z błędnymi danymi
    timeout: przekroczenie czasu
    other: błąd
  lost:
    offline: urządzenie było offline
    failed: urządzenie go nie wykonało
    uncertain: urządzenie nie odpowiedziało
    superseded: coś innego je zastąpiło
    refused: hub je odrzucił
    expired: wygasło
    cancelled: zostało anulowane
  ask:
    "on": Dlaczego się nie włączyło?
    "off": Dlaczego się nie wyłączyło?
    open: Dlaczego się nie otworzyło?
    closed: Dlaczego się nie zamknęło?
    locked: Dlaczego się nie zablokowało?
    unlocked: Dlaczego się nie odblokowało?
    any: Co zrobiły jego automatyzacje?
  incomplete:
    withheld: tylko dorosły może pytać, co zrobiły automatyzacje
    away: nie można odczytać automatyzacji, bo Home Assistant nie jest połączony
    busy: nie można teraz odczytać automatyzacji, więc zapytaj za chwilę
    unread: niektórych automatyzacji nie udało się odczytać
    more: jest więcej automatyzacji, które mogą to zrobić
