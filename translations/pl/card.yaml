# Translated from the English by a model. No native speaker has checked it.
ui:
  just_now: przed chwilą
  loading: Wczytywanie
  close: Zamknij
  cancel: Anuluj
  more: "Pokaż więcej ({more})"
  code: Kod
  sends: "{attempts, plural, one {# próba} few {# próby} many {# prób} other {# próby}}"
  no_reading: Jeszcze brak odczytu
  believed: niepotwierdzone
  unconfirmed: Nowe, niepotwierdzone
  no_driver: Brak sterownika
  low: "{supply}: niski poziom"
  no_commands: Nie ma jeszcze poleceń. Każde pojawi się tutaj wraz z rzeczywistym wynikiem.
  no_own_commands: Nie ma jeszcze Twoich poleceń.
  mended: ponowione przez hub
  put_right: Naprawione
  paused: Attest Hub jest wstrzymany. Nie obserwuje ani nie ponawia poleceń i ostrzega tylko o ważnych urządzeniach.
  no_approvals: Nic nie czeka na decyzję.
  away: Attest Hub nie odpowiada. Dane mogą być nieaktualne. Ponawianie…
  never_reached: Ta przeglądarka nie może połączyć się z Attest Hub. Czy jest uruchomiony? Ponawianie…
  connection_away: "Brak połączenia: {name}. Polecenia czekają, dopóki nie wygasną."
  storage: Nie można zapisać rejestru, więc polecenia nie są przyjmowane. Czy dysk jest pełny?
  owner: Właściciel
  error:
    other: "Nie udało się: {detail}."
    unreachable: Attest Hub nie odpowiedział.
    unauthorized: Attest Hub nie akceptuje tego logowania.
    forbidden: Twoja rola na to nie pozwala.
    not_found: Tego już nie ma. Może ktoś był szybszy.
    too_many_guesses: Zbyt wiele błędnych prób. Poczekaj chwilę.
    invalid: Któraś z wartości jest nieprawidłowa. Sprawdź ją i spróbuj ponownie.
    too_big: Któraś z wartości jest za długa lub za duża.
    too_small: Którejś z wartości brakuje lub jest za mała.
    unknown_device: Hub nie zna tego urządzenia.
    too_large: To jest za duże.
    internal: W hubie wystąpił błąd. Więcej informacji jest w logu.
  outcome:
    requested: Przyjęte
    held: Wymaga zgody
    waiting: Czeka
    admitted: W kolejce
    started: Wysyłanie
    completed: Sprawdzanie
    verified: Sprawdzone
    failed: Nieudane
    uncertain: Niepewne
    sent: Wysłane
    already: Bez zmian
    superseded: Zastąpione
    refused: Odrzucone
    expired: Wygasłe
    cancelled: Wycofane
  grade:
    controller: Według Home Assistant
    z2m: Według Zigbee2MQTT
    tool: Według sterownika
    device: Według urządzenia
    witness: Czujnik to wykrył
    person: Ktoś to widział
  tap:
    sure: "{what}?"
    guarded: To może otworzyć dom lub jest oznaczone jako ryzykowne. Nikt inny nie zostanie zapytany.
    unknown: Hub nie wie, co to uruchomi. Nikt inny nie zostanie zapytany.
    external: To wykracza poza dom i nie da się tego cofnąć.
    asks: Najpierw musi się zgodzić osoba dorosła.
    ask: Poproś
    waiting:
      offline: Czeka na urządzenie
    failed:
      offline: "Nieudane: offline"
      fault: "Nieudane: usterka"
      stalled: "Nieudane: zacięcie"
    uncertain:
      echo: Wysłane, wynik nieznany
      unobservable: Wysłane, wynik nieznany
    refused:
      denied: Dorosły odmówił
    expired:
      not_decided: Brak zgody na czas
      away: "Wygasło: brak łączności"
  risk:
    routine: Zwykłe
    guarded: Chronione
    external: Zewnętrzne
    exposed: Dostępne w Assist
    unknown: Nieznany skutek
  control:
    lock: Zablokuj
    unlock: Odblokuj
    open_valve: Otwórz
    close_valve: Zamknij
    alarm_arm_away: Uzbrój
    alarm_disarm: Rozbrój
    start: Start
    return_to_base: Do bazy
    press: Naciśnij
    print: Drukuj…
    cancel_job: Anuluj
    turn_on: Uruchom
  approval:
    approve: Zatwierdź
    deny: Odrzuć
    confirm: Potwierdź
    ignore: Ignoruj
    "yes": Tak
    "no": Nie
    left: "jeszcze {left}"
    waiting: Czeka na decyzję osoby dorosłej.
    over: To już nie czeka na decyzję.
    always: "{name}: zawsze na to zezwalaj"
    always_shared:
      broker: Z tego zezwolenia może skorzystać każdy, kto może publikować w brokerze.
      others: Pod tą nazwą działają też inni i mogą korzystać z tego zezwolenia.
    news: "Potrzebna zgoda: {what}"
  goal:
    scheduled: "Start za {left}"
    trying: "Próby jeszcze {left}"
    running: "Koniec za {left}"
    held: "Trzyma jeszcze {left}"
    due: "Termin za {left}"
    ending: Już czas, niewykonane
    on_time: Limit czasu pracy
    then: "Potem: {what}"
    cancel: Anuluj
    leaves: "Anulowanie nie zmienia stanu urządzenia: co jest włączone, pozostaje włączone."
  why:
    title: Dlaczego?
    none: Hub nie zna żadnego polecenia dla tego urządzenia.
    by_others: Ostatnie polecenie wydał ktoś inny. Takie polecenia widzą tylko dorośli.
    truncated: Starsze przyczyny pominięto.
    withdraw: Wycofaj
    settle: Hub nie widział, co się stało. A Ty?
    did: Zadziałało
    did_not: Nie zadziałało
