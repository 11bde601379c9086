words:
  language: de
  endings: er, e, n, s
  numbers: "null, eins, zwei, drei, vier, fünf, sechs, sieben, acht, neun, zehn, elf, zwölf, dreizehn, vierzehn, fünfzehn, sechzehn, siebzehn, achtzehn, neunzehn"
  tens: zwanzig, dreißig, vierzig, fünfzig, sechzig, siebzig, achtzig, neunzig, (ein|)hundert
  units: ein, zwei, drei, vier, fünf, sechs, sieben, acht, neun
  couple: zwo
  fraction: { "5": "einhalb, komma fünf" }
  ordinals: erste, zweite, dritte, vierte, fünfte
  ten_and_unit: "{unit}und{ten}"
  places: raum, zimmer, bereich, etage
  main_lights: decke, decken(licht|lampe|leuchte), hauptlicht
  own_rooms: schlafzimmer, kinderzimmer, gästezimmer, arbeitszimmer, büro
  outdoors: außen, außenlicht, außenleuchte, außenlampe, garten, gartenlicht, terrasse, terrassenlicht, balkon, balkonlicht
  verb_last: "yes"
  contraction: es
  all_means_here: "yes"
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
  talk:
    imminent: bald
    uses: mit, benutze, höre
    settled: fertig, Schlafenszeit
    reserved: braucht, will, benutzt, ihres, seins, meins, unseres, Angst
    person: Papa, Mama, Oma, Opa, Kinder, Baby, jemand, niemand
    wanting: (niemand|keiner) (braucht|will), (braucht|brauchen) (das|den|die|mehr|kein|keine)
    body: mein(e|en|) (augen|ohren|gesicht|kopf|füße|hände|finger), mir, mich
    overshot: (das ist |das war |)(zu viel|zu weit)
    opening: >-
      (hey|hallo|ok|okay) (jarvis|nabu|mycroft|hub|haus|computer|google|siri|alexa), jarvis, alexa, computer, oh, ach, ah, na, puh,
      br(r|rr|rrr), boah, mensch, ups, so, also, gut, na gut, ach (ja|so), übrigens, sag mal, hör mal, komm, entschuldigung, sorry,
      moment, warte( mal|), sei so (gut|lieb|nett)( und|), tu mir (einen|den) gefallen( und|), guten (morgen|abend), ok, okay, hey, äh, ähm
    closing: schatz, jarvis, alexa, wenn('s| es) geht, wenn möglich, gute nacht, (das |)wäre (nett|lieb|super), für die kinder, zum (lesen|essen)
    reason: >-
      ich (bin|gehe|geh|will|möchte|muss|kann|sehe|seh|friere|schwitze|habe|hab|brauche), wir (sind|gehen|wollen|müssen|haben|essen|fahren),
      es (ist|wird|zieht|blendet|stinkt|regnet), (mir|uns) ist, weil, damit, (hier|da|das) ist, schlafenszeit, zeit (fürs|zum|für)
    subject: ich, wir, es, zu (hell|dunkel|laut|leise|warm|kalt), viel zu, keiner, niemand, gute nacht
    governor: werde, werden, soll, sollen, muss, will, kann, immer, oft, manchmal, selbst, er, sie, man, papa, mama, kinder, oma, opa
    hearsay: >-
      sag(e|t|te|ten|en), gesagt, meint(e|), frag(e|t|te), gefragt, ruft, rief, gerufen, schrieb, geschrieben, gehört, befehl, satz,
      beispiel, angenommen, geträumt, dachte, überleg(e|t), rede
    doubt: >-
      scherz, spaß, witz, ernst, test(e|), falsch(e|), fehler, idee, meine, gemeint, sicher, unsicher, anders, selbst, selber, lieber,
      stattdessen, andere, glaube, verboten
    open_end: brauche, brauchen, benutze, benutzen, nötig
    predicate: schläft, schlafen, will, wollen, braucht, brauchen, kommt, kommen, blendet, nervt, friert, guckt, schaut, kann, muss, tut
    too_dark: (zu |so |)dunkel, stockdunkel, ich (sehe|seh) nichts
    too_bright: (zu|so) (hell|grell)
    too_cold: (zu |so |)kalt, eiskalt, ich friere
    too_hot: (zu |so |)heiß, (zu|so) warm
    too_quiet: zu leise, ich (höre|hör) nichts
    too_loud: (zu|so) laut
    hesitation: äh, ähm, öh, hm, hmm, ach, oh
    correction: >-
      nein, nee, ne, (ich |)meinte, ich meine, (oder |doch |)lieber, oder besser, besser gesagt, sorry, entschuldigung, ups, quatsch,
      moment, warte, vergiss (es|das), das nicht, sondern
    retraction: >-
      nein, nee, (doch|lieber|besser|jetzt|noch) nicht, warte, moment, vergiss (es|das), lass (mal|es|gut sein|es sein|es lieber), egal,
      abbrechen, schon gut, (war |)(nur |)(ein |)(scherz|spaß|witz), (ich |)hab(e|) es mir anders überlegt
    untitled: mal, doch, mir, jetzt, sofort, einfach, äh, ähm
    pair: gut und günstig
    staple: (hafer|)milch, brot, butter, käse, eier, reis, nudeln, mehl, zucker, salz, schinken, joghurt, kaffee, tee, äpfel, bananen, tomaten, kartoffeln, zwiebeln, klopapier
    adds: ""
    lacks: (wir müssen|ich muss) noch kaufen, wir haben kaum noch
    needs: (wir brauchen|ich brauche)( noch|)
    cooking: ""
    adds_it: (setz|schreib)(e|) (es|sie|ihn|das) (drauf|auf die liste)
    game: ""
    music: ""
    checks: prüf(e|), kontrollier(e|)
    asks_date: welcher tag ist( heute|), welchen tag haben wir( heute|), (welches|was für ein) datum (ist|haben wir)( heute|), der wievielte ist heute
    asks_time: wie spät ist es, wie viel uhr ist es, wieviel uhr ist es
    contrast: nicht
    stove: soße, sauce, suppe, nudeln, reis, zwiebeln, öl, milch, pfanne, topf, herd
    realises: oh, ach
    afterwards: (und |)dann, danach
    gives_up: lass (mal|es|gut sein|es sein), vergiss (es|das)
    drops: nicht, doch nicht, vergiss
    objection: nein, nee, stopp, halt, warte, moment, (doch|lieber|besser|heute) nicht, vergiss (es|das), lass (mal|es|gut sein), abbrechen, nicht nötig
    praise: (das ist |so ist es |viel |)(perfekt|super|prima|gut|schön|besser), passt( so|)
    go_on: weiter, los
    only: nur
    mistake: nein, nee, (ich |)meinte, ich meine, ups, quatsch, das nicht, falsch, stattdessen
    more: mehr, nochmal
    other: andere(n|s|)
    undo: (mach |mache |)(das |es |)(bitte |)(wieder |)rückgängig( machen|), nimm das zurück, (wieder |)wie vorher, das (wollte ich nicht|war falsch), falsche(s|) (licht|lampe|zimmer)
    help: hilfe, hilf mir, was kannst du( alles|), was kann ich( dich|) (sagen|fragen), wie funktioniert das
  tag:
    there: dort (drin|oben|unten)
    "on": an, ein, (an|ein)(schalten|machen|knipsen|geschaltet), anstellen, (an|auf)drehen, aktivier(e|en|t|), dreh(e|) … auf, belegt, brennt, brennen, erleuchte(n|)
    "off": aus, ab, (aus|ab)(schalten|machen|knipsen|stellen|drehen|geschaltet), deaktivier(e|en|t|), zudrehen
    douses: ""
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
    anew: nochmal, noch (ein|)mal, erneut
    mute: stumm, stumm(schalten|schaltung|stellen), mute(n|), lautlos
    unmute: entmute(n|), unmute(n|), (wieder |)laut (schalten|stellen), stummschaltung aufheben, entstumme(n|)
    start: start(e|en|), ausführen, führ(e|) … aus, beginn(e|en|), los(schicken|), schick(e|en|)
    clean: (staub|staub |)saug(e|en|), (putz|wisch)(e|en|), reinig(e|en|ung), (saug|putz|reinigungs)vorgang, säuber(e|n)
    dock: basis, (lade|basis|docking|)station, zurückschicken, (schick|send|fahr)(e|) … (zurück|heim), zurückkehren
    press: drück(e|en|)
    raise: hoch, rauf, herauf, höher, erhöh(e|en|), hoch(fahren|drehen|machen|ziehen), lauter, heller, schneller, wärmer, mehr
    lower: runter, herunter, niedriger, (verringer|reduzier|senk)(e|n|en|), (he|)runter(fahren|drehen|machen|lassen), dimm(e|en|), leiser, dunkler, langsamer, kälter, kühler, weniger
    set: (schalt|mach|stell|setz|dreh|fahr|färb|heiz|kühl|zieh|lass|spul|spring|geh|wechsl)(e|en|), (ver|)änder(e|n|), (ein|um|ver)stellen, einfärben, (auf|)heizen, (ab|herunter|runter)kühlen, kühl(e|) … ab, leuchten
    weak: geh(e|en|), sehen, schauen, hören, laufen
    add: setz(e|en|), schreib(e|en|), füg(e|), hinzu, hinzufügen, pack(e|)
    called: namens
    complete: hak(e|), abhaken, erledig(e|en), als erledigt, markier(e|)
    remove: entfern(e|en|), lösch(e|en|), streich(e|en|)
    print: druck(e|en|), ausdrucken, druck(e|) … aus
    been: offen, geöffnet, geschlossen, (ab|zu|auf)(geschlossen|gesperrt), verschlossen, (ver|ent)riegelt, (an|ein|aus|ab)geschaltet, pausiert
    ensure: ""
    gerund: ""
    going: geh
    still: immer noch, noch immer, schon wieder, schon, noch, gerade, momentan, derzeit
    topic: ""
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
    low: niedrig(e|er|)
    slightly: etwas, ein (bisschen|wenig|stück), bisschen
    half: halb(e|), hälfte
    to: auf, zu, in
    with: mit
    by: um
    at: um
    code: (mit |ist |als |)(dem |der |die |das |mein |meine |meinem |meiner |)(code|zugangscode|zahlencode|pin code|pin|passwort|kennwort|codewort|losungswort|zauberwort|passphrase|geheimzahl|geheimnummer|kombination)( ist| lautet|)
    filler: bitte, äh, ähm, mal, doch, jetzt, sofort, gerade, aktuell(e|er|), noch, wieder, etwas, ein (bisschen|wenig), ganz, komplett, stufe, wert, zustand, status, hallo, hey, mir, sich, denn, eigentlich, schon, es gibt, worden, immer noch, noch immer, schon wieder, vielleicht, einfach, eben, schnell, uns, bisschen, ein tick, viel, nur, ruhig, endlich, ungefähr, etwa, stattdessen, hm, hmm, oh, ach, momentan, derzeit
    polite: (kannst|könntest|würdest) du, (ich|wir) (möchte|möchten|will|wollen|mag|mögen|würde|würden)( gerne| gern|), bitte, (kannst|könntest|würdest) du (mir|uns), (können|könnten|würden) sie, du kannst
    article: der, die, das, den, dem, des, ein(e|en|em|er|es|), mein(e|en|em|er|es|), unser(e|en|em|er|es|), dies(e|en|em|er|es)
    preposition: in, im, ins, an, am, auf, aus, ab, ein, zu, zum, zur, von, vom, bei, beim, mit, für, über, um
    and: und, dann, danach, sowie, &
    pause_mark: "(,|;|.|?|!)"
    also: auch, ebenfalls, was ist mit
    except: außer, bis auf, aber( nicht|), aber lass(e|), (an|)statt, anstelle
    but: aber
    all: all(e|en|es|er), sämtliche, beide, jede(s|n|r|), überall, im (ganzen |gesamten |)haus, ganze(n|), gesamte(n|), beiden, in der (ganzen |gesamten |)wohnung
    both: beide(n|)
    everywhere: überall, im (ganzen |gesamten |)haus, in der (ganzen |gesamten |)wohnung
    them: die beiden
    you: du
    ones: ""
    yours: dein(e|en|em|)
    theirs: ""
    here: hier, (diese(m|n|s|r)|im|den|das) (raum|zimmer|bereich), hier (drin|drinnen)
    it: es, es ist, sie, ihn, das
    preface: es ist, mir ist, ich (bin|gehe), wir (sind|gehen)
    me: ich, wir, ich (bin|gehe), wir (sind|gehen), mein(e|en|em|)
    "yes": ja, jawohl, genau, ok, okay, klar, bestätige(n|)
    "no": nein, abbrechen, vergiss es, egal, keins, nichts
    thanks: danke( schön|), dankeschön, vielen dank
    or: oder
    is: ist, sind, war, waren, bin, hat, haben, habe, steht, stehen, gibt es, soll(en|te|), (kann|darf|muss) ich, läuft, brennt, brennen, wird, hab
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
    never: nicht, nie, niemals, kein(e|en|), nein, ohne, lass(e|) … (an|aus|offen|zu), nee, nichts
    later: wenn, falls, sobald, bis, nachdem, bevor, während, später, nachher, sekunde(n|), minute(n|), stunde(n|), uhr, jeden (tag|morgen|abend), sonnen(auf|unter)gang, gleich, bald, irgendwann, demnächst, kurz, (für |)einen (moment|augenblick), eine weile, vorübergehend, solange, sofern, (mon|diens|donners|frei|sams|sonn)tag(s|), mittwoch(s|), täglich, (morgen|abend|nacht)s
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
    thermostat: thermostat, thermostats, heizung, heizkörper, klimaanlage, klima / thermostate, heizungen
    humidifier: luftbefeuchter, luftentfeuchter
    water_heater: boiler, warmwasser
    media: medien(player|), player
    playback: musik, wiedergabe, lied, titel, song, stück, track, (fernseh|)sendung, radio, folge, (musik|titel) (von|vom)
    music: musik, lied, song
    tv: fernseher, fernsehers, tv, glotze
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
  mode: { heat: heizung, cool: "klimaanlage, klima" }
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
