# Translated from the English by a model. No native speaker has checked it.
drivers_waiting:
  title: "{count, plural, one {Un driver attende} other {# driver attendono}} un proprietario"
  message: Nulla viene eseguito finché non lo autorizzi. Esaminalo in Attest Hub, in Impostazioni > Driver.
