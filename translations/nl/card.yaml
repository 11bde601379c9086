# Translated from the English by a model. No native speaker has checked it.
ui:
  just_now: zojuist
  loading: Laden
  close: Sluiten
  cancel: Annuleren
  more: "Meer tonen ({more})"
  code: Code
  sends: "{attempts, plural, one {# poging} other {# pogingen}}"
  no_reading: Nog geen meting
  believed: niet bevestigd
  unconfirmed: Nieuw, niet bevestigd
  no_driver: Geen driver
  low: "{supply} is bijna op"
  no_commands: Nog geen opdrachten. Elke opdracht verschijnt hier, met wat er echt van kwam.
  no_own_commands: Je hebt nog geen opdrachten gegeven.
  mended: herhaald door de hub
  put_right: Rechtgezet
  paused: Attest Hub is gepauzeerd. De hub bewaakt en herhaalt niets, en waarschuwt alleen voor belangrijke apparaten.
  no_approvals: Er wacht niets op een beslissing.
  away: Attest Hub antwoordt niet. Wat je ziet kan verouderd zijn. Opnieuw proberen…
  never_reached: Attest Hub is niet bereikbaar vanuit deze browser. Draait de hub? Opnieuw proberen…
  connection_away: "Geen verbinding met {name}. Opdrachten wachten erop tot ze verlopen."
  storage: Er kan niet naar het register worden geschreven, dus er wordt geen opdracht aangenomen. Is de schijf vol?
  owner: Eigenaar
  error:
    other: "Dat is niet gelukt: {detail}."
    unreachable: Attest Hub gaf geen antwoord.
    unauthorized: Attest Hub accepteert deze aanmelding niet.
    forbidden: Je rol staat dat niet toe.
    not_found: Dat is er niet meer. Misschien was iemand je voor.
    too_many_guesses: Te veel foute pogingen. Wacht even.
    invalid: Iets in de invoer klopt niet. Controleer het en probeer het opnieuw.
    too_big: Iets in de invoer is te lang of te groot.
    too_small: Iets in de invoer ontbreekt of is te klein.
    unknown_device: De hub kent dat apparaat niet.
    too_large: Dat is te groot.
    internal: Er ging iets mis in de hub. In het log staat meer.
  outcome:
    requested: Ontvangen
    held: Goedkeuring nodig
    waiting: Wacht
    admitted: In wachtrij
    started: Versturen
    completed: Controleren
    verified: Geverifieerd
    failed: Mislukt
    uncertain: Onzeker
    sent: Verstuurd
    already: Ongewijzigd
    superseded: Vervangen
    refused: Geweigerd
    expired: Verlopen
    cancelled: Ingetrokken
  grade:
    controller: Home Assistant zegt het
    z2m: Zigbee2MQTT zegt het
    tool: De driver zegt het
    device: Het apparaat zegt het
    witness: Een sensor zag het
    person: Iemand zag het
  tap:
    sure: "{what}?"
    guarded: Dit kan het huis openen, of is als riskant gemarkeerd. Het wordt aan niemand anders gevraagd.
    unknown: De hub weet niet wat dit in gang zet. Het wordt aan niemand anders gevraagd.
    external: Dit reikt tot buiten het huis en is niet terug te draaien.
    asks: Een volwassene moet eerst akkoord gaan.
    ask: Vragen
    waiting:
      offline: Wacht op het apparaat
    failed:
      offline: "Mislukt: was offline"
      fault: "Mislukt: storing"
      stalled: "Mislukt: liep vast"
    uncertain:
      echo: Verstuurd, onbevestigd
      unobservable: Verstuurd, onbevestigd
    refused:
      denied: Volwassene wees het af
    expired:
      not_decided: Niet tijdig goedgekeurd
      away: "Verlopen: niet verbonden"
  risk:
    routine: Gewoon
    guarded: Beveiligd
    external: Extern
    exposed: Open voor Assist
    unknown: Onbekend effect
  control:
    lock: Vergrendelen
    unlock: Ontgrendelen
    open_valve: Openen
    close_valve: Sluiten
    alarm_arm_away: Inschakelen
    alarm_disarm: Uitschakelen
    start: Starten
    return_to_base: Naar dock
    press: Indrukken
    print: Afdrukken…
    cancel_job: Annuleren
    turn_on: Uitvoeren
  approval:
    approve: Goedkeuren
    deny: Afwijzen
    confirm: Bevestigen
    ignore: Negeren
    "yes": Ja
    "no": Nee
    left: "nog {left}"
    waiting: Wacht tot een volwassene beslist.
    over: Dit wacht niet meer.
    always: "{name} mag dit altijd doen"
    always_shared:
      broker: Iedereen die naar de broker kan publiceren, kan deze toestemming gebruiken.
      others: Ook anderen handelen onder deze naam en kunnen deze toestemming gebruiken.
    news: "Goedkeuring nodig: {what}"
  goal:
    scheduled: "Start over {left}"
    trying: "Probeert nog {left}"
    running: "Eindigt over {left}"
    held: "Houdt nog {left} vast"
    due: "Gepland over {left}"
    ending: Moet nog gebeuren
    on_time: Maximale aan-tijd
    then: "Daarna: {what}"
    cancel: Annuleren
    leaves: "Bij annuleren blijft het apparaat zoals het is: wat aan is, blijft aan."
  why:
    title: Waarom?
    none: De hub kent geen opdracht aan dit apparaat.
    by_others: De laatste opdracht was van iemand anders. Die ziet alleen een volwassene.
    truncated: Oudere oorzaken zijn weggelaten.
    withdraw: Intrekken
    settle: De hub kon niet zien wat er gebeurde. Jij wel?
    did: Het is gelukt
    did_not: Niet gelukt
