# shellcheck shell=bash
# Sourced, after checks.sh, by the checks that play the window. Their files go in $work.

programs=${CARGO_TARGET_DIR:-target}/debug
work=$(mktemp -d)
clean_up() {
    for job in $(jobs -p); do kill "$job" || true; done
    wait
    rm -rf "$work"
}
trap 'clean_up 2>/dev/null' EXIT

# Nothing here may reach the desktop, the sound or the files of whoever runs it.
unset DISPLAY WAYLAND_DISPLAY WAYLAND_SOCKET
touch "$work/alsa.conf"
export TANCHI_HOME=$work/home XDG_RUNTIME_DIR=$work LC_ALL=C
export PULSE_SERVER=unix:$work/none ALSA_CONFIG_PATH=$work/alsa.conf
export DBUS_SESSION_BUS_ADDRESS=unix:path=$work/none

# Starts a private Xvfb with a window manager, and sets DISPLAY.
start_display() {
    # -r switches off repeating keys, which a busy machine would set off.
    Xvfb -displayfd 3 -screen 0 1280x800x24 -nolisten tcp -r 3>"$work/display" 2>/dev/null &
    within 30 test -s "$work/display" || fail "Xvfb starts"
    DISPLAY=:$(<"$work/display")
    export DISPLAY
    HOME=$work XDG_CONFIG_HOME=$work openbox --startup "touch $work/managed" >/dev/null 2>&1 &
    within 30 test -e "$work/managed" || fail "the window manager starts"
}

# Sets the `game_options` and the `keys` of a game, and the `score` that `tanchi sim` gives it. Step
# mode has no clock, so a slow machine plays the same game. The snake sweeps the board row by row
# and runs into the bottom border.
plan_a_game() {
    local moves=(right right right right right) row move ending
    local -A key_for=([left]=a [right]=Right [down]=s)
    game_options=(--mode step --difficulty beginner --seed 7)
    for row in 1 2 3 4 5 6 7 8 9; do
        moves+=(down)
        for _ in 1 2 3 4 5 6 7 8 9; do
            if ((row % 2)); then moves+=(left); else moves+=(right); fi
        done
    done
    moves+=(down)
    keys=()
    for move in "${moves[@]}"; do keys+=("${key_for[$move]}"); done
    ending=$(printf '%s\n' "${moves[@]}" | "$programs/tanchi" sim "${game_options[@]}" | tail -n 1)
    # shellcheck disable=SC2034 # The caller reads it.
    score=$(jq -e 'select(.status == "lost") | .snakes[0].score | select(. > 0)' <<<"$ending")
}

is_stored() { "$programs/tanchi" scores --json | jq -e "$1" >/dev/null; }
