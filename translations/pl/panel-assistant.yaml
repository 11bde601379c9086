# Translated from the English by a model. No native speaker has checked it.
panel:
  memory:
    title: Pamięć
    tell_title: Powiedz coś hubowi
    tell_help: Pisz po angielsku lub niemiecku, np. „remember that the spare key is in the shed”. Widzisz to tylko Ty, chyba że zaczniesz od „remember for everyone”.
    statement: Stwierdzenie
    tell: Powiedz
    nothing_asserted: Nie ma tu nic do zapamiętania. Podaj jakiś fakt.
    told: Co mu powiedziano
    none: Jeszcze nic.
    search: Szukaj
    forget: Zapomnij
    forget_title: Zapomnieć to?
  questions:
    title: Pytania
    own: Twoje pytania
    own_help: Zadaj jedno pytanie kilku urządzeniom, np. „Ktoś w domu”. Odpowiedź stanie się czujnikiem w Home Assistant.
    none: Właściciel może dodawać pytania, np. „Ktoś w domu”.
    house: Osoby i drzwi
    house_help: Hub sam je porównuje, bo o każdym informuje kilka urządzeń.
    add: Dodaj pytanie
    edit: Edytuj
    edit_title: Edytuj pytanie
    remove_title: "Usunąć „{name}”?"
    remove_help: Jego czujnik zniknie też z Home Assistant.
    name: Pytanie
    name_help: Tymi słowami można je zadać głosem, po angielsku lub niemiecku.
    example: Ktoś w domu
    sources: Co oznacza „tak”
    add_source: Dodaj urządzenie lub osobę
    means_yes: "{name}: co oznacza „tak”"
    comparison: "{name}: sposób porównania"
    when:
      state: "ma stan „{state}”"
      is: jest
      above: jest powyżej
      at_least: wynosi co najmniej
      below: jest poniżej
      at_most: wynosi najwyżej
    combine:
      title: Odpowiedź brzmi „tak”, jeśli
      any: Którekolwiek tak wskazuje
      any_help: Dla „Ktoś w domu” lub „Otwarte okno”
      all: Wszystkie tak wskazują
      all_help: Dla „Wszystko zamknięte”
      weigh: Więcej przemawia za niż przeciw
      weigh_help: Dla czujników obserwujących to samo, np. napędu bramy garażowej i jej kontaktronu
    no_sources: Dodaj co najmniej jedno urządzenie lub osobę.
    name_taken: Pytanie o tej treści już istnieje.
    never: "{name} nigdy nie odpowie na to „tak”. Zmień to lub usuń."
    too_many: Nie ma miejsca na kolejne pytanie. Najpierw usuń któreś.
    advanced: Zaawansowane
    framework: Metoda oceny
    framework_help: Jak hub ocenia sprzeczne wskazania urządzeń. Domyślna pasuje do większości domów.
    default: "Domyślna ({name})"
    problem: "Nie wczytano {file}: {message}"
  beliefs:
    answer:
      accepted: "{answer}: {why}."
      likely: "{answer}, prawdopodobnie: {why}."
      tentative: "{answer}, być może: {why}."
      against: "Ale {against}."
      contested: "Trudno powiedzieć: {why}."
      unknown: "Nie wiadomo: {why}."
      no_sources: Nie wiadomo, bo tych urządzeń już nie ma.
      told: "{answer}: tak twierdzi {who} ({ago})."
      more: "jeszcze {more}"
    clause:
      is: "{name} ma stan „{state}”"
      silent: "{name} milczy"
      moves: "{name} wykrywa ruch"
      still: "{name} nie wykrywa ruchu"
      still_for: "{name} nie wykrywa ruchu ({span})"
    state:
      home: w domu
      away: poza domem
      detected: wykryto
      clear: nie wykryto
      wet: mokro
      dry: sucho
      connected: połączono
      disconnected: rozłączono
      low: niski poziom
      normal: w normie
      problem: problem
      ok: w porządku
    status:
      contested: inni twierdzą inaczej
      rejected: prawdopodobnie nieprawda
    checked: "sprawdzone przez: {who}"
    really: Jak jest naprawdę?
    is_true: Czy to prawda?
    workings: Jak to ustalono
    untrusted: "Opiera się na tekście spoza domu: {sources}"
    value:
      "yes": Tak
      "no": Nie
      home: W domu
      not_home: Poza domem
      already: już tak
      not_yet: jeszcze nie
    score: "Ocena {score}, bez kalibracji."
    estimate: "Z {resolved} {resolved, plural, one {prognozy} few {prognoz} many {prognoz} other {prognoz}} z oceną od {from} do {to} sprawdziło się {percent}%."
    no_estimate: "Brak skalibrowanego oszacowania: rozstrzygnięto {resolved} z {needs} potrzebnych prognoz z oceną od {from} do {to}."
    repeats: tylko powtarza za innymi
    stance:
      asserts: "{who} tak twierdzi"
      denies: "{who} zaprzecza"
      doubts: "{who} w to wątpi"
    hedge:
      certain: na pewno
      probable: prawdopodobnie
      possible: być może
    reported: "źródło: {by}"
    hearsay: ze słyszenia
    cause: "ponieważ {cause}"
    memory:
      own: Widzisz to tylko Ty
      household: Widzą to domownicy
      adults: Widzą to dorośli
      retained: Zapisane na stałe
      working: Zapisane na tydzień
  verdict:
    title: Werdykt arbitra
    by: "Ocena: {name} {version}, {time}"
    weight: "waga {weight}"
    repeated_by: "powtórzone przez: {names}"
    denies: "nie {value}"
    states: Odwiedzone stany
    rejected: "Wykluczono „{value}”: {reason}."
    held: "Werdykt: {value}"
    none: "Brak werdyktu: {reason}."
    reason:
      outweighed: więcej przemawia za inną wartością
      denied: zaprzeczono temu
      contradicts_fact: nie pasuje do odczytów
      contradicts_reading: bieżący odczyt mówi co innego
      stale: zbyt stare
      superseded: zastąpiło to coś nowszego
      synthesized: zostało wygenerowane
      unsure: powiedziano to bez przekonania
      unproven_source: źródło jest niesprawdzone
      erratic_source: źródło często się myli
      contrary_source: źródło zwykle się myli
      no_evidence: brak aktualnych dowodów
      counterbalanced: obie strony ważą mniej więcej tyle samo
      unreliable_source: jedyne źródło zbyt często się myliło
      all_ruled_out: wykluczono wszystkie wartości
      frameworks_disagree: metody oceny są niezgodne
      not_resolved: automat nie rozstrzygnął
      plugin_failed: wtyczka zawiodła
      step_limit: automat wyczerpał limit kroków
  voice:
    title: Głos
    talk_title: Powiedz coś
    talk_help: Spróbuj „wyłącz światła w kuchni”.
    sentence: Polecenie lub pytanie
    here: Gdzie jesteś
    nowhere: W żadnym konkretnym pokoju
    send: Wyślij
    by:
      parser: Zrozumiane przez parser Home Assistant
      resolver: Zrozumiane przez hub
      planner: Zrozumiane przez model
      memory: Obsłużone przez pamięć huba
      reader: Odpowiedź modelu
      home_assistant: Obsłużone przez Home Assistant
    usage: "{seconds} s, {tokens} {tokens, plural, one {token} few {tokeny} many {tokenów} other {tokeny}}"
    usage_unknown: "{seconds} s, liczba tokenów nieznana"
    untrusted: Opiera się na tekście spoza domu
    no_names: Każda nazwa dostępna głosem została wpisana lub potwierdzona.
    confirm: "Potwierdź {count} z {total}"
    from: Od
    to: Do
    intents_title: Własne intencje
    intent: Nazwa intencji
    add: Dodaj
    model_help: Opcjonalny. Planuje to, czego hub sam nie rozumie, i odpowiada na podstawie kalendarzy i list.
    host_none: Brak hosta Ollama. Aby go używać, podaj jego URL w opcjach.
    host_asleep: Host Ollama jest uśpiony. Cała reszta działa bez niego.
    tier:
      none: Wybierz poniżej ilość pamięci hosta i pobierz pasujący model.
      text: Tekst
      embeddings: Tekst i wektory do wyszukiwania urządzeń
      vision: Tekst i obraz
    memory: Pamięć hosta
    for_memory: "{memory} GB pamięci: {model}"
    for_search: "Do wyszukiwania urządzeń: {model}"
    pull:
      start: Pobierz
      running: "Pobieranie {model}: {completed} z {total} GB"
      done: "Model {model} jest gotowy."
      failed: "Nie udało się pobrać {model}: {detail}"
    satellites: Satelity głosowe
    no_satellites: Jeszcze żadnych. Wybierz Attest Hub jako agenta konwersacji asystenta głosowego w Home Assistant i wydaj polecenie.
    commands: Może wydawać polecenia
    only_asks: Może tylko pytać
    quiet_title: Godziny ciszy
    quiet_help: Informacja o późnym niepowodzeniu trafia na telefony i nie jest wypowiadana.
    reach: Co jest dostępne głosem
    reachable: "{count, plural, one {# urządzenie} few {# urządzenia} many {# urządzeń} other {# urządzenia}}: udostępnione w Assist i dodane tutaj."
    open: Dodaj urządzenie
    model_title: Model językowy
    no_model: Brak. Głos działa bez niego.
    asleep: Jego host jest uśpiony
    names_waiting: "{count, plural, one {# nazwa} few {# nazwy} many {# nazw} other {# nazwy}} do potwierdzenia"
    names_title: Nazwy, które może widzieć model
    names_help: Urządzenia same nadają sobie nazwy, a nazwa może próbować wydawać modelowi instrukcje. Odznacz te, które wyglądają podejrzanie.
    intents_help: Home Assistant obsługuje je sam, a hub ich nie sprawdza. Wpisz tylko te, które nie sterują żadnym urządzeniem.
