# Translated from the English by a model. No native speaker has checked it.
# The hub words its refusals in English, so English has no such file.
receipt:
  # By reason. Each is a clause.
  refusal:
    other: hubben avvisade det
    bad_request: begäran är inte giltig
    too_large: begäran är för stor
    retained: kommandot publicerades med ”retain”
    unknown_device: hubben känner inte till den enheten
    unknown_command: enheten har inte det kommandot
    bad_params: ett värde saknas eller passar inte den här enheten
    state_unknown: kommandot beror på enhetens tillstånd, som är okänt
    no_targets: ingen enhet där tar emot det här kommandot
    id_in_use: det id:t används redan
    over_budget: det kom för många kommandon på kort tid
    queue_full: det finns inte plats för det just nu
    too_many_pending: för många begäranden väntar fortfarande
    too_many_goals: för mycket är redan schemalagt
    away: en anslutning som hubben behöver är nere
    stale_fence: uppgiften har inte längre enheten
    leased: en uppgift använder enheten just nu
    storage: det går inte att skriva i liggaren
    conflict: det går inte så, eller så har något ändrats under tiden
    no_device: ingen högtalare eller skrivare svarar på den adressen i hemnätverket
    bad_file: filen är tom, avklippt eller ändrad
  # By the hub's very words.
  detail:
    the hub does not keep codes: hubben sparar inga koder
    another import is under way: en annan import pågår
    the device is gone: enheten finns inte längre
    it does not answer: enheten svarar inte
    the send was not acknowledged in time: sändningen kvitterades inte i tid
    the broker did not answer in time: brokern svarade inte i tid
    Home Assistant did not get it in time: Home Assistant fick det inte i tid
    Home Assistant went away: anslutningen till Home Assistant bröts
    Zigbee2MQTT went away: anslutningen till Zigbee2MQTT bröts