card:
  name:
    card: Attest Hub
    tile: Kafelek Attest Hub
    badge: Attest Hub
  description:
    card: Zgody i rzeczywisty wynik każdego polecenia.
    tile: Jedno urządzenie i rzeczywisty wynik dotknięcia.
    badge: Czy wszystko gra, czy coś wymaga Twojej uwagi.
  badge:
    loading: Attest Hub
    away: Hub nie odpowiada
    approvals: "{count} do zatwierdzenia"
    troubles: "{count} do sprawdzenia"
    stopped: Hub nie przyjmuje poleceń
    disconnected: Utracono połączenie
    paused: Hub wstrzymany
    well: Wszystko w porządku
    running: Hub działa
    nothing: Nic nie wymaga Twojej uwagi.
  approvals: Zgody
  devices: Urządzenia
  goals: Zaplanowane
  troubles: Nadal wymaga uwagi
  recent: Ostatnie polecenia
  no_device: "Hub nie zna urządzenia {name}. Edytuj kartę i wybierz inne."
  hidden_device: "Nie masz dostępu do urządzenia {name}. Poproś o niego właściciela Attest Hub."
  guest: "Jako gość możesz tylko przeglądać, i to nie wszystko. Aby móc więcej, poproś właściciela o zmianę roli konta {name} w Attest Hub, w sekcji Ustawienia > Osoby."
  choose_device: Edytuj kartę i wybierz urządzenie.
  label:
    title: Tytuł
    name: Nazwa
    entity: Encja
    device: Lub jedno z własnych urządzeń huba
    entities: Encje
    devices: Własne urządzenia huba
    recent: Ostatnie polecenia
    goals: Pokaż zaplanowane
    approvals: Pokaż zgody
  invalid:
    title: title musi być tekstem.
    name: name musi być tekstem.
    entity: entity musi być jednym identyfikatorem encji.
    device: device musi być jednym identyfikatorem urządzenia.
    entities: "entities musi być listą najwyżej {devices} identyfikatorów encji."
    devices: "devices musi być listą najwyżej {devices} identyfikatorów urządzeń."
    approvals: approvals musi mieć wartość true lub false.
    goals: goals musi mieć wartość true lub false.
    recent: "recent musi być liczbą całkowitą od 0 do {recent}."
