# Translated from the English by a model. No native speaker has checked it.
# The hub words its refusals in English, so English has no such file.
receipt:
  # By reason. Each is a clause.
  refusal:
    other: de hub heeft het geweigerd
    bad_request: het verzoek is zo niet geldig
    too_large: het verzoek is te groot
    retained: de opdracht is met “retain” gepubliceerd
    unknown_device: de hub kent dat apparaat niet
    unknown_command: het apparaat kent die opdracht niet
    bad_params: een waarde ontbreekt of past niet bij dit apparaat
    state_unknown: de opdracht hangt af van de status van het apparaat, en die is onbekend
    no_targets: geen enkel apparaat daar neemt deze opdracht aan
    id_in_use: die id is al in gebruik
    over_budget: er kwamen te veel opdrachten in korte tijd
    queue_full: daar is nu geen ruimte meer voor
    too_many_pending: er staan nog te veel verzoeken open
    too_many_goals: er is al te veel gepland
    away: een verbinding die de hub hiervoor nodig heeft, is weg
    stale_fence: de taak heeft het apparaat niet meer
    leased: een taak gebruikt het apparaat nu
    storage: er kan niet naar het register worden geschreven
    conflict: dat kan zo niet, of er is intussen iets veranderd
    no_device: op dat adres in het thuisnetwerk antwoordt geen speaker of printer
    bad_file: het bestand is leeg, afgekapt of gewijzigd
  # By the hub's very words.
  detail:
    the hub does not keep codes: de hub bewaart geen codes
    another import is under way: er loopt nog een andere import
    the device is gone: het apparaat bestaat niet meer
    it does not answer: het apparaat antwoordt niet
    the send was not acknowledged in time: het versturen is niet op tijd bevestigd
    the broker did not answer in time: de broker antwoordde niet op tijd
    Home Assistant did not get it in time: Home Assistant kreeg het niet op tijd
    Home Assistant went away: de verbinding met Home Assistant viel weg
    Zigbee2MQTT went away: de verbinding met Zigbee2MQTT viel weg
