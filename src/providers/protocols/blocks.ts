import { clockTime } from '../../base/clock-time';
import { hashOfText } from '../../base/hashes';
import type { MediaFile } from '../../media/types';
import type { FramesPart, MediaPart, RequestPart } from '../types';
import type { Block } from './types';

/** In the subtitles' form, so that a model can set the two side by side. */
export const timestamp = (seconds: number): string => `[${clockTime(seconds, 1)}]`;

function nameOf(part: RequestPart): string {
  const content = part.kind === 'text' ? part.text : JSON.stringify(part.plan);
  return hashOfText(content).slice(0, 32);
}

/** Lays a request out in order, and marks where its frames and its shared text end. */
export function toBlocks(
  parts: RequestPart[],
  imagesOf: (part: FramesPart) => string[],
  fileOf: (part: MediaPart) => { mimeType: MediaFile['mimeType']; base64: string },
): Block[] {
  const lastFrames = parts.findLastIndex((part) => part.kind === 'frames');
  const lastShared = parts.findLastIndex((part) => part.kind === 'text' && part.shared);
  return parts.flatMap((part, index): Block[] => {
    if (part.kind === 'text') {
      const endsPrefix = index === lastShared ? nameOf(part) : undefined;
      return part.text ? [{ kind: 'text', text: part.text, endsPrefix }] : [];
    }
    if (part.kind === 'media') {
      const fps = (part.plan.kind === 'video' && part.plan.fps) || undefined;
      return [{ kind: 'media', ...fileOf(part), fps }];
    }
    return imagesOf(part).flatMap((base64, position, all): Block[] => {
      const isLast = index === lastFrames && position === all.length - 1;
      const image: Block = { kind: 'image', base64, endsPrefix: isLast ? nameOf(part) : undefined };
      if (!part.timestamps) return [image];
      return [{ kind: 'text', text: timestamp(part.plan.timesSeconds[position]!) }, image];
    });
  });
}

/**
 * Servers put different things between text blocks, or nothing, so the blank line is ours. With
 * `keepMarks`, the same text is cut where a repeated stretch ends.
 */
export function joinText(blocks: Block[], keepMarks = false): Block[] {
  const joined: Block[] = [];
  for (const block of blocks) {
    const last = joined.at(-1);
    if (block.kind !== 'text' || last?.kind !== 'text') joined.push(block);
    else if (keepMarks && last.endsPrefix) joined.push({ ...block, text: `\n\n${block.text}` });
    else joined[joined.length - 1] = { ...block, text: `${last.text}\n\n${block.text}` };
  }
  return joined;
}

export const cacheMark = (block: Block): { type: 'ephemeral' } | undefined =>
  block.endsPrefix ? { type: 'ephemeral' } : undefined;

/** These find a cached prefix only where a request marks its end, and charge for writing one. */
export const CACHES_AT_BREAKPOINTS = /gpt-(5\.[6-9]|[6-9])/i;

const EXPLICIT = { mode: 'explicit' } as const;

export const breakpoint = (block: Block): object | undefined =>
  block.endsPrefix ? { prompt_cache_breakpoint: EXPLICIT } : undefined;

/**
 * Without `explicit`, the question would be written to the cache too, for a fee. The key sends the
 * questions on one video to the machine that holds it.
 */
export const breakpointOptions = (blocks: Block[]): object => ({
  prompt_cache_options: EXPLICIT,
  prompt_cache_key: blocks.find(({ endsPrefix }) => endsPrefix)?.endsPrefix,
});
