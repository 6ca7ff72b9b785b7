import { oneAtATime } from '../base/in-lanes';
import type { Link } from './exchange';
import type { LoadedRequest } from './load-frames';
import type { Workaround } from './protocols/types';

/** Text and frames are kept apart, as no rate between them holds for every model. */
export interface Load {
  textTokens: number;
  framePixels: number;
}

/** What checks have shown of a server's context. */
export interface KnownContext {
  fitting: Load[];
  overflowing: Load[];
  /** Checks go one by one, so that replies which arrive together share the first. */
  inTurn: ReturnType<typeof oneAtATime>;
}

/** What has been learned about one model at one server. */
export type Learned = Link['seen'] & {
  /** Changes to the request that a reply has shown to work. */
  workarounds: ReadonlySet<Workaround>;
  replies: number;
  context: KnownContext;
  /** How long rate limits have held everything up since the last reply. */
  heldMs: number;
  /** Attempts that failed and may have been billed. */
  billedFailures: number;
  /** Why the server is taken to be out of reach, while it is. */
  outage?: string;
};

export function nothingLearned(): Learned {
  return {
    answered: false,
    workarounds: new Set(),
    replies: 0,
    context: { fitting: [], overflowing: [], inTurn: oneAtATime() },
    heldMs: 0,
    billedFailures: 0,
  };
}

/** A request that is loaded and has no stored reply. */
export interface PendingRequest {
  cacheKey: string;
  loaded: LoadedRequest;
  link: Link & { seen: Learned };
  /** Aborts when nothing more may be sent. */
  stop: AbortSignal;
  cancel: AbortSignal | undefined;
}
