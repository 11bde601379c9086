# Translated from the English by a model. No native speaker has checked it.
panel:
  place:
    home: Start
    devices: Urządzenia
    activity: Aktywność
    assistant: Asystent
    settings: Ustawienia
  back: "Wróć: {page}"
  save: Zapisz
  remove: Usuń
  device: Urządzenie
  no_match: Brak wyników.
  translated:
    note: Ten tekst przetłumaczył z angielskiego model i nie sprawdził go żaden rodzimy użytkownik języka. Czas, kody i rzeczy do zapamiętania są rozumiane tylko po angielsku i niemiecku.
  connection:
    the MQTT broker: Broker MQTT
    the network: Sieć
  role:
    owner: Właściciel
    adult: Dorosły
    child: Dziecko
    guest: Gość
    automation: Automatyzacja
    agent: Agent
    satellite: Satelita
  role_help:
    owner: Może wszystko i ustala zasady
    adult: Wydaje polecenia i udziela zgód
    child: Wydaje zwykłe polecenia i może prosić o inne
    satellite: Wydaje zwykłe polecenia i poznaje stany udostępnionych urządzeń
    guest: Tylko przegląda, bez zamków i drzwi
  sign_in:
    title: Logowanie
    home_assistant: Zaloguj się przez Home Assistant
    token: Token
    token_help: Hub wypisał token właściciela przy pierwszym uruchomieniu. Właściciel może utworzyć kolejne.
    submit: Zaloguj się
    out: "Wyloguj: {name}"
