# Translated from the English by a model. No native speaker has checked it.
ui:
  just_now: nyss
  loading: Läser in
  close: Stäng
  cancel: Avbryt
  more: "Visa fler ({more})"
  code: Kod
  sends: "{attempts} försök"
  no_reading: Inget värde än
  believed: inte bekräftat
  unconfirmed: Ny och inte bekräftad
  no_driver: Ingen drivrutin
  low: "{supply} börjar ta slut"
  no_commands: Inga kommandon än. Varje kommando visas här, med vad som faktiskt hände.
  no_own_commands: Du har inte gett några kommandon än.
  mended: upprepat av hubben
  put_right: Rättat
  paused: Attest Hub är pausad. Den bevakar inte, gör inga omförsök och varnar bara om viktiga enheter.
  no_approvals: Inget väntar på beslut.
  away: Attest Hub svarar inte. Det du ser kan vara inaktuellt. Försöker igen…
  never_reached: Attest Hub går inte att nå från den här webbläsaren. Är den igång? Försöker igen…
  connection_away: "Ingen anslutning till {name}. Kommandon väntar tills de löper ut."
  storage: Det går inte att skriva i liggaren, så inga kommandon tas emot. Är disken full?
  owner: Ägare
  error:
    other: "Det gick inte: {detail}."
    unreachable: Attest Hub svarade inte.
    unauthorized: Attest Hub godtar inte den här inloggningen.
    forbidden: Din roll tillåter inte det.
    not_found: Det finns inte kvar. Någon kan ha hunnit före.
    too_many_guesses: För många felaktiga försök. Vänta en stund.
    invalid: Något av det du angav stämmer inte. Kontrollera och försök igen.
    too_big: Något av det du angav är för långt eller för stort.
    too_small: Något saknas eller är för litet.
    unknown_device: Hubben känner inte till den enheten.
    too_large: Det är för stort.
    internal: Något gick fel i hubben. Det står mer i loggen.
  outcome:
    requested: Mottaget
    held: Ska godkännas
    waiting: Väntar
    admitted: I kö
    started: Skickar
    completed: Kontrollerar
    verified: Verifierat
    failed: Misslyckat
    uncertain: Osäkert
    sent: Skickat
    already: Oförändrat
    superseded: Ersatt
    refused: Avvisat
    expired: Utgånget
    cancelled: Återtaget
  grade:
    controller: Enligt Home Assistant
    z2m: Enligt Zigbee2MQTT
    tool: Enligt drivrutinen
    device: Enligt enheten
    witness: En sensor såg det
    person: En person såg det
  tap:
    sure: "{what}?"
    guarded: Det här kan öppna huset eller är markerat som riskabelt. Ingen annan tillfrågas.
    unknown: Hubben vet inte vad det här sätter igång. Ingen annan tillfrågas.
    external: Det här når utanför huset och går inte att ångra.
    asks: En vuxen måste säga ja först.
    ask: Fråga
    waiting:
      offline: Väntar på enheten
    failed:
      offline: "Misslyckat: offline"
      fault: "Misslyckat: enhetsfel"
      stalled: "Misslyckat: fastnade"
    uncertain:
      echo: Skickat, obekräftat
      unobservable: Skickat, obekräftat
    refused:
      denied: Nekat av en vuxen
    expired:
      not_decided: Ingen godkände i tid
      away: "Utgånget: frånkopplad"
  risk:
    routine: Rutin
    guarded: Skyddat
    external: Externt
    exposed: Öppet för Assist
    unknown: Okänd verkan
  control:
    lock: Lås
    unlock: Lås upp
    open_valve: Öppna
    close_valve: Stäng
    alarm_arm_away: Larma på
    alarm_disarm: Larma av
    start: Starta
    return_to_base: Docka
    press: Tryck
    print: Skriv ut…
    cancel_job: Avbryt
    turn_on: Kör
  approval:
    approve: Godkänn
    deny: Neka
    confirm: Bekräfta
    ignore: Ignorera
    "yes": Ja
    "no": Nej
    left: "{left} kvar"
    waiting: Väntar på att en vuxen ska bestämma.
    over: Det här väntar inte längre.
    always: "Tillåt alltid {name} att göra detta"
    always_shared:
      broker: Alla som kan publicera till brokern kan använda den här tillåtelsen.
      others: Även andra agerar under det här namnet och kan använda tillåtelsen.
    news: "Godkännande krävs: {what}"
  goal:
    scheduled: "Startar om {left}"
    trying: "Försöker i {left}"
    running: "Slutar om {left}"
    held: "Hålls i {left}"
    due: "Dags om {left}"
    ending: Dags, inte klart än
    on_time: Längsta drifttid
    then: "Sedan: {what}"
    cancel: Avbryt
    leaves: "Om du avbryter lämnas enheten som den är: det som är på förblir på."
  why:
    title: Varför?
    none: Hubben känner inte till något kommando till den här enheten.
    by_others: Det senaste kommandot var någon annans. Sådana ser bara vuxna.
    truncated: Äldre orsaker visas inte.
    withdraw: Ta tillbaka
    settle: Hubben kunde inte se vad som hände. Såg du?
    did: Det fungerade
    did_not: Det fungerade inte
card:
  name:
    card: Attest Hub
    tile: Attest Hub-ruta
    badge: Attest Hub
  description:
    card: Godkännanden och vad varje kommando faktiskt ledde till.
    tile: En enhet och vad ett tryck faktiskt ledde till.
    badge: Om allt är bra eller om du behövs.
  badge:
    loading: Attest Hub
    away: Hubben svarar inte
    approvals: "{count} att godkänna"
    troubles: "{count} att se över"
    stopped: Hubben tar inga kommandon
    disconnected: Anslutningen bröts
    paused: Hubben är pausad
    well: Allt är bra
    running: Hubben är igång
    nothing: Du behöver inte göra något.
  approvals: Godkännanden
  devices: Enheter
  goals: Schemalagt
  troubles: Kvar att se över
  recent: Senaste kommandon
  no_device: "Hubben känner inte till {name}. Redigera kortet och välj en annan enhet."
  hidden_device: "Du får inte se {name}. Be en ägare av Attest Hub om åtkomst."
  guest: "Som gäst kan du bara titta, och inte på allt. Vill du göra mer kan du be en ägare ändra rollen för {name} i Attest Hub, under Inställningar > Personer."
  choose_device: Redigera kortet och välj en enhet.
  label:
    title: Rubrik
    name: Namn
    entity: Entitet
    device: Eller en av hubbens egna enheter
    entities: Entiteter
    devices: Hubbens egna enheter
    recent: Senaste kommandon
    goals: Visa schemalagt
    approvals: Visa godkännanden
  invalid:
    title: title måste vara text.
    name: name måste vara text.
    entity: entity måste vara ett enda entitets-id.
    device: device måste vara ett enda enhets-id.
    entities: "entities måste vara en lista med högst {devices} entitets-id."
    devices: "devices måste vara en lista med högst {devices} enhets-id."
    approvals: approvals måste vara true eller false.
    goals: goals måste vara true eller false.
    recent: "recent måste vara ett heltal från 0 till {recent}."
