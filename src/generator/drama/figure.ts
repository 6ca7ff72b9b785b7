// A person who faces right, with their feet at the origin.
import { blend, mix } from '../motion';
import { at, box, inside, layer, line, oval, pen, shape, stroke, turned, type Point } from '../pen';
import { eyes, mouth, TURN, type Complexion, type Expression } from './face';

export interface Build {
  shoulder: [halfWidth: number, height: number];
  hipHeight: number;
  /** The middle of the face above the ground. */
  headHeight: number;
  armLength: number;
  limbWidth: number;
}

/** The body's parts are measured from the feet, and the head's from its middle. */
export interface Costume extends Build, Complexion {
  sleeve: string;
  legs: string;
  shoes: string;
  /** The head's outline. Without one there is no face. */
  head?: string;
  mouthY: number;
  /** The body's outline, its colour, and what is drawn inside it. */
  torso: [path: string, colour: string, trim: () => void];
  behindHead?: () => void;
  underMouth?: () => void;
  overFace: () => void;
}

/** Side 1 leads, and side -1 follows. */
export type Side = 1 | -1;
export const SIDES: Side[] = [-1, 1];

export interface Hand {
  at: Point;
  points?: boolean;
  spread?: boolean;
  /** Drawn around the hand. */
  holds?: () => void;
}

/** A figure at one moment. */
export interface Stance {
  seconds: number;
  /** Keeps people from breathing and blinking together. */
  phase: number;
  face: Expression;
  /** How far the mouth is open. */
  opening: number;
  /** Eases from 0 to 1 around a line. */
  talking: number;
  /** Where the legs are in their cycle, in radians, and how far they swing, from 0 to 1. */
  stride: number;
  walking: number;
  /** How far the body is lifted by a start. */
  hop: number;
  hand: (side: Side) => Hand;
  /** The upper body turns about the hips, forwards by radians, and the hips sink. */
  bend?: { lean: number; sink: number };
  /** A knee and a foot from the hip, and the foot's angle, for legs that do not stand or walk. */
  leg?: (side: Side) => [knee: Point, foot: Point, angle: number];
  onHead?: () => void;
  inFront?: () => void;
}

export function figure(costume: Costume, stance: Stance): void {
  const { seconds, phase, face, opening, talking, stride, walking, bend } = stance;
  layer(1, () => {
    if (bend) pen.translate(0, bend.sink);
    for (const side of SIDES) leg(costume, side, stance);
    if (bend) {
      pen.translate(0, -costume.hipHeight);
      pen.rotate(bend.lean);
      pen.translate(0, costume.hipHeight);
    }
    const bounce = walking * Math.abs(Math.cos(stride)) * 6;
    pen.translate(0, Math.sin(seconds * 2.2 + phase) * 1.4 - bounce - stance.hop);
    torso(costume);
    const nod = face.tilt + talking * Math.sin(seconds * 4.3) * 0.035 - opening * 0.02;
    const blinking = (seconds + phase) % 3.1 > 2.97;
    layer(1, () => {
      pen.translate(2, 50 - costume.headHeight);
      pen.rotate(nod);
      pen.translate(0, -50);
      head(costume, blinking ? { ...face, lids: 1 } : face, opening);
      stance.onHead?.();
    });
    for (const side of SIDES) arm(costume, side, stance.hand(side));
    stance.inFront?.();
  });
}

export const shadow = (halfWidth: number): void => oval([0, 2], halfWidth, 11, '#1a102630');

function leg(
  { hipHeight, limbWidth, legs, shoes, shoulder }: Costume,
  side: Side,
  stance: Stance,
): void {
  const { walking } = stance;
  const stride = stance.stride + (side > 0 ? Math.PI : 0);
  const hip: Point = [side * shoulder[0] * mix(0.5, 0.3, walking), -hipHeight];
  const lifted = walking * Math.max(0, Math.cos(stride));
  const swing = walking * Math.sin(stride) * hipHeight * 0.4;
  const drop = hipHeight - 14 - lifted * 20;
  const [knee, foot, angle] = stance.leg?.(side) ?? [
    [swing / 2 + lifted * 22, drop / 2],
    [swing, drop],
    lifted * 0.3,
  ];
  at(hip, () => {
    line([[0, 0], knee, foot], legs, limbWidth + 2);
    at(foot, () => shape('M-16-18H14V-6Q36-4 36 14H-17z', shoes), 1, angle);
  });
}

