import type { TimeSpan } from '../../pack/types';
import { castOf, spanLabel } from '../annotation';
import { aboutOf, lookUp, ofVideo, type Project, type Span, type Video } from '../project';
import { writtenIn } from '../vocabulary';
import { ENGLISH, type Prompts } from './prompts-en';
import { CHINESE } from './prompts-zh';
import type { Job, Section } from './stage';

export const promptsFor = (project: Project): Prompts =>
  ({ en: ENGLISH, zh: CHINESE })[writtenIn(aboutOf(project).language)];

const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

export const timed = ({ startSeconds, endSeconds }: TimeSpan, text: string): string =>
  `[${+startSeconds.toFixed(1)}-${+endSeconds.toFixed(1)}] ${text}`;

export const numberedLines = (lines: string[]): string[] =>
  lines.map((line, at) => `${at + 1}. ${line}`);

/** The sections that have something in them, and then the instruction. */
export function promptOf(project: Project, job: Job): string {
  const prompts = promptsFor(project);
  const filled = (job.material?.() ?? []).flatMap(([heading, written, about]) => {
    const lines = written.map(oneLine).filter(Boolean);
    const title = `${prompts.headings[heading]}${about ? ` (${about})` : ''}:`;
    return lines.length ? [title, ...lines].join('\n') : [];
  });
  return [...filled, job.instruction(prompts)].join('\n\n');
}

export const subtitleLines = ({ cues }: Video): string[] => cues.map((cue) => timed(cue, cue.text));

export const spanLine = (project: Project, span: Span): string =>
  timed(span, spanLabel(project, span));

/** All that is known of some episodes of a series: theme, characters, subtitles and spans. */
export function fullInformation(project: Project, videos: string[]): Section[] {
  const episodes = lookUp(project.videos, [...new Set(videos)]);
  const series = project.series.get(episodes[0]!.series);
  const cast = series ? castOf(project, series.id).filter(({ name }) => name.trim()) : [];
  return [
    ['theme', [series?.theme ?? '']],
    [
      'characters',
      cast.map(({ name, description }) => `- ${name}${description && `: ${description}`}`),
    ],
    ...episodes.flatMap((video): Section[] => {
      const spans = ofVideo(project.spans, video.id).filter((span) => spanLabel(project, span));
      return [
        ['subtitles', subtitleLines(video), video.name],
        ['events', spans.map((span) => spanLine(project, span)), video.name],
      ];
    }),
  ];
}

export const alreadyAsked = (project: Project, video: Video): Section => [
  'asked',
  ofVideo(project.items, video.id).flatMap(({ type, text }) =>
    type === 'cloze' || !text ? [] : `- ${text}`,
  ),
];
