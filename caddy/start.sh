#!/bin/sh
# Starts Caddy for the bot's public addresses, which a Caddyfile cannot take apart by itself.
set -eu

site_of() { printf '%s\n' "$1" | tr -d ' ' | tr A-Z a-z | sed -E 's|^([^/]*//[^/?#]*).*|\1|; s|:443$||'; }
path_of() { printf '%s\n' "$1" | tr -d ' ' | sed -E 's|^[^/]*//[^/?#]*/?|/|; s|[?#].*||'; }

SITES=$({ site_of "${WEB_APP_URL:-}"; site_of "${WEBHOOK_URL:-}"; } | sort -u | xargs)
: "${SITES:?set WEB_APP_URL or WEBHOOK_URL in .env}"
# A matcher cannot be empty, so an address that is not set gets a path with nothing at it.
TABLE_PATH=$(path_of "${WEB_APP_URL:-/unused}" | sed 's|/*$||')
WEBHOOK_PATH=$(path_of "${WEBHOOK_URL:-/unused}")
export SITES TABLE_PATH WEBHOOK_PATH

exec caddy run --config "$(dirname "$0")/Caddyfile"
