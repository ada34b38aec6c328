#!/bin/sh
# Makes arcade.ttf: Oxanium Bold, cut down to letters, digits, space, "-", ">" and the en dash.
# Needs npm and Python's fonttools.
set -eu
fonts=$(cd "$(dirname "$0")" && pwd)
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
cd "$scratch"

tar xzf "$(npm pack --silent @expo-google-fonts/oxanium@0.4.2)"
python3 -m fontTools.subset package/700Bold/Oxanium_700Bold.ttf \
    --unicodes=20,2d,30-39,3e,41-5a,61-7a,2013 \
    --no-hinting --name-IDs=0,1 --drop-tables+=GDEF,GPOS,GSUB,STAT,gasp \
    --output-file="$fonts/arcade.ttf"
cp package/LICENSE_FONT "$fonts/arcade-LICENSE.txt"
