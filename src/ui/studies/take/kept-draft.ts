import type { Draft } from '../../../studies/reply-text';
import { attempt } from '../../attempt';

// A write to IndexedDB dies with its page, so the last keys before a reload would be lost there.
const SLOT = 'throughline:draft';

interface KeptDraft {
  participant: string;
  question: number;
  draft: Draft;
}

export function keepDraft(kept: KeptDraft): void {
  attempt(() => sessionStorage.setItem(SLOT, JSON.stringify(kept)));
}

export function keptDraft(participant: string, question: number): Draft | undefined {
  const { value: kept } = attempt((): KeptDraft | null =>
    JSON.parse(sessionStorage.getItem(SLOT) ?? 'null'),
  );
  return kept?.participant === participant && kept.question === question ? kept.draft : undefined;
}

export function dropDraft(): void {
  attempt(() => sessionStorage.removeItem(SLOT));
}
