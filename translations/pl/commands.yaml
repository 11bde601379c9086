# Translated from the English by a model. No native speaker has checked it.
receipt:
  redacted: Treść została wymazana.
  requested: "Przyjęto polecenie dla urządzenia {name}."
  waiting:
    other: "{name}: hub spróbuje ponownie."
    not_due: "{name}: polecenie czeka na swoją porę."
    offline: "{name} jest offline. Hub wyśle polecenie, gdy urządzenie wróci."
    away: "Urządzenie {name} jest teraz nieosiągalne. Hub wyśle polecenie, gdy będzie to możliwe."
    missed: "Urządzenie {name} jeszcze tego nie wykonało. Hub próbuje dalej."
    busy: "{name}: polecenie musi poczekać na inne. Hub próbuje dalej."
  held: "{name}: polecenie czeka na zgodę."
  admitted: "{name}: polecenie czeka na swoją kolej."
  started: "{name}: trwa wysyłanie polecenia."
  completed: "{name}: polecenie przekazano, ale nie ma jeszcze potwierdzenia."
  verified:
    other: "{name}: {shown}."
    already: "{name}: {shown} już wcześniej."
    late: "{name}: jednak {shown}."
    put_right: "Urządzenie {name} pominęło polecenie, a hub to naprawił. Stan: {shown}."
    list: "{name} pokazuje zmianę."
    settled: "{detail} twierdzi, że urządzenie {name} to wykonało."
  failed:
    other: "Urządzenie {name} tego nie wykonało. Stan: {shown}. {detail}"
    unknown_device: "{detail}: wydano polecenie urządzeniu {name}, które nie istnieje lub jest dezaktywowane."
    run_stopped: "Urządzenie {name} nie dostało polecenia: przebieg „{detail}” zatrzymał się przed tym krokiem."
    offline: "Urządzenie {name} nie dostało polecenia: jest offline."
    rejected: "Polecenie dla urządzenia {name} zostało odrzucone: {detail}"
    fault: "{name} zgłasza usterkę. Stan: {shown}."
    stalled: "Urządzenie {name} ruszyło, ale nie dotarło do celu. Stan: {shown}."
    witness: "Urządzenie {name} tego nie wykonało. {detail} wskazuje: {shown}."
    reverted: "Urządzenie {name} nie utrzymało stanu. Teraz: {shown}."
    tug_of_war: "Hub przestał utrzymywać stan urządzenia {name}, bo {detail} ciągle go zmienia."
    not_undone: "Zmieniono stan urządzenia {name} ({detail}). Hub go zostawił, bo cofnięcie zmiany nie byłoby bezpieczne."
    settled: "{detail} twierdzi, że urządzenie {name} tego nie wykonało."
    list: "{name} nie pokazuje zmiany. {detail}"
  uncertain:
    other: "Urządzenie {name} nie odpowiedziało, więc hub nie wie, czy się udało. {detail}"
    echo: "{name} tylko powtarza polecenia, więc hub nie wie, czy się udało."
    no_job: "{name} nie ma tego zadania na liście, więc hub nie wie, czy je wykonano. Nie zostanie wysłane ponownie. {detail}"
    unobservable: "Polecenie wysłano do urządzenia {name}. Jego skutku nie da się zobaczyć."
    already: "Urządzenie {name} chyba już było w tym stanie, ale tego nie potwierdziło."
    reverted: "Urządzenie {name} nie utrzymało stanu. Teraz: {shown}. Mogło wrócić samo albo ktoś je przełączył."
    not_pressed: "Urządzenie {name} chyba już jest w tym położeniu, więc niczego nie wysłano. Nie potwierdziło tego."
    paused: "Hub wstrzymano, zanim zobaczył, co zrobiło urządzenie {name}."
    not_moving: "Nie wykryto ruchu urządzenia {name}, więc niczego nie wysłano: polecenie zatrzymania mogłoby je uruchomić."
    offline: "Urządzenie {name} przeszło w tryb offline po wysłaniu polecenia."
    away: "Polecenie wysłano do urządzenia {name}, a potem utracono połączenie: {detail}."
    restart: "Hub uruchomił się ponownie i nie wie, czy polecenie dla urządzenia {name} zadziałało. Sprawdź to."
    storage: "Polecenie wysłano do urządzenia {name}, ale nie można zapisać rejestru, więc nie ma ono wyniku."
  superseded:
    other: "{name}: to polecenie zastąpiono nowszym."
    changed_elsewhere: "Urządzenie {name} zmieniło stan inaczej, niż zlecił hub. Teraz: {shown}."
    called_elsewhere: "Ktoś inny wydał polecenie urządzeniu {name}, więc hub je zostawił."
    taken_over: "Ktoś inny zmienił stan urządzenia {name}, więc hub je zostawia."
  refused:
    other: "Niczego nie wysłano: {detail}."
    denied: "Niczego nie wysłano: odmówiono zgody na polecenie dla urządzenia {name}."
    forbidden: "Niczego nie wysłano: brak uprawnień do urządzenia {name}."
    unconfirmed: "Niczego nie wysłano: urządzenie {name} jest ignorowane."
  expired:
    other: "{name}: polecenie wygasło, zanim nadeszła jego kolej. Niczego nie wysłano."
    away: "{name}: polecenie wygasło, gdy nie było połączenia ({detail}). Niczego nie wysłano."
    not_decided: "{name}: nikt nie podjął na czas decyzji o poleceniu. Niczego nie wysłano."
    too_late: "{name}: polecenia nie udało się wysłać na czas, więc je porzucono. Niczego nie wysłano."
    code_lost: "{name}: polecenie wymaga kodu lub tekstu, którego hub nie zapisuje i który przepadł po restarcie."
    restart: "{name}: hub uruchomił się ponownie przed wysłaniem polecenia. Niczego nie wysłano."
  cancelled:
    other: "{name}: polecenie wycofano ({detail}). Niczego nie wysłano."
    not_permitted: "{name}: polecenie nie było już dozwolone, gdy nadeszła jego kolej. Niczego nie wysłano."
    goal_cancelled: "{name}: cel anulowano ({detail})."
    restored: "{name}: cel pochodził z przywróconej kopii zapasowej, więc go porzucono."
  job:
    completed: "{name}: wydrukowano."
    pending: "{name}: zadanie nadal czeka. Może jeszcze zostać wydrukowane. {reasons}"
    held: "{name} wstrzymuje zadanie. Może jeszcze zostać wydrukowane. {reasons}"
    processing: "Urządzenie {name} nie ukończyło zadania. {reasons}"
    stopped: "Urządzenie {name} zatrzymało się i tego nie wykonało. {reasons}"
    canceled: "{name}: zadanie anulowano."
    aborted: "Urządzenie {name} przerwało zadanie. {reasons}"
    playing: "{name} to odtwarza."
    buffering: "Urządzenie {name} przyjęło URL, ale odtwarzanie nie postępuje. Sprawdź, czy może go otworzyć i odtworzyć."
    replaced: "Urządzenie {name} przeszło do czegoś innego, zanim to odtworzyło."
  withheld:
    done: "{name}: polecenie wykonano."
    other: "{name}: wykonanie polecenia nie jest potwierdzone."
    witness: jego czujnik
  members:
    name: kilka urządzeń
    count: "Wykonano {done} z {total}."
    more: "I jeszcze {more}."
  run:
    count:
      done: "wykonano {done} z {total}"
      none: brak poleceń dla urządzeń
      put_right: "naprawiono {count}"
      sent: "wysłano {count} bez potwierdzenia"
      superseded: "przejęto {count}"
      waiting: "{count} w oczekiwaniu"
    failure:
      other: "urządzenie {name} tego nie wykonało"
      offline: "{name} jest offline"
      unknown_device: "{name} nie istnieje"
      uncertain: "urządzenie {name} nie odpowiedziało"
      refused: "polecenie dla urządzenia {name} odrzucono"
      expired: "polecenie dla urządzenia {name} wygasło"
    more: "i jeszcze {more}"
    ending:
      running: Przebieg nadal trwa.
      stopped: Przebieg zatrzymał warunek lub limit czasu.
      cancelled: Przebieg zatrzymano lub uruchomiono od nowa przed końcem.
      unknown: Home Assistant nie ma śladu zakończenia tego przebiegu.
    died:
      error: "Przebieg „{name}” zatrzymał się z powodu błędu{where}."
      interrupted: "Home Assistant uruchomił się ponownie i przerwał przebieg „{name}”{where}."
    at_step: "w kroku {step} ({label})"
    in_script: "w skrypcie {name}"
    error:
      unknown_action: Akcja nie istnieje.
      template: Nie udało się obliczyć szablonu lub wartości.
      invalid_data: Akcja dostała błędne dane.
      timeout: Krok trwał zbyt długo.
      stop: Sam krok zgłasza błąd.
    never: "Nie wykonano: {what}."
    perhaps: "{what} (jeśli warunek był spełniony)"
    before: "Wcześniej: {counts}."
    partial: Hub widział tylko część przebiegu.
