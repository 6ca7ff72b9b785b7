import { costOf, withInterrupted, type Cost } from '../../evaluation/cost';
import { chargedUsd } from '../../evaluation/spending';
import type { Interrupted } from '../../evaluation/types';
import type { AttemptLog, Reply } from '../../providers/types';
import { put, type Change } from '../changes';
import type { Project } from '../project';

/** Named after its request, so that recording it twice counts it once. */
export function payment(key: string, { costUsd, reservedUsd, sentAtMs = 0 }: Reply): Change {
  return put('payments', { id: `${key}-${sentAtMs}`, order: sentAtMs, costUsd, reservedUsd });
}

/** Keeps each mark until `store` says that its payment is stored, so no crash hides a cost. */
export function payingFirst(
  marks: AttemptLog,
  store: (payment: Change) => Promise<boolean>,
): AttemptLog {
  return {
    async open(reservedUsd) {
      const unmark = await marks.open(reservedUsd);
      return async (bought) => {
        if (!bought || (await store(payment(bought.key, bought.reply)))) await unmark();
      };
    },
  };
}

/** What the project's requests have cost, as far as that is known. */
export const projectCost = ({ payments }: Project, interrupted?: Interrupted): Cost =>
  withInterrupted(costOf([...payments.values()].map(({ costUsd }) => costUsd)), interrupted);

/** What counts towards the project's cap, by the rule for a run's. */
export const spentUsd = ({ payments }: Project, interrupted: Interrupted): number =>
  chargedUsd([...payments.values()], interrupted);
