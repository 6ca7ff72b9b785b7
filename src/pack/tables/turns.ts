import { nameKey } from '../../base/name-key';
import { isJsonObject } from '../../formats/json';
import { cellText, structureIn } from '../questions/cells';

export interface Exchange {
  asked: string;
  /** Absent where nobody has replied. */
  said?: string;
}

const PLACEHOLDER = /<(?:image|video|audio)>/g;

/** What a conversation's user asks, each with its reply. None for a cell that is no conversation. */
export function exchangesIn(cell: unknown): Exchange[] {
  const turns = structureIn(cell);
  const exchanges: Exchange[] = [];
  for (const turn of Array.isArray(turns) ? turns.filter(isJsonObject) : []) {
    const content = turn.content ?? turn.value;
    const blocks = Array.isArray(content) ? content : [content];
    const text = blocks
      .map((block) => cellText(isJsonObject(block) ? block.text : block))
      .join('\n')
      .replace(PLACEHOLDER, '')
      .trim();
    const [role, last] = [nameKey(cellText(turn.role ?? turn.from)), exchanges.at(-1)];
    if (/^(?:user|human)$/.test(role)) exchanges.push({ asked: text });
    else if (last && /^(?:assistant|gpt|model)$/.test(role)) last.said ??= text;
  }
  return exchanges;
}
