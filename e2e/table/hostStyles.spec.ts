import { expect } from '@playwright/test';
import { test, type Table } from './driver';
import { everyScreen } from './everyScreen';
import { CMS_SHEET, FRAMEWORK_SHEET } from './hostSheets';

/** The root's own box is the host's to style. */
const style = { position: 'fixed', inset: 0, maxWidth: 'none', margin: 0, padding: 0, border: 0 };

interface Sheet {
  name: string;
  css: string;
  className?: string;
}

/** Takes Tailwind's sheet off the page, and returns it with the others that are to be tried. */
async function hostSheets({ page }: Table): Promise<Sheet[]> {
  const css = await page.locator('#tailwind').evaluate((element: HTMLStyleElement) => {
    element.disabled = true;
    return element.textContent;
  });
  expect(css).toContain('--tw-prose-body');
  const unlayered = css.replaceAll(/@layer \w+ \{/g, '@media all {');
  return [
    { name: 'Tailwind 4', css },
    { name: 'unlayered Tailwind', css: unlayered, className: 'prose prose-invert prose-lg' },
    { name: 'a framework', css: FRAMEWORK_SHEET },
    { name: 'a CMS theme', css: CMS_SHEET },
  ];
}

/** Every computed property that a sheet changes, on one element of each kind inside the table. */
const changesUnder = (table: Table, sheets: Sheet[], leftOut = 'style') =>
  table.root.evaluate(
    (root, [all, leftOut]) => {
      const nameOf = (part: Element) => [part.localName, ...part.classList].join('.');
      const parts = new Map(
        [...root.querySelectorAll(`:not(style, [hidden], ${leftOut})`)].map((part) => [
          `${nameOf(part.parentElement!)} > ${nameOf(part)}`,
          part,
        ]),
      );
      const properties = [...getComputedStyle(root)].filter((name) => !name.startsWith('--'));
      const pseudos = ['::before', '::after', '::marker', '::first-letter', '::placeholder'];
      function look() {
        root.getAnimations({ subtree: true }).forEach((animation) => animation.finish());
        return [...parts].flatMap(([name, part]) => {
          const own = getComputedStyle(part);
          const drawn = pseudos.filter((pseudo) =>
            /letter|placeholder/.test(pseudo)
              ? part.matches(pseudo === '::placeholder' ? '[placeholder]' : 'p')
              : !/none|normal/.test(getComputedStyle(part, pseudo).content),
          );
          return [
            ...properties.map(
              (property) => `${name} ${property}: ${own.getPropertyValue(property)}`,
            ),
            ...drawn.map((pseudo) => {
              const { content, color, font } = getComputedStyle(part, pseudo);
              return `${name}${pseudo} ${content} ${color} ${font}`;
            }),
          ];
        });
      }
      const bare = new Set(look());
      return all.flatMap(({ name, css, className = 'prose' }) => {
        const sheet = document.body.appendChild(document.createElement('style'));
        sheet.textContent = css;
        root.parentElement!.className = className;
        const changes = look().filter((line) => !bare.has(line));
        sheet.remove();
        return changes.map((line) => `${name}: ${line}`);
      });
    },
    [sheets, leftOut] as const,
  );

test("no host's sheet changes the table, a prompt, a dialog or the review", async ({ table }) => {
  for await (const screen of everyScreen(table, { host: 'prose', props: { style } })) {
    // What lies beneath a dialog is one of the earlier screens.
    expect
      .soft(await changesUnder(table, await hostSheets(table), '[inert] *'), screen)
      .toEqual([]);
  }
});

test('nor the marks that only other games have', async ({ table }) => {
  for (const game of ['convergence', 'pyramid']) {
    const props = { style, reducedMotion: true, theme: 'paper', chrome: { panel: false } };
    await table.open({ game, host: 'prose', options: { deal: 1 }, props });
    expect.soft(await changesUnder(table, await hostSheets(table)), game).toEqual([]);
  }
});

test('`not-prose` keeps out a Tailwind whose every rule is important', async ({ table, page }) => {
  const props = { style, className: 'not-prose', reducedMotion: true };
  await table.open({ host: 'prose', options: { deal: 1 }, props });
  const [{ css }] = await hostSheets(table);
  const important = css.replace(/@layer utilities \{[^]*/, (rules) =>
    rules.replaceAll(';', ' !important;'),
  );
  await page.evaluate(() => store.getState().run('statistics'));
  await expect(page.getByRole('table')).toBeVisible();
  const sheets = [{ name: 'important', css: important }];
  expect(await changesUnder(table, sheets)).toEqual([]);
  await table.root.evaluate((root) => root.classList.remove('not-prose'));
  expect(await changesUnder(table, sheets)).not.toEqual([]);
});

test('a host still styles what the DOM contract names, and sets the properties', async ({
  table,
}) => {
  const css = `.mine { --kl-ink: rgb(1, 2, 3); --kl-font: Georgia; border-radius: 12px }
    [data-card='AH'] { outline: 3px solid red }
    .mine [data-pile] { border-color: blue }
    [role='status'] { color: lime }`;
  await table.open({ options: { deal: 1 }, props: { className: 'mine' }, css });
  await expect(table.root).toHaveCSS('border-radius', '12px');
  await expect(table.card('AH')).toHaveCSS('outline-width', '3px');
  await expect(table.slot('waste')).toHaveCSS('border-top-color', 'rgb(0, 0, 255)');
  await expect(table.status()).toHaveCSS('color', 'rgb(0, 255, 0)');
  const button = table.root.getByRole('button', { name: 'New game' });
  await expect(button).toHaveCSS('color', 'rgb(1, 2, 3)');
  await expect(button).toHaveCSS('font-family', 'Georgia');
});

test("the page's own rules reach the markup in a slot", async ({ table }) => {
  const css = '.own { margin: 7px; color: red } .own::before { content: "→" }';
  await table.open({ options: { deal: 1 }, props: { slots: { panel: 'Ours' } }, css });
  const look = await table.root.getByText('Ours').evaluate((slot) => {
    const own = slot.appendChild(Object.assign(document.createElement('p'), { className: 'own' }));
    const { margin, color } = getComputedStyle(own);
    return [margin, color, getComputedStyle(own, '::before').content];
  });
  expect(look).toEqual(['7px', 'rgb(255, 0, 0)', '"→"']);
});

test('a hidden or inert parent still hides or stills the table, and its language reaches the text', async ({
  table,
  page,
}) => {
  await table.open({ options: { deal: 1 }, props: { lang: 'ja' } });
  const button = table.root.locator('.kl-newGame');
  await expect(button).toHaveCSS('-webkit-locale', '"ja"');
  await page.evaluate(() => (document.body.inert = true));
  await button.focus();
  await expect(button).not.toBeFocused();
  await page.evaluate(() => (document.body.style.visibility = 'hidden'));
  await expect(button).toBeHidden();
  await expect(table.card('AH')).toBeHidden();
});

test("the reset leaves a deck's own labels for the ranks at their size", async ({ table }) => {
  await table.open({ options: { deal: 1 }, props: { deck: { ranks: { Q: 'D' } } } });
  const label = table.card('QH').locator('text').first();
  await expect(label).toHaveCSS('font-size', `${await label.getAttribute('font-size')}px`);
});
