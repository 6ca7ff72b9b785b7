import { blend, jitter, range } from '../motion';
import {
  box,
  disc,
  glow,
  gradient,
  layer,
  oval,
  polygon,
  scaled,
  shape,
  stroke,
  WIDTH,
  type Point,
} from '../pen';

const PALETTES = {
  day: { sky: ['#4ea8e8', '#9fd6f5', '#e4f5fb'], sea: ['#4fb0d8', '#1e74ac'], cloud: '#ffffff' },
  dusk: { sky: ['#4a3f8c', '#d9688a', '#ffc574'], sea: ['#d9857f', '#34407e'], cloud: '#ffb9a0' },
  dawn: { sky: ['#74a9e0', '#ffd2bd', '#ffe9a3'], sea: ['#f7d3a5', '#4a92bd'], cloud: '#fff3e6' },
  night: { sky: ['#141c47', '#2c4182', '#5570ad'], sea: ['#3a5794', '#17234f'], cloud: '#44599a' },
  storm: { sky: ['#1b2238', '#3a4a6b', '#66799a'], sea: ['#3d5d80', '#1a2c4a'], cloud: '#2a3450' },
  snow: { sky: ['#8ea3bf', '#b4c4d8', '#dbe4ee'], sea: ['#8fa9c0', '#55738f'], cloud: '#e9eef5' },
};
export type Sky = keyof typeof PALETTES;

export const isDark = (light: Sky): boolean => light === 'night' || light === 'storm';

export function sky(light: Sky, width: number, horizon: number, seconds: number): void {
  const { sky: colours, cloud } = PALETTES[light];
  box([0, 0], width, horizon + 2, gradient([0, 0], [0, horizon], colours));
  if (light === 'night') {
    for (const star of range(70))
      disc(
        [width * jitter(star, 1), horizon * 0.8 * jitter(star, 2)],
        0.8 + 1.4 * jitter(star, 3),
        '#ffffff',
      );
    glow([1160, 100], 170, '#ffffff');
    disc([1160, 100], 40, '#fffbe6');
  } else if (light === 'dusk' || light === 'dawn') {
    const sun: Point = [light === 'dusk' ? 250 : 540, horizon - 14];
    glow(sun, 330, '#fff2b8');
    disc(sun, 58, '#fff4c8');
  }
  const stormy = light === 'storm';
  for (const index of range(stormy ? 9 : 4)) {
    const x = ((index * 0.29 + 0.04) % 1) * width + seconds * (stormy ? 16 : 4);
    const y = horizon * (stormy ? 0.1 + 0.35 * jitter(index, 4) : 0.16 + ((index * 0.53) % 0.7));
    layer(stormy ? 0.8 : 0.6, () =>
      scaled([x, y], stormy ? 1.9 : 0.6 + 0.5 * jitter(index, 5), () =>
        shape('M-110 0Q-112-26-78-24Q-70-58-30-46Q0-80 36-44Q74-52 80-22Q116-24 114 0z', cloud),
      ),
    );
  }
}

export function water(light: Sky, width: number, horizon: number, seconds: number): void {
  const { sea } = PALETTES[light];
  box([0, horizon], width, 720 - horizon, gradient([0, horizon], [0, 720], sea));
  for (const ripple of range(46)) {
    const depth = jitter(ripple, 6);
    const x = width * jitter(ripple, 7) + Math.sin(seconds + ripple) * 10;
    oval(
      [x, horizon + 8 + depth ** 1.5 * (710 - horizon)],
      14 + depth * 44,
      1.2 + depth * 1.6,
      '#ffffff40',
    );
  }
}

/** One rank of rolling waves, filled to the foot of the picture. */
export function swell(y: number, height: number, colour: string, seconds: number): void {
  const crest = range(66).map((step): Point => {
    const along = step * 0.17 + seconds * 1.7 + y;
    return [step * 20 - 10, y + height * (Math.sin(along) + 0.3 * Math.sin(along * 2 + 1))];
  });
  const body = (drop: number): Point[] => [
    ...crest.map(([x, top]): Point => [x, top + drop]),
    [1300, 730],
    [-10, 730],
  ];
  polygon(body(0), blend(colour, '#ffffff', 0.65));
  polygon(body(7), colour);
}

export function rain(seconds: number, count = 60): void {
  const streaks = range(count).map((drop) => {
    const fallen = (jitter(drop, 8) + seconds * 1.5) % 1;
    return `M${(jitter(drop, 9) * 1500 - fallen * 220).toFixed(1)} ${(fallen * 760 - 40).toFixed(1)}l-11 38`;
  });
  stroke(streaks.join(''), '#cfe0ff50', 2);
}

/** The sea and sky in a rectangle, as through a window or a door. */
export function outlook(light: Sky, [x, y]: Point, width: number, height: number): void {
  const { sky: above, sea } = PALETTES[light];
  const horizon = y + height * 0.66;
  box([x, y], width, height, gradient([0, y], [0, horizon], above));
  box([x, horizon], width, y + height - horizon, gradient([0, horizon], [0, y + height], sea));
}

export function snowfall(seconds: number, count: number): void {
  for (const flake of range(count)) {
    const fallen = (jitter(flake, 8) + seconds * (0.07 + 0.06 * jitter(flake, 3))) % 1;
    const x = WIDTH * jitter(flake, 9) + Math.sin(seconds * 1.3 + flake) * 14;
    disc([x, fallen * 740 - 10], 3.5 + 4 * jitter(flake, 3), '#ffffff');
  }
}

export function lightning(): void {
  glow([0, 70], 150, '#dfeaff');
  shape('M6 0L-26 72H-4L-22 150L34 54H8L34 0z', '#fff7c8');
}
