# Translated from the English by a model. No native speaker has checked it.
panel:
  settings:
    advanced: Geavanceerd
    details: Details
    find_device: Apparaat zoeken
    owners_only: Alleen een eigenaar kan de andere instellingen wijzigen.
    about:
      alerts: Belangrijke apparaten, en wiens telefoon een melding krijgt
      approval: Wat op een volwassene wacht, en wat altijd mag
      watching: De hub pauzeren, en wat per apparaat is ingesteld
      people: Wie wat mag
      tokens: Toegang voor programma’s
      connections: Waarmee de hub verbonden is
      data: Geschiedenis exporteren, importeren of wissen
      setup: De eerste stappen opnieuw doorlopen
      removal: De hub uit Home Assistant halen, voordat je hem deïnstalleert
      agents: Waar elke AI-agent aan mag komen
      tasks: Werk voor agents, dat de hub controleert
      drivers: Voor apparaten zonder integratie
      ledger: Controleren of het register ongewijzigd is
      changes: Wie welke instelling heeft gewijzigd
    amiss:
      paused: De hub is gepauzeerd
      away: Een verbinding is weggevallen
      driver: Een driver wacht op een eigenaar
      damaged: Het is beschadigd
      restored: Er is een back-up teruggezet
  auto_retry:
    title: Automatisch herhalen
    all: Een gemiste opdracht opnieuw versturen, in het hele huis
    help: De hub herhaalt alleen wat zonder gevaar twee keer verstuurd kan worden. Hij stopt zodra iemand het apparaat gebruikt.
    only: Alleen op sommige plekken
    only_help: Deze worden ook herhaald als de schakelaar uit staat.
    only_device: Apparaat toevoegen
    except: Uitzonderingen
    except_help: Deze worden nooit herhaald.
    except_device: Apparaat uitzonderen
    by: Per apparaat, ruimte of label
    chosen: "{count} gekozen"
    areas: Ruimtes
    labels: Labels
  important:
    title: Waarschuwingen
    help: Als een belangrijk apparaat een opdracht mist, krijgen de telefoons van de volwassenen meteen een melding. Andere missers worden in één melding gebundeld.
    devices: Belangrijke apparaten
    devices_help: Sloten, deuren, kleppen en alarmen zijn vanaf het begin belangrijk.
    add_device: Apparaat toevoegen
    suggestions: Suggesties
    accept: Belangrijk
    decline: Niet belangrijk
    drop_sure: "Is {name} niet belangrijk?"
    drop_means: Geen telefoon krijgt een melding als het een opdracht mist.
    reason:
      water: Het lijkt water te regelen.
      freezer: Het lijkt een vriezer of koelkast.
      pump: Het lijkt een pomp.
      heater: Het lijkt te verwarmen.
      siren: Het lijkt een sirene.
  policy:
    title: Waarvoor goedkeuring nodig is
    help: Alles wat het huis kan openen, wacht op een volwassene. Lampen, zonwering en op slot doen gaan meteen.
    review: Kijk hier even naar
    review_help: Kies Beveiligd voor alles wat het huis kan openen.
    unknown: Beveiligd, omdat de hub niet weet wat ze doen
    suspects: Gewoon, maar ze bedienen misschien een deur
    beside: "Hoort bij hetzelfde apparaat als {name}"
    named: De naam wijst op een deur
    rest_routine: De rest is gewoon
    risks: Je regels
    risks_help: Geef aan wat een apparaat echt is, zoals de schakelaar die een poort opent.
    classify: Regel toevoegen
    command: Opdracht
    every_command: Elke opdracht
    lower:
      title: "{what}: de beveiliging verlagen?"
      routine: Kinderen, automatiseringen, agents en een stem in de kamer kunnen het dan zonder goedkeuring gebruiken.
      guarded: Een eigenaar kan het dan voorgoed toestaan.
      usual: Het kan dan zonder goedkeuring worden uitgevoerd.
      action: Verlagen
    grants: Altijd toegestaan
    grants_help: Kies “mag dit altijd doen” bij een verzoek, dan komt het hier te staan.
    waiting: Wacht op bevestiging
    around: Wegen om de hub heen
    around_help: De hub beveiligt alleen wat via de hub wordt verstuurd.
    no_ways: Hij ziet geen andere weg naar een beveiligd apparaat.
    way:
      home_assistant: Home Assistant
      assist: Assist
      broker: MQTT
    remedy:
      home_assistant: Alle gebruikers en automatiseringen daarvan kunnen deze bedienen.
      assist: Deze zijn met spraak te bedienen. Maak ze in Home Assistant niet langer beschikbaar voor Assist.
      broker: Iedereen die naar hun topics kan publiceren, kan deze bedienen. Beperk dat in de broker.
  watching:
    title: Bewaking
    help: De hub controleert elke opdracht in Home Assistant, wie die ook gaf.
    pause: De hub pauzeren
    pause_help: Hij stopt met bewaken en herhalen
    pause_sure: De hub pauzeren?
    pause_means: Tot je de pauze beëindigt, waarschuwt de hub alleen voor belangrijke apparaten. Opdrachten aan de hub werken nog en blijven beveiligd.
    by_device: Voor één apparaat
    by_device_help: Open een apparaat om het door een sensor te laten controleren, de aan-tijd te begrenzen of het te dempen.
    open: Openen
    list:
      witness: Getuigen
      longest-on: Maximale aan-tijden
      hush: Gedempte apparaten
    confirmed_by: "Bevestigd door {sensor}"
    suggested: Mogelijke getuigen
    together: "{sensor} veranderde {together} van de {of} keer mee"
  people:
    title: Personen
    help: Hier staat iedereen met een Home Assistant-account. Beheerders beginnen als eigenaar, alle anderen als gast.
    none: Hier staat nog niemand.
    name: Naam
    role: Rol
    add: Persoon toevoegen
    add_there: Persoon toevoegen in Home Assistant
    add_help: Voor iemand zonder Home Assistant-account. Die krijgt een link om in te loggen.
    add_action: Toevoegen
    name_taken: "De naam “{name}” is al in gebruik."
    new_link: Nieuwe inloglink
    link_for: "Inloglink voor {name}"
    link_help: Wie deze link heeft, kan als deze persoon inloggen.
    make_owner:
      title: "{name} eigenaar maken?"
      text: Een eigenaar kan elke deur openen en elke instelling wijzigen, ook jouw rol.
      action: Eigenaar maken
    make_adult:
      title: "{name} de rol Volwassene geven?"
      text: Een volwassene kan elke deur openen, verzoeken goedkeuren en de hele geschiedenis lezen.
      action: Rol geven
    demote_sure: "Mag {name} geen eigenaar meer zijn?"
    demote_me: Je raakt deze instellingen meteen kwijt. Alleen een andere eigenaar kan ze je teruggeven.
    demote_only: Niemand anders is eigenaar. Alleen het eerste token van de hub kan dan nog instellingen wijzigen.
    demote_other: Die persoon kan dan geen instellingen meer wijzigen.
    demote: Rol wijzigen
    last_owner: Het huis heeft een eigenaar nodig. Maak eerst iemand anders eigenaar.
    remove_sure: "{name} verwijderen?"
    remove_means: Deze persoon wordt uitgelogd, en openstaande verzoeken worden ingetrokken.
    phones: Telefoons
    phones_help: Deze krijgen waarschuwingen en verzoeken in de Home Assistant-app.
    no_phone: Op geen enkele telefoon ingelogd in de app
    no_phones: Er is er nog geen. Een eigenaar of volwassene moet inloggen in de Home Assistant-app.
  role_help:
    automation: Geeft gewone opdrachten en mag om andere vragen
    agent: Als een automatisering, met een kleiner budget, en neemt taken aan
  limit:
    title: Alleen sommige apparaten
    "off": Anders alles wat de rol toestaat
    "on": Alleen de apparaten hieronder
    add: Apparaat toevoegen
    none: Geen apparaten
    only: "Alleen {names}"
    count: "{count} {count, plural, one {apparaat} other {apparaten}}"
  tokens:
    title: Tokens
    help: Met een token kan een programma, zoals Node-RED, de hub onder een eigen naam gebruiken.
    none: Er zijn geen tokens.
    add: Nieuw token
    make: Token maken
    made: "Token voor {name}"
    for_program: Geef het aan het programma als bearer-token.
    for_agent: De agent maakt er verbinding mee met /mcp.
    once: Het wordt alleen deze ene keer getoond.
    copy: Kopiëren
    copied: Gekopieerd
    copy_by_hand: Het is geselecteerd. Kopieer het zelf.
    since: "Gemaakt: {time}"
    revoke: Intrekken
    revoke_sure: "Het token van {name} intrekken?"
    revoke_means: Alles wat het gebruikt, werkt dan niet meer.
    last_owner: Zonder dit token kan geen enkele eigenaar inloggen. Maak eerst een ander.
  connections:
    title: Verbindingen
    help: Verbindingen stel je in bij de opties van de hub. Een weggevallen verbinding wordt vanzelf opnieuw geprobeerd.
    help_add_on: Verbindingen stel je in op het tabblad Configuratie van de add-on. Een weggevallen verbinding wordt vanzelf opnieuw geprobeerd.
    connected: Verbonden
    away: Niet verbonden
  connection:
    the sandbox: Drivers
  removal:
    title: Alles verwijderen
    help: Doe dit voordat je de hub deïnstalleert, zodat er niets van achterblijft.
    installed:
      done: Wat de hub aan Home Assistant toevoegt
      detail: De kaart, het script, de blueprints, en de entiteiten en meldingen van de hub
      not_yet: Nog niet alles is geïnstalleerd
    removed:
      done: Verwijderd
      detail: Het blijft weg tot je het opnieuw installeert.
      not_yet: Nog niet alles is verwijderd
    trying: De hub blijft het proberen.
    remove: Alles verwijderen
    sure: Alles verwijderen?
    means: Dashboards met de kaart en automatiseringen die het script gebruiken, werken dan niet meer.
    install: Opnieuw installeren
  agents:
    title: Agents
    help: Een AI-agent gebruikt de hub met een eigen token. Hij kan om goedkeuring vragen, maar die nooit geven.
    none: Er zijn geen agents.
    add: Agent toevoegen
    budget: "{count} {count, plural, one {opdracht} other {opdrachten}} per minuut"
    rate: Opdrachten per minuut
    held: "Opdrachten van {name} wachten op goedkeuring"
    tainted: "Een model met dit token heeft tekst van buitenstaanders gelezen uit {sources}."
    clear: Weer vertrouwen
    clear_sure: "Is {name} opnieuw begonnen?"
    clear_means: Die tekst moet uit het gesprek en het geheugen van de agent zijn.
  tasks:
    title: Taken
    help: Een agent neemt een taak aan. Als hij verslag doet, kijkt de hub zelf naar de apparaten.
    none: Er zijn geen taken.
    add: Nieuwe taak
    what: Wat er moet gebeuren
    wanted: Het is klaar als het apparaat deze status heeft
    never: "{name} kan nooit “{state}” zijn."
    set: Taak opgeven
    cancel: Annuleren
    over: Die taak is al afgelopen.
    allowed: "Mag {names} bedienen"
    cost: "{spent} van de {budget} opdrachten gebruikt, {failures} mislukt"
    untrusted: Het berust op tekst van buitenstaanders uit
    says_done: De uitvoerder zegt dat het klaar is
    gave_up: De uitvoerder heeft het opgegeven
    set_by: "opgegeven door {name}"
    due: "uiterlijk {time}"
    when:
      is: "{name} moet {value} zijn"
      above: "{name} moet hoger zijn dan {value}"
      below: "{name} moet lager zijn dan {value}"
    found:
      "true": De hub zag dat het zo is
      "false": De hub zag dat het niet zo is
      unseen: De hub kon het niet zien
      pending: Niet gecontroleerd
    state:
      open: Wacht op een agent
      accepted: "{worker} werkt eraan"
      verified: Geverifieerd
      failed: Mislukt
      uncertain: Onzeker
      expired: Verlopen
      cancelled: "Geannuleerd door {name}"
      overridden: "Overgenomen door {name}"
  ledger:
    title: Register
    help: Het register legt elke opdracht en beslissing zo vast dat je het ziet als er later iets aan is veranderd.
    check: Nu controleren
    checking: Controleren…
    checking_help: Jaren aan geschiedenis kunnen een paar minuten kosten. Het huis werkt intussen door.
    sound: Het register is in orde
    sound_help: "Geen teken van een wijziging. Gecontroleerd: {time}"
    damaged: Het register is beschadigd of gewijzigd
    damaged_help: Bewaar een kopie van de gegevens van de hub, en zet ze terug uit een back-up.
    unchecked: De controle is niet afgerond
    unchecked_help: Dat zegt niets over het register. Probeer het opnieuw.
    head: Nieuwste regel
    head_help: Bewaar dit ergens anders. Hiermee ontdekt ledger verify ook een bestand dat is ingekort of verwisseld.
    epoch: "Tijdvak {epoch}"
    restored: Er is een back-up teruggezet
    restored_help: Daarmee kunnen toestemmingen en tokens zijn teruggekomen die je had ingetrokken. Vink de toestemmingen aan die nog gelden, en controleer de personen en hun tokens.
    acknowledge: Bevestigen
  changes:
    title: Wijzigingen
    none: Er is nog niets gewijzigd.
  change:
    other: Er is een instelling gewijzigd
    hushes:
      put: "{about} is gedempt"
      drop: "{about} is niet meer gedempt"
    settings:
      mending: Automatisch herhalen is gewijzigd
      important: De belangrijke apparaten zijn gewijzigd
      longest_on: Een maximale aan-tijd is gewijzigd
      paused: De pauze is aan- of uitgezet
      installed: De onderdelen in Home Assistant zijn verwijderd of geïnstalleerd
      setup: De eerste stappen zijn afgerond
      epoch: Er is een back-up teruggezet, of dat is bevestigd
      test: Een testgoedkeuring is beantwoord
      questions: Een vraag is vastgelegd of verwijderd
      framework: Het framework van de arbiter is gekozen
      voice_opened: Wat met spraak bereikbaar is, is gewijzigd
      voice_names: Er zijn namen bevestigd
      voice_intents: De intents die Home Assistant afhandelt, zijn gewijzigd
      trust: Wat de status van een apparaat waard is, is opgegeven of teruggenomen
      voice_quiet_hours: De stille uren zijn gewijzigd
    requesters:
      put: "{about} is ingesteld als: {role}"
      drop: "{about} is verwijderd"
    tokens:
      put: "{about} heeft een token gekregen"
      drop: "Een token van {about} is ingetrokken"
    grants:
      put: "{requester} mag altijd: {about}"
      drop: "{requester} moet weer vragen: {about}"
    risks:
      put: "{about} is ingedeeld als: {risk}"
      drop: "{about} heeft weer het gebruikelijke risico"
    confirmations:
      put: "{about} is bevestigd of genegeerd"
      drop: "{about} is weer nieuw"
    merges:
      put: "{about} is samengevoegd met een ander apparaat"
      drop: "{about} is weer een apart apparaat"
    witnesses:
      put: "{about} heeft een getuige gekregen"
      drop: "{about} heeft geen getuige meer"
    taints:
      put: "{about} heeft tekst van buitenstaanders gelezen"
      drop: "{about} wordt weer vertrouwd"
    tools:
      put: "{about} is toegestaan, of de proeftijd is veranderd"
      drop: "{about} is de toestemming kwijt"
  drivers:
    title: Drivers
    help: Het lokale model of een agent kan een kleine driver schrijven voor een apparaat dat er geen heeft. Er draait niets tot een eigenaar het toestaat.
    none: Er zijn geen drivers.
    by: "Geschreven door {name} · {time}"
    claims: "Volgens de driver is het {kind}"
    kind:
      light: een lamp
      switch: een schakelaar
      lock: een slot
      cover: zonwering, een deur of een poort
      button: een knop
      binary_sensor: een sensor die aan of uit is
      sensor: een sensor
    reaches: Wat hij mag bereiken
    nothing_else: "Verder niets, en hoogstens {calls} {calls, plural, one {aanroep} other {aanroepen}} per minuut."
    external: Hij reikt tot buiten het huis, dus voor elke opdracht is goedkeuring nodig.
    source: Broncode
    last_error: Laatste fout
    shows: "Hij toont: {state}"
    no_reading: Hij heeft geen meting
    read_first: Lees het apparaat eerst opnieuw uit.
    grant: Toestaan
    grant_help: Lees eerst de broncode. Eenmaal toegestaan kan de driver deze aanroepen doen wanneer hij maar draait, ook als hij alleen hoeft uit te lezen.
    changed: De driver of zijn adressen zijn gewijzigd. Bekijk hem opnieuw.
    bad_credential: Inloggegevens hebben minstens 4 tekens, en geen accenten.
    revoke: Intrekken
    revoke_sure: "{name} intrekken?"
    revoke_means: Het apparaat werkt hier dan niet meer, de inloggegevens worden verwijderd en de driver moet opnieuw vertrouwen verdienen.
    remove: Verwijderen
    remove_sure: "{name} verwijderen?"
    remove_means: De broncode en de inloggegevens worden definitief verwijderd.
    describe: Een driver laten schrijven
    description: Beschrijf het apparaat
    description_help: Het adres, hoe je het uitleest, wat het antwoordt en hoe je het schakelt. Laat wachtwoorden weg.
    no_model: Hiervoor is een lokaal model nodig dat niet bezet is. Stel ollama.url in bij de opties van de hub.
    name_taken: Er is al een driver met die naam.
    authoring:
      writing: Het model schrijft. Dit kan minuten duren.
      proposed: De driver staat hierboven klaar.
      failed: Er is geen driver uit gekomen.
    status:
      faulty: Hij is niet door de controle gekomen
      proposed: Hij draait pas als een eigenaar het toestaat
      probation: "Op proef: {done} van de {total} uitvoeringen bevestigd"
      confirmed: Bevestigd, dus de metingen tellen mee
    shows_help: Kijk naar het apparaat zelf voordat je antwoordt.
    read: Opnieuw uitlezen
    right: Dat klopt
    wrong: Dat klopt niet
    credential: "{header} voor {url}"
    allow_repairs: Meer reparaties toestaan
    write: Driver schrijven
    need:
      http: "{methods} sturen naar {url} en de paden daaronder"
      fixed: "Precies {url} lezen"
      socket: "Wat dan ook via {type} sturen naar {host}, poort {port}"
      inside: In huis.
      outside: Buiten het huis.
      credential: "De hub voegt je inloggegevens toe als {header}."
    stopped:
      time: Hij is gestopt omdat hij te lang draaide.
      memory: Hij is gestopt omdat hij te veel geheugen gebruikte.
      budget: Hij is gestopt omdat hij te veel aanroepen deed.
      not_granted: Hij is tegengehouden toen hij iets wilde bereiken dat niet is toegestaan.
      redirect: Hij is tegengehouden toen hij een omleiding wilde volgen.
      credential: Hij is tegengehouden toen hij inloggegevens wilde teruggeven.
      too_large: Hij is gestopt omdat hij te veel verstuurde of ontving.
      busy: Hij heeft niet gedraaid, omdat er te veel uitvoeringen liepen.
