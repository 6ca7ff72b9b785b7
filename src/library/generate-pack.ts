import { Command } from 'commander';
import type { RunEvent } from '../hosts/node/caller';
import {
  makePack,
  outOption,
  withGenerateFlags,
  writePack,
  type GenerateFlags,
} from '../hosts/node/generate-pack';
import { flagsFrom } from '../hosts/node/run/flags';
import type { Pack } from '../pack/types';
import { readPack } from './importers';
import { forProgram } from './input-error';
import type { FileSource } from './sources';

/** The flags of `throughline generate` in camel case. */
export interface GenerateOptions {
  /** A new or empty folder. Without it the pack stays in memory, and its films are not encoded. */
  out?: string;
  kind?: 'story' | 'data';
  seed?: number;
  /** Twins included. */
  videos?: number;
  /** From 1 to 5. */
  level?: number;
  /** One of the page's tests, in place of `kind`, `videos` and `level`. */
  test?: 'quick' | 'standard';
  textOnly?: boolean;
  /** Leaves the films as data, which only Throughline plays. */
  drawn?: boolean;
  /** It then rejects, and removes what it wrote. */
  signal?: AbortSignal;
  onEvent?(event: RunEvent): void;
}

/** Makes a pack from a seed, and gives it as `readPack` would. */
export async function generatePack(options: GenerateOptions = {}): Promise<Pack> {
  const { signal, onEvent, ...given } = options;
  signal?.throwIfAborted();
  return readPack(await forProgram(onEvent, () => sourcesOf(given, signal)));
}

async function sourcesOf(
  given: Record<string, unknown>,
  signal?: AbortSignal,
): Promise<FileSource[]> {
  const flags = flagsFrom<GenerateFlags>(
    withGenerateFlags(new Command().addOption(outOption())),
    given,
  );
  if (flags.out) return writePack(flags.out, flags, signal).then(() => [flags.out!]);
  const files: FileSource[] = [];
  const inMemory = { ...flags, drawn: !flags.textOnly };
  await makePack(inMemory, async (name, content) => files.push({ name, content }), signal);
  return files;
}
