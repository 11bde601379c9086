# Translated from the English by a model. No native speaker has checked it.
trust:
  title: Comment le hub le sait
  key:
    state: état
    in_between: mouvement
  origin:
    reported: signalé par l’appareil
    acknowledged: écrit dès l’accusé de réception d’une commande
    assumed: seulement supposé
  reason:
    declared: Un propriétaire l’a déclaré.
    caught_by_witness: Son témoin a contredit ce qu’il affichait. Il redevient fiable après trois vérifications concordantes de suite.
    caught_by_read: L’appareil a été interrogé, et a contredit ce qu’il affichait. Il redevient fiable après trois vérifications concordantes de suite.
    flagged: Home Assistant marque son état comme supposé.
    sensor: Aucune commande ne le modifie.
    state_topic: L’appareil le publie sur un sujet MQTT.
    no_state_topic: Il n’a pas de sujet d’état MQTT, donc Home Assistant affiche ce qui a été demandé.
    same_topic: Son sujet d’état MQTT est aussi un sujet de commande, donc une commande revient comme état.
    optimistic: Il est en mode optimiste, donc une commande s’affiche avant que l’appareil ait répondu.
    zigbee2mqtt: Zigbee2MQTT publie l’état voulu dès que l’appareil a accusé réception de la commande.
    direct: Le hub le tient directement de l’appareil.
    wraps: "Il affiche l’état de {detail}, et en a la fiabilité."
    remembers: "Il affiche l’entrée {detail}, qui ne fait que retenir ce qui a été envoyé."
    reported: "L’intégration {detail} attend un retour de l’appareil."
    acknowledged: "L’intégration {detail} l’écrit sans attendre de retour."
    assumed: "L’intégration {detail} peut afficher ce qui a été demandé alors que l’appareil ne l’a jamais reçu."
    assumed_state: "L’intégration {detail} affiche cet état après une commande, sans interroger l’appareil."
    holds_state: Home Assistant tient lui-même cet état. Il n’y a pas d’appareil derrière.
    holds_setting: C’est un réglage. Il ne dit rien de ce que l’appareil en fait.
    unreviewed: Personne n’a examiné d’où cela vient, donc le hub en juge au déroulement de chaque commande.
    before_result: Il avait déjà changé à la fin de l’appel, comme le fait un écho.
    too_soon: Il a changé plus vite qu’un appareil n’aurait pu répondre.
    after_result: Il n’a changé qu’après la fin de l’appel, comme le fait un vrai retour.
    message: Il a changé à l’arrivée d’un message MQTT.
    no_message: Il a changé alors qu’aucun message MQTT ne l’indiquait.
    no_source: Son modèle a changé alors qu’aucune des entités dont il dépend n’avait changé.
