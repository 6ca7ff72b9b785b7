import Papa from 'papaparse';
import { optionLetter } from '../../src/pack/question';
import { QUESTIONS, type SampleQuestion } from './questions';
import { NARRATION, TITLE, VIDEO_FILE } from './story';

// prettier-ignore
const COLUMNS = [
  'id', 'video', 'type', 'dimension', 'task', 'question', 'A', 'B', 'C', 'D', 'answer',
  'gap_start_s', 'gap_end_s', 'evidence',
  'chart_type', 'animation_editorial_layer', 'chart_reas_type', 'alignment_semantic_label',
];

/** Every file of the sample but the video, by its path under public/. */
export function textFiles(): Record<string, string> {
  const pack = {
    [VIDEO_FILE.replace('.webm', '.en.vtt')]: subtitles(),
    'pack.json': json(manifest),
    'questions.csv': `${Papa.unparse(QUESTIONS.map(row), { columns: COLUMNS, newline: '\n' })}\n`,
  };
  return {
    ...Object.fromEntries(Object.entries(pack).map(([name, text]) => [`sample/${name}`, text])),
    'sample-files.json': json([VIDEO_FILE, ...Object.keys(pack)].sort()),
  };
}

const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

const manifest = {
  format: 1,
  title: `Sample: ${TITLE}`,
  language: 'en',
  licence: 'CC0-1.0',
  series: [
    {
      id: 'orrin',
      title: TITLE,
      genre: 'Data story',
      theme:
        'An invented island uses its own records to learn why young seabirds fall into its streets.',
      episodes: [VIDEO_FILE],
    },
  ],
};

function subtitles(): string {
  const clock = (seconds: number): string => new Date(seconds * 1000).toISOString().slice(11, 23);
  const cues = Object.values(NARRATION).map(
    (cue) => `${clock(cue.startSeconds)} --> ${clock(cue.endSeconds)}\n${cue.text}\n`,
  );
  return ['WEBVTT\n', ...cues].join('\n');
}

function row({ options, right, gap, evidence, tags, ...rest }: SampleQuestion): object {
  const letterOf = (text: string): string => {
    if (!options?.includes(text)) throw new Error(`${rest.id}: no option says "${text}".`);
    return optionLetter(options.indexOf(text));
  };
  return {
    ...rest,
    ...tags,
    ...Object.fromEntries((options ?? []).map((text, index) => [optionLetter(index), text])),
    video: VIDEO_FILE,
    answer: options ? right.map(letterOf).sort().join(';') : right[0],
    gap_start_s: gap?.startSeconds,
    gap_end_s: gap?.endSeconds,
    evidence: evidence.map((span) => `${span.startSeconds}-${span.endSeconds}`).join('; '),
  };
}
