receipt:
  redacted: "Der Wortlaut wurde geschwärzt."
  requested: "Ein Befehl an {name} ist eingegangen."
  waiting:
    other: "Der Hub versucht es bei {name} noch einmal."
    not_due: "Ein Befehl an {name} wartet auf seine Zeit."
    offline: "{name} ist offline. Der Hub sendet den Befehl, sobald das Gerät zurück ist."
    away: "{name} ist gerade nicht erreichbar. Der Hub sendet den Befehl, sobald es geht."
    missed: "{name} hat es noch nicht getan. Der Hub versucht es weiter."
    busy: "Der Befehl an {name} muss auf andere warten. Der Hub versucht es weiter."
  held: "Ein Befehl an {name} wartet auf Freigabe."
  admitted: "Ein Befehl an {name} wartet, bis er an der Reihe ist."
  started: "Ein Befehl an {name} wird gesendet."
  completed: "Ein Befehl an {name} wurde übergeben und ist noch nicht bestätigt."
  verified:
    other: "{name} ist {shown}."
    already: "{name} war schon {shown}."
    late: "{name} ist nun doch {shown}."
    put_right: "{name} hatte den Aufruf verpasst. Der Hub hat nachgebessert: Es ist {shown}."
    list: "{name} zeigt die Änderung."
    settled: "{detail} sagt, dass es bei {name} geklappt hat."
  failed:
    other: "{name} hat es nicht ausgeführt und ist {shown}. {detail}"
    unknown_device: "{detail} hat {name} einen Befehl gegeben, aber diese Entität gibt es nicht, oder sie ist deaktiviert."
    run_stopped: "{name} hat den Befehl nicht erhalten: {detail} brach vor diesem Schritt ab."
    offline: "{name} ist offline und hat den Befehl nicht erhalten."
    rejected: "Der Befehl an {name} wurde zurückgewiesen: {detail}"
    fault: "{name} meldet eine Störung: {shown}."
    stalled: "{name} ist losgefahren, aber nicht angekommen: {shown}."
    witness: "{name} hat es nicht ausgeführt. Laut {detail} ist der Zustand {shown}."
    reverted: "{name} ist nicht so geblieben und ist jetzt {shown}."
    tug_of_war: "Der Hub hält {name} nicht länger, weil {detail} es immer wieder zurückgestellt hat."
    not_undone: "{detail} hat {name} geändert. Der Hub lässt es so, weil das Zurückstellen nicht sicher wäre."
    settled: "{detail} sagt, dass es bei {name} nicht geklappt hat."
    list: "{name} zeigt die Änderung nicht. {detail}"
  uncertain:
    other: "{name} hat nicht geantwortet. Ob es geklappt hat, weiß der Hub nicht. {detail}"
    echo: "{name} wiederholt nur, was befohlen wurde. Ob es geklappt hat, weiß der Hub nicht."
    no_job: "{name} führt den Auftrag nicht auf. Ob er erledigt wurde, weiß der Hub nicht. Er wird nicht noch einmal gesendet. {detail}"
    unobservable: "Der Befehl ging an {name}. Seine Wirkung ist nicht zu sehen."
    already: "{name} scheint schon so gewesen zu sein, hat es aber nicht bestätigt."
    reverted: "{name} ist nicht so geblieben: Es ist {shown}. Das Gerät kann zurückgefallen sein, oder jemand hat es verstellt."
    not_pressed: "{name} scheint schon so weit zu sein, daher wurde nichts gesendet. Bestätigt ist das nicht."
    paused: "Der Hub wurde pausiert, bevor er sah, was {name} tat."
    not_moving: "{name} war nicht in Bewegung zu sehen, daher wurde nichts gesendet: Ein Stopp hätte den Antrieb starten können."
    offline: "{name} ging offline, nachdem der Befehl gesendet war."
    away: "Der Befehl ging an {name}, danach war {detail} nicht mehr erreichbar."
    restart: "Der Hub wurde neu gestartet und weiß nicht, ob der Befehl an {name} gewirkt hat. Bitte sieh nach."
    storage: "Der Befehl ging an {name}, aber das Protokoll lässt sich nicht schreiben. Daher gibt es kein Ergebnis."
  superseded:
    other: "Ein neuerer Befehl an {name} hat diesen abgelöst."
    changed_elsewhere: "{name} hat sich ohne Zutun des Hubs geändert und ist {shown}."
    called_elsewhere: "Jemand anderes hat {name} einen Befehl gegeben, daher hält sich der Hub heraus."
    taken_over: "Jemand anderes hat {name} geändert, also lässt der Hub es in Ruhe."
  refused:
    other: "Es wurde nichts gesendet: {detail}."
    denied: "Es wurde nichts gesendet: Der Befehl an {name} wurde abgelehnt."
    forbidden: "Es wurde nichts gesendet: Für {name} fehlt die Berechtigung."
    over_budget: "Es wurde nichts gesendet: Es kamen zu viele Befehle in kurzer Zeit."
    unconfirmed: "Es wurde nichts gesendet: {name} wird ignoriert."
    storage: "Es wurde nichts gesendet: Das Protokoll lässt sich nicht schreiben."
  expired:
    other: "Der Befehl an {name} ist abgelaufen, bevor er an der Reihe war. Es wurde nichts gesendet."
    away: "Der Befehl an {name} ist abgelaufen, während {detail} nicht erreichbar war. Es wurde nichts gesendet."
    not_decided: "Niemand hat rechtzeitig über den Befehl an {name} entschieden. Es wurde nichts gesendet."
    too_late: "Der Befehl an {name} konnte nicht rechtzeitig gesendet werden und ist entfallen. Es wurde nichts gesendet."
    code_lost: "Der Befehl an {name} braucht einen Code oder Text, den der Hub nicht speichert. Er ging bei einem Neustart verloren."
    restart: "Der Hub wurde neu gestartet, bevor der Befehl an {name} hinausging. Es wurde nichts gesendet."
  cancelled:
    other: "{detail} hat den Befehl an {name} zurückgezogen. Es wurde nichts gesendet."
    not_permitted: "Der Befehl an {name} war nicht mehr erlaubt, als er an der Reihe war. Es wurde nichts gesendet."
    goal_cancelled: "Das Ziel für {name} wurde von {detail} abgebrochen."
    restored: "Das Ziel für {name} stammte aus einer zurückgespielten Sicherung und ist entfallen."
  job:
    completed: "{name} hat es gedruckt."
    pending: "Der Auftrag wartet noch auf {name}. Er kann noch gedruckt werden. {reasons}"
    held: "{name} hält den Auftrag zurück. Er kann noch gedruckt werden. {reasons}"
    processing: "{name} hat den Auftrag nicht abgeschlossen. {reasons}"
    stopped: "{name} hat angehalten und es nicht ausgeführt. {reasons}"
    canceled: "Der Auftrag auf {name} wurde abgebrochen."
    aborted: "{name} hat den Auftrag aufgegeben. {reasons}"
    playing: "{name} spielt es ab."
    buffering: "{name} hat die URL angenommen, aber die Position rückt nicht vor. Prüfe, ob das Gerät sie erreicht und abspielen kann."
    replaced: "{name} ist zu etwas anderem übergegangen, bevor es lief."
  withheld:
    done: "Der Befehl an {name} ist erledigt."
    other: "Der Befehl an {name} ist nicht als erledigt bestätigt."
    witness: Sensor
  members:
    name: mehrere Geräte
    count: "{done} von {total} {done, plural, one {ist} other {sind}} erledigt."
    more: "Und {more, plural, one {ein weiteres} other {{more} weitere}}."
  run:
    count:
      done: "{done} von {total} erledigt"
      none: keine Befehle an Geräte
      put_right: "{count} nachgeholt"
      sent: "{count} gesendet, aber nicht bestätigt"
      superseded: "{count} abgelöst"
      waiting: "{count} {count, plural, one {wartet} other {warten}}"
    failure:
      other: "{name} hat es nicht ausgeführt"
      offline: "{name} ist offline"
      unknown_device: "{name} gibt es nicht"
      uncertain: "{name} hat nicht geantwortet"
      refused: "der Befehl an {name} wurde abgelehnt"
      expired: "der Befehl an {name} ist verfallen"
    more: "und {more} weitere"
    ending:
      running: Der Ablauf läuft noch.
      stopped: Eine Bedingung oder ein Zeitlimit hat den Ablauf beendet.
      cancelled: Der Ablauf wurde vor seinem Ende gestoppt oder neu gestartet.
      unknown: Home Assistant hat keinen Trace davon, wie der Ablauf endete.
    died:
      error: "{name} brach{where} mit einem Fehler ab."
      interrupted: "Ein Neustart von Home Assistant hat {name}{where} abgebrochen."
    at_step: "bei Schritt {step} ({label})"
    in_script: "in {name}"
    error:
      unknown_action: Die Aktion gibt es nicht.
      template: Ein Template oder ein Wert ließ sich nicht auswerten.
      invalid_data: Die Aktion bekam falsche Daten.
      timeout: Der Schritt dauerte zu lange.
      stop: Der Schritt selbst meldet einen Fehler.
    never: "Nicht mehr ausgeführt: {what}."
    perhaps: "{what} (falls die Bedingung galt)"
    before: "Davor: {counts}."
    partial: Der Hub hat nur einen Teil davon gesehen.

approval:
  asked: "{name} hat darum gebeten."
  asked_shared:
    broker: "Die Anfrage kam über {name}. Das kann jeder nutzen, der Zugang zum Broker hat."
    others: "Die Anfrage kam über {name}. Wer dahinter steht, kann der Hub nicht erkennen."
  guarded: "Der Befehl ist geschützt."
  unknown: "Was dieses Gerät tut, ist unbekannt. Daher ist es geschützt."
  external: "Dabei wird etwas versendet oder gelöscht. Das braucht jedes Mal eine Freigabe."
  unconfirmed: "Das Gerät hat sich nur selbst gemeldet. Die Freigabe bestätigt auch, dass es hierher gehört."
  another_host: "Ein anderer Rechner gibt sich jetzt als dieses Gerät aus. Bestätige nur, wenn du es ersetzt oder zurückgesetzt hast."
  untrusted: "Die Anfrage beruht auf Text, der nicht aus dem Haushalt stammt: {sources}."
  confirmation:
    what: "{device} bestätigen"
    why: "Ein Gerät, das sich selbst meldet, wird nur aufgelistet. Befehle bekommt es erst, wenn jemand bestätigt, dass es hierher gehört."
  satellite:
    what: "Routinebefehle von {name} erlauben"
    why: "Dann kann jeder in Hörweite sie geben und fragen, was Erwachsene fragen dürfen: nach allem, was für Assist freigegeben ist, nach dessen Verlauf und nach dem, was für den Haushalt gemerkt wurde. Die Rolle lässt sich unter Personen ändern. Geschützte Befehle brauchen weiter eine Freigabe."
  conflict:
    what: "{device}?"
    why: "Die Quellen widersprechen sich, und erneutes Lesen hat das nicht geklärt. Deine Antwort zeigt dem Hub, welcher er trauen kann."
  memory:
    what: "{name} soll sich merken: „{device}“"
    why: "Das beruht auf Text, der nicht aus dem Haushalt stammt: {sources}. Auch gemerkt bleibt es nicht vertrauenswürdig."
  test:
    what: "Testfreigabe"
    why: "{name} prüft, ob Freigaben ankommen. Es bewegt sich nichts."

script:
  lost: Attest Hub hat nicht geantwortet. Ob der Befehl angenommen wurde, ist offen.
  sent: Attest Hub läuft nicht. Der Befehl wurde direkt gesendet und nicht geprüft.
  not_routine: Attest Hub läuft nicht, und ohne den Hub werden nur alltägliche Befehle gesendet.
  goal: Attest Hub läuft nicht, und nur der Hub kann einen Befehl später beginnen oder beenden. Es wurde nichts gesendet.
  changed: Attest Hub läuft nicht, und jemand hat das Gerät seit dem Befehl verstellt. Es wurde nichts gesendet.
  title: Attest Hub war nicht da, als eine Automation den Hub brauchte

restored:
  title: Attest Hub wurde aus einer Sicherung wiederhergestellt
  message: Alltägliche Befehle laufen weiter. Dauerhafte Erlaubnisse gelten erst wieder, wenn ein Eigentümer sie im Panel von Attest Hub bestätigt.

