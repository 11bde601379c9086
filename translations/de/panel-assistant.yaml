panel:
  memory:
    title: Gedächtnis
    tell_title: Sag dem Hub etwas
    tell_help: "Zum Beispiel „merk dir, dass der Schlüssel im Schuppen liegt“. Nur du siehst es, außer du beginnst mit „merk dir für alle“."
    statement: Eine Aussage
    tell: Sagen
    nothing_asserted: Darin steckt nichts zum Merken. Sag, wie etwas ist.
    told: Was ihm gesagt wurde
    none: Noch nichts.
    search: Suchen
    forget: Vergessen
    forget_title: Das vergessen?
  questions:
    title: Fragen
    own: Deine Fragen
    own_help: "Frage mehrere Geräte nach einer Sache, etwa „Jemand zu Hause“. Die Antwort wird ein Sensor in Home Assistant."
    none: "Eigentümer können Fragen anlegen, etwa „Jemand zu Hause“."
    house: Personen und Türen
    house_help: Diese gleicht der Hub von selbst ab, weil mehrere Geräte etwas dazu melden.
    add: Frage hinzufügen
    edit: Bearbeiten
    edit_title: Frage bearbeiten
    remove_title: "„{name}“ entfernen?"
    remove_help: Auch der Sensor verschwindet aus Home Assistant.
    name: Die Frage
    name_help: Mit diesen Worten lässt sie sich per Sprache stellen.
    example: Jemand zu Hause
    sources: Was Ja bedeutet
    add_source: Gerät oder Person hinzufügen
    means_yes: "Was bei {name} Ja bedeutet"
    comparison: "Wie {name} verglichen wird"
    when:
      state: "ist {state}"
      is: ist
      above: ist über
      at_least: ist mindestens
      below: ist unter
      at_most: ist höchstens
    combine:
      title: Die Antwort ist Ja, wenn
      any: eines davon es meldet
      any_help: "Für „Jemand zu Hause“ oder „Ein Fenster offen“"
      all: alle es melden
      all_help: "Für „Alles abgeschlossen“"
      weigh: mehr dafür spricht als dagegen
      weigh_help: Für Sensoren an derselben Sache, etwa Antrieb und Kontakt eines Garagentors
    no_sources: Füge mindestens ein Gerät oder eine Person hinzu.
    name_taken: Eine Frage mit diesen Worten gibt es schon.
    never: "{name} könnte dazu nie Ja sagen. Ändere oder entferne es."
    too_many: Für eine weitere Frage ist kein Platz. Entferne zuerst eine.
    advanced: Erweitert
    framework: Verfahren
    framework_help: Wie der Hub urteilt, wenn Geräte sich widersprechen. Die Vorgabe passt für die meisten Häuser.
    default: "Vorgabe ({name})"
    problem: "{file} wurde nicht geladen: {message}"
  beliefs:
    answer:
      accepted: "{answer}: {why}."
      likely: "{answer} (wahrscheinlich): {why}."
      tentative: "{answer} (vielleicht): {why}."
      against: "Aber {against}."
      contested: "Schwer zu sagen: {why}."
      unknown: "Nicht bekannt: {why}."
      no_sources: Nicht bekannt, denn die Geräte dazu fehlen.
      told: "{answer}: {who} hat es {ago} gesagt."
      more: "{more} weitere"
    clause:
      is: "{name} ist {state}"
      silent: "{name} meldet nichts"
      moves: "{name} sieht Bewegung"
      still: "{name} sieht keine Bewegung"
      still_for: "{name} hat {span} lang keine Bewegung gesehen"
    state:
      home: zu Hause
      away: unterwegs
      detected: ausgelöst
      clear: ruhig
      wet: nass
      dry: trocken
      connected: verbunden
      disconnected: getrennt
      low: schwach
      normal: normal
      problem: gestört
      ok: in Ordnung
    status:
      contested: andere sagen etwas anderes
      rejected: wohl nicht wahr
    checked: "geprüft von {who}"
    really: Was stimmt?
    is_true: Stimmt das?
    workings: Wie das ermittelt wurde
    untrusted: "Das beruht auf Text von außerhalb des Haushalts: {sources}"
    value:
      { "yes": Ja, "no": Nein, home: Zu Hause, not_home: Abwesend, already: schon so, not_yet: noch nicht so }
    score: "Punktwert {score}, nicht kalibriert."
    estimate: "Von {resolved} {resolved, plural, one {Vorhersage} other {Vorhersagen}} mit einem Wert von {from} bis {to} trafen {percent}% ein."
    no_estimate: "Es gibt keine kalibrierte Schätzung: Von den {needs} nötigen Vorhersagen mit einem Wert von {from} bis {to} {resolved, plural, one {ist} other {sind}} {resolved} entschieden."
    repeats: wiederholt nur die anderen
    stance: { asserts: "{who} sagte es", denies: "{who} bestritt es", doubts: "{who} bezweifelte es" }
    hedge: { certain: sicher, probable: wahrscheinlich, possible: vielleicht }
    reported: "Quelle: {by}"
    hearsay: Hörensagen
    cause: "weil {cause}"
    memory:
      {
        own: Nur du siehst es,
        household: Der Haushalt sieht es,
        adults: Die Erwachsenen sehen es,
        retained: Bleibt dauerhaft,
        working: Bleibt eine Woche,
      }
  verdict:
    title: Das Urteil des Schlichters
    by: "Beurteilt von {name} {version}, {time}"
    weight: "Gewicht {weight}"
    repeated_by: "wiederholt von {names}"
    denies: "nicht {value}"
    states: Durchlaufene Zustände
    rejected: "{value} schied aus: {reason}."
    held: "Urteil: {value}"
    none: "Kein Urteil: {reason}."
    reason:
      outweighed: mehr spricht für etwas anderes
      denied: es wurde bestritten
      contradicts_fact: es passt nicht zu dem, was gelesen wurde
      contradicts_reading: ein aktueller Messwert sagt etwas anderes
      stale: zu alt
      superseded: etwas Neueres hat es abgelöst
      synthesized: es wurde erzeugt
      unsure: es wurde ohne Überzeugung gesagt
      unproven_source: die Quelle ist unbewiesen
      erratic_source: die Quelle irrt oft
      contrary_source: die Quelle irrt meistens
      no_evidence: es gibt keine gültigen Belege
      counterbalanced: die Seiten wiegen etwa gleich viel
      unreliable_source: die einzige Quelle hat zu oft geirrt
      all_ruled_out: jeder Wert schied aus
      frameworks_disagree: die Verfahren sind uneins
      not_resolved: die Maschine hat nicht entschieden
      plugin_failed: ein Plug-in ist gescheitert
      step_limit: der Maschine gingen die Schritte aus
  voice:
    title: Sprache
    talk_title: Sag etwas
    talk_help: "Zum Beispiel „Licht in der Küche aus“, „ist alles abgeschlossen“ oder „was ist heute fehlgeschlagen“."
    sentence: Ein Befehl oder eine Frage
    here: Wo du bist
    nowhere: In keinem bestimmten Raum
    send: Senden
    by:
      parser: Vom Parser von Home Assistant verstanden
      resolver: Vom Hub verstanden
      planner: Vom Modell verstanden
      memory: Vom Gedächtnis des Hubs erledigt
      reader: Vom Modell beantwortet
      home_assistant: Von Home Assistant erledigt
    usage: "{seconds} s, {tokens} {tokens, plural, one {Token} other {Tokens}}"
    usage_unknown: "{seconds} s, Tokens unbekannt"
    untrusted: Beruht auf Text von außerhalb des Haushalts
    no_names: Jeder per Sprache erreichbare Name wurde eingegeben oder bestätigt.
    confirm: "{count} von {total} bestätigen"
    from: Von
    to: Bis
    intents_title: Eigene Intents
    intent: Name eines Intents
    add: Hinzufügen
    model_help: Optional. Es plant, was der Hub nicht selbst versteht, und antwortet aus Kalendern und Listen.
    host_none: Es gibt keinen Ollama-Rechner. Trage seine URL in den Optionen ein, um einen zu nutzen.
    host_asleep: Der Ollama-Rechner schläft. Alles andere geht auch ohne ihn.
    tier:
      none: Wähle unten den Speicher des Rechners und lade das passende Modell.
      text: Text
      embeddings: Text, und Embeddings zum Finden von Geräten
      vision: Text und Bild
    memory: Speicher des Rechners
    for_memory: "{memory} GB Speicher: {model}"
    for_search: "Zum Finden von Geräten: {model}"
    pull:
      start: Laden
      running: "{model} wird geladen: {completed} von {total} GB"
      done: "{model} ist bereit."
      failed: "{model} konnte nicht geladen werden: {detail}"
    satellites: Sprachsatelliten
    no_satellites: Noch keine. Wähle Attest Hub in Home Assistant als Konversationsagenten eines Sprachassistenten und gib einen Befehl.
    commands: Darf Befehle geben
    only_asks: Darf nur fragen
    quiet_title: Ruhezeit
    quiet_help: Ein später Fehlschlag kommt aufs Telefon und wird nicht angesagt.
    reach: Was per Sprache erreichbar ist
    reachable: "{count, plural, one {# Gerät} other {# Geräte}}: was für Assist freigegeben ist und was du hier hinzufügst."
    open: Gerät hinzufügen
    model_title: Sprachmodell
    no_model: Keines. Sprache geht auch ohne.
    asleep: Sein Rechner schläft
    names_waiting: "{count, plural, one {# Name} other {# Namen}} zu bestätigen"
    names_title: Namen, die das Modell sehen darf
    names_help: Geräte benennen sich selbst, und ein Name könnte dem Modell Anweisungen geben. Wähle ab, was seltsam aussieht.
    intents_help: Diese erledigt Home Assistant selbst, ohne Prüfung durch den Hub. Trage nur solche ein, die kein Gerät bewegen.
