panel:
  tools:
    title: "Werkzeuge"
    none: "Noch gibt es keine. Ein Werkzeug ist ein kleiner Treiber, den das lokale Modell oder ein Agent für ein Gerät schreibt, das keinen hat."
    by: "Geschrieben von {name}. Zuletzt geprüft: {time}"
    source: "Quelltext"
    external: "Es reicht aus dem Haus hinaus, deshalb braucht jeder Befehl eine Freigabe."
    nothing_else: "Es erreicht nichts anderes und macht höchstens {calls} {calls, plural, one {Aufruf} other {Aufrufe}} pro Minute."
    last_error: "Der letzte Fehler, in den Worten des Werkzeugs oder seines Geräts"
    shows: "Es zeigt: {state}"
    no_reading: "Es hat keinen Messwert."
    shows_help: "Sieh vor der Antwort am Gerät selbst nach."
    read: "Neu lesen"
    right: "Das stimmt"
    wrong: "Das stimmt nicht"
    credential: "{header} für {url}"
    grant: "Erlauben"
    grant_help: "Lies zuerst den Quelltext. Einmal erlaubt, kann es diese Aufrufe bei jedem Lauf machen, auch wenn es nur lesen soll."
    revoke: "Erlaubnis entziehen"
    allow_repairs: "Weitere Reparaturen erlauben"
    describe_title: "Ein Gerät beschreiben"
    describe_help: "Das lokale Modell schreibt daraus einen Treiber. Nichts läuft, bevor du es erlaubst. Lass Passwörter weg."
    name: "Sein Name"
    description: "Seine Adresse, wie es gelesen wird, was es antwortet und wie es geschaltet wird"
    write: "Treiber schreiben"
    authoring:
      writing: "Das Modell schreibt. Das kann Minuten dauern."
      proposed: "Der Treiber hat die Prüfung im Versuch {attempts} bestanden."
      failed: "Es ist kein Treiber entstanden: {problem}"
    status:
      faulty: "Es hat die Prüfung nicht bestanden."
      proposed: "Es wartet auf die Erlaubnis eines Eigentümers und läuft nicht."
      probation: "Auf Probe: {done} von {total} Läufen {done, plural, one {ist} other {sind}} bestätigt. Seine Messwerte werden nur geglaubt."
      confirmed: "Bestätigt: Seine Messwerte zählen wie die einer Steuerung."
    need:
      http: "{methods} an {url} und die Pfade darunter senden"
      fixed: "Genau {url} lesen"
      socket: "Beliebiges über {type} an {host}, Port {port}, senden"
      inside: "Im Haus."
      outside: "Außerhalb des Hauses."
      credential: "Der Hub fügt deine Zugangsdaten als {header} hinzu."
    stopped:
      time: "Es wurde gestoppt, weil es zu lange lief."
      memory: "Es wurde gestoppt, weil es zu viel Speicher brauchte."
      budget: "Es wurde gestoppt, weil es zu viele Aufrufe machte."
      not_granted: "Es wurde gestoppt, bevor es etwas Unerlaubtes erreichte."
      redirect: "Es wurde gestoppt, bevor es einer Weiterleitung folgte."
      credential: "Es wurde gestoppt, bevor es Zugangsdaten zurückgab."
      too_large: "Es wurde gestoppt, weil es zu viel sendete oder empfing."
      busy: "Es lief nicht, weil zu viele Läufe im Gang waren."
  agents:
    title: Agenten
    help: Ein Agent verbindet sich mit einem eigenen Token mit /mcp und kann nichts freigeben. Lege es unter Personen mit der Rolle Agent an.
    none: Kein Agent hat ein Token.
    no_devices: Keine Geräte
    all_devices: Alle Geräte außer Kameras und Aufenthaltsorten
    budget: "{count} {count, plural, one {Befehl} other {Befehle}} pro Minute"
    person: Ein Modell hat das Token dieser Person benutzt.
    limits: Geräte und Budget
    rate: Befehle pro Minute
    save: Speichern
    tainted: "Er hat fremden Text von {sources} gelesen, darum warten seine Befehle auf einen Menschen."
    clear: Zurücksetzen
    clear_sure: "Hat {name} neu angefangen, ohne diesen Text in Gespräch und Gedächtnis?"
  tasks:
    title: Aufgaben
    help: Ein Agent übernimmt eine Aufgabe und berichtet. Dann liest der Hub die Geräte selbst. Wenn du eines davon selbst schaltest, endet die Aufgabe.
    none: Es gibt keine Aufgaben.
    what: Was zu tun ist
    wanted: "Zielzustand, etwa on"
    set: Aufgabe stellen
    cancel: Abbrechen
    details: Bedingungen und Befunde
    allowed: Sie darf schalten
    untrusted: Sie beruht auf fremdem Text von
    says_done: Der Agent sagt, es sei erledigt
    gave_up: Der Agent hat aufgegeben
    set_by: "gestellt von {name}"
    cost: "{spent} von {budget} verbraucht, {failures} fehlgeschlagen"
    due: "fällig {time}"
    when:
      {
        is: "{name} muss {value} sein",
        above: "{name} muss über {value} liegen",
        below: "{name} muss unter {value} liegen",
      }
    found:
      {
        "true": Der Hub hat es gesehen,
        "false": Der Hub hat etwas anderes gesehen,
        unseen: Der Hub konnte es nicht sehen,
        pending: Nicht geprüft,
      }
    state:
      open: Wartet auf einen Agenten
      accepted: "{worker} arbeitet daran"
      verified: Bestätigt
      failed: Fehlgeschlagen
      uncertain: Ungewiss
      expired: Abgelaufen
      cancelled: "Abgebrochen von {name}"
      overridden: "Übersteuert von {name}"
  watching:
    title: Beobachten
    pause_title: Pause
    pause_help: In der Pause beobachtet der Hub nicht, bessert nicht nach und warnt nicht. Befehle an ihn funktionieren weiter und bleiben geschützt.
    paused: Den Hub pausieren
    mending_title: Nachbessern
    mending_help: Verpasst ein Gerät einen Aufruf aus Home Assistant, wiederholt der Hub ihn, sofern das harmlos ist und niemand am Gerät war.
    areas: Bereiche
    labels: Labels
    devices: Geräte
    add: Auch nachbessern
    all: Im ganzen Haus nachbessern
    except: "Diese nie nachbessern:"
    excepted: Gerät, das ausgenommen wird
    add_exception: Ausnehmen
    longest_on_title: Längste Einschaltdauer
    longest_on_help: Der Hub schaltet das Gerät aus oder schließt es, sobald es so lange an war, egal wer es eingeschaltet hat.
    limited: Gerät, das begrenzt wird
    minutes: Minuten
    limit: Begrenzen
    off_after: "Höchstens {time}"
    witnesses_title: Zeugen
    witnesses_help: Ein Zeuge ist ein eigener Sensor, etwa die Leistung einer Steckdose oder ein Türkontakt. Sein Wort zählt mehr als das des Geräts.
    sensor: Sensor
    state: Es ist
    test: bei Sensorwert
    above: über
    below: unter
    value: Wert
    lag: Sekunden Verzögerung
    tie: Zum Zeugen machen
    suggested: Diese ändern sich zusammen. Ob das eine wirklich das andere zeigt, weißt nur du.
    together: "Sie änderten sich {together} von {of} Mal zusammen."
    rule:
      is: "Es ist {state}, wenn {sensor} {value} ist."
      above: "Es ist {state}, wenn {sensor} über {value} liegt."
      below: "Es ist {state}, wenn {sensor} unter {value} liegt."
    hushes_title: Stumme Geräte
    hushes_help: Ihre Befehle bekommen weiter Belege, lösen aber keine Meldung aus. Stummschalten kannst du auf der Seite Zustand.
    no_hushes: Kein Gerät ist stummgeschaltet.
    until: "Schlummert bis {time}"
    removal_title: Aus Home Assistant entfernen
    removal_help: Entfernt die Karte, das Skript, die Blueprints sowie die Entitäten und Meldungen des Hubs. Tu das vor dem Deinstallieren.
    remove: Alles entfernen
    remove_sure: Dashboards mit der Karte und Automationen mit dem Skript funktionieren danach nicht mehr. Fortfahren?
    removed: Alles ist entfernt und bleibt es, bis du es wieder installierst.
    left: "Noch ist nicht alles entfernt, und der Hub versucht es weiter. Noch da: {left}"
    lacking: "Noch ist nicht alles installiert, und der Hub versucht es weiter. Es fehlt noch: {left}"
    install: Wieder installieren
  people:
    title: Personen
    help: Die Personen kommen aus Home Assistant. Administratoren beginnen als Eigentümer, alle anderen als Gäste.
    none: Noch niemand. Verbinde Home Assistant oder erstelle ein Token mit der Rolle einer Person.
    role: Rolle
    role_of: "Rolle von {name}"
    phones: Telefone
    phones_help: Eigentümer und Erwachsene erhalten jede Anfrage als Mitteilung in der Home-Assistant-App und können dort entscheiden.
    no_phone: Ist auf keinem Telefon in der Home-Assistant-App angemeldet.
    no_phones: Dafür braucht es Home Assistant und seine App auf einem Telefon.
    tokens: Tokens
    tokens_help: Mit einem Token nutzt ein Programm oder eine Person ohne Home Assistant den Hub unter eigenem Namen.
    token_name: Name
    token_devices: Nur diese Geräte-IDs
    unlimited: Alle Geräte der Rolle
    limited: Auf eine Liste von Geräten beschränkt
    create: Token erstellen
    made: Kopiere es jetzt. Es wird nur dieses eine Mal angezeigt.
    revoke: Widerrufen
    revoke_sure: "Das Token von {name} widerrufen? Was es nutzt, funktioniert danach nicht mehr."
  policy:
    title: Regeln
    grants: Immer erlaubt
    grants_help: Diese geschützten Befehle laufen ohne Nachfrage. Wähle bei einer Anfrage „immer erlauben“, um einen hinzuzufügen.
    no_grants: Bei jedem geschützten Befehl wird nachgefragt.
    risks: Risikoklassen
    risks_help: Sag, was ein Gerät wirklich ist, etwa der Schalter, der ein Tor öffnet.
    no_risks: Jedes Gerät hat das Risiko seiner Art.
    command: Befehl
    every_command: Jeder Befehl
    around: Wege am Hub vorbei
    around_help: Der Hub schützt nur, was durch ihn gesendet wird. Diese geschützten Geräte sind auch ohne ihn erreichbar.
    no_ways: Es gibt kein geschütztes Gerät.
    way:
      home_assistant: Jeder Benutzer und jede Automation in Home Assistant kann es steuern.
      assist: Es ist für Assist verfügbar, also auch per Sprache.
      broker: Jeder, der an sein MQTT-Topic senden darf, kann es steuern.
    changes: Änderungen
    changes_help: Jede steht im Protokoll, zusammen mit dem, der sie gemacht hat.
    no_changes: Bisher wurde nichts geändert.
  ledger:
    title: Protokoll
    head: Kopf
    head_help: Bewahre ihn woanders auf. Mit ihm erkennt ledger verify auch eine gekürzte oder vertauschte Datei.
    epoch: "Epoche {epoch}"
    restored: Eine Sicherung wurde zurückgespielt
    restored_help: Sie kann Erlaubnisse und Tokens zurückgebracht haben, die du widerrufen hattest. Hake die Erlaubnisse an, die noch gelten, und prüfe die Personen und ihre Tokens.
    restored_short: Dauerhafte Erlaubnisse gelten erst wieder, wenn du sie bestätigst.
    review: Prüfen
    acknowledge: Zur Kenntnis nehmen
    waiting: Wartet auf Bestätigung
    confirm: Bestätigen
    redact: Schwärzen
    redact_title: Wortlaut schwärzen
    redact_help: Jeder Befehl und jeder Satz mit diesem Text verliert seinen Wortlaut für immer. Was wann geschah, bleibt. Sicherungen und Exporte ändern sich nicht.
    text: Zu schwärzender Text
    sure: "Einträge, die ihren Wortlaut verlieren: {entries}. Belege: {receipts}. Das lässt sich nicht rückgängig machen."
    sure_text: "Einträge, die ihren Wortlaut verlieren: {entries}. Belege: {receipts}. Der Text verlässt auch das Gedächtnis des Haushalts und dein eigenes. Das lässt sich nicht rückgängig machen."
    done: "Geschwärzt. Einträge: {entries}. Belege: {receipts}."
    in_household: Der Haushalt enthält diesen Text noch, vielleicht als Namen. Entferne ihn dort und schwärze erneut.
  change:
    requesters: { put: "{about} ist eingetragen als: {role}", drop: "{about} wurde entfernt" }
    tokens: { put: "{about} hat ein Token erhalten", drop: "Ein Token von {about} wurde widerrufen" }
    grants: { put: "{requester} darf immer: {about}", drop: "{requester} muss wieder fragen: {about}" }
    risks: { put: "{about} ist eingestuft als: {risk}", drop: "{about} hat wieder das Risiko seiner Art" }
    confirmations: { put: "{about} wurde bestätigt oder ignoriert", drop: "{about} gilt wieder als neu" }
    merges:
      {
        put: "{about} wurde mit einem anderen Gerät zusammengeführt",
        drop: "{about} ist wieder ein eigenes Gerät",
      }
    witnesses: { put: "{about} hat einen Zeugen bekommen", drop: "{about} hat seinen Zeugen verloren" }
    taints: { put: "{about} hat fremden Text gelesen", drop: "{about} wurde zurückgesetzt" }
    tools:
      {
        put: "{about} wurde erlaubt, oder seine Probezeit änderte sich",
        drop: "{about} verlor seine Erlaubnis",
      }
    hushes: { put: "{about} wurde stummgeschaltet", drop: "{about} ist nicht mehr stumm" }
    settings:
      {
        paused: Die Pause wurde umgeschaltet,
        mending: Das Nachbessern wurde geändert,
        installed: Die Teile in Home Assistant wurden entfernt oder installiert,
        setup: Die Einrichtung wurde abgeschlossen,
        epoch: Eine Sicherung wurde zurückgespielt oder das wurde bestätigt,
        test: Eine Testfreigabe wurde beantwortet,
        questions: Eine Frage wurde festgelegt oder entfernt,
        framework: Das Verfahren des Schlichters wurde gewählt,
        voice_opened: Die für Sprache geöffneten Geräte wurden geändert,
        voice_names: Namen wurden bestätigt,
        voice_intents: Die Intents für Home Assistant wurden geändert,
        trust: Der Wert eines Gerätezustands wurde festgelegt oder freigegeben,
        voice_quiet_hours: Die Ruhezeit wurde geändert,
      }
