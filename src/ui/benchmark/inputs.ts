// The benchmark's inputs are made up, and the same on every computer.
import type { ImageBytes } from '../../retrieval/pictures';
import type { TextPair } from '../../scoring/types';

const WORDS = {
  en: `the the a of to in and her his after before because she he they keeper baker letter key storm
    lamp harbour chart share year hid found rose fell grew showed wrote left kept opened quietly
    sharply early late large small old new first last`.split(/\s+/),
  zh: '她 他 把 了 的 在 因为 所以 钥匙 信 母亲 秘密 销售额 上升 下降 发现 藏 起来 第二天 港口'.split(
    ' ',
  ),
};

/** A linear congruential generator, since tens of thousands of sentences need a quick one. */
function wholeNumbers(): (limit: number) => number {
  let state = 1;
  return (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
}

/** Sentences of 8 to 24 words, each beside a copy with about a third of its words changed. */
export function samplePairs(count: number, language: string): TextPair[] {
  const below = wholeNumbers();
  const [words, gap] = language === 'zh' ? [WORDS.zh, ''] : [WORDS.en, ' '];
  const word = (): string => words[below(words.length)]!;
  return Array.from({ length: count }, () => {
    const reference = Array.from({ length: 8 + below(17) }, word);
    const candidate = reference.map((kept) => (below(3) ? kept : word()));
    return { candidate: `${candidate.join(gap)}.`, reference: `${reference.join(gap)}.` };
  });
}

/** JPEGs of coloured boxes, at the size that a search takes from a 16:9 video. */
export function sampleFrames(count: number): Promise<ImageBytes[]> {
  const below = wholeNumbers();
  const [width, height] = [398, 224];
  const frames = Array.from({ length: count }, async () => {
    const canvas = new OffscreenCanvas(width, height);
    const context = canvas.getContext('2d', { willReadFrequently: true })!;
    for (let box = 0; box < 60; box++) {
      context.fillStyle = `hsl(${below(360)} 60% ${20 + below(60)}%)`;
      context.fillRect(below(width) - 60, below(height) - 40, below(200), below(120));
    }
    const jpeg = await canvas.convertToBlob({ type: 'image/jpeg', quality: 0.8 });
    return new Uint8Array(await jpeg.arrayBuffer());
  });
  return Promise.all(frames);
}
