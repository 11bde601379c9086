# Translated from the English by a model. No native speaker has checked it.
panel:
  home:
    state:
      well: Alles in orde
      needs: "{count, plural, one {Eén ding vraagt} other {# dingen vragen}} je aandacht"
      unwell: De hub heeft een probleem
      paused: De hub is gepauzeerd
      own: Geen van je opdrachten vraagt aandacht
      empty: Nog geen apparaten
    watching: "De hub bewaakt {count, plural, one {één apparaat} other {# apparaten}}."
    knows: "De hub kent {count, plural, one {één apparaat} other {# apparaten}}."
    connect: Apparaten verschijnen als de hub verbonden is met Home Assistant, Zigbee2MQTT of MQTT.
    connections: Verbindingen controleren
    approvals: Wacht op goedkeuring
    failures: Vraagt aandacht
    important: Belangrijk
    dealt_with: Opgelost
    retry_sure: Dit opnieuw versturen?
    look: Bekijken
    restored: Er is een back-up teruggezet
    restored_help: Wat altijd was toegestaan, heeft weer goedkeuring nodig tot je het hebt gecontroleerd.
    drivers: "{count, plural, one {Een driver wacht} other {# drivers wachten}} op je"
    drivers_help: Een nieuwe driver doet niets tot je hem toestaat.
    found: "{count, plural, one {Er is een nieuw apparaat} other {Er zijn # nieuwe apparaten}} gevonden"
    found_help: Bevestig wat van jou is en negeer de rest.
    advice: Kan beter
    scheduled: Gepland
    runs: Laatste automatiseringen
    week: De laatste 7 dagen
    week_no_commands: Er zijn geen opdrachten geweest.
    week_no_misses: "{commands, plural, one {Er was één opdracht, en die is niet gemist} other {Er waren # opdrachten, en er is er geen gemist}}."
    week_misses: "{misses, plural, other {#}} van {commands, plural, one {# opdracht} other {de # opdrachten}} gemist. De hub heeft er {count, plural, =0 {geen} other {#}} rechtgezet."
    day: "{misses} gemist, {count} rechtgezet"
    left: Niet rechtgezet
  report:
    title: Gezondheidsrapport
    do:
      device: Apparaat openen
      edit: Automatisering bewerken
      runs: Uitvoeringen tonen
      expose: Home Assistant openen
      auto_retry: Automatisch herhalen aanzetten
      unpowered: De stroom is er vaak af
      mute: Dempen
      witness: Sensor toevoegen
      applied: Opgeslagen. Apparaat openen
  setup:
    title: Instellen
    invite: Welkom bij Attest Hub
    invite_help: Drie korte stappen laten zien wat de hub voor dit huis kan doen.
    start: Instellen
    step:
      people: Personen
      approval: Goedkeuring
      house: Je huis
    back: Terug
    next: Volgende
    finish: Klaar
    roles: Wie wonen hier?
    roles_help: Eigenaren en volwassenen keuren riskante opdrachten goed, zoals een deur ontgrendelen.
    phones: Welke telefoons krijgen de vraag?
    phones_help: Ze krijgen verzoeken om goedkeuring, en een melding als een belangrijk apparaat het laat afweten.
    test: Probeer een goedkeuring
    test_help: Die gaat overal heen waar een echt verzoek heen zou gaan, en bedient niets.
    send_test: Test versturen
    answered_here: "{name} antwoordde op een scherm, {time}."
    answered_phone: "{name} antwoordde op de telefoon, {time}."
    review: Waarvoor is goedkeuring nodig?
    review_help: Ontgrendelen, het alarm uitschakelen en een deur of poort bewegen wachten altijd op een volwassene. Dat geldt ook voor alles wat de hub niet kent.
    no_review: De hub weet wat al je apparaten doen, dus er valt niets te beslissen.
    names: Zijn deze namen van jou?
    names_help: Het taalmodel krijgt alleen de namen die een persoon heeft bevestigd.
    confirmable: "{count, plural, other {#}} van {total, plural, one {# apparaat} other {de # apparaten}} {count, plural, one {is} other {zijn}} te bevestigen"
    blind: "{count, plural, one {Dit apparaat meldt nooit wat het deed} other {Deze # melden nooit wat ze deden}}, dus zonder sensor kan de hub niet “klaar” zeggen."
    important: Deze lijken belangrijk
    important_help: Als een aangevinkt apparaat een opdracht mist, krijgen de telefoons van de volwassenen meteen een melding.
    none_important: De hub heeft geen slot, klep, verwarming of pomp gevonden.
