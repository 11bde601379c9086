# Translated from the English by a model. No native speaker has checked it.
restored:
  title: O Attest Hub foi restaurado de um backup
  message: Os comandos de rotina continuam funcionando. As autorizações permanentes não permitem nada até que um proprietário as confirme no painel do Attest Hub.
alert:
  opened: "{count, plural, one {{names} não está obedecendo aos comandos} other {# dispositivos não estão obedecendo aos comandos}}"
  reminded: "Ainda sem correção: {names}"
  recovered: "{count, plural, one {Corrigido: {names}} other {# dispositivos foram corrigidos}}"
  dismissed: "O aviso sobre {names} foi retirado"
  line: "{by}: “{asked}”. {message}"
  back: "{name} voltou, mas não cumpriu o comando. Estado: {shown}."
  reached: "O Attest Hub viu o estado que foi pedido: {names}."
  retry: Tentar de novo
  dismiss: Já resolvi
  channel: Alertas do Attest Hub
entity:
  pending_approvals: Aprovações pendentes
  problem: Problema
  ledger_head: Última entrada do livro de registro
  outcome: Falha ou correção
phone:
  title: Aprovação necessária
  channel: Aprovações
  conflict:
    approve: Sim
    deny: Não
  approve: Aprovar
  deny: Negar
