# Translated from the English by a model. No native speaker has checked it.
drivers_waiting:
  title: "{count, plural, one {Um driver aguarda} other {# drivers aguardam}} um proprietário"
  message: Nada é executado até você permitir. Confira no Attest Hub, em Configurações > Drivers.
