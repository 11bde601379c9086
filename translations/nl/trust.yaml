# Translated from the English by a model. No native speaker has checked it.
trust:
  title: Hoe de hub het weet
  key:
    state: status
    in_between: beweging
  origin:
    reported: gemeld door het apparaat
    acknowledged: geschreven zodra de ontvangst van een opdracht is bevestigd
    assumed: alleen verondersteld
  reason:
    declared: Een eigenaar heeft dat opgegeven.
    caught_by_witness: De getuige sprak tegen wat het toonde. Het wordt weer vertrouwd na drie kloppende controles op rij.
    caught_by_read: Het apparaat is uitgelezen en sprak tegen wat het toonde. Het wordt weer vertrouwd na drie kloppende controles op rij.
    flagged: Home Assistant markeert de status als verondersteld.
    sensor: Geen enkele opdracht stelt dit in.
    state_topic: Het apparaat publiceert dit op een MQTT-topic.
    no_state_topic: Het heeft geen MQTT-statustopic, dus Home Assistant toont wat er gevraagd is.
    same_topic: Het MQTT-statustopic is ook een opdrachttopic, dus een opdracht komt terug als status.
    optimistic: Het is optimistisch ingesteld, dus een opdracht is al te zien voordat het apparaat antwoordt.
    zigbee2mqtt: Zigbee2MQTT publiceert de gewenste status zodra het apparaat de ontvangst van de opdracht bevestigt.
    direct: De hub hoort het rechtstreeks van het apparaat.
    wraps: "Het toont de status van {detail}, en is net zoveel waard als die."
    remembers: "Het toont de helper {detail}, die alleen onthoudt wat er is verstuurd."
    reported: "De integratie {detail} wacht op een melding."
    acknowledged: "De integratie {detail} schrijft dit zonder op een melding te wachten."
    assumed: "De integratie {detail} kan tonen wat er gevraagd is, ook als het apparaat dat nooit heeft gekregen."
    assumed_state: "De integratie {detail} toont deze status na een opdracht, zonder het aan het apparaat te vragen."
    holds_state: Home Assistant houdt deze status zelf bij. Er zit geen apparaat achter.
    holds_setting: Het is een instelling. Die zegt niets over wat het apparaat ermee doet.
    unreviewed: Niemand heeft nagekeken hoe dit tot stand komt, dus de hub beoordeelt het aan de hand van elke opdracht.
    before_result: Het was al veranderd toen de aanroep eindigde, zoals bij een echo.
    too_soon: Het veranderde sneller dan een apparaat had kunnen antwoorden.
    after_result: Het veranderde pas nadat de aanroep was geëindigd, zoals bij een melding.
    message: Het veranderde toen er een MQTT-bericht kwam.
    no_message: Het veranderde zonder dat een MQTT-bericht dat aangaf.
    no_source: Het sjabloon veranderde zonder dat een achterliggende entiteit veranderde.