alert:
  opened: "{count, plural, one {{names} führt Befehle nicht aus} other {# Geräte führen Befehle nicht aus}}"
  reminded: "{names} ist noch nicht in Ordnung"
  recovered: "{count, plural, one {{names} ist wieder in Ordnung} other {# Geräte sind wieder in Ordnung}}"
  dismissed: "Die Warnung zu {names} ist zurückgenommen"
  line: "{by}: „{asked}“. {message}"
  back: "{name} ist wieder erreichbar, hat es aber nicht getan. Zustand: {shown}."
  reached: "Attest Hub hat den verlangten Zustand gesehen: {names}."
  retry: Erneut versuchen
  dismiss: Habe ich erledigt
  channel: Warnungen von Attest Hub

entity:
  pending_approvals: Offene Freigaben
  problem: Problem
  ledger_head: Protokollkopf
  outcome: Fehlschlag oder Korrektur

health:
  well: Nichts fällt aus, nichts wiederholt nur, kein Sensor ist verstummt, und kein geschütztes Gerät ist per Sprache erreichbar.
  voice:
    title: Nicht vor Sprachbefehlen geschützt
    remedy: Mache diese in Home Assistant unter Einstellungen > Sprachassistenten für Assist nicht mehr verfügbar.
    local: "Jeder in Hörweite kann es bedienen: Es ist für Assist verfügbar, und Befehle werden von {assistants} lokal verarbeitet."
    exposed: Es ist für Assist verfügbar, also kann ein Assistent es ohne den Hub bedienen.
  incidents:
    title: Fällt gerade aus
    remedy: Prüfe Strom und Verbindung. Jeder Eintrag endet, wenn das Gerät im verlangten Zustand ist oder jemand ihn erledigt hat.
    offline: "War offline, als es gebraucht wurde, seit {since}."
    failing: "Führt Befehle nicht aus, seit {since}."
  weeks:
    title: Was der Hub getan hat
    from: "Woche ab {date}"
    earlier: Frühere Wochen
    commands: "{commands, plural, one {# Befehl} other {# Befehle}}, {misses, plural, =0 {keiner} other {#}} verpasst."
    put_right: "Der Hub hat {count, plural, other {#}} in Ordnung gebracht: {how}."
    by:
      repeat: "{count, plural, other {#}} durch erneutes Senden"
      goal: "{count, plural, other {#}} durch ein Ziel"
      auto_retry: "{count, plural, other {#}} durch Nachbessern"
    unpowered: "{count, plural, one {# ging} other {# gingen}} an ein Gerät, das an der Wand aus war."
  notice:
    title: Deine Woche mit Attest Hub
    more: "Die Seite Zustand nennt noch {more}."
  misses: "{of, plural, one {Der einzige Befehl der letzten Woche wurde} other {{misses} von # Befehlen der letzten Woche {misses, plural, one {wurde} other {wurden}}}} verpasst."
  put_right: "{count, plural, one {# wurde} other {# wurden}} in Ordnung gebracht."
  trend:
    worse: Das ist schlechter als zuvor.
    better: Das ist besser als zuvor.
    steady: Das ist etwa wie zuvor.
  advice:
    together: Es fällt meist mit anderen zusammen aus, also sieh nach, was sie gemeinsam haben.
    battery: Wechsle oder lade die Batterie.
    signal: Stelle einen Router oder Repeater näher.
    offline: Es ist immer wieder offline, also prüfe Strom und Verbindung.
    dead: Es hat keinen ausgeführt, also starte es neu oder lerne es neu an.
    auto_retry: Schalte das Nachbessern dafür ein, und stelle einen Router oder Repeater näher.
    range: Stelle einen Router oder Repeater näher, und ersetze es, wenn das nicht hilft.
    missing: Sie ruft eine Entität auf, die es nicht gibt, also bearbeite sie und wähle die richtige.
    stopped: Sie ist mit einem Fehler abgebrochen, also öffne ihren Ablauf (Trace) in Home Assistant und korrigiere den Schritt.
    device: "Die meisten gingen an {name}, also kümmere dich um dieses Gerät."
    spread: Sie verteilen sich auf viele Geräte, also schalte das Nachbessern ein oder lass sie weniger auf einmal schalten.
    none: Das kann Zufall sein, also ist noch nichts zu tun.
  sensors:
    title: Batterien und Empfang
    remedy: Die Werte stammen von den eigenen Sensoren jedes Geräts.
    low: Die Batterie ist schwach.
    battery: "Die Batterie steht bei {value} {unit}."
    signal: "Der Empfang ist schwach ({value} {unit})."
    troubled: Vielleicht hat es deshalb Befehle verpasst oder ist verstummt.
  together:
    title: Diese fallen gemeinsam aus
    remedy: Sieh nach, was sie gemeinsam haben, bevor du eines davon ersetzt.
    times: "Diese {count} haben in vier Wochen {times}-mal gemeinsam Befehle verpasst."
    area: "Sie sind im Bereich {area}."
    gateway: Sie hängen am selben Gateway.
    time: "Es geschieht zwischen {from} und {to} Uhr."
    advice:
      time: Suche, was dann läuft, etwa ein Neustart des Routers oder eine Sicherung, und verschiebe es oder die Befehle.
      area: Prüfe dort den Strom und den nächsten Router oder Repeater.
      gateway: Prüfe Strom, Verbindung und Funkkanal dieses Gateways.
      other: Prüfe das Netzwerk und die Stromversorgung, die sie teilen.
  conflicts:
    title: Automationen, die gegeneinander arbeiten
    remedy: Der spätere Befehl gewinnt, egal welcher gemeint war.
    undone: "„{other}“ hat ihren Befehl an {devices} binnen Sekunden rückgängig gemacht, in {times} der letzten {of} Fälle. Gib einer der beiden eine Bedingung, oder führe sie zusammen."
  unreliable:
    title: Am unzuverlässigsten
    remedy: Was an der Wand aus ist, markiere als meist stromlos.
  automations:
    title: Automationen mit den meisten verpassten Befehlen
    remedy: Jedes Gerät, das eine Automation schaltet, zählt als ein Befehl.
  unpowered:
    title: Wohl an der Wand ausgeschaltet
    remedy: Diese musst du nicht ersetzen. Lass ihre Wandschalter an, oder markiere sie als meist stromlos. Hat eine immer Strom, prüfe ihren Empfang.
    offline: "{of, plural, one {Beim einzigen Befehl der letzten Woche war sie offline.} other {Bei {offline} von # Befehlen der letzten Woche war sie offline.}}"
  echoing:
    title: Diese wiederholen nur
    remedy: Sie wiederholen einen Befehl, egal was geschah. Gib ihnen eine Rückmeldung, oder mache einen Sensor zu ihrem Zeugen.
  silent:
    title: Stumme Sensoren
    remedy: Prüfe Batterie und Reichweite. Schalte stumm, was still sein soll.
    certain: "Er hat sich früher wiederholt und seit {since} nichts gemeldet."
    unsure: "Unverändert seit {since}. Ob er schweigt oder nur nichts Neues hat, lässt sich nicht sagen."
  problem:
    damaged:
      text: "{subject} ist beschädigt ({detail})."
      remedy: Starte den Hub neu. Er legt die Datei beiseite, behält alles Lesbare und macht weiter.
    set_aside:
      text: "{subject} war beschädigt und wurde als {detail} beiseitegelegt."
    missing:
      text: "{subject} fehlt oder ist leer, oder war es beim letzten Start."
    rejected:
      text: "{subject} passte nicht zum Protokoll und wurde als {detail} beiseitegelegt."
      remedy: Es gilt das Protokoll. Prüfe Personen und Regeln im Panel und ändere sie dort.
    loss:
      ledger_db: Der Hub hat alles Lesbare behalten, und „attest-hub ledger verify“ nennt verlorene Einträge. Nur eine Sicherung bringt sie zurück. Dieser Hinweis verschwindet mit jener Datei, nach einer Woche.
      ledger_db_wal: Der neueste Verlauf kann damit verloren sein. Prüfe Personen und Regeln im Panel.
      beliefs_db: Der Hub hat womöglich vergessen, was man ihm gesagt hat. Stoppe ihn und hole beliefs.db aus einer Sicherung zurück, oder sag es ihm noch einmal.
      tool_credentials_json: Gib die Werkzeuge, die Zugangsdaten hatten, erneut frei.
      hub_mark: Der Hub legt die Datei neu an. Meldet er eine eingespielte Sicherung, bestätige das im Panel auf der Seite Protokoll.
      segments: Stoppe den Hub und hole diesen Ordner aus einer Sicherung zurück.
      other: Der Hub legt die Datei neu an, und nichts geht verloren.
    unwritable:
      text: "{subject} kann nicht geschrieben werden ({detail})."
      remedy: Prüfe den freien Platz und die Rechte des Datenordners. Der Hub versucht es von selbst wieder.
    ledger_damaged:
      text: "{subject} ist beschädigt ({detail}). Versiegeln, die Größengrenze und Teile des Verlaufs können ausfallen."
      remedy: Starte den Hub neu; dabei behält er alles Lesbare. Bleibt der Schaden, spiele den Datenordner aus einer Sicherung ein.
    ledger_altered:
      text: "Die Kette in {subject} ist gebrochen ({detail})."
      remedy: Spiele den Datenordner aus einer Sicherung ein. Traue bis dahin dem Verlauf ab diesem Eintrag nicht.
    segment_damaged:
      text: "{subject} ist beschädigt ({detail}), daher ist ein Teil des alten Verlaufs nicht lesbar."
      remedy: Hole diese Datei aus einer Sicherung zurück und starte den Hub neu.
    segment_missing:
      text: "{subject} fehlt, und damit die Einträge {detail}."
      remedy: Hole die fehlenden Dateien unter segments/ aus einer Sicherung zurück und starte den Hub neu.
    sealing:
      text: "Alter Verlauf kann nicht versiegelt werden, daher wächst {subject} weiter ({detail})."
      remedy: Schaffe Platz im Datenordner oder repariere die genannte Datei. Der Hub versucht es von selbst wieder.
    size_cap:
      text: "Der Verlauf kann nicht unter history.max_mb gehalten werden ({detail})."
      remedy: Schaffe Platz im Datenordner oder repariere die genannte Datei. Der Hub versucht es von selbst wieder.
    redaction:
      text: "Fällige Wörter können nicht geschwärzt werden ({detail})."
      remedy: Schaffe Platz im Datenordner oder repariere die genannte Datei. Der Hub versucht es von selbst wieder.
    port:
      text: "Der Wyoming-Port lässt sich nicht öffnen, daher erreicht Assist den Hub nicht ({detail})."
      remedy: Beende, was diesen Port belegt, oder ändere {subject}.host oder {subject}.port. Der Hub versucht es von selbst wieder.
    discovery:
      text: "Die Gerätesuche funktioniert nicht ({detail})."
      remedy: Prüfe discovery.interfaces und das Netzwerk dieses Rechners.

phone:
  title: Freigabe nötig
  channel: Freigaben
  conflict: { approve: Ja, deny: Nein }
  approve: Freigeben
  deny: Ablehnen

trace:
  boot: "Der Hub wurde gestartet."
  policy: "{who} hat die Regel festgelegt, die es erlaubt."
  renamed: Diese Regel ist einer Entität zu ihrer neuen ID gefolgt.
  heard: "Der Hub hörte von {who}: „{text}“"
  usage: "{purpose} ({model}) brauchte {seconds} s und {tokens} {tokens, plural, one {Token} other {Tokens}}."
  usage_unknown: "{purpose} ({model}) brauchte {seconds} s; die Zahl der Tokens ist unbekannt."
  purpose: { planner: Der Planer, reader: Der Leser, embedding: Die Suche }
  request: "{who} wollte: {what}."
  sent_once:
    door: "Der Befehl wird nur einmal gesendet, weil das Gerät eine Tür bedienen könnte. Die Durchsicht kann das klären."
    pulse: "Der Befehl wird nur einmal gesendet, weil das Gerät schon von selbst zurückgefallen ist."
    toggle: "Der Befehl wird nur einmal gesendet, weil ein zweiter den ersten aufheben könnte."
  watched: "{who} rief auf: {what}. Der Hub hat nur zugesehen."
  watched_through: "{who} rief über {through} auf: {what}. Der Hub hat nur zugesehen."
  mends: "Der Hub wiederholte den Aufruf von {who}: {what}."
  step: "Der Hub hat es für {who} versucht: {what}."
  owed:
    ending: "Das Ziel von {who} sollte so enden: {what}."
    undo: "{against} hat es geändert, während {who} es halten ließ. Der Hub wollte das zurückstellen: {what}."
    on_time: "Die längste Einschaltdauer war erreicht: {what}."
  timing:
    after: "Der Start sollte verzögert werden: {time}."
    at: "Es sollte um {time} beginnen."
    within: "Es sollte {time} lang versucht werden."
    for: "Es sollte {time} dauern."
    until: "Es sollte bis {time} dauern."
    hold: "Automationen sollten es solange nicht ändern."
  duration:
    seconds: "{count, plural, one {# Sekunde} other {# Sekunden}}"
    minutes: "{count, plural, one {# Minute} other {# Minuten}}"
    hours: "{count, plural, one {# Stunde} other {# Stunden}}"
  held: "Der Befehl wartete auf Freigabe. {why}"
  approve: "{who} hat ihn freigegeben."
  deny: "{who} hat ihn abgelehnt."
  approve_by_phone: "{who} hat ihn am Telefon freigegeben."
  deny_by_phone: "{who} hat ihn am Telefon abgelehnt."
  testimony: "{who} hat gesagt, was daraus wurde."
  own_request: "{who} war angemeldet, daher galt die Anfrage als Freigabe."
  confirmed: "Das Gerät wurde bestätigt, daher ging die Anfrage weiter."
  shared: "Ein gleicher Befehl lief schon. Diese Anfrage teilt sein Ergebnis."
  attempt: "Versuch {attempt} begann."
  after_miss: "Der Zustand war noch {shown}, daher begann Versuch {attempt}."
  after_silence: "Es kam keine Antwort, daher begann Versuch {attempt}."
  checkpoint: "Das Senden erreichte einen Zwischenstand."
  handover: "Das Senden wurde nicht abgeschlossen: {detail}"
  reading: "Das Gerät meldete: {shown}."
  resumed: "Nach dem Neustart wurde das Gerät erneut gelesen."
  task:
    open: "{who} hat eine Aufgabe gestellt."
    accepted: "{who} hat die Aufgabe übernommen und ihre Geräte reserviert."
    reported: "{who} hat zur Aufgabe berichtet."
  import: "Das Folgende wurde importiert. Es stammt aus einem anderen Protokoll; dieser Hub hat nichts davon gesehen."
  restored: "Eine Sicherung wurde zurückgespielt."
  hidden: "(Geschwärzt oder nicht für dich sichtbar.)"

