panel:
  beliefs:
    title: Annahmen
    house_title: Das Haus
    house_help: Wo mehrere Quellen von einer Sache sprechen. Eine Annahme ist nie ein Messwert und bewegt nichts.
    no_house: Noch hat nichts mehrere Quellen. Hier erscheinen die Tracker von Personen, eine Garage mit Kontakt, Zeugen und eigene Fragen.
    told_title: Was dem Hub gesagt wurde
    told_help: "Versuche „angeblich ist der Kessel undicht“ oder „merk dir, dass der Schlüssel im Schuppen liegt“. Was du ihm sagst, siehst nur du, außer du beginnst mit „merk dir für alle“."
    no_told: Ihm wurde nichts gesagt, was du lesen darfst.
    statement: Eine Aussage
    tell: Sagen
    nothing_asserted: Das behauptet nichts. Fragen, Wünsche und Bedingungen tun das nicht.
    search: Suchen
    forget: Vergessen
    status:
      {
        unknown: Unbekannt,
        contested: Umstritten,
        rejected: Verworfen,
        tentative: Vorläufig,
        likely: Wahrscheinlich,
        accepted: Angenommen,
      }
    value:
      { "yes": Ja, "no": Nein, home: Zu Hause, not_home: Abwesend, already: schon so, not_yet: noch nicht so }
    score: "Punktwert {score}, nicht kalibriert."
    estimate: "Von {resolved} {resolved, plural, one {Vorhersage} other {Vorhersagen}} mit einem Wert von {from} bis {to} trafen {percent}% ein."
    no_estimate: "Es gibt keine kalibrierte Schätzung: Von den {needs} nötigen Vorhersagen mit einem Wert von {from} bis {to} {resolved, plural, one {ist} other {sind}} {resolved} entschieden."
    truth: "Bekannt laut {who}, {ago}."
    says: "{value}, {ago}"
    silent: Meldet nichts
    repeats: wiederholt nur die anderen
    stance: { asserts: "{who} sagte es", denies: "{who} bestritt es", doubts: "{who} bezweifelte es" }
    hedge: { certain: sicher, probable: wahrscheinlich, possible: vielleicht }
    reported: "Quelle: {by}"
    hearsay: Hörensagen
    cause: "weil {cause}"
    memory:
      {
        own: nur für dich,
        household: für den Haushalt,
        adults: für die Erwachsenen,
        retained: gemerkt,
        working: für eine Woche,
      }
    untrusted: "Nicht vertrauenswürdig: {sources}"
    really: "In Wahrheit:"
    questions_title: Deine Fragen
    questions_help: Frage mehrere Quellen nach einer Sache, etwa „Jemand zu Hause“. Daraus wird ein Sensor in Home Assistant, der yes, no oder unbekannt ist, und per Sprache lässt sie sich mit diesen Worten stellen.
    name: Die Frage
    combine_label: Wie die Quellen zählen
    combine: { weigh: Gegeneinander abwägen, any: "Ja, wenn eine Ja sagt", all: "Ja, wenn alle Ja sagen" }
    source: Eine Quelle
    means_yes: Der Zustand, der Ja bedeutet
    add_source: Quelle hinzufügen
    when: { is: "{name} ist {value}", above: "{name} ist über {value}", below: "{name} ist unter {value}" }
    framework_title: Verfahren
    framework_help: Wie der Schlichter über Quellen urteilt, die sich widersprechen. Die Vorgabe passt für die meisten Häuser.
    default: "Vorgabe ({name})"
    problem: "{file} wurde nicht geladen: {message}"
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
    talk_help: "Zum Beispiel „Licht in der Küche aus“, „ist alles abgeschlossen“ oder „was ist heute fehlgeschlagen“. Geschützte Befehle brauchen weiter eine Freigabe."
    sentence: Ein Befehl oder eine Frage
    here: Wo du bist
    nowhere: Kein Raum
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
    opened_title: Für Sprache geöffnet
    opened_help: Per Sprache erreichbar ist, was für Assist freigegeben ist, und diese Geräte. Ein Schloss, das du hier öffnest, sieht der Agent von Home Assistant nie.
    reachable: "Gerade erreichbar: {count}."
    open: Für Sprache öffnen
    names_title: Namen
    names_help: Geräte benennen sich selbst, und ein Name könnte einem Modell Anweisungen geben. Ein Modell sieht daher nur Namen, die du bestätigst. Auch ohne das funktionieren alle Namen.
    no_names: Jeder per Sprache erreichbare Name wurde eingegeben oder bestätigt.
    confirm: "{count} von {total} bestätigen"
    quiet_title: Ruhezeit
    quiet_help: Schlägt ein Befehl nach der Antwort fehl, sagt der Satellit das. In dieser Zeit übernehmen das die Telefone.
    quiet: Ruhe halten
    from: von
    to: bis
    intents_title: Eigene Intents
    intents_help: Diese erledigt Home Assistant selbst, ohne Prüfung durch den Hub. Trage nur solche ein, die kein Gerät bewegen.
    intent: Name eines Intents
    add: Hinzufügen
    model_title: Modell
    model_help: Optional. Es plant, was der Hub nicht selbst versteht, und antwortet aus Kalendern und Listen.
    host_none: Es gibt keinen Ollama-Rechner. Trage seine URL in den Optionen ein, um einen zu nutzen.
    host_asleep: Der Ollama-Rechner schläft. Alles andere geht auch ohne ihn.
    no_model: Kein Modell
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
