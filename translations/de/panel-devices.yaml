panel:
  picker:
    matches: Treffer
    none: Kein Gerät passt.
    more: "{more} weitere. Tippe, um einzugrenzen."
    gone: "{id} (nicht gefunden)"
    remove: "{name} entfernen"
  devices:
    title: Geräte
    search: Nach Name, Bereich oder Label suchen
    show: Anzeigen
    filter:
      commanded: Steuerbare
      guarded: Geschützte
      blind: Nicht prüfbare
      offline: Offline
      all: Alle, mit Sensoren
    confirms: Bestätigt durch
    risk: Risiko
    success: Erfolg
    time: Antwortzeit
    blind: Nicht prüfbar
    blind_help: Es wiederholt nur, was befohlen wurde, oder seine Wirkung ist nicht zu sehen.
    success_of: "{total, plural, one {Der letzte Befehl wurde {done, plural, =0 {nicht bestätigt} other {bestätigt}}} other {{done} der letzten # Befehle {done, plural, one {wurde} other {wurden}} bestätigt}}"
    answers_in: "Antwortet meist in {time}"
    range: "{from} bis {to} von {total}"
    none: Es gibt keine Geräte, die du sehen darfst. Ein Eigentümer kann Home Assistant verbinden oder dir eine andere Rolle geben.
  network:
    title: Netzwerk
    found_title: Im Netzwerk gefunden
    found_help: Namen und Modelle sind Angaben der Geräte selbst. Befehle bekommt ein Gerät, sobald du es bestätigst oder Home Assistant es kennt.
    none: Es wurde nichts gefunden. Schalte die Suche in den Optionen ein, oder füge ein Gerät über seine Adresse hinzu.
    address: Eine Adresse, etwa 192.168.1.20 oder ipp://192.168.1.20/ipp/print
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
    ignored: "Ignoriert: {count}"
    merges_title: Ein Gerät, mehrere Wege
    merges_help: Wege zum selben Gerät teilen eine Warteschlange und das höhere Risiko, und gelesen wird das Gerät selbst. Führe zusammen, was Home Assistant nicht als eines kennt.
    by_registry: "Laut Home Assistant zusammengeführt: {count}"
    same_as: "Dasselbe wie {name}"
    route: Dieses Gerät
    into: ist dasselbe wie
    merge: Zusammenführen
    echoes_title: Das Echo von Zigbee2MQTT
    echoes_help: Zigbee2MQTT zeigt einen Befehl als erledigt, bevor das Gerät sich meldet. Ohne dieses Echo hat der Hub das Wort des Geräts, aber eines, das sich nie meldet, wirkt in Home Assistant veraltet.
    echoes: Hat ein Echo, daher fragt der Hub nach jedem Befehl nach
    only_echoes: Hat ein Echo und lässt sich nicht abfragen
    reports: Meldet sich selbst
    echo_off: Echo ausschalten
    echo_on: Echo einschalten
