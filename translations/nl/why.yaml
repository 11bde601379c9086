# Translated from the English by a model. No native speaker has checked it.
trace:
  boot: De hub is gestart.
  policy: "{who} heeft het beleid ingesteld dat dit toestaat."
  renamed: Dat beleid is met een entiteit meegegaan naar het nieuwe ID.
  heard: "De hub hoorde van {who}: “{text}”"
  usage: "{purpose} ({model}) gebruikte {seconds} s en {tokens} {tokens, plural, one {token} other {tokens}}."
  usage_unknown: "{purpose} ({model}) gebruikte {seconds} s; het aantal tokens is onbekend."
  purpose:
    planner: De planner
    reader: De lezer
    embedding: De zoekfunctie
  request: "{who} vroeg: {what}."
  sent_once:
    door: Het wordt maar één keer verstuurd, omdat het apparaat misschien een deur bedient. Een eigenaar kan dat herzien.
    pulse: Het wordt maar één keer verstuurd, omdat het apparaat eerder vanzelf terugviel.
    toggle: Het wordt maar één keer verstuurd, omdat een tweede keer de eerste ongedaan kan maken.
  watched: "{who} riep aan: {what}. De hub keek alleen mee."
  watched_through: "{who} riep via {through} aan: {what}. De hub keek alleen mee."
  mends: "De hub herhaalde de aanroep van {who}: {what}."
  step: "De hub probeerde het voor {who}: {what}."
  owed:
    ending: "Het doel dat {who} instelde, moest eindigen met: {what}."
    undo: "{against} wijzigde het terwijl {who} het liet vasthouden, dus de hub begon dat terug te draaien: {what}."
    on_time: "De maximale aan-tijd was bereikt: {what}."
  timing:
    after: "Het moest beginnen na {time}."
    at: "Het moest beginnen om {time}."
    within: "Het moest {time} lang worden geprobeerd."
    for: "Het moest {time} duren."
    until: "Het moest duren tot {time}."
    hold: Automatiseringen mochten het intussen niet wijzigen.
  duration:
    seconds: "{count, plural, one {# seconde} other {# seconden}}"
    minutes: "{count, plural, one {# minuut} other {# minuten}}"
    hours: "{count, plural, one {# uur} other {# uur}}"
  held: "Het is vastgehouden voor goedkeuring. {why}"
  approve: "{who} keurde het goed."
  deny: "{who} wees het af."
  approve_by_phone: "{who} keurde het goed op de telefoon."
  deny_by_phone: "{who} wees het af op de telefoon."
  testimony: "{who} vertelde hoe het afliep."
  own_request: "{who} was ingelogd, dus het verzoek gold zelf als goedkeuring."
  confirmed: Het apparaat werd bevestigd, dus het verzoek ging door.
  shared: Er liep al een gelijke opdracht, dus dit verzoek deelt die uitkomst.
  attempt: "Poging {attempt} begon."
  after_miss: "Het was nog steeds {shown}, dus poging {attempt} begon."
  after_silence: "Er kwam geen antwoord, dus poging {attempt} begon."
  more_attempts: "Zo ging het door tot en met poging {attempt}."
  checkpoint: Het versturen bereikte een controlepunt.
  handover: "Het versturen is niet voltooid: {detail}"
  reading: "Het apparaat meldde: {shown}."
  resumed: Na de herstart is het apparaat opnieuw uitgelezen.
  task:
    open: "{who} gaf een taak op."
    accepted: "{who} nam de taak aan en reserveerde de apparaten."
    reported: "{who} deed verslag van de taak."
  import: Wat volgt is geïmporteerd. Het komt uit een ander register, en deze hub heeft er niets van gezien.
  restored: Er is een back-up teruggezet.
  hidden: "(Gewist, of niet voor jou zichtbaar.)"
