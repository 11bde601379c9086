# Translated from the English by a model. No native speaker has checked it.
panel:
  place:
    home: Start
    devices: Apparaten
    activity: Activiteit
    assistant: Assistent
    settings: Instellingen
  back: "Terug naar {page}"
  save: Opslaan
  remove: Verwijderen
  device: Apparaat
  no_match: Niets gevonden.
  translated:
    note: Een model heeft deze tekst uit het Engels vertaald, en geen moedertaalspreker heeft hem nagekeken. Tijden, codes en dingen om te onthouden worden alleen in het Engels en Duits begrepen.
  connection:
    the MQTT broker: MQTT-broker
    the network: Netwerk
  role:
    owner: Eigenaar
    adult: Volwassene
    child: Kind
    guest: Gast
    automation: Automatisering
    agent: Agent
    satellite: Satelliet
  role_help:
    owner: Mag alles en bepaalt het beleid
    adult: Geeft opdrachten en keurt goed
    child: Geeft gewone opdrachten en mag om andere vragen
    satellite: Geeft gewone opdrachten en hoort de status van beschikbaar gemaakte apparaten
    guest: Kijkt alleen, en niet naar sloten of deuren
  sign_in:
    title: Inloggen
    home_assistant: Inloggen met Home Assistant
    token: Token
    token_help: De hub toonde bij de eerste start een token voor een eigenaar. Een eigenaar kan er meer maken.
    submit: Inloggen
    out: "{name} uitloggen"
