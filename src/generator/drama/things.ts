// Each thing fills a square from -50 to 50, and rests on its lower edge.
import { blend, range } from '../motion';
import {
  at,
  box,
  disc,
  inked,
  inside,
  layer,
  oval,
  ovalPath,
  pen,
  scaled,
  shape,
  stroke,
  turned,
  type Point,
} from '../pen';
import { INK } from './face';
import type { Colour, Thing, ThingName } from './shot';

export const PAINTS: Record<Colour, string> = {
  red: '#e31f26',
  blue: '#1f66e8',
  green: '#1fa83e',
  yellow: '#ffdc14',
  purple: '#8e35d6',
};

export const BRASS = '#f0b93a';
const [WOOD, PAPER, STEEL] = ['#9a6334', '#fffaf0', '#aab2c0'];

/** Only these take a colour. Without one, each has a colour that is no clue's. */
export const PLAIN: Partial<Record<ThingName, string>> = {
  key: '#c3c8d2',
  book: '#8c5a36',
  kite: '#f5862a',
  ball: '#f5862a',
  umbrella: '#f9a3bd',
  parcel: '#c79a62',
  bag: '#9a6334',
  'paint pot': '#f7f3ea',
};

export const paintOf = ({ name, colour }: Thing): string =>
  colour ? PAINTS[colour] : (PLAIN[name] ?? '#a35a1e');
export const darker = (colour: string, amount = 0.25): string => blend(colour, '#201020', amount);

export function teapot(): void {
  stroke('M-26-12C-60-24-58 24-26 16', '#2f6db3', 7);
  shape('M26 18Q52 14 56-16L66-24L52-25Q44-4 28-6z', '#3a80cc');
  oval([0, 2], 36, 30, '#3a80cc');
  oval([0, -26], 19, 6, '#2f6db3');
  disc([0, -34], 5.5, '#ffffff');
  for (const spot of range(5))
    disc([[-18, 0, 18, -9, 10][spot]!, [-4, -10, -4, 12, 12][spot]!], 4.5, '#ffffff');
}

export function letter(): void {
  box([0, -40], 72, 48, PAPER, 3);
  stroke('M2-38L36-12L70-38', '#c9bba4', 2);
  disc([36, -13], 7, '#c22b30');
}

export function lantern(): void {
  stroke('M-14 22C-18-6 18-6 14 22', '#3a3038', 4);
  box([-19, 28], 38, 48, '#ffe9a8', 9);
  shape('M0 40C12 56 8 68 0 68C-8 68-12 56 0 40z', '#ff9d2e');
  shape('M-23 30L-12 18H12L23 30zM-23 74H23V84H-23z', '#3a3038');
}

export function flower([x, y]: Point, radius: number, petals: string): void {
  for (const petal of range(5))
    disc(
      [x + Math.sin(petal * 1.257) * radius * 0.6, y - Math.cos(petal * 1.257) * radius * 0.6],
      radius * 0.48,
      petals,
    );
  disc([x, y], radius * 0.32, '#e8912d');
}

export function parcelBox(paint: string): void {
  box([-42, -14], 84, 64, paint, 3);
  box([26, -14], 16, 64, darker(paint, 0.15));
  box([-5, -14], 10, 64, PAPER);
}

export function bagBody(paint: string): void {
  shape('M-38-12H38L47 42Q47 50 38 50H-38Q-47 50-47 42z', paint);
  stroke('M-42 40H42', darker(paint), 2.5, [5, 5]);
}

