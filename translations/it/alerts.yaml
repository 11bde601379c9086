# Translated from the English by a model. No native speaker has checked it.
restored:
  title: Attest Hub è stato ripristinato da un backup
  message: I comandi ordinari continuano a funzionare. Le autorizzazioni permanenti non consentono nulla finché un proprietario non le conferma nel pannello di Attest Hub.
alert:
  opened: "{count, plural, one {{names} non esegue i comandi} other {# dispositivi non eseguono i comandi}}"
  reminded: "{names}: il problema non è ancora risolto"
  recovered: "{count, plural, one {{names}: problema risolto} other {Problema risolto per # dispositivi}}"
  dismissed: "L’avviso per {names} è stato ritirato"
  line: "{by}: «{asked}». {message}"
  back: "{name} è di nuovo online, ma non ha eseguito il comando: lo stato è {shown}."
  reached: "Attest Hub ha visto lo stato richiesto: {names}."
  retry: Riprova
  dismiss: Ci ho pensato io
  channel: Avvisi di Attest Hub
entity:
  pending_approvals: Approvazioni in attesa
  problem: Problema
  ledger_head: Ultima voce del registro
  outcome: Errore o correzione
phone:
  title: Serve un’approvazione
  channel: Approvazioni
  conflict:
    approve: Sì
    deny: "No"
  approve: Approva
  deny: Nega
