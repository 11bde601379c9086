# Translated from the English by a model. No native speaker has checked it.
drivers_waiting:
  title: "{count, plural, one {Un pilote attend} other {# pilotes attendent}} un propriétaire"
  message: Rien ne s’exécute sans votre autorisation. Examinez-le dans Attest Hub, sous Paramètres > Pilotes.