cause:
  asked: "{who} vroeg daar {ago} om"
  through: "{who} deed dat {ago} via {through}"
  goal: "een doel dat {who} instelde, deed dat {ago}"
  goal_ended: "de tijd die {who} ervoor instelde, liep {ago} af"
  fault: "dat kwam door een opdracht die {who} {ago} gaf"
  unsure: "het veranderde {ago}, enige tijd na een opdracht van {who}, dus het was die opdracht of een schakelaar"
  thermostat: "{who} schakelde het {ago}"
  device: "het veranderde {ago} zonder opdracht, dus het was een schakelaar, een afstandsbediening of het apparaat zelf"
  returned: "het kwam {ago} zo terug, nadat het offline was geweest"
  unwatched: het veranderde terwijl de hub niet keek
  unknown: de hub heeft het niet zien veranderen
  withheld: de laatste opdracht was van iemand anders
  trigger:
    entity: "de trigger was {entity}"
    time: de trigger was de tijd
    sun: de trigger was de zon
    start: de trigger was de start van Home Assistant
    mqtt: de trigger was een MQTT-bericht
    event: de trigger was een gebeurtenis
    webhook: de trigger was een webhook
    tag: de trigger was een tag
  not:
    lost: "{who} verstuurde de opdracht {ago}, maar {outcome}"
    error: "{who} stopte {ago} door {error}"
    condition: "{who} werd {ago} getriggerd, maar {condition} hield het tegen"
    other_branch: "{who} werd {ago} uitgevoerd, maar kwam niet bij die stap"
    step_disabled: "{who} werd {ago} uitgevoerd, maar stap {step} is uitgeschakeld"
    busy: "{who} werd {ago} getriggerd, maar liep nog"
    running: "{who} werd {ago} getriggerd, en is nog niet bij die stap"
    stopped: "{who} werd {ago} getriggerd, maar werd vóór die stap gestopt"
    switched_off: "{who} staat uit"
    broken: "Home Assistant kon {who} niet laden"
    sent: "{who} verstuurde de opdracht {ago}, en de hub heeft geen bewijs van hoe het afliep"
    done: "{who} deed dat {ago} voor het laatst, en het lukte"
    not_triggered: "{who} werd {ago} voor het laatst uitgevoerd, en Home Assistant heeft geen trace van een uitvoering die dat zou doen"
    never_triggered: "{who} is nog nooit getriggerd"
    no_trace: "{who} heeft geen ID, dus Home Assistant bewaart er geen traces van"
    unread: "de traces van {who} konden niet worden gelezen"
    in_script: "{told}, in {script}"
    none: de hub vindt geen automatisering die dat zou doen
  condition:
    entities: "de voorwaarde over {entities}"
    time: de voorwaarde over de tijd
    sun: de voorwaarde over de zon
    template: een sjabloonvoorwaarde
    other: een voorwaarde
  error:
    unknown_action: een actie die niet bestaat
    template: een fout in een sjabloon
    invalid_data: een actie met ongeldige gegevens
    timeout: een time-out
    other: een fout
  lost:
    offline: het apparaat was offline
    failed: het apparaat deed het niet
    uncertain: het apparaat gaf geen antwoord
    superseded: iets anders ging voor
    refused: de hub weigerde die
    expired: die verliep
    cancelled: die werd geannuleerd
  ask:
    "on": Waarom ging het niet aan?
    "off": Waarom ging het niet uit?
    open: Waarom ging het niet open?
    closed: Waarom ging het niet dicht?
    locked: Waarom ging het niet op slot?
    unlocked: Waarom ging het niet van het slot?
    any: Wat deden de automatiseringen?
  incomplete:
    withheld: alleen een volwassene kan vragen wat de automatiseringen deden
    away: de automatiseringen zijn niet te lezen, omdat Home Assistant niet verbonden is
    busy: de automatiseringen zijn nu niet te lezen, dus vraag het zo nog eens
    unread: sommige automatiseringen konden niet worden gelezen
    more: er zijn meer automatiseringen die dat kunnen doen
