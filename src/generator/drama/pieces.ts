// The size and the drawing of each piece of a row. A piece stands on the origin, and faces right.
import { range } from '../motion';
import { at, box, disc, inked, pen, shape, stroke, text, turned, type Point } from '../pen';
import { BEASTS } from './animals';
import { roomFor, type Box } from './box';
import { drawContainer, sizeOfContainer, type Lid } from './containers';
import { INK } from './face';
import { shadow } from './figure';
import type { Person, Piece } from './shot';
import { drawBroken, drawSpilt, drawThing, PAINTS } from './things';

export type Prop = Exclude<Piece, Person>;
type Of<Kind> = Extract<Piece, { kind: Kind }>;

export interface Sizes {
  thingSize: number;
  textSize: number;
  /** Whether a move starts or ends here. */
  moved: boolean;
}

const TABLE_HEIGHT = 140;
const NOTICE_HEIGHT = 170;

const pitchOf = ({ state }: Of<'things'>, size: number): number => size * (state ? 1.6 : 1.14);
const halfOfThings = (piece: Of<'things'>, size: number): number =>
  Math.max(piece.on === 'table' ? 96 : 50, (piece.things.length * pitchOf(piece, size)) / 2 + 12);

const boardOf = ({ lines }: Of<'notice'>, size: number): Point => [
  (Math.max(3, ...lines.map(roomFor)) * size) / 2 + 26,
  lines.length * size * 1.25 + 44,
];

const lidOf = ({ open, shows }: Of<'container'>, moved: boolean): Lid =>
  shows ? 'open' : moved ? 'ajar' : open ? 'open' : 'shut';

/** The box ends where the rest of the piece may be out of the picture. */
export function boxOfProp(piece: Prop, { thingSize, textSize, moved }: Sizes): Box {
  const centred = (half: number, height: number, above = 0): Box => ({
    left: -half,
    right: half,
    top: -height,
    bottom: -above,
  });
  switch (piece.kind) {
    case 'things': {
      const base = piece.on === 'table' ? TABLE_HEIGHT : 0;
      const height = piece.things.length ? thingSize * 1.1 : 16;
      return centred(
        halfOfThings(piece, thingSize),
        base + height,
        base && (piece.things.length ? base - 50 : 0),
      );
    }
    case 'container':
      return centred(
        ...sizeOfContainer(piece.name, lidOf(piece, moved), piece.shows ? thingSize : 0),
      );
    case 'animal': {
      const { size, mouth } = BEASTS[piece.name];
      const [back, front, height] = size;
      const right = piece.holds ? Math.max(front, mouth[0] + thingSize * 0.94) : front;
      return { left: -back, right, top: -height, bottom: 0 };
    }
    case 'footprints':
      return centred(150, 100);
    case 'door':
      return centred(112, 440);
    case 'notice': {
      const [half, height] = boardOf(piece, textSize);
      return centred(half, NOTICE_HEIGHT + height, NOTICE_HEIGHT - 20);
    }
  }
}

function things(piece: Of<'things'>, size: number): void {
  const half = halfOfThings(piece, size) - 4;
  shadow(half);
  if (piece.on === 'table') {
    pen.translate(0, -TABLE_HEIGHT);
    inked(3, () => {
      for (const side of [-1, 1])
        box([side * (half - 26) - 9, 10], 18, TABLE_HEIGHT - 10, '#7a4a2a', 4);
      box([14 - half, 10], 2 * half - 28, 30, '#8a5a34');
      box([-half, -6], 2 * half, 24, '#c08a52', 6);
    });
  }
  const draw =
    piece.state === 'broken' ? drawBroken : piece.state === 'spilt' ? drawSpilt : drawThing;
  piece.things.forEach((thing, index) =>
    at([(index - (piece.things.length - 1) / 2) * pitchOf(piece, size), -size / 2 - 2], () =>
      draw(thing, size),
    ),
  );
}

function footprints(paint: string): void {
  const sole = (): void =>
    shape('M-10-13C16-23 42-18 42 0S16 21-10 13zM-18-13V13Q-42 17-42 0T-18-13z', paint);
  for (const step of range(4))
    turned([-102 + step * 68, (step % 2 ? -64 : -14) - step * 4], step % 2 ? -0.14 : 0.04, () => {
      inked(2.5, sole);
      stroke('M4-10V10M15-12V12M26-10V10', '#00000038', 3);
    });
}

function door(): void {
  inked(3, () => {
    box([-102, -424], 204, 424, '#f3ead8', 4);
    box([-110, -436], 220, 22, '#d9cdb4', 4);
  });
  box([-84, -404], 168, 404, '#84502c');
  for (const x of [-66, 8]) for (const y of [-380, -180]) box([x, y], 58, 150, '#6b3e20', 5);
  inked(2, () => disc([62, -204], 11, '#e0b04a'));
}

function notice(piece: Of<'notice'>, size: number): void {
  const [half, height] = boardOf(piece, size);
  const top = -NOTICE_HEIGHT - height;
  shadow(half * 0.8);
  inked(3, () => {
    for (const side of [-1, 1])
      box([side * half * 0.6 - 8, -NOTICE_HEIGHT], 16, NOTICE_HEIGHT, '#7a4a2a');
    box([3 - half, top + 3], 2 * half - 6, height, '#a8703f', 10);
  });
  box([14 - half, top + 14], 2 * half - 28, height - 22, '#fffaf0', 4);
  piece.lines.forEach((words, row) =>
    text(words, [0, top + 24 + size * (0.97 + row * 1.25)], {
      size,
      font: 'Fraunces',
      align: 'center',
      colour: INK,
    }),
  );
}

export function drawProp(
  piece: Prop,
  { thingSize, textSize, moved }: Sizes,
  seconds: number,
): void {
  switch (piece.kind) {
    case 'things':
      return things(piece, thingSize);
    case 'container':
      shadow(92);
      return drawContainer(
        piece.name,
        lidOf(piece, moved),
        piece.shows && { thing: piece.shows, size: thingSize },
      );
    case 'animal': {
      const { draw, mouth } = BEASTS[piece.name];
      const [x, y] = mouth;
      const { holds } = piece;
      shadow(80);
      inked(2.5, () => draw(seconds));
      return (
        holds && at([x + thingSize * 0.4, y + thingSize * 0.28], () => drawThing(holds, thingSize))
      );
    }
    case 'footprints':
      return footprints(PAINTS[piece.colour]);
    case 'door':
      return door();
    case 'notice':
      return notice(piece, textSize);
  }
}
