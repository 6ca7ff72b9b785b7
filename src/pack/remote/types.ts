import type { Bytes, Chunks } from '../../formats/bytes';
import type { Origin, Problem } from '../types';
import type { HostAccess } from './hosted-request';

/** One version of a file on the web. */
export interface WebFile {
  /** Its path in the pack. */
  path: string;
  url: string;
  /** Zero where the host does not say. */
  size: number;
  /** Changes with its content. Absent where the host does not say. */
  version?: string;
  /** On the Hub, where the address names a commit and so cannot come to mean other bytes. */
  isPinned?: true;
  /** For an archive that is opened only for its videos and subtitles. */
  withoutTables?: true;
}

/** What an address leads to. */
export interface Found {
  origin: Origin;
  files: WebFile[];
}

/** A file of the pack, which lies between two bytes of its holder. */
export interface Member {
  path: string;
  size: number;
  start: number;
  end: number;
  /** Its bytes then start with its header, and may run on past its data. */
  zip?: { packedSize: number; isDeflated: boolean; crc32: number };
}

export interface Contents {
  members: Member[];
  problems: Problem[];
}

/** A loose file or an archive, whose bytes are those of its parts in a row. */
export interface Holder {
  path: string;
  format: 'file' | 'zip' | 'tar' | 'tar.gz';
  parts: WebFile[];
  /** No member can be fetched without all of it. */
  isWhole?: true;
  members: Member[];
}

/** Where a pack's files are on the web. Plain data, which holds no token. */
export interface Listing {
  origins: Origin[];
  holders: Holder[];
  /** Of archives, and files in them, that cannot be read. */
  problems: Problem[];
}

/** Where a host keeps what was fetched. A thing is there whole, or not at all. */
export interface Shelf {
  get(key: string): Promise<Bytes | undefined>;
  put(key: string, content: Chunks): Promise<void>;
  remove(key: string): Promise<void>;
}

export interface RemoteAccess extends HostAccess {
  shelf: Shelf;
  hub: { endpoint: string; token?: string };
  /** What has answered so far. An outage of those is waited out. */
  answered?: Set<string>;
  /** Hears of bytes as they arrive, and of those that an earlier try had kept. */
  onBytes?(bytes: number): void;
  /** Hears what is being done or waited for. */
  onStatus?(text: string): void;
}
