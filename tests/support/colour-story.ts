// A pack and a scripted model for PC-DCoT, to be searched with the encoder that knows only colours.
import { readFileSync } from 'node:fs';
import type { ReceivedRequest } from './provider-server';
import { BLUE_PORTRAIT, COLOURS_VIDEO } from './tiny-encoder';

export const colourStory = () => ({
  'story.mp4': readFileSync(COLOURS_VIDEO),
  'bea.png': readFileSync(BLUE_PORTRAIT),
  'gus.png': 'not a picture',
  'questions.csv': `id,video,question,A,B,answer
q1,story,What comes after the red?,Nothing,Green,B
q2,story,Who comes last?,Bea,Gus,A`,
  'pack.json': JSON.stringify({
    format: 1,
    title: 'Three colours',
    series: [
      {
        episodes: ['story.mp4'],
        characters: [
          { name: 'Bea Blue', portrait: 'bea.png' },
          { name: 'Gus', description: 'All in green', portrait: 'gus.png' },
        ],
      },
    ],
  }),
});

export function stepOf({ text }: ReceivedRequest) {
  if (text.includes('JSON')) return 'extract';
  if (text.includes('<answer>')) return 'answer';
  return /for this (event|character)/.exec(text)?.[1] ?? 'merge';
}

export function tellColourStory(request: ReceivedRequest) {
  const step = stepOf(request);
  if (step === 'answer') return '<answer>B</answer>';
  if (step !== 'extract') return `Notes on a <b>${step}</b>, from ${request.images.length} frames.`;
  return request.text.includes('Who comes last')
    ? JSON.stringify({ events: ['All turns blue'], characters: ['Bea Blue'] })
    : JSON.stringify({ events: ['All turns green', 'All turns blue'], characters: ['Bea', 'Gus'] });
}
