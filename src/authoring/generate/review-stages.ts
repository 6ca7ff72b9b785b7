import { directParts, promptText } from '../../methods/direct';
import { pose } from '../../methods/types';
import { quoted } from '../../pack/problems';
import { isClosed } from '../../pack/question';
import { readReply } from '../../scoring/read-reply';
import { patch } from '../changes';
import { contentKey, faultOf, questionOf, rightTexts } from '../items';
import { aboutOf, inOrder, type Item, type Project } from '../project';
import { writtenIn } from '../vocabulary';
import { fullInformation } from './prompts';
import { itemReader } from './read-items';
import type { JobContent, Section, Stage } from './stage';
import { askedIn, shuffled, WRITTEN_QUESTION } from './written-question';

/** One job for each sound question that `jobFor` has something to ask about. */
const itemJobs =
  (jobFor: (item: Item, project: Project) => JobContent | undefined): Stage['jobs'] =>
  (project) =>
    inOrder(project.items).flatMap((item) => {
      const video = project.videos.get(item.video);
      const job = video && !faultOf(item) && jobFor(item, project);
      return job ? { key: item.id, video, subject: quoted(item.text), ...job } : [];
    });

/** Asks each closed question as a run would, but with nothing of the video. */
export const BLIND: Stage = {
  name: 'blind',
  answerTokens: 20,
  needs: 'This needs a question whose answer is right or wrong.',
  jobs: itemJobs((item, project) => {
    if (!isClosed(item.type) || item.status === 'rejected') return undefined;
    const content = contentKey(item);
    const language = writtenIn(aboutOf(project).language);
    return {
      input: content,
      instruction: () => promptText(directParts(pose(questionOf(item)), {}, language)),
      read(reply, { maker }) {
        const { correct, status, explanation } = readReply(questionOf(item), reply, 'standard');
        // A reply that was cut off says nothing of the question; one that gives up does.
        if (status === 'truncated')
          return { changes: [], problems: [explanation], isUsable: false };
        const blind = { content, model: maker.model, correct: correct === true };
        return { changes: [patch('items', item.id, { blind })], problems: [], isUsable: true };
      },
    };
  }),
};

/** Rewrites the questions that were sent back, by the reviewer's reason. */
export const REVISE: Stage = {
  name: 'revise',
  answerTokens: 120,
  needs: 'Send a single-choice, true-or-false or open question back first.',
  jobs: itemJobs((item, project) => {
    const isWritable = ['choice', 'truefalse', 'open'].includes(item.type);
    if (item.status !== 'sent-back' || !isWritable) return undefined;
    return {
      input: [contentKey(item), item.reason],
      material: () => revisionMaterial(project, item),
      instruction: ({ revise }) => revise,
      read: itemReader(WRITTEN_QUESTION, (written, { project: { items }, maker }) => {
        const now = items.get(item.id);
        if (now?.status !== 'sent-back' || contentKey(now) !== contentKey(item)) {
          throw new Error('The question was changed meanwhile, and that change stands.');
        }
        const revised = shuffled({ ...now, ...askedIn(written, project) }, aboutOf(project).seed);
        const fault = faultOf(revised);
        if (fault) throw new Error(fault);
        const { type, text, options, right, reference } = revised;
        const asked = { type, text, options, right, reference };
        return patch('items', item.id, { ...asked, maker, status: 'unreviewed' });
      }),
    };
  }),
};

function revisionMaterial(project: Project, item: Item): Section[] {
  const { type, text, options } = questionOf(item);
  const [answer] = rightTexts(item);
  const distractors = type === 'choice' ? options.filter((option) => option !== answer) : undefined;
  const episodes = [...item.evidence, item].map(({ video }) => video);
  return [
    ...fullInformation(project, episodes),
    ['statement', [item.statement]],
    ['question', [JSON.stringify({ type, question: text, answer, distractors })]],
    ['reason', [item.reason]],
  ];
}
