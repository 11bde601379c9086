panel:
  picker:
    matches: Treffer
    none: Kein Gerät passt.
    more: "{more} weitere. Tippe, um einzugrenzen."
    gone: "{id} (nicht gefunden)"
    remove: "{name} entfernen"
  devices:
    yours: Im Haus
    search: Nach Name, Bereich oder Label suchen
    show: Anzeigen
    filter:
      commanded: Steuerbare
      troubled: Zu prüfen
      offline: Offline
      guarded: Mit Freigabe
      blind: Nicht bestätigbare
      all: Alle, mit Sensoren
    area: Bereich
    any_area: Alle Bereiche
    count: "{count, plural, one {# Gerät} other {# Geräte}}"
    show_all: Alle Geräte anzeigen
    confirms: Bestätigung
    success: Erfolg
    blind: Nicht bestätigbar
    success_of: "{total, plural, one {Der letzte Befehl wurde {done, plural, =0 {nicht bestätigt} other {bestätigt}}} other {{done} der letzten # Befehle {done, plural, one {wurde} other {wurden}} bestätigt}}"
    answers_in: "Antwortet meist in {time}"
    none: Es gibt keine Geräte, die du sehen darfst. Ein Eigentümer kann Home Assistant verbinden oder dir eine andere Rolle geben.
  one:
    missing: "Es gibt kein Gerät {id}, das du sehen darfst."
    all_devices: Alle Geräte
    no_area: In keinem Bereich
    why: Warum ist das so?
    findings: Zu prüfen
    goals: Geplant
    commands: Befehle
    all_commands: Alle seine Befehle
    settings: Einstellungen
    evidence: Wie ein Befehl bestätigt wird
    grade:
      none: Der Hub sendet den Befehl, sieht aber nicht, ob er gewirkt hat.
      controller: Das stimmt meist, ist aber nicht das Wort des Geräts selbst.
      device: Der Hub hört nach jedem Befehl vom Gerät.
      witness: Ein unabhängiger Sensor prüft es. Besser geht es nicht.
    better:
      witness: Ein Sensor könnte es prüfen
      witness_help: Die Leistung einer Steckdose oder ein Türkontakt zeigt, was wirklich geschah.
      choose: Sensor wählen
      suggested: Dieser Sensor kann es vielleicht prüfen
      together: "Beide änderten sich {together} von {of} Mal zusammen."
      tie: Verwenden
      echo: Es könnte sich selbst melden
      echo_help: Zigbee2MQTT zeigt einen Befehl als erledigt, bevor das Gerät geantwortet hat.
    last: { again: Erneut versuchen, dismiss: Erledigt, settle: Hat es geklappt?, details: Details }
    finding:
      new: Niemand hat es bestätigt
      new_help: Es bekommt Befehle, sobald ein Erwachsener sagt, dass es hierher gehört.
      offline: Es ist offline
      offline_help: Prüfe Strom und Verbindung.
      important: Es könnte wichtig sein
      unknown: Der Hub weiß nicht, was es tut
      unknown_help: Daher braucht jeder Befehl eine Freigabe. Kann es das Haus öffnen oder Schaden anrichten?
      do:
        review: Ansehen
        unpowered: Es ist oft stromlos
        muted: Stummschalten
        sensor: Sensor zeigen
        auto_retry: Wiederholung einschalten
        important: Als wichtig markieren
        unimportant: Nicht wichtig
        routine: Es ist harmlos
        guarded: Weiter fragen
    important:
      title: Wichtig
      help: Ein Fehlschlag geht sofort an die Telefone der Erwachsenen.
    auto_retry:
      title: Automatisch wiederholen
      help: Verpasst es einen Aufruf von Home Assistant, sendet der Hub ihn erneut, wenn das harmlos ist.
      always: Alle seine Befehle laufen über den Hub, der sie wiederholt, wenn das harmlos ist.
      excepted: Aus, weil sein Bereich oder Label ausgenommen ist.
    on_time:
      title: Längste Einschaltdauer
      help: Der Hub schaltet es aus oder schließt es, wenn es so lange an war, egal wer es eingeschaltet hat.
      minutes: Minuten
      at_most: "Höchstens {time}"
      none: Keine Grenze
    witness:
      title: Zeuge
      none: Kein Sensor prüft es
      help: Ein Zeuge ist ein unabhängiger Sensor, etwa die Leistung einer Steckdose oder ein Türkontakt. Sein Wort gilt mehr als das des Geräts.
      sensor: Sensor
      now: "Der Sensor zeigt gerade: {value}."
      state: Das Gerät ist
      test: bei diesem Wert des Sensors
      above: über
      below: unter
      value: Wert
      lag: Sekunden, die der Sensor brauchen darf
      unfit: Dieser Sensor kann das Gerät nicht prüfen. Wähle einen, der selbst misst und nicht aus anderen berechnet wird.
      rule:
        is: "Es ist {state}, wenn {sensor} {value} ist."
        above: "Es ist {state}, wenn {sensor} über {value} liegt."
        below: "Es ist {state}, wenn {sensor} unter {value} liegt."
    risk:
      title: Risiko
      some: "Braucht Freigabe: {some}"
      custom: { name: Je Befehl festgelegt, help: Ein Eigentümer hat einzelne Befehle eingestuft. }
      usual:
        { name: Wie bei seiner Art üblich, help: "Aufschließen braucht eine Freigabe, eine Lampe nicht." }
      routine: { name: Alltäglich, help: Seine Befehle brauchen keine Freigabe. }
      guarded: { name: Geschützt, help: Seine Befehle brauchen die Freigabe eines Erwachsenen. }
      external:
        { name: Extern, help: "Seine Befehle brauchen jedes Mal eine Freigabe, ohne „immer erlauben“." }
    mute:
      title: Stummschalten
      until: "Stumm bis {time}"
      none: { name: Nicht stumm, help: "Du erfährst, wenn es versagt." }
      snoozed: { name: Für einen Tag, help: Ab morgen erfährst du es wieder. }
      unpowered: { name: Oft stromlos, help: "Du erfährst nicht, dass es offline ist." }
      muted: { name: Immer, help: Seine Befehle werden weiter aufgeführt. }
    trust:
      title: Woher sein Zustand kommt
      none: { name: Der Hub findet es heraus, help: Das passt für fast alle Geräte. }
      reported: { name: Das Gerät meldet ihn, help: "Was es zeigt, gilt als Beleg." }
      acknowledged:
        { name: Das Gerät quittiert nur Befehle, help: "Der Hub fragt danach nach, wenn er kann." }
      assumed: { name: Er wird nur angenommen, help: "Was es nach einem Befehl zeigt, belegt nichts." }
  network:
    title: Gefundene Geräte
    tab: "{count, plural, =0 {Gefunden} other {Gefunden (# neu)}}"
    confirm_all: "Alle {count} bestätigen"
    forget_sure: "{name} vergessen?"
    forget_help: Es bekommt keine Befehle, bis es wieder gefunden und bestätigt ist.
    add_title: Über die Adresse hinzufügen
    add_help: Für Lautsprecher und Drucker, die nicht gefunden werden, etwa 192.168.1.20 oder ipp://192.168.1.20/ipp/print.
    not_one: So lassen sie sich nicht zusammenführen. Beide müssen einzelne, bestätigte Geräte sein, und der Eintrag aus Home Assistant muss bleiben.
    found_help: Namen und Modelle sind Angaben der Geräte selbst. Befehle bekommt ein Gerät, sobald du es bestätigst oder Home Assistant es kennt.
    none: Es wurde kein Lautsprecher und kein Drucker gefunden. Der Hub sucht danach, solange die Suche in seinen Optionen eingeschaltet ist.
    address: Adresse
    add: Hinzufügen
    forget: Vergessen
    undo: Zurücknehmen
    url: Eine URL zum Abspielen
    play: Abspielen
    standing: { new: Neu, confirmed: Bestätigt, ignored: Ignoriert }
    offline: offline
    capability:
      { plays_audio: spielt Ton, plays_video: spielt Video, shows_images: zeigt Bilder, prints: druckt }
    services: "Dienste ohne Treiber: {count}"
    merges_title: Ein doppelt aufgeführtes Gerät zusammenführen
    merges_help: Ein Gerät kann auf zwei Wegen erreichbar sein, etwa über Home Assistant und direkt. Zusammengeführt steht es einmal in der Liste und behält das höhere Risiko.
    by_registry: "Schon zusammengeführt: {count}"
    same_as: "Dasselbe wie {name}"
    route: Der doppelte Eintrag
    into: Der Eintrag, der bleibt
    merge: Zusammenführen
    echoes_title: Das Echo von Zigbee2MQTT
    echoes_help: Zigbee2MQTT zeigt einen Befehl als erledigt, bevor das Gerät sich meldet. Ohne dieses Echo hat der Hub das Wort des Geräts, aber eines, das sich nie meldet, wirkt in Home Assistant veraltet.
    echoes: Hat ein Echo, daher fragt der Hub nach jedem Befehl nach
    only_echoes: Hat ein Echo und lässt sich nicht abfragen
    reports: Meldet sich selbst
    echo_off: Echo ausschalten
    echo_on: Echo einschalten
