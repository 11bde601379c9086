# Translated from the English by a model. No native speaker has checked it.
receipt:
  redacted: De woorden zijn gewist.
  requested: "Er is een opdracht aan {name} ontvangen."
  waiting:
    other: "De hub probeert {name} opnieuw."
    not_due: "Een opdracht aan {name} wacht tot het tijd is."
    offline: "{name} is offline. De hub verstuurt de opdracht zodra het apparaat terug is."
    away: "{name} is nu niet bereikbaar. De hub verstuurt de opdracht zodra dat kan."
    missed: "{name} heeft het nog niet gedaan. De hub blijft het proberen."
    busy: "De opdracht aan {name} moet op andere wachten. De hub blijft het proberen."
  held: "Een opdracht aan {name} wacht op goedkeuring."
  admitted: "Een opdracht aan {name} wacht op zijn beurt."
  started: "Een opdracht aan {name} wordt verstuurd."
  completed: "Een opdracht aan {name} is doorgegeven en nog niet bevestigd."
  verified:
    other: "{name} is {shown}."
    already: "{name} was al {shown}."
    late: "{name} is nu toch {shown}."
    put_right: "{name} miste de aanroep, en de hub heeft dat rechtgezet: de status is {shown}."
    list: "{name} toont de wijziging."
    settled: "{detail} zegt dat {name} het heeft gedaan."
  failed:
    other: "{name} heeft het niet gedaan: de status is {shown}. {detail}"
    unknown_device: "{detail} gaf een opdracht aan {name}, maar dat apparaat bestaat niet of is uitgeschakeld."
    run_stopped: "{name} heeft de opdracht niet gekregen: {detail} stopte vóór die stap."
    offline: "{name} is offline en heeft de opdracht niet gekregen."
    rejected: "De opdracht aan {name} is niet aangenomen: {detail}"
    fault: "{name} meldt een storing: de status is {shown}."
    stalled: "{name} is begonnen, maar kwam er niet: de status is {shown}."
    witness: "{name} heeft het niet gedaan. Volgens {detail} is de status {shown}."
    reverted: "{name} is niet zo gebleven: de status is {shown}."
    tug_of_war: "De hub houdt {name} niet langer vast, omdat {detail} het steeds terugzette."
    not_undone: "{detail} heeft {name} gewijzigd, en de hub heeft het losgelaten, omdat terugdraaien niet veilig zou zijn."
    settled: "{detail} zegt dat {name} het niet heeft gedaan."
    list: "{name} toont de wijziging niet. {detail}"
  uncertain:
    other: "{name} gaf geen antwoord, dus de hub kan niet zeggen of het is gelukt. {detail}"
    echo: "{name} herhaalt alleen wat er gevraagd is, dus de hub kan niet zeggen of het is gelukt."
    no_job: "{name} toont de taak niet, dus de hub kan niet zeggen of die is uitgevoerd. De taak wordt niet opnieuw verstuurd. {detail}"
    unobservable: "De opdracht is naar {name} gegaan. Het effect is niet te zien."
    already: "{name} leek al zo te staan, maar heeft dat niet bevestigd."
    reverted: "{name} is niet zo gebleven: de status is {shown}. Misschien viel het apparaat terug, of heeft iemand het gewijzigd."
    not_pressed: "{name} lijkt al in die stand te staan, dus er is niets verstuurd. Dat is niet bevestigd."
    paused: "De hub werd gepauzeerd voordat hij zag wat {name} deed."
    not_moving: "Er was geen beweging van {name} te zien, dus er is niets verstuurd: een stop had het apparaat in gang kunnen zetten."
    offline: "{name} ging offline nadat de opdracht was verstuurd."
    away: "De opdracht is naar {name} gegaan, en daarna viel {detail} weg."
    restart: "De hub is herstart en kan niet zeggen of de opdracht aan {name} is gelukt. Controleer het even."
    storage: "De opdracht is naar {name} gegaan, maar er kan niet naar het register worden geschreven, dus er is geen uitkomst."
  superseded:
    other: "Een nieuwere opdracht aan {name} heeft deze vervangen."
    changed_elsewhere: "{name} is veranderd op een manier waar de hub niet om vroeg: de status is {shown}."
    called_elsewhere: "Iemand anders gaf {name} een opdracht, dus de hub is ervan afgebleven."
    taken_over: "Iemand anders heeft {name} gewijzigd, dus de hub blijft ervan af."
  refused:
    other: "Er is niets verstuurd: {detail}."
    denied: "Er is niets verstuurd: de opdracht aan {name} is afgewezen."
    forbidden: "Er is niets verstuurd: de rechten voor {name} ontbreken."
    unconfirmed: "Er is niets verstuurd: {name} wordt genegeerd."
  expired:
    other: "De opdracht aan {name} verliep voordat die aan de beurt was. Er is niets verstuurd."
    away: "De opdracht aan {name} verliep terwijl {detail} niet bereikbaar was. Er is niets verstuurd."
    not_decided: "Niemand heeft op tijd over de opdracht aan {name} beslist. Er is niets verstuurd."
    too_late: "De opdracht aan {name} kon niet op tijd worden verstuurd en is vervallen. Er is niets verstuurd."
    code_lost: "Voor de opdracht aan {name} is een code of tekst nodig die de hub niet opslaat, en die is bij een herstart verloren gegaan."
    restart: "De hub is herstart voordat de opdracht aan {name} werd verstuurd. Er is niets verstuurd."
  cancelled:
    other: "{detail} heeft de opdracht aan {name} ingetrokken. Er is niets verstuurd."
    not_permitted: "De opdracht aan {name} was niet meer toegestaan toen die aan de beurt kwam. Er is niets verstuurd."
    goal_cancelled: "Het doel voor {name} is geannuleerd door {detail}."
    restored: "Het doel voor {name} kwam uit een teruggezette back-up en is daarom vervallen."
  job:
    completed: "{name} heeft het afgedrukt."
    pending: "De taak wacht nog op {name}. Misschien wordt die nog afgedrukt. {reasons}"
    held: "{name} houdt de taak vast. Misschien wordt die nog afgedrukt. {reasons}"
    processing: "{name} is nog niet klaar met de taak. {reasons}"
    stopped: "{name} is gestopt en heeft het niet gedaan. {reasons}"
    canceled: "De taak op {name} is geannuleerd."
    aborted: "{name} heeft de taak afgebroken. {reasons}"
    playing: "{name} speelt het af."
    buffering: "{name} heeft de URL aangenomen, maar het afspelen vordert niet. Controleer of het apparaat die kan bereiken en afspelen."
    replaced: "{name} ging over op iets anders voordat het werd afgespeeld."
  withheld:
    done: "De opdracht aan {name} is uitgevoerd."
    other: "Het is niet bevestigd dat de opdracht aan {name} is uitgevoerd."
    witness: de bijbehorende sensor
  members:
    name: meerdere apparaten
    count: "{done} van de {total} {done, plural, one {is} other {zijn}} uitgevoerd."
    more: "En nog {more}."
  run:
    count:
      done: "{done} van de {total} uitgevoerd"
      none: geen opdrachten aan apparaten
      put_right: "{count} rechtgezet"
      sent: "{count} verstuurd maar niet bevestigd"
      superseded: "{count} overgenomen"
      waiting: "{count} in afwachting"
    failure:
      other: "{name} heeft het niet gedaan"
      offline: "{name} is offline"
      unknown_device: "{name} bestaat niet"
      uncertain: "{name} gaf geen antwoord"
      refused: "de opdracht aan {name} is geweigerd"
      expired: "de opdracht aan {name} is verlopen"
    more: "en nog {more}"
    ending:
      running: De uitvoering loopt nog.
      stopped: Een voorwaarde of time-out heeft de uitvoering gestopt.
      cancelled: De uitvoering is voor het einde gestopt of herstart.
      unknown: Home Assistant heeft geen trace van de afloop.
    died:
      error: "{name} stopte door een fout{where}."
      interrupted: "Home Assistant herstartte en onderbrak {name}{where}."
    at_step: "bij stap {step} ({label})"
    in_script: "in {name}"
    error:
      unknown_action: De actie bestaat niet.
      template: Een sjabloon of waarde kon niet worden berekend.
      invalid_data: De actie kreeg verkeerde gegevens.
      timeout: De stap duurde te lang.
      stop: De stap meldt zelf een fout.
    never: "Dit is niet meer uitgevoerd: {what}."
    perhaps: "{what} (als de voorwaarde gold)"
    before: "Daarvoor: {counts}."
    partial: De hub heeft er maar een deel van gezien.
