# Translated from the English by a model. No native speaker has checked it.
receipt:
  redacted: Texten har raderats.
  requested: "Ett kommando till {name} har tagits emot."
  waiting:
    other: "Hubben försöker med {name} igen."
    not_due: "Ett kommando till {name} väntar på rätt tidpunkt."
    offline: "{name} är offline. Hubben skickar kommandot när enheten är tillbaka."
    away: "{name} går inte att nå just nu. Hubben skickar kommandot när det går."
    missed: "{name} har inte gjort det än. Hubben fortsätter försöka."
    busy: "Kommandot till {name} måste vänta på andra. Hubben fortsätter försöka."
  held: "Ett kommando till {name} väntar på godkännande."
  admitted: "Ett kommando till {name} väntar på sin tur."
  started: "Ett kommando till {name} skickas."
  completed: "Ett kommando till {name} har lämnats över men är inte bekräftat än."
  verified:
    other: "{name}: {shown}."
    already: "{name}: redan {shown}."
    late: "{name}: {shown} till slut."
    put_right: "{name} missade anropet, och hubben rättade till det. Läge: {shown}."
    list: "{name} visar ändringen."
    settled: "{detail} säger att {name} gjorde det."
  failed:
    other: "{name} gjorde det inte. Läge: {shown}. {detail}"
    unknown_device: "{detail} gav ett kommando till {name}, som inte finns eller har inaktiverats."
    run_stopped: "{name} fick inte kommandot: {detail} stannade före det steget."
    offline: "{name} fick inte kommandot: enheten är offline."
    rejected: "Kommandot till {name} avvisades: {detail}"
    fault: "{name} rapporterar ett fel. Läge: {shown}."
    stalled: "{name} satte igång men kom inte fram. Läge: {shown}."
    witness: "{name} gjorde det inte. Läge enligt {detail}: {shown}."
    reverted: "{name} behöll inte läget. Nu: {shown}."
    tug_of_war: "Hubben slutade hålla kvar {name}, eftersom {detail} hela tiden ändrade tillbaka."
    not_undone: "{detail} ändrade {name}, och hubben lät det vara, eftersom det inte vore säkert att ångra."
    settled: "{detail} säger att {name} inte gjorde det."
    list: "{name} visar inte ändringen. {detail}"
  uncertain:
    other: "{name} svarade inte, så hubben kan inte säga om det fungerade. {detail}"
    echo: "{name} upprepar bara kommandot, så hubben kan inte säga om det fungerade."
    no_job: "{name} listar inte jobbet, så hubben kan inte säga om det blev gjort. Det skickas inte igen. {detail}"
    unobservable: "Kommandot gick till {name}. Resultatet går inte att se."
    already: "{name} verkar redan ha haft det läget men har inte bekräftat det."
    reverted: "{name} behöll inte läget. Nu: {shown}. Enheten kan ha gått tillbaka själv, eller så har någon ändrat den."
    not_pressed: "{name} verkar redan stå i det läget, så inget skickades. Enheten har inte bekräftat det."
    paused: "Hubben pausades innan den såg vad {name} gjorde."
    not_moving: "{name} sågs inte röra sig, så inget skickades: ett stopp kunde ha satt igång enheten."
    offline: "{name} gick offline efter att kommandot hade skickats."
    away: "Kommandot gick till {name}, och sedan bröts kontakten med {detail}."
    restart: "Hubben startade om och kan inte säga om kommandot till {name} fungerade. Kontrollera det."
    storage: "Kommandot gick till {name}, men det går inte att skriva i liggaren, så det saknar utfall."
  superseded:
    other: "Ett nyare kommando till {name} ersatte det här."
    changed_elsewhere: "{name} ändrades på ett sätt som hubben inte bad om. Läge: {shown}."
    called_elsewhere: "Någon annan gav {name} ett kommando, så hubben lät enheten vara."
    taken_over: "Någon annan ändrade {name}, så hubben låter enheten vara."
  refused:
    other: "Inget skickades: {detail}."
    denied: "Inget skickades: kommandot till {name} nekades."
    forbidden: "Inget skickades: behörighet saknas för {name}."
    unconfirmed: "Inget skickades: {name} ignoreras."
  expired:
    other: "Kommandot till {name} löpte ut innan det blev dess tur. Inget skickades."
    away: "Kommandot till {name} löpte ut medan {detail} inte gick att nå. Inget skickades."
    not_decided: "Ingen tog ställning till kommandot till {name} i tid. Inget skickades."
    too_late: "Kommandot till {name} kunde inte skickas i tid, så det ströks. Inget skickades."
    code_lost: "Kommandot till {name} kräver en kod eller text som hubben inte sparar, och den försvann vid en omstart."
    restart: "Hubben startade om innan kommandot till {name} hann skickas. Inget skickades."
  cancelled:
    other: "{detail} tog tillbaka kommandot till {name}. Inget skickades."
    not_permitted: "Kommandot till {name} var inte längre tillåtet när det blev dess tur. Inget skickades."
    goal_cancelled: "Målet för {name} avbröts av {detail}."
    restored: "Målet för {name} kom från en återställd säkerhetskopia, så det ströks."
  job:
    completed: "{name} har skrivit ut det."
    pending: "Jobbet väntar fortfarande på {name}. Det kan ännu skrivas ut. {reasons}"
    held: "{name} håller kvar jobbet. Det kan ännu skrivas ut. {reasons}"
    processing: "{name} har inte slutfört jobbet. {reasons}"
    stopped: "{name} har stannat och har inte gjort det. {reasons}"
    canceled: "Jobbet på {name} avbröts."
    aborted: "{name} gav upp jobbet. {reasons}"
    playing: "{name} spelar det."
    buffering: "{name} tog emot URL:en, men uppspelningen går inte framåt. Kontrollera att enheten kan nå och spela den."
    replaced: "{name} gick vidare till något annat innan det spelades."
  withheld:
    done: "Kommandot till {name} är utfört."
    other: "Kommandot till {name} är inte bekräftat som utfört."
    witness: enhetens sensor
  members:
    name: flera enheter
    count: "{done} av {total} {done, plural, one {är klar} other {är klara}}."
    more: "Och {more} till."
  run:
    count:
      done: "{done} av {total} {done, plural, one {utfört} other {utförda}}"
      none: inga kommandon till enheter
      put_right: "{count} rättades"
      sent: "{count} skickades utan bekräftelse"
      superseded: "{count} togs över"
      waiting: "{count} väntar"
    failure:
      other: "{name} gjorde det inte"
      offline: "{name} är offline"
      unknown_device: "{name} finns inte"
      uncertain: "{name} svarade inte"
      refused: "kommandot till {name} avvisades"
      expired: "kommandot till {name} löpte ut"
    more: "och {more} till"
    ending:
      running: Körningen pågår fortfarande.
      stopped: Ett villkor eller en tidsgräns stoppade körningen.
      cancelled: Körningen stoppades eller startades om innan den var klar.
      unknown: Home Assistant har inget spår av hur körningen slutade.
    died:
      error: "{name} stoppades av ett fel{where}."
      interrupted: "Home Assistant startade om och avbröt {name}{where}."
    at_step: "vid steg {step} ({label})"
    in_script: "i {name}"
    error:
      unknown_action: Åtgärden finns inte.
      template: En mall eller ett värde gick inte att beräkna.
      invalid_data: Åtgärden fick felaktiga data.
      timeout: Steget tog för lång tid.
      stop: Steget självt rapporterar ett fel.
    never: "Det här gjordes aldrig: {what}."
    perhaps: "{what} (om villkoret var uppfyllt)"
    before: "Dessförinnan: {counts}."
    partial: Hubben såg bara en del av körningen.