cause:
  asked: "{who} wollte das {ago}"
  through: "{who} hat das {ago} über {through} getan"
  goal: "das hat {ago} ein Ziel getan, das {who} gesetzt hat"
  goal_ended: "die Zeit, die {who} dafür gesetzt hat, lief {ago} ab"
  unsure: "das hat sich {ago} geändert, einige Zeit nach einem Befehl von {who}, also war es dieser oder ein Schalter"
  thermostat: "{who} hat das {ago} geschaltet"
  device: "das hat sich {ago} ohne Befehl geändert, also war es ein Schalter, eine Fernbedienung oder das Gerät selbst"
  returned: "das Gerät war offline und kam {ago} so zurück"
  unwatched: das hat sich geändert, während der Hub nicht zusah
  unknown: der Hub hat keine Änderung gesehen
  withheld: der letzte Befehl kam von jemand anderem
  trigger:
    entity: der Auslöser war {entity}
    time: der Auslöser war die Uhrzeit
    sun: der Auslöser war der Sonnenstand
    start: der Auslöser war der Start von Home Assistant
    mqtt: der Auslöser war eine MQTT-Nachricht
    event: der Auslöser war ein Ereignis
    webhook: der Auslöser war ein Webhook
    tag: der Auslöser war ein Tag
  not:
    lost: "{who} hat den Befehl {ago} gesendet, aber {outcome}"
    error: "{who} ist {ago} an {error} gescheitert"
    condition: "{who} wurde {ago} ausgelöst, aber {condition} war nicht erfüllt"
    other_branch: "{who} lief {ago}, kam aber nicht zu diesem Schritt"
    step_disabled: "{who} lief {ago}, aber Schritt {step} ist deaktiviert"
    busy: "{who} wurde {ago} ausgelöst, lief aber noch"
    running: "{who} wurde {ago} ausgelöst und ist noch nicht bei diesem Schritt"
    stopped: "{who} wurde {ago} ausgelöst, aber vor diesem Schritt beendet"
    switched_off: "{who} ist ausgeschaltet"
    broken: "{who} konnte von Home Assistant nicht geladen werden"
    sent: "{who} hat den Befehl {ago} gesendet, und der Hub hat keinen Beleg, was daraus wurde"
    done: "{who} hat das zuletzt {ago} getan, und es hat geklappt"
    not_triggered: "{who} lief zuletzt {ago}, und Home Assistant hat keinen Trace eines Laufs, der das tun würde"
    never_triggered: "{who} wurde noch nie ausgelöst"
    no_trace: "{who} hat keine ID, daher führt Home Assistant dafür keine Traces"
    unread: "die Traces von {who} ließen sich nicht lesen"
    in_script: "{told}, und zwar in {script}"
    none: der Hub findet keine Automation, die das tun würde
  condition:
    entities: die Bedingung zu {entities}
    time: die Bedingung zur Uhrzeit
    sun: die Bedingung zum Sonnenstand
    template: eine Template-Bedingung
    other: eine Bedingung
  error:
    unknown_action: einer unbekannten Aktion
    template: einem Fehler in einem Template
    invalid_data: einer Aktion mit ungültigen Daten
    timeout: einer Zeitüberschreitung
    other: einem Fehler
  lost:
    offline: das Gerät war offline
    failed: das Gerät hat ihn nicht ausgeführt
    uncertain: das Gerät hat nicht geantwortet
    superseded: etwas anderes kam dazwischen
    refused: der Hub hat ihn abgelehnt
    expired: er ist verfallen
    cancelled: er wurde zurückgezogen
  ask:
    "on": Warum ging es nicht an?
    "off": Warum ging es nicht aus?
    open: Warum ging es nicht auf?
    closed: Warum ging es nicht zu?
    locked: Warum wurde nicht abgeschlossen?
    unlocked: Warum wurde nicht aufgeschlossen?
    any: Was haben seine Automationen getan?
  incomplete:
    withheld: was die Automationen getan haben, können nur Erwachsene fragen
    away: die Automationen lassen sich nicht lesen, weil Home Assistant nicht verbunden ist
    busy: die Automationen lassen sich gerade nicht lesen, frag gleich noch einmal
    unread: einige Automationen ließen sich nicht lesen
    more: es gibt noch mehr Automationen, die das tun können

command:
  other: "{name}: {command}"
  turn_on: "{name} einschalten"
  turn_off: "{name} ausschalten"
  toggle: "{name} umschalten"
  lock: "{name} abschließen"
  unlock: "{name} aufschließen"
  open: "{name} öffnen"
  open_cover: "{name} öffnen"
  close_cover: "{name} schließen"
  stop_cover: "{name} anhalten"
  set_cover_position: "{name} bewegen"
  open_valve: "{name} öffnen"
  close_valve: "{name} schließen"
  alarm_disarm: "{name} unscharf schalten"
  alarm_arm_away: "{name} scharf schalten"
  press: "{name} drücken"
  set_temperature: "{name} einstellen"
  set_value: "{name} einstellen"
  select_option: "{name} einstellen"
  media_play: "Auf {name} abspielen"
  media_pause: "{name} pausieren"
  media_play_pause: "{name} abspielen oder pausieren"
  media_stop: "{name} stoppen"
  play_media: "Auf {name} abspielen"
  print: "Auf {name} drucken"
  cancel_job: "Druck auf {name} abbrechen"
  start: "{name} starten"
  return_to_base: "{name} zur Station schicken"

state:
  done: erledigt
  "on": an
  "off": aus
  locked: abgeschlossen
  unlocked: aufgeschlossen
  locking: beim Abschließen
  unlocking: beim Aufschließen
  jammed: verklemmt
  open: offen
  closed: geschlossen
  opening: beim Öffnen
  closing: beim Schließen
  stopped: angehalten
  unavailable: nicht verfügbar
  unknown: unbekannt
  playing: bei der Wiedergabe
  paused: pausiert
  idle: im Leerlauf
  standby: in Bereitschaft
  cleaning: beim Reinigen
  returning: auf dem Rückweg
  docked: an der Station
  disarmed: unscharf
  arming: beim Scharfschalten
  armed_away: scharf (abwesend)
  armed_home: scharf (zu Hause)
  armed_night: scharf (Nacht)
  armed_vacation: scharf (Urlaub)
  triggered: ausgelöst
  home: zu Hause
  not_home: abwesend
  heat: auf Heizen gestellt
  cool: auf Kühlen gestellt
  heat_cool: auf Heizen und Kühlen gestellt
  auto: auf Automatik
  dry: auf Entfeuchten gestellt
  fan_only: auf Lüften gestellt
  error: gestört
  printing: beim Drucken
  buffering: beim Laden
  pending: wartend
  held: zurückgehalten
  processing: in Arbeit
  completed: fertig
attribute:
  brightness: Helligkeit
  current_position: Position
  position: Position
  current_tilt_position: Neigung
  color_temp_kelvin: Farbtemperatur
  hs_color: Farbe
  humidity: Luftfeuchte
  is_volume_muted: stumm
  percentage: Stufe
  sensor: Sensorwert
  temperature: Temperatur
  transition: Übergang
  value: Wert
  volume_level: Lautstärke
  media_content_id: URL
  media_content_type: Typ
  own_jobs: offene Aufträge
  pages: Seiten
  copies: Kopien
  format: Format
  text: Text
connection:
  the MQTT broker: der MQTT-Broker
  the network: das Netzwerk

trust:
  title: Was der Zustand wert ist
  key: { state: Zustand, in_between: Bewegung }
  origin:
    reported: vom Gerät gemeldet
    acknowledged: gesetzt, sobald ein Befehl quittiert ist
    assumed: nur angenommen
  declare: Was du über den Zustand weißt
  choice:
    none: Der Hub soll es herausfinden
    reported: Ich weiß, dass das Gerät ihn meldet
    acknowledged: Ich weiß, dass er nur quittiert ist
    assumed: Ich weiß, dass er nur angenommen ist
  reason:
    declared: Ein Eigentümer hat das festgelegt.
    caught_by_witness: Sein Zeuge hat dem Angezeigten widersprochen. Nach drei übereinstimmenden Prüfungen in Folge gilt es wieder.
    caught_by_read: Das Gerät wurde gefragt und hat dem Angezeigten widersprochen. Nach drei übereinstimmenden Prüfungen in Folge gilt es wieder.
    flagged: Home Assistant kennzeichnet den Zustand als angenommen.
    sensor: Kein Befehl setzt ihn.
    state_topic: Das Gerät veröffentlicht den Wert auf einem MQTT-Topic.
    no_state_topic: Es gibt kein MQTT-Zustandstopic, also zeigt Home Assistant, was verlangt wurde.
    same_topic: Das MQTT-Zustandstopic ist auch ein Befehlstopic, also kommt ein Befehl als Zustand zurück.
    optimistic: Es ist auf optimistisch gestellt, also erscheint ein Befehl, bevor das Gerät geantwortet hat.
    zigbee2mqtt: Zigbee2MQTT veröffentlicht den gewünschten Zustand, sobald das Gerät den Befehl quittiert hat.
    direct: Der Hub hört das Gerät direkt.
    wraps: "Es zeigt den Zustand von {detail} und ist so viel wert wie dieser."
    remembers: "Es zeigt den Helfer {detail}, der sich nur merkt, was gesendet wurde."
    reported: "Die Integration {detail} wartet auf eine Meldung."
    acknowledged: "Die Integration {detail} setzt den Wert, ohne auf eine Meldung zu warten."
    assumed: "Die Integration {detail} kann das Verlangte zeigen, obwohl das Gerät es nie erhalten hat."
    assumed_state: "Die Integration {detail} zeigt diesen Zustand nach einem Befehl, ohne das Gerät zu fragen."
    holds_state: Home Assistant hält diesen Zustand selbst. Dahinter steht kein Gerät.
    holds_setting: Es ist eine Einstellung. Was das Gerät daraus macht, sagt sie nicht.
    unreviewed: Niemand hat geprüft, wie der Wert zustande kommt. Der Hub urteilt danach, wie jeder Befehl verläuft.
    before_result: Der Wert änderte sich spätestens mit dem Ende des Aufrufs, wie bei einem Echo.
    too_soon: Der Wert änderte sich früher, als ein Gerät hätte antworten können.
    after_result: Der Wert änderte sich erst nach dem Ende des Aufrufs, wie bei einer Meldung.
    message: Der Wert änderte sich, als eine MQTT-Nachricht kam.
    no_message: Der Wert änderte sich, obwohl keine MQTT-Nachricht ihn genannt hatte.
    no_source: Das Template änderte sich, obwohl sich keine Entität dahinter geändert hatte.

