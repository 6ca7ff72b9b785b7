import { directParts, promptText } from '../../methods/direct';
import { pose } from '../../methods/types';
import { quoted } from '../../pack/problems';
import { isClosed } from '../../pack/question';
import { readReply } from '../../scoring/read-reply';
import { patch } from '../changes';
import { contentKey, faultOf, questionOf, rightTexts } from '../items';
import { aboutOf, inOrder, lookUp, type Item, type Project } from '../project';
import { fullInformation, promptOf } from './material';
import { promptLanguage, promptsFor } from './prompts';
import { readItems } from './read-items';
import type { Job, Stage } from './types';
import { askedIn, shuffled, WRITTEN_QUESTION } from './written-question';

function itemJobs(
  project: Project,
  wants: (item: Item) => boolean,
  jobFor: (item: Item) => Pick<Job, 'input' | 'prompt' | 'read'>,
): Job[] {
  return inOrder(project.items)
    .filter((item) => wants(item) && !faultOf(item) && project.videos.has(item.video))
    .map((item) => ({
      key: item.id,
      video: project.videos.get(item.video)!,
      subject: quoted(item.text),
      ...jobFor(item),
    }));
}

/** Asks each closed question as a run would, but with nothing of the video. */
export const BLIND: Stage = {
  name: 'blind',
  answerTokens: 20,
  needs: 'This needs a question whose answer is right or wrong.',
  jobs: (project) =>
    itemJobs(
      project,
      ({ type, status }) => isClosed(type) && status !== 'rejected',
      (item) => ({
        input: contentKey(item),
        prompt: () => promptText(directParts(pose(questionOf(item)), {}, promptLanguage(project))),
        read(reply, { maker }) {
          const { correct, status, explanation } = readReply(questionOf(item), reply, 'standard');
          // A reply that was cut off says nothing of the question; one that gives up does.
          if (status === 'truncated')
            return { changes: [], problems: [explanation], isUsable: false };
          const blind = {
            content: contentKey(item),
            model: maker.model,
            correct: correct === true,
          };
          return { changes: [patch('items', item.id, { blind })], problems: [], isUsable: true };
        },
      }),
    ),
};

/** Rewrites the questions that were sent back, by the reviewer's reason. */
export const REVISE: Stage = {
  name: 'revise',
  answerTokens: 120,
  needs: 'Send a single-choice, true-or-false or open question back first.',
  jobs: (project) =>
    itemJobs(
      project,
      ({ type, status }) =>
        status === 'sent-back' && ['choice', 'truefalse', 'open'].includes(type),
      (item) => ({
        input: [contentKey(item), item.reason],
        prompt: () => revisionPrompt(project, item),
        read: (reply, arrival) =>
          readItems(reply, WRITTEN_QUESTION, (written) => {
            const now = arrival.project.items.get(item.id);
            if (now?.status !== 'sent-back' || contentKey(now) !== contentKey(item)) {
              throw new Error('The question was changed meanwhile, and that change stands.');
            }
            const { language, seed } = aboutOf(project);
            const revised = shuffled({ ...now, ...askedIn(written, language) }, seed);
            const fault = faultOf(revised);
            if (fault) throw new Error(fault);
            const { type, text, options, right, reference } = revised;
            return patch('items', item.id, {
              type,
              text,
              options,
              right,
              reference,
              maker: arrival.maker,
              status: 'unreviewed',
            });
          }),
      }),
    ),
};

function revisionPrompt(project: Project, item: Item): string {
  const { type, text, options } = questionOf(item);
  const [answer] = rightTexts(item);
  const distractors = type === 'choice' ? options.filter((option) => option !== answer) : undefined;
  const episodes = lookUp(project.videos, [
    ...new Set([...item.evidence, item].map(({ video }) => video)),
  ]);
  return promptOf(
    project,
    [
      ...fullInformation(project, episodes),
      ['statement', [item.statement]],
      ['question', [JSON.stringify({ type, question: text, answer, distractors })]],
      ['reason', [item.reason]],
    ],
    promptsFor(project).revise,
  );
}
