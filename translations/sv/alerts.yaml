# Translated from the English by a model. No native speaker has checked it.
restored:
  title: Attest Hub har återställts från en säkerhetskopia
  message: Rutinkommandon fungerar som vanligt. Stående tillåtelser gäller inte förrän en ägare bekräftar dem i Attest Hub-panelen.
alert:
  opened: "{count, plural, one {{names} följer inte kommandon} other {# enheter följer inte kommandon}}"
  reminded: "{names} har fortfarande inte rättats till"
  recovered: "{count, plural, one {{names} har rättats till} other {# enheter har rättats till}}"
  dismissed: "Varningen om {names} har dragits tillbaka"
  line: "{by}: ”{asked}”. {message}"
  back: "{name} är tillbaka men har inte gjort det. Läge: {shown}."
  reached: "Attest Hub har sett det begärda läget: {names}."
  retry: Försök igen
  dismiss: Jag har ordnat det
  channel: Varningar från Attest Hub
entity:
  pending_approvals: Väntande godkännanden
  problem: Problem
  ledger_head: Liggarens senaste post
  outcome: Fel eller rättelse
phone:
  title: Godkännande krävs
  channel: Godkännanden
  conflict:
    approve: Ja
    deny: Nej
  approve: Godkänn
  deny: Neka