seeing:
  account: "Laut {source}, wie das Modell es sieht: {answer}"
  no_camera: Dafür finde ich keine Kamera.
  no_model: "Für einen Blick auf {source} bräuchte ich ein Modell, das Bilder versteht, und es gibt keines"
  no_picture: "Von {source} kam kein Bild"
  withheld: "Ich habe {source} angesehen, aber das Modell sprach für ein Gerät. Frag mich nach dem Gerät selbst"
  words:
    camera: kamera, cam, webcam
    look: (schau|guck|sieh)( mal| bitte|) (auf|durch|in|vor|nach), beschreib, prüf (die|meine|unsere)
    see: sieht, sehen, zeigt, sichtbar, passiert, los, was ist auf, gibt es
    you_see: siehst du, kannst du sehen, erkennst du
    sights: paket, päckchen, lieferung, karton, brief, post, auto, lieferwagen, fahrrad, mülltonne, katze, hund, tier, besuch, jemand, wer (ist|steht), was (ist|liegt|steht) vor
    spots: tür, haustür, eingang, eingangstür, klingel, türklingel, veranda / einfahrt, auffahrt, carport / garten, hof, rasen / terrasse / tor / garage / straße
    sides: vorder, hinter, seitlich
    no_side: hinter (der|dem)
    told: (da|es) (ist|liegt|steht|gibt)
    other: war, waren, gestern, wo, zu hause, zuhause, daheim, geladen, akku, abgeschlossen

voice:
  language: German
  satellite: "{name} (Sprache)"
  plural_names: lichter, lampen, spots, rollläden, jalousien, rollos, vorhänge, gardinen, türen, boxen
  plural_verbs: { ist: sind, war: waren, hat: haben, braucht: brauchen, scheint: scheinen }
  one: eins
  more: "{spelt} weitere"
  name_in: "{name} in {area}"
  "yes": "Ja, {rest}"
  "no": "Nein, {rest}"
  done: erledigt
  not_understood: Das habe ich nicht verstanden.
  no_device: So ein Gerät finde ich nicht.
  unable: "Das kann ich mit {names} nicht"
  never: Ich habe nichts geändert.
  later: Ich kann Dinge nur sofort und ohne Bedingung tun. Ich habe nichts geändert.
  which_code: Ich weiß nicht, wo der Code anfängt und aufhört. Nenne mir nur den Code.
  one_code: Nenne mir immer nur einen Code für ein Gerät. Ich habe nichts geändert.
  too_much: Das ist zu viel auf einmal. Versuche es gleich noch einmal.
  too_long: Das ist mir zu lang.
  not_saved: Das konnte ich nicht speichern. Vielleicht ist der Datenträger voll.
  mistake: Im Hub ist etwas schiefgegangen. Näheres steht in seinem Protokoll.
  introduced: Hier darf ich noch keine Befehle annehmen. Ich habe einen Eigentümer um Erlaubnis gebeten.
  heard_yes: Ein gesprochenes Ja gibt nichts frei. Freigaben gibt es am Telefon oder im Dashboard.
  heard_no: In Ordnung.
  heard_thanks: Gern geschehen.
  which: "Was meinst du: {names}?"
  which_of_many: "Davon gibt es {count}. Welches meinst du, oder in welchem Raum?"
  which_device: Welches Gerät?
  all_of_them: "Meinst du {names}?"
  spared: "{names} habe ich ausgelassen"
  not_found: "{text} habe ich für {name} nicht gefunden"
  searching: "Ich suche noch nach {text}"
  own_locks: ich kann nur für die Schlösser sprechen, die du sehen darfst
  unseen_locks: ein Schloss ist nicht für Sprache freigegeben, deshalb kann ich nicht für das ganze Haus sprechen
  no_search: "Auf {name} konnte ich nicht suchen"
  which_list: Sag mir, welche Liste ich drucken soll, etwa die Einkaufsliste.
  nothing_to_print: "auf {name} steht nichts zum Drucken"
  supplies:
    out: "bei {name} ist {names} leer"
    low: "bei {name} geht {names} zur Neige"
    fine: "{name} hat genug Tinte oder Toner"
    unsaid: "{name} meldet nicht, wie viel Tinte oder Toner da ist"
    level: "{supply} ist bei {level}%"
    no_paper: "{name} hat kein Papier mehr"
    paper: "{name} meldet keinen Papiermangel"
    marker: Tinte oder Toner
  title: "auf {name} läuft {title}"
  title_by: "auf {name} läuft {title} von {artist}"
  read: "Das Modell sagt: {answer}"
  read_from: "Laut {source}, wie das Modell es liest: {answer}"
  model:
    asleep: Dafür bräuchte ich das Modell, und sein Rechner schläft.
    missing: Dafür bräuchte ich ein Modell, und sein Rechner hat keines.
    slow: Das Modell hat zu lange gebraucht, also habe ich nichts getan.
    busy: Das Modell ist beschäftigt, also habe ich nichts getan.
    garbled: Vom Modell kam keine brauchbare Antwort, also habe ich nichts getan.
  outcome:
    held: { other: "{name} braucht eine Freigabe am Telefon oder im Dashboard" }
    under_way: { other: "{name} ist dabei, und noch nicht bestätigt" }
    verified:
      other: "{name} ist {shown}"
      already: "{name} war schon {shown}"
      late: "{name} ist nun doch {shown}"
      settled: "jemand hat gesehen, dass {name} es getan hat"
      add_item: "{item} steht auf {name}"
      update_item: "{item} ist auf {name} abgehakt"
      remove_item: "{item} ist von {name} gestrichen"
      print: "{name} hat es gedruckt"
      cancel_job: "{name} hat keinen Auftrag mehr von mir"
    failed:
      other: "{name} hat es nicht getan"
      wrong_state: "{name} hat es nicht getan und ist {shown}"
      fault: "{name} ist {shown}"
      stalled: "{name} ist losgefahren, aber noch {shown}"
      reverted: "{name} ist wieder {shown}"
      witness: "{name} hat es laut Sensor nicht getan"
      blind: { offline: "{name} ist nicht erreichbar", rejected: "{name} hat den Befehl abgelehnt" }
    uncertain:
      other: "{name} hat nicht geantwortet, also weiß ich nicht, ob es geklappt hat"
      reverted: "{name} ist nicht so geblieben und ist jetzt {shown}"
      blind:
        unobservable: "ich habe es an {name} geschickt, und kann die Wirkung nicht sehen"
        echo: "ich habe es an {name} geschickt, bekomme von dort aber keine Bestätigung"
        no_job: "{name} führt den Auftrag nicht auf, also weiß ich nicht, ob er erledigt wurde"
        already: "{name} scheint schon so zu stehen"
        not_pressed: "{name} scheint schon dort zu sein, also habe ich nichts geschickt"
        not_moving: "{name} war nicht in Bewegung, also habe ich nichts geschickt"
    superseded: { other: "bei {name} kam etwas anderes dazwischen" }
    refused:
      other: "an {name} wurde nichts geschickt"
      blind:
        forbidden: "du darfst {name} nicht steuern"
        denied: "der Befehl an {name} wurde abgelehnt"
        bad_params: "{name} lässt sich nicht so einstellen"
        over_budget: gerade waren es zu viele Befehle
        too_many_pending: es warten schon zu viele Anfragen auf Freigabe
    expired:
      other: "der Befehl an {name} konnte nicht rechtzeitig geschickt werden"
      blind: { not_decided: "niemand hat den Befehl an {name} freigegeben" }
    cancelled: { other: "der Befehl an {name} wurde zurückgezogen" }
  many:
    all: "{count, plural, =2 {{names}} other {alle {spelt}}} sind {shown}"
    some_of: "{spelt} von {total} {count, plural, one {ist} other {sind}} {shown}"
    held: "{names} brauchen eine Freigabe am Telefon oder im Dashboard"
    under_way: "{names} sind dabei, und noch nicht bestätigt"
    failed: "{names} haben es nicht getan"
    failed_offline: "{names} sind nicht erreichbar"
    uncertain: "{names} haben es nicht bestätigt"
    uncertain_already: "{names} scheinen schon so zu stehen"
    uncertain_not_pressed: "{names} scheinen schon dort zu sein"
    uncertain_echo: "ich habe es an {names} geschickt, bekomme von dort aber keine Bestätigung"
    uncertain_unobservable: "ich habe es an {names} geschickt, und kann die Wirkung nicht sehen"
    superseded: "bei {names} kam etwas anderes dazwischen"
    refused_forbidden: "du darfst {names} nicht steuern"
    unsent: "an {names} wurde nichts geschickt"
    untold: "{count, plural, one {bei einem weiteren fehlt die Bestätigung} other {bei weiteren fehlt die Bestätigung, und zwar bei {spelt}}}"
  setting:
    plain: "{state}"
    other: "auf {amount} gestellt"
    brightness: "{state}, auf {amount}"
    percentage: "auf {amount}"
    current_position: "auf {amount}"
    volume_level: "auf {amount} Lautstärke"
    hs_color: "{state}, in dieser Farbe"
    muted: stumm
    unmuted: nicht mehr stumm
  unit:
    degrees: "{amount, number} Grad"
    kelvin: "{amount, number, ::group-off} Kelvin"
  is:
    seen: "{name} ist {shown}"
    many: "{names} sind {shown}"
    believed: "{name} war zuletzt angeblich {shown}, bestätigen kann ich das nicht"
    offline: "{name} ist nicht erreichbar, also weiß ich es nicht"
    unknown: "von {name} habe ich keinen Wert"
    untold: "dazu {count, plural, one {kommt noch eins} other {kommen noch {spelt}}}"
  aspect:
    temperature: "bei {amount}"
    target: "auf {amount} gestellt"
    humidity: "bei {amount} Luftfeuchte"
    battery: "bei {amount}"
    brightness: "auf {amount}"
    white: "auf {amount}"
    volume: "auf {amount} Lautstärke"
    position: "auf {amount}"
    speed: "auf {amount}"
    with_temperature: "{state}, bei {amount}"
  asked:
    {
      "on": an,
      "off": aus,
      open: offen,
      close: geschlossen,
      lock: abgeschlossen,
      unlock: aufgeschlossen,
      play: bei der Wiedergabe,
      pause: pausiert,
      home: zu Hause,
      away: unterwegs,
    }
  count:
    none_sure: "keins ist sicher {state}"
    some: "{count, plural, =0 {keins ist {state}} one {eins ist {state}: {names}} other {{spelt} sind {state}: {names}}}"
    all: "{count, plural, one {das einzige, das ich sehe, ist} =2 {{names} sind beide} other {alle {spelt}, die ich sehe, sind}} {state}"
    unsure: "bei {names} bin ich nicht sicher"
  state:
    home: zu Hause
    not_home: unterwegs
    zone: "bei {zone}"
    returning: auf dem Weg zur Station
    sunny: sonnig
    cloudy: bewölkt
    partlycloudy: teils bewölkt
    clear-night: klar
    rainy: regnerisch
    pouring: sehr regnerisch
    snowy: verschneit
    fog: neblig
    windy: windig
    door: { "on": offen, "off": geschlossen }
    garage_door: { "on": offen, "off": geschlossen }
    window: { "on": offen, "off": geschlossen }
    opening: { "on": offen, "off": geschlossen }
    lock: { "on": aufgeschlossen, "off": abgeschlossen }
    motion: { "on": ausgelöst, "off": ruhig }
    occupancy: { "on": belegt, "off": frei }
    moisture: { "on": nass, "off": trocken }
    battery: { "on": schwach, "off": in Ordnung }
  belief:
    kept: das merke ich mir
    kept_shared: das merke ich mir für den Haushalt
    noted: notiert
    noted_shared: notiert, für den Haushalt
    kept_adults: das merke ich mir für die Erwachsenen, sie finden es im Panel
    noted_adults: notiert für die Erwachsenen, sie finden es im Panel
    not_shared: Das darfst du nicht teilen, also habe ich es mir nicht gemerkt.
    noted_hearsay: notiert, als etwas, das du gehört hast
    differs: mir wurde auch etwas anderes gesagt
    no_cause: die Ursache habe ich weggelassen, die kann nur ein Eigentümer angeben
    no_codes: Codes merke ich mir nicht.
    full: Mein Gedächtnis ist voll. Lass mich zuerst etwas vergessen.
    forgot: "vergessen: {subject}"
    forgot_all: ich habe alles vergessen, was du mir gesagt hast
    forgot_nothing: dazu wurde mir nichts gesagt
    forgot_no_last: aus deinem letzten Satz habe ich mir nichts gemerkt. Sag, was ich vergessen soll
    forget_which: "sag, was ich vergessen soll: {names}"
    forget_not_yours: was jemand anderes gesagt hat, kann mich nur ein Erwachsener vergessen lassen
    forget_all_not_here: hier vergesse ich nur eines nach dem anderen. Das Panel zeigt alles
    not_told: mir hat niemand etwas gesagt
    not_told_about: "das weiß ich nicht, dazu hat mir niemand etwas gesagt: {topic}"
    nearest: genau dazu habe ich nichts. Das kommt am nächsten
    more: "{count, plural, one {eine weitere steht} other {{spelt} weitere stehen}} im Panel"
    someone: jemand
    said: { you: "du hast {ago} gesagt{claim}", other: "{who} hat {ago} gesagt{claim}" }
    heard: { you: "du hattest {ago} gehört{claim}", other: "{who} hatte {ago} gehört{claim}" }
    heard_from:
      you: "du hattest {ago} gehört (Quelle: {by}){claim}"
      other: "{who} hatte {ago} gehört (Quelle: {by}){claim}"
    read:
      you: "du hattest {ago} von außerhalb des Haushalts erfahren (Quelle: {by}){claim}"
      other: "{who} hatte {ago} von außerhalb des Haushalts erfahren (Quelle: {by}){claim}"
    claim:
      plain: ": {text}"
      probable: ", wahrscheinlich gilt: {text}"
      possible: ", vielleicht gilt: {text}"
      denies: ", das stimmt nicht: {text}"
      doubts: ", das ist zweifelhaft: {text}"
    because: "{text}, weil {cause}"
    confirmed: "{who} hat das bestätigt"
    refuted: "{who} hat gesagt, dass das falsch ist"
    lead:
      probably: wahrscheinlich
      possibly: vielleicht
      probably_not: wahrscheinlich nicht
      possibly_not: vielleicht nicht
      contested: mir wurde Verschiedenes gesagt
      unknown: wie es jetzt ist, weiß ich nicht
    "yes": ja
    "no": nein
    says: "{name} meldet {shown}, zuletzt {ago}"
    silent: "{name} meldet nichts"
    state:
      sure: "{name} ist {shown}"
      probably: "{name} ist wahrscheinlich {shown}: {says}"
      possibly: "{name} ist vielleicht {shown}: {says}"
      contested: "zu {name} widersprechen sich die Quellen: {says}"
      unknown: "zu {name} weiß ich nichts Aktuelles: {says}"
      told: "{name} ist {shown}, laut {who} {ago}: {says}"
    answer:
      sure: "{shown}"
      probably: "wahrscheinlich {shown}: {says}"
      possibly: "vielleicht {shown}: {says}"
      contested: "das kann ich nicht sagen, die Quellen widersprechen sich: {says}"
      unknown: "das weiß ich nicht: {says}"
      told: "{shown}, laut {who} {ago}"
  why:
    tried: "den letzten Befehl gab {who} {ago}, und {outcome}"
    before: davor war der Zustand {state}
    since: "zum Zustand {state}: {cause}"
  failed:
    hidden: Gäste erfahren den Verlauf nicht
    none_all: heute ist kein Befehl fehlgeschlagen
    none_own: heute ist keiner deiner Befehle fehlgeschlagen
    some: "heute {count, plural, one {ist ein Befehl} other {sind {spelt} Befehle}} fehlgeschlagen oder unbestätigt geblieben"
    at_least: "heute sind mindestens {count} Befehle fehlgeschlagen oder unbestätigt geblieben"
    rest: der Rest steht im Panel
  notes:
    some: "in {source} {count, plural, one {steht} other {stehen {spelt}:}} {notes}"
    playing: "{source} zeigt {notes}"
    none: "in {source} habe ich nichts gefunden"
    silent: "{source} konnte ich nicht lesen"
    timed: "{what} {when} um {time}"
    all_day: "{what} {when}"
    placed: "{what}, Ort: {place}"
    today: heute
    tomorrow: morgen
    "on": "am {weekday}"

