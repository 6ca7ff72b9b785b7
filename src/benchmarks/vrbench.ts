import { textOf } from '../base/text-of';
import { USUAL } from '../pack/mapping/layouts';
import { letterRule, listOptions } from './options';
import type { Benchmark } from './types';

// The prompt is that of `inference/utils/constant.py` in OpenGVLab/VRBench, under Apache-2.0. The
// rule follows its `evaluation/calculate_scores.py`.

const INSTRUCTIONS = [
  '',
  'You are a helpful video understanding assistant that answers multi-choice questions through step-by-step reasoning based on the video and its summary.',
  '',
  '# Instructions:',
  '1. Break down the reasoning process into clear, specific events.',
  '2. Conclude with the best option letter(A/B/C/D) at last.',
  '',
  '# Output Format:',
  '<Step 1> Description of event/observation ',
  '<Step 2> Description of event/observation ',
  '...  ',
  '<Answer> [Option letter]',
  '',
  '# Multiple Choice Question',
];

const FIRST_OF = [/\\boxed\{([A-E])\}/i, /<Answer>\s*([A-E])/i];
/** In order of precedence. They ignore case, so the “e.” that ends a sentence can be an answer. */
const LAST_OF = [
  /^([A-E])\.\s*.+$/gim,
  ...[
    'conclusion',
    'therefore',
    'final',
    'final answer',
    'correct answer',
    'answer is',
    'answer',
  ].map((words) => new RegExp(String.raw`${words}[:\s]+([A-E])(?:[\s.,]|$)`, 'gi')),
  /([A-E])\./gi,
  /([A-E])\)/gi,
  /([A-E]):/gi,
  /(?:^|\s)([A-E])\s+(?=[A-Z]|$)/gim,
];
const LONE_LETTER = /(?<![\p{L}\p{N}_])([A-E])(?![\p{L}\p{N}_])/giu;

const lastIn = (text: string, pattern: RegExp): string | undefined =>
  [...text.matchAll(pattern)].at(-1)?.[1];

/** A mark that is anywhere beside a space is deleted, and any other becomes a space. */
function withoutMarks(reply: string): string {
  const text = reply.replace(/[\n\t]/g, ' ').trim();
  const hasThousands = /\d,\d/.test(text);
  const isDeleted = new Map(
    [...';/[]"{}()=+\\_-><@`,?!'].map((mark) => [
      mark,
      hasThousands || text.includes(`${mark} `) || text.includes(` ${mark}`),
    ]),
  );
  return [...isDeleted]
    .reduce((rest, [mark, deleted]) => rest.replaceAll(mark, deleted ? '' : ' '), text)
    .replace(/\.(?!\d)/g, '');
}

const read = letterRule('the reply', (reply) => {
  for (const pattern of [...FIRST_OF, ...LAST_OF]) {
    const text = pattern === LAST_OF[0] ? reply.trim() : reply;
    const letter = pattern.global ? lastIn(text, pattern) : pattern.exec(text)?.[1];
    if (letter) return letter;
  }
  const bare = lastIn(withoutMarks(reply), LONE_LETTER);
  if (bare) return bare;
  const capital = lastIn(reply, new RegExp(LONE_LETTER, 'gu'));
  return capital && (lastIn(reply.slice(-50), LONE_LETTER) ?? capital);
});

/** Each step of its reasoning ends with a span, such as `[00:07:44->00:08:28]`. */
const SPAN = /\d\d:\d\d:\d\d ?-> ?\d\d:\d\d:\d\d/g;

export const vrbench: Benchmark = {
  id: 'vrbench',
  title: 'VRBench',
  licence: 'Apache-2.0',
  source: {
    repository: 'OpenGVLab/VRBench',
    files: ['VRBench_eval.jsonl', 'v001_360p_zips/v001_360p.z*'],
  },
  layouts: [
    {
      // Its video_path names folders that its archive does not have.
      map: { ...USUAL, id: ['video_id', 'id'], video: 'video_id', task: 'reasoning_type' },
      marks: ['reasoning_process'],
      amend: (cells) => ({ evidence: textOf(cells.reasoning_process).match(SPAN)?.join(';') }),
    },
  ],
  prompt: ({ text, options, tags }) =>
    [
      ...INSTRUCTIONS,
      `Question: ${text}`,
      'Options:',
      ...listOptions(options, 'A:'),
      '',
      '# Video Summary',
      tags.video_summary ?? '',
      '',
    ].join('\n'),
  officialRule: { read },
  entry: {
    about: 'Reasoning in steps about stories of 1.6 hours on average, each with a summary.',
    paper: { name: 'Yu et al., ICCV 2025', url: 'https://arxiv.org/abs/2506.10857' },
    size: { questions: 8243, videos: 960, gigabytes: 421 },
    defaults: { inputs: ['frames'], frameCount: 64, maxSidePixels: 768 },
    note: 'Its prompt includes the summary. Only the chosen option is scored, and not the reasoning.',
    boards: [
      {
        note: 'MCQ-O marks the chosen option. The paper’s overall figure also has a judge rate the reasoning.',
        inputs: ['frames'],
        temperature: 1,
        columns: [['MCQ-O']],
        rows: [
          { model: 'Gemini-2.0-Pro', values: [83.29] },
          { model: 'GPT-4o', values: [81.23] },
          { model: 'InternVL2.5-78B', values: [76.61] },
          { model: 'Qwen2.5-VL-7B', values: [69.61] },
          { model: 'Qwen2.5-VL-72B', values: [66.85] },
        ],
        sources: [
          {
            name: 'the authors’ page, as lmms-eval quotes it',
            url: 'https://github.com/EvolvingLMMs-Lab/lmms-eval/tree/ea2732713d07a5fcafe11a912392455b181ce5ef/lmms_eval/tasks/vrbench#official-numbers',
          },
        ],
      },
    ],
  },
};
