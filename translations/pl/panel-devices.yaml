# Translated from the English by a model. No native speaker has checked it.
panel:
  picker:
    matches: Wyniki
    none: Żadne urządzenie nie pasuje.
    more: "Jeszcze {more}. Pisz, aby zawęzić listę."
    gone: "{id} (nie znaleziono)"
    remove: "Usuń: {name}"
  devices:
    yours: W domu
    search: "Szukaj: nazwa, obszar, etykieta"
    show: Pokaż
    filter:
      commanded: Sterowalne
      troubled: Wymagają uwagi
      offline: Offline
      guarded: Wymagają zgody
      blind: Bez możliwości potwierdzenia
      all: Wszystkie, z czujnikami
    area: Obszar
    any_area: Wszystkie obszary
    count: "{count, plural, one {# urządzenie} few {# urządzenia} many {# urządzeń} other {# urządzenia}}"
    show_all: Pokaż wszystkie urządzenia
    confirms: Sposób potwierdzania
    success: Skuteczność
    blind: Nie da się potwierdzić
    success_of: "{total, plural, one {Sprawdzone wykonanie: {done} z # polecenia} few {Sprawdzone wykonanie: {done} z # ostatnich poleceń} many {Sprawdzone wykonanie: {done} z # ostatnich poleceń} other {Sprawdzone wykonanie: {done} z # ostatnich poleceń}}"
    answers_in: "Zwykle odpowiada w {time}"
    none: Nie ma urządzeń, które możesz zobaczyć. Właściciel może podłączyć Home Assistant lub nadać Ci inną rolę.
  one:
    missing: "Nie ma urządzenia {id}, które możesz zobaczyć."
    all_devices: Wszystkie urządzenia
    no_area: Bez obszaru
    why: Skąd ten stan?
    findings: Wymaga uwagi
    goals: Zaplanowane
    commands: Polecenia
    all_commands: Wszystkie jego polecenia
    settings: Ustawienia
    evidence: Jak potwierdzane jest polecenie
    grade:
      none: Hub wysyła polecenie, ale nie widzi, czy zadziałało.
      controller: Zwykle to prawda, ale nie jest to informacja od samego urządzenia.
      device: Po każdym poleceniu hub dostaje informację od urządzenia.
      witness: Sprawdza je osobny czujnik. Lepiej się nie da.
    better:
      witness: Mógłby je sprawdzać czujnik
      witness_help: Pobór mocy z gniazdka lub kontaktron drzwi pokazuje, co naprawdę się stało.
      choose: Wybierz czujnik
      suggested: Ten czujnik być może potrafi je sprawdzać
      together: "Zmieniły stan razem w {together} z {of} przypadków."
      tie: Użyj go
      echo: Mogłoby samo zgłaszać stan
      echo_help: Zigbee2MQTT pokazuje polecenie jako wykonane, zanim urządzenie odpowie.
    last:
      again: Spróbuj ponownie
      dismiss: Załatwione
      settle: Czy zadziałało?
      details: Szczegóły
    finding:
      new: Nikt go nie potwierdził
      new_help: Dostanie polecenia, gdy osoba dorosła potwierdzi, że należy do tego domu.
      offline: Jest offline
      offline_help: Sprawdź zasilanie i połączenie.
      important: Może być ważne
      unknown: Hub nie wie, co ono robi
      unknown_help: Dlatego każde polecenie wymaga zgody. Czy może otworzyć dom lub wyrządzić szkodę?
      do:
        review: Przejrzyj
        unpowered: Często jest odłączane
        muted: Wycisz
        sensor: Pokaż czujnik
        auto_retry: Włącz ponawianie
        important: Oznacz jako ważne
        unimportant: Nieważne
        routine: Jest nieszkodliwe
        guarded: Nadal pytaj
    important:
      title: Ważne
      help: Informacja o niepowodzeniu od razu trafia na telefony dorosłych.
    auto_retry:
      title: Automatyczne ponawianie
      help: Jeśli pominie wywołanie z Home Assistant, hub wyśle je ponownie, o ile to nieszkodliwe.
      always: Wszystkie jego polecenia przechodzą przez hub, który je ponawia, o ile to nieszkodliwe.
      excepted: Wyłączone, bo jego obszar lub etykieta są wykluczone.
    on_time:
      title: Limit czasu pracy
      help: Po tym czasie działania hub je wyłączy lub zamknie, bez względu na to, kto je włączył.
      minutes: Minuty
      at_most: "Najwyżej {time}"
      none: Bez limitu
    witness:
      title: Świadek
      none: Nie sprawdza go żaden czujnik
      help: Świadek to osobny czujnik, np. poboru mocy z gniazdka lub kontaktron drzwi. Jego wskazanie liczy się bardziej niż wskazanie urządzenia.
      sensor: Czujnik
      now: "Czujnik wskazuje teraz: {value}."
      state: Urządzenie jest
      test: gdy czujnik wskazuje
      above: powyżej
      below: poniżej
      value: Wartość
      lag: Dopuszczalne opóźnienie czujnika w sekundach
      unfit: Ten czujnik nie może sprawdzać tego urządzenia. Wybierz taki, który mierzy sam, a nie jest wyliczany z innych.
      rule:
        is: "Ma stan „{state}”, gdy {sensor} wskazuje „{value}”."
        above: "Ma stan „{state}”, gdy {sensor} wskazuje powyżej {value}."
        below: "Ma stan „{state}”, gdy {sensor} wskazuje poniżej {value}."
    risk:
      title: Ryzyko
      some: "Wymaga zgody: {some}"
      custom:
        name: Osobno dla każdego polecenia
        help: Właściciel sklasyfikował część jego poleceń.
      usual:
        name: Typowe dla tego rodzaju
        help: Odblokowanie zamka wymaga zgody, a lampa nie.
      routine:
        name: Zwykłe
        help: Jego polecenia nie wymagają zgody.
      guarded:
        name: Chronione
        help: Jego polecenia wymagają zgody osoby dorosłej.
      external:
        name: Zewnętrzne
        help: Jego polecenia za każdym razem wymagają zgody, bez opcji „zawsze zezwalaj”.
    mute:
      title: Wyciszenie
      until: "Wyciszone do {time}"
      none:
        name: Niewyciszone
        help: Dowiesz się, gdy zawiedzie.
      snoozed:
        name: Na jeden dzień
        help: Powiadomienia wrócą jutro.
      unpowered:
        name: Często odłączane wyłącznikiem
        help: Nie dostaniesz powiadomienia, że jest offline.
      muted:
        name: Zawsze
        help: Jego polecenia nadal są na liście.
    trust:
      title: Skąd pochodzi jego stan
      none:
        name: Niech hub to ustali
        help: To dobry wybór dla prawie wszystkich urządzeń.
      reported:
        name: Zgłasza go urządzenie
        help: To, co pokazuje, liczy się jako dowód.
      acknowledged:
        name: Urządzenie tylko potwierdza odbiór poleceń
        help: Hub pyta je potem o stan, jeśli może.
      assumed:
        name: Jest tylko zakładany
        help: To, co pokazuje po poleceniu, niczego nie dowodzi.
  network:
    title: Znalezione urządzenia
    tab: "{count, plural, =0 {Znalezione} one {Znalezione (# nowe)} few {Znalezione (# nowe)} many {Znalezione (# nowych)} other {Znalezione (# nowego)}}"
    confirm_all: "Potwierdź wszystkie ({count})"
    forget_sure: "Zapomnieć urządzenie {name}?"
    forget_help: Nie dostanie poleceń, dopóki nie zostanie ponownie znalezione i potwierdzone.
    add_title: Dodaj według adresu
    add_help: "Dla głośnika lub drukarki, których nie znaleziono, np. 192.168.1.20 lub ipp://192.168.1.20/ipp/print."
    not_one: Nie można ich tak scalić. Oba muszą być pojedynczymi, potwierdzonymi urządzeniami, a zachować trzeba to z Home Assistant.
    found_help: Nazwy i modele podają same urządzenia. Urządzenie dostaje polecenia, gdy je potwierdzisz lub gdy jest w Home Assistant.
    none: Nie znaleziono żadnego głośnika ani drukarki. Hub szuka ich, gdy w opcjach włączone jest wykrywanie.
    address: Adres
    add: Dodaj
    forget: Zapomnij
    undo: Cofnij
    url: URL do odtworzenia
    play: Odtwórz
    standing:
      new: Nowe
      confirmed: Potwierdzone
      ignored: Ignorowane
    offline: offline
    capability:
      plays_audio: odtwarza dźwięk
      plays_video: odtwarza wideo
      shows_images: wyświetla obrazy
      prints: drukuje
    services: "Usługi bez sterownika: {count}"
    merges_title: Scal urządzenie widoczne dwa razy
    merges_help: Urządzenie może być dostępne na dwa sposoby, np. przez Home Assistant i bezpośrednio. Po scaleniu jest na liście raz i zachowuje wyższe ryzyko.
    by_registry: "Już scalone: {count}"
    same_as: "To samo co {name}"
    route: Druga pozycja
    into: Pozycja do zachowania
    merge: Scal
    echoes_title: Echo Zigbee2MQTT
    echoes_help: Zigbee2MQTT pokazuje polecenie jako wykonane, zanim urządzenie zgłosi stan. Bez tego echa hub ma informację od samego urządzenia, ale takie, które nigdy nie zgłasza stanu, będzie w Home Assistant wyglądać na nieaktualne.
    echoes: Ma echo, więc hub pyta je po każdym poleceniu
    only_echoes: Ma echo i nie można go zapytać
    reports: Samo zgłasza stan
    echo_off: Wyłącz echo
    echo_on: Włącz echo
