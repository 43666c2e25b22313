#!/bin/sh
# Adds this folder's app to your desktop's menu, and makes it open .rogue files.
# Run it again after moving the folder.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
share=${XDG_DATA_HOME:-$HOME/.local/share}

mkdir -p "$share/applications" "$share/mime/packages" "$share/icons/hicolor/512x512/apps"
cp "$here/rogues-table.png" "$share/icons/hicolor/512x512/apps/"
cp "$here/rogues-table.xml" "$share/mime/packages/"
# A desktop entry unescapes its command twice, and gives % a meaning of its own.
program=$(printf '%s' "$here/rogues-table" | sed 's/[\\"`$]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
{
    grep -v '^Exec=' "$here/rogues-table.desktop"
    printf 'Exec="%s" --from-launcher %%f\n' "$program"
} >"$share/applications/rogues-table.desktop"

if command -v update-mime-database >/dev/null; then update-mime-database "$share/mime"; fi
if command -v update-desktop-database >/dev/null; then update-desktop-database "$share/applications"; fi
echo "Rogues' Table is in your menu."
