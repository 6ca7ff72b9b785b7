// The sets. None holds anything that could be taken for a thing, a container or an animal.
import { blend, jitter, range } from '../motion';
import {
  at,
  box,
  disc,
  glow,
  inside,
  line,
  oval,
  scaled,
  shape,
  stroke,
  strokes,
  text,
  turned,
  wash,
  WIDTH,
  type Point,
} from '../pen';
import {
  baguette,
  cottage,
  croissant,
  cup,
  floorboards,
  gear,
  ironAnvil,
  lighthouse,
  loaf,
  shelf,
  stonework,
  stove,
} from './scenery';
import type { Light, PlaceName } from './shot';
import { flower } from './things';
import { lightning, sky, water } from './weather';

/** Where the floor meets the wall, or the ground begins. */
const BACK = 500;
/** Over the window, where heads and arrows seldom hide it. */
const SIGN: Point = [1104, 36];

function tiles(top: number, height: number, grout: string): void {
  box([0, top], WIDTH, height, '#fffdf8');
  const columns = range(32).map((tile) => `M${tile * 42} ${top}v${height}`);
  const rows = range(Math.ceil(height / 42)).map((row) => `M0 ${top + row * 42}H1280`);
  stroke([...columns, ...rows].join(''), grout, 3);
}

function signboard(words: string, [x, y]: Point, width: number, fill: string): void {
  box([x - width / 2, y], width, 62, '#8a5a34', 10);
  box([x - width / 2 + 6, y + 6], width - 12, 50, fill, 6);
  text(words, [x, y + 44], { size: 38, font: 'Fraunces', colour: '#fff3d8', align: 'center' });
}

function awning([x, y]: Point, flaps: number, width: number, colour: string): void {
  for (const flap of range(flaps))
    shape(
      `M${x + flap * width} ${y}h${width}v40a${width / 2} ${width * 0.36} 0 0 1 ${-width} 0z`,
      flap % 2 ? '#fffaf0' : colour,
    );
}

function kitchen(): void {
  wash('#f3ddb0');
  for (const stripe of range(27)) box([stripe * 48, 0], 18, 300, '#ecd09a');
  tiles(290, 210, '#bcd8d4');
  box([0, 0], WIDTH, 26, '#6b4028');
  floorboards('#c08c5c', BACK);
  at([400, 512], () => {
    stove(0);
    box([-52, -126], 114, 84, '#55525e', 10);
    stroke('M-34-110h78', '#aab2c0', 6);
    box([-62, -214], 74, 44, '#c9713c', 6);
    stroke('M-68-214H18M-25-222v4', '#8a4a22', 7);
    stroke('M-40-236q-8-10 0-20t0-20M-12-236q-8-10 0-20t0-20', '#ffffffc0', 5);
  });
  stroke('M500 96H900', '#6b4028', 8);
  [36, 28, 42].forEach((radius, pan) => {
    const x = 540 + pan * 88;
    stroke(`M${x} 96v60`, '#4a3428', 10);
    disc([x, 150 + radius], radius, '#b9622f');
    disc([x, 150 + radius], radius - 7, '#d98a4e');
  });
  stroke('M800 96v90M840 96v80M880 96v76', '#7c8596', 6);
  oval([800, 196], 16, 13, '#7c8596');
  box([826, 168], 28, 40, '#7c8596', 5);
  stroke('M880 170c-26 54 26 54 0 0v40', '#7c8596', 3);
  for (const y of [150, 260]) shelf([30, y], 250);
  for (const index of range(4)) {
    disc([66 + index * 59, 122], 28, '#7fa5c4');
    disc([66 + index * 59, 122], 21, '#ffffff');
    at([62 + index * 60, 248], cup);
  }
  stroke('M590 400V512M890 400V512', '#7a4a2a', 16);
  box([560, 380], 360, 22, '#a8703f', 5);
  box([650, 372], 180, 74, '#dde4ea', 14);
  stroke('M740 372V322q0-22 24-22t24 26M712 368v-16M768 368v-16', '#8791a3', 9);
  stroke('M740 446v30h30v30', '#8791a3', 10);
}

