# Translated from the English by a model. No native speaker has checked it.
drivers_waiting:
  title: "{count, plural, one {Sterownik czeka} few {# sterowniki czekają} many {# sterowników czeka} other {# sterowniki czekają}} na właściciela"
  message: Nic się nie uruchomi bez Twojego zezwolenia. Zajrzyj do Attest Hub, do sekcji Ustawienia > Sterowniki.
