panel:
  place:
    home: Start
    devices: Geräte
    activity: Aktivität
    assistant: Assistent
    settings: Einstellungen
  back: "Zurück zu {page}"
  save: Speichern
  remove: Entfernen
  device: Gerät
  no_match: Keine Treffer.
  connection:
    the MQTT broker: MQTT-Broker
    the network: Netzwerk
  role:
    owner: Eigentümer
    adult: Erwachsener
    child: Kind
    guest: Gast
    automation: Automation
    agent: Agent
    satellite: Satellit
  role_help:
    satellite: Gibt Routinebefehle und erfährt die Zustände freigegebener Geräte
    owner: Darf alles und legt die Regeln fest
    adult: Gibt Befehle und Freigaben
    child: Gibt alltägliche Befehle und darf um andere bitten
    guest: Sieht nur zu, aber keine Schlösser oder Türen
  sign_in:
    title: Anmelden
    home_assistant: Mit Home Assistant anmelden
    token: Token
    token_help: Beim ersten Start hat der Hub ein Token für den Eigentümer ausgegeben. Eigentümer können weitere erstellen.
    submit: Anmelden
    out: "{name} abmelden"
