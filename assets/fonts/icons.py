#!/usr/bin/env python3
"""Makes icons.ttf from Phosphor's bold icons. Needs npm and `pip install fonttools`."""

import subprocess
import tarfile
import tempfile
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.svgLib.path import SVGPath

PACKAGE = "@phosphor-icons/core@2.1.1"
# In the order of `Icon` in src/engine/ui/icons.rs.
ICONS = """
    bold/arrow-left bold/arrow-right bold/arrow-up bold/arrow-down
    bold/squares-four bold/paw-print bold/ping-pong bold/list
    bold/speaker-high bold/speaker-slash bold/x bold/caret-left bold/caret-right bold/dots-three
    bold/play bold/pause bold/plus bold/arrow-u-up-left bold/arrow-u-up-right bold/lightbulb
    bold/calendar-blank bold/chart-line bold/share-network bold/robot
    bold/stack bold/chart-bar bold/question bold/gear-six
    bold/star fill/star bold/trash bold/download-simple bold/upload-simple
    bold/vibrate bold/arrows-out-cardinal
""".split()
FIRST_CODE = 0xE000
EM = 512
# Phosphor draws on a square of 256, with y pointing down.
TO_FONT = (EM / 256, 0, 0, -EM / 256, 0, EM)


def glyph(svg):
    pen = TTGlyphPen(None)
    SVGPath.fromstring(svg).draw(TransformPen(Cu2QuPen(pen, max_err=1.5), TO_FONT))
    return pen.glyph(dropImpliedOnCurves=True)


with tempfile.TemporaryDirectory() as scratch:
    name = subprocess.check_output(["npm", "pack", "--silent", PACKAGE], cwd=scratch, text=True)
    with tarfile.open(Path(scratch, name.strip())) as package:
        licence = package.extractfile("package/LICENSE").read()
        glyphs = {".notdef": TTGlyphPen(None).glyph()}
        for icon in ICONS:
            weight = icon.split("/")[0]
            glyphs[icon] = glyph(package.extractfile(f"package/assets/{icon}-{weight}.svg").read())

font = FontBuilder(EM)
font.setupGlyphOrder(list(glyphs))
font.setupCharacterMap({FIRST_CODE + index: icon for index, icon in enumerate(ICONS)})
font.setupGlyf(glyphs)
font.setupHorizontalMetrics({name: (EM, getattr(shape, "xMin", 0)) for name, shape in glyphs.items()})
font.setupHorizontalHeader(ascent=EM)
font.updateHead(created=0, modified=0)
font.font.recalcTimestamp = False
font.save(Path(__file__).with_name("icons.ttf"))
Path(__file__).with_name("icons-LICENSE.txt").write_bytes(licence)
