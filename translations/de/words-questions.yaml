words:
  question:
    question: wie lange, seit wann, was, welche(r|s|), irgendwas, irgendetwas
    idle: >-
      kannst du, schon, bereits, gerade, momentan, im moment, zurzeit, eigentlich, denn, ich, wir, du, jemand, etwas, irgendwas, irgendetwas, so, hast du, her, im haus,
      bisher, gewesen, worden, von selbst, am, dass
    scheduled: (ein|)geplant(e|en|es|), zeitplan, zeitpläne, planung, programmiert, vorgemerkt, für später, steht( noch|) (an|aus), zeitschaltung(en|)
    timer: timer(s|), countdown
    remaining: wie lange (noch|bleibt|bleiben), restzeit, noch bis, wie viel zeit( bleibt|)
    upcoming: (wann|um wie viel uhr) (geht|gehen|wird|werden|schaltet|fährt|fahren|startet)
    ahead: als nächstes
    diary: (mein|unser)(em|) zeitplan
    not: (doch|lieber) nicht
    yet: noch
    told: dir über
    cancel: abbrechen, brich, brech(e|), stornier(e|en|), absagen, verwirf, verwerfen
    take_back: nein, nee, (mach |)(das |)rückgängig( machen|), vergiss (es|das), doch nicht, lass (es|das)( sein|), lieber nicht
    stay: ""
    remove: lösch(e|en|), entfern(e|en|), stopp(e|en|), beende(n|), streich(e|en|), vergiss
    how_long: (seit |)wie lang(e|), seit wann, wie viele (stunden|minuten|tage)
    when_last: zuletzt, (das |zum )letzte(n|) mal, letztes mal, wie lange ist es her
    when: wann, um wie( |)viel uhr
    past: wurde(n|), war(en|), hat, haben, habe, ist, sind, ging, lief, kam, heute, gestern
    became:
      "on": (an|ein)(gegangen|geschaltet|gemacht|gesprungen), gestartet, gelaufen, läuft, lief, brennt, benutzt
      "off": (aus|ab)(gegangen|geschaltet|gemacht), gestoppt
      open: geöffnet, auf(gegangen|gemacht), hochgefahren
      close: geschlossen, zu(gegangen|gemacht), (he|)runtergefahren
      lock: abgeschlossen, (ab|zu)gesperrt, verriegelt
      unlock: aufgeschlossen, aufgesperrt, entriegelt
      home: (nach hause |heim|an|zurück)gekommen, nach hause
      away: (weg|)gegangen, weg
    offline: offline, nicht( mehr|) (erreichbar|verfügbar|verbunden|online), unerreichbar, ausgefallen, (antwortet|antworten|reagiert|reagieren) nicht( mehr|)
    online: online, erreichbar, verbunden, verfügbar
    working: ""
    why: warum, wieso, weshalb
    room: raum, zimmer, räume(n|), wo, es, ort
    warmest: wärmste(n|), heißeste(n|), höchste(n|) temperatur, wo ist es wärmer, wärmer als
    coldest: kälteste(n|), kühlste(n|), niedrigste(n|) temperatur, wo ist es kälter, kälter als
    compared: (wärmer|kälter) als
    dampest: feuchteste(n|), höchste(n|) (luft|)feuchtigkeit, (luft|)feuchtigkeit am höchsten
    driest: trockenste(n|), niedrigste(n|) (luft|)feuchtigkeit, (luft|)feuchtigkeit am niedrigsten
    appliance: kühlschrank, gefrier(schrank|truhe|fach), (back|)ofen, grill, boiler, (warm|)wasser, speicher, pool, aquarium, cpu, prozessor, akku, vorlauf, rücklauf, sauna
    outside: draußen, außen(temperatur|), garten, balkon, terrasse, hof
    house: (ganze |)haus, haushalt, gesamt(verbrauch|leistung|), insgesamt, netz(bezug|), hausverbrauch, stromzähler
    source: solar, pv, erzeugung, einspeisung, wechselrichter
    power: strom, leistung, watt, energie
    energy: kwh, kilowattstunden
    consumption: (strom|energie|)verbrauch, leistungsaufnahme
    uses: (ver|)brauch(t|en), zieht, ziehen, frisst
    how_much: wie viel(e|), wieviel, wie hoch
    most: (am|den|die) meisten, (die|das) meiste, größte(n|), so viel
    automation: automation(en|), automatisierung(en|), automatik, routine(n|), skript(e|), szene
    worked: funktioniert, geklappt, (durch|)gelaufen, lief(en|), ausgeführt, ausgelöst, erfolgreich, fehlgeschlagen, schief(gegangen|gelaufen)
    lately: letzte nacht, (heute|gestern) (nacht|morgen|früh|abend), vorhin, richtig, nicht, durch