approval:
  asked: "Prosi o to {name}."
  asked_shared:
    broker: "Nadawca to {name}, a tej nazwy może użyć każdy, kto ma dostęp do brokera."
    others: "Nadawca to {name}. Hub nie wie, kto za tym stoi."
  guarded: To polecenie jest chronione.
  unknown: Nie wiadomo, co robi to urządzenie, więc jest chronione.
  external: To polecenie coś wysyła lub usuwa, co za każdym razem wymaga zgody.
  unconfirmed: Urządzenie jedynie samo się zgłosiło. Zgoda potwierdzi też, że należy do tego domu.
  another_host: Inny host podaje się teraz za to urządzenie. Potwierdź tylko wtedy, gdy zostało przez Ciebie wymienione lub zresetowane.
  untrusted: "Opiera się na tekście spoza domu: {sources}."
  confirmation:
    what: "Potwierdź urządzenie {device}"
    why: Urządzenie, które samo się zgłasza, trafia tylko na listę. Dostanie polecenia, gdy ktoś potwierdzi, że należy do tego domu.
  satellite:
    what: "Zezwól na zwykłe polecenia z urządzenia {name}"
    why: "Każdy w zasięgu głosu będzie mógł je wydawać i pytać o to samo co dorosły: o to, co udostępniono w Assist, o historię tych urządzeń i o to, co domownicy kazali zapamiętać. Rolę można zmienić w sekcji Ustawienia > Osoby. Polecenia chronione nadal będą wymagać zgody."
  conflict:
    what: "{device}?"
    why: Źródła są sprzeczne, a ponowny odczyt tego nie rozstrzygnął. Twoja odpowiedź wskaże hubowi, któremu ufać.
  memory:
    what: "{name}: pozwól zapamiętać „{device}”"
    why: "Opiera się na tekście spoza domu: {sources}. Po zapisaniu pozostanie niezaufane."
  test:
    what: Próbna prośba o zgodę
    why: "{name} sprawdza, czy prośby o zgodę docierają. Nic się nie poruszy."
