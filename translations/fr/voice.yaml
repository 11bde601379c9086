# Translated from the English by a model. No native speaker has checked it.
voice:
  satellite: "{name} (voix)"
  one: un
  more: "{spelt} autres"
  name_in: "{name} ({area})"
  "yes": "Oui, {rest}"
  "no": "Non, {rest}"
  done: fait
  not_understood: Je n’ai pas compris.
  no_device: Je ne trouve pas cet appareil.
  unable: "Je ne peux pas faire cela avec {names}"
  too_much: C’est trop à la fois. Réessayez dans un instant.
  too_long: C’est trop long pour moi.
  not_saved: Je n’ai pas pu l’enregistrer. Le disque est peut-être plein.
  mistake: Une erreur s’est produite dans le hub. Les détails sont dans son journal.
  introduced: Je n’ai pas encore le droit d’accepter des commandes ici. J’ai demandé à un propriétaire de l’autoriser.
  heard_yes: Un oui prononcé n’approuve rien. Les approbations se donnent sur un téléphone ou sur le tableau de bord.
  heard_no: D’accord.
  heard_thanks: Avec plaisir.
  which: "Quel appareil : {names} ?"
  which_of_many: "Il y en a {count}. Lequel, ou dans quelle pièce ?"
  which_device: Quel appareil ?
  all_of_them: "Voulez-vous dire {names} ?"
  spared: "J’ai laissé de côté {names}"
  not_found: "Je n’ai pas trouvé {text} pour {name}"
  searching: "Je cherche encore {text}"
  own_locks: Je ne peux parler que des serrures que vous avez le droit de voir
  unseen_locks: une serrure n’est pas accessible à la voix, donc je ne peux pas répondre pour toute la maison
  no_search: "Je n’ai pas pu chercher sur {name}"
  title: "{name} joue {title}"
  title_by: "{name} joue {title}, par {artist}"
  parser_only:
    asked: Cela ressemblait à une question, donc je n’ai rien changé. Dites-le comme un ordre.
    later: Je ne peux agir à une heure donnée que si on me le demande en anglais ou en allemand. Je n’ai rien changé.
    long_number: Je n’accepte les codes et les grands nombres qu’en anglais ou en allemand. Je n’ai rien changé.
  outcome:
    held:
      other: "pour {name}, il faut une approbation sur un téléphone ou sur le tableau de bord"
    under_way:
      other: "{name} : c’est en cours, et pas encore confirmé"
    verified:
      other: "{name} : c’est {shown}"
      already: "{name} : c’était déjà {shown}"
      late: "{name} : finalement, c’est {shown}"
      settled: "quelqu’un a vu {name} le faire"
      add_item: "J’ai ajouté {item} à {name}"
      update_item: "J’ai coché {item} dans {name}"
      remove_item: "J’ai retiré {item} de {name}"
      print: "{name} l’a imprimé"
      cancel_job: "{name} n’a plus aucune de mes impressions"
    failed:
      other: "{name} ne l’a pas fait"
      wrong_state: "{name} ne l’a pas fait : c’est {shown}"
      fault: "{name} : c’est {shown}"
      stalled: "{name} a démarré, mais c’est toujours {shown}"
      reverted: "{name} : c’est de nouveau {shown}"
      witness: "{name} ne l’a pas fait, d’après son capteur"
      blind:
        offline: "{name} est hors ligne"
        rejected: "{name} a rejeté la commande"
    uncertain:
      other: "{name} n’a pas répondu, donc je ne peux pas dire si cela a marché"
      reverted: "{name} n’a pas gardé cet état : c’est {shown}"
      blind:
        unobservable: "Je l’ai envoyé à {name}, mais je ne peux pas le vérifier"
        echo: "Je l’ai envoyé à {name}, qui ne peut rien confirmer"
        no_job: "{name} n’affiche pas l’impression, donc je ne peux pas dire si elle a été faite"
        already: "{name} semble déjà dans cet état"
        not_pressed: "{name} semble déjà en position, donc je n’ai rien envoyé"
        not_moving: "{name} ne bougeait pas, donc je n’ai rien envoyé"
    superseded:
      other: "autre chose a pris la main sur {name}"
    refused:
      other: "rien n’a été envoyé à {name}"
      blind:
        forbidden: "vous n’avez pas le droit de commander {name}"
        denied: "la commande pour {name} a été refusée"
        bad_params: "{name} n’accepte pas ce réglage"
        over_budget: il vient d’y avoir trop de commandes
        too_many_pending: trop de demandes attendent déjà une approbation
    expired:
      other: "la commande pour {name} n’a pas pu être envoyée à temps"
      blind:
        not_decided: "personne n’a approuvé la commande pour {name}"
    cancelled:
      other: "la commande pour {name} a été retirée"
  many:
    all: "{count, plural, =2 {{names}} other {pour les {spelt}}} : c’est {shown}"
    some_of: "pour {spelt} sur {total}, c’est {shown}"
    held: "pour {names}, il faut une approbation sur un téléphone ou sur le tableau de bord"
    under_way: "{names} : c’est en cours, et pas encore confirmé"
    failed: "{names} ne l’ont pas fait"
    failed_offline: "{names} sont hors ligne"
    uncertain: "{names} ne l’ont pas confirmé"
    uncertain_already: "{names} semblent déjà dans cet état"
    uncertain_not_pressed: "{names} semblent déjà en position"
    uncertain_echo: "Je l’ai envoyé à {names}, qui ne peuvent rien confirmer"
    uncertain_unobservable: "Je l’ai envoyé à {names}, mais je ne peux pas le vérifier"
    superseded: "autre chose a pris la main sur {names}"
    refused_forbidden: "vous n’avez pas le droit de commander {names}"
    unsent: "rien n’a été envoyé à {names}"
    untold: "{count, plural, one {un autre ne l’a pas} other {{spelt} autres ne l’ont pas}} confirmé"
  setting:
    plain: "{state}"
    other: "réglé sur {amount}"
    brightness: "{state} à {amount}"
    percentage: "à {amount}"
    current_position: "à {amount}"
    volume_level: "à {amount} de volume"
    hs_color: "{state}, dans cette couleur"
    muted: en sourdine
    unmuted: de nouveau audible
  unit:
    degrees: "{amount, plural, one {# degré} other {# degrés}}"
    kelvin: "{amount, number, ::group-off} kelvins"
  is:
    seen: "{name} : {shown}"
    many: "{names} : {shown}"
    believed: "{name} : {shown} aux dernières nouvelles, ce que je ne peux pas confirmer"
    offline: "{name} est hors ligne, donc je ne peux pas le dire"
    unknown: "Je n’ai aucun relevé pour {name}"
    untold: "il y en a {count, plural, one {un autre} other {{spelt} autres}}"
  aspect:
    temperature: "{amount}"
    target: "réglé sur {amount}"
    humidity: "{amount} d’humidité"
    battery: "{amount}"
    brightness: "{amount}"
    white: "{amount}"
    volume: "volume à {amount}"
    position: "{amount}"
    speed: "{amount}"
    with_temperature: "{state}, {amount}"
  asked:
    "on": allumé
    "off": éteint
    open: ouvert
    close: fermé
    lock: verrouillé
    unlock: déverrouillé
    play: en lecture
    pause: en pause
    home: à la maison
    away: absent
  count:
    none_sure: "à ma connaissance, rien n’est {state}"
    some: "{count, plural, =0 {rien n’est {state}} one {un seul est {state} : {names}} other {{spelt} sont à l’état {state} : {names}}}"
    all: "{count, plural, one {le seul que je vois est} =2 {{names} sont à l’état} other {les {spelt} que je vois sont à l’état}} {state}"
    unsure: "Je ne peux rien garantir pour {names}"
  state:
    home: à la maison
    not_home: hors de la maison
    zone: "dans la zone {zone}"
    returning: en route vers sa base
    partlycloudy: partiellement nuageux
    clear-night: ciel dégagé
    sunny: ensoleillé
    cloudy: nuageux
    rainy: pluvieux
    pouring: très pluvieux
    snowy: neigeux
    fog: brumeux
    windy: venteux
    door:
      "on": ouvert
      "off": fermé
    garage_door:
      "on": ouvert
      "off": fermé
    window:
      "on": ouvert
      "off": fermé
    opening:
      "on": ouvert
      "off": fermé
    lock:
      "on": déverrouillé
      "off": verrouillé
    motion:
      "on": mouvement détecté
      "off": aucun mouvement
    occupancy:
      "on": occupé
      "off": inoccupé
    moisture:
      "on": humide
      "off": sec
    battery:
      "on": faible
      "off": normal
  belief:
    "yes": oui
    "no": non
    says: "{name} indiquait {shown} {ago}"
    silent: "{name} n’indique rien"
    state:
      sure: "{name} : {shown}"
      probably: "{name} : probablement {shown}. {says}"
      possibly: "{name} : peut-être {shown}. {says}"
      contested: "Je ne peux pas le dire pour {name}, car les sources se contredisent : {says}"
      unknown: "Je ne sais pas pour {name} : {says}"
      told: "{name} : {shown}, selon {who} {ago}. {says}"
  why:
    tried: "{who} a donné la dernière commande {ago}, et {outcome}"
  time:
    unfit: "Je ne peux pas programmer cela pour {names}, donc je n’ai rien envoyé"
    offer: "{count, plural, one {Dois-je le faire à son retour ?} other {Dois-je le faire à leur retour ?}}"
    trying: "Je vais {what} dès que possible, et j’essaierai pendant {span}"
    owes: "Je cherche toujours à {what}"
    set: "régler {name} sur {level}"
    change: "modifier {name}"
    unit:
      second: "{count, plural, one {# seconde} other {# secondes}}"
      minute: "{count, plural, one {# minute} other {# minutes}}"
      hour: "{count, plural, one {# heure} other {# heures}}"
      day: "{count, plural, one {# jour} other {# jours}}"
