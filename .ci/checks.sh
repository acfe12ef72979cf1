# shellcheck shell=bash
# Sourced by the checks that drive real programs. Each defines its own `fail`.

# expect WHAT COMMAND...: the command must succeed.
expect() {
    "${@:2}" || fail "$1"
    echo "${0##*/}: $1"
}

# within SECONDS COMMAND...: tries the command until it succeeds.
within() {
    local deadline=$((SECONDS + $1))
    until "${@:2}"; do
        ((SECONDS < deadline)) || return 1
        sleep 0.1
    done
}
