import { otherServer } from '../../../../providers/model-settings';
import type { ModelSettings } from '../../../../providers/types';

const LAST_MODEL = /^throughline:last:\w+$/;
const UNSAVED_EDITS = /^throughline:studio:unsaved:(\w+):\d+$/;

/** Only what is named here leaves the browser or enters it, so no API key can, under any name. */
const CARRIED = [
  LAST_MODEL,
  UNSAVED_EDITS,
  /^throughline:studio:keys-off$/,
  /^throughline\.public-page$/,
];

const isCarried = (name: string): boolean => CARRIED.some((pattern) => pattern.test(name));

export function settingsOf(storage: Storage): Record<string, string> {
  return Object.fromEntries(Object.entries<string>(storage).filter(([name]) => isCarried(name)));
}

export interface RestoredSettings {
  added: number;
  kept: number;
  /** Servers that the backup would have put beside the field for a key. */
  refusedServers: string[];
}

/** `takesEdits` says whether a closing tab's last edits to a project may be applied to it. */
export function restoreSettings(
  saved: Record<string, string>,
  storage: Storage,
  takesEdits: (project: string, changes: unknown) => boolean,
): RestoredSettings {
  const restored: RestoredSettings = { added: 0, kept: 0, refusedServers: [] };
  for (const [name, value] of Object.entries(saved).filter(([name]) => isCarried(name))) {
    if (storage.getItem(name) !== null) {
      restored.kept++;
      continue;
    }
    const project = UNSAVED_EDITS.exec(name)?.[1];
    let server: string | undefined;
    try {
      if (project && !takesEdits(project, JSON.parse(value))) continue;
      if (LAST_MODEL.test(name)) server = otherServer(JSON.parse(value) as ModelSettings);
    } catch {
      // The page could not have used it either.
      continue;
    }
    if (server) {
      restored.refusedServers.push(server);
    } else {
      storage.setItem(name, value);
      restored.added++;
    }
  }
  return restored;
}