words:
  language: de
  endings: er, e, n, s
  numbers: "null, eins, zwei, drei, vier, fünf, sechs, sieben, acht, neun, zehn, elf, zwölf, dreizehn, vierzehn, fünfzehn, sechzehn, siebzehn, achtzehn, neunzehn"
  tens: zwanzig, dreißig, vierzig, fünfzig, sechzig, siebzig, achtzig, neunzig, (ein|)hundert
  units: ein, zwei, drei, vier, fünf, sechs, sieben, acht, neun
  ordinals: erste, zweite, dritte, vierte, fünfte
  ten_and_unit: "{unit}und{ten}"
  places: raum, zimmer, bereich, etage
  verb_last: "yes"
  entry: lass(e|t|) (mich|uns|ihn|sie) (bitte |mal |)(rein|herein|hinein|ins haus), (rein|herein)lassen, mach(e|) (mir |uns |)(bitte |mal |)auf
  means: mit, mittels, per
  checks: richtig, korrekt, gültig, falsch
  arithmetic: mal, plus, minus, geteilt, multipliziert, wurzel
  small: >-
    aber, allein, als, also, am, andere, beim, bist, bitte, blendet, da, dabei, dafür, damit, daran, darauf, darin,
    dass, datum, dein, dich, dir, doch, dort, draußen, dreckig, drin, drinnen, du, dunkel, durch, duster, düster,
    eben, echt, einfach, einmal, eisig, eiskalt, er, euch, euer, fast, feucht, finster, friere, frieren, friert,
    frisch, ganz, gar, gegen, gemütlich, gemütlicher, genug, gern, gerne, gleich, grell, hinter, hätte, ihm, ihnen,
    ihr, immer, kann, kannst, kaum, krach, können, könnte, kühl, lassen, leise, los, lärm, man, manche, mich, mittels,
    muss, möchte, müde, nach, neben, nun, nur, oben, ohne, recht, ruhig, schmutzig, schwitze, schwitzen, schwül, sehr,
    sei, seid, sein, seit, selbst, so, sonst, spät, staubig, stickig, timer, trocken, tu, tun, uhrzeit, uns, unten,
    unter, viel, viele, vielleicht, vor, weg, weil, wenig, werde, werden, wirklich, wohl, wäre, zeit, zieht, ziemlich,
    zwischen
  everyday: >-
    abend, abendessen, angenehm, ankommen, anziehen, arbeit, arbeiten, arbeitszimmer, arzt, atmen, aufräumen,
    aufstehen, aufwachen, auge, baby, backen, backofen, bad, baden, badezimmer, balkon, bekommen, besser, besuch,
    bett, bleiben, brauche, brauchen, bruder, buch, büro, computer, couch, dach, dachboden, decke, dienstag,
    donnerstag, drucker, dunkelheit, durchsage, durst, dusche, duschen, eis, energie, entspannen, erkennen, essen,
    esszimmer, familie, feier, feierabend, feiern, fernsehen, fertig, film, finden, flur, frau, freitag, freund,
    frost, früh, frühstück, furchtbar, fuß, fühle, fühlt, füße, gast, geburtstag, gefühl, geld, geruch, geschirr,
    geschirrspüler, gestern, groß, gut, gäste, haar, hand, handwerker, handy, hause, heim, helfen, herd, hilfe, hitze,
    hunger, kaffee, kaffeemaschine, kamin, kaputt, katze, keller, kerze, kind, kinderzimmer, kino, klein, klempner,
    kochen, kommen, kommt, konzentrieren, kopf, kopfschmerzen, krank, kuchen, kurz, kälte, küche, kühlschrank, lang,
    langsam, langweilig, laune, leben, lesen, leute, lieber, luft, lust, lüften, mama, mann, maschine, mikrowelle,
    mittag, mittagessen, mittwoch, modus, monat, montag, mutter, nachbar, nachmittag, nachrichten, nacht, nass, neu,
    normal, ofen, ohr, ordnung, papa, party, pflanze, platz, pool, post, pumpe, radio, rasen, rauch, regen, regnet,
    riecht, romantisch, ruhe, sache, samstag, sauber, sauna, schlaf, schlafen, schlafenszeit, schlafzimmer, schlecht,
    schnee, schnell, schrecklich, schreibtisch, schule, schwester, schön, sicher, sieht, sitzen, sofa, sohn, sommer,
    sonne, sonntag, sparen, spaß, sport, staub, stimmung, stinkt, strom, sturm, suchen, tag, tanzen, tee, telefon,
    telefonieren, teppich, terrasse, tisch, toaster, tochter, toilette, treppe, trinken, trockner, ungemütlich,
    urlaub, vater, vergessen, verstehen, vorhersage, wach, wand, warten, waschen, waschmaschine, wasser, wasserkocher,
    wecken, weh, wetter, wind, winter, wissen, woche, wohnung, wohnzimmer, wärme, wäsche, zahnarzt
  claims: ich habe, habe ich, ich werde, erledigt
  why:
    not: nicht, nie, niemals, kein, keine
    occasion: als, obwohl
    stay: bleibt, bleiben, blieb, blieben, geblieben
    happen: geht, gehen, ging, gingen, gegangen, kam, kommt, schaltet, schaltete, fährt, fuhr, gefahren, springt, sprang, will, mehr, automatisch, gestern, vorhin, immer, funktioniert, selbst
    "on": angegangen, angeht, angehen, anging, angesprungen, angemacht, gestartet, startet, gelaufen, lief, leuchtet
    "off": ausgegangen, ausgeht, ausgehen, ausging, ausgemacht
    open: aufgegangen, aufgeht, aufgefahren, aufgemacht, hochgefahren, hoch, öffnet, öffnete
    close: zugegangen, zugeht, zugefahren, zugemacht, (he|)runtergefahren, runter, schloss
    lock: verriegelte
  tag:
    "on": an, ein, (an|ein)(schalten|machen|knipsen|geschaltet), anstellen, (an|auf)drehen, aktivier(e|en|t|), dreh(e|) … auf, belegt, brennt, brennen, erleuchte(n|)
    "off": aus, ab, (aus|ab)(schalten|machen|knipsen|stellen|drehen|geschaltet), deaktivier(e|en|t|), zudrehen
    toggle: umschalten, schalt(e|) … um
    open: auf, offen, öffne(n|), geöffnet, auf(machen|ziehen|fahren), bewässer(e|n)
    close: zu, schließ(e|en|), geschlossen, zu(machen|ziehen|fahren)
    stop: stopp(e|en|), stop, beende(n|)
    lock: (ab|zu|ver)(schließen|sperren|geschlossen|gesperrt), verschlossen, verschließ(e|), verrieg(le|el|eln|elt), (schließ|sperr)(e|) … (ab|zu), sperr(e|en|)
    unlock: auf(schließen|sperren|geschlossen|gesperrt), entrieg(le|el|eln|elt), entsperr(e|en|t|), (schließ|sperr)(e|) … auf
    arm: scharf, scharfschalten
    disarm: unscharf, unscharfschalten, entschärfe(n|)
    play: spiel(e|en|t|), abspielen, wiedergeben, spiel(e|) … ab, weiter, weiter(spielen|hören|machen|laufen|schauen|sehen), fortsetzen, setz(e|) … fort, anschauen, ansehen, anhören, hören, schauen, sehen, laufen, läuft
    pause: pause, pausier(e|en|t|), anhalten, halt, halt(e|) … an, unterbrich, unterbrechen
    next: nächste(r|s|n|m|), überspring(e|en|), vor, vorwärts, vorspulen, weiterspringen, andere(r|s|n), skip(pe|pen|), (lied|titel|song) weiter
    previous: (vorherige|vorige|letzte)(r|s|n|m|), zurück, rückwärts, zurück(spulen|springen), wiederhol(e|en|), nochmal, noch (ein|)mal, erneut
    mute: stumm, stumm(schalten|schaltung|stellen), mute(n|), lautlos
    unmute: entmute(n|), unmute(n|), (wieder |)laut (schalten|stellen), stummschaltung aufheben, entstumme(n|)
    start: start(e|en|), ausführen, führ(e|) … aus, beginn(e|en|), los(schicken|), schick(e|en|)
    clean: (staub|staub |)saug(e|en|), (putz|wisch)(e|en|), reinig(e|en|ung), (saug|putz|reinigungs)vorgang, säuber(e|n)
    dock: basis, (lade|basis|docking|)station, zurückschicken, (schick|send|fahr)(e|) … (zurück|heim), zurückkehren
    press: drück(e|en|)
    raise: hoch, rauf, herauf, höher, erhöh(e|en|), hoch(fahren|drehen|machen|ziehen), lauter, heller, schneller, wärmer, mehr
    lower: runter, herunter, niedriger, (verringer|reduzier|senk)(e|n|en|), (he|)runter(fahren|drehen|machen|lassen), dimm(e|en|), leiser, dunkler, langsamer, kälter, kühler, weniger
    set: (schalt|mach|stell|setz|dreh|fahr|färb|heiz|kühl|zieh|lass|spul|spring|geh|wechsl)(e|en|), (ver|)änder(e|n|), (ein|um|ver)stellen, einfärben, (auf|)heizen, (ab|herunter|runter)kühlen, kühl(e|) … ab, leuchten
    weak: geh(e|en|)
    add: setz(e|en|), schreib(e|en|), füg(e|), hinzu, hinzufügen, pack(e|)
    called: namens
    complete: hak(e|), abhaken, erledig(e|en), als erledigt, markier(e|)
    remove: entfern(e|en|), lösch(e|en|), streich(e|en|)
    print: druck(e|en|), ausdrucken, druck(e|) … aus
    been: offen, geöffnet, geschlossen, (ab|zu|auf)(geschlossen|gesperrt), verschlossen, (ver|ent)riegelt, (an|ein|aus|ab)geschaltet, pausiert
    home: zu hause, zuhause, daheim
    away: unterwegs, abwesend
    night: für die nacht
    white: farbtemperatur, lichttemperatur
    color: farbe
    brightness: helligkeit, hell, heller, dunkler, dimm(e|en|)
    volume: lautstärke, ton, laut, lauter, leiser
    position: position
    speed: geschwindigkeit, drehzahl, schneller, langsamer
    target: (soll|ziel)temperatur, (ein|)gestellt
    temperature: temperatur, warm, kalt, heiß, wärmer, kälter, kühler, (heiz|kühl)(e|en|), kühl(e|) … ab
    humidity: luftfeuchtigkeit, luftfeuchte, feuchtigkeit
    battery: batterie(stand|), akku(stand|)
    ink: (keine |genug |)(tinte|toner)( leer| mehr| alle|), tintenstand, patrone(n|)
    paper: (kein|genug|noch) papier( mehr|), papier (leer|alle)
    percent: "%, prozent"
    degrees: "°, ° c, grad( celsius|)"
    kelvin: kelvin, k
    most: maximum, maximal(e|er|), höchste(r|), volle, max
    least: minimum, minimal(e|er|), niedrigste(r|), kleinste(r|), min
    fully: ganz, komplett
    half: halb(e|), hälfte
    to: auf, zu, in
    by: um
    at: um
    code: (mit |ist |als |)(dem |der |die |das |mein |meine |meinem |meiner |)(code|zugangscode|zahlencode|pin code|pin|passwort|kennwort|codewort|losungswort|zauberwort|passphrase|geheimzahl|geheimnummer|kombination)( ist| lautet|)
    filler: bitte, äh, ähm, mal, doch, jetzt, sofort, gerade, aktuell(e|er|), noch, wieder, etwas, ein (bisschen|wenig), ganz, komplett, stufe, wert, zustand, status, hallo, hey, mir, sich, denn, eigentlich, schon, es gibt, worden
    polite: (kannst|könntest|würdest) du, (ich|wir) (möchte|möchten|will|wollen|mag|mögen|würde|würden)( gerne| gern|)
    article: der, die, das, den, dem, des, ein(e|en|em|er|es|), mein(e|en|em|er|es|), unser(e|en|em|er|es|), dies(e|en|em|er|es)
    preposition: in, im, ins, an, am, auf, aus, ab, ein, zu, zum, zur, von, vom, bei, beim, mit, für, über, um
    and: und, dann, danach, sowie, &
    pause_mark: "(,|;|.|?|!)"
    also: auch, ebenfalls, was ist mit
    except: außer, bis auf, aber( nicht|), aber lass(e|)
    but: aber
    all: all(e|en|es|er), sämtliche, beide, jede(s|n|r|), überall, im (ganzen |gesamten |)haus, ganze(n|), gesamte(n|)
    here: hier, (diese(m|n|s|r)|im|den|das) (raum|zimmer|bereich)
    it: es, es ist, sie, ihn, das
    preface: es ist, mir ist, ich (bin|gehe), wir (sind|gehen)
    me: ich, wir, ich (bin|gehe), wir (sind|gehen), mein(e|en|em|)
    "yes": ja, jawohl, genau, ok, okay, klar, bestätige(n|)
    "no": nein, abbrechen, vergiss es, egal, keins, nichts
    thanks: danke( schön|), dankeschön, vielen dank
    or: oder
    is: ist, sind, war, waren, bin, hat, haben, habe, steht, stehen, gibt es, soll(en|te|), (kann|darf|muss) ich, läuft, brennt, brennen, wird
    ask: was ist mit, was, wie( hoch| niedrig| viel|), wieviel, wo( befindet sich|), wann, sag(e|) mir, ob, zeig(e|) mir, weißt du, prüfe, nenne mir, erzähl(e|) mir, erkläre
    read: lies( mir|)
    which: welche(r|s|n|m|), wer
    count: wie viele, wieviele
    any: irgend(ein|eine|einer|eines|welche|was|etwas|jemand|wo), jemand
    did: wurde(n|), hast du, hat sich
    idle: verbraucht, übrig, leer, macht, zeigt
    why_not: was hinderte
    why: was hinderte, weswegen, warum, wieso, weshalb, wer hat
    failed: fehlgeschlagen, schief(gegangen|gelaufen), ging( heute|) schief, nicht (geklappt|funktioniert)
    answer: antworte(n|)
    never: nicht, nie, niemals, kein(e|en|), nein, ohne, lass(e|) … (an|aus|offen|zu)
    later: wenn, falls, sobald, bis, nachdem, bevor, während, später, nachher, sekunde(n|), minute(n|), stunde(n|), uhr, jeden (tag|morgen|abend), sonnen(auf|unter)gang
    span: sekunde(n|), minute(n|), stunde(n|)
    today: heute( abend| nacht| morgen| nachmittag|)
    tomorrow: morgen
    week: (diese|nächste) woche, wochenende
    agenda: termin(e|), verabredung(en|), geplant, treffe
    tasks: (muss|müssen) (ich|wir), zu tun, aufgaben
    title: singt, sänger(in|), künstler(in|), album
  sort:
    light: licht, lichts, lampe, leuchte / lichter(n|), lampen, beleuchtung
    fan: ventilator, ventilators, lüfter(s|) / ventilatoren
    switch: schalter / schaltern
    plug: steckdose / steckdosen
    lock: schloss, türschloss / schlösser
    door: tür, türe / türen
    garage: garagentor, garage / garagentore
    gate: tor / tore
    window: fenster / fenstern
    blind: jalousie, rollo / jalousien, rollos
    shade: rollo, plissee / rollos, plissees
    shutter: rollladen, rolladen / rollläden
    curtain: vorhang, gardine / vorhänge(n|), gardinen
    awning: markise / markisen
    cover: abdeckung / abdeckungen
    valve: ventil, wasser, bewässerung, bewässer(e|n) / ventile
    thermostat: thermostat, thermostats, heizung, heizkörper, klimaanlage / thermostate, heizungen
    humidifier: luftbefeuchter, luftentfeuchter
    water_heater: boiler, warmwasser
    media: medien(player|), player
    playback: musik, wiedergabe, lied, titel, song, stück, track, (fernseh|)sendung, radio, folge, (musik|titel) (von|vom)
    tv: fernseher, fernsehers, tv
    speaker: lautsprecher, box / boxen
    vacuum: staubsauger, sauger, saugroboter, staubsaugerroboter, roboter
    alarm: alarm(anlage|)
    siren: sirene / sirenen
    printer: drucker, druckauftrag
    scene: szene
    script: skript, routine
    button: taste, knopf
    list: liste, (to do|todo) liste, einkaufs(liste|zettel), aufgabenliste / listen
    calendar: kalender
    weather: wetter, draußen, sonnig, bewölkt, regnet
    person: person, jemand, irgendjemand / personen, leute
    sensor: sensor, melder / sensoren
    motion: bewegung
    everything: "gerät / geräte"
  color:
    {
      white: weiß,
      red: rot,
      orange: orange,
      yellow: gelb,
      green: grün,
      turquoise: türkis,
      blue: blau,
      purple: "lila, violett",
      pink: "rosa, pink",
      brown: braun,
    }
  mode: { heat: heizung, cool: klimaanlage }
  white: { "1900": kerzenlicht, "2700": "warm( |)weiß", "4000": "(kalt|neutral)( |)weiß", "6500": tageslicht }
  media:
    track: lied, song, titel, stück, track
    album: album, platte
    artist: künstler(in|), band, gruppe, sänger(in|), interpret(en|in|), (musik|lieder|songs|titel|etwas|was) (von|vom)
    playlist: playlist(e|), wiedergabeliste
    podcast: podcast
    movie: film
    tv_show: (tv |fernseh|)serie, (tv |)show, (fernseh|)sendung
  like:
    einkaufsliste: einkauf, einkaufen, einkaufszettel, shopping
    einkaufszettel: einkauf, einkaufen, einkaufsliste, shopping
    oben: obergeschoss
    unten: erdgeschoss
    bad: badezimmer
    badezimmer: bad
    flur: diele, gang
    draußen: garten, terrasse, balkon, außen

