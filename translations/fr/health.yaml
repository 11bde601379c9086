# Translated from the English by a model. No native speaker has checked it.
health:
  well: Rien n’échoue, chaque appareil peut être confirmé, aucun capteur ne s’est tu, et aucun appareil protégé n’est accessible à la voix.
  voice:
    title: Sans protection contre la voix
    remedy: Dans Home Assistant, sous Paramètres > Assistants vocaux > Exposer, cessez de les exposer à Assist.
    local: "Toute personne à portée de voix peut l’actionner : il est exposé à Assist, et les commandes sont traitées localement par {assistants}."
    exposed: Il est exposé à Assist, donc un assistant peut l’actionner sans le hub.
  incidents:
    title: En échec actuellement
    remedy: Vérifiez leur alimentation et leur connexion. Chaque incident prend fin quand l’appareil est dans l’état demandé, ou que quelqu’un s’en est occupé.
    offline: "Hors ligne quand on en avait besoin, depuis {since}."
    failing: "Ne fait pas ce qui est demandé, depuis {since}."
  weeks:
    title: Ce que le hub a fait
    from: "Semaine du {date}"
    earlier: Semaines précédentes
    commands: "{commands, plural, one {# commande} other {# commandes}}, {misses, plural, =0 {aucun raté} one {# raté} other {# ratés}}."
    put_right: "Le hub en a rattrapé {count, plural, other {#}} : {how}."
    by:
      repeat: "{count, plural, other {#}} par un nouvel envoi"
      goal: "{count, plural, other {#}} par un objectif"
      auto_retry: "{count, plural, other {#}} par la relance automatique"
    unpowered: "{count, plural, one {# raté concernait} other {# ratés concernaient}} un appareil coupé à l’interrupteur."
  notice:
    title: Votre semaine avec Attest Hub
    more: "Le bilan de santé en contient {more} de plus."
  misses: "{of, plural, one {Sa seule commande de la semaine passée a raté.} other {{misses} de ses # commandes de la semaine passée {misses, plural, one {a} other {ont}} raté.}}"
  put_right: "{count, plural, one {# a été rattrapée} other {# ont été rattrapées}}."
  trend:
    worse: C’est pire qu’avant.
    better: C’est mieux qu’avant.
    steady: C’est à peu près comme avant.
  advice:
    together: "Il échoue surtout en même temps que d’autres : cherchez ce qu’ils ont en commun."
    battery: Changez ou rechargez sa pile.
    signal: Rapprochez-en un routeur ou un répéteur.
    offline: "Il est souvent hors ligne : vérifiez son alimentation et sa connexion."
    dead: "Il n’en a suivi aucune : redémarrez-le ou appairez-le de nouveau."
    auto_retry: Activez la relance automatique pour lui, et rapprochez-en un routeur ou un répéteur.
    range: Rapprochez-en un routeur ou un répéteur, et remplacez-le si cela ne suffit pas.
    missing: "Elle appelle une entité qui n’existe pas : modifiez-la et choisissez la bonne."
    stopped: "Elle s’est arrêtée sur une erreur : ouvrez sa trace dans Home Assistant et corrigez cette étape."
    device: "La plupart concernaient {name} : occupez-vous de cet appareil."
    spread: "Ils concernaient de nombreux appareils : activez la relance automatique, ou faites-lui en commander moins à la fois."
    none: C’est peut-être un hasard, donc il n’y a rien à faire pour l’instant.
  sensors:
    title: Piles et signal
    remedy: Ces valeurs viennent des capteurs de chaque appareil.
    low: Sa pile est faible.
    battery: "Sa pile est à {value} {unit}."
    signal: "Son signal est faible ({value} {unit})."
    troubled: C’est peut-être pourquoi il a raté des commandes ou s’est tu.
  together:
    title: Ceux-ci échouent ensemble
    remedy: Cherchez ce qu’ils ont en commun avant d’en remplacer un.
    times: "Ces {count} appareils ont raté ensemble {times} fois en quatre semaines."
    area: "Ils sont dans la pièce {area}."
    gateway: Ils dépendent de la même passerelle.
    time: "Cela arrive entre {from} et {to}."
    advice:
      time: Cherchez ce qui tourne à ce moment-là, comme le redémarrage d’un routeur ou une sauvegarde, et décalez cela ou les commandes.
      area: Vérifiez l’alimentation à cet endroit, et le routeur ou répéteur le plus proche.
      gateway: Vérifiez l’alimentation, la connexion et le canal radio de cette passerelle.
      other: Vérifiez le réseau et l’alimentation qu’ils ont en commun.
  conflicts:
    title: Automatisations qui se contredisent
    remedy: La dernière commande l’emporte, quelle que soit l’intention.
    undone: "« {other} » a défait sa commande pour {devices} en quelques secondes, {times} fois sur les {of} dernières. Ajoutez une condition à l’une des deux, ou fusionnez-les."
  unreliable:
    title: Les moins fiables
    remedy: Ceux-ci ont raté le plus de commandes la semaine dernière.
  automations:
    title: Automatisations qui ratent le plus
    remedy: Chaque appareil commandé par une automatisation compte pour une commande.
  unpowered:
    title: Probablement coupés à l’interrupteur
    remedy: Inutile de les remplacer. Laissez leurs interrupteurs allumés, ou marquez-les comme souvent coupés à l’interrupteur. Si l’un d’eux est toujours alimenté, vérifiez son signal.
    offline: "{of, plural, one {Il était hors ligne pour sa seule commande de la semaine passée.} other {Il était hors ligne pour {offline} de ses # commandes de la semaine passée.}}"
  echoing:
    title: Ceux-ci ne peuvent pas être confirmés
    remedy: Ils affichent une commande comme exécutée, quoi qu’il arrive. Donnez-leur un moyen de signaler leur état, ou faites-les vérifier par un capteur.
  silent:
    title: Capteurs silencieux
    remedy: Vérifiez leurs piles et leur portée. Mettez en sourdine ceux dont le silence est normal.
    certain: "Il se manifestait régulièrement, et n’a rien dit depuis {since}."
    unsure: "Inchangé depuis {since}. Impossible de dire s’il s’est tu ou s’il n’a simplement rien de nouveau."
  problem:
    damaged:
      text: "{subject} est endommagé ({detail})."
      remedy: Redémarrez le hub. Il met le fichier de côté, garde ce qui est lisible, et continue.
    set_aside:
      text: "{subject} était endommagé, et a été mis de côté sous le nom {detail}."
    missing:
      text: "{subject} est absent ou vide, ou l’était au dernier démarrage."
    rejected:
      text: "{subject} ne correspondait pas au registre, et a été mis de côté sous le nom {detail}."
      remedy: Le registre fait foi. Vérifiez les personnes, les jetons et les approbations dans les Paramètres du panneau, et faites-y vos modifications.
    loss:
      ledger_db: Le hub a gardé tout ce qui était lisible, et « attest-hub ledger verify » indique les entrées perdues. Seule une sauvegarde peut les rétablir. Cet avis disparaît avec ce fichier, au bout d’une semaine.
      ledger_db_wal: L’historique le plus récent est peut-être perdu avec lui. Vérifiez les personnes, les jetons et les approbations dans les Paramètres du panneau.
      beliefs_db: Le hub a peut-être oublié ce qu’on lui a dit. Arrêtez-le et restaurez beliefs.db depuis une sauvegarde, ou redites-le-lui.
      tool_credentials_json: Autorisez de nouveau les outils qui avaient des identifiants.
      hub_mark: Le hub le recrée. S’il signale une sauvegarde restaurée, prenez-en acte dans le panneau, sous Paramètres > Registre.
      segments: Arrêtez le hub, et restaurez ce dossier depuis une sauvegarde.
      other: Le hub le recrée, et rien n’est perdu.
    unwritable:
      text: "Impossible d’écrire dans {subject} ({detail})."
      remedy: Vérifiez l’espace libre et les droits du dossier de données. Le hub réessaie de lui-même.
    ledger_damaged:
      text: "{subject} est endommagé ({detail}). Le scellement, la limite de taille et une partie de l’historique risquent de ne pas fonctionner."
      remedy: Redémarrez le hub, qui garde tout ce qui est lisible. Si le dommage persiste, restaurez le dossier de données depuis une sauvegarde.
    ledger_altered:
      text: "La chaîne de {subject} est rompue ({detail})."
      remedy: Restaurez le dossier de données depuis une sauvegarde. D’ici là, ne vous fiez pas à l’historique à partir de cette entrée.
    segment_damaged:
      text: "{subject} est endommagé ({detail}), donc une partie de l’ancien historique est illisible."
      remedy: Restaurez ce fichier depuis une sauvegarde, et redémarrez le hub.
    segment_missing:
      text: "{subject} est absent, et avec lui les entrées {detail}."
      remedy: Restaurez les fichiers manquants de segments/ depuis une sauvegarde, et redémarrez le hub.
    sealing:
      text: "L’ancien historique ne peut pas être scellé, donc {subject} continue de grossir ({detail})."
      remedy: Libérez de l’espace dans le dossier de données, ou réparez le fichier indiqué. Le hub réessaie de lui-même.
    size_cap:
      text: "L’historique ne peut pas être maintenu sous history.max_mb ({detail})."
      remedy: Libérez de l’espace dans le dossier de données, ou réparez le fichier indiqué. Le hub réessaie de lui-même.
    redaction:
      text: "Des textes arrivés à échéance ne peuvent pas être effacés ({detail})."
      remedy: Libérez de l’espace dans le dossier de données, ou réparez le fichier indiqué. Le hub réessaie de lui-même.
    port:
      text: "Le port Wyoming ne peut pas être ouvert, donc Assist n’atteint pas le hub ({detail})."
      remedy: "Arrêtez ce qui utilise ce port, ou modifiez {subject}.host ou {subject}.port. Le hub réessaie de lui-même."
    http_port:
      text: "Le port HTTP ne peut pas être ouvert, donc les programmes n’atteignent pas le hub ({detail})."
      remedy: "Arrêtez ce qui utilise ce port, ou modifiez {subject}.host ou {subject}.port. Le hub réessaie de lui-même."
    discovery:
      text: "La découverte ne fonctionne pas ({detail})."
      remedy: Vérifiez discovery.interfaces et le réseau de cette machine.
