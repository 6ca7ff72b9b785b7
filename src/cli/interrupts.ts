import { GRACE_MS } from '../hosts/node/run/workspace';
import type { AskControl } from '../providers/types';
import { EXIT, printNote, someoneIsWatching } from './terminal';

/** npm passes on the Ctrl-C that the terminal has already sent, so one press arrives twice. */
const SAME_PRESS_MS = 300;

/** Turns Ctrl-C and a scheduler's signals into an orderly stop that still writes the report. */
export function watchInterrupts(): Required<AskControl> {
  const pause = new AbortController();
  const cancel = new AbortController();
  let lastAtMs = -Infinity;

  function onSignal(signal: NodeJS.Signals): void {
    if (performance.now() - lastAtMs < SAME_PRESS_MS) return;
    lastAtMs = performance.now();
    if (cancel.signal.aborted) process.exit(EXIT.incomplete);
    if (pause.signal.aborted) return cancel.abort();
    pause.abort();
    if (signal === 'SIGINT' && someoneIsWatching()) {
      printNote(
        '\nStopping when the requests under way are back. Press Ctrl-C again to drop them.',
      );
    } else {
      printNote(`Stopping. The requests under way have ${GRACE_MS / 1000} seconds to come back.`);
      setTimeout(() => cancel.abort(), GRACE_MS).unref();
    }
  }

  process.on('SIGINT', onSignal).on('SIGTERM', onSignal);
  // Node undoes what nohup sets up, so a run that writes to a file has to ignore a hang-up itself.
  process.on('SIGHUP', process.stderr.isTTY ? onSignal : () => {});
  return { pause: pause.signal, cancel: cancel.signal };
}
