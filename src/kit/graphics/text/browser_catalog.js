// For characters that the game's fonts lack, such as those of a player's name. A page cannot read
// the system's fonts, but it can draw with them. So this draws one character large, traces it, and
// makes a TrueType font of that one glyph.

/** @typedef {[x: number, y: number]} TracedPoint */

/* exported entracteFonts */
const entracteFonts = (() => {
  // The drawing, in pixels.
  const em = 128;
  const side = 2 * em;
  const origin = { x: em / 2, y: 1.375 * em };
  const unitsPerPixel = 16;

  /** @type {CanvasRenderingContext2D | null | undefined} */
  let pen;
  let font = new Uint8Array();

  /**
   * The outlines of what is more than half opaque, clockwise, by marching squares.
   * @param {Uint8ClampedArray} rgba
   */
  function trace(rgba) {
    /** @param {number} at */
    const ink = (at) => {
      const [x, y] = [at % side, Math.floor(at / side)];
      return (Math.min(x, y) === 0 || Math.max(x, y) === side - 1 ? 0 : rgba[4 * at + 3]) - 127.5;
    };

    // An outline crosses between a pixel inside it and one outside. Each crossing leads to the next.
    /** @type {Map<number, {point: TracedPoint, next: number}>} */
    const crossings = new Map();
    for (let at = 0; at < side * (side - 1) - 1; ++at) {
      if (rgba[4 * at + 3] + rgba[4 * at + 7] + rgba[4 * (at + side) + 3] +
          rgba[4 * (at + side) + 7] === 0) continue;
      const corners = [at, at + 1, at + side + 1, at + side];
      /** @param {number} index */
      const corner = (index) => corners[index % 4];
      for (let index = 0; index < 4; ++index) {
        const [inside, outside] = [corner(index), corner(index + 1)];
        if (ink(inside) < 0 || ink(outside) > 0) continue;
        let back = index + 2;
        while (ink(corner(back)) < 0) ++back;
        const share = ink(inside) / (ink(inside) - ink(outside));
        /** @type {(from: number, to: number) => number} */
        const between = (from, to) => from + (to - from) * share + 0.5;
        crossings.set(inside * side * side + outside, {
          point: [between(inside % side, outside % side),
            between(Math.floor(inside / side), Math.floor(outside / side))],
          next: corner(back) * side * side + corner(back - 1),
        });
      }
    }

    const contours = [];
    for (const first of crossings.keys()) {
      const contour = [];
      for (let key = first, step; (step = crossings.get(key)); key = step.next) {
        crossings.delete(key);
        contour.push(step.point);
      }
      contours.push(contour);
    }
    return contours;
  }

  /**
   * Leaves out the points where it hardly turns.
   * @param {TracedPoint[]} contour
   */
  function simplify(contour) {
    let [keptX, keptY] = contour[0];
    return contour.filter(([x, y], index) => {
      const [nextX, nextY] = contour[(index + 1) % contour.length];
      const area = (x - keptX) * (nextY - keptY) - (y - keptY) * (nextX - keptX);
      if (index > 0 && Math.abs(area) < 0.06 * Math.hypot(nextX - keptX, nextY - keptY)) return false;
      [keptX, keptY] = [x, y];
      return true;
    });
  }

  /** A number of 32 bits as two of 16, in which all the tables are written here. */
  const long = (/** @type {number} */ value) => [value >>> 16, value];

  /**
   * Glyph 0 is empty, and glyph 1 is the character.
   * @param {number} character
   * @param {number} advance
   * @param {TracedPoint[][]} contours In the font's units, with y going up.
   */
  function trueType(character, advance, contours) {
    const points = contours.flat();
    const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
    const box = [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
    /** @param {number[]} values */
    const steps = (values) => values.map((value, index) => value - (values[index - 1] ?? 0));
    /** @type {(count: number, word?: number) => number[]} */
    const words = (count, word = 0) => Array(count).fill(word);
    let end = -1;
    const ends = contours.map((contour) => (end += contour.length));
    // Each point has a byte that says that it is on the outline. There is an even number of them.
    const glyph = points.length === 0 ? [] : [contours.length, ...box, ...ends, 0,
      ...words(points.length / 2, 0x0101), ...steps(xs), ...steps(ys)];
    const size = em * unitsPerPixel;

    const tables = Object.entries({
      cmap: [0, 1, 3, 10, ...long(12), 12, 0, ...[28, 0, 1, character, character, 1].flatMap(long)],
      glyf: [...glyph, 0],
      head: [1, 0, ...words(4), ...long(0x5f0f3cf5), 0, size, ...words(8), ...box, 0, 8, 2, 1, 0],
      hhea: [1, 0, size * 7 / 8, -size / 8, 0, advance, ...words(11), 2],
      hmtx: [0, 0, advance, box[0]],
      loca: [0, 0, 2 * glyph.length].flatMap(long),
      maxp: [1, 0, 2, points.length, contours.length, 0, 0, 1, ...words(8)],
    });
    let offset = 12 + 16 * tables.length;
    const directory = tables.flatMap(([name, table]) => {
      const tag = [...name].reduce((sum, letter) => sum << 8 | letter.charCodeAt(0), 0);
      offset += 2 * table.length;
      return [tag, 0, offset - 2 * table.length, 2 * table.length].flatMap(long);
    });
    const all = [1, 0, tables.length, 0, 0, 0, ...directory, ...tables.flatMap(([, table]) => table)];
    return Uint8Array.from(all.flatMap((word) => [word >> 8, word]));
  }

  /**
   * Gives the size of the font, or 0 for a picture in colours.
   * @param {number} character
   * @param {boolean} bold
   * @param {string} language It chooses among the forms of the Han characters.
   */
  function make(character, bold, language) {
    font = new Uint8Array();
    if (typeof document === "undefined") return 0;
    pen ??= Object.assign(document.createElement("canvas"), { width: side, height: side })
      .getContext("2d", { willReadFrequently: true });
    if (!pen) return 0;

    const text = String.fromCodePoint(character);
    pen.canvas.lang = language;
    pen.font = `${bold ? "bold" : "normal"} ${em}px sans-serif`;
    pen.clearRect(0, 0, side, side);
    pen.fillText(text, origin.x, origin.y);
    const rgba = pen.getImageData(0, 0, side, side).data;
    // The ink is black, but for the slight noise that some browsers add against fingerprinting.
    if (new Uint32Array(rgba.buffer).some((pixel) => pixel & 0xc0c0c0)) return 0;

    const contours = trace(rgba).map((contour) => {
      const points = simplify(contour);
      if (points.length % 2 === 1) points.push(points[0]);
      return points.map(([x, y]) => /** @type {TracedPoint} */ (
        [x - origin.x, origin.y - y].map((pixels) => Math.round(pixels * unitsPerPixel))));
    });
    font = trueType(character, Math.round(pen.measureText(text).width * unitsPerPixel), contours);
    return font.length;
  }

  return { make, made: () => font };
})();