function bakery(): void {
  wash('#fbe6d4');
  tiles(340, 160, '#e8cfc4');
  box([0, BACK], WIDTH, 220, '#f3e9dc');
  for (const tile of range(95)) {
    const [row, column] = [tile % 5, Math.floor(tile / 5)];
    if ((row + column) % 2) box([column * 70, BACK + row * 44], 70, 44, '#d9bba4');
  }
  awning([0, 0], 16, 80, '#e58aa4');
  box([340, 160], 580, 340, '#a8703f', 8);
  box([354, 174], 552, 326, '#86583a');
  for (const y of [270, 370, 470]) shelf([346, y], 568);
  for (const index of range(6)) {
    at([404 + index * 90, 270], loaf, 0.95);
    at([404 + index * 90, 344], croissant, 1.05);
    at([404 + index * 90, 470], loaf, 0.85);
  }
  shape('M30 504V270A130 120 0 0 1 290 270V504z', '#bd7a5c');
  stroke(
    'M30 400H290M30 450H290M110 400v50M210 400v50M160 450v50M66 216l30 26M254 216l-30 26M160 152v46',
    '#9c5c44',
    4,
  );
  shape('M76 370V300A84 76 0 0 1 244 300V370z', '#5a2a1c');
  glow([160, 340], 110, '#ffb03c');
  for (const x of [122, 198]) at([x, 368], loaf, 0.8);
  for (const index of range(3)) at([300 + index * 10, 504], baguette, 1.3, (index - 1) * 0.1);
  signboard('BAKERY', SIGN, 250, '#5a3a34');
}

function workshop(): void {
  stonework('#c2917a', 84, 38);
  floorboards('#9c8670', BACK);
  box([350, 140], 560, 210, '#d9b784', 8);
  shape(`M410 200H456L446 334H424${'l-6-7l5-6'.repeat(10)}z`, '#98a2b3');
  box([406, 162], 54, 44, '#7a4a2a', 12);
  for (const index of range(3)) {
    const x = 510 + index * 46;
    stroke(`M${x} 200v${120 - index * 24}`, '#6d778a', 11);
    stroke(`M${x - 11} 172a13 15 0 1 0 22 0`, '#6d778a', 9);
    stroke(`M${668 + index * 34} 220v${90 - index * 14}`, '#6d778a', 6);
    box([658 + index * 34, 166], 20, 58, '#a8583a', 8);
  }
  shape('M780 166h24v130h80v24H780z', '#98a2b3');
  at([858, 212], () => gear(38, '#8791a3', '#566074', 9));
  stroke('M380 410V512M880 410V512M380 470H880', '#6b4a30', 18);
  box([346, 388], 568, 28, '#8a5a34', 5);
  shape('M420 388v-34h26v20h14v-20h26v34z', '#566074');
  box([640, 368], 220, 20, '#edd2a0', 3);
  at([150, 346], ironAnvil);
  at([110, 130], () => gear(66, '#8791a3', '#566074'));
  at([206, 196], () => gear(48, '#a08a70', '#6b5a48', 9));
  signboard('WORKSHOP', SIGN, 290, '#4a4048');
}

function library(): void {
  wash('#b9c4a8');
  floorboards('#b08a68', BACK);
  box([10, 92], 920, 414, '#6b4428', 8);
  box([24, 106], 892, 388, '#4f3424');
  const SPINES = ['#a8745a', '#c2a878', '#7d8a78', '#8a6a62', '#d6c6a2', '#74808c'];
  for (const row of range(4)) {
    const foot = 196 + row * 99;
    for (const spine of range(40)) {
      const [x, tall] = [28 + spine * 22.2, 58 + 24 * jitter(spine, row)];
      box([x, foot - tall], 20, tall, SPINES[Math.floor(6 * jitter(spine, row + 5))]!, 2);
      box([x + 3, foot - tall + 10], 14, 4, '#f3e3b880');
    }
    box([18, foot], 904, 11, '#8a5a34');
  }
  stroke('M316 98V500M624 98V500', '#8a5a34', 14);
  stroke(
    `M120 110L84 516M184 110L148 516${range(7)
      .map((rung) => `M${116 - rung * 4.7} ${150 + rung * 53}h64`)
      .join('')}`,
    '#d3a066',
    8,
  );
  signboard('LIBRARY', SIGN, 250, '#3f5348');
}

