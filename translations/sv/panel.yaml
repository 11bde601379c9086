# Translated from the English by a model. No native speaker has checked it.
panel:
  place:
    home: Hem
    devices: Enheter
    activity: Aktivitet
    assistant: Assistent
    settings: Inställningar
  back: "Tillbaka till {page}"
  save: Spara
  remove: Ta bort
  device: Enhet
  no_match: Inga träffar.
  translated:
    note: En modell har översatt texten från engelska, och ingen med svenska som modersmål har granskat den. Tider, koder och saker att minnas förstås bara på engelska och tyska.
  connection:
    the MQTT broker: MQTT-broker
    the network: Nätverk
  role:
    owner: Ägare
    adult: Vuxen
    child: Barn
    guest: Gäst
    automation: Automatisering
    agent: Agent
    satellite: Satellit
  role_help:
    owner: Gör allt och sätter reglerna
    adult: Styr och godkänner
    child: Ger rutinkommandon och får be om andra
    satellite: Ger rutinkommandon och får höra läget för exponerade enheter
    guest: Tittar bara, och inte på lås eller dörrar
  sign_in:
    title: Logga in
    home_assistant: Logga in med Home Assistant
    token: Token
    token_help: Hubben skrev ut en ägartoken vid första starten. En ägare kan skapa fler.
    submit: Logga in
    out: "Logga ut {name}"
