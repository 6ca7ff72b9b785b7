import { sum } from '../../base/averages';
import { countOf } from '../../base/wording';
import type { Diagnosis } from '../../evaluation/types';
import { clusterOf } from '../../pack/question';
import type { Chart } from '../charts/types';
import type { Sheet } from '../sheets/sheet';
import { clusteredError, tCritical } from '../statistics';
import type { Estimate, MarkedRun } from '../types';

/** One question's marks at each step, from 0 to 1. Without an events step, that repeats the evidence's. */
interface Marks extends Record<Diagnosis['step'], number> {
  first: number;
  wasShown: boolean;
  cluster: string;
}

export interface Cause {
  label: string;
  meaning: string;
  /** Of the run's errors. The causes and the control add up to 1. */
  share: Estimate;
}

export interface Causes {
  causes: Cause[];
  /** The net change when nothing is changed, which is near 0 unless the model has drifted. */
  control: Cause;
  /** How many were answered at every step, and how many of those changed in the unchanged repeat. */
  errors: { asked: number; changed: number };
  rights: { asked: number; changed: number };
  diagnosis: Diagnosis;
  /** The run had a method of several steps, and the oracles ask directly. */
  changesMethod: boolean;
}

/** Undefined until every step has answered an error, and a right answer if the run had one. */
export function causesOf(steps: MarkedRun[]): Causes | undefined {
  const creditsAt = (step: Diagnosis['step']): Map<string, number | null> | undefined => {
    const marked = steps.find(({ run }) => run.diagnosis?.step === step);
    return marked && new Map(marked.rows.map(({ question, credit }) => [question.id, credit]));
  };
  const [repeats, withEvidence, withEvents] = (['repeat', 'evidence', 'events'] as const).map(
    creditsAt,
  );
  if (!repeats || !withEvidence) return undefined;
  const { diagnosis, questions } = steps[0]!.run as MarkedRun['run'] & { diagnosis: Diagnosis };
  const [errorIds, unseenIds] = [new Set(diagnosis.errorIds), new Set(diagnosis.unseenIds)];
  const marks = questions.flatMap((question): Marks[] => {
    const { id } = question;
    const [repeat, evidence, events] = [repeats, withEvidence, withEvents ?? withEvidence].map(
      (credits) => credits.get(id) ?? NaN,
    ) as [number, number, number];
    if (Number.isNaN(repeat + evidence + events)) return [];
    const [first, wasShown] = [errorIds.has(id) ? 0 : 1, !unseenIds.has(id)];
    return [{ first, repeat, evidence, events, wasShown, cluster: clusterOf(question) }];
  });
  const errors = marks.filter(({ first }) => !first);
  const rights = marks.filter(({ first }) => first);
  if (!errors.length || (diagnosis.rightAnswers && !rights.length)) return undefined;

  // Each sampled right answer stands for several, and the sums are over all the run's errors.
  const rightWeight = diagnosis.rightAnswers / rights.length / errorIds.size;
  const weightOf = ({ first }: Marks): number => (first ? rightWeight : 1 / errors.length);
  const cause = (label: string, meaning: string, change: (marks: Marks) => number): Cause => ({
    label,
    meaning,
    share: netShare(marks, change, weightOf),
  });
  const left = ({ events }: Marks): number => 1 - events;
  const found = ({ evidence, repeat }: Marks): number => evidence - repeat;
  const changed = (some: Marks[]): Causes['errors'] => ({
    asked: some.length,
    changed: some.filter(({ first, repeat }) => Math.abs(repeat - first) >= 0.5).length,
  });
  return {
    causes: [
      cause('Was not shown it', 'Recovered by the evidence, which the run had not sent', (each) =>
        each.wasShown ? 0 : found(each),
      ),
      cause(
        'Did not find it',
        'Recovered by the evidence alone, which the run had sent among the rest',
        (each) => (each.wasShown ? found(each) : 0),
      ),
      ...(withEvents
        ? [
            cause(
              'Did not see it',
              'Recovered only when the events are told as text',
              ({ events, evidence }) => events - evidence,
            ),
            cause('Did not reason', 'Left even with the events as text', left),
          ]
        : [
            cause(
              'Did not see it, or did not reason',
              'Left even with the evidence alone. Event spans would tell the two apart',
              left,
            ),
          ]),
    ],
    control: cause(
      'Control',
      'Recovered by asking again, unchanged',
      ({ repeat, first }) => repeat - first,
    ),
    errors: changed(errors),
    rights: changed(rights),
    diagnosis,
    changesMethod: steps.some(({ run }) => run.settings.method !== 'direct'),
  };
}

/** A weighted sum of changes over the weight of the errors, with Student's t on its clustered error. */
function netShare(
  marks: Marks[],
  change: (marks: Marks) => number,
  weightOf: (marks: Marks) => number,
): Estimate {
  const value = sum(marks.map((each) => weightOf(each) * change(each)));
  const n = marks.filter(({ first }) => !first).length;
  const share: Estimate = { value, scale: 'percent', n };
  if (marks.length < 2) return share;
  const influences = marks.map(
    (each) => weightOf(each) * (change(each) - value * (1 - each.first)),
  );
  const named = marks.map(({ cluster }) => cluster);
  const clusters = new Set(named).size > 1 ? named : [...marks.keys()];
  const error = clusteredError(influences, clusters);
  // Where every error went the same way, this share of them could still differ without one being drawn.
  const half =
    error < 1e-12 ? 1 - 0.025 ** (1 / n) : tCritical(new Set<unknown>(clusters).size - 1) * error;
  return { ...share, low: value - half, high: value + half };
}

export function causesSheet(found: Causes): Sheet {
  const { causes, control, errors, rights, diagnosis, changesMethod } = found;
  const { errorIds, otherErrors, rightAnswers } = diagnosis;
  const note = [
    errors.asked < errorIds.length &&
      `Partial: ${errors.asked} of the errors are answered at every step.`,
    `Net shares of ${countOf(errorIds.length, 'error')}, with 95% intervals. The right answers that a step loses are taken off, judged by ${rights.asked === rightAnswers ? 'all' : `a sample of ${rights.asked}`} of them, so a share can be below 0 or above 100%.`,
    `Asked again unchanged, ${errors.changed} of ${countOf(errors.asked, 'error')} came right and ${rights.changed} of ${countOf(rights.asked, 'right answer')} went wrong, so no cause is claimed for any single question.`,
    changesMethod &&
      'The evidence and events are asked directly, so the first two shares include the change of method.',
    'What is left at the end includes chance slips and faulty questions.',
    otherErrors && `Left out: ${countOf(otherErrors, 'error')} without evidence or events to send.`,
  ];
  return {
    title: 'Where the errors come from',
    note: note.filter(Boolean).join(' '),
    columns: ['The model', 'Share of the errors', 'Measured as'],
    rows: [...causes, control].map(({ label, meaning, share }) => [
      label,
      { ...share, n: undefined },
      meaning,
    ]),
  };
}

export const causesChart = ({ causes, control }: Causes): Chart => ({
  title: 'Net share of the errors, in points',
  scale: 'percent',
  signed: true,
  rows: [
    ...causes.map(({ label, share }) => ({ label, ...share })),
    { label: control.label, ...control.share, muted: true },
  ],
});
