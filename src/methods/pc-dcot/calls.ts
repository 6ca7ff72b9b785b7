import { MOST_CHARACTERS, MOST_EVENTS } from './targets';
import type { ChainSettings, Step } from './types';

/** The most requests of each kind that one question can take. */
export function mostCalls(without: ChainSettings['without']): Record<Step['kind'], number> {
  return {
    extract: 1,
    event: without === 'plot' ? 0 : MOST_EVENTS,
    character: without === 'character' ? 0 : MOST_CHARACTERS,
    merge: without ? 0 : MOST_EVENTS,
    answer: 1,
  };
}
