# Translated from the English by a model. No native speaker has checked it.
restored:
  title: Attest Hub se ha restaurado desde una copia de seguridad
  message: Los comandos rutinarios siguen funcionando. Las autorizaciones permanentes no permiten nada hasta que un propietario las confirme en el panel de Attest Hub.
alert:
  opened: "{count, plural, one {{names} no hace lo que se le pide} other {# dispositivos no hacen lo que se les pide}}"
  reminded: "Sigue sin corregirse: {names}"
  recovered: "{count, plural, one {Se ha corregido: {names}} other {Se han corregido # dispositivos}}"
  dismissed: "Se ha retirado el aviso sobre {names}"
  line: "{by}: «{asked}». {message}"
  back: "{name} ha vuelto, pero no lo ha hecho. Estado: {shown}."
  reached: "Attest Hub ha visto el estado que se pidió: {names}."
  retry: Reintentar
  dismiss: Ya me he ocupado
  channel: Alertas de Attest Hub
entity:
  pending_approvals: Aprobaciones pendientes
  problem: Problema
  ledger_head: Última entrada de la bitácora
  outcome: Fallo o corrección
phone:
  title: Se necesita aprobación
  channel: Aprobaciones
  conflict:
    approve: Sí
    deny: "No"
  approve: Aprobar
  deny: Denegar
