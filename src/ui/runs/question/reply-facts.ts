import type { Reply } from '../../../providers/types';
import { countOf, formatCost } from '../../../reports/format';

/** Lines of small print on a reply: who served it at what cost, then its notes. */
export function replyFacts({ usage, costUsd, servedModel, notes = [] }: Reply): string[] {
  const served = [
    servedModel,
    usage && `${countOf(usage.inputTokens, 'token')} in, ${usage.outputTokens} out`,
    costUsd && formatCost({ knownUsd: costUsd, known: 1, unknown: 0 }),
  ];
  return [served.filter(Boolean).join(' · '), ...notes].filter(Boolean);
}
