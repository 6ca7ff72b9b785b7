// Scenery and stock that several sets use.
import { blend, jitter, range } from '../motion';
import { at, box, disc, inside, oval, ovalPath, polygon, shape, stroke, type Point } from '../pen';

export function loaf(): void {
  shape('M-42 0C-48-46 48-46 42 0z', '#c9812f');
  oval([0, -20], 32, 13, '#e0a04c');
  stroke('M-22-16l9-13M-4-16l9-15M14-15l9-12', '#fbe2ae', 4);
}

export function baguette(): void {
  box([-11, -120], 22, 120, '#d8933c', 11);
  for (const cut of range(4)) stroke(`M-5 ${-98 + cut * 24}l10-9`, '#fbe2ae', 4);
}

export function croissant(): void {
  for (const part of [-2, 2, -1, 1, 0]) {
    const size = 3 - Math.abs(part) * 0.7;
    oval(
      [part * 13, part ** 2 * 3.4],
      size * 4.2,
      size * 6.4,
      part % 2 ? '#cf8630' : '#e9a94c',
      part * 0.45,
    );
  }
}

export function cup(): void {
  stroke('M16-14C34-18 32 4 12 3', '#f1eee8', 4.5);
  shape('M-21-20H21Q21 12 0 12Q-21 12-21-20z', '#ffffff');
  stroke('M-19-11H19', '#3a78c2', 3.5);
}

/** Drawn around its lamp. */
export function lighthouse(): void {
  const tower = 'M-34 34H34L56 330H-56z';
  shape(tower, '#fbf6ec');
  inside(tower, () => {
    for (const y of [74, 174, 274]) shape(`M-60 ${y}q60 12 120 0v50q-60 12-120 0z`, '#d93a35');
    shape('M14 30H70V340H24z', '#2a184030');
  });
  for (const y of [140, 238]) box([-12, y], 14, 24, '#2c3654', 7);
  box([-15, 292], 26, 40, '#2c3654', 10);
  box([-25, -24], 50, 52, '#51688f');
  stroke(
    'M-25-24v52M-8-24v52M8-24v52M25-24v52M-46 8H46M-46 8v22M46 8v22M-35 8v22M35 8v22',
    '#232a40',
    3,
  );
  box([-50, 27], 100, 10, '#232a40', 3);
  shape('M-34-22Q-26-56 0-58Q26-56 34-22z', '#c22f2e');
  stroke('M0-58v-16', '#232a40', 4);
}

export function cottage(): void {
  box([92, -128], 20, 46, '#8d5a4a');
  box([0, -66], 140, 70, '#f6ecd8');
  shape('M-14-62L16-110H124L154-62z', '#3f5577');
  box([58, -44], 24, 48, '#1f9c95', 4);
  for (const x of [16, 100]) {
    box([x, -46], 26, 26, '#ffdf8a');
    stroke(`M${x + 13}-46v26M${x}-33h26`, '#6b5040', 2);
  }
}

export function ironAnvil(): void {
  box([-56, 70], 112, 100, '#7a4a2a', 8);
  shape('M-70 0H60Q100 0 124 6Q96 34 40 36Q28 56 56 72H-56Q-28 56-40 36L-70 28z', '#566074');
  box([-70, 0], 136, 8, '#9aa6b8', 3);
}

export function stove(seconds: number): void {
  box([22, -600], 30, 440, '#3a3845');
  box([-70, -160], 150, 146, '#33313d', 10);
  box([-80, -170], 170, 16, '#24222c', 5);
  stroke('M-56-16l-8 18M66-16l8 18', '#24222c', 12);
  box([-42, -120], 94, 70, '#ff8a2b', 10);
  for (const flame of range(3))
    oval([-20 + flame * 25, -72], 11, 19 + Math.sin(seconds * 7 + flame * 2) * 4, '#ffe066');
  stroke('M-18-120v70M5-120v70M28-120v70', '#24222c', 5);
}

export function gear(radius: number, colour: string, dark: string, teeth = 12): void {
  const outline = range(teeth * 4).map((step): Point => {
    const angle = (step / (teeth * 4)) * 2 * Math.PI;
    const reach = radius * (step % 4 < 2 ? 1 : 0.8);
    return [Math.cos(angle) * reach, Math.sin(angle) * reach];
  });
  at([radius * 0.03, radius * 0.04], () => polygon(outline, dark));
  polygon(outline, colour);
  stroke(ovalPath([0, 0], radius * 0.66), dark, radius * 0.04);
  for (const hole of range(5))
    at([0, 0], () => disc([radius * 0.41, 0], radius * 0.14, dark), 1, hole * 0.4 * Math.PI);
  disc([0, 0], radius * 0.13, '#2b1d26');
}

export function floorboards(colour: string, top = 590): void {
  box([0, top], 1280, 720 - top, colour);
  const joints = range(19).map(
    (board) => `M${board * 80 - 80} ${top}L${(board - 9) * 125 + 640} 720`,
  );
  stroke(joints.join(''), blend(colour, '#201018', 0.25), 2);
  box([0, top], 1280, 16, '#20101830');
}

export function stonework(colour: string, width = 120, height = 60): void {
  box([0, 0], 1280, 720, blend(colour, '#201828', 0.22));
  for (const row of range(Math.ceil(720 / height))) {
    for (const column of range(Math.ceil(1280 / width) + 1)) {
      const shade = blend(colour, '#201828', 0.16 * jitter(row * 31 + column));
      box([(column - (row % 2) / 2) * width, row * height], width - 5, height - 5, shade, 6);
    }
  }
}

export function shelf([x, y]: Point, width: number): void {
  box([x, y + 12], width, 10, '#20101820');
  box([x, y], width, 12, '#7a4a2a', 3);
}
