import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { ElementHandle, Page } from 'puppeteer-core';
import { expect, vi } from 'vitest';

const PATIENCE = { timeout: 40_000, interval: 200 };

export interface GivenFile {
  name: string;
  buffer: Buffer;
}

/** Uses the page by what it says. Puppeteer's own waiting needs `eval`, which the page forbids. */
export class Person {
  constructor(
    readonly page: Page,
    private readonly folders: { given: string; saved: string },
  ) {}

  /** The first that is visible and enabled, and whose text matches. */
  private find(selector: string, { source }: RegExp) {
    return vi.waitFor(async () => {
      const found = await this.page.evaluateHandle(
        (selector, source) =>
          [...document.querySelectorAll<HTMLElement>(selector)].find(
            (each) =>
              each.checkVisibility() &&
              !each.matches(':disabled') &&
              RegExp(source).test(each.ariaLabel ?? each.innerText.trim()),
          ),
        selector,
        source,
      );
      const element = found.asElement() as ElementHandle<HTMLElement> | null;
      if (!element) throw new Error(`No ${selector} says /${source}/ in:\n${await this.text()}`);
      return element;
    }, PATIENCE);
  }

  text = () => this.page.evaluate(() => document.body.innerText);

  sees = (text: string | RegExp) => expect.poll(this.text).toMatch(text);

  goesTo = (route: string) => this.page.evaluate((hash) => void (location.hash = hash), route);

  async clicks(name: RegExp, among = 'button, a, label') {
    await (await this.find(among, name)).click();
  }

  unfolds = (summary: RegExp) => this.clicks(summary, 'summary');

  async field(label: RegExp) {
    const found = await this.find('label', label);
    return found.evaluateHandle((each) => (each as HTMLLabelElement).control as HTMLInputElement);
  }

  async types(label: RegExp, text: string) {
    const field = await this.field(label);
    await field.evaluate((input) => input.select());
    await field.type(text);
  }

  async selects(label: RegExp, value: string) {
    await (await this.field(label)).select(value);
  }

  async gives(button: RegExp, files: GivenFile[]) {
    await mkdir(this.folders.given, { recursive: true });
    const paths = files.map(({ name }) => join(this.folders.given, name));
    await Promise.all(files.map(({ buffer }, at) => writeFile(paths[at]!, buffer)));
    await this.givesPaths(button, paths);
  }

  /** To the input behind a button. The protocol cannot choose a folder, so it gives its files. */
  async givesPaths(button: RegExp, paths: string[]) {
    const input = await (
      await this.find('button', button)
    ).evaluateHandle((each) => each.nextElementSibling as HTMLInputElement);
    await input.evaluate((each) => void (each.webkitdirectory = false));
    await input.uploadFile(...paths);
  }

  async saves(button: RegExp): Promise<GivenFile> {
    const { saved } = this.folders;
    await this.clicks(button);
    return vi.waitFor(async () => {
      const names = await readdir(saved);
      const buffer = await readFile(join(saved, names[0]!));
      // Firefox makes an empty file first, and writes to a second one.
      if (names.length > 1 || !buffer.length) throw new Error('The download has not ended.');
      await rm(join(saved, names[0]!));
      return { name: names[0]!, buffer };
    }, PATIENCE);
  }
}
