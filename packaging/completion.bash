# shellcheck shell=bash
_olymp() {
    mapfile -t COMPREPLY < <("${1/#\~/$HOME}" complete -- "${COMP_LINE:0:COMP_POINT}" 2>/dev/null)
}
complete -o default -F _olymp olymp
