import {
  floorboards,
  gear,
  ironAnvil,
  shelf,
  stonework,
} from '../../../../src/generator/drama/scenery';
import { BRASS } from '../../../../src/generator/drama/things';
import { jitter, range } from '../../../../src/generator/motion';
import { at, box, disc, glow, layer, ovalPath, shape, stroke } from '../../../../src/generator/pen';
import { HAMMER } from '../art/figure';
import { PROPS } from '../art/props';
import { doorway, windowAt } from './openings';
import type { Place } from './place';

export const workshop: Place = {
  behind({ light }, seconds) {
    stonework('#b06a50', 84, 38);
    floorboards('#75604e');
    doorway(light, '#4a3428');
    box([280, 150], 330, 220, '#c9a06a', 8);
    at([330, 200], PROPS.hammer, 1.1, Math.PI / 2);
    shape('M390 200H430L418 340H396z', '#aab4c4');
    box([386, 172], 48, 36, '#7a4a2a', 10);
    for (const index of range(3)) {
      const x = 480 + index * 44;
      stroke(`M${x} 205v${110 - index * 22}`, '#6d778a', 10);
      stroke(`M${x - 11} 180a13 15 0 1 0 22 0`, '#6d778a', 8);
    }
    stroke('M290 470V610M590 470V610M290 560H590', '#5a3a24', 16);
    box([262, 450], 356, 28, '#8a5a34', 5);
    box([300, 404], 110, 46, '#3f7a6a', 6);
    stroke('M334 404v-14h42v14', '#2b1d26', 5);
    windowAt(light, [800, 110], 140, 130, '#4a3428');
    shelf([770, 330], 200);
    for (const tin of range(4))
      box([784 + tin * 46, 284], 34, 46, ['#d9a441', '#4f86b8', '#b8483f', '#7dbb9a'][tin]!, 4);
    shape('M1020 610V330L1080 230V0H1200V230L1260 330V610z', '#4e4654');
    shape('M1060 520V430A80 70 0 0 1 1220 430V520z', '#f2701e');
    for (const flame of range(4))
      shape(
        `M${1072 + flame * 34} 520q-4-40 18-${80 + Math.sin(seconds * 7 + flame * 2) * 14}q22 40 18 ${80 + Math.sin(seconds * 7 + flame * 2) * 14}z`,
        '#ffd84a',
      );
    at([900, 476], ironAnvil);
    box([868, 464], 66, 12, BRASS, 4);
  },
  lights({ cast }, seconds) {
    glow([1140, 460], 360, '#ff9d3c');
    if (cast?.vane?.pose !== 'hammer' || seconds < HAMMER.firstSeconds) return;
    const age = ((seconds - HAMMER.firstSeconds) % HAMMER.gapSeconds) / 0.55;
    layer(2 - 2 * age, () => {
      glow([900, 462], 120, '#fff0b0');
      for (const spark of range(14)) {
        const [angle, speed] = [-0.2 - 2.7 * jitter(spark, 1), 90 + 130 * jitter(spark, 2)];
        const point = (time: number): string =>
          `${900 + Math.cos(angle) * speed * time} ${462 + Math.sin(angle) * speed * time + 70 * time ** 2}`;
        stroke(`M${point(age)}L${point(age + 0.12)}`, '#ffe680', 3.5);
      }
    });
  },
};

export const anvil: Place = {
  behind() {
    stonework('#7c4c40', 200, 90);
    at([610, 490], ironAnvil, 4);
    at([640, 306], () => gear(190, BRASS, '#b07c14'));
    stroke(ovalPath([640, 306], 141), '#ffe9a860', 5);
  },
  lights(_, seconds) {
    glow([640, 306], 380, '#ffd98a');
    disc([748, 196], 14 + Math.sin(seconds * 5) * 5, '#fffbe6');
    glow([748, 196], 90, '#ffffff');
  },
};
