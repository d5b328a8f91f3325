#!/bin/sh
# Writes the secrets that compose.yaml needs, once: docker/create-env.sh https://studio.example.com
set -euC
address=${1:?give the address that users will open}
secret() { od -An -N24 -tx1 /dev/urandom | tr -d ' \n'; }
umask 077
cat >"$(dirname "$0")/.env" <<END
ULLIM_PUBLIC_URL=$address
ULLIM_METRICS_TOKEN=$(secret)
DATABASE_PASSWORD=$(secret)
STORAGE_SECRET=$(secret)
END
