# Home Assistant Container with the hub beside it, and Ollama for a machine with a GPU. See docs/guide/install.md.
# All that they keep is under data/ in the checkout, which git, npm and the image's build leave out.
name: attest-hub

services:
  homeassistant:
    image: ghcr.io/home-assistant/home-assistant:stable
    # Home Assistant finds devices by multicast.
    network_mode: host
    volumes:
      - ../data/homeassistant:/config
      - /etc/localtime:/etc/localtime:ro
    restart: unless-stopped

  hub:
    build: ..
    command: [node, /app/dist/cli.js, serve, --options, /data/options.yaml, --data, /data]
    # It finds Home Assistant on loopback, and the card finds it on Home Assistant's host.
    network_mode: host
    volumes:
      - ../data/hub:/data
    init: true
    security_opt: ["no-new-privileges:true"]
    stop_grace_period: 30s
    restart: unless-stopped

  # Optional: set ollama.url in the hub's options.
  ollama:
    image: ollama/ollama
    profiles: [gpu]
    # Ollama asks for no password, so it stays on loopback unless OLLAMA_ADDRESS says otherwise.
    ports: ["${OLLAMA_ADDRESS:-127.0.0.1}:11434:11434"]
    volumes:
      - ../data/ollama:/root/.ollama
    deploy:
      resources:
        reservations:
          devices:
            - { driver: nvidia, count: all, capabilities: [gpu] }
    restart: unless-stopped
