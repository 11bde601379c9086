# Translated from the English by a model. No native speaker has checked it.
restored:
  title: Attest Hub został przywrócony z kopii zapasowej
  message: Zwykłe polecenia nadal działają. Stałe zezwolenia nie obowiązują, dopóki właściciel nie potwierdzi ich w panelu Attest Hub.
alert:
  opened: "{count, plural, one {{names} nie wykonuje poleceń} few {# urządzenia nie wykonują poleceń} many {# urządzeń nie wykonuje poleceń} other {# urządzenia nie wykonują poleceń}}"
  reminded: "Nadal nie naprawiono: {names}"
  recovered: "{count, plural, one {Naprawiono: {names}} few {Naprawiono # urządzenia} many {Naprawiono # urządzeń} other {Naprawiono # urządzenia}}"
  dismissed: "Wycofano ostrzeżenie: {names}"
  line: "{by}: „{asked}”. {message}"
  back: "Urządzenie {name} znów jest dostępne, ale nie wykonało polecenia. Stan: {shown}."
  reached: "Attest Hub zobaczył żądany stan: {names}."
  retry: Spróbuj ponownie
  dismiss: Już załatwione
  channel: Alerty Attest Hub
entity:
  pending_approvals: Prośby o zgodę
  problem: Problem
  ledger_head: Ostatni wpis rejestru
  outcome: Niepowodzenie lub korekta
phone:
  title: Potrzebna zgoda
  channel: Zgody
  conflict:
    approve: Tak
    deny: Nie
  approve: Zatwierdź
  deny: Odrzuć
