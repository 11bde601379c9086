# Translated from the English by a model. No native speaker has checked it.
trace:
  boot: Hubben startade.
  policy: "{who} satte regeln som tillåter det."
  renamed: Regeln följde med en entitet till dess nya id.
  heard: "Hubben hörde från {who}: ”{text}”"
  usage: "{purpose} ({model}) tog {seconds} s och {tokens} token."
  usage_unknown: "{purpose} ({model}) tog {seconds} s; antalet token är okänt."
  purpose:
    planner: Planeringen
    reader: Läsningen
    embedding: Sökningen
  request: "{who} begärde: {what}."
  sent_once:
    door: Det skickas bara en gång, eftersom enheten kan styra en dörr. En ägare kan se över det.
    pulse: Det skickas bara en gång, eftersom enheten har setts gå tillbaka av sig själv.
    toggle: Det skickas bara en gång, eftersom en andra sändning kan upphäva den första.
  watched: "{who} anropade: {what}. Hubben såg bara på."
  watched_through: "{who} anropade, via {through}: {what}. Hubben såg bara på."
  mends: "Hubben upprepade anropet från {who}: {what}."
  step: "Hubben försökte åt {who}: {what}."
  owed:
    ending: "Målet som {who} satte skulle sluta med: {what}."
    undo: "{against} ändrade läget medan {who} lät hålla kvar det, så hubben började återställa det: {what}."
    on_time: "Enheten hade nått sin längsta drifttid: {what}."
  timing:
    after: "Det skulle starta efter {time}."
    at: "Det skulle starta {time}."
    within: "Försöken skulle pågå i {time}."
    for: "Det skulle vara i {time}."
    until: "Det skulle vara till {time}."
    hold: Automatiseringar skulle inte ändra det under tiden.
  duration:
    seconds: "{count, plural, one {# sekund} other {# sekunder}}"
    minutes: "{count, plural, one {# minut} other {# minuter}}"
    hours: "{count, plural, one {# timme} other {# timmar}}"
  held: "Det fick vänta på godkännande. {why}"
  approve: "{who} godkände det."
  deny: "{who} nekade det."
  approve_by_phone: "{who} godkände det i sin telefon."
  deny_by_phone: "{who} nekade det i sin telefon."
  testimony: "{who} berättade hur det gick."
  own_request: "{who} hade loggat in, så förfrågan var sitt eget godkännande."
  confirmed: Enheten bekräftades, så förfrågan gick vidare.
  shared: Ett likadant kommando pågick, så den här förfrågan delar dess utfall.
  attempt: "Försök {attempt} började."
  after_miss: "Enheten visade fortfarande {shown}, så försök {attempt} började."
  after_silence: "Inget svar kom, så försök {attempt} började."
  more_attempts: "Så fortsatte det fram till försök {attempt}."
  checkpoint: Sändningen nådde en kontrollpunkt.
  handover: "Sändningen slutfördes inte: {detail}"
  reading: "Enheten rapporterade: {shown}."
  resumed: Efter omstarten lästes enheten av igen.
  task:
    open: "{who} skapade en uppgift."
    accepted: "{who} tog uppgiften och reserverade dess enheter."
    reported: "{who} rapporterade om uppgiften."
  import: Det som följer är importerat. Det kommer från en annan liggare, och den här hubben såg inget av det.
  restored: En säkerhetskopia återställdes.
  hidden: "(Raderat, eller inget du får se.)"
cause:
  asked: "{who} bad om det {ago}"
  through: "{who} gjorde det via {through}, {ago}"
  goal: "ett mål som {who} satte gjorde det {ago}"
  goal_ended: "tiden som {who} satte gick ut {ago}"
  fault: "det kom av ett kommando som {who} gav {ago}"
  unsure: "läget ändrades {ago}, en stund efter ett kommando från {who}, så det var antingen det eller en brytare"
  thermostat: "{who} slog om den {ago}"
  device: "läget ändrades {ago} utan något kommando, så det var en brytare, en fjärrkontroll eller enheten själv"
  returned: "enheten kom tillbaka så {ago}, efter att ha varit offline"
  unwatched: läget ändrades medan hubben inte bevakade
  unknown: hubben har inte sett läget ändras
  withheld: det senaste kommandot var någon annans
  trigger:
    entity: "utlösaren var {entity}"
    time: utlösaren var tiden
    sun: utlösaren var solen
    start: utlösaren var att Home Assistant startade
    mqtt: utlösaren var ett MQTT-meddelande
    event: utlösaren var en händelse
    webhook: utlösaren var en webhook
    tag: utlösaren var en tagg
  not:
    lost: "{who} skickade kommandot {ago}, men {outcome}"
    error: "{who} stoppades {ago} av {error}"
    condition: "{who} utlöstes {ago} men stoppades av {condition}"
    other_branch: "{who} kördes {ago} men kom inte till det steget"
    step_disabled: "{who} kördes {ago}, men steg {step} är inaktiverat"
    busy: "{who} utlöstes {ago} men kördes redan"
    running: "{who} utlöstes {ago} och har inte kommit till det steget än"
    stopped: "{who} utlöstes {ago} men stoppades före det steget"
    switched_off: "{who} har stängts av"
    broken: "{who} kunde inte läsas in av Home Assistant"
    sent: "{who} skickade kommandot {ago}, och hubben har inget bevis på hur det gick"
    done: "{who} gjorde det senast {ago}, och det fungerade"
    not_triggered: "{who} kördes senast {ago}, och Home Assistant har inget spår av en körning som skulle göra det"
    never_triggered: "{who} har aldrig utlösts"
    no_trace: "{who} saknar id, så Home Assistant sparar inga spår"
    unread: "spåren för {who} gick inte att läsa"
    in_script: "{told}, i {script}"
    none: hubben hittar ingen automatisering som skulle göra det
  condition:
    entities: "villkoret för {entities}"
    time: tidsvillkoret
    sun: solvillkoret
    template: ett mallvillkor
    other: ett villkor
  error:
    unknown_action: en åtgärd som inte finns
    template: ett fel i en mall
    invalid_data: en åtgärd med ogiltiga data
    timeout: en tidsgräns
    other: ett fel
  lost:
    offline: enheten var offline
    failed: enheten gjorde det inte
    uncertain: enheten svarade inte
    superseded: något annat gick före
    refused: hubben avvisade det
    expired: det löpte ut
    cancelled: det avbröts
  ask:
    "on": Varför slogs den inte på?
    "off": Varför stängdes den inte av?
    open: Varför öppnades den inte?
    closed: Varför stängdes den inte?
    locked: Varför låstes den inte?
    unlocked: Varför låstes den inte upp?
    any: Vad gjorde dess automatiseringar?
  incomplete:
    withheld: bara en vuxen kan fråga vad automatiseringarna gjorde
    away: automatiseringarna går inte att läsa, eftersom Home Assistant inte är ansluten
    busy: automatiseringarna går inte att läsa just nu, så fråga igen om en stund
    unread: vissa automatiseringar gick inte att läsa
    more: det finns fler automatiseringar som kan göra det
