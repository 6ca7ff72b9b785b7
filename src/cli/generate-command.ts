import { writePack, type GenerateFlags } from '../hosts/node/generate-pack';
import { EXIT, print, printNote, type ExitCode } from './terminal';

export async function generateCommand(flags: GenerateFlags & { out: string }): Promise<ExitCode> {
  const stop = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => stop.abort());
  try {
    const holds = await writePack(flags.out, flags, stop.signal);
    print(`Wrote ${holds} to ${flags.out}${flags.textOnly ? ', without the video files' : ''}.`);
    return EXIT.complete;
  } catch (error) {
    if (!stop.signal.aborted) throw error;
    printNote('Stopped. Nothing was kept.');
    return EXIT.incomplete;
  }
}
