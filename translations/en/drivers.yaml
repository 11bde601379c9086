drivers_waiting:
  title: "{count, plural, one {A driver waits} other {# drivers wait}} for an owner"
  message: Nothing runs until you allow it. Look at it in Attest Hub, under Settings > Drivers.
