#!/bin/sh
# Cuts Clear Sans down to the characters the games show.
# Needs Debian's fonts-clear-sans and `pip install fonttools`.
set -eu
cd "$(dirname "$0")"
for weight in Regular Bold; do
  pyftsubset "/usr/share/fonts/truetype/clear-sans/ClearSans-$weight.ttf" \
    --output-file="ClearSans-$weight.ttf" \
    --unicodes='20-22,25,27-29,2B-3A,3E-3F,41-5A,61-7A,B7,D7,2013' \
    --no-hinting --layout-features='' --name-IDs=0 --legacy-kern \
    --drop-tables+=GPOS,GSUB,GDEF,gasp
done
