# Translated from the English by a model. No native speaker has checked it.
panel:
  memory:
    title: Mémoire
    tell_title: Dire quelque chose au hub
    tell_help: Écrivez en anglais, par exemple « remember that the spare key is in the shed ». Personne d’autre ne le voit, sauf si vous commencez par « remember for everyone ».
    statement: Une affirmation
    tell: Dire
    nothing_asserted: Il n’y a là rien à mémoriser. Décrivez un fait, en anglais.
    told: Ce qu’on lui a dit
    none: Rien pour l’instant.
    search: Rechercher
    forget: Oublier
    forget_title: Oublier ceci ?
  questions:
    title: Questions
    own: Vos questions
    own_help: Posez une même question à plusieurs appareils, comme « Quelqu’un à la maison ». La réponse devient un capteur dans Home Assistant.
    none: Un propriétaire peut ajouter des questions, comme « Quelqu’un à la maison ».
    house: Personnes et portes
    house_help: Le hub les compare de lui-même, car plusieurs appareils renseignent sur chacune.
    add: Ajouter une question
    edit: Modifier
    edit_title: Modifier la question
    remove_title: "Retirer « {name} » ?"
    remove_help: Son capteur disparaît aussi de Home Assistant.
    name: La question
    name_help: Un assistant vocal en anglais ou en allemand y répond si on la pose en ces termes.
    example: Quelqu’un à la maison
    sources: Ce qui signifie oui
    add_source: Ajouter un appareil ou une personne
    means_yes: "Ce qui signifie oui pour {name}"
    comparison: "Comment comparer {name}"
    when:
      state: "indique {state}"
      is: vaut
      above: dépasse
      at_least: vaut au moins
      below: est en dessous de
      at_most: vaut au plus
    combine:
      title: La réponse est oui si
      any: L’un d’eux le dit
      any_help: Pour « Quelqu’un à la maison » ou « Une fenêtre ouverte »
      all: Tous le disent
      all_help: Pour « Tout est verrouillé »
      weigh: Le pour l’emporte sur le contre
      weigh_help: Pour des capteurs qui observent une même chose, comme le moteur d’un garage et son contact
    no_sources: Ajoutez au moins un appareil ou une personne.
    name_taken: Il existe déjà une question en ces termes.
    never: "{name} ne pourrait jamais y répondre oui. Modifiez ou retirez cette ligne."
    too_many: Il n’y a plus de place pour une question. Retirez-en d’abord une.
    advanced: Avancé
    framework: Cadre
    framework_help: La façon dont le hub départage les appareils en désaccord. Le réglage par défaut convient à la plupart des maisons.
    default: "Par défaut ({name})"
    problem: "{file} n’a pas été chargé : {message}"
  beliefs:
    answer:
      accepted: "{answer} : {why}."
      likely: "{answer}, probablement : {why}."
      tentative: "{answer}, peut-être : {why}."
      against: "Mais {against}."
      contested: "Difficile à dire : {why}."
      unknown: "Inconnu : {why}."
      no_sources: Inconnu, car ses appareils ont disparu.
      told: "{answer} : {who} l’a dit {ago}."
      more: "{more} de plus"
    clause:
      is: "{name} indique « {state} »"
      silent: "{name} n’indique rien"
      moves: "{name} détecte un mouvement"
      still: "{name} ne détecte aucun mouvement"
      still_for: "{name} n’a détecté aucun mouvement depuis {span}"
    state:
      home: à la maison
      away: absent
      detected: détecté
      clear: non détecté
      wet: humide
      dry: sec
      connected: connecté
      disconnected: déconnecté
      low: faible
      normal: normal
      problem: problème
      ok: OK
    status:
      contested: d’autres disent le contraire
      rejected: probablement faux
    checked: "vérifié par {who}"
    really: Qu’en est-il vraiment ?
    is_true: Est-ce vrai ?
    workings: Comment cela a été établi
    untrusted: "Ceci repose sur un texte extérieur au foyer : {sources}"
    value:
      "yes": Oui
      "no": Non
      home: À la maison
      not_home: Absent
      already: déjà le cas
      not_yet: pas encore le cas
    score: "Score de {score}, non calibré."
    estimate: "Sur {resolved} {resolved, plural, one {prédiction} other {prédictions}} avec un score de {from} à {to}, {percent} % se sont vérifiées."
    no_estimate: "Il n’y a pas d’estimation calibrée : sur les {needs} prédictions nécessaires avec un score de {from} à {to}, {resolved} {resolved, plural, one {a été tranchée} other {ont été tranchées}}."
    repeats: ne fait que répéter les autres
    stance:
      asserts: "{who} l’a affirmé"
      denies: "{who} l’a nié"
      doubts: "{who} en a douté"
    hedge:
      certain: certainement
      probable: probablement
      possible: peut-être
    reported: "appris par {by}"
    hearsay: ouï-dire
    cause: "cause : {cause}"
    memory:
      own: Visible par vous uniquement
      household: Visible par le foyer
      adults: Visible par les adultes
      retained: Conservé pour toujours
      working: Conservé une semaine
  verdict:
    title: Le verdict de l’arbitre
    by: "Jugé par {name} {version}, {time}"
    weight: "poids {weight}"
    repeated_by: "répété par {names}"
    denies: "pas {value}"
    states: États parcourus
    rejected: "La valeur {value} a été écartée : {reason}."
    held: "Verdict : {value}"
    none: "Pas de verdict : {reason}."
    reason:
      outweighed: une autre est mieux étayée
      denied: elle a été niée
      contradicts_fact: elle ne concorde pas avec le relevé
      contradicts_reading: un relevé actuel dit autre chose
      stale: trop ancienne
      superseded: une plus récente l’a remplacée
      synthesized: elle a été générée
      unsure: elle a été dite sans conviction
      unproven_source: sa source n’a pas fait ses preuves
      erratic_source: sa source se trompe souvent
      contrary_source: sa source se trompe la plupart du temps
      no_evidence: il n’y a aucun indice actuel
      counterbalanced: le pour et le contre se valent
      unreliable_source: sa seule source s’est trompée trop souvent
      all_ruled_out: toutes les valeurs ont été écartées
      frameworks_disagree: les cadres sont en désaccord
      not_resolved: la machine n’a pas tranché
      plugin_failed: une extension a échoué
      step_limit: la machine a épuisé ses étapes
  voice:
    title: Voix
    talk_title: Dites quelque chose
    talk_help: Essayez « éteins les lumières de la cuisine ».
    sentence: Une commande ou une question
    here: Où vous êtes
    nowhere: Dans aucune pièce précise
    send: Envoyer
    by:
      parser: Compris par l’analyseur de Home Assistant
      resolver: Compris par le hub
      planner: Compris par le modèle
      memory: Traité par la mémoire du hub
      reader: Réponse du modèle
      home_assistant: Traité par Home Assistant
    usage: "{seconds} s, {tokens} {tokens, plural, one {token} other {tokens}}"
    usage_unknown: "{seconds} s, nombre de tokens inconnu"
    untrusted: Repose sur un texte extérieur au foyer
    no_names: Tous les noms accessibles à la voix ont été saisis ou confirmés.
    confirm: "Confirmer {count} sur {total}"
    from: De
    to: À
    intents_title: Intentions personnalisées
    intent: Nom d’une intention
    add: Ajouter
    model_help: Facultatif. Il planifie ce que le hub ne comprend pas seul, et répond à partir des agendas et des listes.
    host_none: Il n’y a pas d’hôte Ollama. Indiquez son URL dans les options pour en utiliser un.
    host_asleep: L’hôte Ollama est en veille. Tout le reste fonctionne sans lui.
    tier:
      none: Choisissez ci-dessous la mémoire de l’hôte, et téléchargez le modèle qui lui convient.
      text: Texte
      embeddings: Texte, et plongements pour trouver les appareils
      vision: Texte et vision
    memory: Mémoire de l’hôte
    for_memory: "{memory} Go de mémoire : {model}"
    for_search: "Pour trouver les appareils : {model}"
    pull:
      start: Télécharger
      running: "Téléchargement de {model} : {completed} Go sur {total}"
      done: "{model} est prêt."
      failed: "{model} n’a pas pu être téléchargé : {detail}"
    satellites: Satellites vocaux
    no_satellites: Aucun pour l’instant. Dans Home Assistant, choisissez Attest Hub comme agent de conversation d’un assistant vocal, et donnez une commande.
    commands: Peut donner des commandes
    only_asks: Peut seulement poser des questions
    quiet_title: Heures calmes
    quiet_help: Un échec tardif est signalé sur les téléphones, et non à voix haute.
    reach: Ce qui est accessible à la voix
    reachable: "{count, plural, one {# appareil} other {# appareils}} : ce qui est exposé à Assist, et ce que vous ajoutez ici."
    open: Ajouter un appareil
    model_title: Modèle de langage
    no_model: Aucun. La voix fonctionne sans.
    asleep: Son hôte est en veille
    names_waiting: "{count, plural, one {# nom} other {# noms}} à confirmer"
    names_title: Noms que le modèle peut voir
    names_help: Les appareils se nomment eux-mêmes, et un nom pourrait chercher à donner des instructions au modèle. Décochez ceux qui semblent étranges.
    intents_help: Home Assistant les traite seul, et le hub ne les vérifie pas. N’indiquez que celles qui n’actionnent aucun appareil.
