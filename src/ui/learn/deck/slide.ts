import type { Run } from '../../../evaluation/types';
import type { Topic } from '../../../lessons/tour/types';
import type { Question } from '../../../pack/types';
import type { QuestionRow } from '../../../reports/types';
import type { OpenPack } from '../../packs/open-pack.svelte';
import { foundIn, type FoundVideo } from '../../runs/run-videos';

export interface Example {
  question: Question;
  /** Where a video that the question names is now. */
  find(video: string): FoundVideo | undefined;
  /** The teacher's words, shown with the answer. */
  note?: string;
  /** What a model said in a saved run. */
  saved?: { run: Run; row: QuestionRow };
}

export interface Slide {
  /** Its name in the route. */
  key: string;
  /** Its line in the list of slides. */
  label: string;
  topic?: Topic;
  example?: Example;
}

export const exampleIn = (open: OpenPack, question: Question): Example => ({
  question,
  find: (id) => foundIn(open, id),
});

export const isSameVideo = (a: FoundVideo | undefined, b: FoundVideo | undefined): boolean =>
  a?.open === b?.open && a?.video.id === b?.video.id;
