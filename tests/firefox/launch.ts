import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import puppeteer from 'puppeteer-core';

/** Firefox is to contact nothing but the tests' own servers. */
const QUIET = {
  'app.normandy.enabled': false,
  'app.update.disabledForTesting': true,
  'browser.region.update.enabled': false,
  'browser.safebrowsing.downloads.enabled': false,
  'browser.safebrowsing.malware.enabled': false,
  'browser.safebrowsing.phishing.enabled': false,
  'browser.search.update': false,
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'datareporting.usage.uploadEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.getAddons.cache.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'extensions.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.dns.disabled': true,
  'network.proxy.type': 0,
  'network.trr.mode': 5,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
  'toolkit.telemetry.enabled': false,
};

function findFirefox() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const places = [
    ...['firefox', 'firefox-esr'].flatMap((name) => folders.map((folder) => join(folder, name))),
    '/Applications/Firefox.app/Contents/MacOS/firefox',
    'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
  ];
  const found = process.env.THROUGHLINE_FIREFOX ?? places.find((path) => existsSync(path));
  if (found) return found;
  throw new Error('No Firefox was found. Install it, or set THROUGHLINE_FIREFOX to its path.');
}

/** The installed Firefox with a new profile, driven through WebDriver BiDi. */
export const launchFirefox = (downloads: string, preferences: Record<string, unknown> = {}) =>
  puppeteer.launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    timeout: 90_000,
    defaultViewport: { width: 1280, height: 860 },
    // A release of Firefox heeds `services.settings.server` only with this.
    env: { ...process.env, MOZ_DISABLE_NONLOCAL_CONNECTIONS: '1' },
    extraPrefsFirefox: {
      ...QUIET,
      // So a page that loads with its host cut off has come from the offline copy.
      'browser.cache.disk.enable': false,
      'browser.cache.memory.enable': false,
      'browser.download.dir': downloads,
      'browser.download.folderList': 2,
      'browser.download.alwaysOpenPanel': false,
      // A headless Firefox otherwise claims to have no mouse.
      'ui.primaryPointerCapabilities': 6,
      ...preferences,
    },
  });
