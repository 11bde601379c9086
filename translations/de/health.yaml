health:
  well: Nichts fällt aus, jedes Gerät lässt sich bestätigen, kein Sensor ist verstummt, und kein geschütztes Gerät ist per Sprache erreichbar.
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
      auto_retry: "{count, plural, other {#}} durch automatisches Wiederholen"
    unpowered: "{count, plural, one {# ging} other {# gingen}} an ein Gerät, das an der Wand aus war."
  notice:
    title: Deine Woche mit Attest Hub
    more: "Der Zustandsbericht nennt noch {more}."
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
    auto_retry: Schalte das automatische Wiederholen dafür ein, und stelle einen Router oder Repeater näher.
    range: Stelle einen Router oder Repeater näher, und ersetze es, wenn das nicht hilft.
    missing: Sie ruft eine Entität auf, die es nicht gibt, also bearbeite sie und wähle die richtige.
    stopped: Sie ist mit einem Fehler abgebrochen, also öffne ihren Ablauf (Trace) in Home Assistant und korrigiere den Schritt.
    device: "Die meisten gingen an {name}, also kümmere dich um dieses Gerät."
    spread: Sie verteilen sich auf viele Geräte, also schalte das automatische Wiederholen ein oder lass sie weniger auf einmal schalten.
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
    remedy: Diese haben in der letzten Woche die meisten Befehle verpasst.
  automations:
    title: Automationen mit den meisten verpassten Befehlen
    remedy: Jedes Gerät, das eine Automation schaltet, zählt als ein Befehl.
  unpowered:
    title: Wohl an der Wand ausgeschaltet
    remedy: Diese musst du nicht ersetzen. Lass ihre Wandschalter an, oder markiere sie als oft stromlos. Hat eine immer Strom, prüfe ihren Empfang.
    offline: "{of, plural, one {Beim einzigen Befehl der letzten Woche war sie offline.} other {Bei {offline} von # Befehlen der letzten Woche war sie offline.}}"
  echoing:
    title: Diese lassen sich nicht bestätigen
    remedy: Sie zeigen einen Befehl als erledigt, egal was geschah. Gib ihnen eine Rückmeldung, oder lass sie von einem Sensor prüfen.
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
      remedy: Es gilt das Protokoll. Prüfe Personen, Tokens und Freigaben in den Einstellungen des Panels und ändere sie dort.
    loss:
      ledger_db: Der Hub hat alles Lesbare behalten, und „attest-hub ledger verify“ nennt verlorene Einträge. Nur eine Sicherung bringt sie zurück. Dieser Hinweis verschwindet mit jener Datei, nach einer Woche.
      ledger_db_wal: Der neueste Verlauf kann damit verloren sein. Prüfe Personen, Tokens und Freigaben in den Einstellungen des Panels.
      beliefs_db: Der Hub hat womöglich vergessen, was man ihm gesagt hat. Stoppe ihn und hole beliefs.db aus einer Sicherung zurück, oder sag es ihm noch einmal.
      tool_credentials_json: Gib die Werkzeuge, die Zugangsdaten hatten, erneut frei.
      hub_mark: Der Hub legt die Datei neu an. Meldet er eine eingespielte Sicherung, bestätige das im Panel unter Einstellungen > Protokoll.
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
    http_port:
      text: "Der HTTP-Port lässt sich nicht öffnen, daher erreichen Programme den Hub nicht ({detail})."
      remedy: Beende, was diesen Port belegt, oder ändere {subject}.host oder {subject}.port. Der Hub versucht es von selbst wieder.
    discovery:
      text: "Die Gerätesuche funktioniert nicht ({detail})."
      remedy: Prüfe discovery.interfaces und das Netzwerk dieses Rechners.
