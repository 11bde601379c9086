# Translated from the English by a model. No native speaker has checked it.
restored:
  title: Attest Hub is teruggezet uit een back-up
  message: Gewone opdrachten gaan door. Vaste toestemmingen gelden pas weer als een eigenaar ze bevestigt in het paneel van Attest Hub.
alert:
  opened: "{count, plural, one {{names} doet niet wat er gevraagd wordt} other {# apparaten doen niet wat er gevraagd wordt}}"
  reminded: "Nog steeds niet rechtgezet: {names}"
  recovered: "{count, plural, one {{names} is rechtgezet} other {# apparaten zijn rechtgezet}}"
  dismissed: "De waarschuwing over {names} is ingetrokken"
  line: "{by}: “{asked}”. {message}"
  back: "{name} is terug, maar heeft het niet gedaan: de status is {shown}."
  reached: "Attest Hub heeft de gevraagde status gezien: {names}."
  retry: Opnieuw proberen
  dismiss: Ik heb het opgelost
  channel: Waarschuwingen van Attest Hub
entity:
  pending_approvals: Openstaande goedkeuringen
  problem: Probleem
  ledger_head: Nieuwste registerregel
  outcome: Fout of correctie
phone:
  title: Goedkeuring nodig
  channel: Goedkeuringen
  conflict:
    approve: Ja
    deny: Nee
  approve: Goedkeuren
  deny: Afwijzen
