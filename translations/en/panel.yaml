panel:
  place:
    home: Home
    devices: Devices
    activity: Activity
    assistant: Assistant
    settings: Settings
  back: "Back to {page}"
  save: Save
  remove: Remove
  device: Device
  no_match: Nothing matches.
  # Shown in every language but English and German.
  translated:
    note: A model translated this text from English, and no native speaker has checked it. Times, codes and things to remember are understood only in English and German.
  connection:
    the MQTT broker: MQTT broker
    the network: Network
  role:
    owner: Owner
    adult: Adult
    child: Child
    guest: Guest
    automation: Automation
    agent: Agent
    satellite: Satellite
  role_help:
    owner: Does everything, and sets policy
    adult: Commands and approves
    child: Gives routine commands, and may ask for others
    satellite: Gives routine commands and hears the states of exposed devices
    guest: Only looks, and not at locks or doors
  sign_in:
    title: Sign in
    home_assistant: Sign in with Home Assistant
    token: Token
    token_help: The hub printed an owner's token at its first start. An owner can make more.
    submit: Sign in
    out: "Sign out {name}"
