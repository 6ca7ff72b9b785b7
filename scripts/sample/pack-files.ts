import Papa from 'papaparse';
import { optionLetter } from '../../src/pack/question';
import * as honey from './data/honey/story';
import * as orrin from './data/orrin/story';
import * as velden from './data/velden/story';
import { CAST, EVERYONE, SERIES_TITLE, THEME, type Who } from './drama/cast';
import { spansOf } from './drama/spans';
import { videoFile, type Production } from './production';
import { EPISODES, PRODUCTIONS } from './productions';
import { QUESTIONS, type SampleQuestion } from './questions/table';

// prettier-ignore
const COLUMNS = [
  'id', 'video', 'type', 'split', 'dimension', 'task', 'question', 'A', 'B', 'C', 'D', 'E', 'answer',
  'gap_start_s', 'gap_end_s', 'evidence', 'needs', 'explanation',
  'chart_type', 'animation_editorial_layer', 'chart_reas_type', 'alignment_semantic_label',
];

export const portraitFile = (who: Who): string => `${who}.jpg`;

export const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

/** The sample's table, manifest and subtitles, by name. */
export function textFiles(): Record<string, string> {
  return {
    ...Object.fromEntries(PRODUCTIONS.map((one) => [`${one.name}.en.vtt`, subtitles(one)])),
    'pack.json': json(manifest()),
    'questions.csv': `${Papa.unparse(QUESTIONS.map(row), { columns: COLUMNS, newline: '\n' })}\n`,
  };
}

const dataStory = (production: Production, title: string, theme: string): object => ({
  id: production.name,
  title,
  genre: 'Data story',
  theme,
  episodes: [videoFile(production)],
});

function manifest(): object {
  const characters = EVERYONE.map((who) => {
    const { name, role, description } = CAST[who];
    return { name, description: `${role}. ${description}`, portrait: portraitFile(who) };
  });
  return {
    format: 1,
    title: 'Sample: Gull Point and three data stories',
    language: 'en',
    licence: 'CC0-1.0',
    series: [
      {
        id: 'gull-point',
        title: SERIES_TITLE,
        genre: 'Mystery',
        theme: THEME,
        episodes: EPISODES.map(videoFile),
        characters,
      },
      dataStory(orrin.ORRIN, orrin.TITLE, 'An invented island studies its young seabirds.'),
      dataStory(velden.VELDEN, velden.TITLE, 'Forty years of commuting in an invented town.'),
      dataStory(honey.HONEY, honey.TITLE, 'One season in the life of an invented beehive.'),
    ],
    spans: EPISODES.flatMap(spansOf).map(({ startSeconds, endSeconds, ...rest }) => ({
      ...rest,
      start_s: startSeconds,
      end_s: endSeconds,
    })),
  };
}

function subtitles({ lines }: Production): string {
  const clock = (seconds: number): string =>
    new Date(Math.round(seconds * 1000)).toISOString().slice(11, 23);
  const cues = lines.map(
    (cue) => `${clock(cue.startSeconds)} --> ${clock(cue.endSeconds)}\n${cue.text}\n`,
  );
  return ['WEBVTT\n', ...cues].join('\n');
}

function row({ video, options, right, gap, evidence, ...rest }: SampleQuestion): object {
  const letters = right.map((text) => optionLetter(options.indexOf(text)));
  const spans = evidence.map((moment) => {
    const other = moment.video === video ? '' : `${videoFile({ name: moment.video })} `;
    return `${other}${moment.startSeconds}-${moment.endSeconds}`;
  });
  return {
    ...rest,
    ...Object.fromEntries(options.map((text, index) => [optionLetter(index), text])),
    video: videoFile({ name: video }),
    answer: options.length ? letters.sort().join(';') : right[0],
    gap_start_s: gap?.startSeconds,
    gap_end_s: gap?.endSeconds,
    evidence: spans.join('; '),
  };
}
