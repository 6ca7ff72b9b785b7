import { ease, range } from '../motion';
import { at, box, disc, glow, inked, layer, scaled, shape, stroke, type Point } from '../pen';
import type { Person } from './shot';

function drop(): void {
  shape('M0-14C12 2 9 11 0 11C-9 11-12 2 0-14z', '#7fd0f7');
  disc([-2.5, 4], 2.4, '#ffffff');
}

// prettier-ignore
const HEARTS: Point[] = [[-92, -62], [92, -66], [108, -14]];

/** Cartoon marks of feeling, measured from the middle of a head. */
export const SIGNS: Record<NonNullable<Person['sign']>, (seconds: number) => void> = {
  sweat: (seconds) => at([-46, -26 + seconds * 7], drop, 1.25),
  tear(seconds) {
    for (const x of [-20, 43]) at([x, 16 + ((seconds * 14 + x + 20) % 26)], drop, 0.6);
  },
  steam(seconds) {
    for (const side of [-1, 1]) {
      for (const puff of range(5)) {
        const age = (seconds * 1.1 + puff / 5) % 1;
        layer(1.5 - 1.5 * age, () =>
          disc([side * (74 + age * 70), 10 - age ** 2 * 60], 6 + age * 20, '#ffffff'),
        );
      }
    }
  },
  hearts(seconds) {
    const heart = (): void => shape('M0 16C-30-4-14-26 0-10C14-26 30-4 0 16z', '#ff4f7e');
    HEARTS.forEach((place, index) => {
      const size = 1.35 - index * 0.18 + Math.sin(seconds * 6 + index * 2) * 0.12;
      at(place, () => inked(1.5, heart), size);
    });
  },
  idea(seconds) {
    scaled([0, -112], ease(seconds, 0.05, 0.3) + 0.001, () => {
      glow([0, 0], 80, '#fff3a0');
      for (const ray of range(5))
        at([0, 0], () => stroke('M0-29v-10', '#ffd23c', 4), 1, (ray - 2) * 0.7);
      disc([0, 0], 20, '#ffe45c');
      box([-9, 16], 18, 15, '#8c93a3', 4);
      stroke('M-4 15L-7-2L0 3L7-2L4 15', '#d9930d', 2);
    });
  },
};
