import type { Dispatcher, RequestInit as UndiciInit } from 'undici';
import { isOnThisMachine } from '../providers/base-url';

// Node's own fetch gives up after 300 seconds without a header, and a reasoning model or a busy
// local server can take longer over a reply that is billed all the same. `ask` has its own limit.
const NO_TIMEOUTS = { headersTimeout: 0, bodyTimeout: 0 };
const PROXY_VARIABLES = ['HTTPS_PROXY', 'https_proxy', 'HTTP_PROXY', 'http_proxy'];

let direct: Dispatcher | undefined;
let proxied: Dispatcher | undefined;

/** Takes a URL, never a `Request`. */
export const nodeFetch: typeof fetch = async (url, init) => {
  const { Agent, EnvHttpProxyAgent, fetch } = await import('undici');
  const useProxy =
    PROXY_VARIABLES.some((name) => process.env[name]) && !isOnThisMachine(String(url));
  const dispatcher = useProxy
    ? (proxied ??= new EnvHttpProxyAgent(NO_TIMEOUTS))
    : (direct ??= new Agent(NO_TIMEOUTS));
  return (await fetch(String(url), { ...(init as UndiciInit), dispatcher })) as unknown as Response;
};