card:
  name:
    card: Attest Hub
    tile: Attest Hub-tegel
    badge: Attest Hub
  description:
    card: Goedkeuringen, en wat er echt van elke opdracht kwam.
    tile: Eén apparaat, en wat er echt van een tik kwam.
    badge: Of alles in orde is, of dat iets je aandacht vraagt.
  badge:
    loading: Attest Hub
    away: Hub antwoordt niet
    approvals: "{count} goed te keuren"
    troubles: "{count, plural, one {# vraagt} other {# vragen}} aandacht"
    stopped: Hub weigert opdrachten
    disconnected: Verbinding verbroken
    paused: Hub gepauzeerd
    well: Alles in orde
    running: Hub draait
    nothing: Niets vraagt je aandacht.
  approvals: Goedkeuringen
  devices: Apparaten
  goals: Gepland
  troubles: Vraagt nog aandacht
  recent: Recente opdrachten
  no_device: "De hub kent {name} niet. Bewerk de kaart en kies een ander apparaat."
  hidden_device: "Je mag {name} niet zien. Vraag een eigenaar van Attest Hub om toegang."
  guest: "Als gast kun je alleen kijken, en niet naar alles. Wil je meer, vraag dan een eigenaar om de rol van {name} te wijzigen in Attest Hub, onder Instellingen en dan Personen."
  choose_device: Bewerk de kaart en kies een apparaat.
  label:
    title: Titel
    name: Naam
    entity: Entiteit
    device: Of een eigen apparaat van de hub
    entities: Entiteiten
    devices: Eigen apparaten van de hub
    recent: Recente opdrachten
    goals: Tonen wat gepland is
    approvals: Goedkeuringen tonen
  invalid:
    title: title moet tekst zijn.
    name: name moet tekst zijn.
    entity: entity moet één entiteit-ID zijn.
    device: device moet één apparaat-ID zijn.
    entities: "entities moet een lijst van hoogstens {devices} entiteit-ID’s zijn."
    devices: "devices moet een lijst van hoogstens {devices} apparaat-ID’s zijn."
    approvals: approvals moet true of false zijn.
    goals: goals moet true of false zijn.
    recent: "recent moet een geheel getal van 0 tot en met {recent} zijn."
