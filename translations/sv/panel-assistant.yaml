# Translated from the English by a model. No native speaker has checked it.
panel:
  memory:
    title: Minne
    tell_title: Berätta något för hubben
    tell_help: Skriv på engelska eller tyska, till exempel ”remember that the spare key is in the shed”. Bara du ser det, om du inte börjar med ”remember for everyone”.
    statement: Ett påstående
    tell: Berätta
    nothing_asserted: Där finns inget att minnas. Säg hur något är.
    told: Det den har fått veta
    none: Inget än.
    search: Sök
    forget: Glöm
    forget_title: Glömma det här?
  questions:
    title: Frågor
    own: Dina frågor
    own_help: Ställ en fråga till flera enheter, till exempel ”Någon hemma”. Svaret blir en sensor i Home Assistant.
    none: En ägare kan lägga till frågor, till exempel ”Någon hemma”.
    house: Personer och dörrar
    house_help: Hubben jämför dem av sig själv, eftersom flera enheter rapporterar om var och en.
    add: Lägg till en fråga
    edit: Redigera
    edit_title: Redigera frågan
    remove_title: "Ta bort ”{name}”?"
    remove_help: Sensorn försvinner också från Home Assistant.
    name: Frågan
    name_help: Den kan ställas med rösten med de här orden, på engelska eller tyska.
    example: Någon hemma
    sources: Vad som betyder ja
    add_source: Lägg till enhet eller person
    means_yes: "Vad som betyder ja för {name}"
    comparison: "Hur {name} jämförs"
    when:
      state: "visar {state}"
      is: är
      above: är över
      at_least: är minst
      below: är under
      at_most: är högst
    combine:
      title: Svaret är ja om
      any: Någon av dem säger det
      any_help: För ”Någon hemma” eller ”Något fönster öppet”
      all: Alla säger det
      all_help: För ”Allt låst”
      weigh: Mer talar för än emot
      weigh_help: För sensorer som bevakar samma sak, som en garageportsöppnare och portens magnetkontakt
    no_sources: Lägg till minst en enhet eller person.
    name_taken: Det finns redan en fråga med de orden.
    never: "{name} kan aldrig svara ja på det. Ändra eller ta bort det."
    too_many: Det finns inte plats för fler frågor. Ta bort en först.
    advanced: Avancerat
    framework: Ramverk
    framework_help: Hur hubben bedömer enheter som är oense. Standardvalet passar de flesta hem.
    default: "Standard ({name})"
    problem: "{file} lästes inte in: {message}"
  beliefs:
    answer:
      accepted: "{answer}: {why}."
      likely: "{answer}, troligen: {why}."
      tentative: "{answer}, kanske: {why}."
      against: "Men {against}."
      contested: "Svårt att säga: {why}."
      unknown: "Okänt: {why}."
      no_sources: Okänt, eftersom enheterna är borta.
      told: "{answer}: {who} sa det {ago}."
      more: "{more} till"
    clause:
      is: "{name} visar {state}"
      silent: "{name} säger inget"
      moves: "{name} ser rörelse"
      still: "{name} ser ingen rörelse"
      still_for: "{name} har inte sett någon rörelse på {span}"
    state:
      home: hemma
      away: borta
      detected: utlöst
      clear: lugnt
      wet: vått
      dry: torrt
      connected: anslutet
      disconnected: frånkopplat
      low: lågt
      normal: normalt
      problem: problem
      ok: OK
    status:
      contested: andra säger emot
      rejected: troligen inte sant
    checked: "kontrollerat av {who}"
    really: Vad stämmer?
    is_true: Stämmer det?
    workings: Så kom hubben fram till det
    untrusted: "Det här bygger på text utifrån: {sources}"
    value:
      "yes": Ja
      "no": Nej
      home: Hemma
      not_home: Borta
      already: redan så
      not_yet: inte så än
    score: "Poäng {score}, okalibrerad."
    estimate: "Av {resolved} {resolved, plural, one {förutsägelse} other {förutsägelser}} med poäng från {from} till {to} slog {percent} % in."
    no_estimate: "Det finns ingen kalibrerad skattning: {resolved} av de {needs} förutsägelser som behövs med poäng från {from} till {to} har avgjorts."
    repeats: upprepar bara de andra
    stance:
      asserts: "{who} sa det"
      denies: "{who} förnekade det"
      doubts: "{who} tvivlade på det"
    hedge:
      certain: säkert
      probable: troligen
      possible: kanske
    reported: "hört från {by}"
    hearsay: hörsägen
    cause: "eftersom {cause}"
    memory:
      own: Bara du ser det
      household: Hushållet ser det
      adults: De vuxna ser det
      retained: Sparas för gott
      working: Sparas i en vecka
  verdict:
    title: Domarens utslag
    by: "Bedömt av {name} {version}, {time}"
    weight: "vikt {weight}"
    repeated_by: "upprepat av {names}"
    denies: "inte {value}"
    states: Besökta tillstånd
    rejected: "{value} uteslöts: {reason}."
    held: "Utslag: {value}"
    none: "Inget utslag: {reason}."
    reason:
      outweighed: mer talar för något annat
      denied: det förnekades
      contradicts_fact: det stämmer inte med det som lästes av
      contradicts_reading: ett aktuellt värde säger något annat
      stale: för gammalt
      superseded: något nyare ersatte det
      synthesized: det var genererat
      unsure: det sades utan övertygelse
      unproven_source: källan är oprövad
      erratic_source: källan har ofta fel
      contrary_source: källan har oftast fel
      no_evidence: det finns inga aktuella belägg
      counterbalanced: sidorna väger ungefär lika
      unreliable_source: den enda källan har haft fel för ofta
      all_ruled_out: alla värden uteslöts
      frameworks_disagree: ramverken är oense
      not_resolved: maskinen kom inte till något beslut
      plugin_failed: ett insticksprogram misslyckades
      step_limit: maskinen fick slut på steg
  voice:
    title: Röst
    talk_title: Säg något
    talk_help: Prova ”släck lamporna i köket”.
    sentence: Ett kommando eller en fråga
    here: Var du är
    nowhere: Inte i något särskilt rum
    send: Skicka
    by:
      parser: Tolkat av Home Assistant
      resolver: Tolkat av hubben
      planner: Tolkat av modellen
      memory: Hanterat av hubbens minne
      reader: Besvarat av modellen
      home_assistant: Hanterat av Home Assistant
    usage: "{seconds} s, {tokens} token"
    usage_unknown: "{seconds} s, okänt antal token"
    untrusted: Bygger på text utifrån
    no_names: Alla namn som kan nås med rösten har skrivits in eller bekräftats.
    confirm: "Bekräfta {count} av {total}"
    from: Från
    to: Till
    intents_title: Egna avsikter
    intent: Avsiktens namn
    add: Lägg till
    model_help: Valfri. Den planerar det hubben inte förstår själv och svarar utifrån kalendrar och listor.
    host_none: Det finns ingen Ollama-värd. Ange dess URL i konfigurationen för att använda en.
    host_asleep: Ollama-värden är i viloläge. Allt annat fungerar utan den.
    tier:
      none: Välj värdens minnesstorlek nedan och ladda ner modellen som passar.
      text: Text
      embeddings: Text, och inbäddningar för att hitta enheter
      vision: Text och bild
    memory: Värdens minne
    for_memory: "{memory} GB minne: {model}"
    for_search: "För att hitta enheter: {model}"
    pull:
      start: Ladda ner
      running: "Laddar ner {model}: {completed} av {total} GB"
      done: "{model} är klar."
      failed: "{model} gick inte att ladda ner: {detail}"
    satellites: Röstsatelliter
    no_satellites: Inga än. Välj Attest Hub som konversationsagent för en röstassistent i Home Assistant och ge ett kommando.
    commands: Får ge kommandon
    only_asks: Får bara fråga
    quiet_title: Tysta timmar
    quiet_help: Ett sent misslyckande meddelas i telefonerna och läses inte upp.
    reach: Vad rösten når
    reachable: "{count, plural, one {# enhet} other {# enheter}}: det som är exponerat för Assist och det du lägger till här."
    open: Lägg till en enhet
    model_title: Språkmodell
    no_model: Ingen. Röststyrning fungerar utan.
    asleep: Värden är i viloläge
    names_waiting: "{count} namn att bekräfta"
    names_title: Namn som modellen får se
    names_help: Enheter namnger sig själva, och ett namn kan försöka instruera modellen. Avmarkera de som ser konstiga ut.
    intents_help: Home Assistant hanterar dem själv, och hubben kontrollerar dem inte. Ange bara sådana som inte styr någon enhet.
