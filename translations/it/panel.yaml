# Translated from the English by a model. No native speaker has checked it.
panel:
  place:
    home: Home
    devices: Dispositivi
    activity: Attività
    assistant: Assistente
    settings: Impostazioni
  back: "Torna a {page}"
  save: Salva
  remove: Rimuovi
  device: Dispositivo
  no_match: Nessun risultato.
  translated:
    note: Questo testo è stato tradotto dall’inglese da un modello, e nessun madrelingua l’ha controllato. Orari, codici e cose da ricordare vengono compresi solo in inglese e in tedesco.
  connection:
    the MQTT broker: Broker MQTT
    the network: Rete
  role:
    owner: Proprietario
    adult: Adulto
    child: Bambino
    guest: Ospite
    automation: Automazione
    agent: Agente
    satellite: Satellite
  role_help:
    owner: Fa tutto e stabilisce le regole
    adult: Comanda e approva
    child: Dà comandi ordinari e può richiedere gli altri
    satellite: Dà comandi ordinari e sente gli stati dei dispositivi esposti
    guest: Guarda soltanto, ma non serrature e porte
  sign_in:
    title: Accedi
    home_assistant: Accedi con Home Assistant
    token: Token
    token_help: Al primo avvio l’hub ha mostrato un token da proprietario. Un proprietario può crearne altri.
    submit: Accedi
    out: "Disconnetti {name}"
