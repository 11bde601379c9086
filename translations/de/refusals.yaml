# The hub words its refusals in English, so English has no such file.
receipt:
  # By reason. Each is a clause.
  refusal:
    other: Der Hub hat es abgelehnt
    bad_request: Die Anfrage ist so nicht gültig
    too_large: Die Anfrage ist zu groß
    retained: Der Befehl wurde mit „retain“ veröffentlicht
    unknown_device: Der Hub kennt dieses Gerät nicht
    unknown_command: Das Gerät kennt diesen Befehl nicht
    bad_params: Ein Wert fehlt oder passt nicht zu diesem Gerät
    state_unknown: Der Befehl hängt vom Zustand des Geräts ab, und der ist unbekannt
    no_targets: Kein Gerät dort nimmt diesen Befehl an
    id_in_use: Diese Kennung ist schon vergeben
    over_budget: Es kamen zu viele Befehle in kurzer Zeit
    queue_full: Dafür ist gerade kein Platz mehr
    too_many_pending: Zu viele Anfragen sind noch offen
    too_many_goals: Es ist schon zu viel geplant
    away: Eine Verbindung, die der Hub dafür braucht, fehlt gerade
    stale_fence: Die Aufgabe hat das Gerät nicht mehr
    leased: Eine Aufgabe benutzt das Gerät gerade
    storage: Das Protokoll lässt sich nicht schreiben
    conflict: Das geht so nicht, oder etwas hat sich inzwischen geändert
    no_device: Unter dieser Adresse im Heimnetz antwortet kein Lautsprecher und kein Drucker
    bad_file: die Datei ist leer, abgeschnitten oder verändert
  # By the hub's very words.
  detail:
    the hub does not keep codes: Der Hub merkt sich keine Codes
    another import is under way: Ein anderer Import läuft noch
    the device is gone: Das Gerät gibt es nicht mehr
    it does not answer: Das Gerät antwortet nicht
    the send was not acknowledged in time: Das Senden wurde nicht rechtzeitig bestätigt
    the broker did not answer in time: Der Broker hat nicht rechtzeitig geantwortet
    Home Assistant did not get it in time: Home Assistant hat es nicht rechtzeitig erhalten
    Home Assistant went away: Die Verbindung zu Home Assistant brach ab
    Zigbee2MQTT went away: Die Verbindung zu Zigbee2MQTT brach ab
