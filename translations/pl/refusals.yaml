# Translated from the English by a model. No native speaker has checked it.
# The hub words its refusals in English, so English has no such file.
receipt:
  # By reason. Each is a clause.
  refusal:
    other: hub odmówił
    bad_request: żądanie jest nieprawidłowe
    too_large: żądanie jest za duże
    retained: polecenie opublikowano z flagą „retain”
    unknown_device: hub nie zna tego urządzenia
    unknown_command: urządzenie nie ma takiego polecenia
    bad_params: brakuje wartości lub nie pasuje ona do tego urządzenia
    state_unknown: polecenie zależy od stanu urządzenia, który jest nieznany
    no_targets: żadne urządzenie w tym miejscu nie przyjmuje tego polecenia
    id_in_use: ten identyfikator jest już zajęty
    over_budget: zbyt wiele poleceń w krótkim czasie
    queue_full: nie ma już teraz na to miejsca
    too_many_pending: zbyt wiele żądań wciąż czeka
    too_many_goals: zaplanowano już zbyt wiele
    away: brakuje połączenia, którego hub do tego potrzebuje
    stale_fence: zadanie nie ma już tego urządzenia
    leased: urządzenie jest teraz używane przez zadanie
    storage: nie można zapisać rejestru
    conflict: tak się nie da albo coś się w międzyczasie zmieniło
    no_device: pod tym adresem w sieci domowej nie odpowiada żaden głośnik ani drukarka
    bad_file: plik jest pusty, ucięty lub zmieniony
  # By the hub's very words.
  detail:
    the hub does not keep codes: hub nie przechowuje kodów
    another import is under way: trwa inny import
    the device is gone: tego urządzenia już nie ma
    it does not answer: urządzenie nie odpowiada
    the send was not acknowledged in time: wysłania nie potwierdzono na czas
    the broker did not answer in time: broker nie odpowiedział na czas
    Home Assistant did not get it in time: Home Assistant nie otrzymał tego na czas
    Home Assistant went away: utracono połączenie z Home Assistant
    Zigbee2MQTT went away: utracono połączenie z Zigbee2MQTT
