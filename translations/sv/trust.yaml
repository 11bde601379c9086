# Translated from the English by a model. No native speaker has checked it.
trust:
  title: Hur hubben vet
  key:
    state: läge
    in_between: rörelse
  origin:
    reported: rapporteras av enheten
    acknowledged: skrivs när ett kommando har kvitterats
    assumed: antas bara
  reason:
    declared: En ägare har angett det.
    caught_by_witness: Vittnet motsade det den visade. Den blir betrodd igen efter tre samstämmiga kontroller i rad.
    caught_by_read: Enheten tillfrågades och motsade det som visades. Den blir betrodd igen efter tre samstämmiga kontroller i rad.
    flagged: Home Assistant markerar läget som antaget.
    sensor: Inget kommando ställer in det.
    state_topic: Enheten publicerar det på ett MQTT-ämne.
    no_state_topic: Den saknar MQTT-ämne för läget, så Home Assistant visar det som begärdes.
    same_topic: Dess MQTT-ämne för läget är också ett kommandoämne, så ett kommando kommer tillbaka som läge.
    optimistic: Den är inställd som optimistisk, så ett kommando syns innan enheten har svarat.
    zigbee2mqtt: Zigbee2MQTT publicerar det önskade läget när enheten har kvitterat kommandot.
    direct: Hubben får besked direkt från enheten.
    wraps: "Den visar läget för {detail} och är lika pålitlig som det."
    remembers: "Den visar hjälparen {detail}, som bara minns vad som skickades."
    reported: "Integrationen {detail} väntar på en rapport."
    acknowledged: "Integrationen {detail} skriver det utan att vänta på en rapport."
    assumed: "Integrationen {detail} kan visa det som begärdes fast enheten aldrig fick det."
    assumed_state: "Integrationen {detail} visar det här läget efter ett kommando, utan att fråga enheten."
    holds_state: Home Assistant håller läget själv. Det finns ingen enhet bakom.
    holds_setting: Det är en inställning. Den säger inget om vad enheten gör med den.
    unreviewed: Ingen har granskat hur det här uppstår, så hubben bedömer det efter hur varje kommando går.
    before_result: Det hade ändrats redan när anropet var klart, som vid ett eko.
    too_soon: Det ändrades snabbare än en enhet hade kunnat svara.
    after_result: Det ändrades först efter att anropet var klart, som vid en rapport.
    message: Det ändrades när ett MQTT-meddelande kom.
    no_message: Det ändrades fast inget MQTT-meddelande hade angett det.
    no_source: Mallen ändrades fast ingen entitet bakom den hade ändrats.
