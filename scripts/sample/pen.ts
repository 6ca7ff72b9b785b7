import { createRequire } from 'node:module';
import { createCanvas, GlobalFonts, Path2D, type SKRSContext2D } from '@napi-rs/canvas';
import { HEIGHT, WIDTH } from './production';

export type Point = [x: number, y: number];
export type Paint = SKRSContext2D['fillStyle'];

export interface TextStyle {
  /** 22 or more stays legible in a frame shrunk to 512 pixels. */
  size?: number;
  weight?: number;
  colour?: string;
  align?: 'left' | 'center' | 'right';
  font?: keyof typeof FONTS;
}

const FONTS = {
  Inter: '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2',
  Fraunces: '@fontsource/fraunces/files/fraunces-latin-700-normal.woff2',
};
for (const [family, file] of Object.entries(FONTS)) {
  GlobalFonts.registerFromPath(createRequire(import.meta.url).resolve(file), family);
}

export const canvas = createCanvas(WIDTH, HEIGHT);
export const pen = canvas.getContext('2d');

/** Draws at a share of the present opacity, and then undoes any change to the pen. */
export function layer(opacity: number, draw: () => void): void {
  if (opacity <= 0) return;
  pen.save();
  pen.globalAlpha *= Math.min(1, opacity);
  draw();
  pen.restore();
}

/** Draws with the origin moved to a point, then turned by an angle in radians, and scaled. */
export function at(origin: Point, draw: () => void, scale = 1, angle = 0): void {
  layer(1, () => {
    pen.translate(...origin);
    pen.rotate(angle);
    pen.scale(scale, scale);
    draw();
  });
}

/** Draws with a point in the middle of the picture, enlarged. */
export function lookingAt([x, y]: Point, zoom: number, draw: () => void): void {
  at([WIDTH / 2 - x * zoom, HEIGHT / 2 - y * zoom], draw, zoom);
}

export function text(words: string | number, [x, y]: Point, style: TextStyle = {}): void {
  const { size = 22, weight = 450, colour = '#2b2233', align = 'left', font = 'Inter' } = style;
  pen.font = `${size}px ${font}`;
  pen.fontVariationSettings = `'wght' ${weight}`;
  pen.textAlign = align;
  pen.fillStyle = colour;
  pen.fillText(String(words), x, y);
}

export function oval([x, y]: Point, across: number, up: number, fill: Paint, angle = 0): void {
  if (across <= 0 || up <= 0) return;
  pen.beginPath();
  pen.ellipse(x, y, across, up, angle, 0, 2 * Math.PI);
  pen.fillStyle = fill;
  pen.fill();
}

export const disc = (centre: Point, radius: number, fill: Paint): void =>
  oval(centre, radius, radius, fill);

export function box([x, y]: Point, width: number, height: number, fill: Paint, radius = 0): void {
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  pen.fillStyle = fill;
  pen.fill();
}

/** Fills an SVG path. */
export function shape(path: string, fill: Paint): void {
  pen.fillStyle = fill;
  pen.fill(new Path2D(path));
}

/** Draws along an SVG path. */
export function stroke(path: string, colour: Paint, width: number, dash: number[] = []): void {
  const style = { strokeStyle: colour, lineWidth: width, lineCap: 'round', lineJoin: 'round' };
  Object.assign(pen, style);
  pen.setLineDash(dash);
  pen.stroke(new Path2D(path));
  pen.setLineDash([]);
}

/** Draws only inside an SVG path. */
export function inside(path: string, draw: () => void): void {
  layer(1, () => {
    pen.clip(new Path2D(path));
    draw();
  });
}

const through = (points: Point[]): string =>
  `M${points.map(([x, y]) => `${x.toFixed(2)} ${y.toFixed(2)}`).join('L')}`;

export const ovalPath = ([x, y]: Point, across: number, up = across): string =>
  `M${x - across} ${y}a${across} ${up} 0 1 0 ${2 * across} 0a${across} ${up} 0 1 0 ${-2 * across} 0z`;

export const line = (points: Point[], colour: Paint, width: number, dash: number[] = []): void =>
  stroke(through(points), colour, width, dash);

export const polygon = (points: Point[], fill: Paint): void => shape(`${through(points)}z`, fill);

export const wash = (fill: Paint): void => box([0, 0], WIDTH, HEIGHT, fill);

/** Evenly spaced colours from one point to another. */
export function gradient(from: Point, to: Point, colours: string[]): Paint {
  const paint = pen.createLinearGradient(...from, ...to);
  colours.forEach((colour, index) => paint.addColorStop(index / (colours.length - 1), colour));
  return paint;
}

export function glow(centre: Point, radius: number, colour: string): void {
  const light = pen.createRadialGradient(...centre, 0, ...centre, radius);
  light.addColorStop(0, `${colour}70`);
  light.addColorStop(0.4, `${colour}24`);
  light.addColorStop(1, `${colour}00`);
  disc(centre, radius, light);
}
