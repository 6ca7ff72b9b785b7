import { z } from 'zod';
import { placeOf } from '../annotation';
import { clozeFields } from '../cloze-item';
import { areLinked, calculate, linkedGroups, subjectOf } from '../facts';
import { aboutOf, ofVideo, type Fact, type Item, type Project } from '../project';
import { CLOZE_LABELS, NARRATIVE_KINDS, OPERATIONS, type Operation } from '../vocabulary';
import { NEEDS_SUBTITLES } from './insight-stages';
import { alreadyAsked, numberedLines, promptsFor, subtitleLines, timed } from './prompts';
import {
  anyText,
  evidenceIn,
  itemReader,
  listNumber,
  numbered,
  oneOf,
  requiredText,
  TIMES,
} from './read-items';
import { videoJobs, type Stage } from './stage';
import { addItem, askedIn, WRITTEN_QUESTION } from './written-question';

const NARRATIVE_QUESTION = { ...WRITTEN_QUESTION, ...TIMES, kind: oneOf(NARRATIVE_KINDS) };

export const NARRATIVE: Stage = {
  name: 'narrative',
  frames: { count: 32, maxSidePixels: 768, optional: true },
  answerTokens: 600,
  needs: 'Add a video first.',
  jobs: videoJobs((video, project) => ({
    material: () => [['subtitles', subtitleLines(video)], alreadyAsked(project, video)],
    instruction: ({ narrative }) => narrative,
    read: itemReader(NARRATIVE_QUESTION, (written, arrival) => {
      const asked = askedIn({ ...written, type: 'choice' }, project);
      const evidence = evidenceIn(written, arrival);
      const tags = { narrative_kind: written.kind };
      return addItem({ ...asked, dimension: 'Narrative', evidence, tags }, arrival);
    }),
  })),
};

const REASONING_TYPES: Record<Operation, Fact['type']> = {
  difference: 'Difference',
  sum: 'Aggregation',
  mean: 'Aggregation',
  ratio: 'Proportion',
  percent_change: 'Difference',
  direction: 'Trend',
  lookup: 'Value',
};

/** A cross-frame question but for its wording and answer. */
export function crossFrameFields(
  project: Project,
  operation: Operation,
  facts: Fact[],
): Partial<Item> {
  const charts = facts.map(
    (fact) => project.clips.get(project.insights.get(fact.insight)?.clip ?? '')?.chartType,
  );
  return {
    video: facts[0]!.video,
    type: 'exact',
    dimension: 'Chart Reasoning',
    evidence: facts.map(placeOf),
    tags: { chart_reas_type: REASONING_TYPES[operation], chart_type: charts.find(Boolean) ?? '' },
  };
}

const recordLine = (fact: Fact): string =>
  timed(
    fact,
    `${fact.text} | ${fact.measure} | ${subjectOf(fact)} | ${fact.value ?? fact.parameters} ${fact.unit}`,
  );

const CROSS_FRAME_QUESTION = {
  question: requiredText,
  operation: oneOf(OPERATIONS),
  records: z.array(listNumber, 'is not a list'),
  answer: anyText,
};

export const CROSS_FRAME: Stage = {
  name: 'cross-frame',
  answerTokens: 400,
  needs: 'This needs two records from different moments that share a measure or a subject.',
  jobs: videoJobs((video, project) => {
    const groups = linkedGroups(ofVideo(project.facts, video.id));
    const listed = [...new Set(groups.flatMap(({ facts }) => facts))];
    if (!listed.length) return undefined;
    const together = groups.map(
      ({ name, facts }) => `${name}: ${facts.map((fact) => listed.indexOf(fact) + 1).join(', ')}`,
    );
    return {
      input: listed.map(({ id }) => id),
      material: () => [
        ['records', numberedLines(listed.map(recordLine))],
        ['groups', together],
        alreadyAsked(project, video),
      ],
      instruction: ({ crossFrame }) => crossFrame,
      read: itemReader(CROSS_FRAME_QUESTION, (written, arrival) => {
        const { question, operation, records, answer: modelAnswer } = written;
        const named = [...new Set(records)].map((number) => numbered(listed, number, 'record'));
        if (!areLinked(named))
          throw new Error('Its records are from one moment, or share no measure or subject.');
        const facts = named.map((fact) => arrival.project.facts.get(fact.id) ?? fact);
        const { answer, isRounded } = calculate(operation, facts, aboutOf(project).language);
        const { direction, rounding } = promptsFor(project);
        const note = operation === 'direction' ? direction : isRounded ? rounding : '';
        const calculation = { operation, facts: facts.map(({ id }) => id), modelAnswer };
        const asked = { text: `${question} ${note}`.trim(), reference: answer, calculation };
        return addItem({ ...crossFrameFields(project, operation, facts), ...asked }, arrival);
      }),
    };
  }),
};

const MOST_CLOZE_LINES = 6;
const PASSAGE = { first_line: listNumber, last_line: listNumber, label: oneOf(CLOZE_LABELS) };

/** The model only chooses and labels the passages. Their words come from the subtitles. */
export const CLOZE: Stage = {
  name: 'cloze',
  answerTokens: 120,
  needs: NEEDS_SUBTITLES,
  jobs: videoJobs((video) => {
    if (!video.cues.length) return undefined;
    return {
      input: video.cues.length,
      material: () => [['subtitles', numberedLines(subtitleLines(video))]],
      instruction: ({ cloze }) => cloze,
      read: itemReader(PASSAGE, ({ first_line: first, last_line: last, label }, arrival) => {
        numbered(video.cues, Math.max(first, last), 'line');
        if (last < first || last - first >= MOST_CLOZE_LINES) {
          throw new Error(
            `Lines ${first} to ${last} are not a passage of up to ${MOST_CLOZE_LINES} lines.`,
          );
        }
        return addItem(clozeFields(video, first - 1, last - 1, label), arrival);
      }),
    };
  }),
};