function cobweb(): void {
  const spokes = range(5).map((spoke): Point => [Math.cos(spoke * 0.39), Math.sin(spoke * 0.39)]);
  for (const [x, y] of spokes) stroke(`M0 0L${x * 150} ${y * 150}`, '#ffffffc0', 2.5);
  for (const ring of [45, 85, 125])
    line(
      spokes.map(([x, y]): Point => [x * ring, y * ring]),
      '#ffffffc0',
      2.5,
    );
}

function attic(): void {
  wash('#c9a67e');
  strokes(range(22), (plank) => `M${plank * 60} 0V500`, '#b08c66', 3);
  floorboards('#a88c70', BACK);
  const roof = 'M0 0H1280V120L800 0H560L0 400z';
  shape(roof, '#74523a');
  inside(roof, () =>
    strokes(range(6), (batten) => `M0 ${60 + batten * 60}L${84 + batten * 84} 0`, '#5f412e', 6),
  );
  stroke(
    'M-10 410L590-20M720-20L1290 118M400 124H930M660 0V124M340 170V500M930 40V500',
    '#553722',
    28,
  );
  at([356, 140], cobweb, 1.15);
  at([916, 140], cobweb, 0.9, Math.PI / 2);
  shape(
    'M560 508Q566 420 580 330Q640 296 700 330L712 410Q770 404 782 430L796 508Q740 496 690 510T560 508z',
    '#e9e4da',
  );
  stroke('M610 340q-10 80-6 156M690 400q10 50 0 96', '#c9c2b6', 4);
  turned([170, 508], -0.05, () => {
    stroke('M-60-6V-130H50V-6z', '#a8863f', 14);
    stroke('M0-6V-90H100V-6z', '#7a5a3a', 12);
  });
  stroke('M850 500V300M822 504h56M826 300l24 26l24-26', '#6b4a30', 8);
}

/** The ground that people stand on has no clue's colour, and is white under snow. */
function ground(light: Light, colour: string, specks: string): void {
  const snowy = light === 'snow';
  shape(
    `M0 ${BACK}Q320 ${BACK - 14} 640 ${BACK - 4}T1280 ${BACK - 6}V720H0z`,
    snowy ? '#f4f7fb' : colour,
  );
  for (const speck of range(44)) {
    const depth = jitter(speck, 12);
    oval(
      [WIDTH * jitter(speck, 11), BACK + 14 + depth * 206],
      8 + depth * 18,
      2 + depth * 3,
      snowy ? '#dbe4f0' : specks,
    );
  }
}

function heavens(light: Light, horizon: number): void {
  sky(light, WIDTH, horizon, 0);
  if (light === 'storm') for (const x of [190, 1090]) at([x, 30], lightning, 1.3);
}

const leaves = (light: Light, green: string): string =>
  light === 'snow' ? blend(green, '#f4f7fb', 0.78) : green;

