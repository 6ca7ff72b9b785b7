import type { Sheet } from '../sheets/sheet';
import type { QuestionRow } from '../types';

/** One of the checks that a reviewer would ask for, on one run or one set of runs. */
export interface Check {
  kind: 'position-bias' | 'rotations' | 'without-video';
  /** The run that it is about. */
  name: string;
  runId: string;
  finding: string;
  /** The finding should qualify the score. */
  concerning: boolean;
  sheet: Sheet;
  /** The questions behind the finding, and what they have in common. */
  listed?: { label: string; rows: QuestionRow[] };
}
