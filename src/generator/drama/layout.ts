// Where everything in a shot goes, in the picture's units. It needs no canvas.
import type { StoryFilm } from '../film';
import { mix, range } from '../motion';
import { WIDTH, type Point } from '../pen';
import { WINDOW } from './backdrop';
import { around, overlap, roomFor, type Box } from './box';
import type { Side } from './figure';
import { boxOfPerson, type Staging } from './person';
import { boxOfProp, type Sizes } from './pieces';
import { ROOMS, type Move, type Piece, type Shot, type Thing } from './shot';

type Cast = StoryFilm['cast'];

/** Subtitles may cover what is lower. The camera's drift takes up the rest of their 90 units. */
const LOWEST = 620;
const GROUND = 604;
/** In a frame 512 pixels wide, these are 33 and 12 pixels. */
const [LEAST_THING, LEAST_TEXT] = [82, 31];
/** Further off than this, a face is hard to know. */
const LEAST_ZOOM = 0.5;

export const NAME_SIZE = 36;
export const LABEL_SIZE = 30;
export const LINE_HEIGHT = 33;
/** The radius of the disc on which a thing travels. */
export const TOKEN = 56;

export interface Placed extends Sizes, Staging {
  piece: Piece;
  x: number;
  facing: Side;
  box: Box;
  /** The height at which a person gives and takes. */
  chest?: number;
}

export interface Label {
  /** The name, and the lines under it. */
  lines: string[];
  box: Box;
}

export interface Arrow {
  thing: Thing;
  /** From its tail to its tip. */
  path: Point[];
  /** Where the thing is in the middle of the shot, as a position in the path. */
  middle: number;
}

export interface Layout {
  /** How much the pieces are enlarged, and the height at which they stand. */
  zoom: number;
  ground: number;
  pieces: Placed[];
  labels: Label[];
  arrows: Arrow[];
  card?: Box & { sizes: number[] };
  caption?: Box;
  /** What the row, its labels and its arrows must keep within. */
  stage: Box;
}

function wrapped(words: string, most: number): string[] {
  const lines: string[] = [];
  for (const word of words.split(' ').filter(Boolean)) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length && roomFor(longer) * LABEL_SIZE <= most) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

function labelOf(
  piece: Piece,
  cast: Cast,
  most: number,
): { lines: string[]; size: Point } | undefined {
  if (piece.kind !== 'person' || piece.label === undefined) return;
  const lines = [piece.cloaked ? '?' : cast[piece.who]!.name, ...wrapped(piece.label, most)];
  const widths = lines.map((words, row) => roomFor(words) * (row ? LABEL_SIZE * 0.95 : NAME_SIZE));
  return { lines, size: [Math.max(128, ...widths) + 22, 19 + lines.length * LINE_HEIGHT] };
}

/** Someone at either end of a move faces the other end, and anyone else the middle. */
function facingOf({ row, moves = [] }: Shot, index: number): Side {
  const piece = row[index]!;
  if (piece.kind !== 'person' && piece.kind !== 'animal') return 1;
  const move = moves.find(({ from, to }) => from === index || to === index);
  const towards = move ? move.from + move.to - index : (row.length - 1) / 2;
  return piece.facing ?? (towards >= index ? 1 : -1);
}

/** Neighbours pass things across a gap between them, where there is room. Other moves go overhead. */
function passesAcross({ row, moves = [], atWindow }: Shot): boolean {
  const people = ({ from, to }: Move): number =>
    [from, to].filter((end) => row[end]!.kind === 'person').length;
  return (
    row.length <= (atWindow === undefined ? 6 : 3) &&
    moves.every((move) => Math.abs(move.from - move.to) === 1 && people(move) >= moves.length)
  );
}

const STEPS = 24;
const CUBES = range(STEPS + 1).map((step) => {
  const t = step / STEPS;
  return { t, start: (1 - t) ** 3, end: t ** 3 };
});

function curve(...[a, b, c, d]: [Point, Point, Point, Point]): Point[] {
  return CUBES.map(({ t, start, end }): Point => {
    const along = (axis: 0 | 1): number =>
      start * a[axis] + 3 * t * (1 - t) * mix(b[axis], c[axis], t) + end * d[axis];
    return [along(0), along(1)];
  });
}

