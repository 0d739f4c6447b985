import { expect } from '@playwright/test';
import { bundleElement } from '../../tooling/build/element';
import type { Files } from '../../tooling/fileServer';
import { blockIn } from '../packaging/manual';
import { CORS, pageOf, test } from '../packaging/sites';
import { watchForGlide } from '../packaging/watchForGlide';
import { ENGINES, inBrowser } from './browsers';
import { DEAL, stock } from './deal';
import type { Engine } from './engine';
import { playByMouseAndKeys } from './mouseAndKeys';
import { card, type PageTable } from './pageTable';

/** It is a file of its own, since the policy allows no inline script. */
const LISTENER = `window.problems = [];
addEventListener('error', ({ message }) => problems.push(message));
addEventListener('unhandledrejection', ({ reason }) => problems.push(String(reason)));
addEventListener('solitaire-error', ({ detail }) => problems.push(detail.message));
addEventListener('securitypolicyviolation', ({ effectiveDirective, blockedURI }) => {
  // WebKit counts its own request for the site's icon against the page.
  if (!blockedURI.endsWith('/favicon.ico')) problems.push(effectiveDirective + ': ' + blockedURI);
});`;

declare const problems: string[];

const siteOf = (script: string): Files =>
  pageOf(`<script src="/listener.js"></script>
    <script type="module" src="${script}"></script>
    <solitaire-game deal="${DEAL}" draw="1" assist lang="de"></solitaire-game>`).set(
    'listener.js',
    LISTENER,
  );

/** Gives the problems that the page has heard of since its reload. */
async function playElement(engine: Engine, table: PageTable): Promise<string[]> {
  await test.step('styles', async () => {
    const [main] = await table.find('.kl-main');
    expect(main.backgroundImage).toContain('radial-gradient');
    const cards = await table.find('.kl-card');
    expect(cards.map(({ position }) => position)).toEqual(Array(52).fill('absolute'));
  });

  await test.step('glide', async () => {
    await engine.evaluate(watchForGlide);
    await table.focus();
    // Cards jump until the code for the glides has arrived.
    await expect(async () => {
      await engine.press(' ');
      await table.expectOver(stock[0], 'waste');
      await engine.press('u');
      await table.expectCount(card(stock[0]), 0);
      await table.settled();
      expect(await engine.evaluate(() => window.hasGlided)).toBe(true);
    }).toPass({ timeout: 30_000 });
    expect(await engine.evaluate(() => problems)).toEqual([]);
  });

  await playByMouseAndKeys(engine, table, 'Tipp:');
  return engine.evaluate(() => [...new Set(problems)]);
}

let folder: Files;
test.beforeAll(async () => {
  folder = await bundleElement();
});

const ADDITIONS = { 'as it is': '', 'with Trusted Types': "; require-trusted-types-for 'script'" };

for (const [name, start] of Object.entries(ENGINES)) {
  test(`${name} plays the element from another origin`, async ({ serve }) => {
    const cdn = await serve('/solitaire/', folder, CORS);
    const site = await serve('/', siteOf(`${cdn.url}element.js`));
    await inBrowser(start, site.url, async (engine, table) => {
      expect(await playElement(engine, table)).toEqual([]);
    });
  });

  for (const [addition, directive] of Object.entries(ADDITIONS)) {
    test(`${name} plays the element under the manual's policy, ${addition}`, async ({ serve }) => {
      const [header, policy] = blockIn('docs/element.md', /^Content-Security-Policy:/)
        .trim()
        .split(': ');
      const files = new Map([...folder, ...siteOf('/element.js')]);
      const site = await serve('/', files, { [header]: policy + directive });
      await inBrowser(start, site.url, async (engine, table) => {
        // A browser that knows Trusted Types refuses the worker, as the manual says.
        const isRefused = directive && (await engine.evaluate(() => 'trustedTypes' in window));
        const refusals = isRefused ? ['require-trusted-types-for: trusted-types-sink'] : [];
        expect(await playElement(engine, table)).toEqual(refusals);

        const isInlineStyleRefused = await engine.evaluate(() => {
          const style = Object.assign(document.createElement('style'), { textContent: 'p {}' });
          return document.head.appendChild(style).sheet === null;
        });
        expect(isInlineStyleRefused, 'the policy is in force').toBe(true);
      });
    });
  }
}
