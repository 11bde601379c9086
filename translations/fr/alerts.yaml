# Translated from the English by a model. No native speaker has checked it.
restored:
  title: Attest Hub a été restauré depuis une sauvegarde
  message: Les commandes courantes continuent. Les autorisations permanentes ne permettent rien tant qu’un propriétaire ne les a pas confirmées dans le panneau Attest Hub.
alert:
  opened: "{count, plural, one {{names} ne fait pas ce qui est demandé} other {# appareils ne font pas ce qui est demandé}}"
  reminded: "{names} : ce n’est toujours pas rattrapé"
  recovered: "{count, plural, one {{names} : c’est rattrapé} other {C’est rattrapé pour # appareils}}"
  dismissed: "L’avertissement concernant {names} a été retiré"
  line: "{by} : « {asked} ». {message}"
  back: "{name} est de retour, mais ne l’a pas fait. État : {shown}."
  reached: "Attest Hub a constaté l’état demandé : {names}."
  retry: Réessayer
  dismiss: Je m’en suis occupé
  channel: Alertes Attest Hub
entity:
  pending_approvals: Approbations en attente
  problem: Problème
  ledger_head: Tête du registre
  outcome: Échec ou correction
phone:
  title: Approbation requise
  channel: Approbations
  conflict:
    approve: Oui
    deny: Non
  approve: Approuver
  deny: Refuser