approval:
  asked: "{name} bad om det."
  asked_shared:
    broker: "Det kom från {name}, som alla med åtkomst till brokern kan använda."
    others: "Det kom från {name}. Hubben kan inte avgöra vem som står bakom."
  guarded: Det är ett skyddat kommando.
  unknown: Det är okänt vad enheten gör, så den är skyddad.
  external: Det skickar eller raderar något, vilket kräver godkännande varje gång.
  unconfirmed: Enheten har bara anmält sig själv. Om du godkänner bekräftar du också att den hör hemma här.
  another_host: En annan värd utger sig nu för att vara den här enheten. Bekräfta bara om du har bytt ut eller återställt den.
  untrusted: "Det bygger på text utifrån: {sources}."
  confirmation:
    what: "Bekräfta {device}"
    why: En enhet som anmäler sig själv hamnar bara i listan. Den får kommandon när någon bekräftar att den hör hemma här.
  satellite:
    what: "Tillåt rutinkommandon från {name}"
    why: "Alla inom hörhåll kan då ge dem och fråga om samma saker som en vuxen: det som är exponerat för Assist, dess historik och det hushållet har bett hubben minnas. Rollen kan ändras under Inställningar > Personer. Skyddade kommandon kräver fortfarande godkännande."
  conflict:
    what: "{device}?"
    why: Källorna är oense, och en ny avläsning avgjorde inte saken. Ditt svar visar hubben vilken den ska lita på.
  memory:
    what: "Låt {name} minnas: ”{device}”"
    why: "Det bygger på text utifrån: {sources}. Om det sparas räknas det fortfarande som opålitligt."
  test:
    what: Testgodkännande
    why: "{name} kontrollerar att förfrågningar kommer fram. Inget kommer att röra sig."
