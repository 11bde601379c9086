# Translated from the English by a model. No native speaker has checked it.
configuration:
  language:
    name: Langue
    description: Pour les reçus et les notifications. Par défaut, celle de Home Assistant.
  log_level:
    name: Niveau du journal
    description: Le degré de détail du journal. Avec debug, il cite chaque commande.
  http:
    name: API HTTP
    description: Le panneau et la carte n’ont besoin de rien ici.
    fields:
      host:
        name: Adresse d’écoute
        description: Avec 0.0.0.0, les programmes d’autres machines accèdent à l’API sur le port 8099, avec un jeton.
      port:
        name: Port
        description: "Par défaut, 8099. Sans adresse, seuls Home Assistant et les autres modules complémentaires y accèdent."
  mqtt:
    name: Broker MQTT
    description: Laissez vide pour utiliser le module Mosquitto. Le hub fonctionne aussi sans broker.
    fields:
      url:
        name: URL
        description: "Un autre broker, par exemple mqtt://host:1883."
      username:
        name: Nom d’utilisateur
      password:
        name: Mot de passe
      ca_file:
        name: Autorité de certification
        description: "Pour mqtts:// avec une autorité privée : son fichier dans le dossier de configuration de ce module, par exemple ca.pem."
      base_topic:
        name: Sujet de base
        description: La racine des sujets du hub. Par défaut, attest.
  ollama:
    name: Ollama
    description: Facultatif. Un modèle traite les phrases que le hub ne comprend pas seul.
    fields:
      url:
        name: URL
        description: "L’hôte Ollama, par exemple http://host:11434."
      model:
        name: Modèle
        description: Par défaut, le hub en choisit un parmi ceux de l’hôte.
      timeout_s:
        name: Secondes d’attente
        description: Le temps laissé au modèle pour répondre, une fois chargé. Par défaut, 20.
      keep_alive_s:
        name: Secondes pendant lesquelles le modèle reste chargé
        description: Par défaut, le modèle reste chargé, pour répondre tout de suite.
  discovery:
    name: Découverte
    description: Trouve les enceintes, téléviseurs et imprimantes du réseau. Aucun ne reçoit de commande avant d’être confirmé.
    fields:
      enabled:
        name: Chercher des appareils
      interfaces:
        name: Interfaces réseau
        description: Par exemple eth0. Si la liste est vide, toutes sont utilisées.
  zigbee2mqtt:
    name: Zigbee2MQTT
    description: Ses appareils sont trouvés automatiquement, s’il utilise le même broker.
    fields:
      base_topic:
        name: Sujet de base
        description: Par défaut, zigbee2mqtt.
  history:
    name: Historique
    description: Ce que le registre conserve, et combien de temps.
    fields:
      transcript_days:
        name: Jours de conservation des transcriptions
        description: Ensuite, ce qui a été dit au hub est effacé. Par défaut, 30.
      max_mb:
        name: Taille maximale en Mo
        description: Au-delà, l’historique le plus ancien est supprimé. Par défaut, rien ne l’est.
  limits:
    name: Limites
    description: Elles empêchent une automatisation de submerger la maison.
    fields:
      commands_per_minute:
        name: Commandes par minute
        description: Pour chaque demandeur. Par défaut, 1200.
  mqtt_gateways:
    name: Passerelles MQTT
    description: Les radios ou ponts que partagent plusieurs appareils MQTT, et le débit permis pour chacun.
  mqtt_devices:
    name: Appareils MQTT
    description: Les appareils que le hub commande directement. Les entités de Home Assistant n’ont pas à figurer ici.
