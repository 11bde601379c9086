# Translated from the English by a model. No native speaker has checked it.
voice:
  satellite: "{name} (spraak)"
  one: één
  more: "nog {spelt}"
  name_in: "{name} in {area}"
  "yes": "Ja, {rest}"
  "no": "Nee, {rest}"
  done: klaar
  not_understood: Dat heb ik niet begrepen.
  no_device: Zo’n apparaat kan ik niet vinden.
  unable: "Dat kan ik niet met {names}"
  too_much: Dat is te veel tegelijk. Probeer het zo opnieuw.
  too_long: Dat is te lang voor mij.
  not_saved: Ik kon dat niet opslaan. Misschien is de schijf vol.
  mistake: Er ging iets mis in de hub. De details staan in het log.
  introduced: Ik mag hier nog geen opdrachten aannemen. Ik heb een eigenaar gevraagd om het toe te staan.
  heard_yes: Een gesproken ja keurt niets goed. Goedkeuren doe je op een telefoon of op het dashboard.
  heard_no: Prima.
  heard_thanks: Graag gedaan.
  which: "Welke: {names}?"
  which_of_many: "Daar zijn er {count} van. Welke, of in welke ruimte?"
  which_device: Welk apparaat?
  all_of_them: "Bedoel je {names}?"
  spared: "Ik heb {names} met rust gelaten"
  not_found: "Ik heb {text} niet gevonden voor {name}"
  searching: "Ik zoek nog naar {text}"
  own_locks: Ik kan alleen iets zeggen over de sloten die je mag zien
  unseen_locks: er is een slot dat niet met spraak bereikbaar is, dus ik kan niet voor het hele huis instaan
  no_search: "Ik kon niet zoeken op {name}"
  title: "{name} speelt {title}"
  title_by: "{name} speelt {title} van {artist}"
  parser_only:
    asked: Dat klonk als een vraag, dus ik heb niets veranderd. Zeg het als een opdracht.
    later: Iets op een bepaalde tijd doen kan ik alleen als je het in het Engels of Duits vraagt. Ik heb niets veranderd.
    long_number: Codes en lange getallen neem ik alleen aan in het Engels of Duits. Ik heb niets veranderd.
  outcome:
    held:
      other: "voor {name} is goedkeuring nodig op een telefoon of op het dashboard"
    under_way:
      other: "{name} is bezig, en het is nog niet bevestigd"
    verified:
      other: "{name} is {shown}"
      already: "{name} was al {shown}"
      late: "{name} is nu toch {shown}"
      settled: "iemand heeft gezien dat {name} het deed"
      add_item: "Ik heb {item} aan {name} toegevoegd"
      update_item: "Ik heb {item} afgevinkt op {name}"
      remove_item: "Ik heb {item} van {name} gehaald"
      print: "{name} heeft het afgedrukt"
      cancel_job: "{name} heeft geen taak van mij meer"
    failed:
      other: "{name} heeft het niet gedaan"
      wrong_state: "{name} heeft het niet gedaan en is {shown}"
      fault: "{name} is {shown}"
      stalled: "{name} is begonnen, maar is nog steeds {shown}"
      reverted: "{name} is weer {shown}"
      witness: "{name} heeft het volgens de sensor niet gedaan"
      blind:
        offline: "{name} is offline"
        rejected: "{name} heeft de opdracht niet aangenomen"
    uncertain:
      other: "{name} gaf geen antwoord, dus ik kan niet zeggen of het is gelukt"
      reverted: "{name} is niet zo gebleven en is nu {shown}"
      blind:
        unobservable: "Ik heb het naar {name} gestuurd, maar kan het niet controleren"
        echo: "Ik heb het naar {name} gestuurd, maar dat apparaat kan niets bevestigen"
        no_job: "{name} toont de taak niet, dus ik kan niet zeggen of die is uitgevoerd"
        already: "{name} lijkt al zo te staan"
        not_pressed: "{name} lijkt al in die stand te staan, dus ik heb niets verstuurd"
        not_moving: "{name} bewoog niet, dus ik heb niets verstuurd"
    superseded:
      other: "iets anders heeft {name} overgenomen"
    refused:
      other: "er is niets naar {name} gestuurd"
      blind:
        forbidden: "je mag {name} niet bedienen"
        denied: "de opdracht aan {name} is afgewezen"
        bad_params: "{name} kan daar niet op worden ingesteld"
        over_budget: er zijn net te veel opdrachten geweest
        too_many_pending: er wachten al te veel verzoeken op goedkeuring
    expired:
      other: "de opdracht aan {name} kon niet op tijd worden verstuurd"
      blind:
        not_decided: "niemand heeft de opdracht aan {name} goedgekeurd"
    cancelled:
      other: "de opdracht aan {name} is ingetrokken"
  many:
    all: "{count, plural, =2 {{names}} other {alle {spelt}}} zijn {shown}"
    some_of: "{spelt} van de {total} {count, plural, one {is} other {zijn}} {shown}"
    held: "voor {names} is goedkeuring nodig op een telefoon of op het dashboard"
    under_way: "{names} zijn bezig, en het is nog niet bevestigd"
    failed: "{names} hebben het niet gedaan"
    failed_offline: "{names} zijn offline"
    uncertain: "{names} hebben het niet bevestigd"
    uncertain_already: "{names} lijken al zo te staan"
    uncertain_not_pressed: "{names} lijken al in die stand te staan"
    uncertain_echo: "Ik heb het naar {names} gestuurd, maar die kunnen niets bevestigen"
    uncertain_unobservable: "Ik heb het naar {names} gestuurd, maar kan het niet controleren"
    superseded: "iets anders heeft {names} overgenomen"
    refused_forbidden: "je mag {names} niet bedienen"
    unsent: "er is niets naar {names} gestuurd"
    untold: "nog {count, plural, one {één heeft} other {{spelt} hebben}} het niet bevestigd"
  setting:
    plain: "{state}"
    other: "ingesteld op {amount}"
    brightness: "{state} op {amount}"
    percentage: "ingesteld op {amount}"
    current_position: "op {amount}"
    volume_level: "op volume {amount}"
    hs_color: "{state}, in die kleur"
    muted: gedempt
    unmuted: niet meer gedempt
  unit:
    degrees: "{amount, plural, one {# graad} other {# graden}}"
    kelvin: "{amount, number, ::group-off} kelvin"
  is:
    seen: "{name} is {shown}"
    many: "{names} zijn {shown}"
    believed: "{name} was volgens het laatste bericht {shown}, maar dat kan ik niet bevestigen"
    offline: "{name} is offline, dus ik kan het niet zeggen"
    unknown: "Ik heb geen meting van {name}"
    untold: "er {count, plural, one {is er nog één} other {zijn er nog {spelt}}}"
  aspect:
    temperature: "{amount}"
    target: "ingesteld op {amount}"
    humidity: "op {amount} luchtvochtigheid"
    battery: "op {amount}"
    brightness: "op {amount}"
    white: "op {amount}"
    volume: "op volume {amount}"
    position: "op {amount}"
    speed: "op {amount}"
    with_temperature: "{state}, bij {amount}"
  asked:
    "on": aan
    "off": uit
    open: open
    close: dicht
    lock: vergrendeld
    unlock: ontgrendeld
    play: aan het afspelen
    pause: gepauzeerd
    home: thuis
    away: afwezig
  count:
    none_sure: "voor zover ik weet is er geen {state}"
    some: "{count, plural, =0 {er is er geen {state}} one {er is er één {state}: {names}} other {er zijn er {spelt} {state}: {names}}}"
    all: "{count, plural, one {de enige die ik kan zien is} =2 {{names} zijn allebei} other {alle {spelt} die ik kan zien zijn}} {state}"
    unsure: "Voor {names} kan ik niet instaan"
  state:
    home: thuis
    not_home: afwezig
    zone: "bij {zone}"
    returning: op weg naar het dock
    partlycloudy: half bewolkt
    clear-night: helder
    sunny: zonnig
    cloudy: bewolkt
    rainy: regenachtig
    pouring: zeer regenachtig
    snowy: sneeuwachtig
    fog: mistig
    windy: winderig
    door:
      "on": open
      "off": dicht
    garage_door:
      "on": open
      "off": dicht
    window:
      "on": open
      "off": dicht
    opening:
      "on": open
      "off": dicht
    lock:
      "on": ontgrendeld
      "off": vergrendeld
    motion:
      "on": geactiveerd door beweging
      "off": in rust
    occupancy:
      "on": bezet
      "off": vrij
    moisture:
      "on": nat
      "off": droog
    battery:
      "on": bijna leeg
      "off": op peil
  belief:
    "yes": ja
    "no": nee
    says: "{name} meldde {ago} {shown}"
    silent: "{name} zegt niets"
    state:
      sure: "{name} is {shown}"
      probably: "{name} is waarschijnlijk {shown}: {says}"
      possibly: "{name} is misschien {shown}: {says}"
      contested: "Ik kan niet zeggen hoe het met {name} staat, want de bronnen spreken elkaar tegen: {says}"
      unknown: "Van {name} weet ik het niet: {says}"
      told: "{name} is {shown}, zei {who} {ago}: {says}"
  why:
    tried: "{who} gaf {ago} de laatste opdracht, en {outcome}"
  time:
    unfit: "Dat kan ik met {names} niet voor een bepaalde tijd doen, dus ik heb niets verstuurd"
    offer: "{count, plural, one {Zal ik het doen als het apparaat terug is?} other {Zal ik het doen als ze terug zijn?}}"
    trying: "Ik ga {what} zodra het kan, en blijf het {span} proberen"
    owes: "Dit probeer ik nog steeds: {what}"
    set: "{name} op {level} zetten"
    change: "{name} wijzigen"
    unit:
      second: "{count, plural, one {# seconde} other {# seconden}}"
      minute: "{count, plural, one {# minuut} other {# minuten}}"
      hour: "{count, plural, one {# uur} other {# uur}}"
      day: "{count, plural, one {# dag} other {# dagen}}"
