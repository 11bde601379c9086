# Translated from the English by a model. No native speaker has checked it.
panel:
  home:
    state:
      well: Allt är bra
      needs: "{count, plural, one {En sak} other {# saker}} väntar på dig"
      unwell: Hubben har ett problem
      paused: Hubben är pausad
      own: Inget av dina kommandon behöver ses över
      empty: Inga enheter än
    watching: "Hubben bevakar {count, plural, one {en enhet} other {# enheter}}."
    knows: "Hubben känner till {count, plural, one {en enhet} other {# enheter}}."
    connect: Enheter visas när hubben är ansluten till Home Assistant, Zigbee2MQTT eller MQTT.
    connections: Kontrollera anslutningarna
    approvals: Väntar på godkännande
    failures: Att se över
    important: Viktig
    dealt_with: Ordnat
    retry_sure: Skicka igen?
    look: Granska
    restored: En säkerhetskopia har återställts
    restored_help: Det som alltid var tillåtet kräver godkännande igen tills du har kontrollerat det.
    drivers: "{count, plural, one {En drivrutin} other {# drivrutiner}} väntar på dig"
    drivers_help: En ny drivrutin gör inget förrän du tillåter den.
    found: "{count, plural, one {En ny enhet} other {# nya enheter}} har hittats"
    found_help: Bekräfta det som är ditt och ignorera resten.
    advice: Värt att förbättra
    scheduled: Schemalagt
    runs: Senaste automatiseringar
    week: De senaste 7 dagarna
    week_no_commands: Inga kommandon har getts.
    week_no_misses: "{commands, plural, one {Ett kommando gavs, och det missades inte} other {# kommandon gavs, och inget missades}}."
    week_misses: "{misses} av {commands, plural, one {# kommando} other {# kommandon}} missades. Hubben rättade {count, plural, =0 {inte till något} other {till #}}."
    day: "{misses} missades, {count} rättades"
    left: Inte rättat
  report:
    title: Hälsorapport
    do:
      device: Öppna enheten
      edit: Redigera automatisering
      runs: Visa körningar
      expose: Öppna Home Assistant
      auto_retry: Slå på omförsök
      unpowered: Den är ofta strömlös
      mute: Tysta
      witness: Lägg till en sensor
      applied: Sparat. Öppna enheten
  setup:
    title: Kom igång
    invite: Välkommen till Attest Hub
    invite_help: Tre korta steg visar vad hubben kan göra för det här huset.
    start: Kom igång
    step:
      people: Personer
      approval: Godkännande
      house: Ditt hus
    back: Tillbaka
    next: Nästa
    finish: Klar
    roles: Vilka bor här?
    roles_help: Ägare och vuxna godkänner riskabla kommandon, som att låsa upp en dörr.
    phones: Vilka telefoner ska tillfrågas?
    phones_help: De får förfrågningar om godkännande och besked när en viktig enhet krånglar.
    test: Prova ett godkännande
    test_help: Det går samma väg som en riktig förfrågan och styr ingenting.
    send_test: Skicka ett test
    answered_here: "{name} svarade på en skärm, {time}."
    answered_phone: "{name} svarade i sin telefon, {time}."
    review: Vad kräver godkännande?
    review_help: Att låsa upp, larma av och köra en dörr eller grind väntar alltid på en vuxen. Det gör också allt som hubben inte känner till.
    no_review: Hubben vet vad alla dina enheter gör, så det finns inget att bestämma.
    names: Är de här namnen dina?
    names_help: Språkmodellen får bara veta namn som en person har bekräftat.
    confirmable: "{count} av {total, plural, one {# enhet} other {# enheter}} kan bekräftas"
    blind: "{count, plural, one {Den här rapporterar aldrig vad den gjorde} other {De här # rapporterar aldrig vad de gjorde}}, så hubben kan inte säga ”klart” utan en sensor."
    important: De här verkar viktiga
    important_help: Om en markerad enhet missar ett kommando får de vuxnas telefoner besked direkt.
    none_important: Hubben har inte hittat några lås, ventiler, värmare eller pumpar.
