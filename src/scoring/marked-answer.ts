const THOUGHT = 'think|thinking|thought|reasoning|scratchpad|seed:think';
const THOUGHT_TAGS = new RegExp(`[<◁[](/?)(?:${THOUGHT})[>▷\\]]`, 'gi');
const ANSWER_TAGS = /<\s?(\/?)\s?(?:answer|final_answer|答案)\s?>|<\|(?:begin|(end))_of_box\|>/gi;
const END_TOKENS = /<\|(?:im_end|endoftext|eot_id|end|return)\|>|<end_of_turn>|<\/s>/g;
/** What stands between the tags when a model only repeats its instructions. */
const ECHO = /^(?:|and|和|\.{3}|…|letters?|your answer(?: here)?)$/i;
const JOINER = /^[\s,;，；、]*(and|or|和|或)?\s*$/i;

/** The reply without its reasoning. A chat template may have opened the first thought itself. */
export function withoutReasoning(reply: string): string {
  let visible = '';
  let from: number | undefined = 0;
  for (const tag of reply.matchAll(THOUGHT_TAGS)) {
    if (tag[1]) {
      if (from !== undefined) visible = '';
      from = tag.index + tag[0].length;
    } else if (from !== undefined) {
      visible += `${reply.slice(from, tag.index)}\n`;
      from = undefined;
    }
  }
  if (from !== undefined) visible += reply.slice(from);
  return visible.replace(END_TOKENS, '').trim();
}

export interface MarkedAnswer {
  text: string;
  /** What follows the mark, where a model may change its mind. */
  after: string;
  source: string;
}

/**
 * The last answer that the model marked as such. Marks that follow one another directly are one
 * answer in several parts. An unclosed mark counts only in a reply that was not cut short.
 */
export function markedAnswer(visible: string, finished: boolean): MarkedAnswer | undefined {
  let found: { text: string; end: number } | undefined;
  let opening: RegExpExecArray | undefined;
  const close = (at: number, end: number): void => {
    if (!opening) return;
    const text = visible.slice(opening.index + opening[0].length, at).trim();
    const joiner = found && JOINER.exec(visible.slice(found.end, opening.index));
    opening = undefined;
    if (ECHO.test(text)) return;
    const continues = found && joiner && found.text !== text;
    found = { text: continues ? `${found!.text} ${joiner[1] ?? ';'} ${text}` : text, end };
  };
  for (const tag of visible.matchAll(ANSWER_TAGS)) {
    if (tag[1] || tag[2]) close(tag.index, tag.index + tag[0].length);
    else opening = tag;
  }
  if (finished && !found) close(visible.length, visible.length);
  if (!found) return undefined;
  return { text: found.text, after: visible.slice(found.end), source: 'the answer tag' };
}

/** The last `\boxed{…}`, which models trained on mathematics use whatever they are asked. */
export function boxedAnswer(visible: string): MarkedAnswer | undefined {
  const box = [...visible.matchAll(/\\boxed ?\{((?:[^{}]|\{[^{}]{0,200}\}){1,200})\}/g)].at(-1);
  if (!box) return undefined;
  return { text: box[1]!, after: visible.slice(box.index + box[0].length), source: 'the box' };
}

export function withoutAnswerTags(visible: string): string {
  return visible.replace(ANSWER_TAGS, '').trim();
}