const DRAWINGS: Record<ThingName, (paint: string) => void> = {
  key(paint) {
    turned([0, 4], -0.6, () => {
      stroke(ovalPath([-34, 0], 17), paint, 14);
      stroke('M-14 0H52', paint, 14);
      shape('M22 0h12v24h-12zM43 0h14v28h-14z', paint);
    });
  },
  watch() {
    box([-16, -50], 32, 100, '#7a4a2a', 8);
    for (const y of [38, 44]) disc([0, y], 2, INK);
    box([28, -6], 11, 12, BRASS, 3);
    disc([0, 0], 33, BRASS);
    disc([0, 0], 26, PAPER);
    stroke('M0-23v4M0 23v-4M-23 0h4M23 0h-4', INK, 2.5);
    stroke('M-11-9L0 0L14-13', INK, 4);
  },
  letter() {
    at([-49, 50 - 8 * 1.36], letter, 1.36);
    stroke('M-46-12L-8 17M46-12L8 17', '#8d7d68', 2.5);
  },
  book(paint) {
    box([-38, -42], 78, 92, darker(paint), 7);
    box([-30, 30], 68, 15, PAPER, 3);
    stroke('M-24 38H36', '#c9bba4', 2);
    box([-38, -50], 78, 82, paint, 6);
    box([-38, -50], 13, 84, darker(paint), 5);
    box([-14, -32], 42, 24, PAPER, 3);
    stroke('M-7-24H21M-2-16H16', INK, 2.5);
  },
  teapot: () => at([-6, 20], teapot, 0.94),
  cake() {
    oval([0, 44], 50, 6, '#e3e8f0');
    box([-41, -8], 82, 50, '#f3d9a8', 6);
    box([-41, 20], 82, 8, '#a8503f');
    shape(`M-43 6V-6q0-8 8-8h70q8 0 8 8V6${'a8.6 8 0 0 1-17.2 0'.repeat(5)}z`, '#f79ab6');
    for (const x of [-22, 0, 22]) {
      box([x - 3, -36], 6, 24, PAPER);
      oval([x, -43], 4.5, 7, '#ffb02e');
    }
  },
  pie() {
    shape('M-48 20H48L37 50H-37z', STEEL);
    stroke('M-26 30l3 16M0 30v16M26 30l-3 16', '#7c8596', 3);
    shape('M-46 20C-38-24 38-24 46 20z', '#e0a04c');
    for (const crimp of range(8)) disc([-44 + crimp * 12.6, 21], 7.5, '#c9812f');
    stroke('M-16-2l-6 10M0-5v11M16-2l6 10', '#7c2230', 4.5);
    stroke('M-12-22q-7-7 0-13t0-12M12-22q-7-7 0-13t0-12', '#ffffff', 3);
  },
  apple() {
    stroke('M0-22Q0-38-7-46', '#6b4028', 6);
    shape('M2-32Q12-54 34-44Q24-26 2-32z', '#4f9d3d');
    shape(
      'M0-22C28-40 52-14 42 18C34 48 14 54 0 46C-14 54-34 48-42 18C-52-14-28-40 0-22z',
      '#d92b2b',
    );
    stroke('M-30 4Q-30-12-18-14', '#ffffff90', 6);
  },
  fish() {
    shape('M-22 20L-50-6Q-42 20-50 46zM-8 0L4-20L24 0zM-2 38L4 50L18 40z', '#5f8fa8');
    shape('M-32 20C-6-16 34-8 52 20C34 48-6 54-32 20z', '#9cc6d8');
    stroke('M22 4Q12 20 22 36M4 10q-7 6 0 11q-7 6 0 11M-10 14q-6 6 0 12', '#5f8fa8', 3);
    disc([34, 15], 6, '#ffffff');
    disc([35, 15], 3.2, INK);
  },
  bouquet() {
    shape('M-8 0L-48-8L-34-24zM8 0L48-8L34-24z', '#3f9a4c');
    shape('M-32-6H32L7 36L13 50H-13L-7 36z', '#f3e3cf');
    oval([0, -14], 32, 16, '#3f9a4c');
    flower([-24, -24], 17, '#ff7fa8');
    flower([24, -24], 17, '#ff7fa8');
    flower([0, -34], 17, '#ffffff');
    flower([0, -8], 16, '#ffb35c');
    shape('M0 32L-17 23V41zM0 32L17 23V41z', '#e0608a');
  },
  lantern() {
    scaled([0, -52], 1.21, () => {
      lantern();
      stroke('M-20 30Q-29 52-20 74M20 30Q29 52 20 74', '#3a3038', 3);
    });
  },
  trophy() {
    stroke('M-26-36H-44Q-46-6-18-2M26-36H44Q46-6 18-2', '#d99a1c', 6);
    shape('M-30-48H30Q32 2 6 10V24L18 32H-18L-6 24V10Q-32 2-30-48z', BRASS);
    stroke('M-18-38Q-18-14-10-6', '#fff3c0', 5);
    box([-27, 32], 54, 18, '#5a3a24', 3);
  },
  kite(paint) {
    stroke('M-8 22Q-14 44-30 38T-48 48', PAPER, 2.5);
    for (const x of [-20, -38]) shape(`M${x} 39l-7-9h12zl-6 10h12z`, paint);
    shape('M26-50L48-6L-10 26L-26-38z', paint);
    stroke('M26-50L-10 26M-26-38L48-6', darker(paint, 0.45), 3);
  },
  ball(paint) {
    disc([0, 6], 44, paint);
    inside(ovalPath([0, 6], 44), () => {
      stroke('M-46-4Q0 32 46-4', '#ffffff', 9);
      stroke('M-8-40Q-34 6-8 52M16-40Q40 6 16 52', darker(paint, 0.35), 2.5);
    });
    stroke('M-28-14Q-22-26-10-29', '#ffffff90', 5);
  },
  umbrella(paint) {
    stroke('M0-50V36Q0 48-11 48T-22 37', '#7a4a2a', 6);
    shape(`M-50 4C-48-58 48-58 50 4${'q-12.5-13-25 0'.repeat(4)}z`, paint);
    stroke('M0-42Q-24-28-25 2M0-42V2M0-42Q24-28 25 2', darker(paint), 2.5);
  },
  violin() {
    stroke('M22 48L48-40', '#e6c98e', 3.5);
    turned([-10, 0], 0.25, () => {
      shape(
        'M0-20C22-20 24-4 17 2Q10 11 20 18C32 34 20 52 0 52S-32 34-20 18Q-10 11-17 2C-24-4-22-20 0-20z',
        '#c0662a',
      );
      box([-4.5, -46], 9, 58, '#33272a', 2);
      disc([0, -48], 6.5, '#c0662a');
      stroke('M-9-40H9M-11 16q-4 7 0 15M11 16q4 7 0 15M0 34v12', '#33272a', 3);
      stroke('M0-40V32M-5 26H5', PAPER, 2);
    });
  },
  map() {
    shape('M-49-26L-16-34L16-26L49-34V42L16 50L-16 42L-49 50z', '#f0dca8');
    shape('M-16-34L16-26V50L-16 42z', '#e0c88c');
    shape('M-40 10Q-38-20-10-14T36-18Q46 10 26 28T-10 30Q-44 40-40 10z', '#9fc78a');
    stroke('M-32 24Q-22-4-6 12T18 2', '#6b4028', 3.5, [3, 7]);
    stroke('M19-14l16 16m0-16l-16 16', '#d92b2b', 5.5);
  },
  'toy boat'() {
    stroke('M0 24V-48', WOOD, 4);
    shape('M5-42Q34-14 40 16H5zM-5-30L-34 16H-5z', PAPER);
    shape('M0-50l-18 5l18 6z', '#f5862a');
    shape('M-48 23H50Q42 50 26 50H-28Q-44 44-48 23z', '#c9713c');
    for (const x of [-20, 0, 20]) disc([x, 35], 4.5, PAPER);
  },
  'teddy bear'() {
    const [fur, pale] = ['#b9793f', '#f0d2a4'];
    for (const side of [-1, 1]) {
      disc([side * 21, -39], 11, fur);
      disc([side * 21, -39], 5.5, pale);
      oval([side * 29, 10], 17, 9, darker(fur, 0.1), side * 0.4);
    }
    oval([0, 20], 24, 27, fur);
    oval([0, 22], 13, 16, pale);
    oval([0, -20], 27, 24, fur);
    oval([0, -12], 12, 9, pale);
    oval([0, -15], 4.5, 3.5, INK);
    for (const side of [-1, 1]) {
      disc([side * 24, 38], 13, darker(fur, 0.1));
      disc([side * 24, 39], 7, pale);
      disc([side * 11, -25], 3.2, INK);
    }
  },
  hammer() {
    turned([0, 2], 0.5, () => {
      box([-7, -30], 14, 84, '#c98a48', 6);
      shape('M-36-46H-20V-42H8Q32-42 42-18Q26-28 12-24V-20H-20V-16H-36z', STEEL);
    });
  },
  crown() {
    shape('M-40 48L-47-16L-22 10L0-30L22 10L47-16L40 48z', BRASS);
    for (const x of [-45, 0, 45]) disc([x, x ? -18 : -32], 6.5, '#fff3c0');
    box([-42, 32], 84, 18, '#d99a1c', 4);
    for (const x of [-24, 0, 24]) disc([x, 41], 5, '#fffaf0');
    shape('M0 2l9 12l-9 12l-9-12z', '#d92b5b');
  },
  drum() {
    stroke('M-6-16L-40-44M6-16L40-44', '#e6c98e', 5);
    for (const x of [-41, 41]) disc([x, -44], 6, PAPER);
    shape('M-43-6V38Q0 60 43 38V-6z', '#c9473a');
    stroke('M-41 4L-27 41L-13 10L0 45L13 10L27 41L41 4', PAPER, 3);
    stroke('M-41 38Q0 56 41 38', BRASS, 6);
    oval([0, -5], 45, 15, BRASS);
    oval([0, -7], 39, 11, PAPER);
  },
  parcel(paint) {
    stroke('M0-28C-36-62-38-24 0-28C38-24 36-62 0-28', PAPER, 5);
    parcelBox(paint);
    box([-47, -28], 94, 20, paint, 3);
    stroke('M-42-7H42', darker(paint, 0.35), 2.5);
    box([-5, -28], 10, 24, PAPER);
  },
  bag(paint) {
    stroke('M-22-10C-26-58 26-58 22-10', darker(paint), 7);
    bagBody(paint);
    shape('M-38-12H38L41 8Q0 28-41 8z', darker(paint, 0.15));
    box([-7, 10], 14, 15, '#e3e8f0', 3);
  },
  'paint pot'(paint) {
    stroke('M12-14L32-46', '#c98a48', 9);
    stroke('M-36-6C-52-48-4-56 2-34', '#7c8596', 3);
    shape('M-36-14V42Q0 58 36 42V-14z', STEEL);
    shape('M-36 16Q0 28 36 16V36Q0 50-36 36z', paint);
    oval([0, -14], 38, 12, '#dde2ea');
    oval([0, -14], 33, 9, paint);
    stroke('M-22-8v18M-10-6v8M1-6v14', paint, 11);
    stroke('M11-14l6-10', paint, 15);
  },
};

