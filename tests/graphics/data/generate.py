#!/usr/bin/env python3
"""Makes the fonts that the tests read. Needs fontTools."""
import os

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables.TupleVariation import TupleVariation


def bar(width):
    pen = TTGlyphPen(None)
    if width:
        pen.moveTo((0, 0))
        for corner in (0, 1000), (width, 1000), (width, 0):
            pen.lineTo(corner)
        pen.closePath()
    return pen.glyph()


def font(family, widths, characters):
    """Each glyph is a bar, one em high."""
    builder = FontBuilder(1000)
    widths = {".notdef": 0, **widths}
    builder.setupGlyphOrder(list(widths))
    builder.setupCharacterMap(characters)
    builder.setupGlyf({name: bar(width) for name, width in widths.items()})
    builder.setupHorizontalMetrics({name: (1000, 0) for name in widths})
    builder.setupHorizontalHeader(ascent=1000, descent=0)
    builder.setupNameTable({"familyName": family, "styleName": "Regular"})
    builder.setupOS2()
    builder.setupPost()
    return builder


os.chdir(os.path.dirname(os.path.abspath(__file__)))

# The bar is as many thousandths of an em wide as the weight says, and the default is the thinnest.
variable = font("Entracte Variable", {"bar": 100}, {ord("I"): "bar", 0xF0000: "bar"})
bold = {"stylename": "Bold", "location": {"wght": 700}}
variable.setupFvar([("wght", 100, 100, 900, "Weight")], [bold])
widen = [(0, 0), (0, 0), (800, 0), (800, 0)] + [(0, 0)] * 4
variable.setupGvar({"bar": [TupleVariation({"wght": (0, 1, 1)}, widen)]})
variable.save("variable.ttf")

# One character has a plain outline besides its colours, and the other has none.
colour = font("Entracte Colour", {"both": 500, "only": 0, "layer": 200},
              {0xF0001: "both", 0xF0002: "only"})
colour.setupCOLR({"both": [("layer", 0)], "only": [("layer", 0)]})
colour.setupCPAL([[(1, 0, 0, 1)]])
colour.save("colour.ttf")
