# Translated from the English by a model. No native speaker has checked it.
voice:
  satellite: "{name} (röst)"
  one: en
  more: "{spelt} till"
  name_in: "{name} i {area}"
  "yes": "Ja, {rest}"
  "no": "Nej, {rest}"
  done: klart
  not_understood: Det förstod jag inte.
  no_device: Jag hittar ingen sådan enhet.
  unable: "Det kan jag inte göra med {names}"
  too_much: Det är för mycket på en gång. Försök igen om en stund.
  too_long: Det är för långt för mig.
  not_saved: Jag kunde inte spara det. Disken kan vara full.
  mistake: Något gick fel i hubben. Detaljerna står i loggen.
  introduced: Jag får inte ta emot kommandon här än. Jag har bett en ägare att tillåta det.
  heard_yes: Ett muntligt ja godkänner inget. Godkännanden ges i en telefon eller på kontrollpanelen.
  heard_no: Okej.
  heard_thanks: Varsågod.
  which: "Vilken: {names}?"
  which_of_many: "Det finns {count} sådana. Vilken, eller i vilket rum?"
  which_device: Vilken enhet?
  all_of_them: "Menar du {names}?"
  spared: "jag lät {names} vara"
  not_found: "jag hittade inte {text} för {name}"
  searching: "jag letar fortfarande efter {text}"
  own_locks: jag kan bara svara för de lås du får se
  unseen_locks: det finns ett lås som inte nås med rösten, så jag kan inte svara för hela huset
  no_search: "jag kunde inte söka på {name}"
  title: "{name} spelar {title}"
  title_by: "{name} spelar {title} med {artist}"
  outcome:
    held:
      other: "{name} kräver godkännande i en telefon eller på kontrollpanelen"
    under_way:
      other: "{name} är på gång, men det är inte bekräftat än"
    verified:
      other: "{name}: {shown}"
      already: "{name}: redan {shown}"
      late: "{name}: {shown} till slut"
      settled: "någon såg {name} göra det"
      add_item: "jag lade till {item} på {name}"
      update_item: "jag bockade av {item} på {name}"
      remove_item: "jag tog bort {item} från {name}"
      print: "{name} har skrivit ut det"
      cancel_job: "{name} har inget jobb från mig kvar"
    failed:
      other: "{name} gjorde det inte"
      wrong_state: "{name} gjorde det inte, utan visar {shown}"
      fault: "{name}: {shown}"
      stalled: "{name} satte igång men visar fortfarande {shown}"
      reverted: "{name} gick tillbaka och visar {shown}"
      witness: "{name} gjorde det inte, enligt sensorn"
      blind:
        offline: "{name} är offline"
        rejected: "{name} avvisade kommandot"
    uncertain:
      other: "{name} svarade inte, så jag kan inte säga om det fungerade"
      reverted: "{name} behöll inte läget, utan visar {shown}"
      blind:
        unobservable: "jag skickade det till {name} men kan inte kontrollera det"
        echo: "jag skickade det till {name}, som inte kan bekräfta något"
        no_job: "{name} listar inte jobbet, så jag kan inte säga om det blev gjort"
        already: "{name} verkar redan ha det läget"
        not_pressed: "{name} verkar redan stå i det läget, så jag skickade inget"
        not_moving: "{name} rörde sig inte, så jag skickade inget"
    superseded:
      other: "något annat tog över {name}"
    refused:
      other: "inget skickades till {name}"
      blind:
        forbidden: "du får inte styra {name}"
        denied: "kommandot till {name} nekades"
        bad_params: "{name} kan inte ställas in så"
        over_budget: det har kommit för många kommandon just nu
        too_many_pending: för många förfrågningar väntar redan på godkännande
    expired:
      other: "kommandot till {name} kunde inte skickas i tid"
      blind:
        not_decided: "ingen godkände kommandot till {name}"
    cancelled:
      other: "kommandot till {name} togs tillbaka"
  many:
    all: "{count, plural, =2 {{names}} other {alla {spelt}}}: {shown}"
    some_of: "{spelt} av {total}: {shown}"
    held: "{names} kräver godkännande i en telefon eller på kontrollpanelen"
    under_way: "{names} är på gång, men det är inte bekräftat än"
    failed: "{names} gjorde det inte"
    failed_offline: "{names} är offline"
    uncertain: "{names} bekräftade det inte"
    uncertain_already: "{names} verkar redan ha det läget"
    uncertain_not_pressed: "{names} verkar redan stå i det läget"
    uncertain_echo: "jag skickade det till {names}, som inte kan bekräfta något"
    uncertain_unobservable: "jag skickade det till {names} men kan inte kontrollera det"
    superseded: "något annat tog över {names}"
    refused_forbidden: "du får inte styra {names}"
    unsent: "inget skickades till {names}"
    untold: "ytterligare {count, plural, one {en} other {{spelt}}} bekräftade det inte"
  setting:
    plain: "{state}"
    other: "inställt på {amount}"
    brightness: "{state}, {amount}"
    percentage: "{amount}"
    current_position: "position {amount}"
    volume_level: "volym {amount}"
    hs_color: "{state}, i den färgen"
    muted: ljud av
    unmuted: ljud på
  unit:
    degrees: "{amount, plural, one {# grad} other {# grader}}"
    kelvin: "{amount, number, ::group-off} kelvin"
  is:
    seen: "{name}: {shown}"
    many: "{names}: {shown}"
    believed: "senaste uppgiften om {name} är {shown}, vilket jag inte kan bekräfta"
    offline: "{name} är offline, så jag vet inte"
    unknown: "jag har inget värde för {name}"
    untold: "det finns {count, plural, one {en} other {{spelt}}} till"
  aspect:
    temperature: "{amount}"
    target: "inställt på {amount}"
    humidity: "{amount} luftfuktighet"
    battery: "{amount}"
    brightness: "{amount}"
    white: "{amount}"
    volume: "volym {amount}"
    position: "position {amount}"
    speed: "{amount}"
    with_temperature: "{state}, {amount}"
  asked:
    "on": på
    "off": av
    open: öppet
    close: stängt
    lock: låst
    unlock: upplåst
    play: uppspelning
    pause: pausat
    home: hemma
    away: borta
  count:
    none_sure: "ingen har säkert läget {state}"
    some: "{count, plural, =0 {ingen har läget {state}} one {en har läget {state}: {names}} other {{spelt} har läget {state}: {names}}}"
    all: "{count, plural, =2 {både {names}} one {den enda jag kan se} other {alla {spelt} som jag kan se}} har läget {state}"
    unsure: "jag kan inte svara för {names}"
  state:
    home: hemma
    not_home: borta
    zone: "i zonen {zone}"
    returning: på väg till dockan
    partlycloudy: halvklart
    clear-night: klart
    sunny: soligt
    cloudy: molnigt
    rainy: regnigt
    pouring: ösregn
    snowy: snöfall
    fog: dimma
    windy: blåsigt
    door:
      "on": öppet
      "off": stängt
    garage_door:
      "on": öppet
      "off": stängt
    window:
      "on": öppet
      "off": stängt
    opening:
      "on": öppet
      "off": stängt
    lock:
      "on": upplåst
      "off": låst
    motion:
      "on": rörelse
      "off": ingen rörelse
    occupancy:
      "on": närvaro
      "off": tomt
    moisture:
      "on": vått
      "off": torrt
    battery:
      "on": låg nivå
      "off": inte låg nivå
  belief:
    "yes": ja
    "no": nej
    says: "{name} visade {shown} {ago}"
    silent: "{name} säger inget"
    state:
      sure: "{name}: {shown}"
      probably: "{name}: troligen {shown}; {says}"
      possibly: "{name}: kanske {shown}; {says}"
      contested: "jag kan inte säga hur det är med {name}, eftersom källorna är oense: {says}"
      unknown: "jag vet inte hur det är med {name}: {says}"
      told: "{name}: {shown}, enligt vad {who} sa {ago}; {says}"
  why:
    tried: "{who} gav det senaste kommandot {ago}, och {outcome}"
  parser_only:
    asked: Det lät som en fråga, så jag ändrade inget. Säg det som en uppmaning.
    later: Jag kan bara göra saker på bestämd tid om du ber mig på engelska eller tyska. Jag har inte ändrat något.
    long_number: Jag tar bara emot koder och långa tal på engelska eller tyska. Jag har inte ändrat något.
  time:
    unfit: "det kan jag inte göra med {names} under en bestämd tid, så jag skickade inget"
    offer: "Ska jag göra det när {count, plural, one {enheten} other {enheterna}} är tillbaka?"
    trying: "jag utför ”{what}” så snart jag kan och fortsätter försöka i {span}"
    owes: "jag försöker fortfarande utföra ”{what}”"
    set: "ställ in {name} på {level}"
    change: "ändra {name}"
    unit:
      second: "{count, plural, one {# sekund} other {# sekunder}}"
      minute: "{count, plural, one {# minut} other {# minuter}}"
      hour: "{count, plural, one {# timme} other {# timmar}}"
      day: "{count, plural, one {# dag} other {# dagar}}"
