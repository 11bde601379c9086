# Translated from the English by a model. No native speaker has checked it.
drivers_waiting:
  title: "{count, plural, one {En drivrutin} other {# drivrutiner}} väntar på en ägare"
  message: Inget körs förrän du tillåter det. Titta i Attest Hub, under Inställningar > Drivrutiner.
