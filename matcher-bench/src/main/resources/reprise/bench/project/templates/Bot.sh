#!/bin/sh
# Starts @NAME@, and first compiles it if its sources have changed.
# The bot API's jar is in ../lib, as for the game's sample bots, or on the CLASSPATH.
set -eu
CDPATH='' cd -- "$(dirname -- "$0")"
api="../lib/*${CLASSPATH:+:$CLASSPATH}"
cache="${XDG_CACHE_HOME:-$HOME/.cache}/tank-royale-bots"
classes="$cache/@NAME@-$({ java -version 2>&1; xargs cat <sources.txt; } | cksum | tr ' ' -)"
if [ ! -d "$classes" ]; then
  mkdir -p "$cache"
  draft=$(mktemp -d "$cache/draft.XXXXXX")
  # Joining strings inline spares the bot a slow first turn.
  javac -encoding UTF-8 -XDstringConcat=inline -cp "$api" -d "$draft" @sources.txt ||
    { rm -rf "$draft"; exit 1; }
  mv "$draft" "$classes"
fi
exec java -cp "$classes:.:$api" @CLASS@ "$@"