approval:
  asked: "{name} heeft erom gevraagd."
  asked_shared:
    broker: "Het kwam van {name}, en die naam kan iedereen met toegang tot de broker gebruiken."
    others: "Het kwam van {name}. De hub weet niet wie daarachter zit."
  guarded: Het is een beveiligde opdracht.
  unknown: Het is niet bekend wat dit apparaat doet, dus het is beveiligd.
  external: Het verstuurt of verwijdert iets, en daarvoor is elke keer goedkeuring nodig.
  unconfirmed: Het apparaat heeft zich alleen zelf gemeld. Met je goedkeuring bevestig je ook dat het hier hoort.
  another_host: Een andere host beweert nu dit apparaat te zijn. Bevestig dat alleen als je het hebt vervangen of gereset.
  untrusted: "Het berust op tekst van buiten het huishouden: {sources}."
  confirmation:
    what: "{device} bevestigen"
    why: Een apparaat dat zich meldt, komt alleen in de lijst. Het krijgt pas opdrachten als iemand bevestigt dat het hier hoort.
  satellite:
    what: "Gewone opdrachten van {name} toestaan"
    why: "Iedereen binnen gehoorsafstand kan ze dan geven, en vragen wat een volwassene mag vragen: over wat voor Assist beschikbaar is gemaakt, de geschiedenis daarvan en wat het huishouden heeft laten onthouden. De rol is te wijzigen onder Instellingen > Personen. Voor beveiligde opdrachten blijft goedkeuring nodig."
  conflict:
    what: "{device}?"
    why: De bronnen spreken elkaar tegen, en opnieuw uitlezen gaf geen uitsluitsel. Door je antwoord weet de hub welke te vertrouwen is.
  memory:
    what: "{name} dit laten onthouden: “{device}”"
    why: "Het berust op tekst van buiten het huishouden: {sources}. Als het wordt bewaard, blijft het gelden als niet vertrouwd."
  test:
    what: Testgoedkeuring
    why: "{name} controleert of goedkeuringen aankomen. Er komt niets in beweging."
