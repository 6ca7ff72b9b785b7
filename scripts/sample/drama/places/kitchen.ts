import { cup, floorboards, shelf, stove } from '../../../../src/generator/drama/scenery';
import { ease, range } from '../../../../src/generator/motion';
import {
  at,
  box,
  disc,
  glow,
  layer,
  oval,
  shape,
  stroke,
  text,
} from '../../../../src/generator/pen';
import { flourSack, mitten } from '../art/props';
import { FACTS } from '../cast';
import type { TimedShot } from '../timeline';
import { doorway, windowAt } from './openings';
import { has, type Place } from './place';

function clock(hour: number): void {
  disc([0, 0], 56, '#7a4a2a');
  disc([0, 0], 47, '#fffaf0');
  for (const mark of range(12)) {
    const [x, y] = [Math.sin((mark * Math.PI) / 6), -Math.cos((mark * Math.PI) / 6)];
    if (mark % 3) disc([x * 39, y * 39], 2, '#2b1d26');
    else text(mark || 12, [x * 36, y * 36 + 5], { size: 15, weight: 700, align: 'center' });
  }
  stroke('M0 0V-29', '#2b1d26', 3.5);
  at([0, 0], () => stroke('M0 0V-22', '#2b1d26', 6), 1, (hour * Math.PI) / 6);
}

function cat(seconds: number): void {
  stroke(`M34-8Q62-4 ${56 + Math.sin(seconds * 2) * 7} 40`, '#e8872e', 11);
  oval([6, -22], 42, 24, '#f09a3e');
  stroke('M0-44v14M15-44v14M29-39v12', '#c96a1c', 4);
  shape('M-56-32L-55-62L-38-48L-20-62L-16-32z', '#f09a3e');
  oval([-36, -28], 25, 21, '#f5a851');
  stroke('M-51-30q5 5 10 0M-32-30q5 5 10 0M-52-20l-14 1M-21-20l14 1', '#5a2f14', 2);
  disc([-36, -22], 2.6, '#d9536a');
}

function stoveAndKettle(seconds: number): void {
  stove(seconds);
  shape('M-62-170Q-66-216-34-216Q-2-216-6-170zM-60-184L-84-208L-76-212L-54-198z', '#c9713c');
  stroke('M-52-210Q-34-244-16-210', '#24222c', 4);
}

function washing(): void {
  stroke('M230 62Q480 110 730 62', '#6b5040', 3);
  for (const [x, y, colour] of [
    [320, 76, '#3a78c2'],
    [385, 82, '#3a78c2'],
    [640, 76, '#4f9d5d'],
  ] as const) {
    at([x, y], () => shape('M-13 0H13V44L30 54Q36 72 16 70L-13 54z', colour));
  }
  at([520, 96], mitten, 1, Math.PI);
}

function sack(shot: TimedShot, seconds: number): void {
  const fallen = has(shot, 'spill')
    ? 1
    : shot.effect === 'flashback'
      ? ease(seconds, 1.4, 0.35)
      : 0;
  oval([1160, 686], 100 * fallen, 22 * fallen, '#ffffff');
  at(
    [1075 - fallen * 80, 692 - fallen * 40],
    () => {
      flourSack();
      text('FLOUR', [0, -40], { size: 21, font: 'Fraunces', align: 'center', colour: '#35508c' });
    },
    1,
    fallen * 1.6,
  );
  if (shot.effect !== 'flashback' || seconds < 1.6) return;
  const age = Math.min(1, (seconds - 1.6) / 1.6);
  for (const puff of range(6))
    layer(0.8 - age * 0.8, () =>
      disc(
        [1140 + (puff - 2.5) * 40 * age, 640 - age * (40 + (puff % 3) * 40)],
        20 + age * 30,
        '#ffffff',
      ),
    );
}

export const kitchen: Place = {
  behind(shot, seconds) {
    box([0, 0], 1280, 600, '#f3ddb0');
    for (const stripe of range(27)) box([stripe * 48, 0], 18, 430, '#ecd09a');
    box([0, 430], 1280, 165, '#5f9a94');
    stroke(
      range(32)
        .map((board) => `M${board * 42} 440v150`)
        .join(''),
      '#4d837e',
      3,
    );
    box([0, 422], 1280, 14, '#fbf3e2');
    box([0, 0], 1280, 30, '#6b4028');
    floorboards('#b57a48');
    oval([620, 668], 340, 40, '#a8433f');
    oval([620, 668], 300, 31, '#d9a05a');
    oval([620, 668], 270, 24, '#a8433f');
    doorway(shot.light, '#7a4a2a');
    windowAt(shot.light, [450, 150], 200, 190, '#fbf3e2');
    shape(
      'M424 134H486Q484 250 440 276L446 350H424zM676 134H614Q616 250 660 276L654 350H676z',
      '#5f9a94',
    );
    stroke('M414 134H686', '#6b4028', 7);
    at([520, 340], () => cat(seconds), 0.8);
    for (const y of [220, 310]) shelf([246, y], 150);
    for (const plate of range(3)) {
      disc([274 + plate * 47, 196], 24, '#3a78c2');
      disc([274 + plate * 47, 196], 18, '#ffffff');
      at([272 + plate * 48, 300], cup, 0.8);
    }
    stroke('M410 490V610M590 490V610', '#7a4a2a', 14);
    shape('M390 462H610L622 520H378z', '#fffaf0');
    for (const check of range(6))
      shape(`M${400 + check * 36} 462h18l${check - 2} 58h-20z`, '#9cc3e6');
    at([760, 606], () => stoveAndKettle(seconds));
    const hour =
      has(shot, 'spill') || shot.effect === 'flashback'
        ? FACTS.theftHour
        : { day: 11, dusk: 5, dawn: 7, night: 9, storm: 9 }[shot.light];
    at([950, 135], () => clock(hour));
    shape('M1076 592V250A92 92 0 0 1 1260 250V592z', '#b9aa98');
    shape('M1094 592V254A74 74 0 0 1 1242 254V592z', '#3a3048');
    for (const step of range(5))
      box(
        [1094 + step * 26, 556 - step * 36],
        148 - step * 26,
        36,
        step % 2 ? '#6d6178' : '#7c7086',
      );
    if (has(shot, 'washing')) washing();
  },
  front(shot, seconds) {
    if (has(shot, 'sack') || has(shot, 'spill')) sack(shot, seconds);
  },
  lights: () => glow([765, 525], 150, '#ff9d3c'),
};
