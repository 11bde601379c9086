# Translated from the English by a model. No native speaker has checked it.
panel:
  picker:
    matches: Träffar
    none: Ingen enhet matchar.
    more: "{more} till. Skriv för att avgränsa."
    gone: "{id} (hittades inte)"
    remove: "Ta bort {name}"
  devices:
    yours: I huset
    search: Sök namn, område eller etikett
    show: Visa
    filter:
      commanded: Styrbara
      troubled: Att se över
      offline: Offline
      guarded: Kräver godkännande
      blind: Kan inte bekräftas
      all: Alla, med sensorer
    area: Område
    any_area: Alla områden
    count: "{count, plural, one {# enhet} other {# enheter}}"
    show_all: Visa alla enheter
    confirms: Hur den bekräftas
    success: Lyckade
    blind: Kan inte bekräftas
    success_of: "{total, plural, one {Det senaste kommandot {done, plural, =0 {verifierades inte} other {verifierades}}} other {{done} av de # senaste kommandona verifierades}}"
    answers_in: "Den svarar oftast på {time}"
    none: Det finns inga enheter som du får se. En ägare kan ansluta Home Assistant eller ge dig en annan roll.
  one:
    missing: "Det finns ingen enhet {id} som du får se."
    all_devices: Alla enheter
    no_area: Inget område
    why: Varför är det så?
    findings: Att se över
    goals: Schemalagt
    commands: Kommandon
    all_commands: Alla dess kommandon
    settings: Inställningar
    evidence: Hur ett kommando bekräftas
    grade:
      none: Hubben skickar kommandot men kan inte se om det fungerade.
      controller: Det stämmer oftast, men beskedet kommer inte från enheten själv.
      device: Hubben får besked från enheten efter varje kommando.
      witness: En separat sensor kontrollerar den. Bättre blir det inte.
    better:
      witness: En sensor skulle kunna kontrollera den
      witness_help: Effekten i ett uttag eller en dörrkontakt visar vad som faktiskt hände.
      choose: Välj en sensor
      suggested: Den här sensorn kan kanske kontrollera den
      together: "De ändrades samtidigt {together} av {of} gånger."
      tie: Använd den
      echo: Den skulle kunna rapportera själv
      echo_help: Zigbee2MQTT visar ett kommando som utfört innan enheten har svarat.
    last:
      again: Försök igen
      dismiss: Ordnat
      settle: Fungerade det?
      details: Detaljer
    finding:
      new: Ingen har bekräftat den
      new_help: Den får kommandon när en vuxen säger att den hör hemma här.
      offline: Den är offline
      offline_help: Kontrollera ström och anslutning.
      important: Den kan vara viktig
      unknown: Hubben vet inte vad den gör
      unknown_help: Därför kräver varje kommando godkännande. Kan den öppna huset eller göra skada?
      do:
        review: Granska
        unpowered: Den är ofta strömlös
        muted: Tysta
        sensor: Visa sensorn
        auto_retry: Slå på omförsök
        important: Markera som viktig
        unimportant: Inte viktig
        routine: Den är ofarlig
        guarded: Fortsätt fråga
    important:
      title: Viktig
      help: Ett misslyckande går direkt till de vuxnas telefoner.
    auto_retry:
      title: Automatiska omförsök
      help: Om den missar ett anrop från Home Assistant skickar hubben det igen, när det är ofarligt.
      always: Alla dess kommandon går via hubben, som upprepar dem när det är ofarligt.
      excepted: Av, eftersom dess område eller etikett är undantagen.
    on_time:
      title: Längsta drifttid
      help: Hubben stänger av eller stänger den när den har varit på så här länge, oavsett vem som slog på den.
      minutes: Minuter
      at_most: "Högst {time}"
      none: Ingen gräns
    witness:
      title: Vittne
      none: Ingen sensor kontrollerar den
      help: Ett vittne är en separat sensor, till exempel effekten i ett uttag eller en dörrkontakt. Dess besked väger tyngre än enhetens.
      sensor: Sensor
      now: "Sensorn visar {value} nu."
      state: Enhetens läge är
      test: när sensorn visar
      above: över
      below: under
      value: Värde
      lag: Sekunder som sensorn får släpa efter
      unfit: Den sensorn kan inte kontrollera enheten. Välj en som mäter själv och inte beräknas från andra.
      rule:
        is: "Läget är {state} när {sensor} visar {value}."
        above: "Läget är {state} när {sensor} visar över {value}."
        below: "Läget är {state} när {sensor} visar under {value}."
    risk:
      title: Risk
      some: "Kräver godkännande: {some}"
      custom:
        name: Angiven per kommando
        help: En ägare har klassat några av dess kommandon.
      usual:
        name: Som vanligt för typen
        help: Upplåsning kräver godkännande, men inte en lampa.
      routine:
        name: Rutin
        help: Dess kommandon kräver inget godkännande.
      guarded:
        name: Skyddat
        help: Dess kommandon kräver en vuxens godkännande.
      external:
        name: Externt
        help: Dess kommandon kräver godkännande varje gång, utan ”tillåt alltid”.
    mute:
      title: Tysta
      until: "Tystad till {time}"
      none:
        name: Inte tystad
        help: Du får veta när den krånglar.
      snoozed:
        name: I ett dygn
        help: Du får besked igen i morgon.
      unpowered:
        name: Ofta avstängd med väggbrytaren
        help: Du får inte veta att den är offline.
      muted:
        name: Alltid
        help: Dess kommandon listas ändå.
    trust:
      title: Var läget kommer ifrån
      none:
        name: Låt hubben avgöra
        help: Det är rätt för nästan alla enheter.
      reported:
        name: Enheten rapporterar det
        help: Det den visar räknas som bevis.
      acknowledged:
        name: Enheten kvitterar bara kommandon
        help: Hubben frågar den efteråt om det går.
      assumed:
        name: Det är bara antaget
        help: Det den visar efter ett kommando bevisar inget.
  network:
    title: Hittade enheter
    tab: "{count, plural, =0 {Hittade} one {Hittade (# ny)} other {Hittade (# nya)}}"
    confirm_all: "Bekräfta alla {count}"
    forget_sure: "Glömma {name}?"
    forget_help: Enheten får inga kommandon förrän den hittas och bekräftas igen.
    add_title: Lägg till med adress
    add_help: "För en högtalare eller skrivare som inte hittas, till exempel 192.168.1.20 eller ipp://192.168.1.20/ipp/print."
    not_one: De kan inte slås ihop så. Båda måste vara enskilda, bekräftade enheter, och det är den från Home Assistant som ska behållas.
    found_help: Namn och modeller är enheternas egna uppgifter. En enhet får kommandon när du bekräftar den, eller om den finns i Home Assistant.
    none: Ingen högtalare eller skrivare har hittats. Hubben letar efter dem så länge upptäckt är på i konfigurationen.
    address: Adress
    add: Lägg till
    forget: Glöm
    undo: Ångra
    url: En URL att spela
    play: Spela
    standing:
      new: Ny
      confirmed: Bekräftad
      ignored: Ignorerad
    offline: offline
    capability:
      plays_audio: spelar ljud
      plays_video: spelar video
      shows_images: visar bilder
      prints: skriver ut
    services: "Tjänster utan drivrutin: {count}"
    merges_title: Slå ihop en enhet som visas två gånger
    merges_help: En enhet kan nås på två sätt, till exempel via Home Assistant och direkt. Efter ihopslagningen visas den en gång och behåller den högre risken.
    by_registry: "Redan ihopslagna: {count}"
    same_as: "Samma som {name}"
    route: Dubbletten
    into: Den som ska behållas
    merge: Slå ihop
    echoes_title: Ekot från Zigbee2MQTT
    echoes_help: Zigbee2MQTT visar ett kommando som utfört innan enheten rapporterar. Utan det ekot får hubben enhetens eget besked, men en enhet som aldrig rapporterar ser inaktuell ut i Home Assistant.
    echoes: Ekar, så hubben frågar den efter varje kommando
    only_echoes: Ekar och går inte att fråga
    reports: Rapporterar själv
    echo_off: Stäng av eko
    echo_on: Slå på eko