script:
  lost: Attest Hub svarade inte. Det är oklart om kommandot togs emot.
  sent: Attest Hub är nere. Kommandot skickades direkt och kontrollerades inte.
  not_routine: Attest Hub är nere, och utan den skickas bara rutinkommandon.
  goal: Attest Hub är nere, och bara den kan starta eller avsluta ett kommando senare. Inget skickades.
  changed: Attest Hub är nere, och någon har ändrat enheten sedan kommandot gavs. Inget skickades.
  title: Attest Hub gick inte att nå när en automatisering behövde den
command:
  other: "{name}: {command}"
  turn_on: "Slå på {name}"
  turn_off: "Stäng av {name}"
  toggle: "Växla {name}"
  lock: "Lås {name}"
  unlock: "Lås upp {name}"
  open: "Öppna {name}"
  open_cover: "Öppna {name}"
  close_cover: "Stäng {name}"
  stop_cover: "Stoppa {name}"
  set_cover_position: "Flytta {name}"
  open_valve: "Öppna {name}"
  close_valve: "Stäng {name}"
  alarm_disarm: "Larma av {name}"
  alarm_arm_away: "Larma på {name}"
  press: "Tryck på {name}"
  set_temperature: "Ställ in {name}"
  set_value: "Ställ in {name}"
  select_option: "Ställ in {name}"
  media_play: "Spela på {name}"
  media_pause: "Pausa {name}"
  media_play_pause: "Spela eller pausa {name}"
  media_stop: "Stoppa {name}"
  play_media: "Spela på {name}"
  print: "Skriv ut på {name}"
  cancel_job: "Avbryt utskriften på {name}"
  start: "Starta {name}"
  return_to_base: "Skicka {name} till dockan"
state:
  heat: i värmeläge
  cool: i kylläge
  heat_cool: i värme- och kylläge
  auto: i autoläge
  dry: i avfuktningsläge
  fan_only: i fläktläge
  error: i felläge
  done: klart
  "on": på
  "off": av
  locked: låst
  unlocked: upplåst
  locking: låser
  unlocking: låser upp
  jammed: har fastnat
  open: öppet
  closed: stängt
  opening: öppnar
  closing: stänger
  stopped: stoppat
  unavailable: otillgängligt
  unknown: okänt
  playing: spelar
  paused: pausat
  idle: inaktivt
  standby: i viloläge
  cleaning: städar
  returning: på väg tillbaka
  docked: i dockan
  disarmed: avlarmat
  arming: larmar på
  armed_away: larmat (borta)
  armed_home: larmat (hemma)
  armed_night: larmat (natt)
  armed_vacation: larmat (semester)
  triggered: utlöst
  home: hemma
  not_home: borta
  printing: skriver ut
  buffering: buffrar
  pending: väntar
  held: kvarhållet
  processing: bearbetar
  completed: slutfört
attribute:
  current_position: position
  current_tilt_position: lutning
  color_temp_kelvin: färgtemperatur
  hs_color: färg
  is_volume_muted: ljud av
  sensor: sensorvärde
  volume_level: volym
  media_content_id: URL
  media_content_type: typ
  own_jobs: oavslutade jobb
  brightness: ljusstyrka
  position: position
  humidity: luftfuktighet
  percentage: nivå
  temperature: temperatur
  transition: övergång
  value: värde
  pages: sidor
  copies: kopior
  format: format
  text: text
connection:
  the MQTT broker: MQTT-brokern
  the network: nätverket
