import { expect, type Locator, type Page } from '@playwright/test';
import { axe } from '../axe';
import { test } from './driver';
import { everyScreen } from './everyScreen';

// Nothing here is about motion, and each deal would take a second.
test.use({ reducedMotion: 'reduce' });

const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

const STANDING = 'How the game stands';

async function expectNoViolation(page: Page) {
  const { violations } = await axe(page).withTags(WCAG).analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
}

async function runAction(page: Page, name: string) {
  await page.keyboard.press('Control+k');
  await page.getByRole('combobox').fill(name);
  await page.keyboard.press('Enter');
}

test('Tab passes through the table and its buttons, and out', async ({ table, page }) => {
  await table.open({ options: { deal: 1 }, host: 'withInput' });
  await page.getByLabel('before').focus();
  await page.keyboard.press('Tab');
  await expect(table.root).toBeFocused();
  await expect(table.root.locator('.kl-ring')).toBeVisible();
  await page.keyboard.press('Tab');
  await expect(page.getByRole('document', { name: STANDING })).toBeFocused();
  for (const name of ['Undo', 'New game', 'Actions']) {
    await page.keyboard.press('Tab');
    await expect(page.getByRole('button', { name })).toBeFocused();
  }
  await page.keyboard.press('Enter');
  await expect(page.getByRole('combobox')).toBeFocused();
  await page.keyboard.press('Tab');
  await expect(page.getByLabel('after')).toBeFocused();
  await table.root.getByRole('button', { name: 'Close' }).click();
  await expect(table.root).toBeFocused();
  await table.card('AH').click();
  await expect(table.root.locator('.kl-ring')).toHaveCount(0);
});

test('all text is reached in one of the ways that ARIA allows inside an application', async ({
  table,
}) => {
  for await (const screen of everyScreen(table)) {
    const stranded = await table.root.evaluate((root) => {
      const controls = [root, ...root.querySelectorAll('[tabindex], button, input')];
      const reached = controls.flatMap((control) => [
        ...(control.matches('[role=document][tabindex="0"], [role=listbox], button')
          ? [control]
          : []),
        ...(control.ariaDescribedByElements ?? []),
        ...(control.ariaLabelledByElements ?? []),
        ...(control instanceof HTMLInputElement ? control.labels! : []),
      ]);
      // A question is the name of the group that holds its answers.
      const isGroupName = (part: Element) => part.parentElement!.ariaLabel === part.textContent;
      return [...root.querySelectorAll(':not(style)')]
        .filter((part) =>
          [...part.childNodes].some((node) => node instanceof Text && node.data.trim()),
        )
        .filter((part) => !part.closest('[inert], [aria-hidden], [aria-live=polite]'))
        .filter((part) => !isGroupName(part) && !reached.some((each) => each.contains(part)))
        .map((part) => part.textContent);
    });
    expect.soft(stranded, screen).toEqual([]);
  }
});

for (const panel of [true, false]) {
  test(`one Tab reaches the figures in mid-game, with the panel ${panel ? 'shown' : 'hidden'}`, async ({
    table,
    page,
  }) => {
    const options = { deal: 1, scoring: 'standard', assist: true };
    await table.open({ options, props: { showVerdict: true, chrome: { panel } } });
    const standing = page.getByRole('document', { name: STANDING });
    const isOnShow = () => standing.evaluate((part) => getComputedStyle(part).clipPath === 'none');
    await table.root.press('Space');
    expect(await isOnShow()).toBe(panel);
    await page.keyboard.press('Tab');
    await expect(standing).toBeFocused();
    expect(await isOnShow()).toBe(true);
    await expect(standing).toContainText(/Score ?0.*Moves ?1.*Time ?0:\d\d.*Winnable ?(Yes|No)/);
    await expect(standing).toHaveAccessibleDescription(await table.read('status'));
    await expectNoViolation(page);
  });
}

test('after a click on the panel, the keys still play', async ({ table, page }) => {
  await table.open({ options: { deal: 1 } });
  await page.getByText('Moves').click();
  await page.keyboard.press('Space');
  expect(await table.read('moveCount')).toBe(1);
});

for (const [theme, viewport] of Object.entries({
  felt: { width: 1280, height: 800 },
  paper: { width: 320, height: 568 },
  midnight: { width: 568, height: 320 },
})) {
  test(`every dialog passes axe and gives the focus back: ${theme}`, async ({ table, page }) => {
    await page.setViewportSize(viewport);
    const props = { theme, autoFocus: true, reducedMotion: true };
    await table.open({ options: { deal: 1, assist: true }, props });
    await expectNoViolation(page);
    for (const name of ['Settings', 'Statistics', 'How to play', 'Choose a deal', 'Actions']) {
      if (name === 'Actions') await page.keyboard.press('Control+k');
      else await runAction(page, name);
      await expect(page.getByRole('dialog', { name }).locator(':focus')).toHaveCount(1);
      await expectNoViolation(page);
      await page.keyboard.press('Escape');
      await expect(table.root).toBeFocused();
    }
    expect(await table.eventsOf('exit')).toEqual([]);
  });
}

for (const forcedColors of ['none', 'active'] as const) {
  test(`suits, targets and the ring differ in shape, forced colours: ${forcedColors}`, async ({
    table,
    page,
  }) => {
    await page.emulateMedia({ forcedColors });
    await table.open({ options: { deal: 1 }, css: 'html { filter: grayscale(1) }' });
    const line = (marker: Locator) =>
      marker.evaluate((element) => {
        const { outlineStyle, outlineWidth } = getComputedStyle(element);
        return `${outlineStyle} ${outlineWidth}`;
      });
    await table.root.press('6');
    await page.keyboard.press('Enter');
    const lines = [await line(page.locator('.kl-ring')), await line(page.locator('.kl-target'))];
    const [from, to] = await table.ends({ from: 'tableau-7', to: 'foundation-1', count: 1 });
    await table.startDrag(from!, to!);
    lines.push(await line(page.locator('[data-over]')));
    expect(new Set(lines).size).toBe(3);
    expect(lines.join()).not.toContain('none');

    const look = (id: string) =>
      table.card(id).evaluate((card) => {
        const { color, backgroundColor } = getComputedStyle(
          card.querySelector('.kl-pips')!.closest('span')!,
        );
        return { color, backgroundColor, shape: card.querySelector('.kl-pips')!.getAttribute('d') };
      });
    const [heart, spade] = [await look('AH'), await look('AS')];
    expect(heart.shape).not.toBe(spade.shape);
    expect(heart.color).not.toBe(spade.color);
    expect(heart.backgroundColor).toBe('rgb(255, 255, 255)');
  });
}

test('when asked to give up, the ring is on the button that Enter presses', async ({
  table,
  page,
}) => {
  await table.open({ options: { deal: 1 } });
  for (const key of ['Tab', 'Space', 'n']) await page.keyboard.press(key);
  const answer = (name: string) => table.root.locator('.kl-prompt').getByRole('button', { name });
  await expect(answer('New game')).toHaveCSS('outline-width', '2px');
  await expect(answer('Keep playing')).toHaveCSS('outline-width', '1px');
});
