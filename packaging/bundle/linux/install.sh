#!/bin/sh
# Puts Fernstern into this user's application menu. It runs from this folder, so move that first.
set -eu

here=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/fernstern.desktop
icon=$data/icons/hicolor/scalable/apps/fernstern.svg

case "$*" in
'')
    if [ ! -x "$here/fernstern" ]; then
        echo "There is no program fernstern in $here. Run the install.sh of a built bundle." >&2
        exit 1
    fi
    mkdir -p "${entry%/*}" "${icon%/*}"
    cp "$here/fernstern.svg" "$icon"
    # A desktop entry escapes twice: within the quotes, and then as any of its values.
    program=$(printf '%s' "$here/fernstern" | sed -e 's/["`$\\]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
    {
        grep -v '^Exec=' "$here/fernstern.desktop"
        printf 'Exec="%s" %%f\n' "$program"
    } >"$entry"
    echo "Fernstern is in your application menu."
    ;;
--remove)
    rm -f "$entry" "$icon"
    echo "Fernstern is gone from your application menu. Your campaigns are untouched."
    ;;
*)
    echo "usage: install.sh [--remove]" >&2
    exit 2
    ;;
esac