function quay(light: Light): void {
  heavens(light, 350);
  water(light, WIDTH, 350, 0);
  shape('M930 356L990 316Q1140 290 1290 306V356z', leaves(light, '#6f7f74'));
  at([1040, 140], lighthouse, 0.54);
  // A steamer, too large to be taken for a toy.
  shape('M500 250l8-100h56l6 100z', '#c9825a');
  box([506, 146], 60, 22, '#33303c', 3);
  box([400, 240], 290, 100, '#f3efe6', 8);
  for (const port of range(5)) box([422 + port * 52, 264], 32, 28, '#7794ab', 5);
  stroke('M770 330V130M770 140L880 316M770 140L690 240', '#5a4a44', 4);
  shape('M330 334H700L900 306Q880 430 820 492H360Q330 420 330 334z', '#465468');
  stroke('M334 340H700L894 312', '#f3efe6', 10);
  for (const port of range(6)) disc([400 + port * 76, 390], 12, '#c9d6e0');
  shape('M-10 356Q60 300 150 322T300 356z', leaves(light, '#7f9a88'));
  for (const x of [20, 120]) at([x, 330 + x / 12], cottage, 0.55);
  ground(light, '#b5aaa4', '#9d928e');
  box([0, 484], WIDTH, 22, light === 'snow' ? '#ffffff' : '#d6ccc4');
  stroke('M860 350Q920 470 1000 456M340 370Q300 470 230 456', '#d9c08e', 6);
  for (const x of [230, 1000, 1210]) shape(`M${x - 16} 492v-40h-10v-16h52v16h-10v40z`, '#3f3a44');
}

function tree(light: Light, green: string): void {
  shape('M-26 0Q-12-120-18-250H18Q12-120 28 0z', '#7a5438');
  for (const clump of range(7)) {
    const place: Point = [Math.cos(clump * 0.9) * 78, -270 + Math.sin(clump * 0.9) * 56];
    disc(place, 62, leaves(light, blend(green, '#1f4a30', 0.3 * jitter(clump, 3))));
  }
  disc([-6, -282], 70, leaves(light, green));
}

function garden(light: Light): void {
  heavens(light, 400);
  shape('M0 390Q300 340 640 380T1280 360V520H0z', leaves(light, '#8cbd74'));
  at([800, 376], cottage, 1.7);
  at([420, 440], () => tree(light, '#62a356'), 0.95);
  stroke('M0 400H1280M0 440H1280', '#dfd3c2', 8);
  for (const post of range(28)) shape(`M${post * 46 + 6} 480v-100l11-15l11 15v100z`, '#fbf6ec');
  for (const bush of range(17))
    oval([bush * 80, 484], 54, 34 + 14 * jitter(bush, 2), leaves(light, '#4f9450'));
  for (const x of [50, 130, 1150, 1230]) {
    stroke(`M${x} 480V${290 + (x % 7) * 9}m0 80l20-18m-20 40l-20-18`, '#4f8a48', 6);
    flower([x, 290 + (x % 7) * 9], 27, leaves(light, '#f5c86a'));
  }
  if (light !== 'snow')
    for (const bloom of range(36))
      flower(
        [bloom * 36 + 8, 452 + 32 * jitter(bloom, 4)],
        10,
        ['#ffffff', '#ffb3cc', '#ffd0a0'][bloom % 3]!,
      );
  ground(light, '#d9c9a8', '#c4b28e');
}

function beach(light: Light): void {
  heavens(light, 330);
  water(light, WIDTH, 330, 0);
  const shore = 'M-10 440Q160 410 330 440T660 444T990 436T1300 446';
  stroke(shore, '#ffffffd0', 26);
  shape(`${shore}V520H-10z`, light === 'snow' ? '#f4f7fb' : '#dcc7a0');
  ground(light, '#ecdab6', '#dcc7a0');
  ['#8fbfc4', '#e8a898'].forEach((colour, hut) =>
    at([990 + hut * 150, 490], () => {
      box([0, -150], 124, 150, '#fffaf0');
      for (const board of range(4)) box([board * 35, -150], 19, 150, colour);
      shape('M-12-146L62-204L136-146z', leaves(light, blend(colour, '#33243c', 0.4)));
    }),
  );
  stroke('M70 496Q60 330 130 190', '#9a7450', 22);
  for (const frond of range(6))
    turned([130, 186], 2.6 + frond * 0.82, () =>
      shape('M0 0Q70-50 140 10Q70-14 0 0z', leaves(light, '#3f8f58')),
    );
  shape(
    'M560 500v-56h10v10h10v-10h10v22h14v-50h12v10h12v-10h12v50h14v-22h10v10h10v-10h10v56z',
    leaves(light, '#c9aa74'),
  );
}

