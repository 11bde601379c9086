# Translated from the English by a model. No native speaker has checked it.
panel:
  picker:
    matches: Resultaten
    none: Geen apparaat gevonden.
    more: "Nog {more}. Typ om te verfijnen."
    gone: "{id} (niet gevonden)"
    remove: "{name} verwijderen"
  devices:
    yours: In huis
    search: Zoeken op naam, ruimte of label
    show: Tonen
    filter:
      commanded: Bedienbaar
      troubled: Vragen aandacht
      offline: Offline
      guarded: Goedkeuring nodig
      blind: Niet te bevestigen
      all: Alle, met sensoren
    area: Ruimte
    any_area: Alle ruimtes
    count: "{count, plural, one {# apparaat} other {# apparaten}}"
    show_all: Alle apparaten tonen
    confirms: Hoe het wordt bevestigd
    success: Gelukt
    blind: Niet te bevestigen
    success_of: "{total, plural, one {De laatste opdracht is {done, plural, =0 {niet geverifieerd} other {geverifieerd}}} other {{done} van de laatste # opdrachten {done, plural, one {is} other {zijn}} geverifieerd}}"
    answers_in: "Het antwoordt meestal in {time}"
    none: Er zijn geen apparaten die je mag zien. Een eigenaar kan Home Assistant koppelen of je een andere rol geven.
  one:
    missing: "Er is geen apparaat {id} dat je mag zien."
    all_devices: Alle apparaten
    no_area: Zonder ruimte
    why: Waarom is dat zo?
    findings: Vraagt aandacht
    goals: Gepland
    commands: Opdrachten
    all_commands: Alle opdrachten
    settings: Instellingen
    evidence: Hoe een opdracht wordt bevestigd
    grade:
      none: De hub verstuurt de opdracht, maar kan niet zien of die is gelukt.
      controller: Dat klopt meestal, maar het komt niet van het apparaat zelf.
      device: De hub hoort na elke opdracht van het apparaat.
      witness: Een aparte sensor controleert het. Beter kan niet.
    better:
      witness: Een sensor zou het kunnen controleren
      witness_help: Het vermogen van een stekker of het contact van een deur laat zien wat er echt gebeurde.
      choose: Sensor kiezen
      suggested: Deze sensor kan het misschien controleren
      together: "Ze veranderden {together} van de {of} keer samen."
      tie: Gebruiken
      echo: Het zou zelf kunnen melden
      echo_help: Zigbee2MQTT toont een opdracht als uitgevoerd voordat het apparaat heeft geantwoord.
    last:
      again: Opnieuw proberen
      dismiss: Opgelost
      settle: Is het gelukt?
      details: Details
    finding:
      new: Niemand heeft het bevestigd
      new_help: Het krijgt pas opdrachten als een volwassene zegt dat het hier hoort.
      offline: Het is offline
      offline_help: Controleer de stroom en de verbinding.
      important: Het is misschien belangrijk
      unknown: De hub weet niet wat het doet
      unknown_help: Daarom is voor elke opdracht goedkeuring nodig. Kan het het huis openen of schade aanrichten?
      do:
        review: Bekijken
        unpowered: De stroom is er vaak af
        muted: Dempen
        sensor: Sensor tonen
        auto_retry: Automatisch herhalen aanzetten
        important: Markeren als belangrijk
        unimportant: Niet belangrijk
        routine: Het kan geen kwaad
        guarded: Blijven vragen
    important:
      title: Belangrijk
      help: Een fout gaat meteen naar de telefoons van de volwassenen.
    auto_retry:
      title: Automatisch herhalen
      help: Als het een aanroep van Home Assistant mist, verstuurt de hub die opnieuw waar dat geen kwaad kan.
      always: Alle opdrachten lopen via de hub, die ze herhaalt waar dat geen kwaad kan.
      excepted: Uit, omdat de ruimte of het label is uitgezonderd.
    on_time:
      title: Maximale aan-tijd
      help: De hub zet het uit, of sluit het, zodra het zo lang aan is geweest, wie het ook heeft aangezet.
      minutes: Minuten
      at_most: "Hoogstens {time}"
      none: Geen limiet
    witness:
      title: Getuige
      none: Geen sensor controleert het
      help: Een getuige is een aparte sensor, zoals het vermogen van een stekker of het contact van een deur. Wat die zegt, weegt zwaarder dan wat het apparaat zegt.
      sensor: Sensor
      now: "De sensor is nu {value}."
      state: Het apparaat is
      test: als de sensor is
      above: hoger dan
      below: lager dan
      value: Waarde
      lag: Seconden dat de sensor mag achterlopen
      unfit: Die sensor kan dit apparaat niet controleren. Kies er een die zelf meet en niet uit andere wordt berekend.
      rule:
        is: "Het is {state} als {sensor} {value} is."
        above: "Het is {state} als {sensor} hoger is dan {value}."
        below: "Het is {state} als {sensor} lager is dan {value}."
    risk:
      title: Risico
      some: "Goedkeuring nodig: {some}"
      custom:
        name: Per opdracht ingesteld
        help: Een eigenaar heeft sommige opdrachten ingedeeld.
      usual:
        name: Zoals gebruikelijk voor dit soort
        help: Voor ontgrendelen is goedkeuring nodig, voor een lamp niet.
      routine:
        name: Gewoon
        help: Voor de opdrachten is geen goedkeuring nodig.
      guarded:
        name: Beveiligd
        help: Voor de opdrachten is goedkeuring van een volwassene nodig.
      external:
        name: Extern
        help: Voor de opdrachten is elke keer goedkeuring nodig, zonder “mag dit altijd doen”.
    mute:
      title: Dempen
      until: "Gedempt tot {time}"
      none:
        name: Niet gedempt
        help: Je hoort het als er iets mislukt.
      snoozed:
        name: Voor een dag
        help: Morgen hoor je het weer.
      unpowered:
        name: Stroom er vaak af
        help: Je hoort niet dat het offline is.
      muted:
        name: Altijd
        help: De opdrachten blijven in de lijst staan.
    trust:
      title: Waar de status vandaan komt
      none:
        name: Laat de hub het bepalen
        help: Dit is goed voor bijna alle apparaten.
      reported:
        name: Het apparaat meldt die
        help: Wat het toont, geldt als bewijs.
      acknowledged:
        name: Het apparaat bevestigt alleen de ontvangst
        help: De hub vraagt het daarna na, als dat kan.
      assumed:
        name: Die wordt alleen verondersteld
        help: Wat het na een opdracht toont, bewijst niets.
  network:
    title: Gevonden apparaten
    tab: "{count, plural, =0 {Gevonden} other {Gevonden (# nieuw)}}"
    confirm_all: "Alle {count} bevestigen"
    forget_sure: "{name} vergeten?"
    forget_help: Het krijgt geen opdrachten tot het opnieuw is gevonden en bevestigd.
    add_title: Toevoegen via adres
    add_help: "Voor een speaker of printer die niet wordt gevonden, zoals 192.168.1.20 of ipp://192.168.1.20/ipp/print."
    not_one: Deze kunnen zo niet worden samengevoegd. Het moeten allebei losse, bevestigde apparaten zijn, en dat uit Home Assistant moet blijven.
    found_help: Namen en modellen geven de apparaten zelf op. Een apparaat krijgt opdrachten zodra je het bevestigt, of als het in Home Assistant staat.
    none: Er is geen speaker of printer gevonden. De hub zoekt ernaar zolang detectie aanstaat in de opties.
    address: Adres
    add: Toevoegen
    forget: Vergeten
    undo: Ongedaan maken
    url: Een URL om af te spelen
    play: Afspelen
    standing:
      new: Nieuw
      confirmed: Bevestigd
      ignored: Genegeerd
    offline: offline
    capability:
      plays_audio: speelt audio af
      plays_video: speelt video af
      shows_images: toont afbeeldingen
      prints: drukt af
    services: "Diensten zonder driver: {count}"
    merges_title: Een dubbel vermeld apparaat samenvoegen
    merges_help: Een apparaat kan op twee manieren bereikbaar zijn, zoals via Home Assistant en rechtstreeks. Na het samenvoegen staat het één keer in de lijst en houdt het het hoogste risico.
    by_registry: "Al samengevoegd: {count}"
    same_as: "Hetzelfde als {name}"
    route: De tweede vermelding
    into: De vermelding die blijft
    merge: Samenvoegen
    echoes_title: De echo van Zigbee2MQTT
    echoes_help: Zigbee2MQTT toont een opdracht als uitgevoerd voordat het apparaat iets meldt. Zonder die echo hoort de hub het van het apparaat zelf, maar een apparaat dat nooit iets meldt, lijkt dan verouderd in Home Assistant.
    echoes: Echoot, dus de hub vraagt het na elke opdracht na
    only_echoes: Echoot, en is niet uit te lezen
    reports: Meldt zelf
    echo_off: Echo uitzetten
    echo_on: Echo aanzetten
