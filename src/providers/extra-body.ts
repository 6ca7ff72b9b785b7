import { isJsonObject } from '../formats/json';
import { looksLikeKey } from './base-url';
import type { ExtraBody } from './types';

/** These decide who answers what, how the reply is read, or the most that it can cost. */
const OURS =
  /^(model|messages|contents|input|stream(_options)?|service_?tier|media_?resolution|num_predict|truncate|shift|temperature|n|best_of|candidate_?count|max_?(completion_|output_?)?tokens)$/i;
const SECRET = /^(api_?key|authorization|password|secret)$/i;
const MOST_CHARACTERS = 10_000;

export function extraBodyProblem(extra: ExtraBody): string | undefined {
  const text = JSON.stringify(extra);
  if (text.length > MOST_CHARACTERS) return 'The extra fields may have 10,000 characters at most.';
  // Gemini and Ollama keep their sampling fields one level down.
  const names = [extra, extra.generationConfig, extra.generation_config, extra.options].flatMap(
    (fields) => (isJsonObject(fields) ? Object.keys(fields) : []),
  );
  if (looksLikeKey(text) || names.some((name) => SECRET.test(name))) {
    return 'The extra fields seem to hold a key, and reports show them. Give the key separately.';
  }
  const taken = names.find((name) => OURS.test(name));
  return taken && `Leave "${taken}" out of the extra fields: the run's own settings decide it.`;
}

/** One spelling, as the fields are part of the cache key. Deeper order may matter, as in a schema. */
export const inNameOrder = (extra: ExtraBody): ExtraBody =>
  Object.fromEntries(Object.entries(extra).sort(([a], [b]) => (a < b ? -1 : 1)));

/** Objects are merged, so that a field can join those that the protocol has nested. */
export function withExtraBody(body: object, extra: ExtraBody = {}): object {
  const merged = Object.entries(extra).map(([name, value]) => {
    const own = (body as ExtraBody)[name];
    return [name, isJsonObject(own) && isJsonObject(value) ? withExtraBody(own, value) : value];
  });
  return { ...body, ...Object.fromEntries(merged) };
}
