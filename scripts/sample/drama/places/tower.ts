import { floorboards, gear, stonework } from '../../../../src/generator/drama/scenery';
import { outlook, rain, sky, water } from '../../../../src/generator/drama/weather';
import { ease, range } from '../../../../src/generator/motion';
import {
  at,
  box,
  disc,
  glow,
  gradient,
  inside,
  layer,
  oval,
  polygon,
  shape,
  stroke,
} from '../../../../src/generator/pen';
import { has, type Place } from './place';

export const stairs: Place = {
  behind({ light }, seconds) {
    stonework('#a79c9c');
    for (const [x, y] of [
      [330, 170],
      [1010, 20],
    ] as const) {
      const arch = `M${x} ${y + 170}v-120a50 50 0 0 1 100 0v120z`;
      stroke(arch, '#d6ccc2', 22);
      inside(arch, () => {
        outlook(light, [x, y], 100, 170);
        rain(seconds, 140);
      });
    }
    stroke('M0 690L1280 50', '#8a5a34', 9);
    for (const step of range(16)) {
      const [x, y] = [220 + step * 70, 732 - step * 35];
      box([x, y], 1280, 36, step % 2 ? '#6d6178' : '#756980');
      box([x - 6, y], 84, 9, '#b5aab8', 3);
    }
  },
};

const LENS = 'M570 430Q510 290 570 150H750Q810 290 750 430z';
const LIT_SECONDS = 0.6;

export const lampRoom: Place = {
  behind(shot, seconds) {
    const lit = has(shot, 'lampLights') ? ease(seconds, LIT_SECONDS, 0.4) : 0;
    sky(shot.light, 1280, 380, seconds);
    water(shot.light, 1280, 380, seconds);
    rain(seconds);
    stroke(
      range(7)
        .map((bar) => `M${bar * 213} 0V470`)
        .join('') + 'M0 240H1280',
      '#2a3048',
      14,
    );
    shape('M0 0H1280V70Q640 10 0 70z', '#8c2f30');
    box([0, 460], 1280, 140, '#d8cfc4');
    box([0, 452], 1280, 18, '#8c2f30');
    for (const rivet of range(26)) disc([25 + rivet * 50, 490], 4, '#a89c94');
    floorboards('#8a6040');
    shape(LENS, gradient([520, 0], [800, 0], ['#5fa3ad', '#d5f2ee', '#5fa3ad']));
    layer(lit, () => shape(LENS, '#fff2b0'));
    inside(LENS, () => {
      for (const rib of range(12))
        stroke(`M510 ${150 + rib * 25}q150 ${(rib - 5.5) * 5} 300 0`, '#ffffff90', 4);
      for (const ring of range(4))
        disc([660, 290], 76 - ring * 19, ring % 2 ? '#f2fffc' : lit ? '#ffe27a' : '#8cc6c9');
    });
    stroke(LENS, '#c9952c', 9);
    shape('M560 150Q660 70 760 150z', '#c9952c');
    box([540, 428], 240, 24, '#c9952c', 6);
    box([556, 452], 208, 176, '#2f5a50', 8);
    box([574, 472], 172, 124, '#17202a', 8);
    const turned = Math.max(0, seconds) * (has(shot, 'lampLights') ? 1.5 : 0);
    for (const x of [606, 714]) at([x, 545], () => gear(30, '#8791a3', '#566074', 9), 1, -turned);
    if (has(shot, 'lampLights')) at([660, 525], () => gear(34, '#f0b93a', '#b07c14'), 1, turned);
    else disc([660, 525], 6, '#8791a3');
    oval([660, 630], 130, 10, '#1a102640');
  },
  lights(shot, seconds) {
    layer(has(shot, 'lampLights') ? ease(seconds, LIT_SECONDS, 0.4) : 0, () => {
      for (const side of [-1, 1]) {
        const [x, rise] = [660 + side * 760, side * Math.sin(seconds) * 60];
        polygon(
          [
            [660, 270],
            [x, 40 + rise],
            [x, 380 + rise],
            [660, 310],
          ],
          gradient([660, 0], [x, 0], ['#fff4c0b0', '#fff4c010']),
        );
      }
      glow([660, 290], 380, '#fff0b0');
    });
  },
};
