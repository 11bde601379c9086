panel:
  settings:
    advanced: Erweitert
    details: Einzelheiten
    find_device: Gerät suchen
    owners_only: Die übrigen Einstellungen kann nur ein Eigentümer ändern.
    about:
      alerts: Wichtige Geräte, und wessen Telefon es erfährt
      approval: Was auf einen Erwachsenen wartet und was immer erlaubt ist
      watching: Den Hub pausieren, und was für einzelne Geräte gilt
      people: Wer was darf
      tokens: Zugang für Programme
      connections: Womit der Hub verbunden ist
      data: Verlauf exportieren, importieren oder löschen
      setup: Die ersten Schritte noch einmal durchgehen
      removal: Den Hub aus Home Assistant nehmen, vor dem Deinstallieren
      agents: Was jeder KI-Agent bedienen darf
      tasks: Arbeit für Agenten, die der Hub prüft
      drivers: Für Geräte ohne Integration
      ledger: Prüfen, ob die Aufzeichnung unverändert ist
      changes: Wer welche Einstellung geändert hat
    amiss:
      paused: Der Hub ist pausiert
      away: Eine Verbindung ist unterbrochen
      driver: Ein Treiber wartet auf einen Eigentümer
      damaged: Es ist beschädigt
      restored: Eine Sicherung wurde zurückgespielt
  auto_retry:
    title: Automatisch wiederholen
    all: Verpasste Befehle erneut senden, im ganzen Haus
    help: Der Hub wiederholt nur, was gefahrlos zweimal gesendet werden kann. Er hört auf, sobald jemand das Gerät bedient.
    only: Nur an manchen Stellen
    only_help: Hier wird auch wiederholt, wenn der Schalter aus ist.
    only_device: Gerät hinzufügen
    except: Ausnahmen
    except_help: Hier wird nie wiederholt.
    except_device: Gerät ausnehmen
    by: Nach Gerät, Bereich oder Label
    chosen: "{count} ausgewählt"
    areas: Bereiche
    labels: Labels
  important:
    title: Warnungen
    help: Verpasst ein wichtiges Gerät einen Befehl, erfahren es die Telefone der Erwachsenen sofort. Alles andere kommt gesammelt in einer Meldung.
    devices: Wichtige Geräte
    devices_help: Schlösser, Türen, Ventile und Alarmanlagen sind von Anfang an wichtig.
    add_device: Gerät hinzufügen
    suggestions: Vorschläge
    accept: Wichtig
    decline: Nicht wichtig
    drop_sure: Ist {name} nicht wichtig?
    drop_means: Kein Telefon erfährt es dann, wenn es einen Befehl verpasst.
    reason:
      water: Es scheint Wasser zu steuern.
      freezer: Es scheint ein Gefrier- oder Kühlgerät zu sein.
      pump: Es scheint eine Pumpe zu sein.
      heater: Es scheint zu heizen.
      siren: Es scheint eine Sirene zu sein.
  policy:
    title: Freigaben
    help: Was das Haus öffnen kann, wartet auf einen Erwachsenen. Licht, Rollos und Abschließen laufen einfach.
    review: Bitte ansehen
    review_help: Wähle Geschützt für alles, was das Haus öffnen kann.
    unknown: Geschützt, weil der Hub nicht weiß, was sie tun
    suspects: Alltäglich, aber sie könnten eine Tür bedienen
    beside: Gehört zum selben Gerät wie {name}
    named: Der Name deutet auf eine Tür hin
    rest_routine: Der Rest ist alltäglich
    risks: Deine Regeln
    risks_help: Sag, was ein Gerät wirklich ist, etwa der Schalter, der ein Tor öffnet.
    classify: Regel hinzufügen
    command: Befehl
    every_command: Jeder Befehl
    lower:
      title: "{what}: Schutz senken?"
      routine: Kinder, Automationen, Agenten und eine Stimme im Raum könnten es dann ohne Freigabe bedienen.
      guarded: Ein Eigentümer könnte es dann dauerhaft erlauben.
      usual: Es läuft dann vielleicht ohne Freigabe.
      action: Senken
    grants: Immer erlaubt
    grants_help: Wähle bei einer Anfrage „immer erlauben“, dann steht sie hier.
    waiting: Wartet auf Bestätigung
    around: Wege am Hub vorbei
    around_help: Der Hub schützt nur, was durch ihn gesendet wird.
    no_ways: Er sieht keinen anderen Weg zu einem geschützten Gerät.
    way:
      home_assistant: Home Assistant
      assist: Assist
      broker: MQTT
    remedy:
      home_assistant: Jeder seiner Benutzer und jede Automation kann diese steuern.
      assist: Eine Stimme kann diese steuern. Nimm in Home Assistant ihre Verfügbarkeit für Assist zurück.
      broker: Wer an ihre Topics senden darf, kann diese steuern. Schränke das im Broker ein.
  watching:
    title: Beobachten
    help: Der Hub prüft jeden Befehl in Home Assistant, egal von wem er kommt.
    pause: Den Hub pausieren
    pause_help: Kein Beobachten und kein Wiederholen
    pause_sure: Den Hub pausieren?
    pause_means: Bis du die Pause beendest, warnt der Hub nur bei wichtigen Geräten. Befehle an ihn funktionieren weiter und bleiben geschützt.
    by_device: Für ein Gerät
    by_device_help: Öffne ein Gerät, um es von einem Sensor prüfen zu lassen, seine Einschaltdauer zu begrenzen oder es stummzuschalten.
    open: Öffnen
    list:
      witness: Zeugen
      longest-on: Längste Einschaltdauern
      hush: Stumme Geräte
    confirmed_by: Bestätigt durch {sensor}
    suggested: Mögliche Zeugen
    together: "{sensor} änderte sich {together} von {of} Mal mit"
  people:
    title: Personen
    help: Die Benutzer von Home Assistant erscheinen von selbst. Administratoren beginnen als Eigentümer, alle anderen als Gäste.
    none: Noch ist niemand hier.
    name: Name
    role: Rolle
    add: Person hinzufügen
    add_there: Person in Home Assistant hinzufügen
    add_help: Für jemanden ohne Konto in Home Assistant. Die Person bekommt einen Link zum Anmelden.
    add_action: Hinzufügen
    name_taken: Der Name „{name}“ ist vergeben.
    new_link: Neuer Anmeldelink
    link_for: Anmeldelink für {name}
    link_help: Wer diesen Link hat, kann sich als diese Person anmelden.
    make_owner:
      title: "{name} zum Eigentümer machen?"
      text: Ein Eigentümer kann jede Tür öffnen und jede Einstellung ändern, auch deine Rolle.
      action: Zum Eigentümer machen
    make_adult:
      title: "{name} zum Erwachsenen machen?"
      text: Ein Erwachsener kann jede Tür öffnen, Anfragen freigeben und den ganzen Verlauf lesen.
      action: Zum Erwachsenen machen
    demote_sure: Soll {name} kein Eigentümer mehr sein?
    demote_me: Du verlierst diese Einstellungen sofort. Nur ein anderer Eigentümer kann sie dir zurückgeben.
    demote_only: Keine andere Person ist Eigentümer. Nur das erste Token des Hubs könnte dann Einstellungen ändern.
    demote_other: Die Person kann dann keine Einstellungen mehr ändern.
    demote: Rolle ändern
    last_owner: Das Haus braucht einen Eigentümer. Mach zuerst jemand anderen dazu.
    remove_sure: "{name} entfernen?"
    remove_means: Die Person wird abgemeldet, und ihre Anfragen werden zurückgezogen.
    phones: Telefone
    phones_help: Diese bekommen Warnungen und Anfragen in der Home-Assistant-App.
    no_phone: Auf keinem Telefon in der App angemeldet
    no_phones: Noch gibt es keines. Ein Eigentümer oder Erwachsener muss sich in der Home-Assistant-App anmelden.
  role_help:
    automation: Gibt alltägliche Befehle und darf um andere bitten
    agent: Wie eine Automation, mit kleinerem Budget, und übernimmt Aufgaben
  limit:
    title: Nur bestimmte Geräte
    off: Sonst alle, die die Rolle erlaubt
    on: Kein Gerät außer denen unten
    add: Gerät hinzufügen
    none: Keine Geräte
    only: Nur {names}
    count: "{count} {count, plural, one {Gerät} other {Geräte}}"
  tokens:
    title: Tokens
    help: Mit einem Token nutzt ein Programm, etwa Node-RED, den Hub unter eigenem Namen.
    none: Es gibt keine Tokens.
    add: Neues Token
    make: Token erstellen
    made: Token für {name}
    for_program: Gib es dem Programm als Bearer-Token.
    for_agent: Der Agent verbindet sich damit mit /mcp.
    once: Es wird nur dieses eine Mal angezeigt.
    copy: Kopieren
    copied: Kopiert
    copy_by_hand: Es ist markiert. Bitte kopiere es selbst.
    since: "Erstellt: {time}"
    revoke: Widerrufen
    revoke_sure: Das Token von {name} widerrufen?
    revoke_means: Was es nutzt, funktioniert danach nicht mehr.
    last_owner: Ohne dieses Token könnte sich kein Eigentümer anmelden. Erstelle zuerst ein anderes.
  connections:
    title: Verbindungen
    help: Verbindungen stehen in den Optionen des Hubs. Eine unterbrochene wird von selbst neu versucht.
    help_add_on: Verbindungen stehen in der Konfiguration des Add-ons. Eine unterbrochene wird von selbst neu versucht.
    connected: Verbunden
    away: Nicht verbunden
  connection:
    the sandbox: Treiber
  removal:
    title: Alles entfernen
    help: Tu das, bevor du den Hub deinstallierst, damit nichts von ihm zurückbleibt.
    installed:
      done: Was der Hub zu Home Assistant hinzufügt
      detail: Die Karte, das Skript, die Blueprints sowie die Entitäten und Meldungen des Hubs
      not_yet: Noch nicht alles installiert
    removed:
      done: Entfernt
      detail: Das bleibt so, bis du es wieder installierst.
      not_yet: Noch nicht alles entfernt
    trying: Der Hub versucht es weiter.
    remove: Alles entfernen
    sure: Alles entfernen?
    means: Dashboards mit der Karte und Automationen mit dem Skript funktionieren danach nicht mehr.
    install: Wieder installieren
  agents:
    title: Agenten
    help: Ein KI-Agent nutzt den Hub mit einem eigenen Token. Er kann um Freigaben bitten, aber nie eine geben.
    none: Es gibt keine Agenten.
    add: Agent hinzufügen
    budget: "{count} {count, plural, one {Befehl} other {Befehle}} pro Minute"
    rate: Befehle pro Minute
    held: Befehle von {name} warten auf Freigabe
    tainted: Ein Modell mit diesem Token hat fremden Text von {sources} gelesen.
    clear: Wieder vertrauen
    clear_sure: Hat {name} neu angefangen?
    clear_means: Dieser Text darf weder im Gespräch noch im Gedächtnis stehen.
  tasks:
    title: Aufgaben
    help: Ein Agent übernimmt eine Aufgabe. Wenn er berichtet, sieht der Hub selbst nach den Geräten.
    none: Es gibt keine Aufgaben.
    add: Neue Aufgabe
    what: Was zu tun ist
    wanted: Erledigt bei diesem Zustand
    never: "{name} kann nie „{state}“ sein."
    set: Aufgabe stellen
    cancel: Abbrechen
    over: Diese Aufgabe ist schon beendet.
    allowed: "Sie darf schalten: {names}"
    cost: "{spent} von {budget} Befehlen verbraucht, {failures} fehlgeschlagen"
    untrusted: Sie beruht auf fremdem Text von
    says_done: Der Agent sagt, es sei erledigt
    gave_up: Der Agent hat aufgegeben
    set_by: gestellt von {name}
    due: fällig {time}
    when:
      is: "{name} muss {value} sein"
      above: "{name} muss über {value} liegen"
      below: "{name} muss unter {value} liegen"
    found:
      "true": Der Hub hat es gesehen
      "false": Der Hub hat etwas anderes gesehen
      unseen: Der Hub konnte es nicht sehen
      pending: Nicht geprüft
    state:
      open: Wartet auf einen Agenten
      accepted: "{worker} arbeitet daran"
      verified: Bestätigt
      failed: Fehlgeschlagen
      uncertain: Ungewiss
      expired: Abgelaufen
      cancelled: Abgebrochen von {name}
      overridden: Übersteuert von {name}
  ledger:
    title: Protokoll
    help: Das Protokoll hält jeden Befehl und jede Entscheidung so fest, dass spätere Änderungen auffallen.
    check: Jetzt prüfen
    checking: Wird geprüft …
    checking_help: Jahre an Verlauf können einige Minuten dauern. Das Haus läuft solange weiter.
    sound: Das Protokoll ist unversehrt
    sound_help: "Keine Spur einer Änderung. Geprüft: {time}"
    damaged: Das Protokoll ist beschädigt oder wurde verändert
    damaged_help: Bewahre eine Kopie der Daten des Hubs auf und spiele eine Sicherung zurück.
    unchecked: Die Prüfung wurde nicht fertig
    unchecked_help: Das sagt nichts über das Protokoll. Versuche es noch einmal.
    head: Neuester Eintrag
    head_help: Bewahre das woanders auf. Damit erkennt ledger verify auch eine gekürzte oder vertauschte Datei.
    epoch: Epoche {epoch}
    restored: Eine Sicherung wurde zurückgespielt
    restored_help: Sie kann Erlaubnisse und Tokens zurückgebracht haben, die du widerrufen hattest. Hake die Erlaubnisse an, die noch gelten, und prüfe die Personen und ihre Tokens.
    acknowledge: Zur Kenntnis nehmen
  changes:
    title: Änderungen
    none: Bisher wurde nichts geändert.
  change:
    other: Eine Einstellung wurde geändert
    hushes:
      put: "{about} wurde stummgeschaltet"
      drop: "{about} ist nicht mehr stumm"
    settings:
      mending: Das automatische Wiederholen wurde geändert
      important: Die wichtigen Geräte wurden geändert
      longest_on: Eine längste Einschaltdauer wurde geändert
      paused: Die Pause wurde umgeschaltet
      installed: Die Teile in Home Assistant wurden entfernt oder installiert
      setup: Die Einrichtung wurde abgeschlossen
      epoch: Eine Sicherung wurde zurückgespielt oder das wurde bestätigt
      test: Eine Testfreigabe wurde beantwortet
      questions: Eine Frage wurde festgelegt oder entfernt
      framework: Das Verfahren des Schlichters wurde gewählt
      voice_opened: Die für Sprache geöffneten Geräte wurden geändert
      voice_names: Namen wurden bestätigt
      voice_intents: Die Intents für Home Assistant wurden geändert
      trust: Der Wert eines Gerätezustands wurde festgelegt oder freigegeben
      voice_quiet_hours: Die Ruhezeit wurde geändert
    requesters:
      put: "{about} ist eingetragen als: {role}"
      drop: "{about} wurde entfernt"
    tokens:
      put: "{about} hat ein Token erhalten"
      drop: Ein Token von {about} wurde widerrufen
    grants:
      put: "{requester} darf immer: {about}"
      drop: "{requester} muss wieder fragen: {about}"
    risks:
      put: "{about} ist eingestuft als: {risk}"
      drop: "{about} hat wieder das Risiko seiner Art"
    confirmations:
      put: "{about} wurde bestätigt oder ignoriert"
      drop: "{about} gilt wieder als neu"
    merges:
      put: "{about} wurde mit einem anderen Gerät zusammengeführt"
      drop: "{about} ist wieder ein eigenes Gerät"
    witnesses:
      put: "{about} hat einen Zeugen bekommen"
      drop: "{about} hat seinen Zeugen verloren"
    taints:
      put: "{about} hat fremden Text gelesen"
      drop: "{about} wurde zurückgesetzt"
    tools:
      put: "{about} wurde erlaubt, oder seine Probezeit änderte sich"
      drop: "{about} verlor seine Erlaubnis"
  drivers:
    title: Treiber
    help: Das lokale Modell oder ein Agent kann einen kleinen Treiber für ein Gerät schreiben, das keinen hat. Nichts läuft, bevor ein Eigentümer es erlaubt.
    none: Es gibt keine Treiber.
    by: Geschrieben von {name} · {time}
    claims: Er gibt sich aus als {kind}
    kind:
      light: Licht
      switch: Schalter
      lock: Schloss
      cover: Rollo, Tür oder Tor
      button: Taste
      binary_sensor: Sensor, der an oder aus ist
      sensor: Sensor
    reaches: Was er erreichen darf
    nothing_else: Nichts anderes, und höchstens {calls} {calls, plural, one {Aufruf} other {Aufrufe}} pro Minute.
    external: Er reicht aus dem Haus hinaus, deshalb braucht jeder Befehl eine Freigabe.
    source: Quelltext
    last_error: Sein letzter Fehler
    shows: "Er zeigt: {state}"
    no_reading: Er hat keinen Messwert
    read_first: Lies das Gerät zuerst neu.
    grant: Erlauben
    grant_help: Lies zuerst den Quelltext. Einmal erlaubt, kann er diese Aufrufe bei jedem Lauf machen, auch wenn er nur lesen soll.
    changed: Der Treiber oder seine Adressen haben sich geändert. Sieh ihn dir noch einmal an.
    bad_credential: Zugangsdaten haben mindestens 4 Zeichen und keine Umlaute.
    revoke: Erlaubnis entziehen
    revoke_sure: "{name} die Erlaubnis entziehen?"
    revoke_means: Sein Gerät funktioniert hier nicht mehr, seine Zugangsdaten werden gelöscht, und er muss sich neu bewähren.
    remove: Löschen
    remove_sure: "{name} löschen?"
    remove_means: Sein Quelltext und seine Zugangsdaten werden endgültig gelöscht.
    describe: Einen Treiber schreiben lassen
    description: Beschreibe das Gerät
    description_help: Seine Adresse, wie es gelesen wird, was es antwortet und wie es geschaltet wird. Lass Passwörter weg.
    no_model: Dafür braucht es ein lokales Modell, das frei ist. Setze ollama.url in den Optionen des Hubs.
    name_taken: Es gibt schon einen Treiber mit diesem Namen.
    authoring:
      writing: Das Modell schreibt. Das kann Minuten dauern.
      proposed: Der Treiber steht oben bereit.
      failed: Es ist kein Treiber entstanden.
    status:
      faulty: Er hat die Prüfung nicht bestanden
      proposed: Er läuft erst, wenn ein Eigentümer es erlaubt
      probation: "Auf Probe: {done} von {total} Läufen bestätigt"
      confirmed: Bestätigt, seine Messwerte zählen also
    shows_help: Sieh vor der Antwort am Gerät selbst nach.
    read: Neu lesen
    right: Das stimmt
    wrong: Das stimmt nicht
    credential: "{header} für {url}"
    allow_repairs: Weitere Reparaturen erlauben
    write: Treiber schreiben
    need:
      http: "{methods} an {url} und die Pfade darunter senden"
      fixed: Genau {url} lesen
      socket: Beliebiges über {type} an {host}, Port {port}, senden
      inside: Im Haus.
      outside: Außerhalb des Hauses.
      credential: Der Hub fügt deine Zugangsdaten als {header} hinzu.
    stopped:
      time: Er wurde gestoppt, weil er zu lange lief.
      memory: Er wurde gestoppt, weil er zu viel Speicher brauchte.
      budget: Er wurde gestoppt, weil er zu viele Aufrufe machte.
      not_granted: Er wurde gestoppt, bevor er etwas Unerlaubtes erreichte.
      redirect: Er wurde gestoppt, bevor er einer Weiterleitung folgte.
      credential: Er wurde gestoppt, bevor er Zugangsdaten zurückgab.
      too_large: Er wurde gestoppt, weil er zu viel sendete oder empfing.
      busy: Er lief nicht, weil zu viele Läufe im Gang waren.