statements:
  verb_last: "yes"
  endings: e, n, s, t
  pattern:
    plural: ^wir$|^(die|meine|unsere|alle) .*(en|er|el|ln|rn|s|he)$| und\b
    ongoing: ^(auf|ab|an|aus|ein|zu)?ge.{3,}t$
    verb: ..(t|en)$
    done: ^(auf|ab|an|aus|ein|zu)?ge.{3,}(t|en)$
    value: ^(um|gegen|am) \d|^um (halb |viertel )?\w+( uhr)?$|^(nachste|jede)[ns]? |^(herr|frau|dr) \w+$
    future: ^(wird|werden|werde) (.* )?(sein|(?!\w*ge\w\w\w)\w+(en|ln|rn))$
  swap:
    spelling: >-
      keinen = nicht einen, keinem = nicht einem, niemand = nicht jemand, keiner = nicht jemand, nichts = nicht etwas, hab = habe, glaub = glaube,
      gibt's = gibt es, gibts = gibt es, wo's = wo ist
    suffix: "'s = es"
    finite: sein = ist sind, haben = hat haben, laufen = läuft laufen, schlafen = schläft schlafen, mögen = mag mögen
    ending: ten = tet, den = det, en = t, n = t
    subject: den = der, meinen = mein, deinen = dein, unseren = unser, einen = ein, seinen = sein, ihren = ihr
    place: die = der, den = dem, das = dem, ins = im, ans = am, meine = meiner, meinen = meinem, aufs = auf dem
  word:
    preface: >-
      ok, okay, hey, hallo, ach, oh, also, und, aber, bitte, äh, ähm, ja, übrigens, zur info, nur zur info, hör mal, danke, (kannst|könntest|würdest) du,
      denn, gehört
    closing: bitte, danke, übrigens
    "no": nein, nee
    that: dass, weil, obwohl
    whether: ob
    retain: >-
      merk(e|) dir( bitte| mal|), notier(e|)( dir|), vergiss (bitte |)(nicht|nie), denk(e|) (bitte |)(daran|dran), nicht vergessen, dir (bitte |)merken,
      schreib (dir |)auf, behalte im kopf, speicher(e|)
    retain_after: merk(e|) dir das, vergiss das nicht
    certain: >-
      definitiv, (ganz |)sicher, auf jeden fall, eindeutig, ganz bestimmt, zweifellos, ich habe (gerade |selbst |)gesehen, ich sehe, ich weiß,
      ich bin (mir |)(ganz |)sicher
    probable: >-
      wahrscheinlich, vermutlich, wohl, bestimmt, anscheinend, scheinbar, offenbar, ich (glaube|denke|vermute|schätze|meine), (glaube|denke) ich, ich nehme an,
      es scheint, soweit ich weiß, ich bin (mir |)ziemlich sicher, es sieht so aus( als ob|)
    possible: vielleicht, möglicherweise, eventuell, womöglich, (es |)kann sein, es ist möglich
    doubt: ich bezweifle, ich zweifle daran, ich bin (mir |)(nicht sicher|unsicher), ich weiß nicht, es ist unwahrscheinlich, nicht (unbedingt|immer)
    disbelief: ich (glaube|denke) (nicht|kaum)
    untrue: es (stimmt nicht|ist nicht wahr|ist falsch)
    "true": es stimmt, es ist wahr, ich fürchte
    hearsay: angeblich, (ich habe|wir haben|habe ich) (gehört|gelesen), (mir|uns) wurde (gesagt|erzählt), es heißt, wie ich höre
    according: laut, nach aussage (von|des|der), ich habe (von|vom)
    said: sag(t|te|en|ten), gesagt, erzähl(t|te), behaupte(t|te), berichte(t|te), schreibt, schrieb, geschrieben, erwähnt(e|), gemeint, meinte, zufolge, bestätigt
    told: informierte
    thinks: meint, meinen, glaubt, glauben, denkt, dachte, vermutet
    denied: bestreitet, bezweifelt
    condition: wenn, falls, ob, angenommen, sofern, stell dir vor, nehmen wir an, sagen wir, gesetzt den fall, geträumt, solange, es sei denn
    when: sobald, bevor, entweder, oder
    unreal: wäre(n|), würde(n|), könnte(n|), sollte(n|), müsste(n|)
    wish: hoffe(n|ntlich|), hofft, wünsch(e|te|t), will, wollen, möchte(n|), muss, müssen, hätte gern
    later: morgen, übermorgen, bald, später, nachher, nächste(n|s|) (woche|monat|jahr)
    order: >-
      zu, mach(e|), schalt(e|), stell(e|), öffne, schließ(e|), starte, stopp(e|), spiel(e|), dimm(e|), dreh(e|), fahr(e|), setz(e|), füg(e|), lösch(e|), prüf(e|),
      sorg(e|), lass, sag(e|), ruf(e|), erinner(e|), schick(e|), zeig(e|), gib, geh, nimm, bring, kauf(e|), druck(e|), schau, sperr(e|)
    ask: >-
      weißt du( noch|), (sag|sage|verrate) mir, mir sagen, sag mal, ich frage mich, erinnerst du dich, (glaubst|meinst|denkst) du, ich (möchte|will) wissen,
      stimmt es, ich habe vergessen
    tag: oder( nicht| was|), nicht wahr, stimmt's, stimmts, richtig, gell, ne
    where: wo( genau|), wohin
    what: was, wann, wer, wie, warum, wieso, weshalb, welche(r|s|n|), wessen, wem, wen, wie (alt|viel|viele)
    known: was (alles |)weißt du( alles| noch|), was hast du dir( alles|), woran erinnerst du dich, was du weißt, was habe ich dir
    about: über, zu, zum, zur, bezüglich
    who_said: wer (sagt|sagte|behauptet|meint), wer hat (dir |das |)(gesagt|erzählt|behauptet)
    forget: vergiss( bitte|)( das mit|)
    last: das( wieder|), das letzte, was ich (dir |)(gerade |eben |zuletzt |)gesagt habe
    everything: alles( wieder| was du weißt| was du dir gemerkt hast| was ich dir gesagt habe| was ich gesagt habe| über mich| was du über mich weißt|)
    be: ist, sind, bin, sei, seien, lautet
    was: war, waren
    lies: lieg(t|en), steh(t|en), häng(t|en), steck(t|en), wohn(t|en), befinde(t|n) sich
    has: hat, haben, habe, hast, hatte, kann, können, wird, werden, wurde, wurden, gibt
    does: tut
    did: tat
    seems: schein(t|en), dürfte(n|)
    might: mag wohl
    rumoured: soll, sollen
    stopped: (hat|haben) aufgehört
    started: (hat|haben) (angefangen|begonnen)
    acts: leck(t|en|e), tropf(t|en), läuft, laufen, funktionier(t|en), geht, piep(t|en), brenn(t|en), schläft, schlafen, klemmt, flackert, fehlt
    verb: mag, mögen, liebt, hasst, brauch(t|en), nimmt, isst, trinkt, komm(t|en), kostet, gehört, heißt, beginnt, endet, bekommt, verträgt, arbeitet, trägt
    put: gelegt, gestellt, gehängt, gesteckt, getan, gelassen, versteckt, geparkt, gefunden, geräumt, hingelegt, hingestellt
    left_so: (ab|auf|)geschlossen, geöffnet, repariert, gefüttert, geleert, (ein|aus)geschaltet
    helper: weißt, hat, haben, habe, hatte, mir, uns, gerade, eben, auch, schon, gestern, heute, vorhin, gemerkt, denn
    not: nicht( mehr|), kein(e|), nie, niemals
    idle: (immer |)noch, jetzt, gerade, schon, wieder, wirklich, leider, momentan, zurzeit, eigentlich, doch, denn, mehr, immer, übrigens, auch
    and: und, denn
    but: aber, sondern, weil, obwohl
    article: der, die, das, den, dem, ein(e|en|em|er|), (mein|dein|sein|ihr|unser)(e|en|em|er|), diese(r|s|n|), alle
    i: ich, wir
    vague: es, das, dies, er, sie, du, da, hier, etwas, alles, mir, mich, uns, dir, ihm, heute, man
    somebody: jemand, man, die leute, alle, er, sie
    there: es gibt
    place: in, im, ins, auf, aufs, an, am, ans, unter, unterm, hinter, hinterm, neben, bei, beim, vor, über, zwischen
    there_alone: oben, unten, draußen, drinnen, nebenan
    preposition: von, vom, für, zu, zum, zur, gegen, mit, aus, um, und, des
    time: >-
      (montag|dienstag|mittwoch|donnerstag|freitag|samstag|sonntag)(s|), januar, februar, märz, april, mai, juni, juli, august, september, oktober, november,
      dezember, uhr, wochenende, morgens, abends, jede(n|)
    passing: >-
      an, aus, auf, zu, offen, geöffnet, geschlossen, (ab|auf)geschlossen, (ver|ent)riegelt, zu hause, zuhause, daheim, weg, da, unterwegs, wach, kaputt, defekt,
      undicht, dicht, repariert, leer, voll, nass, trocken, heiß, kalt, warm, sauber, schmutzig, krank, platt, verstopft, fertig, online, offline, laut, alle,
      (ein|aus)geschaltet, im urlaub, in ordnung
    trait: allergisch, verheiratet, geboren, fällig, geburtstag, angst
    abbreviation: dr, hr, fr, nr, ca, z.b, bzw, str

