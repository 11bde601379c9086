# Translated from the English by a model. No native speaker has checked it.
health:
  well: Inget krånglar, alla enheter kan bekräftas, ingen sensor har tystnat och ingen skyddad enhet går att röststyra.
  voice:
    title: Inte skyddade mot röststyrning
    remedy: Sluta exponera dem för Assist under Inställningar > Röstassistenter > Exponera i Home Assistant.
    local: "Alla inom hörhåll kan styra den: den är exponerad för Assist, och kommandon hanteras lokalt av {assistants}."
    exposed: Den är exponerad för Assist, så en assistent kan styra den utan hubben.
  incidents:
    title: Krånglar nu
    remedy: Kontrollera ström och anslutning. Varningen upphör när enheten har begärt läge eller någon har ordnat saken.
    offline: "Offline när den behövdes, sedan {since}."
    failing: "Följer inte kommandon, sedan {since}."
  weeks:
    title: Vad hubben har gjort
    from: "Veckan från {date}"
    earlier: Tidigare veckor
    commands: "{commands, plural, one {# kommando} other {# kommandon}}, {misses, plural, =0 {inga missar} one {# miss} other {# missar}}."
    put_right: "Hubben rättade till {count}: {how}."
    by:
      repeat: "{count} genom att skicka igen"
      goal: "{count} med ett mål"
      auto_retry: "{count} med automatiska omförsök"
    unpowered: "{count, plural, one {# miss} other {# missar}} gällde en enhet som var avstängd med väggbrytaren."
  notice:
    title: Din vecka med Attest Hub
    more: "Hälsorapporten har {more} till."
  misses: "{of, plural, one {Det enda kommandot den senaste veckan missades.} other {{misses} av # kommandon den senaste veckan missades.}}"
  put_right: "{count} rättades till."
  trend:
    worse: Det är sämre än förut.
    better: Det är bättre än förut.
    steady: Det är ungefär som förut.
  advice:
    together: Den krånglar oftast samtidigt med andra, så se vad de har gemensamt.
    battery: Byt eller ladda batteriet.
    signal: Sätt en router eller repeater närmare.
    offline: Den är ofta offline, så kontrollera ström och anslutning.
    dead: Den har inte följt något av dem, så starta om den eller parkoppla den igen.
    auto_retry: Slå på automatiska omförsök för den och sätt en router eller repeater närmare.
    range: Sätt en router eller repeater närmare, och byt ut enheten om det inte hjälper.
    missing: Den anropar en entitet som inte finns, så redigera den och välj rätt entitet.
    stopped: Den har stoppats av ett fel, så öppna spåret i Home Assistant och rätta det steget.
    device: "De flesta gällde {name}, så se över den enheten."
    spread: De gällde många enheter, så slå på automatiska omförsök eller låt den styra färre åt gången.
    none: Det kan vara en slump, så du behöver inte göra något än.
  sensors:
    title: Batterier och signal
    remedy: Värdena kommer från varje enhets egna sensorer.
    low: Batteriet är svagt.
    battery: "Batteriet är på {value} {unit}."
    signal: "Signalen är svag ({value} {unit})."
    troubled: Det kan vara därför den har missat kommandon eller tystnat.
  together:
    title: De här krånglar samtidigt
    remedy: Se vad de har gemensamt innan du byter ut någon av dem.
    times: "De här {count} har missat samtidigt {times} gånger på fyra veckor."
    area: "De finns i området {area}."
    gateway: De sitter bakom samma gateway.
    time: "Det händer mellan {from} och {to}."
    advice:
      time: Ta reda på vad som körs då, till exempel en routeromstart eller säkerhetskopiering, och flytta det eller kommandona.
      area: Kontrollera strömmen där, och närmaste router eller repeater.
      gateway: Kontrollera gatewayens ström, anslutning och radiokanal.
      other: Kontrollera nätverket och strömmen som de delar.
  conflicts:
    title: Automatiseringar som motverkar varandra
    remedy: Det senare kommandot vinner, oavsett vad som var tänkt.
    undone: "”{other}” upphävde dess kommando till {devices} inom några sekunder, {times} av de senaste {of} gångerna. Ge den ena ett villkor eller slå ihop dem."
  unreliable:
    title: Minst pålitliga
    remedy: De här missade flest kommandon den senaste veckan.
  automations:
    title: Automatiseringar med flest missar
    remedy: Varje enhet som en automatisering styr räknas som ett kommando.
  unpowered:
    title: Troligen avstängda med väggbrytaren
    remedy: De behöver inte bytas ut. Låt väggbrytarna vara på, eller markera enheterna som ofta strömlösa. Om någon alltid har ström, kontrollera signalen.
    offline: "{of, plural, one {Den var offline vid sitt enda kommando den senaste veckan.} other {Den var offline vid {offline} av sina # kommandon den senaste veckan.}}"
  echoing:
    title: De här kan inte bekräftas
    remedy: De visar ett kommando som utfört oavsett vad som hände. Ge dem ett sätt att rapportera, eller låt en sensor kontrollera dem.
  silent:
    title: Tysta sensorer
    remedy: Kontrollera batterier och räckvidd. Stäng av varningen för en som ska vara tyst.
    certain: "Den brukade höra av sig regelbundet men har varit tyst sedan {since}."
    unsure: "Oförändrad sedan {since}. Det går inte att avgöra om den har tystnat eller bara inte har något nytt."
  problem:
    damaged:
      text: "{subject} är skadad ({detail})."
      remedy: Starta om hubben. Den lägger filen åt sidan, behåller det som går att läsa och fortsätter.
    set_aside:
      text: "{subject} var skadad och har lagts åt sidan som {detail}."
    missing:
      text: "{subject} saknas eller är tom, eller så var det så vid senaste start."
    rejected:
      text: "{subject} stämde inte med liggaren och har lagts åt sidan som {detail}."
      remedy: Det är liggaren som gäller. Kontrollera personer, token och godkännanden under Inställningar i panelen, och gör eventuella ändringar där.
    loss:
      ledger_db: Hubben har behållit allt som gick att läsa, och ”attest-hub ledger verify” anger vilka poster som är förlorade. Bara en säkerhetskopia kan få tillbaka dem. Det här meddelandet försvinner med filen efter en vecka.
      ledger_db_wal: Den senaste historiken kan ha gått förlorad med den. Kontrollera personer, token och godkännanden under Inställningar i panelen.
      beliefs_db: Hubben kan ha glömt det den har fått veta. Stoppa den och lägg tillbaka beliefs.db från en säkerhetskopia, eller berätta det igen.
      tool_credentials_json: Tillåt verktygen som hade inloggningsuppgifter på nytt.
      hub_mark: Hubben skapar den på nytt. Om den meddelar att en säkerhetskopia har återställts kvitterar du det i panelen, under Inställningar > Liggare.
      segments: Stoppa hubben och lägg tillbaka mappen från en säkerhetskopia.
      other: Hubben skapar den på nytt, och inget går förlorat.
    unwritable:
      text: "Det går inte att skriva till {subject} ({detail})."
      remedy: Kontrollera ledigt utrymme och datamappens behörigheter. Hubben försöker igen av sig själv.
    ledger_damaged:
      text: "{subject} är skadad ({detail}). Försegling, storleksgränsen och viss historik kanske inte fungerar."
      remedy: Starta om hubben, så behålls allt som går att läsa. Om skadan består återställer du datamappen från en säkerhetskopia.
    ledger_altered:
      text: "Kedjan i {subject} är bruten ({detail})."
      remedy: Återställ datamappen från en säkerhetskopia. Lita till dess inte på historiken från och med den posten.
    segment_damaged:
      text: "{subject} är skadad ({detail}), så viss gammal historik går inte att läsa."
      remedy: Lägg tillbaka filen från en säkerhetskopia och starta om hubben.
    segment_missing:
      text: "{subject} saknas, och därmed posterna {detail}."
      remedy: Lägg tillbaka de saknade filerna under segments/ från en säkerhetskopia och starta om hubben.
    sealing:
      text: "Gammal historik går inte att försegla, så {subject} fortsätter växa ({detail})."
      remedy: Frigör utrymme i datamappen eller laga filen som anges. Hubben försöker igen av sig själv.
    size_cap:
      text: "Historiken går inte att hålla under history.max_mb ({detail})."
      remedy: Frigör utrymme i datamappen eller laga filen som anges. Hubben försöker igen av sig själv.
    redaction:
      text: "Text som nu ska raderas går inte att radera ({detail})."
      remedy: Frigör utrymme i datamappen eller laga filen som anges. Hubben försöker igen av sig själv.
    port:
      text: "Wyoming-porten går inte att öppna, så Assist når inte hubben ({detail})."
      remedy: "Stoppa det som använder porten, eller ändra {subject}.host eller {subject}.port. Hubben försöker igen av sig själv."
    http_port:
      text: "HTTP-porten går inte att öppna, så program når inte hubben ({detail})."
      remedy: "Stoppa det som använder porten, eller ändra {subject}.host eller {subject}.port. Hubben försöker igen av sig själv."
    discovery:
      text: "Upptäckten fungerar inte ({detail})."
      remedy: Kontrollera discovery.interfaces och den här datorns nätverk.
