# Translated from the English by a model. No native speaker has checked it.
health:
  well: Nic nie zawodzi, każde urządzenie da się potwierdzić, żaden czujnik nie zamilkł i żadnym chronionym urządzeniem nie da się sterować głosem.
  voice:
    title: Bez ochrony przed sterowaniem głosem
    remedy: W Home Assistant, w sekcji Ustawienia > Asystenci głosowi > Udostępnij, przestań udostępniać je w Assist.
    local: "Może nim sterować każdy w zasięgu głosu: jest udostępnione w Assist, a polecenia są obsługiwane lokalnie ({assistants})."
    exposed: Jest udostępnione w Assist, więc asystent może nim sterować z pominięciem huba.
  incidents:
    title: Teraz zawodzą
    remedy: Sprawdź ich zasilanie i połączenie. Problem znika, gdy urządzenie osiągnie żądany stan lub ktoś się nim zajmie.
    offline: "Offline, gdy było potrzebne. Od: {since}."
    failing: "Nie wykonuje poleceń. Od: {since}."
  weeks:
    title: Co zrobił hub
    from: "Tydzień od {date}"
    earlier: Wcześniejsze tygodnie
    commands: "{commands, plural, one {# polecenie} few {# polecenia} many {# poleceń} other {# polecenia}}, {misses, plural, =0 {bez pominięć} one {# pominięte} few {# pominięte} many {# pominiętych} other {# pominiętego}}."
    put_right: "Hub naprawił {count}: {how}."
    by:
      repeat: "{count} przez ponowne wysłanie"
      goal: "{count} dzięki celowi"
      auto_retry: "{count} przez automatyczne ponawianie"
    unpowered: "{count, plural, one {# pominięcie dotyczyło} few {# pominięcia dotyczyły} many {# pominięć dotyczyło} other {# pominięcia dotyczyły}} urządzenia odłączonego wyłącznikiem."
  notice:
    title: Twój tydzień z Attest Hub
    more: "W raporcie o kondycji jest jeszcze {more}."
  misses: "{of, plural, one {Jedyne polecenie z ostatniego tygodnia zostało pominięte.} few {W ostatnim tygodniu pominięto {misses} z # poleceń.} many {W ostatnim tygodniu pominięto {misses} z # poleceń.} other {W ostatnim tygodniu pominięto {misses} z # poleceń.}}"
  put_right: "Naprawiono {count}."
  trend:
    worse: To gorzej niż wcześniej.
    better: To lepiej niż wcześniej.
    steady: To mniej więcej tak jak wcześniej.
  advice:
    together: Zwykle zawodzi razem z innymi, więc sprawdź, co je łączy.
    battery: Wymień lub naładuj baterię.
    signal: Umieść bliżej router lub wzmacniacz sygnału.
    offline: Często jest offline, więc sprawdź zasilanie i połączenie.
    dead: Nie wykonało żadnego z nich, więc zrestartuj je lub sparuj od nowa.
    auto_retry: Włącz dla niego automatyczne ponawianie i umieść bliżej router lub wzmacniacz sygnału.
    range: Umieść bliżej router lub wzmacniacz sygnału, a jeśli to nie pomoże, wymień urządzenie.
    missing: Wywołuje encję, która nie istnieje, więc otwórz edytor i wybierz właściwą.
    stopped: Przebieg przerwał błąd, więc otwórz jego ślad w Home Assistant i popraw ten krok.
    device: "Większość dotyczyła urządzenia {name}, więc zajmij się nim."
    spread: Dotyczyły wielu urządzeń, więc włącz automatyczne ponawianie lub steruj mniejszą ich liczbą naraz.
    none: To może być przypadek, więc na razie nie trzeba nic robić.
  sensors:
    title: Baterie i sygnał
    remedy: Dane pochodzą z własnych czujników każdego urządzenia.
    low: Bateria jest słaba.
    battery: "Poziom baterii: {value} {unit}."
    signal: "Sygnał jest słaby ({value} {unit})."
    troubled: Być może dlatego pomijało polecenia lub zamilkło.
  together:
    title: Te urządzenia zawodzą razem
    remedy: Zanim któreś wymienisz, sprawdź, co je łączy.
    times: "Te urządzenia ({count}) w ciągu czterech tygodni zawiodły razem {times} razy."
    area: "Są w obszarze {area}."
    gateway: Korzystają z tej samej bramki.
    time: "Zdarza się to między {from} a {to}."
    advice:
      time: Sprawdź, co się wtedy dzieje, np. restart routera lub kopia zapasowa, i zmień porę tego zadania albo poleceń.
      area: Sprawdź tam zasilanie oraz najbliższy router lub wzmacniacz sygnału.
      gateway: Sprawdź zasilanie, połączenie i kanał radiowy tej bramki.
      other: Sprawdź ich wspólną sieć i zasilanie.
  conflicts:
    title: Automatyzacje, które sobie przeszkadzają
    remedy: Wygrywa późniejsze polecenie, niezależnie od zamiaru.
    undone: "Automatyzacja „{other}” w ciągu kilku sekund cofnęła jej polecenie ({devices}) w {times} z {of} ostatnich przypadków. Dodaj warunek do jednej z nich lub je połącz."
  unreliable:
    title: Najbardziej zawodne
    remedy: Te urządzenia pominęły najwięcej poleceń w ostatnim tygodniu.
  automations:
    title: Automatyzacje z największą liczbą pominięć
    remedy: Każde urządzenie, którym steruje automatyzacja, liczy się jako jedno polecenie.
  unpowered:
    title: Prawdopodobnie odłączone wyłącznikiem
    remedy: Nie trzeba ich wymieniać. Zostawiaj wyłączniki ścienne włączone lub oznacz urządzenia jako często odłączane. Jeśli któreś zawsze ma zasilanie, sprawdź jego sygnał.
    offline: "{of, plural, one {Było offline przy jedynym poleceniu z ostatniego tygodnia.} few {Było offline przy {offline} z # poleceń z ostatniego tygodnia.} many {Było offline przy {offline} z # poleceń z ostatniego tygodnia.} other {Było offline przy {offline} z # poleceń z ostatniego tygodnia.}}"
  echoing:
    title: Tych urządzeń nie da się potwierdzić
    remedy: Pokazują polecenie jako wykonane bez względu na to, co się stało. Umożliw im zgłaszanie stanu lub sprawdzaj je czujnikiem.
  silent:
    title: Milczące czujniki
    remedy: Sprawdź ich baterie i zasięg. Wycisz te, które mają prawo milczeć.
    certain: "Wcześniej zgłaszał się regularnie, a teraz milczy. Od: {since}."
    unsure: "Bez zmian od: {since}. Nie wiadomo, czy zamilkł, czy tylko nie ma nic nowego."
  problem:
    damaged:
      text: "Plik {subject} jest uszkodzony ({detail})."
      remedy: Uruchom hub ponownie. Odłoży ten plik, zachowa to, co da się odczytać, i będzie działać dalej.
    set_aside:
      text: "Plik {subject} był uszkodzony i został odłożony jako {detail}."
    missing:
      text: "{subject} nie istnieje lub nic nie zawiera, albo tak było przy ostatnim uruchomieniu."
    rejected:
      text: "Plik {subject} nie zgadzał się z rejestrem i został odłożony jako {detail}."
      remedy: Rozstrzyga rejestr. Sprawdź osoby, tokeny i zgody w Ustawieniach panelu i tam wprowadzaj zmiany.
    loss:
      ledger_db: Hub zachował wszystko, co dało się odczytać, a „attest-hub ledger verify” wskaże utracone wpisy. Przywróci je tylko kopia zapasowa. Ten komunikat zniknie po tygodniu razem z tym plikiem.
      ledger_db_wal: Razem z nim mogła przepaść najnowsza historia. Sprawdź osoby, tokeny i zgody w Ustawieniach panelu.
      beliefs_db: Hub mógł zapomnieć, co mu powiedziano. Zatrzymaj go i przywróć beliefs.db z kopii zapasowej albo powiedz mu to jeszcze raz.
      tool_credentials_json: Ponownie zezwól na narzędzia, które miały dane logowania.
      hub_mark: Hub utworzy go od nowa. Jeśli zgłosi przywrócenie kopii zapasowej, potwierdź to w panelu, w sekcji Ustawienia > Rejestr.
      segments: Zatrzymaj hub i przywróć ten folder z kopii zapasowej.
      other: Hub utworzy go od nowa i nic nie przepadnie.
    unwritable:
      text: "Nie można zapisać {subject} ({detail})."
      remedy: Sprawdź wolne miejsce i uprawnienia folderu danych. Hub sam spróbuje ponownie.
    ledger_damaged:
      text: "Plik {subject} jest uszkodzony ({detail}). Pieczętowanie, limit rozmiaru i część historii mogą nie działać."
      remedy: Uruchom hub ponownie, a zachowa wszystko, co da się odczytać. Jeśli uszkodzenie nie zniknie, przywróć folder danych z kopii zapasowej.
    ledger_altered:
      text: "Łańcuch w {subject} jest przerwany ({detail})."
      remedy: Przywróć folder danych z kopii zapasowej. Do tego czasu nie ufaj historii od tego wpisu.
    segment_damaged:
      text: "Plik {subject} jest uszkodzony ({detail}), więc części starej historii nie da się odczytać."
      remedy: Przywróć ten plik z kopii zapasowej i uruchom hub ponownie.
    segment_missing:
      text: "Brakuje {subject}, a wraz z nim wpisów {detail}."
      remedy: Przywróć brakujące pliki w segments/ z kopii zapasowej i uruchom hub ponownie.
    sealing:
      text: "Nie można zapieczętować starej historii, więc {subject} ciągle rośnie ({detail})."
      remedy: Zwolnij miejsce w folderze danych lub napraw wskazany plik. Hub sam spróbuje ponownie.
    size_cap:
      text: "Nie można utrzymać historii poniżej history.max_mb ({detail})."
      remedy: Zwolnij miejsce w folderze danych lub napraw wskazany plik. Hub sam spróbuje ponownie.
    redaction:
      text: "Nie można wymazać treści, których termin minął ({detail})."
      remedy: Zwolnij miejsce w folderze danych lub napraw wskazany plik. Hub sam spróbuje ponownie.
    port:
      text: "Nie można otworzyć portu Wyoming, więc Assist nie dociera do huba ({detail})."
      remedy: "Zatrzymaj to, co używa tego portu, albo zmień {subject}.host lub {subject}.port. Hub sam spróbuje ponownie."
    http_port:
      text: "Nie można otworzyć portu HTTP, więc programy nie docierają do huba ({detail})."
      remedy: "Zatrzymaj to, co używa tego portu, albo zmień {subject}.host lub {subject}.port. Hub sam spróbuje ponownie."
    discovery:
      text: "Wykrywanie nie działa ({detail})."
      remedy: Sprawdź discovery.interfaces i sieć tego komputera.