function arrowAcross({ thing, from, to }: Move, pieces: Placed[], lift: number): Arrow {
  const way = Math.sign(to - from);
  const chests = [from, to].flatMap((end) => pieces[end]!.chest ?? []);
  const level = Math.max(...chests) - lift;
  const end = ({ box, x, chest }: Placed, side: number): [Point, Point] => {
    const edge = side > 0 ? box.right : box.left;
    const tip: Point = chest === undefined ? [x, box.top - 8] : [edge, level];
    if (chest === undefined) return [tip, [x + side * 30, box.top - 140]];
    return [tip, [edge + side * 90, level + (lift < 0 ? 24 : -36)]];
  };
  const [[tail, out], [tip, back]] = [end(pieces[from]!, way), end(pieces[to]!, -way)];
  const path = curve(tail, out, back, tip);
  const gap = (pieces[Math.min(from, to)]!.box.right + pieces[Math.max(from, to)]!.box.left) / 2;
  const offsets = path.map(([x]) => Math.abs(x - gap + way * 12));
  return { thing, path, middle: offsets.indexOf(Math.min(...offsets)) };
}

/** Of two arrows, the second arches over the first. */
function arrowOver(
  { thing, from, to }: Move,
  pieces: Placed[],
  order: number,
  count: number,
): Arrow {
  const way = Math.sign(to - from);
  const under = pieces.slice(Math.min(from, to), Math.max(from, to) + 1);
  const lane = Math.min(...under.map(({ box }) => box.top)) - TOKEN - 16 - order * (TOKEN + 30);
  const spread = count > 1 ? (order ? 34 : -34) * way : 0;
  const [tail, tip] = [from, to].map((end, far): Point => {
    const { x, box } = pieces[end]!;
    return [x + (far ? spread : -spread), box.top - 6];
  }) as [Point, Point];
  const top: Point = [(tail[0] + tip[0]) / 2 - (count > 1 ? way * (TOKEN + 2) : 0), lane];
  const half = ([x, y]: Point): Point[] => {
    const corner = Math.min(y, lane + 30);
    return curve([x, y], [x, mix(corner, lane, 1.2)], [mix(x, top[0], 0.1), lane], top);
  };
  return { thing, path: [...half(tail), ...half(tip).reverse().slice(1)], middle: STEPS };
}

export const isIndoors = ({ place }: Shot): boolean => ROOMS.some((room) => room === place);

/** Where it matters who sees a move, nobody stands before the window, to be taken for a watcher. */
const showsWindow = (shot: Shot): boolean =>
  shot.atWindow !== undefined ||
  (isIndoors(shot) && !!shot.moves?.length && shot.row.length <= 6 && !passesAcross(shot));

function overlaysOf(shot: Shot): Pick<Layout, 'card' | 'caption' | 'stage'> {
  const { card, caption, effect } = shot;
  const margin = effect && effect !== 'confetti' ? 72 : 36;
  const sizes = card?.map((words, row) => Math.min(row ? 38 : 68, 1130 / roomFor(words)));
  const cardFoot = sizes ? sizes.reduce((sum, size) => sum + size * 1.2, 30) : 0;
  const captionTop = sizes ? cardFoot + 10 : 28;
  return {
    card: sizes && { left: 0, top: 0, right: WIDTH, bottom: cardFoot, sizes },
    caption: caption
      ? { left: 70, top: captionTop, right: 118 + roomFor(caption) * 34, bottom: captionTop + 62 }
      : undefined,
    stage: {
      left: margin,
      top: sizes ? cardFoot + 14 : margin - 8,
      right: showsWindow(shot) ? WINDOW.left - 30 : WIDTH - margin,
      bottom: LOWEST,
    },
  };
}

const boxesOf = ({ pieces, arrows }: Pick<Layout, 'pieces' | 'arrows'>): Box[] => [
  ...pieces.map(({ box }) => box),
  ...arrows.map(({ path, middle }) => around(path[middle]!, TOKEN)),
];

