import { spanLabel } from '../../lessons/frame-coverage';
import type { Question } from '../../pack/types';
import { questionGist } from '../components/question-gist';

/** A question in a list. A video's clozes often differ only in their gaps. */
export const questionLine = ({ text, gap }: Question): string =>
  gap ? `${questionGist(text)} (${spanLabel(gap)})` : questionGist(text);
