# Translated from the English by a model. No native speaker has checked it.
drivers_waiting:
  title: "{count, plural, one {Een driver wacht} other {# drivers wachten}} op een eigenaar"
  message: Er draait niets totdat je het toestaat. Bekijk het in Attest Hub, onder Instellingen > Drivers.
