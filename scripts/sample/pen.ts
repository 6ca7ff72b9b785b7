export const WIDTH = 1280;
export const HEIGHT = 720;
export const MARGIN = 88;

export const COLOURS = {
  night: '#0e1a2b',
  panel: '#182a42',
  grid: '#263a55',
  slate: '#62799a',
  muted: '#a3b4cc',
  paper: '#f4f1e8',
  amber: '#ffc15e',
  coral: '#ff8570',
  teal: '#45d6c2',
};

export type Point = [x: number, y: number];

export interface TextStyle {
  /** 22 or more stays legible in a frame shrunk to 512 pixels. */
  size?: number;
  weight?: number;
  colour?: string;
  align?: CanvasTextAlign;
}

export const canvas = Object.assign(document.createElement('canvas'), {
  width: WIDTH,
  height: HEIGHT,
});
export const pen = canvas.getContext('2d', { willReadFrequently: true })!;

/** Draws at a share of the present opacity, and then undoes any change to the pen. */
export function layer(opacity: number, draw: () => void): void {
  if (opacity <= 0) return;
  pen.save();
  pen.globalAlpha *= Math.min(1, opacity);
  draw();
  pen.restore();
}

export function text(words: string | number, [x, y]: Point, style: TextStyle = {}): void {
  const { size = 22, weight = 450, colour = COLOURS.muted, align = 'left' } = style;
  pen.font = `${weight} ${size}px Inter`;
  pen.letterSpacing = `${size > 30 ? -0.022 * size : 0}px`;
  pen.textAlign = align;
  pen.fillStyle = colour;
  pen.fillText(String(words), x, y);
}

export function disc([x, y]: Point, radius: number, fill: string | CanvasGradient): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fillStyle = fill;
  pen.fill();
}

export function box([x, y]: Point, width: number, height: number, fill: string, radius = 0): void {
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  pen.fillStyle = fill;
  pen.fill();
}

function trace(points: Point[]): void {
  pen.beginPath();
  for (const point of points) pen.lineTo(...point);
}

export function line(points: Point[], colour: string, width: number, dash: number[] = []): void {
  trace(points);
  Object.assign(pen, {
    strokeStyle: colour,
    lineWidth: width,
    lineCap: 'round',
    lineJoin: 'round',
  });
  pen.setLineDash(dash);
  pen.stroke();
  pen.setLineDash([]);
}

export function polygon(points: Point[], fill: string | CanvasGradient): void {
  trace(points);
  pen.fillStyle = fill;
  pen.fill();
}

export function glow(centre: Point, radius: number, colour: string): void {
  const light = pen.createRadialGradient(...centre, 0, ...centre, radius);
  light.addColorStop(0, `${colour}70`);
  light.addColorStop(0.4, `${colour}24`);
  light.addColorStop(1, `${colour}00`);
  disc(centre, radius, light);
}

/** A moon of which the share `lit`, from 0 to 1, shines. */
export function moon([x, y]: Point, radius: number, lit: number): void {
  disc([x, y], radius, COLOURS.grid);
  pen.beginPath();
  pen.arc(x, y, radius, -Math.PI / 2, Math.PI / 2);
  pen.ellipse(
    x,
    y,
    radius * Math.abs(2 * lit - 1),
    radius,
    0,
    Math.PI / 2,
    -Math.PI / 2,
    lit < 0.5,
  );
  pen.fillStyle = COLOURS.paper;
  pen.fill();
}

export function heading(title: string, subtitle: string): void {
  text(title, [MARGIN, 92], { size: 42, weight: 680, colour: COLOURS.paper });
  text(subtitle, [MARGIN, 132], { size: 24 });
}

/** Horizontal rules across the chart area, each labelled with its value. */
export function grid(values: number[], yOf: (value: number) => number): void {
  for (const value of values) {
    box(
      [MARGIN + 56, yOf(value) - 1],
      WIDTH - 2 * MARGIN - 56,
      2,
      value ? COLOURS.panel : COLOURS.slate,
    );
    text(value, [MARGIN + 40, yOf(value) + 8], { align: 'right' });
  }
}
