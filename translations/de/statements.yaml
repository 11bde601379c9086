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
    speaker: ich, wir
    light: >-
      habe, hat, haben, wird, werden, wurde, kann, soll, muss, nochmal, noch, mal, denn, eigentlich, über, gesagt, erzählt, sag, weißt, tag, uhr,
      zuletzt, genau, bitte, lautet, heißt, jemand, etwas, gleich, welchem, welchen, lange, viel
    alike: >-
      müll/mülltonne/tonne/müllabfuhr, geliehen/ausgeliehen/verliehen, wlan/wifi, passwort/kennwort, auto/wagen, mama/mutter, papa/vater, handy/telefon
    asks_when: \b(?:wann|welche[mn] tag|wie ?viel uhr)\b
    parked_told: \b(ich habe?|wir haben)(?= (?:in|im|auf|an|am|bei|beim|vor|hinter|neben) [^.?!]*geparkt)
    car_told: $1 das Auto
    parked_asked: \bwo (?:habe?|haben) (?:ich|wir) (?:(?:das|mein|unser) auto |nochmal |denn )*geparkt
    car_asked: wo ist das Auto
    discomforts: dunkel, hell, kalt, heiss, warm, kuhl, laut, leise, stickig, blendet, grell, zieht, eiskalt, friere, schwitze, stinkt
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
