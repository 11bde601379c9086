# Translated from the English by a model. No native speaker has checked it.
panel:
  home:
    state:
      well: Tout va bien
      needs: "{count, plural, one {Une chose vous attend} other {# choses vous attendent}}"
      unwell: Le hub a un problème
      paused: Le hub est en pause
      own: Aucune de vos commandes n’est à vérifier
      empty: Pas encore d’appareils
    watching: "Le hub surveille {count, plural, one {# appareil} other {# appareils}}."
    knows: "Le hub connaît {count, plural, one {# appareil} other {# appareils}}."
    connect: Les appareils apparaissent quand le hub est connecté à Home Assistant, Zigbee2MQTT ou MQTT.
    connections: Vérifier les connexions
    approvals: En attente d’approbation
    failures: À vérifier
    important: Important
    dealt_with: C’est réglé
    retry_sure: Renvoyer cette commande ?
    look: Examiner
    restored: Une sauvegarde a été restaurée
    restored_help: Ce qui était toujours autorisé demande de nouveau une approbation, jusqu’à votre vérification.
    drivers: "{count, plural, one {Un pilote vous attend} other {# pilotes vous attendent}}"
    drivers_help: Un nouveau pilote ne fait rien sans votre autorisation.
    found: "{count, plural, one {Un nouvel appareil a été trouvé} other {# nouveaux appareils ont été trouvés}}"
    found_help: Confirmez ce qui est à vous, et ignorez le reste.
    advice: À améliorer
    scheduled: Programmé
    runs: Dernières automatisations
    week: Les 7 derniers jours
    week_no_commands: Il n’y a eu aucune commande.
    week_no_misses: "{commands, plural, one {Il y a eu une commande, et elle n’a pas raté} other {Il y a eu # commandes, et aucune n’a raté}}."
    week_misses: "{misses, plural, one {# raté} other {# ratés}} sur {commands, plural, one {# commande} other {# commandes}}. Le hub {count, plural, =0 {n’en a rattrapé aucun} other {en a rattrapé #}}."
    day: "Ratés : {misses}, rattrapés : {count}"
    left: Non rattrapé
  report:
    title: Bilan de santé
    do:
      device: Ouvrir l’appareil
      edit: Modifier l’automatisation
      runs: Voir ses exécutions
      expose: Ouvrir Home Assistant
      auto_retry: Activer la relance automatique
      unpowered: Souvent coupé à l’interrupteur
      mute: Mettre en sourdine
      witness: Ajouter un capteur
      applied: Enregistré. Ouvrir l’appareil
  setup:
    title: Configuration
    invite: Bienvenue dans Attest Hub
    invite_help: Trois courtes étapes montrent ce que le hub peut faire pour cette maison.
    start: Configurer
    step:
      people: Personnes
      approval: Approbation
      house: Votre maison
    back: Retour
    next: Suivant
    finish: Terminé
    roles: Qui habite ici ?
    roles_help: Les propriétaires et les adultes approuvent les commandes risquées, comme déverrouiller une porte.
    phones: Quels téléphones solliciter ?
    phones_help: Ils reçoivent les demandes d’approbation, et sont avertis quand un appareil important échoue.
    test: Essayer une approbation
    test_help: Elle arrive là où arriverait une vraie demande, et n’actionne rien.
    send_test: Envoyer un test
    answered_here: "{name} a répondu sur un écran, {time}."
    answered_phone: "{name} a répondu sur son téléphone, {time}."
    review: Que faut-il approuver ?
    review_help: Déverrouiller, désarmer et actionner une porte ou un portail attendent toujours un adulte. De même pour tout ce que le hub ne connaît pas.
    no_review: Le hub sait ce que font tous vos appareils, donc il n’y a rien à décider.
    names: Ces noms sont-ils les vôtres ?
    names_help: Le modèle de langage ne reçoit que les noms qu’une personne a confirmés.
    confirmable: "Confirmation possible pour {count, plural, one {# appareil} other {# appareils}} sur {total, plural, other {#}}"
    blind: "{count, plural, one {Celui-ci ne signale jamais ce qu’il a fait} other {Ces # appareils ne signalent jamais ce qu’ils ont fait}}, donc le hub ne peut pas dire « c’est fait » sans capteur."
    important: Ceux-ci semblent importants
    important_help: Si un appareil coché rate une commande, les téléphones des adultes en sont aussitôt avertis.
    none_important: Le hub n’a trouvé ni serrure, ni vanne, ni chauffage, ni pompe.
