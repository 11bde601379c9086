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
  later: Ich kann Dinge zu einer festen Zeit tun oder unter einer Bedingung, die ich jetzt prüfen kann, und habe beides nicht erkannt. Ich habe nichts geändert.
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
    no_secrets: Passwörter sage ich nicht laut, denn jeder könnte fragen. Erwachsene finden sie im Panel.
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
