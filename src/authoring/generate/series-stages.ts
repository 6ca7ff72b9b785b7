import { seededFraction } from '../../base/seeded';
import { quoted } from '../../pack/problems';
import { knownTask } from '../../pack/taxonomy';
import { askedAt, placeOf, spansOf } from '../annotation';
import { aboutOf, inOrder, type Item, type Project, type Span, type Statement } from '../project';
import { alreadyAsked, fullInformation, spanLine } from './prompts';
import { anyText, evidenceIn, itemReader, TIMES } from './read-items';
import { videoJobs, type Job, type Stage } from './stage';
import { addItem, askedIn, WRITTEN_QUESTION } from './written-question';

const QUIZ_QUESTIONS = 5;
const QUIZ_QUESTION = { ...WRITTEN_QUESTION, ...TIMES, task: anyText };

function taskFields(written: string): Pick<Item, 'task' | 'dimension'> {
  const task = knownTask(written);
  return { task: task?.name ?? '', dimension: task?.dimension ?? '' };
}

/** The short path: questions straight from a video, with no annotation. */
export const QUIZ: Stage = {
  name: 'quiz',
  frames: { count: 24, maxSidePixels: 768, optional: true },
  answerTokens: 110 * QUIZ_QUESTIONS,
  needs: 'Add a video first.',
  jobs: videoJobs((video, project) => ({
    material: () => [...fullInformation(project, [video.id]), alreadyAsked(project, video)],
    instruction: ({ quiz }) => quiz(QUIZ_QUESTIONS),
    read: itemReader(QUIZ_QUESTION, (written, arrival) => {
      const about = { ...taskFields(written.task), evidence: evidenceIn(written, arrival) };
      return addItem({ ...askedIn(written, project), ...about }, arrival);
    }),
  })),
};

/** What a question inherits from the statement that it is made from. */
export function statementFields(project: Project, statement: Statement): Partial<Item> {
  return {
    video: askedAt(project, statement),
    ...taskFields(statement.task),
    evidence: spansOf(project, statement).map(placeOf),
    statement: statement.text.trim(),
    statementId: statement.id,
  };
}

/** SeriesBench's full-information transformation. */
export const TRANSFORM: Stage = {
  name: 'transform',
  answerTokens: 300,
  needs: 'Write a statement under Annotate first.',
  jobs: (project) =>
    inOrder(project.statements).flatMap((statement) => transformJob(project, statement) ?? []),
};

function transformJob(project: Project, statement: Statement): Job | undefined {
  const fields = statementFields(project, statement);
  const video = project.videos.get(fields.video!);
  if (!fields.statement || !video) return undefined;
  const spans = spansOf(project, statement);
  const line = (span: Span): string =>
    `${project.videos.get(span.video)?.name} ${spanLine(project, span)}`;
  // Left to itself, a model makes nearly every claim true.
  const claimIsTrue = seededFraction(aboutOf(project).seed, 'claim', statement.id) < 0.5;
  return {
    key: statement.id,
    video,
    subject: quoted(statement.text),
    input: fields.statement,
    material: () => [
      ...fullInformation(project, [...spans.map((span) => span.video), video.id]),
      ['spans', spans.map(line)],
      ['task', [statement.task]],
      ['statement', [statement.text]],
    ],
    instruction: ({ transform }) => transform(claimIsTrue),
    read: itemReader(WRITTEN_QUESTION, (written, arrival) =>
      addItem({ ...fields, ...askedIn(written, project) }, arrival),
    ),
  };
}
