trust:
  title: Woher der Hub das weiß
  key: { state: Zustand, in_between: Bewegung }
  origin:
    reported: vom Gerät gemeldet
    acknowledged: gesetzt, sobald ein Befehl quittiert ist
    assumed: nur angenommen
  reason:
    declared: Ein Eigentümer hat das festgelegt.
    caught_by_witness: Sein Zeuge hat dem Angezeigten widersprochen. Nach drei übereinstimmenden Prüfungen in Folge gilt es wieder.
    caught_by_read: Das Gerät wurde gefragt und hat dem Angezeigten widersprochen. Nach drei übereinstimmenden Prüfungen in Folge gilt es wieder.
    flagged: Home Assistant kennzeichnet den Zustand als angenommen.
    sensor: Kein Befehl setzt ihn.
    state_topic: Das Gerät veröffentlicht den Wert auf einem MQTT-Topic.
    no_state_topic: Es gibt kein MQTT-Zustandstopic, also zeigt Home Assistant, was verlangt wurde.
    same_topic: Das MQTT-Zustandstopic ist auch ein Befehlstopic, also kommt ein Befehl als Zustand zurück.
    optimistic: Es ist auf optimistisch gestellt, also erscheint ein Befehl, bevor das Gerät geantwortet hat.
    zigbee2mqtt: Zigbee2MQTT veröffentlicht den gewünschten Zustand, sobald das Gerät den Befehl quittiert hat.
    direct: Der Hub hört das Gerät direkt.
    wraps: "Es zeigt den Zustand von {detail} und ist so viel wert wie dieser."
    remembers: "Es zeigt den Helfer {detail}, der sich nur merkt, was gesendet wurde."
    reported: "Die Integration {detail} wartet auf eine Meldung."
    acknowledged: "Die Integration {detail} setzt den Wert, ohne auf eine Meldung zu warten."
    assumed: "Die Integration {detail} kann das Verlangte zeigen, obwohl das Gerät es nie erhalten hat."
    assumed_state: "Die Integration {detail} zeigt diesen Zustand nach einem Befehl, ohne das Gerät zu fragen."
    holds_state: Home Assistant hält diesen Zustand selbst. Dahinter steht kein Gerät.
    holds_setting: Es ist eine Einstellung. Was das Gerät daraus macht, sagt sie nicht.
    unreviewed: Niemand hat geprüft, wie der Wert zustande kommt. Der Hub urteilt danach, wie jeder Befehl verläuft.
    before_result: Der Wert änderte sich spätestens mit dem Ende des Aufrufs, wie bei einem Echo.
    too_soon: Der Wert änderte sich früher, als ein Gerät hätte antworten können.
    after_result: Der Wert änderte sich erst nach dem Ende des Aufrufs, wie bei einer Meldung.
    message: Der Wert änderte sich, als eine MQTT-Nachricht kam.
    no_message: Der Wert änderte sich, obwohl keine MQTT-Nachricht ihn genannt hatte.
    no_source: Das Template änderte sich, obwohl sich keine Entität dahinter geändert hatte.