beliefs:
  words:
    opposites: offen/geschlossen, offen/zu, auf/zu, an/aus, abgeschlossen/aufgeschlossen, voll/leer, nass/trocken, sauber/schmutzig, heil/kaputt
    properties: passwort, nummer, name, geburtstag, farbe, adresse, größe, datum, tag, marke, modell
    because: weil, wegen, denn
    secrets: passwort, kennwort, nummer
    retain: "merk dir:"
    household: allen?, uns allen?, de[nm] (?:ganzen )?Haushalt, (?:die|der) (?:ganzen? )?Familie
    adults: (?:die|den) Erwachsenen, (?:die|den) Eltern
    also: auch, ausserdem
    dismissals: falsch, wahr, richtig, egal, gut, genug
    share: >-
      ^(?:bitte,? )?(?:(?:merke? dir|notiere?)(?: bitte| das)? für|teile(?: bitte| das)? mit) (?:WHOM)(?:[,:] | (?=(?:dass|der|die|das|unsere?|meine?) ))
    confidence: >-
      ^(?:bitte,? )?(?:(?:merke? dir|notiere?)(?: bitte| das)? )?(?:nur für mich|für mich allein|privat|vertraulich|im Vertrauen|(?:nur )?unter uns(?: gesagt)?|sag (?:es |das )?niemandem)(?:[,:] (?:aber )?| (?=(?:dass|der|die|das|unsere?|meine?) ))
    correction: >-
      ^(?:(?:ach|oh|ok|okay|äh),? )?(?:(?:falsch|moment|halt|nein) ?[,.:!–—-]+ ?|(?:nein|nee|korrektur|entschuldigung|sorry|ich meinte|das (?:stimmt nicht|ist falsch))[,.:!]* )+(?:nicht .+? sondern )?|^(?=eigentlich )
    future: \bwird( .+) sein\W*$
    never_mind: >-
      ^(?:(?:nein|ach),? )?vergiss es(?: wieder)?\W*$
    pronoun: ^(?:es|er|sie)(['’]s)?(?= )
    codes: code, pin, kombination, geheimzahl
    task: ^(?!.*\bdass\b).*\b(ab|an|auf|aus|ein|zu|raus|)zu ?[a-zäöüß]+en\W*$
    recall: weisst, gemerkt, erinnerst
    discomforts: dunkel, hell, kalt, heiss, warm, kuhl, laut, leise, stickig
  kinds:
    time: >-
      (?:(?:um|gegen) )?(?:\d\d?:\d\d(?: uhr)?|[a-zäöüß\d.]+ uhr(?: \d\d)?|(?:halb|viertel (?:vor|nach)) [a-zäöüß\d]+|mitternacht)|(?:um|gegen)
      (?:\d\d?|eins|zwei|drei|vier|fünf|sechs|sieben|acht|neun|zehn|elf|zwölf)|morgens|(?:vor|nach)?mittags|abends|nachts
    day: >-
      (?:(?:am|im|an|diese[ns]?|nächste[ns]?|jede[ns]?) )?(?:(?:montag|dienstag|mittwoch|donnerstag|freitag|samstag|sonnabend|sonntag)s?|heute|(?:über)?morgen|wochenende|(?<=(?:diese|nächste)[ns]?
      )(?:woche|monat|jahr)|weihnachten|ostern|(?:(?:\d\d?\.?|[a-zäöüß]+ten)
      )?(?:januar|februar|märz|april|mai|juni|juli|august|september|oktober|november|dezember)(?: \d\d\d\d)?|(?<=am
      )\d\d?(?:\.\d\d?)?(?:\.\d*)?|\d\d?\.\d\d?\.\d+)
    name: heiß(?:t|en) .+
    colour: (?:hell|dunkel)?(?:rot|orange|gelb|grün|blau|lila|violett|rosa|pink|braun|schwarz|weiß|grau|silbern?|golden|beige|türkis)
    number: >-
      \d+(?:[.,]\d+)*|null|eins|(?:einund|zwei|drei|vier|fünf|sechs|sieben|acht|neun|zehn|elf|zwölf|sechzehn|siebzehn|zwanzig|dreißig|vierzig|fünfzig|sechzig|siebzig|achtzig|neunzig|(?:ein)?hundert|(?:ein)?tausend|(?<=[a-zäöüß])und)+
    definite: der|die|das|meine?|unsere?
    filler: stattdessen|stattfinde[tn]|finde[tn]|statt|(?:wurde )?(?:verschoben|verlegt)|wurde|betr(?:ägt|agen)

ui:
  just_now: gerade eben
  loading: Wird geladen
  close: Schließen
  code: Code
  sends: "{attempts, plural, one {# Versuch} other {# Versuche}}"
  no_reading: Noch kein Wert
  believed: nicht bestätigt
  unconfirmed: Neu und nicht bestätigt
  no_driver: Kein Treiber
  low: "{supply} fast leer"
  no_commands: Noch keine Befehle. Jeder erscheint hier, mit dem, was wirklich daraus wurde.
  no_own_commands: Du hast noch keine Befehle gegeben.
  mended: vom Hub wiederholt
  put_right: Nachgebessert
  paused: Attest Hub ist pausiert. Er beobachtet nicht, bessert nicht nach und warnt nur bei wichtigen Geräten.
  no_approvals: Nichts wartet auf eine Entscheidung.
  away: Attest Hub antwortet nicht. Die Anzeige kann veraltet sein. Neuer Versuch läuft …
  never_reached: Attest Hub ist von diesem Browser aus nicht erreichbar. Läuft er? Neuer Versuch läuft …
  connection_away: "Nicht erreichbar ist {name}. Befehle warten darauf, bis sie ablaufen."
  storage: Das Protokoll lässt sich nicht schreiben, daher wird kein Befehl angenommen. Ist der Speicher voll?
  error:
    other: "Das hat nicht geklappt: {detail}."
    unreachable: Attest Hub hat nicht geantwortet.
    unauthorized: Attest Hub akzeptiert diese Anmeldung nicht.
    forbidden: Deine Rolle erlaubt das nicht.
    not_found: Das gibt es nicht mehr. Vielleicht war jemand schneller.
    too_many_guesses: Zu viele Fehlversuche. Warte einen Moment.
    away: Home Assistant ist nicht erreichbar, daher weiß Attest Hub nicht, wer du bist.
  outcome:
    requested: Eingegangen
    held: Braucht Freigabe
    waiting: Wartet
    admitted: Wartet
    started: Wird gesendet
    completed: Wird geprüft
    verified: Bestätigt
    failed: Fehlgeschlagen
    uncertain: Ungewiss
    sent: Gesendet
    already: Unverändert
    superseded: Abgelöst
    refused: Abgewiesen
    expired: Abgelaufen
    cancelled: Zurückgezogen
  grade:
    controller: Zentrale
    device: Gerät
    witness: Zeuge
    person: Person
  grade_help:
    controller: Home Assistant oder eine Bridge meldet den Zustand.
    device: Das Gerät selbst meldet den Zustand.
    witness: Ein unabhängiger Sensor hat es gesehen.
    person: Jemand aus dem Haushalt sagt es.
  risk:
    routine: Alltäglich
    guarded: Geschützt
    external: Extern
    exposed: Offen für Assist
    unknown: Unbekannt
  control:
    lock: Abschließen
    unlock: Aufschließen
    open_valve: Öffnen
    close_valve: Schließen
    alarm_arm_away: Scharf
    alarm_disarm: Unscharf
    start: Starten
    return_to_base: Zur Station
    press: Drücken
    print: Drucken…
    cancel_job: Abbrechen
    turn_on: Ausführen
  approval:
    approve: Freigeben
    deny: Ablehnen
    confirm: Bestätigen
    ignore: Ignorieren
    "yes": Ja
    "no": Nein
    left: "noch {left}"
    waiting: Wartet auf die Entscheidung eines Erwachsenen.
    always: "Für {name} immer erlauben"
    always_shared:
      broker: Jeder, der an den Broker senden darf, kann diese Erlaubnis nutzen.
      others: Auch andere handeln unter diesem Namen und können diese Erlaubnis nutzen.
    news: "Freigabe nötig: {what}"
  goal:
    scheduled: "Beginnt in {left}"
    trying: "Noch {left} Zeit"
    running: "Endet in {left}"
    held: "Hält noch {left}"
    due: "Fällig in {left}"
    ending: Fällig, noch offen
    on_time: Längste Einschaltdauer
    then: "Danach: {what}"
    cancel: Abbrechen
    leaves: "Brichst du ein Ziel ab, bleibt das Gerät, wie es ist: Was an ist, bleibt an."
    more: "Mehr anzeigen ({more})"
  why:
    title: Warum?
    none: Der Hub weiß von keinem Befehl an dieses Gerät.
    by_others: Der letzte Befehl kam von jemand anderem. Solche sehen nur Erwachsene.
    truncated: Ältere Ursachen sind ausgelassen.
    withdraw: Zurückziehen
    settle: Der Hub konnte nicht sehen, was passiert ist. Du vielleicht?
    did: Hat geklappt
    did_not: Hat nicht geklappt

card:
  description: Freigaben, und was aus jedem Befehl wirklich wurde.
  approvals: Freigaben
  devices: Geräte
  goals: Offene Ziele
  recent: Letzte Befehle
  no_device: "{id} ist dem Hub unbekannt oder für dich nicht sichtbar."
  label:
    title: Titel
    entities: Entitäten
    devices: "Hub-Gerät (etwa mqtt:lamp)"
    recent: Letzte Befehle
    goals: Offene Ziele anzeigen
    approvals: Freigaben anzeigen
  invalid:
    title: title muss Text sein.
    entities: "entities muss eine Liste von höchstens {devices} Entitäts-IDs sein."
    devices: "devices muss eine Liste von höchstens {devices} Geräte-IDs sein."
    approvals: approvals muss true oder false sein.
    goals: goals muss true oder false sein.
    recent: "recent muss eine ganze Zahl von 0 bis {recent} sein."

panel:
  save: Speichern
  remove: Entfernen
  previous: Zurück
  next: Weiter
  device: Gerät
  pick_one: Wähle eines aus der Liste.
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
  overview:
    title: Übersicht
    goals: Offene Ziele
    wrong: Bitte ansehen
    nothing_wrong: In den letzten 24 Stunden ist nichts schiefgegangen.
    recent: Letzte Befehle
    connections: Verbindungen
    connected: Verbunden
    away: "Nicht erreichbar: {detail}"
    ledger: Protokoll
    recording: Zeichnet auf
    watching: Zeichnet auf und beobachtet jeden Aufruf in Home Assistant
    nothing_own_wrong: Keiner deiner Befehle ist in den letzten 24 Stunden schiefgegangen.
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
  approvals:
    title: Freigaben
    waiting: Wartet auf Entscheidung
    new_devices: Neue Geräte
    all: Alle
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
  history:
    title: Verlauf
    outcome: Ergebnis
    any_outcome: Jedes Ergebnis
    requester: Angefragt von
    anyone: Von allen
    until: Bis
    gap: "Nicht beobachtet von {from} bis {to}."
    gap_open: "Nicht beobachtet seit {from}."
    gap_why:
      stopped: Der Hub lief nicht.
      away: Home Assistant war nicht erreichbar.
      paused: Der Hub war pausiert.
      storage: Der Datenträger ließ sich nicht beschreiben, daher fehlen einige Aufrufe.
      too_large: Ein Aufruf ging an eine Gruppe mit mehr als 1.000 Geräten.
    newer: Neuere
    older: Ältere
    imported: Importiert
    imported_note: Das stammt aus einem anderen Protokoll. Dieser Hub hat nichts davon gesehen.
  transfer:
    title: Export
    help: Die Tabelle enthält jede Quittung, auf die die Filter oben passen.
    help_owner: Ein Export enthält den ganzen Verlauf und die Annahmen, die du lesen darfst, aber keine Personen, Token oder Regeln.
    csv: CSV herunterladen
    export: Alles exportieren
    import: Importieren…
    busy: Das kann einige Minuten dauern…
    exported: "Exportiert. Einträge: {entries}, Quittungen: {receipts}, Annahmen: {beliefs}."
    added: "Hinzugefügt. Einträge: {entries}, Quittungen: {receipts}, Annahmen: {beliefs}."
    known: "Schon bekannt. Einträge: {entries}, Quittungen: {receipts}, Annahmen: {beliefs}."
    left_out_title: Ausgelassen
    not_exported: Schon im Export ausgelassen
    left_out:
      people: Personen und Programme mit ihren Rollen
      tokens: Token
      grants: Dauerfreigaben
      tools: Freigegebene Werkzeuge mit ihren Zugangsdaten
      rules: Weitere Regeln und Einstellungen
      authority_entries: Einträge zu Regeln, Werkzeugen und zur Pflege des Protokolls
      replay_entries: Einträge, die nur dem Nachspielen dienen
      damaged_entries: Einträge, die verloren oder nicht lesbar sind
      damaged_parts: Abschnitte von Quittungen, beobachteten Aufrufen oder Annahmen, die nicht lesbar sind
      dropped_entries: Einträge, die der Größengrenze gewichen sind
      redacted_words: Der Wortlaut geschwärzter Einträge
      unfinished_receipts: Quittungen, die noch offen sind
      watched_calls: Beobachtete Aufrufe ohne Auffälligkeit
      others_transcripts: Was andere dem Hub gesagt haben
      others_memory: Was andere im eigenen Gedächtnis haben
      superseded_beliefs: Aussagen, die neuere ersetzt haben
      verdicts: Urteile und Korrekturen
      reliability: Aufzeichnungen zur Zuverlässigkeit von Quellen
      transcripts: Der Wortlaut von Gesprochenem
      too_old: Was älter ist als alles, was die Größengrenze behalten hat
      altered_receipts: Quittungen, die von ihren Einträgen abweichen
      lapsed_beliefs: Arbeitsgedächtnis, das über eine Woche alt ist
      codes: Aussagen, die einen Code enthalten
      causes: Ursachen, die Aussagen nannten
      taken_ids: Aussagen, deren Kennung vergeben ist
      no_room: Aussagen, für die das Gedächtnis keinen Platz hat
  health:
    title: Zustand
    hush: Ruhe …
    mode:
      snoozed: Einen Tag schlummern
      muted: Stummschalten
      unpowered: Meist stromlos
    settings: Einstellungen
    settings_help: Nachbessern, Zeugen, stumme Geräte, die Pause und das Entfernen des Hubs aus Home Assistant.
  alerts:
    title: Warnungen
    help: Versuche Verpasstes erneut, oder melde es als erledigt. Eigentümer wählen hier die wichtigen Geräte.
    open_title: Offene Störungen
    open_help: Eine Störung endet, wenn das Gerät im verlangten Zustand ist oder jemand sie erledigt hat.
    none: Es gibt keine Störung.
    important: Wichtig
    retry_sure: "Erneut senden? {asked}"
    devices_title: Wichtige Geräte
    devices_help: Ihre Fehlschläge gehen sofort an die Telefone der Erwachsenen. Schlösser, Türen, Ventile und Alarmanlagen sind wichtig, solange du nichts anderes sagst.
    add: Als wichtig markieren
    suggestions_title: Vorschläge
    suggestions_help: Es könnte etwas kosten, wenn eines dieser Geräte einen Befehl verpasst.
    decline: Nicht wichtig
    reason:
      water: Es scheint Wasser zu steuern.
      freezer: Es scheint ein Gefrier- oder Kühlgerät zu sein.
      pump: Es scheint eine Pumpe zu sein.
      heater: Es scheint zu heizen.
      siren: Es scheint eine Sirene zu sein.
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
  review:
    title: Durchsicht
    help: Alltägliche Befehle laufen einfach. Geschützte warten auf einen Erwachsenen. Wähle das für alles, was das Haus öffnen kann.
    none: Es gibt nichts durchzusehen.
    unknown: Nur geschützt, weil der Hub nicht weiß, was sie tun
    suspects: Alltäglich, aber sie könnten eine Tür bedienen, deshalb wird kein Befehl an sie wiederholt
    beside: "Gehört zum selben Gerät wie {name}"
    named: Der Name deutet auf eine Tür hin
    rest_routine: Der Rest ist alltäglich
  setup:
    title: Einrichtung
    invite: Willkommen bei Attest Hub
    invite_help: Fünf kurze Schritte klären, wer auf welchem Telefon freigibt, was eine Freigabe braucht und welche Namen stimmen.
    start: Einrichten
    again: Die Einrichtung erneut öffnen
    roles: Rollen
    test: Eine Freigabe ausprobieren
    test_help: Sie geht überall hin, wohin eine echte Anfrage ginge, und bewegt nichts.
    send_test: Testfreigabe senden
    answered_here: "{name} hat am Bildschirm geantwortet, {time}."
    answered_phone: "{name} hat am Telefon geantwortet, {time}."
    finish: Fertig

configuration:
  language:
    name: Sprache
    description: Für Ergebnisse und Mitteilungen. Ohne Angabe gilt die von Home Assistant.
  log_level:
    name: Protokollstufe
    description: Wie ausführlich das Protokoll ist. Mit debug nennt es jeden Befehl.
  http:
    name: HTTP-API
    description: Das Panel und die Karte brauchen hier nichts.
    fields:
      host:
        name: Adresse
        description: Mit 0.0.0.0 erreichen Programme auf anderen Rechnern die API auf Port 8099, mit einem Token.
  mqtt:
    name: MQTT-Broker
    description: Leer lassen, um das Mosquitto-Add-on zu verwenden. Der Hub arbeitet auch ohne Broker.
    fields:
      url:
        name: URL
        description: "Ein anderer Broker, etwa mqtt://host:1883."
      username:
        name: Benutzername
      password:
        name: Passwort
      base_topic:
        name: Basis-Topic
        description: Die Wurzel der Topics des Hubs. Ohne Angabe gilt attest.
  ollama:
    name: Ollama
    description: Optional. Ein Modell übernimmt die Sätze, die der Hub nicht selbst versteht.
    fields:
      url:
        name: URL
        description: "Der Ollama-Rechner, etwa http://host:11434."
      model:
        name: Modell
        description: Ohne Angabe wählt der Hub eines, das der Rechner hat.
      timeout_s:
        name: Wartezeit in Sekunden
        description: So lange darf das Modell für eine Antwort brauchen. Ohne Angabe sind es 20.
  discovery:
    name: Gerätesuche
    description: Findet Lautsprecher, Fernseher und Drucker im Netzwerk. Befehle bekommt ein Gerät erst, wenn es bestätigt ist.
    fields:
      enabled:
        name: Nach Geräten suchen
      interfaces:
        name: Netzwerkschnittstellen
        description: Etwa eth0. Ohne Angabe werden alle verwendet.
  zigbee2mqtt:
    name: Zigbee2MQTT
    description: Seine Geräte werden von selbst gefunden, wenn es denselben Broker nutzt.
    fields:
      base_topic:
        name: Basis-Topic
        description: Ohne Angabe gilt zigbee2mqtt.
  history:
    name: Verlauf
    description: Wie lange das Protokoll was behält.
    fields:
      transcript_days:
        name: Tage für Mitschriften
        description: Danach wird geschwärzt, was zum Hub gesagt wurde. Ohne Angabe sind es 30.
      max_mb:
        name: Höchstgröße in MB
        description: Darüber wird der älteste Verlauf verworfen. Ohne Angabe bleibt alles.
  limits:
    name: Grenzen
    description: Sie verhindern, dass eine einzelne Automation das Haus überflutet.
    fields:
      commands_per_minute:
        name: Befehle pro Minute
        description: Je Absender. Ohne Angabe sind es 1200.
  mqtt_gateways:
    name: MQTT-Gateways
    description: Funkmodule oder Bridges, die sich mehrere MQTT-Geräte teilen, und wie schnell sie genutzt werden dürfen.
  mqtt_devices:
    name: MQTT-Geräte
    description: Geräte, die der Hub direkt steuert. Die Entitäten von Home Assistant brauchen hier keinen Eintrag.
