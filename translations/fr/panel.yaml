# Translated from the English by a model. No native speaker has checked it.
panel:
  place:
    home: Accueil
    devices: Appareils
    activity: Activité
    assistant: Assistant
    settings: Paramètres
  back: "Retour à {page}"
  save: Enregistrer
  remove: Retirer
  device: Appareil
  no_match: Aucun résultat.
  translated:
    note: Un modèle a traduit ce texte de l’anglais, et aucun francophone ne l’a relu. Les horaires, les codes et les choses à mémoriser ne sont compris qu’en anglais et en allemand.
  connection:
    the MQTT broker: Broker MQTT
    the network: Réseau
  role:
    owner: Propriétaire
    adult: Adulte
    child: Enfant
    guest: Invité
    automation: Automatisation
    agent: Agent
    satellite: Satellite
  role_help:
    owner: Peut tout faire, et fixe les règles
    adult: Commande et approuve
    child: Donne les commandes courantes, et peut demander les autres
    satellite: Donne les commandes courantes et entend l’état des appareils exposés
    guest: Regarde seulement, sauf les serrures et les portes
  sign_in:
    title: Connexion
    home_assistant: Se connecter avec Home Assistant
    token: Jeton
    token_help: Le hub a affiché un jeton de propriétaire à son premier démarrage. Un propriétaire peut en créer d’autres.
    submit: Se connecter
    out: "Déconnecter {name}"
