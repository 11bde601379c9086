# Translated from the English by a model. No native speaker has checked it.
panel:
  activity:
    all: Toutes les commandes
    today: Aujourd’hui
    filters: Filtres
    clear: Effacer les filtres
    outcome: Résultat
    any_outcome: Tous
    requester: Demandé par
    anyone: N’importe qui
    from: Du
    to: Au
    older: Afficher les plus anciennes
    running: En cours
    commands: "{count, plural, one {# commande} other {# commandes}}"
    commands_troubled: "{troubled, plural, one {# commande sur {count} a} other {# commandes sur {count} ont}} mal tourné"
    its_runs: Toutes ses exécutions
    imported: Importé
    imported_note: Ces commandes ont été importées. Ce hub n’en a vu aucune.
    only_imported: Tout ce que ce hub contient pour l’instant a été importé.
    gaps: "{count, plural, one {# lacune} other {# lacunes}} dans ce que le hub a vu"
    gap: "De {from} à {to}"
    gap_open: "Depuis {from}"
    gap_why:
      stopped: Le hub était arrêté.
      away: Home Assistant était injoignable.
      paused: Le hub était en pause.
      storage: Il était impossible d’écrire sur le disque, donc certains appels n’ont pas été conservés.
      too_large: Un appel visait un groupe de plus de 1000 appareils.
  automations:
    title: Automatisations
    search: Rechercher des automatisations
    none: Aucune automatisation ne s’est encore exécutée. Chacune apparaît ici après sa première exécution.
    no_runs: Aucune exécution récente
    troubled: "{count, plural, one {# exécution a} other {# exécutions ont}} mal tourné"
    well: "{count, plural, one {# exécution réussie} other {# exécutions réussies}}"
    running: "{count} en cours"
    commands: Toutes ses commandes
    kept: Seules les exécutions récentes sont comptées. Celles qui ont réussi sont oubliées au redémarrage du hub.
  data:
    title: Vos données
    spreadsheet: Tableur
    spreadsheet_help: Toutes les commandes. Pour en choisir certaines, utilisez les filtres sous Activité.
    export: Export
    export_help: L’historique et la mémoire, sans les personnes, les jetons ni les paramètres.
    import: Import
    import_help: Ajoute l’export d’un autre hub. Aucun appareil ne bouge.
    bad_file: "Rien n’a été importé, car ce n’est pas un export complet ({detail})."
    show_imported: Afficher les commandes importées
    redact_title: Effacer des mots
    redact_help: Retire un nom ou tout autre texte de l’historique et de la mémoire du hub. Les sauvegardes et les exports le conservent.
    text: Texte à effacer
    redact: Effacer
    redact_receipt: Effacer son texte…
    sure_title: Effacer définitivement ?
    sure: "Cela efface le texte de {what}. L’historique ne garde que le moment où quelque chose s’est passé."
    sure_more: "Cela efface le texte de {what}, et d’autres encore. L’historique ne garde que le moment où quelque chose s’est passé."
    sure_nothing: Rien de ce que vous pouvez lire ne contient ce texte. Il peut encore figurer dans ce que d’autres ont dit au hub.
    count:
      receipts: "{count, plural, one {# commande} other {# commandes}}"
      entries: "{count, plural, one {# entrée du registre} other {# entrées du registre}}"
      memories: "{count, plural, one {# souvenir} other {# souvenirs}}"
    done: "Effacé : {what}."
    not_found: Rien ne contenait ce texte.
    under_way: Une partie est encore en cours. Attendez la fin, ou annulez-la.
    in_household: Les paramètres contiennent encore ce texte, peut-être comme nom. Retirez-le, puis effacez de nouveau.
  transfer:
    csv: Télécharger le CSV
    export: Tout exporter
    import: Importer…
    busy: Cela peut prendre quelques minutes…
    exported: "Exporté. Entrées : {entries}, reçus : {receipts}, croyances : {beliefs}."
    added: "Ajouté. Entrées : {entries}, reçus : {receipts}, croyances : {beliefs}."
    known: "Déjà connu. Entrées : {entries}, reçus : {receipts}, croyances : {beliefs}."
    left_out_title: Omis
    not_exported: Omis par l’export
    left_out:
      people: Personnes et programmes, avec leurs rôles
      tokens: Jetons
      grants: Autorisations
      tools: Outils autorisés, avec leurs identifiants
      rules: Autres règles et paramètres
      authority_entries: Entrées sur les règles, les outils et l’entretien du registre
      replay_entries: Entrées qui ne servent qu’à rejouer l’historique
      damaged_entries: Entrées perdues ou illisibles
      damaged_parts: Suites illisibles de reçus, d’appels surveillés ou de croyances
      dropped_entries: Entrées supprimées par la limite de taille
      redacted_words: Texte des entrées effacées
      unfinished_receipts: Reçus non terminés
      watched_calls: Appels surveillés qui ne demandaient aucune attention
      others_transcripts: Ce que d’autres ont dit au hub
      others_memory: Ce que d’autres gardent dans leur propre mémoire
      superseded_beliefs: Affirmations remplacées par de plus récentes
      verdicts: Verdicts de l’arbitre, et corrections
      reliability: Données sur la fiabilité des sources
      transcripts: Texte des transcriptions
      too_old: Ce qui est plus ancien que tout ce que la limite de taille a gardé
      altered_receipts: Reçus qui diffèrent de leurs entrées
      lapsed_beliefs: Mémoire de travail de plus d’une semaine
      codes: Affirmations qui contiennent un code
      causes: Causes données par des affirmations
      taken_ids: Affirmations dont l’identifiant est déjà pris
      no_room: Affirmations pour lesquelles la mémoire n’a plus de place
