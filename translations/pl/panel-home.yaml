# Translated from the English by a model. No native speaker has checked it.
panel:
  home:
    state:
      well: Wszystko w porządku
      needs: "{count, plural, one {Jedna sprawa wymaga} few {# sprawy wymagają} many {# spraw wymaga} other {# sprawy wymagają}} Twojej uwagi"
      unwell: Hub ma problem
      paused: Hub jest wstrzymany
      own: Żadne z Twoich poleceń nie wymaga uwagi
      empty: Nie ma jeszcze urządzeń
    watching: "Hub obserwuje {count, plural, one {jedno urządzenie} few {# urządzenia} many {# urządzeń} other {# urządzenia}}."
    knows: "Hub zna {count, plural, one {jedno urządzenie} few {# urządzenia} many {# urządzeń} other {# urządzenia}}."
    connect: Urządzenia pojawią się, gdy hub połączy się z Home Assistant, Zigbee2MQTT lub MQTT.
    connections: Sprawdź połączenia
    approvals: Czeka na zgodę
    failures: Wymaga uwagi
    important: Ważne
    dealt_with: Załatwione
    retry_sure: Wysłać ponownie?
    look: Przejrzyj
    restored: Przywrócono kopię zapasową
    restored_help: To, co było zawsze dozwolone, znów wymaga zgody, dopóki tego nie sprawdzisz.
    drivers: "{count, plural, one {Sterownik czeka} few {# sterowniki czekają} many {# sterowników czeka} other {# sterowniki czekają}} na Ciebie"
    drivers_help: Nowy sterownik nic nie robi bez Twojego zezwolenia.
    found: "Znaleziono {count, plural, one {nowe urządzenie} few {# nowe urządzenia} many {# nowych urządzeń} other {# nowe urządzenia}}"
    found_help: Potwierdź swoje, a resztę zignoruj.
    advice: Warto poprawić
    scheduled: Zaplanowane
    runs: Ostatnie automatyzacje
    week: Ostatnie 7 dni
    week_no_commands: Nie było żadnych poleceń.
    week_no_misses: "{commands, plural, one {Było jedno polecenie i nie zostało pominięte} few {Były # polecenia i żadne nie zostało pominięte} many {Było # poleceń i żadne nie zostało pominięte} other {Były # polecenia i żadne nie zostało pominięte}}."
    week_misses: "Pominięto {misses} z {commands, plural, one {# polecenia} few {# poleceń} many {# poleceń} other {# poleceń}}. Hub {count, plural, =0 {nie naprawił żadnego} one {naprawił #} few {naprawił #} many {naprawił #} other {naprawił #}}."
    day: "Pominięte: {misses}, naprawione: {count}"
    left: Nienaprawione
  report:
    title: Raport o kondycji
    do:
      device: Otwórz urządzenie
      edit: Edytuj automatyzację
      runs: Pokaż przebiegi
      expose: Otwórz Home Assistant
      auto_retry: Włącz ponawianie
      unpowered: Często jest odłączane
      mute: Wycisz
      witness: Dodaj czujnik
      applied: Zapisano. Otwórz urządzenie
  setup:
    title: Konfiguracja
    invite: Witaj w Attest Hub
    invite_help: Trzy krótkie kroki pokażą, co hub może zrobić dla tego domu.
    start: Skonfiguruj
    step:
      people: Osoby
      approval: Zgoda
      house: Twój dom
    back: Wstecz
    next: Dalej
    finish: Gotowe
    roles: Kto tu mieszka?
    roles_help: Właściciele i dorośli zatwierdzają ryzykowne polecenia, np. odblokowanie drzwi.
    phones: Na które telefony wysyłać prośby?
    phones_help: Dostają prośby o zgodę i powiadomienia, gdy zawiedzie ważne urządzenie.
    test: Wypróbuj prośbę o zgodę
    test_help: Trafi tam, gdzie prawdziwa, i niczego nie uruchomi.
    send_test: Wyślij test
    answered_here: "{name}: odpowiedź na ekranie, {time}."
    answered_phone: "{name}: odpowiedź z telefonu, {time}."
    review: Co wymaga zgody?
    review_help: Odblokowanie, rozbrojenie oraz ruch drzwi lub bramy zawsze czekają na osobę dorosłą. Tak samo wszystko, czego hub nie zna.
    no_review: Hub wie, co robią wszystkie Twoje urządzenia, więc nie ma o czym decydować.
    names: Czy to Twoje nazwy?
    names_help: Model językowy poznaje tylko nazwy potwierdzone przez człowieka.
    confirmable: "Można potwierdzić {count} z {total, plural, one {# urządzenia} few {# urządzeń} many {# urządzeń} other {# urządzeń}}"
    blind: "{count, plural, one {To urządzenie nigdy nie zgłasza, co zrobiło} few {Te # urządzenia nigdy nie zgłaszają, co zrobiły} many {Tych # urządzeń nigdy nie zgłasza, co zrobiło} other {Te # urządzenia nigdy nie zgłaszają, co zrobiły}}, więc bez czujnika hub nie może powiedzieć „gotowe”."
    important: Te wyglądają na ważne
    important_help: Jeśli zaznaczone urządzenie pominie polecenie, telefony dorosłych od razu dostaną powiadomienie.
    none_important: Hub nie znalazł żadnego zamka, zaworu, grzejnika ani pompy.
