import { ASK_ABOVE_USD } from '../../../evaluation/forecast/default-cap';
import { roughDollars } from '../../../evaluation/forecast/describe-forecast';
import type { Forecast } from '../../../evaluation/forecast/types';
import { caller, type Caller } from '../caller';
import { UsageError } from '../errors';
import type { Workspace } from './workspace';

/** Who is to agree to a large cost. Giving `--max-cost` is agreement, and a script cannot answer. */
export const costConfirmer = ({ flags, capIsFromFile }: Workspace): Caller['confirm'] =>
  flags.maxCost === undefined || capIsFromFile ? caller()?.confirm : undefined;

export async function confirmCost(
  who: string,
  forecast: () => Forecast | Promise<Forecast>,
  workspace: Workspace,
): Promise<void> {
  const confirm = costConfirmer(workspace);
  const costUsd = confirm && (await forecast()).costUsd;
  if (!costUsd || costUsd <= ASK_ABOVE_USD) return;
  if (await confirm(`${who} is forecast to cost ${roughDollars(costUsd)}. Go on?`, workspace.pause))
    return;
  throw new UsageError(
    `${who} was not started. With --max-cost USD it starts unasked, and stops at that cap.`,
  );
}
