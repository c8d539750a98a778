#!/bin/sh
# Sends a partner's whole catalog for a month, unless it is the file that was sent last.
# Usage: nightly-feed.sh FILE MONTH, with SHARERATE_URL and SHARERATE_TOKEN set. It exits as `sharerate upload` does.
set -u
file=$1 month=$2
state=$file.$month

# Nothing is new. Sending the file again could take back what staff have corrected since.
if cmp -s "$file" "$state.sent"; then
    exec sharerate follow "$(cat "$state.job")"
fi
rm -f "$state.sent"
cp "$file" "$state.sending" || exit 1

# An older file that still waits must not be approved over this one. For a job that is over, this does nothing.
if [ -s "$state.job" ]; then
    sharerate abandon "$(cat "$state.job")" >/dev/null 2>&1
fi

# Without --rerun, a return to an earlier night's file would be refused as a repeat.
answer=$(sharerate upload "$file" --month "$month" --rerun --json)
status=$?
job=$(printf '%s' "$answer" | grep -o '"id" *: *[0-9]*' | head -n 1 | tr -dc 0-9)
[ -n "$job" ] || exit "$status"
echo "$job" >"$state.job"

# Published, rejected or waiting for staff. After anything else, the next run sends the file again.
case $status in
0 | 3 | 4) mv "$state.sending" "$state.sent" ;;
esac
exec sharerate follow "$job"
