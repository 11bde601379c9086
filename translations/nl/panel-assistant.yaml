# Translated from the English by a model. No native speaker has checked it.
panel:
  memory:
    title: Geheugen
    tell_title: Vertel de hub iets
    tell_help: Dit werkt alleen in het Engels of Duits. Probeer “remember that the spare key is in the shed”. Alleen jij ziet het, tenzij je begint met “remember for everyone”.
    statement: Een uitspraak
    tell: Vertellen
    nothing_asserted: Daar valt niets aan te onthouden. Zeg hoe iets is.
    told: Wat de hub is verteld
    none: Nog niets.
    search: Zoeken
    forget: Vergeten
    forget_title: Dit vergeten?
  questions:
    title: Vragen
    own: Je vragen
    own_help: Stel één vraag aan meerdere apparaten, zoals “Iemand thuis”. Het antwoord wordt een sensor in Home Assistant.
    none: Een eigenaar kan vragen toevoegen, zoals “Iemand thuis”.
    house: Personen en deuren
    house_help: De hub vergelijkt deze vanzelf, omdat meerdere apparaten er iets over zeggen.
    add: Vraag toevoegen
    edit: Bewerken
    edit_title: Vraag bewerken
    remove_title: "“{name}” verwijderen?"
    remove_help: De sensor verdwijnt ook uit Home Assistant.
    name: De vraag
    name_help: Je kunt de vraag met deze woorden hardop stellen, in het Engels of Duits.
    example: Iemand thuis
    sources: Wat ja betekent
    add_source: Apparaat of persoon toevoegen
    means_yes: "Wat ja betekent voor {name}"
    comparison: "Hoe {name} wordt vergeleken"
    when:
      state: "is {state}"
      is: is
      above: is hoger dan
      at_least: is minstens
      below: is lager dan
      at_most: is hoogstens
    combine:
      title: Het antwoord is ja als
      any: Minstens één het zegt
      any_help: Voor “Iemand thuis” of “Een raam open”
      all: Ze het allemaal zeggen
      all_help: Voor “Alles op slot”
      weigh: Er meer voor dan tegen spreekt
      weigh_help: Voor sensoren die op hetzelfde letten, zoals de opener en het contact van een garagedeur
    no_sources: Voeg minstens één apparaat of persoon toe.
    name_taken: Er is al een vraag met deze woorden.
    never: "Daarop kan {name} nooit ja zeggen. Wijzig of verwijder het."
    too_many: Er is geen plaats voor nog een vraag. Verwijder er eerst een.
    advanced: Geavanceerd
    framework: Framework
    framework_help: Hoe de hub oordeelt als apparaten elkaar tegenspreken. De standaard past bij de meeste huizen.
    default: "Standaard ({name})"
    problem: "{file} is niet geladen: {message}"
  beliefs:
    answer:
      accepted: "{answer}: {why}."
      likely: "{answer}, waarschijnlijk: {why}."
      tentative: "{answer}, misschien: {why}."
      against: "Maar {against}."
      contested: "Moeilijk te zeggen: {why}."
      unknown: "Niet bekend: {why}."
      no_sources: Niet bekend, want de apparaten zijn er niet meer.
      told: "{answer}: {who} zei dat {ago}."
      more: "nog {more}"
    clause:
      is: "{name} is {state}"
      silent: "{name} zegt niets"
      moves: "{name} ziet beweging"
      still: "{name} ziet geen beweging"
      still_for: "{name} heeft al {span} geen beweging gezien"
    state:
      home: thuis
      away: afwezig
      detected: geactiveerd
      clear: in rust
      wet: nat
      dry: droog
      connected: verbonden
      disconnected: niet verbonden
      low: laag
      normal: normaal
      problem: niet in orde
      ok: in orde
    status:
      contested: anderen zeggen iets anders
      rejected: waarschijnlijk niet waar
    checked: "gecontroleerd door {who}"
    really: Wat is waar?
    is_true: Is het waar?
    workings: Hoe dit is bepaald
    untrusted: "Dit berust op tekst van buiten het huishouden: {sources}"
    value:
      "yes": Ja
      "no": Nee
      home: Thuis
      not_home: Afwezig
      already: al zo
      not_yet: nog niet zo
    score: "Score {score}, niet gekalibreerd."
    estimate: "Van {resolved} {resolved, plural, one {voorspelling} other {voorspellingen}} met een score van {from} tot {to} kwam {percent}% uit."
    no_estimate: "Er is geen gekalibreerde schatting: van de {needs} benodigde voorspellingen met een score van {from} tot {to} {resolved, plural, one {is} other {zijn}} er {resolved} beslist."
    repeats: herhaalt alleen de andere
    stance:
      asserts: "{who} zei het"
      denies: "{who} ontkende het"
      doubts: "{who} betwijfelde het"
    hedge:
      certain: zeker
      probable: waarschijnlijk
      possible: misschien
    reported: "gehoord van {by}"
    hearsay: van horen zeggen
    cause: "want {cause}"
    memory:
      own: Alleen jij ziet het
      household: Het huishouden ziet het
      adults: De volwassenen zien het
      retained: Blijft altijd bewaard
      working: Blijft een week bewaard
  verdict:
    title: Het oordeel van de arbiter
    by: "Beoordeeld door {name} {version}, {time}"
    weight: "gewicht {weight}"
    repeated_by: "herhaald door {names}"
    denies: "niet {value}"
    states: Doorlopen toestanden
    rejected: "{value} is uitgesloten: {reason}."
    held: "Oordeel: {value}"
    none: "Geen oordeel: {reason}."
    reason:
      outweighed: er spreekt meer voor iets anders
      denied: het is ontkend
      contradicts_fact: het past niet bij wat is uitgelezen
      contradicts_reading: een actuele meting zegt iets anders
      stale: te oud
      superseded: er is iets nieuwers voor in de plaats gekomen
      synthesized: het is gegenereerd
      unsure: het is zonder overtuiging gezegd
      unproven_source: de bron heeft zich niet bewezen
      erratic_source: de bron zit er vaak naast
      contrary_source: de bron zit er meestal naast
      no_evidence: er is geen actueel bewijs
      counterbalanced: beide kanten wegen ongeveer even zwaar
      unreliable_source: de enige bron zat er te vaak naast
      all_ruled_out: elke waarde is uitgesloten
      frameworks_disagree: de frameworks zijn het oneens
      not_resolved: de machine heeft niet beslist
      plugin_failed: een plug-in gaf een fout
      step_limit: de machine had geen stappen meer over
  voice:
    title: Spraak
    talk_title: Zeg iets
    talk_help: Probeer “doe de lampen in de keuken uit” of “zet de lampen in de woonkamer aan”.
    sentence: Een opdracht of een vraag
    here: Waar je bent
    nowhere: Niet in een bepaalde ruimte
    send: Versturen
    by:
      parser: Begrepen door de parser van Home Assistant
      resolver: Begrepen door de hub
      planner: Begrepen door het model
      memory: Afgehandeld door het geheugen van de hub
      reader: Beantwoord door het model
      home_assistant: Afgehandeld door Home Assistant
    usage: "{seconds} s, {tokens} {tokens, plural, one {token} other {tokens}}"
    usage_unknown: "{seconds} s, tokens onbekend"
    untrusted: Berust op tekst van buiten het huishouden
    no_names: Elke naam die met spraak bereikbaar is, is ingetypt of bevestigd.
    confirm: "{count} van de {total} bevestigen"
    from: Van
    to: Tot
    intents_title: Eigen intents
    intent: Naam van een intent
    add: Toevoegen
    model_help: Optioneel. Het plant wat de hub zelf niet begrijpt, en geeft antwoord uit agenda’s en lijsten.
    host_none: Er is geen Ollama-host. Stel de URL in bij de opties om er een te gebruiken.
    host_asleep: De Ollama-host slaapt. Al het andere werkt ook zonder.
    tier:
      none: Kies hieronder het geheugen van de host en download het model dat erbij past.
      text: Tekst
      embeddings: Tekst, en embeddings om apparaten te vinden
      vision: Tekst en beeld
    memory: Geheugen van de host
    for_memory: "{memory} GB geheugen: {model}"
    for_search: "Om apparaten te vinden: {model}"
    pull:
      start: Downloaden
      running: "{model} wordt gedownload: {completed} van {total} GB"
      done: "{model} is klaar."
      failed: "{model} kon niet worden gedownload: {detail}"
    satellites: Spraaksatellieten
    no_satellites: Nog geen. Kies in Home Assistant Attest Hub als gespreksagent van een spraakassistent, en geef een opdracht.
    commands: Mag opdrachten geven
    only_asks: Mag alleen vragen stellen
    quiet_title: Stille uren
    quiet_help: Een late fout wordt op de telefoons gemeld, en niet hardop.
    reach: Wat met spraak bereikbaar is
    reachable: "{count, plural, one {# apparaat} other {# apparaten}}: wat voor Assist beschikbaar is gemaakt, en wat je hier toevoegt."
    open: Apparaat toevoegen
    model_title: Taalmodel
    no_model: Geen. Spraak werkt ook zonder.
    asleep: De host slaapt
    names_waiting: "{count, plural, one {# naam} other {# namen}} te bevestigen"
    names_title: Namen die het model mag zien
    names_help: Apparaten geven zichzelf een naam, en een naam kan proberen het model instructies te geven. Vink uit wat er vreemd uitziet.
    intents_help: Home Assistant handelt deze zelf af, en de hub controleert ze niet. Noem alleen intents die geen apparaat bedienen.
