import { bestOf } from '../base/best-of';
import { BY_INDEX, numbered } from '../pack/mapping/layouts';
import { optionLetter } from '../pack/question';
import { letterRule, listOptions } from './options';
import type { Benchmark, Column } from './types';

// Its authors' models chose an option's number, so they have no prompt and read no reply. Both are
// lmms-eval's here, from its task `nextqa_mc_test`.

function trimmed(text: string, mark: string): string {
  let [start, end] = [0, text.length];
  while (start < end && text[start] === mark) start += 1;
  while (end > start && text[end - 1] === mark) end -= 1;
  return text.slice(start, end);
}

/** `(A)`, or else `A `, or else `A.`, or else in a longer reply an option's text. The last wins. */
const read = letterRule('the reply', (reply, { options }) => {
  const text = ` ${[...",.!?;:'"].reduce(trimmed, reply)} `;
  const letters = options.map((_, at) => optionLetter(at));
  const last = (sought: string, placed: string): string | undefined =>
    bestOf(
      letters.filter((letter) => text.includes(sought.replace('A', letter))),
      (letter) => text.lastIndexOf(placed.replace('A', letter)),
    )[0];
  const named = last('(A)', '(A)') ?? last('A ', ' A ') ?? last('A.', ' A ');
  if (named || text.trim().split(/\s+/).length <= 5) return named;
  const places = options.map((option) => text.toLowerCase().lastIndexOf(option.toLowerCase()));
  const place = Math.max(...places);
  return place < 0 ? undefined : letters[places.indexOf(place)];
});

export const nextQa: Benchmark = {
  id: 'next-qa',
  title: 'NExT-QA',
  licence: 'MIT; the videos are VidOR’s',
  source: {
    repository: 'lmms-lab/NExTQA',
    movedTo: 'lmms-eval/NExTQA',
    files: ['MC/test-00000-of-00001.parquet', 'videos.zip'],
  },
  layouts: [
    {
      map: { ...BY_INDEX, id: ['video', 'qid'], options: numbered('a'), task: 'type' },
      marks: ['frame_count'],
    },
  ],
  prompt: ({ text, options }) => [text, ...listOptions(options)].join('\n'),
  officialRule: { read, by: 'lmms-eval' },
  entry: {
    about: 'Why and how things happen in everyday videos.',
    paper: { name: 'Xiao et al., CVPR 2021', url: 'https://github.com/doc-doc/NExT-QA' },
    size: { questions: 8564, videos: 1000, gigabytes: 6.5 },
    defaults: { inputs: ['frames'], frameCount: 32, maxSidePixels: 768 },
    note: 'This is the test split. Its authors’ scores are on the validation split.',
    departures: {
      prompt: {
        about: 'Its authors had no prompt, so lmms-eval’s is used.',
        ours: 'lmms-eval’s',
        theirs: 'None: the models were trained on NExT-QA',
      },
      unread: { ours: 'Wrong', theirs: 'None, though lmms-eval gives each a random letter' },
    },
    boards: [
      {
        note: 'These models were trained on NExT-QA, with fine-tuned BERT features.',
        questions: { count: 4996, of: 'the validation split' },
        columns: [
          ['Overall'],
          // A type's first letter is its kind's.
          ...['Causal', 'Temporal', 'Descriptive'].map((kind): Column => [
            kind,
            ({ task }) => task?.[0] === kind[0],
          ]),
        ],
        rows: [
          { model: 'People', values: [88.38, 87.61, 88.56, 90.4] },
          { model: 'HGA', values: [49.74, 46.26, 50.74, 59.33] },
          { model: 'HME', values: [48.72, 46.18, 48.2, 58.3] },
          { model: 'BlindQA', frames: 0, values: [43.76, 42.62, 45.53, 43.89] },
        ],
        sources: [{ name: 'the authors’ repository', url: 'https://github.com/doc-doc/NExT-QA' }],
      },
    ],
  },
};
