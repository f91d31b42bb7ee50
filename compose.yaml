# The bot behind Caddy, for the live table and the webhook. The settings are in .env: see docs/hosting-reference.md.
name: kakajale

services:
  bot:
    build: .
    env_file: .env
    environment: # Only Caddy can reach this port.
      HTTP_HOST: 0.0.0.0
      HTTP_PORT: "8080"
    volumes:
      - data:/data
    restart: unless-stopped
    stop_grace_period: 20s

  caddy:
    image: caddy:2
    command: [sh, /etc/caddy/start.sh]
    environment: # Not the whole of .env, which has the token.
      WEB_APP_URL: ${WEB_APP_URL:-}
      WEBHOOK_URL: ${WEBHOOK_URL:-}
      BOT_ADDRESS: bot:8080
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./caddy:/etc/caddy:ro
      - certificates:/data
    restart: unless-stopped

volumes:
  data:
  certificates:
