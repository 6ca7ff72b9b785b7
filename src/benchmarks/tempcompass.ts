import { USUAL } from '../pack/mapping/layouts';
import type { Layout } from '../pack/mapping/types';
import { optionLetter } from '../pack/question';
import { cellText } from '../pack/questions/cells';
import { letterRule } from './options';
import type { Benchmark, Column, Prompted } from './types';

// The prompt is that of `run_gpt_4o.py` in llyx97/TempCompass. The rule follows its `eval_*.py`
// under `--disable_llm`.

const ASPECTS = ['action', 'direction', 'speed', 'order', 'attribute_change'];
const FORMATS = { choice: 'Multi-choice', yesNo: 'Yes/no', caption: 'Caption matching' };

/** Captions are labelled `Option 1`, `Sentence A` or `Caption A`. */
const FIRST_LABEL = /\n((?:Option|Sentence|Caption) [A1]): /;

/** Its fourth format, which asks for a caption, has neither a label nor a yes or no. */
function formatOf({ question, answer }: Record<string, unknown>): string | undefined {
  if (/^(yes|no)$/i.test(cellText(answer))) return FORMATS.yesNo;
  if (FIRST_LABEL.test(cellText(question))) return FORMATS.caption;
  return cellText(question).includes('Generated Caption') ? undefined : FORMATS.choice;
}

const layout = (video: string, task: string): Layout => ({
  map: { ...USUAL, video, task, options: [] },
  when: (cells) =>
    ASPECTS.includes(cellText(cells[task])) &&
    /^\d/.test(cellText(cells[video])) &&
    !!formatOf(cells),
  amend: (cells) => ({
    format: formatOf(cells),
    first_label: FIRST_LABEL.exec(cellText(cells.question))?.[1],
  }),
});

/** The options' labels as its question writes them. */
function labelsOf({ options, tags: { first_label: first } }: Prompted): string[] {
  return options.map((_, at) => {
    if (!first) return optionLetter(at);
    return first.slice(0, -1) + (first.endsWith('1') ? at + 1 : optionLetter(at));
  });
}

function prompt(question: Prompted): string {
  const { text, options, tags } = question;
  if (tags.format === FORMATS.yesNo) return `${text}\nPlease answer yes or no:`;
  const lines = labelsOf(question).map(
    (label, at) => `${label}${tags.first_label ? ':' : '.'} ${options[at]}`,
  );
  return [text, ...lines, 'Please directly give the best option:'].join('\n');
}

/** The whole reply must be a caption, its label, or both. */
function captionIn(reply: string, question: Prompted): number {
  const { options } = question;
  const labels = labelsOf(question);
  const ways = [
    labels.map((label) => [label, label.at(-1)].includes(reply.replaceAll('.', ''))),
    options.map((text) => text === reply || text === reply.split(') ')[1]),
    options.map((text, at) => `${labels[at]}: ${text}` === reply),
  ];
  return ways.map((fits) => fits.lastIndexOf(true)).find((at) => at >= 0) ?? -1;
}

const read = letterRule('the start of the reply', (given, question) => {
  const reply = given.replaceAll('</s>', '');
  const { options, tags } = question;
  if (tags.format === FORMATS.choice) return /^([A-D])(?:[.)]|$)/.exec(reply)?.[1];
  const at =
    tags.format === FORMATS.yesNo
      ? options.findIndex((text) => reply.toLowerCase().startsWith(text.toLowerCase()))
      : captionIn(reply.trim(), question);
  return at < 0 ? undefined : optionLetter(at);
});

export const tempCompass: Benchmark = {
  id: 'tempcompass',
  title: 'TempCompass',
  licence: 'CC BY-NC 4.0, academic research only',
  source: {
    repository: 'lmms-lab/TempCompass',
    movedTo: 'lmms-eval/TempCompass',
    files: [
      ...['multi-choice', 'yes_no', 'caption_matching'].map(
        (format) => `${format}/test-00000-of-00001.parquet`,
      ),
      'tempcompass_videos.zip',
    ],
  },
  // The Hub's tables, and the authors' own, which nest a question under its video and its aspect.
  layouts: [layout('video_id', 'dim'), layout('video', 'task')],
  tags: { format: 'Format' },
  prompt,
  officialRule: { read },
  entry: {
    about: 'Speed, direction and order, in clips that differ in nothing else.',
    paper: { name: 'Liu et al., Findings of ACL 2024', url: 'https://arxiv.org/abs/2403.00476' },
    size: { questions: 5536, gigabytes: 0.4 },
    defaults: { inputs: ['frames'], frameCount: 8, maxSidePixels: 768 },
    note: 'Its fourth format, writing a caption, needs a judge and is left out.',
    departures: {
      unread: { ours: 'Wrong', theirs: 'Marked by ChatGPT' },
    },
    boards: [
      {
        inputs: ['frames'],
        questions: { count: 5536, of: 'three formats' },
        columns: Object.values(FORMATS).map((name): Column => [
          name,
          ({ tags }) => tags.format === name,
        ]),
        rows: [
          { model: 'LLaVA-NeXT-Video-32B', frames: 32, values: [68.67, 69.38, 76.51] },
          { model: 'InternVL2-8B', values: [65.57, 68.24, 77.11] },
          { model: 'Gemini-1.5-Pro', values: [63.92, 70.32, 77.45] },
          { model: 'LongVA-7B', frames: 32, values: [56.14, 62.13, 65.67] },
          { model: 'Video-LLaVA-7B', values: [45.57, 56.38, 63.34] },
        ],
        sources: [
          {
            name: 'the authors’ leaderboard',
            url: 'https://huggingface.co/spaces/lyx97/TempCompass',
          },
        ],
      },
    ],
  },
};