/** Draws a thing around the origin, so many units across. */
export function drawThing(thing: Thing, size: number): void {
  at([0, 0], () => inked(2.6, () => DRAWINGS[thing.name](paintOf(thing))), size / 100);
}

/** In two pieces, among splinters. */
export function drawBroken(thing: Thing, size: number): void {
  const CRACK = 'M2-70L-7-26L8-8L-8 12L7 30L-2 70';
  layer(1, () => {
    pen.scale(size / 100, size / 100);
    for (const side of [-1, 1]) {
      const half = (): void => inside(`${CRACK}H${side * 70}V-70z`, () => drawThing(thing, 100));
      at([side * 17, -2], half, 1, side * 0.26);
    }
    inked(2, () => shape('M-8 50l7-14l8 14zM-68 50l3-12l10 12zM56 50l10-11l3 11z', '#e3e8f0'));
    stroke('M0-44v-12M-12-48l-5-8M12-48l5-8', '#ffffff', 3);
  });
}

/** On its side, in a puddle. */
export function drawSpilt(thing: Thing, size: number): void {
  layer(1, () => {
    pen.scale(size / 100, size / 100);
    inked(2, () => {
      shape('M-20 46Q0 34 30 38T76 46Q84 58 52 59T10 60Q-30 60-20 46z', paintOf(thing));
      stroke('M8 18Q28 20 32 44', paintOf(thing), 17);
    });
    at([-18, 8], () => drawThing(thing, 100), 1, 1.3);
  });
}
