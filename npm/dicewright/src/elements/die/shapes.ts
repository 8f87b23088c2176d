// The dice as flat facets in a square of 100, each seen with its rolled face to the front.

export type Point = readonly [x: number, y: number];

export interface Shape {
  readonly face: readonly Point[];
  readonly sides: readonly (readonly Point[])[];
  /** Where the number stands, and how large. */
  readonly text: readonly [x: number, y: number, size: number];
}

/** The point at a radius from the centre, and a fraction of a turn from the top. */
function polar(radius: number, turn: number): Point {
  return [50 + radius * Math.sin(2 * Math.PI * turn), 50 - radius * Math.cos(2 * Math.PI * turn)];
}

function around<Item>(count: number, make: (turn: number, step: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index / count, 1 / count));
}

/** A polygon from its coordinates, x and y in turn. */
function polygon(...coordinates: number[]): Point[] {
  return coordinates.flatMap((x, index) => (index % 2 ? [] : [[x, coordinates[index + 1] ?? 0]]));
}

function mirrored(points: readonly Point[]): (readonly Point[])[] {
  return [points, points.map(([x, y]) => [100 - x, y])];
}

/** A regular face, with a facet from each of its edges out to the rim. */
function bevelled(corners: number, radius: number, size: number): Shape {
  return {
    face: around(corners, (turn) => polar(radius, turn)),
    sides: around(corners, (turn, step) => [
      polar(radius, turn),
      ...[0, 0.5, 1].map((share) => polar(47, turn + share * step)),
      polar(radius, turn + step),
    ]),
    text: [50, 51, size],
  };
}

const TETRAHEDRON: Shape = {
  face: polygon(47, 5, 86, 91, 2, 86),
  sides: [polygon(47, 5, 98, 63, 86, 91)],
  text: [45, 63, 38],
};

const CUBE: Shape = {
  face: polygon(9, 23, 77, 23, 77, 91, 9, 91),
  sides: [polygon(9, 23, 24, 9, 91, 9, 77, 23), polygon(77, 23, 91, 9, 91, 76, 77, 91)],
  text: [43, 58, 44],
};

const OCTAHEDRON: Shape = {
  face: around(3, (turn) => polar(48, turn)),
  sides: around(3, (turn, step) => [0, 0.5, 1].map((share) => polar(48, turn + share * step))),
  text: [50, 53, 37],
};

const TRAPEZOHEDRON: Shape = {
  face: polygon(50, 3, 80, 62, 50, 78, 20, 62),
  sides: [...mirrored(polygon(50, 3, 20, 62, 3, 59, 5, 40)), ...mirrored(polygon(3, 59, 20, 62, 50, 78, 50, 97))],
  text: [50, 51, 34],
};

const ICOSAHEDRON: Shape = {
  face: around(3, (turn) => polar(38, turn)),
  sides: around(3, (turn, step) => {
    const [corner, next, between] = [polar(38, turn), polar(38, turn + step), polar(49, turn + step / 2)];
    return [
      [corner, polar(49, turn), between],
      [corner, between, next],
      [next, between, polar(49, turn + step)],
    ];
  }).flat(),
  text: [50, 53, 31],
};

const SHAPES = new Map<number, Shape>([
  [0, CUBE],
  [2, bevelled(28, 38, 42)],
  [4, TETRAHEDRON],
  [6, CUBE],
  [8, OCTAHEDRON],
  [10, TRAPEZOHEDRON],
  [12, bevelled(5, 33, 34)],
  [20, ICOSAHEDRON],
]);

const GEM = bevelled(8, 34, 36);

/** A Fate die (0 sides) is a cube, a d2 a coin, and a die that has no solid of its own a cut gem. */
export function shapeOf(sides: number): Shape {
  return SHAPES.get(sides) ?? GEM;
}
