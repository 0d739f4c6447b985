// A player wanders through the demo at random, and must never lose a game that has a move in it.
// The test knows only what the page shows, and uses only the page's own controls.
import { expect, type Page } from '@playwright/test';
import { createRandom } from '#core/cards/random';
import { test } from './seededTest';
import { demoUrl } from './servers';

const STEPS = 45;
const DAY_MS = 86_400_000;

test.use({
  baseURL: demoUrl,
  serviceWorkers: 'block',
  reducedMotion: 'reduce',
  timezoneId: 'Pacific/Auckland',
  viewport: { width: 900, height: 640 },
});

/** The game on the table. `place` says which of the player's games it is. */
async function look(page: Page) {
  await page.locator('[data-game][data-state="playing"]').waitFor();
  return page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    const text = (selector: string) => document.querySelector(selector)?.textContent ?? '';
    const date = document.querySelector<HTMLTimeElement>('.kl-heading time')?.dateTime;
    const name = text('.kl-heading span');
    const figure = [...document.querySelectorAll('dt')].find((dt) => dt.textContent === 'Moves');
    const cards = [...document.querySelectorAll<HTMLElement>('[data-game] [data-card]')];
    const link = /[?&]deal=\d/.test(location.search) ? location.search : undefined;
    return {
      place: date ? `${date} ${name}` : (link ?? 'own'),
      date,
      link,
      name,
      moves: Number(figure!.nextElementSibling!.textContent),
      cards: cards.map(({ dataset }) => dataset.card).sort(),
    };
  });
}

for (const { seed, home, rule, values } of [
  { seed: 1, home: '/?', rule: 'draw', values: ['1', '3'] },
  { seed: 2, home: '/?', rule: 'draw', values: ['1', '3'] },
  { seed: 3, home: '/?game=spider&', rule: 'suits', values: ['1', '2'] },
]) {
  test(`no game is lost on a walk from ${home} (seed ${seed})`, async ({ page }) => {
    test.slow();
    const random = createRandom(seed);
    const pick = <T>(items: T[]) => items[Math.floor(random() * items.length)]!;
    const table = page.getByRole('application');
    const dialog = page.getByRole('dialog');
    const header = (name: string) => page.getByRole('banner').getByRole('link', { name });
    const errors: Error[] = [];
    page.on('pageerror', (error) => errors.push(error));

    // Early in a month, so that every day of the walk is on one page of the calendar.
    let now = Date.parse('2027-03-02T23:50:00+13:00');
    await page.clock.setFixedTime(now);
    await page.goto(home);
    let shown = await look(page);
    /** The games that have a move in them, and that the player has not agreed to give up. */
    const kept = new Map<string, typeof shown>();

    async function action(label: string) {
      await table.press('Control+k');
      await dialog.getByRole('combobox').fill(label);
      await page.keyboard.press('Enter');
      // The list stays open if the action is disabled.
      if (await dialog.getByRole('combobox').isVisible()) await page.keyboard.press('Escape');
    }
    async function chooseRule(value: string) {
      await action('Settings');
      await dialog.getByRole('radio', { name: value, exact: true }).press('Space');
      await page.keyboard.press('Escape');
    }
    async function openDay(day?: number) {
      await action('Calendar');
      await dialog.getByRole('grid').waitFor();
      const days = dialog.getByRole('grid').locator('button:enabled');
      const index = day ? day - 1 : Math.floor(random() * (await days.count()));
      await days.nth(index).press('Enter');
    }
    async function answer() {
      if (!(await page.getByRole('group', { name: 'Give up this game?' }).isVisible())) return;
      const agrees = random() < 0.5;
      if (agrees) kept.delete(shown.place);
      await table.press(agrees ? 'Enter' : 'Escape');
    }
    const goHome = async () => (await header('My game').isVisible()) && header('My game').click();

    async function move() {
      await table.press('Space');
      const game = await look(page);
      if (game.moves) kept.set(game.place, game);
    }
    const steps = {
      friendsLink: () =>
        page.goto(`${home}deal=${pick([7, 24])}${pick(['', `&${rule}=${pick(values)}`])}`),
      dailyLink: () => page.goto(`${home}deal=daily${pick(['', `&${rule}=${pick(values)}`])}`),
      dailyInHeader: () => header('Daily deal').click(),
      dailyAction: () => action('Daily deal'),
      calendar: () => openDay(),
      goHome,
      newGame: () => table.press('n').then(answer),
      restart: () => action('Restart').then(answer),
      async chooseDeal() {
        await action('Choose a deal');
        await dialog.getByRole('textbox').fill(pick(['24', '99']));
        if (await dialog.getByText('given up').isVisible()) kept.delete(shown.place);
        await page.keyboard.press('Enter');
      },
      settings: () => chooseRule(pick(values)),
      reload: () => page.reload(),
      async midnight() {
        await page.clock.setFixedTime((now += DAY_MS));
        if (random() < 0.5) await page.reload();
      },
      async acceptOffer() {
        const finish = table.getByRole('button', { name: /^Finish .*\d/ });
        if (await finish.isVisible()) await finish.press('Enter');
      },
    };

    const kinds = new Set<string>();
    for (let count = 0; count < STEPS; count++) {
      const [name, step] = pick(Object.entries(steps));
      await test.step(name, step);
      shown = await look(page);
      expect(shown, `after ${name}`).toEqual(kept.get(shown.place) ?? { ...shown, moves: 0 });
      if (random() < 0.6) await move();
      kinds.add(shown.date ? 'day' : shown.link ? 'link' : 'own');
    }

    await page.clock.setFixedTime((now += DAY_MS));
    await page.goto(home);
    for (const game of kept.values()) {
      await look(page);
      if (game.link) await page.goto(`/${game.link}`);
      else if (!game.date) await goHome();
      else {
        await chooseRule(game.name.match(/\d/)![0]);
        await openDay(Number(game.date.slice(-2)));
      }
      await expect.poll(() => look(page)).toEqual(game);
    }
    expect([kinds.size, kept.size > 3, errors]).toEqual([3, true, []]);
  });
}
