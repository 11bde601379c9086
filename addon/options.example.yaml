# The hub's options for compose.yaml. Copy this to data/hub/options.yaml; docs/reference/options.md has every key.

# Browsers on other machines must reach the hub, for the panel and the card.
http:
  host: 0.0.0.0

home_assistant:
  url: http://127.0.0.1:8123
  # An administrator's long-lived access token, from Profile > Security.
  token: ""
  # Where browsers find Home Assistant, for signing in to the panel: http://<this machine>:8123
  public_url:

# The conversation agent. In Home Assistant, add the Wyoming integration with this host and port.
wyoming:
  host: 127.0.0.1
  port: 10700

# With the profile gpu: http://127.0.0.1:11434
ollama:
  url: ""

# The broker that Home Assistant uses. Without a url the hub runs its own, at 127.0.0.1:1883.
mqtt:
  url: ""
  username: ""
  password: ""