script:
  lost: Attest Hub gaf geen antwoord. De opdracht is misschien wel en misschien niet aangenomen.
  sent: Attest Hub is uitgevallen. De opdracht is rechtstreeks verstuurd en niet gecontroleerd.
  not_routine: Attest Hub is uitgevallen, en zonder de hub worden alleen gewone opdrachten verstuurd.
  goal: Attest Hub is uitgevallen, en alleen de hub kan een opdracht later starten of beëindigen. Er is niets verstuurd.
  changed: Attest Hub is uitgevallen, en iemand heeft het apparaat gewijzigd sinds de opdracht is gegeven. Er is niets verstuurd.
  title: Attest Hub was niet bereikbaar toen een automatisering de hub nodig had
command:
  other: "{name}: {command}"
  turn_on: "{name} aanzetten"
  turn_off: "{name} uitzetten"
  toggle: "{name} omschakelen"
  lock: "{name} vergrendelen"
  unlock: "{name} ontgrendelen"
  open: "{name} openen"
  open_cover: "{name} openen"
  close_cover: "{name} sluiten"
  stop_cover: "{name} stoppen"
  set_cover_position: "{name} verstellen"
  open_valve: "{name} openen"
  close_valve: "{name} sluiten"
  alarm_disarm: "{name} uitschakelen"
  alarm_arm_away: "{name} inschakelen"
  press: "{name} indrukken"
  set_temperature: "{name} instellen"
  set_value: "{name} instellen"
  select_option: "{name} instellen"
  media_play: "Afspelen op {name}"
  media_pause: "{name} pauzeren"
  media_play_pause: "{name} starten of pauzeren"
  media_stop: "{name} stoppen"
  play_media: "Afspelen op {name}"
  print: "Afdrukken op {name}"
  cancel_job: "Het afdrukken op {name} annuleren"
  start: "{name} starten"
  return_to_base: "{name} naar het dock sturen"
state:
  heat: ingesteld op verwarmen
  cool: ingesteld op koelen
  heat_cool: ingesteld op verwarmen en koelen
  auto: ingesteld op automatisch
  dry: ingesteld op drogen
  fan_only: ingesteld op alleen ventileren
  error: in storing
  done: klaar
  "on": aan
  "off": uit
  locked: vergrendeld
  unlocked: ontgrendeld
  locking: aan het vergrendelen
  unlocking: aan het ontgrendelen
  jammed: vastgelopen
  open: open
  closed: dicht
  opening: aan het openen
  closing: aan het sluiten
  stopped: gestopt
  unavailable: niet beschikbaar
  unknown: onbekend
  playing: aan het afspelen
  paused: gepauzeerd
  idle: inactief
  standby: stand-by
  cleaning: aan het schoonmaken
  returning: op de terugweg
  docked: in het dock
  disarmed: uitgeschakeld
  arming: aan het inschakelen
  armed_away: ingeschakeld (afwezig)
  armed_home: ingeschakeld (thuis)
  armed_night: ingeschakeld (nacht)
  armed_vacation: ingeschakeld (vakantie)
  triggered: afgegaan
  home: thuis
  not_home: afwezig
  printing: aan het afdrukken
  buffering: aan het bufferen
  pending: in afwachting
  held: vastgehouden
  processing: bezig
  completed: voltooid
attribute:
  current_position: positie
  current_tilt_position: kanteling
  color_temp_kelvin: kleurtemperatuur
  hs_color: kleur
  is_volume_muted: gedempt
  sensor: sensorwaarde
  volume_level: volume
  media_content_id: URL
  media_content_type: type
  own_jobs: onvoltooide taken
  brightness: helderheid
  position: positie
  humidity: luchtvochtigheid
  percentage: stand
  temperature: temperatuur
  transition: overgang
  value: waarde
  pages: pagina’s
  copies: exemplaren
  format: formaat
  text: tekst
connection:
  the MQTT broker: de MQTT-broker
  the network: het netwerk
