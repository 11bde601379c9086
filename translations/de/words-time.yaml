words:
  time:
    in: in, nach, warte( noch|), (in|nach) (genau|exakt), erst in
    for: (nur |noch |)für( weitere| die nächsten| die nächste| genau|), noch( weitere|), weitere, die nächste(n|)
    hence: später, ab jetzt
    long: lang, länger
    about: etwa, ungefähr, circa, ca, ca., so, genau, rund
    a: ein, eine, einer, einen, einem, ne, ner
    couple: ""
    half: (eine|einer|ne|ner|einen|einem|) (halbe|halben)
    quarter: (eine |einer |ne |ner |)viertel
    three_quarters: (eine |einer |)(dreiviertel|drei viertel)
    one_and_a_half: anderthalb, eineinhalb
    two_and_a_half: zweieinhalb
    and_a_half: einhalb, und eine halbe
    half_hour: (ein |)halbes stündchen
    quarter_hour: (eine |einer |ne |ner |)viertelstunde
    three_quarter_hour: (eine |einer |ne |ner |)dreiviertelstunde
    more: weitere
    extra: noch( weitere|), weitere, länger
    and: und
    second: sekunde(n|), sek
    minute: minute(n|), min
    hour: stunde(n|), std, stündchen
    days: tag(e|en|)
    weeks: woche(n|)
    a_while: >-
      (eine|einer|ne) (kleine |kleinen |)weile, (einen|einem|nen) (kleinen |kurzen |)(moment|augenblick), ein bisschen, eine (sekunde|zeit),
      (ein paar|einigen|einige|wenigen|paar) (sekunden|minuten|stunden|tagen|tage), kürze
    soon: später, nachher, gleich, bald, demnächst, irgendwann, nächste woche, am wochenende, (nach|vor) dem (essen|abendessen|frühstück)
    briefly: (ganz |nur |)kurz, kurzzeitig, vorübergehend, (eine|ne) weile, eine zeitlang
    at: um, (so |)gegen, (um |)punkt, bei, zum, erst um
    until: bis( um| zum| zur| zu| gegen|), noch bis
    from: von, ab, zwischen
    oclock: uhr
    one_oclock: ein uhr
    oh: "null"
    sharp: ""
    am: ""
    pm: ""
    past: nach
    before: vor
    half_past: ""
    half_to: halb
    quarter_to: dreiviertel, drei viertel
    noon: (zwölf uhr |zwölf |)mittag(s|)
    midnight: mitternacht
    rising: sonnenaufgang
    setting: sonnenuntergang
    measure: "%, prozent, °, grad, kelvin, k, stufe(n|)"
    tomorrow: morgen
    near_day: heute, übermorgen
    weekday: montag, dienstag, mittwoch, donnerstag, freitag, samstag, sonntag
    month: januar, februar, märz, april, mai, juni, juli, august, september, oktober, november, dezember
    next: nächsten, kommenden, diesen
    "on": am
    the: ""
    ordinal: .
    morning: morgen, am morgen, morgens, früh, in der früh, (am |)vormittag(s|)
    afternoon: (am |)nachmittag(s|), mittags
    evening: (am |)abend(s|)
    night: nacht(s|), in der nacht
    alone: am (morgen|vormittag|nachmittag|abend), (morgen|vormittag|nachmittag|abend|nacht)s, in der (früh|nacht)
    all_night: (für |)die ganze nacht( über| lang|), über nacht, die nacht über, (für |)den rest der nacht, bis zum morgen
    all_day: (für |)den (ganzen tag|ganzen abend|rest des tages|rest des abends)
    the_night: für (die|heute) nacht, für heute
    back: (wenn|sobald) (es|er|sie) wieder (online|erreichbar) (ist|sind)
    repeat: >-
      jede(n|) (tag|morgen|abend|nacht|woche|stunde|werktag|montag|dienstag|mittwoch|donnerstag|freitag|samstag|sonntag), jedes wochenende,
      täglich, wöchentlich, stündlich, werktags, wochentags, unter der woche, (montag|dienstag|mittwoch|donnerstag|freitag|samstag|sonntag)s, immer
    other_lead: vor, innerhalb, binnen, über, alle, seit, letzte(n|), als, nicht, spätestens
    no_time: guten (morgen|abend), gute nacht
    timer: timer(s|), wecker(s|), weck(e|), erinner(e|ung)
    frame: stell(e|) einen timer und, (vergiss nicht|denk daran|denk dran)
    because: weil, damit, da (ich|wir|es)
    meanwhile: während (ich|wir)
    then_too: dann (bin ich|sind wir)
    so: also
    give: ""
    now: jetzt, sofort
    then: dann, danach
    correction: oder (nein|lieber|besser), nein, nee, ne, doch, lieber, besser, ich meinte, ich meine, sorry, warte, stattdessen, mach (daraus|draus), eher
    aside: (,|.|!|?), äh, ähm, bitte, ok, okay, danke, so, etwa, vielleicht, sagen wir, mach (das|es), dann, erst, einfach, nur
    agreed: ja, jawohl, jo, klar, gern(e|), ok, okay, bitte, mach (das|es), gute idee, natürlich, sicher, in ordnung, das wäre (gut|nett|super), warum nicht
  timed_order:
    keep: (an|aus|offen|zu|geschlossen |)halten, halte
    leave: lass(e|en|), halt, (an|aus|offen|auf|zu)lassen
    stay: (an|aus|offen|zu|)bleiben
    should: soll(en|), kann, können, muss, müssen
    be: sein, werden
    arrange: lass(e|), stell(e|), programmier(e|)
    have: plan(e|), programmier(e|)
    schedule: plan(e|), programmier(e|)
    prevent: ""
    level: auf, bei
    kept:
      "on": an(lassen|halten|bleiben|), eingeschaltet, laufen, brennen
      "off": aus(lassen|halten|bleiben|), ausgeschaltet
      open: offen(lassen|halten|bleiben|), auflassen, geöffnet, oben
      close: zu(lassen|halten|bleiben|), geschlossen( halten|), unten
      lock: abgeschlossen, verriegelt, verschlossen
      play: spielen, weiterlaufen
    become:
      "on": angehen, anspringen, starten, (sich |)(ein|an)schalten
      "off": ausgehen, stoppen, (sich |)(aus|ab)schalten
      open: aufgehen, hochfahren, hochgehen, öffnen
      close: zugehen, (he|)runter(fahren|gehen), schließen
      lock: ""
      play: ""
  plain_order:
    "on": schalte {what} ein
    "off": schalte {what} aus
    open: öffne {what}
    close: schließe {what}
    lock: verriegle {what}
    play: spiele {what} weiter
    set: stelle {what} auf {level}
    add: setze {what} auf die Einkaufsliste
  condition:
    if: (aber |)(nur |)(wenn|falls), sofern
    unless: (außer|aber nicht) wenn, es sei denn
    whenever: immer, sobald, jedes mal, wird, steigt, fällt, sinkt, auch wenn, selbst wenn
    over: über, (mehr|höher|wärmer|heißer) als
    under: unter, (weniger|niedriger|kälter|kühler) als
    at_least: mindestens, oder mehr
    at_most: höchstens, oder weniger
    warmth: (wärmer|heißer|kälter|kühler) als
    not: nicht
    none: kein(e|), nichts
    nobody: niemand, keiner
    in: da
    out: weg
    rain: regnet
    idle: schon, bereits, drin, drinnen, liegt, beträgt, zeigt
