# Translated from the English by a model. No native speaker has checked it.
drivers_waiting:
  title: "{count, plural, one {Un controlador espera} other {# controladores esperan}} a un propietario"
  message: Nada se ejecuta hasta que lo permitas. Revísalo en Attest Hub, en Ajustes > Controladores.
