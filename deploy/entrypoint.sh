#!/bin/sh
# Runs the bot in a container. Exit code 2 means that restarting will not help, but Docker restarts
# on every code or on none, so after a 2 the container stays up and idle until it is stopped.
[ $# -eq 0 ] || exec pigdice "$@"

stopping=
trap 'stopping=yes; kill -TERM "$child" 2>/dev/null' TERM INT
pigdice &
child=$!
wait "$child"
code=$?
if [ -n "$stopping" ]; then
    # The signal cut the first wait short.
    wait "$child"
    code=$?
elif [ "$code" -eq 2 ]; then
    sleep 2147483647 &
    child=$!
    echo "pigdice will not be restarted. Mend the above, then: docker compose up -d --force-recreate" >&2
    wait "$child"
fi
exit "$code"
