import { readFileSync, statSync } from 'node:fs';
import { InvalidArgumentError, Option, type Command } from 'commander';
import type { Group } from '../../../settings/setting';
import { inWords } from '../../../base/wording';
import { unicodeText } from '../../../formats/decode-text';
import { fits, fromJson, tidied, wanted, type ValueType } from '../../../settings/value-type';
import { settingsIn, type Listed } from '../../../settings/values';
import { fileCause, UsageError } from '../errors';
import { DECIMAL } from './flag-values';

const HEADINGS: Record<Group, string> = {
  model: 'Model:',
  request: 'What is sent:',
  run: 'The run:',
};
const MOST_FILE_BYTES = 100_000;

/** Adds the flag of each listed setting that is `taken`. */
export function withSettingFlags(command: Command, taken: (setting: Listed) => boolean): Command {
  for (const setting of settingsIn().filter(taken)) {
    command.addOption(optionFor(setting).helpGroup(HEADINGS[setting.group]));
  }
  return command;
}

function optionFor({ name, type, help, problem }: Listed): Option {
  const flag = `--${inWords(name, '-')}`;
  if (type.kind === 'switch') return new Option(flag, help);
  const option = new Option(`${flag} <${placeholder(type)}>`, help);
  if (type.kind === 'choice') return option.choices(Object.keys(type.choices));
  return option.argParser((text) => {
    const value = read(type, text);
    const refusal = fits(type, value) ? problem?.(value!) : `Give ${wanted(type)}.`;
    if (refusal && type.kind === 'number') throw new InvalidArgumentError(refusal);
    // Commander's own error would repeat the text, which may be long, or hold a key.
    if (refusal) throw new UsageError(`${flag}: ${refusal}`);
    return value;
  });
}

function placeholder(type: ValueType): string {
  if (type.kind === 'text') return [...type.words, 'file'].join('|');
  return type.kind === 'number' ? 'n' : type.kind === 'json' ? 'json' : 'name';
}

function read(type: ValueType, text: string): unknown {
  if (type.kind === 'number') return (type.decimals ? DECIMAL : /^\d+$/).test(text) ? +text : NaN;
  if (type.kind === 'json') return fromJson(text);
  if (type.kind !== 'text' || type.words.includes(text)) return text;
  // A program may give the template itself.
  return tidied(/\{\w+\}/.test(text) ? text : textOfFile(text));
}

function textOfFile(path: string): string {
  let bytes: Uint8Array | undefined;
  try {
    if (statSync(path).size <= MOST_FILE_BYTES) bytes = readFileSync(path);
  } catch (error) {
    throw new InvalidArgumentError(`It cannot be read: ${fileCause(error)}.`);
  }
  if (!bytes) throw new InvalidArgumentError('It is too large.');
  const text = unicodeText(bytes);
  if (text === undefined) throw new InvalidArgumentError('Save it as UTF-8 text.');
  return text;
}
