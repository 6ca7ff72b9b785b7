import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import { managedNonce } from '@noble/ciphers/utils.js';
import { ed25519, x25519 } from '@noble/curves/ed25519.js';
import { hkdf } from '@noble/hashes/hkdf.js';
import { sha256 } from '@noble/hashes/sha2.js';
import {
  bytesToHex,
  concatBytes,
  hexToBytes,
  randomBytes,
  utf8ToBytes,
} from '@noble/hashes/utils.js';

/**
 * The cryptography of a class, in plain JavaScript, since a phone on a local network has no
 * `crypto.subtle`. The link holds the organiser's public key. The relay never sees the link, so
 * a key made from it hides everything from the relay. Inside that, slides are signed by the
 * organiser, and each phone shares a key of its own with the organiser alone.
 */

const KEY_BYTES = 32;
const SIGNATURE_BYTES = 64;
/** Messages are padded to a multiple of this, so that a length does not tell the answer. */
const BLOCK_BYTES = 256;

export const newSecret = (): string => bytesToHex(randomBytes(KEY_BYTES));

export const classKeyOf = (secret: string): Uint8Array => ed25519.getPublicKey(hexToBytes(secret));

export const isClassKey = (key: Uint8Array): boolean => ed25519.utils.isValidPublicKey(key);

const derive = (from: Uint8Array, purpose: string, salt?: Uint8Array): Uint8Array =>
  hkdf(sha256, from, salt, utf8ToBytes(`throughline class 1 ${purpose}`), KEY_BYTES);

const cipher = managedNonce(xchacha20poly1305);

function encode(message: object): Uint8Array {
  const bytes = utf8ToBytes(JSON.stringify(message));
  const spaces = new Uint8Array(BLOCK_BYTES - (bytes.length % BLOCK_BYTES)).fill(0x20);
  return concatBytes(bytes, spaces);
}

const decode = (bytes: Uint8Array): unknown => JSON.parse(new TextDecoder().decode(bytes));

/** Anyone can send anything to a relay, so what does not open is passed over. */
function orNothing<Value>(open: () => Value): Value | undefined {
  try {
    return open();
  } catch {
    return undefined;
  }
}

/** What everyone with the link can work out. */
class ClassSeal {
  /** Names the class at the relay. */
  readonly topic: string;
  readonly slidesTopic: string;
  readonly reportsTopic: string;
  protected readonly slidesKey: Uint8Array;
  protected readonly reportsKey: Uint8Array;

  constructor(protected readonly classKey: Uint8Array) {
    this.topic = `throughline/${bytesToHex(derive(classKey, 'topic')).slice(0, 32)}`;
    this.slidesTopic = `${this.topic}/slides`;
    this.reportsTopic = `${this.topic}/reports`;
    this.slidesKey = derive(classKey, 'slides');
    this.reportsKey = derive(classKey, 'reports');
  }

  protected lineOf(shared: Uint8Array, phoneKey: Uint8Array): Line {
    const salt = concatBytes(this.classKey, phoneKey);
    const receiptsKey = derive(shared, 'receipt', salt);
    return {
      topic: `${this.topic}/${bytesToHex(derive(shared, 'topic', salt)).slice(0, 32)}`,
      reportsKey: derive(shared, 'report', salt),
      sealReceipt: (receipt) => cipher(receiptsKey).encrypt(encode(receipt)),
      openReceipt: (sealed) => orNothing(() => decode(cipher(receiptsKey).decrypt(sealed))),
    };
  }
}

/** Between one phone and the organiser. */
export interface Line {
  /** Where its receipts go. */
  topic: string;
  reportsKey: Uint8Array;
  sealReceipt(receipt: object): Uint8Array;
  openReceipt(sealed: Uint8Array): unknown;
}

export class PhoneSeal extends ClassSeal {
  readonly line: Line;
  readonly #phoneKey: Uint8Array;

  constructor(classKey: Uint8Array, secret: string) {
    super(classKey);
    const own = hexToBytes(secret);
    this.#phoneKey = x25519.getPublicKey(own);
    const shared = x25519.getSharedSecret(own, ed25519.utils.toMontgomery(classKey));
    this.line = this.lineOf(shared, this.#phoneKey);
  }

  sealReport(report: object): Uint8Array {
    const inner = cipher(this.line.reportsKey).encrypt(encode(report));
    return cipher(this.reportsKey).encrypt(concatBytes(this.#phoneKey, inner));
  }

  openSlide(sealed: Uint8Array): unknown {
    return orNothing(() => {
      const signed = cipher(this.slidesKey).decrypt(sealed);
      const body = signed.subarray(SIGNATURE_BYTES);
      const isOwn = ed25519.verify(signed.subarray(0, SIGNATURE_BYTES), body, this.classKey);
      return isOwn ? decode(body) : undefined;
    });
  }
}

export class OrganiserSeal extends ClassSeal {
  readonly #secret: Uint8Array;
  /** By the phone's key. Agreeing on one takes milliseconds, and opening a report far less. */
  readonly #lines = new Map<string, Line>();

  constructor(secret: string) {
    super(classKeyOf(secret));
    this.#secret = hexToBytes(secret);
  }

  sealSlide(slide: object): Uint8Array {
    const body = encode(slide);
    return cipher(this.slidesKey).encrypt(concatBytes(ed25519.sign(body, this.#secret), body));
  }

  /** `mark` is the same for every report of one phone. No phone can work out or choose its own. */
  openReport(sealed: Uint8Array): { line: Line; mark: Uint8Array; report: unknown } | undefined {
    return orNothing(() => {
      const outer = cipher(this.reportsKey).decrypt(sealed);
      const phoneKey = outer.subarray(0, KEY_BYTES);
      const line = this.#lines.get(bytesToHex(phoneKey)) ?? this.#newLine(phoneKey);
      const report = decode(cipher(line.reportsKey).decrypt(outer.subarray(KEY_BYTES)));
      this.#lines.set(bytesToHex(phoneKey), line);
      return { line, mark: derive(this.#secret, 'mark', phoneKey), report };
    });
  }

  #newLine(phoneKey: Uint8Array): Line {
    const own = ed25519.utils.toMontgomerySecret(this.#secret);
    return this.lineOf(x25519.getSharedSecret(own, phoneKey), phoneKey);
  }
}
