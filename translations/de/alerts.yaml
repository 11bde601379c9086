restored:
  title: Attest Hub wurde aus einer Sicherung wiederhergestellt
  message: Alltägliche Befehle laufen weiter. Dauerhafte Erlaubnisse gelten erst wieder, wenn ein Eigentümer sie im Panel von Attest Hub bestätigt.

alert:
  opened: "{count, plural, one {{names} führt Befehle nicht aus} other {# Geräte führen Befehle nicht aus}}"
  reminded: "{names} ist noch nicht in Ordnung"
  recovered: "{count, plural, one {{names} ist wieder in Ordnung} other {# Geräte sind wieder in Ordnung}}"
  dismissed: "Die Warnung zu {names} ist zurückgenommen"
  line: "{by}: „{asked}“. {message}"
  back: "{name} ist wieder erreichbar, hat es aber nicht getan. Zustand: {shown}."
  reached: "Attest Hub hat den verlangten Zustand gesehen: {names}."
  retry: Erneut versuchen
  dismiss: Habe ich erledigt
  channel: Warnungen von Attest Hub

entity:
  pending_approvals: Offene Freigaben
  problem: Problem
  ledger_head: Protokollkopf
  outcome: Fehlschlag oder Korrektur

phone:
  title: Freigabe nötig
  channel: Freigaben
  conflict: { approve: Ja, deny: Nein }
  approve: Freigeben
  deny: Ablehnen
