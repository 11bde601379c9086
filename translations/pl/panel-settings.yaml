# Translated from the English by a model. No native speaker has checked it.
panel:
  settings:
    advanced: Zaawansowane
    details: Szczegóły
    find_device: Znajdź urządzenie
    owners_only: Pozostałe ustawienia może zmieniać tylko właściciel.
    about:
      alerts: Ważne urządzenia i powiadamiane telefony
      approval: Co czeka na dorosłego, a co jest zawsze dozwolone
      watching: Wstrzymanie huba i ustawienia poszczególnych urządzeń
      people: Kto co może
      tokens: Dostęp dla programów
      connections: Z czym hub jest połączony
      data: Eksport, import i wymazywanie historii
      setup: Przejdź ponownie pierwsze kroki
      removal: Usuń hub z Home Assistant przed odinstalowaniem
      agents: Do czego ma dostęp każdy agent AI
      tasks: Praca dla agentów, którą sprawdza hub
      drivers: Dla urządzeń bez integracji
      ledger: Sprawdź, czy zapis jest nienaruszony
      changes: Kto zmienił które ustawienie
    amiss:
      paused: Hub jest wstrzymany
      away: Jedno z połączeń nie działa
      driver: Sterownik czeka na właściciela
      damaged: Jest uszkodzony
      restored: Przywrócono kopię zapasową
  auto_retry:
    title: Automatyczne ponawianie
    all: Ponawiaj pominięte polecenia w całym domu
    help: Hub ponawia tylko to, co można bez szkody wysłać dwa razy. Przestaje, gdy tylko ktoś użyje urządzenia.
    only: Tylko w wybranych miejscach
    only_help: Tu polecenia są ponawiane nawet przy wyłączonym przełączniku.
    only_device: Dodaj urządzenie
    except: Wyjątki
    except_help: Tu polecenia nigdy nie są ponawiane.
    except_device: Wyklucz urządzenie
    by: Według urządzenia, obszaru lub etykiety
    chosen: "Wybrano {count}"
    areas: Obszary
    labels: Etykiety
  important:
    title: Alerty
    help: Gdy ważne urządzenie pominie polecenie, telefony dorosłych od razu dostają powiadomienie. Inne pominięcia są zbierane w jeden komunikat.
    devices: Ważne urządzenia
    devices_help: Zamki, drzwi, zawory i alarmy są ważne od początku.
    add_device: Dodaj urządzenie
    suggestions: Propozycje
    accept: Ważne
    decline: Nieważne
    drop_sure: "Uznać urządzenie {name} za nieważne?"
    drop_means: Żaden telefon nie dostanie powiadomienia, gdy pominie ono polecenie.
    reason:
      water: Chyba steruje wodą.
      freezer: To chyba zamrażarka lub lodówka.
      pump: To chyba pompa.
      heater: Chyba służy do ogrzewania.
      siren: To chyba syrena.
  policy:
    title: Co wymaga zgody
    help: Wszystko, co może otworzyć dom, czeka na osobę dorosłą. Światła, rolety i zamykanie na klucz działają od razu.
    review: Przejrzyj te urządzenia
    review_help: Wybierz „Chronione” dla wszystkiego, co może otworzyć dom.
    unknown: Chronione, bo hub nie wie, co robią
    suspects: Zwykłe, ale mogą sterować drzwiami
    beside: "Część tego samego urządzenia co {name}"
    named: Nazwa wskazuje na drzwi
    rest_routine: Pozostałe są zwykłe
    risks: Twoje reguły
    risks_help: Wskaż, czym urządzenie naprawdę jest, np. przełącznikiem otwierającym bramę.
    classify: Dodaj regułę
    command: Polecenie
    every_command: Każde polecenie
    lower:
      title: "{what}: obniżyć ochronę?"
      routine: Dzieci, automatyzacje, agenci i każdy głos w pokoju będą mogli tego używać bez zgody.
      guarded: Właściciel będzie mógł zezwolić na to na stałe.
      usual: Może wtedy działać bez zgody.
      action: Obniż
    grants: Zawsze dozwolone
    grants_help: Zaznacz „zawsze na to zezwalaj” przy prośbie, a pojawi się tutaj.
    waiting: Czeka na potwierdzenie
    around: Drogi z pominięciem huba
    around_help: Hub chroni tylko to, co przez niego przechodzi.
    no_ways: Nie widzi innej drogi do chronionych urządzeń.
    way:
      home_assistant: Home Assistant
      assist: Assist
      broker: MQTT
    remedy:
      home_assistant: Może nimi sterować każdy jego użytkownik i każda automatyzacja.
      assist: Można nimi sterować głosem. Przestań udostępniać je w Assist w Home Assistant.
      broker: Może nimi sterować każdy, kto może publikować w ich tematach. Ogranicz to w brokerze.
  watching:
    title: Obserwacja
    help: Hub sprawdza każde polecenie w Home Assistant, bez względu na to, kto je wydał.
    pause: Wstrzymaj hub
    pause_help: Przestanie obserwować i ponawiać
    pause_sure: Wstrzymać hub?
    pause_means: Do wznowienia hub ostrzega tylko o ważnych urządzeniach. Wysyłane do niego polecenia nadal działają i nadal są chronione.
    by_device: Dla jednego urządzenia
    by_device_help: Otwórz urządzenie, aby sprawdzał je czujnik, aby ograniczyć czas jego pracy albo je wyciszyć.
    open: Otwórz
    list:
      witness: Świadkowie
      longest-on: Limity czasu pracy
      hush: Wyciszone urządzenia
    confirmed_by: "Potwierdza: {sensor}"
    suggested: Możliwi świadkowie
    together: "{sensor}: wspólna zmiana w {together} z {of} przypadków"
  people:
    title: Osoby
    help: Są tu wszyscy, którzy mają konto w Home Assistant. Administratorzy zaczynają jako właściciele, a pozostali jako goście.
    none: Nikogo tu jeszcze nie ma.
    name: Nazwa
    role: Rola
    add: Dodaj osobę
    add_there: Dodaj osobę w Home Assistant
    add_help: Dla kogoś bez konta w Home Assistant. Ta osoba dostanie link do logowania.
    add_action: Dodaj
    name_taken: "Nazwa „{name}” jest zajęta."
    new_link: Nowy link do logowania
    link_for: "Link do logowania: {name}"
    link_help: Każdy, kto ma ten link, może zalogować się jako ta osoba.
    make_owner:
      title: "{name}: nadać rolę właściciela?"
      text: Właściciel może otworzyć każde drzwi i zmienić każde ustawienie, także Twoją rolę.
      action: Nadaj rolę
    make_adult:
      title: "{name}: nadać rolę dorosłego?"
      text: Dorosły może otworzyć każde drzwi, zatwierdzać prośby i czytać całą historię.
      action: Nadaj rolę
    demote_sure: "{name}: odebrać rolę właściciela?"
    demote_me: Od razu stracisz dostęp do tych ustawień. Przywrócić go może tylko inny właściciel.
    demote_only: Nikt inny nie jest właścicielem. Ustawienia będzie można zmieniać tylko pierwszym tokenem huba.
    demote_other: Ta osoba nie będzie już mogła zmieniać ustawień.
    demote: Zmień rolę
    last_owner: Dom potrzebuje właściciela. Najpierw nadaj tę rolę komuś innemu.
    remove_sure: "{name}: usunąć?"
    remove_means: Ta osoba zostanie wylogowana, a jej prośby wycofane.
    phones: Telefony
    phones_help: Dostają alerty i prośby w aplikacji Home Assistant.
    no_phone: Brak telefonu zalogowanego w aplikacji
    no_phones: Nie ma jeszcze żadnego. Właściciel lub dorosły musi zalogować się w aplikacji Home Assistant.
  role_help:
    automation: Wydaje zwykłe polecenia i może prosić o inne
    agent: Jak automatyzacja, ale ma mniejszy limit i przyjmuje zadania
  limit:
    title: Tylko wybrane urządzenia
    "off": W przeciwnym razie wszystko, na co pozwala rola
    "on": Tylko urządzenia poniżej
    add: Dodaj urządzenie
    none: Brak urządzeń
    only: "Tylko {names}"
    count: "{count} {count, plural, one {urządzenie} few {urządzenia} many {urządzeń} other {urządzenia}}"
  tokens:
    title: Tokeny
    help: Token pozwala programowi, np. Node-RED, korzystać z huba pod własną nazwą.
    none: Nie ma tokenów.
    add: Nowy token
    make: Utwórz token
    made: "Token: {name}"
    for_program: Podaj go programowi jako token Bearer.
    for_agent: Agent łączy się za jego pomocą z /mcp.
    once: Jest wyświetlany tylko ten jeden raz.
    copy: Kopiuj
    copied: Skopiowano
    copy_by_hand: Jest zaznaczony. Skopiuj go ręcznie.
    since: "Utworzono: {time}"
    revoke: Unieważnij
    revoke_sure: "{name}: unieważnić token?"
    revoke_means: Wszystko, co go używa, przestanie działać.
    last_owner: Bez tego tokenu żaden właściciel nie mógłby się zalogować. Najpierw utwórz inny.
  connections:
    title: Połączenia
    help: Połączenia ustawia się w opcjach huba. Zerwane są ponawiane automatycznie.
    help_add_on: Połączenia ustawia się na karcie Konfiguracja dodatku. Zerwane są ponawiane automatycznie.
    connected: Połączono
    away: Brak połączenia
  connection:
    the sandbox: Sterowniki
  removal:
    title: Usuń wszystko
    help: Zrób to przed odinstalowaniem huba, aby nic po nim nie zostało.
    installed:
      done: Co hub dodaje do Home Assistant
      detail: Karta, skrypt, schematy oraz encje i powiadomienia huba
      not_yet: Jeszcze nie wszystko zainstalowano
    removed:
      done: Usunięto
      detail: Nie wróci, dopóki nie zainstalujesz tego ponownie.
      not_yet: Jeszcze nie wszystko usunięto
    trying: Hub próbuje dalej.
    remove: Usuń wszystko
    sure: Usunąć wszystko?
    means: Dashboardy z tą kartą i automatyzacje używające skryptu przestaną działać.
    install: Zainstaluj ponownie
  agents:
    title: Agenci
    help: Agent AI korzysta z huba z własnym tokenem. Może prosić o zgodę, ale nigdy jej nie udziela.
    none: Nie ma agentów.
    add: Dodaj agenta
    budget: "{count} {count, plural, one {polecenie} few {polecenia} many {poleceń} other {polecenia}} na minutę"
    rate: Polecenia na minutę
    held: "Polecenia agenta {name} czekają na zgodę"
    tainted: "Model z tym tokenem przeczytał obcy tekst. Źródła: {sources}."
    clear: Zaufaj ponownie
    clear_sure: "Czy agent {name} zaczął od nowa?"
    clear_means: Tego tekstu nie może już być w jego rozmowie ani pamięci.
  tasks:
    title: Zadania
    help: Agent przyjmuje zadanie. Gdy zda raport, hub sam sprawdza urządzenia.
    none: Nie ma zadań.
    add: Nowe zadanie
    what: Co trzeba zrobić
    wanted: Jest wykonane, gdy urządzenie ma stan
    never: "{name} nie może mieć stanu „{state}”."
    set: Zleć zadanie
    cancel: Anuluj
    over: To zadanie już się zakończyło.
    allowed: "Może sterować: {names}"
    cost: "Użyte polecenia: {spent} z {budget}, nieudane: {failures}"
    untrusted: Opiera się na obcym tekście ze źródeł
    says_done: Wykonawca twierdzi, że skończył
    gave_up: Wykonawca zrezygnował
    set_by: "zleca {name}"
    due: "termin: {time}"
    when:
      is: "{name} musi mieć stan „{value}”"
      above: "{name} musi być powyżej {value}"
      below: "{name} musi być poniżej {value}"
    found:
      "true": Hub widział, że tak jest
      "false": Hub widział, że tak nie jest
      unseen: Hub nie mógł tego zobaczyć
      pending: Niesprawdzone
    state:
      open: Czeka na agenta
      accepted: "{worker} nad tym pracuje"
      verified: Sprawdzone
      failed: Nieudane
      uncertain: Niepewne
      expired: Wygasłe
      cancelled: "Anulowane przez: {name}"
      overridden: "Przejęte przez: {name}"
  ledger:
    title: Rejestr
    help: Rejestr zapisuje każde polecenie i decyzję tak, że widać, czy coś później zmieniono.
    check: Sprawdź teraz
    checking: Sprawdzanie…
    checking_help: Przy wieloletniej historii może to potrwać kilka minut. Dom działa w tym czasie normalnie.
    sound: Rejestr jest nienaruszony
    sound_help: "Brak śladów zmian. Sprawdzono: {time}"
    damaged: Rejestr jest uszkodzony lub został zmieniony
    damaged_help: Zachowaj kopię danych huba i przywróć je z kopii zapasowej.
    unchecked: Sprawdzanie nie dobiegło końca
    unchecked_help: To nic nie mówi o rejestrze. Spróbuj ponownie.
    head: Najnowszy wpis
    head_help: Zachowaj to w innym miejscu. Dzięki temu ledger verify wykryje też plik ucięty lub podmieniony.
    epoch: "Epoka {epoch}"
    restored: Przywrócono kopię zapasową
    restored_help: Mogły wrócić cofnięte zezwolenia i unieważnione tokeny. Zaznacz zezwolenia, które nadal obowiązują, i sprawdź osoby oraz ich tokeny.
    acknowledge: Potwierdź
  changes:
    title: Zmiany
    none: Jeszcze niczego nie zmieniono.
  change:
    other: Zmieniono ustawienie
    hushes:
      put: "{about}: wyciszono"
      drop: "{about}: cofnięto wyciszenie"
    settings:
      mending: Zmieniono automatyczne ponawianie
      important: Zmieniono listę ważnych urządzeń
      longest_on: Zmieniono limit czasu pracy
      paused: Wstrzymano lub wznowiono hub
      installed: Usunięto lub zainstalowano elementy w Home Assistant
      setup: Ukończono pierwszą konfigurację
      epoch: Przywrócono kopię zapasową lub to potwierdzono
      test: Odpowiedziano na próbną prośbę o zgodę
      questions: Zdefiniowano lub usunięto pytanie
      framework: Wybrano metodę oceny arbitra
      voice_opened: Zmieniono, co jest dostępne głosem
      voice_names: Potwierdzono nazwy
      voice_intents: Zmieniono intencje obsługiwane przez Home Assistant
      trust: Określono wiarygodność stanu urządzenia lub to cofnięto
      voice_quiet_hours: Zmieniono godziny ciszy
    requesters:
      put: "{about} ma rolę: {role}"
      drop: "{about}: usunięto"
    tokens:
      put: "{about}: wydano token"
      drop: "{about}: unieważniono token"
    grants:
      put: "{requester} może zawsze: {about}"
      drop: "{requester} musi znów prosić: {about}"
    risks:
      put: "{about} ma klasę: {risk}"
      drop: "{about} ma znów ryzyko typowe dla swojego rodzaju"
    confirmations:
      put: "{about}: potwierdzono lub zignorowano"
      drop: "Urządzenie {about} znów jest nowe"
    merges:
      put: "{about}: scalono z innym urządzeniem"
      drop: "{about} znów jest osobnym urządzeniem"
    witnesses:
      put: "{about}: dodano świadka"
      drop: "{about}: usunięto świadka"
    taints:
      put: "{about}: przeczytano obcy tekst"
      drop: "{about}: przywrócono zaufanie"
    tools:
      put: "{about}: wydano zezwolenie lub zmienił się etap próby"
      drop: "{about}: cofnięto zezwolenie"
  drivers:
    title: Sterowniki
    help: Lokalny model lub agent może napisać mały sterownik dla urządzenia, które go nie ma. Nic się nie uruchomi bez zezwolenia właściciela.
    none: Nie ma sterowników.
    by: "Autor: {name} · {time}"
    claims: "Przedstawia się jako {kind}"
    kind:
      light: światło
      switch: przełącznik
      lock: zamek
      cover: roleta, drzwi lub brama
      button: przycisk
      binary_sensor: czujnik dwustanowy
      sensor: czujnik
    reaches: Z czym może się łączyć
    nothing_else: "Z niczym innym, i najwyżej {calls} {calls, plural, one {wywołanie} few {wywołania} many {wywołań} other {wywołania}} na minutę."
    external: Łączy się poza dom, więc każde polecenie wymaga zgody.
    source: Kod źródłowy
    last_error: Ostatni błąd
    shows: "Pokazuje: {state}"
    no_reading: Brak odczytu
    read_first: Najpierw ponownie odczytaj urządzenie.
    grant: Zezwól
    grant_help: Najpierw przeczytaj kod. Po zezwoleniu sterownik może wykonywać te wywołania przy każdym uruchomieniu, nawet gdy ma tylko odczytać stan.
    changed: Sterownik lub jego adresy się zmieniły. Przejrzyj go ponownie.
    bad_credential: Dane logowania muszą mieć co najmniej 4 znaki, bez znaków diakrytycznych.
    revoke: Cofnij zezwolenie
    revoke_sure: "Cofnąć zezwolenie dla sterownika {name}?"
    revoke_means: Jego urządzenie przestanie tu działać, dane logowania zostaną usunięte, a na zaufanie będzie musiał zapracować od nowa.
    remove: Usuń
    remove_sure: "Usunąć sterownik {name}?"
    remove_means: Jego kod i dane logowania zostaną trwale usunięte.
    describe: Zleć napisanie sterownika
    description: Opisz urządzenie
    description_help: Jego adres, sposób odczytu, odpowiedzi i sposób przełączania. Nie podawaj haseł.
    no_model: Potrzebny jest lokalny model, który nie jest zajęty. Ustaw ollama.url w opcjach huba.
    name_taken: Sterownik o tej nazwie już istnieje.
    authoring:
      writing: Model pisze. To może potrwać kilka minut.
      proposed: Sterownik jest gotowy, powyżej.
      failed: Sterownik nie powstał.
    status:
      faulty: Nie przeszedł kontroli
      proposed: Nie działa, dopóki właściciel nie zezwoli
      probation: "Okres próbny: potwierdzono {done} z {total} przebiegów"
      confirmed: Potwierdzony, więc jego odczyty się liczą
    shows_help: Zanim odpowiesz, spójrz na samo urządzenie.
    read: Odczytaj ponownie
    right: Zgadza się
    wrong: Nie zgadza się
    credential: "{header} dla {url}"
    allow_repairs: Zezwól na kolejne naprawy
    write: Napisz sterownik
    need:
      http: "Wysyłanie {methods} do {url} i ścieżek podrzędnych"
      fixed: "Odczyt wyłącznie {url}"
      socket: "Wysyłanie czegokolwiek przez {type} do {host}, port {port}"
      inside: W domu.
      outside: Poza domem.
      credential: "Hub dodaje Twoje dane logowania jako {header}."
    stopped:
      time: Zatrzymano go, bo działał zbyt długo.
      memory: Zatrzymano go, bo zużył zbyt dużo pamięci.
      budget: Zatrzymano go, bo wykonał zbyt wiele wywołań.
      not_granted: Zablokowano mu dostęp do czegoś, na co nie ma zezwolenia.
      redirect: Nie pozwolono mu podążyć za przekierowaniem.
      credential: Nie pozwolono mu zwrócić danych logowania.
      too_large: Zatrzymano go, bo wysłał lub odebrał zbyt dużo danych.
      busy: Nie uruchomił się, bo trwało zbyt wiele przebiegów.
