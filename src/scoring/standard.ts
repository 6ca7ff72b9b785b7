import { isClosed } from '../pack/question';
import type { Question } from '../pack/types';
import { REFUSAL } from './closed/phrases';
import { readExact } from './closed/read-exact';
import { readOptions } from './closed/read-options';
import { openAnswer, unreadable, type Finding } from './finding';
import {
  boxedAnswer,
  jsonAnswer,
  labelledAnswer,
  markedAnswer,
  withoutAnswerTags,
  withoutReasoning,
} from './marked-answer';

const REFUSED: Finding = { kind: 'refused', explanation: 'The reply declines to answer.' };

/** The standard rule. `finished` is false when a limit or a filter ended the reply. */
export function readCarefully(question: Question, reply: string, finished: boolean): Finding {
  const visible = withoutReasoning(reply);
  const tagged = markedAnswer(visible, finished) ?? jsonAnswer(visible);
  const text = withoutAnswerTags(visible);
  if (!text) {
    const thoughtOnly = !visible && reply.trim();
    return unreadable(thoughtOnly ? 'The reply holds only reasoning.' : 'The reply is empty.');
  }
  if (!finished && !tagged && text !== visible) return unreadable('The answer tag is not closed.');
  const declines = !tagged && REFUSAL.test(text);

  if (!isClosed(question.type)) {
    if (tagged) return openAnswer(tagged.text, tagged.source);
    if (declines) return REFUSED;
    if (!finished) return unreadable('The reply is unfinished.');
    const body = labelledAnswer(text);
    return openAnswer(body, body === reply.trim() ? 'the whole reply' : 'the reply’s own answer');
  }

  const read = question.type === 'exact' ? readExact : readOptions;
  const found = read(question, { text, marked: tagged ?? boxedAnswer(text), finished });
  return declines && found.kind !== 'answer' ? REFUSED : found;
}
