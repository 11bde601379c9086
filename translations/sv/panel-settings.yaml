# Translated from the English by a model. No native speaker has checked it.
panel:
  settings:
    advanced: Avancerat
    details: Detaljer
    find_device: Sök en enhet
    owners_only: Bara en ägare kan ändra övriga inställningar.
    about:
      alerts: Viktiga enheter och vilka telefoner som får besked
      approval: Vad som väntar på en vuxen och vad som alltid tillåts
      watching: Pausa hubben och se vad som gäller för enskilda enheter
      people: Vem som får göra vad
      tokens: Åtkomst för program
      connections: Vad hubben är ansluten till
      data: Exportera, importera eller radera historik
      setup: Gå igenom de första stegen igen
      removal: Ta bort hubben ur Home Assistant innan du avinstallerar den
      agents: Vad varje AI-agent får röra
      tasks: Arbete för agenter, som hubben kontrollerar
      drivers: För enheter som saknar integration
      ledger: Kontrollera att inget har ändrats i efterhand
      changes: Vem som ändrade vilken inställning
    amiss:
      paused: Hubben är pausad
      away: En anslutning är nere
      driver: En drivrutin väntar på en ägare
      damaged: Den är skadad
      restored: En säkerhetskopia har återställts
  auto_retry:
    title: Automatiska omförsök
    all: Skicka missade kommandon igen, i hela huset
    help: Hubben upprepar bara det som är ofarligt att skicka två gånger. Den slutar så fort någon använder enheten.
    only: Bara på vissa ställen
    only_help: De här får omförsök även när reglaget är av.
    only_device: Lägg till en enhet
    except: Undantag
    except_help: De här får aldrig omförsök.
    except_device: Undanta en enhet
    by: Per enhet, område eller etikett
    chosen: "{count, plural, one {# vald} other {# valda}}"
    areas: Områden
    labels: Etiketter
  important:
    title: Varningar
    help: När en viktig enhet missar ett kommando får de vuxnas telefoner besked direkt. Andra missar samlas i ett enda meddelande.
    devices: Viktiga enheter
    devices_help: Lås, dörrar, ventiler och larm är viktiga från början.
    add_device: Lägg till en enhet
    suggestions: Förslag
    accept: Viktig
    decline: Inte viktig
    drop_sure: "Är {name} inte en viktig enhet?"
    drop_means: Ingen telefon får besked när den missar ett kommando.
    reason:
      water: Den verkar styra vatten.
      freezer: Det verkar vara en frys eller kyl.
      pump: Det verkar vara en pump.
      heater: Den verkar värma.
      siren: Det verkar vara en siren.
  policy:
    title: Vad som kräver godkännande
    help: Allt som kan öppna huset väntar på en vuxen. Lampor, persienner och låsning körs direkt.
    review: Se över de här
    review_help: Välj Skyddat för allt som kan öppna huset.
    unknown: Skyddade, eftersom hubben inte vet vad de gör
    suspects: Rutin, men de kan styra en dörr
    beside: "Del av samma enhet som {name}"
    named: Namnet tyder på en dörr
    rest_routine: Resten är rutin
    risks: Dina regler
    risks_help: Ange vad en enhet egentligen är, till exempel brytaren som öppnar en grind.
    classify: Lägg till en regel
    command: Kommando
    every_command: Alla kommandon
    lower:
      title: "{what}: sänka skyddet?"
      routine: Barn, automatiseringar, agenter och en röst i rummet kan då använda det utan godkännande.
      guarded: En ägare kan då tillåta det för gott.
      usual: Det kan då komma att köras utan godkännande.
      action: Sänk
    grants: Alltid tillåtet
    grants_help: Välj ”Tillåt alltid” på en förfrågan, så visas den här.
    waiting: Väntar på bekräftelse
    around: Vägar förbi hubben
    around_help: Hubben skyddar bara det som skickas genom den.
    no_ways: Den ser ingen annan väg till en skyddad enhet.
    way:
      home_assistant: Home Assistant
      assist: Assist
      broker: MQTT
    remedy:
      home_assistant: Alla dess användare och automatiseringar kan styra de här.
      assist: De här går att röststyra. Sluta exponera dem för Assist i Home Assistant.
      broker: Alla som kan publicera till deras ämnen kan styra de här. Begränsa det i brokern.
  watching:
    title: Bevakning
    help: Hubben kontrollerar varje kommando i Home Assistant, oavsett vem som gav det.
    pause: Pausa hubben
    pause_help: Den slutar bevaka och försöka igen
    pause_sure: Pausa hubben?
    pause_means: Tills du avslutar pausen varnar hubben bara om viktiga enheter. Kommandon som skickas till den fungerar fortfarande och är fortfarande skyddade.
    by_device: För en enhet
    by_device_help: Öppna en enhet för att låta en sensor kontrollera den, begränsa dess drifttid eller tysta den.
    open: Öppna
    list:
      witness: Vittnen
      longest-on: Längsta drifttider
      hush: Tystade enheter
    confirmed_by: "Bekräftas av {sensor}"
    suggested: Möjliga vittnen
    together: "{sensor} följde med {together} av {of} gånger"
  people:
    title: Personer
    help: Alla med ett Home Assistant-konto visas här. Administratörer börjar som ägare och alla andra som gäster.
    none: Det finns ingen här än.
    name: Namn
    role: Roll
    add: Lägg till en person
    add_there: Lägg till en person i Home Assistant
    add_help: För någon utan Home Assistant-konto. Personen får en inloggningslänk.
    add_action: Lägg till
    name_taken: "Namnet ”{name}” är upptaget."
    new_link: Ny inloggningslänk
    link_for: "Inloggningslänk för {name}"
    link_help: Den som har länken kan logga in som den här personen.
    make_owner:
      title: "Göra {name} till ägare?"
      text: En ägare kan öppna alla dörrar och ändra alla inställningar, även din egen roll.
      action: Gör till ägare
    make_adult:
      title: "Ge {name} rollen vuxen?"
      text: En vuxen kan öppna alla dörrar, godkänna förfrågningar och läsa all historik.
      action: Gör till vuxen
    demote_sure: "Ska {name} inte längre vara ägare?"
    demote_me: Du förlorar de här inställningarna direkt. Bara en annan ägare kan ge dig dem igen.
    demote_only: Ingen annan person är ägare. Då kan inställningar bara ändras med hubbens första token.
    demote_other: Personen kan då inte längre ändra inställningar.
    demote: Ändra rollen
    last_owner: Huset behöver en ägare. Gör någon annan till ägare först.
    remove_sure: "Ta bort {name}?"
    remove_means: Personen loggas ut, och hens förfrågningar dras tillbaka.
    phones: Telefoner
    phones_help: De får varningar och förfrågningar i Home Assistant-appen.
    no_phone: Inte inloggad i appen på någon telefon
    no_phones: Det finns ingen än. En ägare eller vuxen måste logga in i Home Assistant-appen.
  role_help:
    automation: Ger rutinkommandon och får be om andra
    agent: Som en automatisering, med mindre budget, och tar på sig uppgifter
  limit:
    title: Bara vissa enheter
    "off": Annars allt som rollen tillåter
    "on": Bara enheterna nedan
    add: Lägg till en enhet
    none: Inga enheter
    only: "Bara {names}"
    count: "{count} {count, plural, one {enhet} other {enheter}}"
  tokens:
    title: Token
    help: Med en token kan ett program, till exempel Node-RED, använda hubben under eget namn.
    none: Det finns inga token.
    add: Ny token
    make: Skapa token
    made: "Token för {name}"
    for_program: Ge den till programmet som bearer-token.
    for_agent: Agenten ansluter till /mcp med den.
    once: Den visas bara den här gången.
    copy: Kopiera
    copied: Kopierat
    copy_by_hand: Den är markerad. Kopiera den själv.
    since: "Skapad: {time}"
    revoke: Återkalla
    revoke_sure: "Återkalla token för {name}?"
    revoke_means: Allt som använder den slutar fungera.
    last_owner: Ingen ägare skulle kunna logga in utan denna token. Skapa en annan först.
  connections:
    title: Anslutningar
    help: Anslutningar ställs in i hubbens konfiguration. Går en ner görs nya försök automatiskt.
    help_add_on: Anslutningar ställs in på tilläggets flik Konfiguration. Går en ner görs nya försök automatiskt.
    connected: Ansluten
    away: Inte ansluten
  connection:
    the sandbox: Drivrutiner
  removal:
    title: Ta bort allt
    help: Gör det här innan du avinstallerar hubben, så att inget blir kvar.
    installed:
      done: Det hubben lägger till i Home Assistant
      detail: Kortet, skriptet, ritningarna och hubbens entiteter och aviseringar
      not_yet: Allt är inte installerat än
    removed:
      done: Borttaget
      detail: Det förblir borta tills du installerar det igen.
      not_yet: Allt är inte borttaget än
    trying: Hubben fortsätter försöka.
    remove: Ta bort allt
    sure: Ta bort allt?
    means: Kontrollpaneler som visar kortet och automatiseringar som använder skriptet slutar fungera.
    install: Installera igen
  agents:
    title: Agenter
    help: En AI-agent använder hubben med en egen token. Den kan be om godkännanden men aldrig ge dem.
    none: Det finns inga agenter.
    add: Lägg till en agent
    budget: "{count} {count, plural, one {kommando} other {kommandon}} per minut"
    rate: Kommandon per minut
    held: "Kommandon från {name} väntar på godkännande"
    tainted: "En modell med denna token har läst utomståendes text från {sources}."
    clear: Lita på igen
    clear_sure: "Har {name} börjat om från början?"
    clear_means: Texten måste vara borta ur agentens konversation och minne.
  tasks:
    title: Uppgifter
    help: En agent tar på sig en uppgift. När den rapporterar tillbaka tittar hubben själv på enheterna.
    none: Det finns inga uppgifter.
    add: Ny uppgift
    what: Vad som ska göras
    wanted: Den är klar när enheten visar
    never: "{name} kan aldrig ha läget ”{state}”."
    set: Skapa uppgiften
    cancel: Avbryt
    over: Uppgiften är redan avslutad.
    allowed: "Får styra {names}"
    cost: "{spent} av {budget} kommandon använda, {failures} misslyckades"
    untrusted: Den bygger på utomståendes text från
    says_done: Utföraren säger att den är klar
    gave_up: Utföraren gav upp
    set_by: "skapad av {name}"
    due: "ska vara klar {time}"
    when:
      is: "{name} ska visa {value}"
      above: "{name} ska vara över {value}"
      below: "{name} ska vara under {value}"
    found:
      "true": Hubben såg att det stämmer
      "false": Hubben såg att det inte stämmer
      unseen: Hubben kunde inte se
      pending: Inte kontrollerat
    state:
      open: Väntar på en agent
      accepted: "{worker} arbetar med den"
      verified: Verifierad
      failed: Misslyckad
      uncertain: Osäker
      expired: Utgången
      cancelled: "Avbruten av {name}"
      overridden: "Åsidosatt av {name}"
  ledger:
    title: Liggare
    help: Liggaren registrerar varje kommando och beslut så att det syns om något ändras i efterhand.
    check: Kontrollera nu
    checking: Kontrollerar…
    checking_help: Flera års historik kan ta några minuter. Huset fungerar som vanligt under tiden.
    sound: Liggaren är intakt
    sound_help: "Inga tecken på ändring. Kontrollerad: {time}"
    damaged: Liggaren är skadad eller har ändrats
    damaged_help: Spara en kopia av hubbens data och återställ dem från en säkerhetskopia.
    unchecked: Kontrollen slutfördes inte
    unchecked_help: Det säger inget om liggaren. Försök igen.
    head: Senaste post
    head_help: Spara det här någon annanstans. Då upptäcker ledger verify även en fil som har kapats eller bytts ut.
    epoch: "Epok {epoch}"
    restored: En säkerhetskopia har återställts
    restored_help: Tillåtelser och token som du hade återkallat kan ha kommit tillbaka. Markera de tillåtelser som fortfarande gäller, och kontrollera personerna och deras token.
    acknowledge: Kvittera
  changes:
    title: Ändringar
    none: Inget har ändrats än.
  change:
    other: En inställning ändrades
    hushes:
      put: "{about} tystades"
      drop: "{about} tystas inte längre"
    settings:
      mending: Automatiska omförsök ändrades
      important: De viktiga enheterna ändrades
      longest_on: En längsta drifttid ändrades
      paused: Pausen slogs på eller av
      installed: Delarna i Home Assistant togs bort eller installerades
      setup: De första stegen slutfördes
      epoch: En säkerhetskopia återställdes, eller det kvitterades
      test: Ett testgodkännande besvarades
      questions: En fråga definierades eller togs bort
      framework: Domarens ramverk valdes
      voice_opened: Det rösten når ändrades
      voice_names: Namn bekräftades
      voice_intents: Avsikterna som Home Assistant hanterar ändrades
      trust: Tilliten till en enhets läge angavs eller togs tillbaka
      voice_quiet_hours: De tysta timmarna ändrades
    requesters:
      put: "{about} har rollen: {role}"
      drop: "{about} togs bort"
    tokens:
      put: "{about} fick en token"
      drop: "En token för {about} återkallades"
    grants:
      put: "{requester} får alltid: {about}"
      drop: "{requester} måste fråga igen: {about}"
    risks:
      put: "{about} klassas som: {risk}"
      drop: "{about} har åter den vanliga risken för sin typ"
    confirmations:
      put: "{about} bekräftades eller ignorerades"
      drop: "{about} räknas åter som en ny enhet"
    merges:
      put: "{about} slogs ihop med en annan enhet"
      drop: "{about} är åter en egen enhet"
    witnesses:
      put: "{about} fick ett vittne"
      drop: "{about} förlorade sitt vittne"
    taints:
      put: "{about} läste utomståendes text"
      drop: "{about} fick förtroendet tillbaka"
    tools:
      put: "{about} tilläts, eller prövotiden ändrades"
      drop: "{about} förlorade sin tillåtelse"
  drivers:
    title: Drivrutiner
    help: Den lokala modellen eller en agent kan skriva en liten drivrutin för en enhet som saknar en. Inget körs förrän en ägare tillåter det.
    none: Det finns inga drivrutiner.
    by: "Skriven av {name} · {time}"
    claims: "Den uppger sig vara {kind}"
    kind:
      light: en lampa
      switch: en brytare
      lock: ett lås
      cover: en persienn, dörr eller grind
      button: en knapp
      binary_sensor: en sensor som är på eller av
      sensor: en sensor
    reaches: Vad den får nå
    nothing_else: "Inget annat, och högst {calls} anrop per minut."
    external: Den når utanför hemmet, så varje kommando kräver godkännande.
    source: Källkod
    last_error: Senaste fel
    shows: "Den visar: {state}"
    no_reading: Den har inget värde
    read_first: Läs av enheten igen först.
    grant: Tillåt
    grant_help: Läs källkoden först. När den är tillåten kan den göra de här anropen varje gång den körs, även när den bara ombeds läsa av.
    changed: Drivrutinen eller dess adresser har ändrats. Titta på den igen.
    bad_credential: En inloggningsuppgift har minst 4 tecken, utan å, ä, ö eller accenter.
    revoke: Återkalla
    revoke_sure: "Återkalla {name}?"
    revoke_means: Enheten slutar fungera här, inloggningsuppgifterna raderas och drivrutinen måste vinna förtroende på nytt.
    remove: Radera
    remove_sure: "Radera {name}?"
    remove_means: Källkoden och inloggningsuppgifterna raderas för gott.
    describe: Låt skriva en drivrutin
    description: Beskriv enheten
    description_help: Dess adress, hur den läses av, vad den svarar och hur den styrs. Utelämna lösenord.
    no_model: Det här kräver en lokal modell som inte är upptagen. Ange ollama.url i hubbens konfiguration.
    name_taken: Det finns redan en drivrutin med det namnet.
    authoring:
      writing: Modellen skriver. Det kan ta några minuter.
      proposed: Drivrutinen är klar, se ovan.
      failed: Det blev ingen drivrutin.
    status:
      faulty: Den klarade inte kontrollen
      proposed: Den körs inte förrän en ägare tillåter det
      probation: "På prov: {done} av {total} körningar bekräftade"
      confirmed: Bekräftad, så dess värden räknas
    shows_help: Titta på själva enheten innan du svarar.
    read: Läs av igen
    right: Det stämmer
    wrong: Det stämmer inte
    credential: "{header} för {url}"
    allow_repairs: Tillåt fler reparationer
    write: Skriv en drivrutin
    need:
      http: "Skicka {methods} till {url} och sökvägarna under den"
      fixed: "Läsa exakt {url}"
      socket: "Skicka vad som helst över {type} till {host}, port {port}"
      inside: I hemmet.
      outside: Utanför hemmet.
      credential: "Hubben lägger till din inloggningsuppgift som {header}."
    stopped:
      time: Den stoppades för att den körde för länge.
      memory: Den stoppades för att den använde för mycket minne.
      budget: Den stoppades för att den gjorde för många anrop.
      not_granted: Den hindrades från att nå något som inte är tillåtet.
      redirect: Den hindrades från att följa en omdirigering.
      credential: Den hindrades från att lämna ut en inloggningsuppgift.
      too_large: Den stoppades för att den skickade eller tog emot för mycket.
      busy: Den kördes inte, eftersom för många körningar pågick.