function market(light: Light): void {
  heavens(light, 420);
  ['#e0a898', '#e8d0a0', '#a8bccf', '#b4ccb0', '#dcb8c0', '#e8d0a0'].forEach((colour, house) => {
    const [x, top] = [house * 216, 190 + 50 * jitter(house, 5)];
    box([x, top], 216, 320, colour);
    shape(`M${x - 6} ${top}l114-56l114 56z`, leaves(light, blend(colour, '#33243c', 0.5)));
    for (const pane of [40, 134])
      box([x + pane, top + 18], 42, 48, light === 'night' ? '#ffe9a8' : '#8fa9bd', 4);
  });
  ground(light, '#bfb3aa', '#a89c96');
  ['#d98878', '#7fb0a4', '#dca860'].forEach((colour, stall) =>
    at([50 + stall * 420, 504], () => {
      stroke('M14 0V-210M326 0V-210', '#7a5438', 10);
      awning([-6, -232], 8, 44, colour);
      if (light === 'snow') box([-10, -244], 360, 20, '#ffffff', 10);
      for (const item of range(4)) {
        disc([46 + item * 34, -90], 19, item % 2 ? '#9cc484' : '#84b070');
        stroke(`M${46 + item * 34} -76q-10-14 0-28`, '#d6ecc0', 2.5);
        shape(`M${190 + item * 32} -122h18l-9 50z`, '#e8944a');
        stroke(`M${199 + item * 32} -124l-6-12m6 12l6-12`, '#6aa058', 4);
      }
      box([4, -80], 332, 80, '#b08a60', 4);
      stroke('M6-54H334M6-28H334', '#96724c', 3);
    }),
  );
  stroke('M0 60Q320 130 640 84Q960 130 1280 60', '#6b5040', 3);
  signboard('MARKET', [1090, 58], 260, '#6b4040');
}

function pine(light: Light, green: string): void {
  box([-12, -60], 24, 60, '#65452e');
  for (const tier of range(4)) {
    const [half, foot] = [104 - tier * 21, -50 - tier * 68];
    shape(
      `M${-half} ${foot}L0 ${foot - 124}L${half} ${foot}z`,
      blend(green, '#ffffff', tier * 0.03),
    );
    if (light === 'snow') stroke(`M${10 - half} ${foot - 4}H${half - 10}`, '#f4f7fb', 16);
  }
}

function forest(light: Light): void {
  heavens(light, 470);
  for (const far of range(17))
    at([far * 80, 480], () => pine(light, '#7fae98'), 0.45 + 0.2 * jitter(far, 1));
  box([0, 440], WIDTH, 80, leaves(light, '#6f9c60'));
  for (const [index, x] of [40, 370, 540, 760, 930, 1270].entries())
    scaled([x, 496], 0.95 + 0.3 * jitter(index, 2), () =>
      pine(light, index % 2 ? '#4a8a5c' : '#3f7a58'),
    );
  ground(light, '#b89c78', '#a08462');
  for (const x of [150, 186, 1110]) {
    box([x - 5, 486], 10, 22, '#f3e9dc', 4);
    shape(`M${x - 19} 490a19 17 0 0 1 38 0z`, leaves(light, '#b9704a'));
  }
}

/** A room has curtains of some colour at its window. */
export const PLACES: Record<PlaceName, { draw: (light: Light) => void; curtains?: string }> = {
  kitchen: { draw: kitchen, curtains: '#7fb0a8' },
  bakery: { draw: bakery, curtains: '#e5a0b0' },
  workshop: { draw: workshop, curtains: '#a89878' },
  library: { draw: library, curtains: '#a8706a' },
  attic: { draw: attic, curtains: '#d6ccb8' },
  quay: { draw: quay },
  garden: { draw: garden },
  beach: { draw: beach },
  market: { draw: market },
  forest: { draw: forest },
};
