import { baguette, croissant, loaf, shelf } from '../../../../src/generator/drama/scenery';
import { range } from '../../../../src/generator/motion';
import { at, box, disc, glow, oval, shape, stroke, text } from '../../../../src/generator/pen';
import { FACTS } from '../cast';
import { doorway } from './openings';
import type { Place } from './place';

function weddingCake(): void {
  shape('M-50 0L-16-26H16L50 0z', '#c7cfdb');
  oval([0, -30], 190, 14, '#e3e8f0');
  for (const tier of range(FACTS.cakeTiers)) {
    const [half, top] = [160 - tier * 46, -134 - tier * 100];
    box([-half, top], half * 2, 102, '#fff6e8', 14);
    box([half - 30, top], 30, 102, '#b0705018', 14);
    box([-half, top], half * 2, 26, '#f79ab6', 13);
    const scallops = Math.round(half / 19);
    for (const index of range(scallops)) {
      const x = -half + ((index + 0.5) * half * 2) / scallops;
      disc([x, top + 24], half / scallops, '#f79ab6');
      disc([x, top + 92], 6, '#f3d9a8');
    }
    for (const x of tier === FACTS.cakeTiers - 1 ? [-38, 0, 38] : [22 - half, half - 22]) {
      at([x, top], () => {
        shape('M0-40C24-20 22 2 0 2C-22 2-24-20 0-40z', '#e0262c');
        shape('M-16 2L-8-8L0-1L8-8L16 2z', '#3f9a4c');
        for (const seed of [-6, 0, 6]) disc([seed, -14 - (seed ? 0 : 10)], 1.5, '#ffe9a8');
      });
    }
  }
}

function shop(): void {
  box([0, 0], 1280, 600, '#fbe6d4');
  box([0, 400], 1280, 195, '#ffffff');
  stroke(
    range(32)
      .map((tile) => `M${tile * 42} 400v190`)
      .join('') +
      range(5)
        .map((row) => `M0 ${400 + row * 42}H1280`)
        .join(''),
    '#bfe0dc',
    3,
  );
  box([0, 590], 1280, 130, '#f3e9dc');
  for (const tile of range(60)) {
    const [row, column] = [tile % 3, Math.floor(tile / 3)];
    if ((row + column) % 2) box([column * 70, 590 + row * 44], 70, 44, '#c9675a');
  }
  for (const flap of range(16))
    shape(`M${flap * 80} 0h80v40a40 30 0 0 1-80 0z`, flap % 2 ? '#ffffff' : '#ee739b');
  box([270, 110], 560, 310, '#a8703f', 8);
  box([284, 124], 532, 290, '#6f452a');
  for (const y of [210, 310, 408]) shelf([276, y], 548);
  for (const index of range(6)) {
    at([330 + index * 88, 210], loaf, 0.92);
    at([330 + index * 88, 284], croissant, 1.05);
    at([330 + index * 88, 408], loaf, 0.8);
  }
  box([880, 110], 340, 110, '#a8703f', 8);
  box([890, 120], 320, 90, '#33403c', 4);
  text('Fresh bread daily', [1050, 176], {
    size: 32,
    font: 'Fraunces',
    colour: '#fffaf0',
    align: 'center',
  });
}

export const bakery: Place = {
  behind({ light }) {
    shop();
    doorway(light, '#e0608a');
    shape('M104 196Q106 164 122 164Q138 164 140 196z', '#f0b93a');
    for (const index of range(4)) at([262 + index * 14, 570], baguette, 1.15, (index - 1.5) * 0.14);
    shape('M236 520H330L320 612H246z', '#b47a3c');
    box([860, 470], 420, 170, '#7dbb9a');
    for (const panel of range(3)) box([880 + panel * 135, 505], 115, 110, '#68a686', 6);
    box([846, 456], 440, 22, '#a8703f', 6);
    at([1060, 458], weddingCake, 0.56);
  },
};

export const cake: Place = {
  behind(_, seconds) {
    box([0, 0], 1280, 720, '#a9d8cf');
    for (const stripe of range(16)) box([stripe * 84, 0], 40, 620, '#bbe2da');
    glow([640, 340], 520, '#ffffff');
    box([0, 610], 1280, 110, '#a8703f');
    at([640, 650], weddingCake, 1.45);
    for (const star of range(6)) {
      const size = 0.7 + 0.5 * Math.sin(seconds * 4 + star * 2);
      at(
        [640 + (star % 2 ? 1 : -1) * (190 + star * 36), 150 + star * 66],
        () => shape('M0-26Q3-3 26 0Q3 3 0 26Q-3 3-26 0Q-3-3 0-26z', '#ffffff'),
        size,
      );
    }
  },
};
