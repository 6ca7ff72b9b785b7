import { z } from 'zod';
import { groupBy } from '../../base/group-by';
import { shortHash } from '../../base/hashes';
import { cellText } from '../../pack/questions/cells';
import { NUMBER } from '../../scoring/closed/quantity';
import { placeOf } from '../annotation';
import { put, type Change } from '../changes';
import { inOrder, stamp, type Entry, type Insight, type Video } from '../project';
import { FACT_TYPES } from '../vocabulary';
import { numberedLines, subtitleLines, timed } from './prompts';
import {
  anyText,
  itemReader,
  listNumber,
  numbered,
  oneOf,
  placeIn,
  requiredText,
  TIMES,
} from './read-items';
import { videoJobs, type Arrival, type Job, type Stage } from './stage';

/** Chart labels need more pixels than faces do. */
const CHART_PIXELS = 1280;
const INSIGHTS_PER_REQUEST = 20;

/** Its id follows from its content, so the same reply neither repeats nor overwrites an entry. */
function add<Name extends 'clips' | 'insights' | 'facts'>(
  table: Name,
  fields: Omit<Entry<Name>, 'id' | 'order' | 'maker'>,
  { project, maker }: Arrival,
): Change[] {
  const id = shortHash(table, fields);
  if (project[table].has(id)) return [];
  return [put(table, { ...stamp(), ...fields, id, maker } as Entry<Name>)];
}

const CLIP = { title: requiredText, chart_type: anyText, ...TIMES };

export const CLIPS: Stage = {
  name: 'clips',
  frames: { count: 32, maxSidePixels: 768, optional: false },
  answerTokens: 250,
  needs: 'Add a video first.',
  jobs: videoJobs(() => ({
    instruction: ({ clips }) => clips,
    read: itemReader(CLIP, (written, arrival) => {
      const chart = { title: written.title, chartType: written.chart_type.toLowerCase() };
      return add('clips', { ...placeIn(written, arrival), ...chart }, arrival);
    }),
  })),
};

const INSIGHT = { insight: requiredText, fact_type: oneOf(FACT_TYPES), ...TIMES };

const insightReader = (clip: string): Job['read'] =>
  itemReader(INSIGHT, (written, arrival) => {
    const insight = { text: written.insight, factType: written.fact_type, clip };
    return add('insights', { ...placeIn(written, arrival), ...insight }, arrival);
  });

export const VISUAL_INSIGHTS: Stage = {
  name: 'visual-insights',
  frames: { count: 6, maxSidePixels: CHART_PIXELS, optional: false },
  answerTokens: 300,
  needs: 'Find or add a chart clip first.',
  jobs: (project) =>
    inOrder(project.clips).flatMap((clip): Job | Job[] => {
      const video = project.videos.get(clip.video);
      if (!video) return [];
      return {
        key: clip.id,
        video,
        subject: `${video.name}, ${clip.title || 'a chart clip'}`,
        input: placeOf(clip),
        span: clip,
        instruction: ({ visualInsights }) => visualInsights(clip.title.trim()),
        read: insightReader(clip.id),
      };
    }),
};

export const NEEDS_SUBTITLES =
  'This needs subtitles. Add a subtitle file, or transcribe the video.';

export const SUBTITLE_INSIGHTS: Stage = {
  name: 'subtitle-insights',
  answerTokens: 600,
  needs: NEEDS_SUBTITLES,
  jobs: videoJobs((video) => {
    if (!video.cues.length) return undefined;
    return {
      input: video.cues.length,
      material: () => [['subtitles', subtitleLines(video)]],
      instruction: ({ subtitleInsights }) => subtitleInsights,
      read: insightReader(''),
    };
  }),
};

const PLAIN_NUMBER = new RegExp(`^(-?)(${NUMBER})$`, 'u');

/** A number, or one in quotes. "3 million" is refused, not read as 3. */
const value = anyText.transform((text, context) => {
  if (/^(null)?$/.test(text)) return null;
  const [, sign, digits] = PLAIN_NUMBER.exec(text) ?? [];
  if (digits) return Number(sign + digits.replaceAll(',', ''));
  context.addIssue(`is "${text}", not a plain number`);
  return z.NEVER;
});

const RECORD = {
  insight: listNumber,
  description: anyText,
  type: oneOf(FACT_TYPES),
  parameters: z.unknown().optional(),
  value,
  unit: anyText,
  measure: requiredText,
  context: anyText,
  breakdown: anyText,
  focus: anyText,
};

export const FORMALISE: Stage = {
  name: 'formalise',
  answerTokens: 1200,
  needs: 'This needs an insight that has no record yet.',
  jobs(project) {
    const formalised = new Set([...project.facts.values()].map(({ insight }) => insight));
    const waiting = inOrder(project.insights).filter(
      ({ id, text }) => text.trim() && !formalised.has(id),
    );
    return [...groupBy(waiting, ({ video }) => video)].flatMap(([id, insights]) => {
      const video = project.videos.get(id);
      const length = Math.ceil(insights.length / INSIGHTS_PER_REQUEST);
      return video
        ? Array.from({ length }, (_, batch) => formaliseJob(video, insights, batch))
        : [];
    });
  },
};

function formaliseJob(video: Video, all: Insight[], batch: number): Job {
  const insights = all.slice(batch * INSIGHTS_PER_REQUEST, (batch + 1) * INSIGHTS_PER_REQUEST);
  const lines = numberedLines(
    insights.map((each) => timed(each, `(${each.factType}) ${each.text}`)),
  );
  return {
    key: `${video.id} ${batch}`,
    video,
    subject: video.name,
    input: lines,
    material: () => [['insights', lines]],
    instruction: ({ formalise }) => formalise,
    read: itemReader(RECORD, ({ insight: number, description, parameters, ...rest }, arrival) => {
      const insight = numbered(insights, number, 'insight');
      const about = { ...placeOf(insight), insight: insight.id, text: description || insight.text };
      return add('facts', { ...about, ...rest, parameters: cellText(parameters) }, arrival);
    }),
  };
}
