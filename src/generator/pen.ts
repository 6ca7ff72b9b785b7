// Drawing in a picture of 1280 by 720 units, on the canvas that `drawOn` is given.
export const WIDTH = 1280;
export const HEIGHT = 720;

export type Pen = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;
export type Point = [x: number, y: number];
export type Paint = Pen['fillStyle'];

export interface TextStyle {
  /** 30 or more is 12 pixels in a frame shrunk to 512. */
  size?: number;
  weight?: number;
  colour?: string;
  align?: 'left' | 'center' | 'right';
  font?: 'Inter' | 'Fraunces';
}

/** Drawing is synchronous, so one pen serves every canvas in turn. */
export let pen: Pen;

/** Draws on a canvas that shows so many units across and down, and leaves its state as it was. */
export function drawOn(context: Pen, draw: () => void, across = WIDTH, down = HEIGHT): void {
  const before = pen;
  pen = context;
  pen.save();
  try {
    pen.setTransform(pen.canvas.width / across, 0, 0, pen.canvas.height / down, 0, 0);
    draw();
  } finally {
    pen.restore();
    pen = before;
  }
}

/** While `inked` draws its outline, how far that reaches beyond each shape. */
let inkWidth = 0;

/** Draws with a dark line around the whole, which sets it off from any background. */
export function inked(width: number, draw: () => void): void {
  if (inkWidth) return;
  inkWidth = width;
  try {
    draw();
  } finally {
    inkWidth = 0;
  }
  draw();
}

function trace(path: Path2D | undefined, colour: Paint, width: number): void {
  pen.strokeStyle = inkWidth ? '#2b1d26' : colour;
  pen.lineWidth = width + 2 * inkWidth;
  pen.lineCap = pen.lineJoin = 'round';
  if (path) pen.stroke(path);
  else pen.stroke();
}

function fillWith(paint: Paint, path?: Path2D): void {
  if (inkWidth) return trace(path, paint, 0);
  pen.fillStyle = paint;
  if (path) pen.fill(path);
  else pen.fill();
}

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

/** `at`, for a drawing that is long enough to hide what follows it. */
export const scaled = (origin: Point, scale: number, draw: () => void): void =>
  at(origin, draw, scale);
export const turned = (origin: Point, angle: number, draw: () => void): void =>
  at(origin, draw, 1, angle);

/** Draws with a point in the middle of the picture, enlarged. */
export function lookingAt([x, y]: Point, zoom: number, draw: () => void): void {
  at([WIDTH / 2 - x * zoom, HEIGHT / 2 - y * zoom], draw, zoom);
}

function setFont({ size = 22, weight = 450, font = 'Inter' }: TextStyle): void {
  // Node's canvas takes a variable font's weight apart from its name.
  const apart = 'fontVariationSettings' in pen;
  pen.font = `${apart ? '' : weight} ${size}px "Film ${font}"`.trim();
  if (apart) Object.assign(pen, { fontVariationSettings: `'wght' ${weight}` });
}

export function text(words: string | number, [x, y]: Point, style: TextStyle = {}): void {
  setFont(style);
  pen.textAlign = style.align ?? 'left';
  pen.fillStyle = style.colour ?? '#2b2233';
  pen.fillText(String(words), x, y);
}

export function widthOf(words: string, style: TextStyle = {}): number {
  setFont(style);
  return pen.measureText(words).width;
}

export function oval([x, y]: Point, across: number, up: number, fill: Paint, angle = 0): void {
  if (across <= 0 || up <= 0) return;
  pen.beginPath();
  pen.ellipse(x, y, across, up, angle, 0, 2 * Math.PI);
  fillWith(fill);
}

export const disc = (centre: Point, radius: number, fill: Paint): void =>
  oval(centre, radius, radius, fill);

export function box([x, y]: Point, width: number, height: number, fill: Paint, radius = 0): void {
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  fillWith(fill);
}

/** Fills an SVG path. */
export function shape(path: string, fill: Paint): void {
  fillWith(fill, new Path2D(path));
}

/** Draws along an SVG path. */
export function stroke(path: string, colour: Paint, width: number, dash: number[] = []): void {
  if (dash.length) pen.setLineDash(dash);
  trace(new Path2D(path), colour, width);
  if (dash.length) pen.setLineDash([]);
}

/** Draws along one SVG path for each of some places. */
export const strokes = (
  places: number[],
  pathAt: (place: number) => string,
  colour: Paint,
  width: number,
): void => stroke(places.map(pathAt).join(''), colour, width);

/** Draws only inside an SVG path. */
export function inside(path: string, draw: () => void): void {
  if (inkWidth) return;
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
