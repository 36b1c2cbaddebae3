#!/usr/bin/env bash
# Runs a private PostgreSQL in the foreground, with its data and its only socket in FOLDER. The role
# postgres needs no password; all others do. It ends with its parent.
set -euo pipefail
folder=$1
programs=$(printf '%s\n' /usr/lib/postgresql/*/bin | sort -V | tail -n 1)
as_owner=(setpriv --pdeathsig QUIT)
if ((EUID == 0)); then # which PostgreSQL refuses
    chown 65534:65534 "$folder"
    as_owner+=(--reuid 65534 --regid 65534 --clear-groups)
fi
cd "$folder"
if [[ ! -d data ]]; then
    "${as_owner[@]}" "$programs/initdb" -D data -U postgres -A trust -E UTF8 --no-locale --no-sync >&2
    printf 'local all postgres trust\nlocal all all scram-sha-256\n' >data/pg_hba.conf
fi
exec "${as_owner[@]}" "$programs/postgres" -D data -k "$folder" -c listen_addresses=
