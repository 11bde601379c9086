drivers_waiting:
  title: "{count, plural, one {Ein Treiber wartet} other {# Treiber warten}} auf einen Eigentümer"
  message: Nichts läuft, bevor du es erlaubst. Sieh in Attest Hub unter Einstellungen > Treiber nach.