script:
  lost: Attest Hub nie odpowiedział. Nie wiadomo, czy przyjął polecenie.
  sent: Attest Hub nie działa. Polecenie wysłano bezpośrednio, bez sprawdzenia.
  not_routine: Attest Hub nie działa, a bez niego wysyłane są tylko zwykłe polecenia.
  goal: Attest Hub nie działa, a tylko on może rozpocząć lub zakończyć polecenie później. Niczego nie wysłano.
  changed: Attest Hub nie działa, a od wydania polecenia ktoś zmienił stan urządzenia. Niczego nie wysłano.
  title: Attest Hub był niedostępny, gdy potrzebowała go automatyzacja
command:
  other: "{name}: {command}"
  turn_on: "Włącz: {name}"
  turn_off: "Wyłącz: {name}"
  toggle: "Przełącz: {name}"
  lock: "Zablokuj: {name}"
  unlock: "Odblokuj: {name}"
  open: "Otwórz: {name}"
  open_cover: "Otwórz: {name}"
  close_cover: "Zamknij: {name}"
  stop_cover: "Zatrzymaj: {name}"
  set_cover_position: "Przesuń: {name}"
  open_valve: "Otwórz: {name}"
  close_valve: "Zamknij: {name}"
  alarm_disarm: "Rozbrój: {name}"
  alarm_arm_away: "Uzbrój: {name}"
  press: "Naciśnij: {name}"
  set_temperature: "Ustaw: {name}"
  set_value: "Ustaw: {name}"
  select_option: "Ustaw: {name}"
  media_play: "Odtwórz na urządzeniu {name}"
  media_pause: "Wstrzymaj: {name}"
  media_play_pause: "Odtwórz lub wstrzymaj: {name}"
  media_stop: "Zatrzymaj: {name}"
  play_media: "Odtwórz na urządzeniu {name}"
  print: "Drukuj na urządzeniu {name}"
  cancel_job: "Anuluj drukowanie: {name}"
  start: "Uruchom: {name}"
  return_to_base: "Odeślij do bazy: {name}"
state:
  heat: grzanie
  cool: chłodzenie
  heat_cool: grzanie i chłodzenie
  auto: tryb automatyczny
  dry: osuszanie
  fan_only: tylko wentylator
  error: błąd
  done: wykonane
  "on": włączone
  "off": wyłączone
  locked: zablokowane
  unlocked: odblokowane
  locking: blokowanie
  unlocking: odblokowywanie
  jammed: zacięte
  open: otwarte
  closed: zamknięte
  opening: otwieranie
  closing: zamykanie
  stopped: zatrzymane
  unavailable: niedostępne
  unknown: nieznany
  playing: odtwarzanie
  paused: wstrzymane
  idle: bezczynne
  standby: czuwanie
  cleaning: sprzątanie
  returning: powrót do bazy
  docked: w bazie
  disarmed: rozbrojone
  arming: uzbrajanie
  armed_away: uzbrojone (poza domem)
  armed_home: uzbrojone (w domu)
  armed_night: uzbrojone (noc)
  armed_vacation: uzbrojone (urlop)
  triggered: wyzwolone
  home: w domu
  not_home: poza domem
  printing: drukowanie
  buffering: buforowanie
  pending: oczekiwanie
  held: wstrzymane
  processing: przetwarzanie
  completed: ukończone
attribute:
  current_position: pozycja
  current_tilt_position: nachylenie
  color_temp_kelvin: temperatura barwowa
  hs_color: kolor
  is_volume_muted: wyciszenie
  sensor: odczyt czujnika
  volume_level: głośność
  media_content_id: URL
  media_content_type: typ
  own_jobs: nieukończone zadania
  brightness: jasność
  position: pozycja
  humidity: wilgotność
  percentage: poziom
  temperature: temperatura
  transition: przejście
  value: wartość
  pages: strony
  copies: kopie
  format: format
  text: tekst
connection:
  the MQTT broker: broker MQTT
  the network: sieć