function layOutAt(
  shot: Shot,
  cast: Cast,
  zoom: number,
  overlays: ReturnType<typeof overlaysOf>,
): Layout {
  const { row, moves = [] } = shot;
  const { stage } = overlays;
  const across = passesAcross(shot);
  const staging = {
    thingSize: Math.max(112, LEAST_THING / zoom),
    textSize: Math.max(40, LEAST_TEXT / zoom),
    roomy: row.length <= 3 && !moves.length,
  };
  const labelled = row.map((piece) =>
    labelOf(piece, cast, (stage.right - stage.left) / row.length - 30),
  );

  // First each piece by itself, enlarged, with the ground at 0.
  const slots = row.map((piece, index) => {
    const facing = facingOf(shot, index);
    const moved = moves.some(({ from, to }) => from === index || to === index);
    const own: Box & { chest?: number } =
      piece.kind === 'person'
        ? boxOfPerson(piece, cast[piece.who]!.look, staging)
        : boxOfProp(piece, { moved, ...staging });
    const [left, right] = facing > 0 ? [own.left, own.right] : [-own.right, -own.left];
    const half = (labelled[index]?.size[0] ?? 0) / 2;
    const passes = moves.some(
      ({ from, to }) => Math.min(from, to) === index && Math.abs(from - to) === 1,
    );
    const bothPeople = piece.kind === 'person' && row[index + 1]?.kind === 'person';
    const passage = across ? (bothPeople ? 290 : 150) : moves.length > 1 ? 150 : 50;
    return {
      piece,
      facing,
      moved,
      own,
      left: left * zoom,
      right: right * zoom,
      before: Math.max(-left * zoom, half),
      after: Math.max(right * zoom, half) + (passes ? passage : 0),
    };
  });
  const spare = slots.reduce(
    (left, { before, after }) => left - before - after,
    stage.right - stage.left,
  );
  const gap = Math.max(6, Math.min(130, spare / (row.length + 1)));
  let edge = stage.left + (spare - gap * (row.length - 1)) / 2;
  const xs = slots.map(({ before, after }) => (edge += before + after + gap) - after - gap);

  const standing = (ground: number): Pick<Layout, 'pieces' | 'arrows'> => {
    const pieces = slots.map(({ piece, facing, moved, own, left, right }, index): Placed => {
      const x = xs[index]!;
      const box = {
        left: x + left,
        right: x + right,
        top: ground + own.top * zoom,
        bottom: ground + own.bottom * zoom,
      };
      const chest = own.chest === undefined ? undefined : ground + own.chest * zoom;
      // With the spread first, Node 20 takes many times as long.
      return { piece, facing, moved, x, box, chest, ...staging };
    });
    const arrows = moves.map((move, order) =>
      across
        ? arrowAcross(move, pieces, moves.length > 1 ? (order ? -1 : 112) : 0)
        : arrowOver(move, pieces, order, moves.length),
    );
    return { pieces, arrows };
  };

  // The camera tilts up, and lets the feet go, only as far as the heads need.
  const boxes = boxesOf(standing(0));
  const labelRoom = Math.max(0, ...labelled.map((label) => (label ? label.size[1] + 4 : 0)));
  const highest = Math.min(0, ...boxes.map(({ top }) => top));
  const lowest = Math.max(highest, ...boxes.map(({ bottom }) => bottom));
  const most = Math.min(LOWEST - labelRoom - lowest, lowest ? Infinity : GROUND);
  const least = stage.top - highest;
  const ground = Math.min(most, least <= GROUND && zoom < 1.5 ? GROUND : mix(least, most, 0.5));
  const labels = labelled.flatMap((label, index) => {
    if (!label) return [];
    const [across, up] = [label.size[0] / 2, label.size[1] / 2];
    const middle: Point = [xs[index]!, LOWEST - labelRoom + 4 + up];
    return { lines: label.lines, box: around(middle, across, up) };
  });
  return { labels, zoom, ground, ...overlays, ...standing(ground) };
}

export function crowdingOf(layout: Layout): string[] {
  const { stage, caption } = layout;
  const boxes = [...boxesOf(layout), ...layout.labels.map(({ box }) => box)];
  const outside = ({ left, top, right, bottom }: Box): boolean =>
    left < stage.left - 1 ||
    right > stage.right + 1 ||
    top < stage.top - 1 ||
    bottom > stage.bottom + 1;
  const covered = [
    ...boxes,
    ...layout.arrows.flatMap(({ path }) => path.map((point) => around(point, 8))),
  ];
  return [
    boxes.some(outside) && 'Something leaves the frame.',
    boxes.some((box, index) => boxes.slice(index + 1).some((other) => overlap(box, other))) &&
      'Two things overlap.',
    !!caption && covered.some((box) => overlap(box, caption)) && 'The caption covers something.',
  ].filter((fault) => fault !== false);
}

/** How close the camera may come to each kind of piece. */
const CLOSEST: Record<Piece['kind'], number> = {
  person: 2.15,
  things: 2.8,
  container: 2,
  animal: 2,
  footprints: 1.7,
  door: 1.3,
  notice: 2.4,
};

/** The closest view in which everything fits. */
export function layOut(shot: Shot, cast: Cast): Layout {
  const overlays = overlaysOf(shot);
  // Beside the window, people keep to the room's scale.
  const closest = Math.min(showsWindow(shot) ? 1 : 3, ...shot.row.map(({ kind }) => CLOSEST[kind]));
  for (let zoom = shot.row.length ? closest : 1; ; zoom *= 0.96) {
    const layout = layOutAt(shot, cast, zoom, overlays);
    if (zoom * 0.96 < LEAST_ZOOM || !crowdingOf(layout).length) return layout;
  }
}