function torso({ torso: [path, colour, trim], shoulder }: Costume): void {
  shape(path, colour);
  inside(path, () => {
    trim();
    shape(
      `M-120-400H${-shoulder[0] * 0.7}Q${-shoulder[0] * 0.5} -200 ${-shoulder[0] * 1.1} 0H-120z`,
      '#30104020',
    );
    oval([0, -shoulder[1] - 16], 40, 16, '#30104028');
  });
}

function head(costume: Costume, face: Expression, opening: number): void {
  costume.behindHead?.();
  if (costume.head) {
    const shade = blend(costume.skin, '#8a3c30', 0.2);
    oval([-60, 8], 11, 14, shade);
    shape(costume.head, shade);
    inside(costume.head, () => {
      oval([12, -4], 66, 76, costume.skin);
      for (const side of SIDES) oval([TURN + side * 37, 25], 13, 8, '#f0605a44');
    });
    costume.underMouth?.();
    mouth(costume.mouthY, face, opening);
    eyes(costume, face);
  }
  costume.overFace();
}

export type Gesture = 'rest' | 'offer' | 'point' | 'raise' | 'hips' | 'heart' | 'cheer';

/** A place so many forearms from a shoulder. */
export const fromShoulder = (
  { shoulder, armLength }: Build,
  side: Side,
  x: number,
  y: number,
): Point => [side * shoulder[0] + x * armLength, -shoulder[1] + y * armLength];

/** Where a hand goes. `swing` follows the legs. */
export function handFor(
  build: Build,
  gesture: Gesture,
  side: Side,
  seconds: number,
  talking: number,
  swing: number,
): Point {
  const from = (x: number, y: number): Point => fromShoulder(build, side, x, y);
  const sway = Math.sin(seconds * 4) * 0.08;
  if (gesture === 'hips') return from(side * 0.25, 1.35);
  if (gesture === 'heart') return [8 + side * 13, from(0, 0.85 + side * 0.08)[1]];
  if (gesture === 'cheer') return from(side * (1.3 + Math.sin(seconds * 9) * 0.18), -1.35);
  if (side < 0) return from(-0.4 + swing * 0.6, 1.85);
  if (gesture === 'offer') return [122, -190 + sway * 20];
  if (gesture === 'point') return from(1.9, -0.3 + sway * talking);
  if (gesture === 'raise') return from(1.45, -0.6 + sway);
  return from(mix(0.4 - swing * 0.6, 1.25, talking), mix(1.85, 0.75 + sway * 2, talking));
}

function arm(costume: Costume, side: Side, { at: hand, points, spread, holds }: Hand): void {
  const { armLength, limbWidth, sleeve, skin } = costume;
  const top = fromShoulder(costume, side, 0, 0);
  const [dx, dy] = [hand[0] - top[0], hand[1] - top[1]];
  const reach = Math.hypot(dx, dy);
  // The elbow sticks out by as much as the two halves of the arm have to spare.
  const out =
    (Math.sqrt(Math.max(0, armLength ** 2 - reach ** 2 / 4)) / reach) *
    (dx * side > 30 ? -side : side);
  const elbow: Point = [top[0] + dx / 2 + dy * out, top[1] + dy / 2 - dx * out];
  const wrist: Point = [mix(elbow[0], hand[0], 0.75), mix(elbow[1], hand[1], 0.75)];
  line([top, elbow, wrist], blend(sleeve, '#201030', 0.25), limbWidth + 2.5);
  line([top, elbow, wrist], sleeve, limbWidth);
  if (holds) at(hand, holds);
  turned(hand, Math.atan2(hand[1] - elbow[1], hand[0] - elbow[0]), () => {
    oval([2, 0], limbWidth * 0.58, limbWidth * 0.5, skin);
    stroke(`M0 0L5 ${-side * limbWidth * 0.6}`, skin, 8);
    if (spread) stroke('M4-7L25-12M4-2L28-3M4 3L27 6M4 7L22 14', skin, 7);
    if (points) box([4, -7], 26, 8, skin, 4);
  });
}
