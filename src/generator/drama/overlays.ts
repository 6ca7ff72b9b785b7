// What an editor adds to a shot: words, arrows and effects.
import { ease, jitter, mix, range } from '../motion';
import {
  at,
  box,
  disc,
  HEIGHT,
  inked,
  layer,
  line,
  pen,
  scaled,
  shape,
  text,
  turned,
  wash,
  WIDTH,
  widthOf,
  type Point,
} from '../pen';
import { INK } from './face';
import { LABEL_SIZE, LINE_HEIGHT, NAME_SIZE, TOKEN, type Arrow, type Label } from './layout';
import { snores, sparkle } from './person';
import type { Shot } from './shot';
import { drawThing } from './things';

export const CREAM = '#fff8e7';
const SHADE = '#140e24c0';

export function drawCaption(caption: string, top: number): void {
  const style = { size: 34, font: 'Fraunces', colour: CREAM } as const;
  box([70, top], widthOf(caption, style) + 48, 62, SHADE, 12);
  text(caption, [94, top + 43], style);
}

export function drawCard(lines: string[], sizes: number[], height: number): void {
  box([0, 0], WIDTH, height, '#241c44');
  box([0, height - 3], WIDTH, 3, '#e8c673');
  let y = 12;
  lines.forEach((words, row) => {
    const size = sizes[row]!;
    y += size * 1.2;
    text(words, [WIDTH / 2, y - size * 0.26], {
      size,
      align: 'center',
      weight: 600,
      font: row ? 'Inter' : 'Fraunces',
      colour: row ? '#f3d9a0' : CREAM,
    });
  });
}

export function drawLabel({ lines, box: { left, top, right, bottom } }: Label): void {
  inked(2, () => box([left, top], right - left, bottom - top, CREAM, 14));
  lines.forEach((words, row) =>
    text(words, [(left + right) / 2, top + 38 + row * LINE_HEIGHT], {
      align: 'center',
      ...(row
        ? { size: LABEL_SIZE, weight: 560, colour: '#5a3a2a' }
        : { size: NAME_SIZE, font: 'Fraunces' }),
    }),
  );
}

export function drawArrow({ path }: Arrow, seconds: number): void {
  const tip = path.at(-1)!;
  const shaft = path.slice(
    0,
    path.findLastIndex(([x, y]) => Math.hypot(x - tip[0], y - tip[1]) > 40) + 1,
  );
  const [x, y] = shaft.at(-1)!;
  layer(1, () => {
    line(shaft, INK, 17);
    pen.lineDashOffset = -seconds * 60;
    line(shaft, '#ffffff', 9, [17, 19]);
  });
  inked(4, () => {
    disc(path[0]!, 9, '#ffffff');
    at(tip, () => shape('M-2 0L-52-29V29z', '#ffffff'), 1, Math.atan2(tip[1] - y, tip[0] - x));
  });
}

/** The thing sets out, lingers halfway through the middle of the shot, and arrives. */
export function drawTraveller({ thing, path, middle }: Arrow, seconds: number): void {
  const [leaving, arriving] = [1 - ease(seconds, 0, 0.8), ease(seconds, 3.2, 0.7)];
  const lingering = middle + (seconds - 2) * 1.2;
  const step = mix(mix(lingering, 0, leaving), path.length - 1, arriving);
  const [from, to] = [path[Math.floor(step)]!, path[Math.ceil(step)]!];
  scaled(
    [mix(from[0], to[0], step % 1), mix(from[1], to[1], step % 1)],
    1 - 0.3 * (leaving + arriving),
    () => {
      inked(3.5, () => disc([0, 0], TOKEN, CREAM));
      drawThing(thing, TOKEN * 1.48);
    },
  );
}

/** So many seconds after it is thrown. */
export function confetti(seconds: number): void {
  for (const piece of range(50)) {
    const y = seconds * (220 + 200 * jitter(piece, 1)) - 200 * jitter(piece, 2);
    const colour = ['#ff5d73', '#ffd23c', '#3cc8b4', '#7a6cf0'][piece % 4]!;
    turned([WIDTH * jitter(piece, 3), y - 10], (seconds + 1.7) * 4 + piece, () =>
      box([-9, -5], 18, 10, colour),
    );
  }
}

/** Places all around the picture's edge. */
const RIM: Point[] = [
  ...range(13).flatMap((step): Point[] => [
    [step * 106.7, -14],
    [step * 106.7, HEIGHT + 4],
  ]),
  ...range(6).flatMap((step): Point[] => [
    [-10, 103 + step * 103],
    [WIDTH + 10, 103 + step * 103],
  ]),
];

function cloudRim(colour: string, seconds: number): void {
  RIM.forEach((place, puff) => disc(place, 64 + 5 * Math.sin(seconds * 1.5 + puff * 2), colour));
}

/** Drawn over the whole shot. */
export const FRAMINGS: Partial<Record<NonNullable<Shot['effect']>, (seconds: number) => void>> = {
  flashback(seconds) {
    wash('#b9905a38');
    const flicker = Math.floor(seconds * 8);
    for (const scratch of range(4))
      box(
        [WIDTH * jitter(scratch, flicker), 0],
        2,
        HEIGHT,
        scratch % 2 ? '#fff6e060' : '#3a281840',
      );
    for (const x of [0, WIDTH - 50]) {
      box([x, 0], 50, HEIGHT, '#241a14');
      for (const hole of range(11))
        box([x + 12, hole * 72 - ((seconds * 40) % 72)], 26, 38, '#e9d8b4', 6);
    }
  },
  daydream: (seconds) => cloudRim('#ffffff', seconds),
  dream(seconds) {
    cloudRim('#2a2260', seconds);
    RIM.forEach(([x, y], star) => {
      const place: Point = [mix(x, WIDTH / 2, 0.05), mix(y, HEIGHT / 2, 0.09)];
      at(place, () => sparkle('#fff3a0'), 0.65 + 0.2 * Math.sin(seconds * 3 + star));
    });
    disc([WIDTH - 50, 30], 110, '#2a2260');
    at([WIDTH - 112, 100], () => snores(seconds));
  },
};
