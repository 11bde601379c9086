# Translated from the English by a model. No native speaker has checked it.
trust:
  title: Skąd hub to wie
  key:
    state: stan
    in_between: ruch
  origin:
    reported: zgłaszany przez urządzenie
    acknowledged: zapisywany po potwierdzeniu odbioru polecenia
    assumed: tylko zakładany
  reason:
    declared: Tak określił właściciel.
    caught_by_witness: Świadek zaprzeczył temu, co pokazywało. Odzyska zaufanie po trzech zgodnych kontrolach z rzędu.
    caught_by_read: Zapytane urządzenie zaprzeczyło pokazywanemu stanowi. Odzyska zaufanie po trzech zgodnych kontrolach z rzędu.
    flagged: Home Assistant oznacza jego stan jako zakładany.
    sensor: Żadne polecenie go nie ustawia.
    state_topic: Urządzenie publikuje go w temacie MQTT.
    no_state_topic: Nie ma tematu stanu MQTT, więc Home Assistant pokazuje to, co zlecono.
    same_topic: Jego temat stanu MQTT jest też tematem poleceń, więc polecenie wraca jako stan.
    optimistic: Działa w trybie optymistycznym, więc polecenie widać, zanim urządzenie odpowie.
    zigbee2mqtt: Zigbee2MQTT publikuje żądany stan, gdy urządzenie potwierdzi odbiór polecenia.
    direct: Hub dostaje informacje bezpośrednio od urządzenia.
    wraps: "Pokazuje stan encji {detail} i jest tak samo wiarygodne jak ona."
    remembers: "Pokazuje stan pomocnika {detail}, który tylko pamięta, co wysłano."
    reported: "Integracja {detail} czeka na zgłoszenie stanu."
    acknowledged: "Integracja {detail} zapisuje stan, nie czekając na zgłoszenie."
    assumed: "Integracja {detail} może pokazywać to, co zlecono, choć polecenie nie dotarło do urządzenia."
    assumed_state: "Integracja {detail} pokazuje ten stan po poleceniu, nie pytając urządzenia."
    holds_state: Ten stan przechowuje sam Home Assistant. Nie stoi za nim żadne urządzenie.
    holds_setting: To ustawienie. Nie mówi, co urządzenie z nim robi.
    unreviewed: Nikt nie sprawdził, skąd bierze się ten stan, więc hub ocenia go po przebiegu każdego polecenia.
    before_result: Stan zmienił się przed końcem wywołania, jak przy echu.
    too_soon: Stan zmienił się szybciej, niż urządzenie mogłoby odpowiedzieć.
    after_result: Stan zmienił się dopiero po zakończeniu wywołania, jak przy zgłoszeniu.
    message: Stan zmienił się po nadejściu wiadomości MQTT.
    no_message: Stan zmienił się, choć nie podała go żadna wiadomość MQTT.
    no_source: Szablon zmienił wartość, choć nie zmieniła się żadna z jego encji.
