import { expect, test, type BrowserContext, type Page } from '@playwright/test';
import { axe } from './axe';
import { demoUrl } from './servers';

const address = `${demoUrl}/?game=crown-rush`;

// A click waits for each glide to end. A test that needs the motion asks for it.
test.use({ reducedMotion: 'reduce' });

const game = (page: Page) => page.locator('[data-game="crown-rush"]');
const table = (page: Page) => game(page).locator('[data-step]');
const status = (page: Page) => game(page).getByRole('status');
const alert = (page: Page) => game(page).getByRole('alert');
const button = (page: Page, name: string | RegExp) => game(page).getByRole('button', { name });

/** With seed 1, two sensible players finish in five turns, and Player 1 wins. */
async function fixSeed(context: BrowserContext, word = 1) {
  await context.addInitScript((first) => {
    const real = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = (array) =>
      array instanceof Uint32Array ? Uint32Array.of(first, 0, 0, 0) : real(array);
  }, word);
}

async function setUp(page: Page, mode: string, players: number) {
  await page.goto(address);
  await page.getByRole('radio', { name: mode }).check();
  await page.getByRole('radio', { name: `${players} players` }).check();
  await button(page, /^(Deal|Open a room)$/).click();
}

async function openRoom(host: Page, players = 2) {
  await setUp(host, 'Across tabs', players);
  const guests: Page[] = [];
  for (let awaited = players - 1; awaited > 0; awaited--) {
    await expect(status(host)).toContainText(`Waiting for ${awaited} more`);
    await expect(game(host)).toContainText('holds the match and can see all of it');
    const opened = host.context().waitForEvent('page');
    await host.getByRole('link', { name: 'Open a new tab' }).click();
    guests.push(await opened);
  }
  for (const tab of [host, ...guests]) await expect(table(tab)).toBeVisible();
  return guests;
}

/** The hand as a screen reader hears it. */
async function handOf(page: Page) {
  const name = await page.getByRole('group', { name: /^Your hand/ }).getAttribute('aria-label');
  return name.replace('Your hand: ', '').split(', ');
}

type Input = 'pointer' | 'keys';

const use = (page: Page, by: Input, key: string) =>
  by === 'keys'
    ? page.keyboard.press(key)
    : page.locator(`[aria-keyshortcuts="${key.toUpperCase()}"]`).click();

/** Picks up a sensible card, going by the accessible names alone, and says which to discard. */
async function pickUp(page: Page, by: Input) {
  const ranks = async () => (await handOf(page)).map((name) => name.split(' ')[0]);

  await expect(status(page)).toContainText('Your turn');
  const top = (await button(page, /^Take the/).getAttribute('aria-label')).split(' ')[2];
  await use(page, by, (await ranks()).includes(top) ? 't' : 'd');
  await expect(status(page)).toHaveText(/You (drew|took) the \w+ of \w+\. Discard a card\./);
  const held = await ranks();
  const copies = held.map((rank) => held.filter((other) => other === rank).length);
  return String(copies.indexOf(Math.min(...copies)) + 1);
}

async function takeTurn(page: Page, by: Input = 'pointer') {
  await use(page, by, await pickUp(page, by));
}

async function expectAccessible(page: Page) {
  const { violations } = await axe(page).include('[data-game]').analyze();
  expect(violations).toEqual([]);
}

let errors: string[];
test.beforeEach(async ({ context }) => {
  errors = [];
  context.on('weberror', (error) => errors.push(error.error().message));
  context.on('console', (line) => line.type() === 'error' && errors.push(line.text()));
  await fixSeed(context);
});
test.afterEach(() => expect(errors).toEqual([]));

test.describe('against bots', () => {
  test('a match is won by keys and speech alone, with the cascade', async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await setUp(page, 'Bots', 2);
    await expect(button(page, /^Draw/)).toBeFocused();
    await page.keyboard.press('ArrowLeft');
    await expect(button(page, /^Discard/).last()).toBeFocused();
    await page.keyboard.press('Enter');
    await expect(status(page)).toContainText('You must pick up a card before you discard.');
    await expect(table(page)).toHaveAttribute('data-step', '0');

    for (let turn = 0; turn < 3; turn++) await takeTurn(page, 'keys');
    await expect(status(page)).toHaveText(/You win with three \w+s!/);
    await expect(game(page).locator('canvas[aria-hidden]:not([role=img] *)')).toBeVisible();
    await expect(button(page, 'Play again')).toBeFocused();
    await expectAccessible(page);
    await page.keyboard.press('Enter');
    await expect(table(page)).toHaveAttribute('data-step', '0');
    await expect(button(page, /^Draw/)).toBeFocused();
  });

  for (const reducedMotion of ['no-preference', 'reduce'] as const) {
    test(`a card glides unless motion is reduced (${reducedMotion})`, async ({ page }) => {
      await page.emulateMedia({ reducedMotion });
      await setUp(page, 'Bots', 2);
      const card = await page.locator('[data-zone="discard"]').elementHandle();
      const glides = () => card.evaluate((element) => element.getAnimations().length);
      const height = async () => (await card.boundingBox()).y;
      await card.waitForElementState('stable');
      await expect.poll(glides).toBe(0);
      const onPile = await height();

      // Animations are frozen, since a busy machine may paint no frame of a glide.
      const devtools = await page.context().newCDPSession(page);
      await devtools.send('Animation.setPlaybackRate', { playbackRate: 0 });
      await page.keyboard.press('t');
      await expect.poll(() => card.getAttribute('data-zone')).toBe('hand');
      if (reducedMotion === 'no-preference') {
        await expect.poll(glides).toBeGreaterThan(0);
        expect(await height()).toBeLessThan(onPile + 100);
        await devtools.send('Animation.setPlaybackRate', { playbackRate: 1 });
      }
      await expect.poll(height).toBeGreaterThan(onPile + 100);
    });
  }

  for (const [width, height] of [
    [320, 568],
    [568, 320],
    [1280, 800],
  ]) {
    test(`four players fit at ${width}×${height}, with no axe violation`, async ({ page }) => {
      await page.setViewportSize({ width, height });
      await page.goto(address);
      await expect(button(page, 'Deal')).toBeInViewport({ ratio: 1 });
      await expectAccessible(page);
      await setUp(page, 'Bots', 4);
      await button(page, /^Draw/).click();
      await expect(page.locator('[data-zone="hand"]')).toHaveCount(4);
      for (const part of await game(page).locator('[data-zone], button, [role=status]').all()) {
        await expect(part).toBeInViewport({ ratio: 0.99 });
      }
      await expectAccessible(page);
    });
  }
});

test('in hot-seat no hand is in the DOM while the device is being passed', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await setUp(page, 'Hot-seat', 2);
  for (let turn = 0; turn < 5; turn++) {
    const player = `Player ${(turn % 2) + 1}`;
    await expect(game(page)).toContainText(`Pass the device to ${player}`);
    await expect(game(page).locator('[data-card], [data-zone], [role=img]')).toHaveCount(0);
    expect(await game(page).innerHTML()).not.toMatch(/of (spades|hearts|diamonds|clubs)/);
    if (turn === 0) await expectAccessible(page);
    await page.keyboard.press('Enter');
    await expect(game(page)).toContainText(`${player}’s hand`);
    await expect(page.locator('[data-zone="hand"] [data-card]')).toHaveCount(3);
    await expect(page.locator('[data-zone="opponent"] [data-card]')).toHaveCount(0);
    await takeTurn(page, 'keys');
  }
  await expect(status(page)).toContainText('Player 1 wins with three');
});

test.describe('on one device', () => {
  test('a match against bots resumes after a reload, until the player leaves it', async ({
    page,
  }) => {
    await setUp(page, 'Bots', 2);
    await takeTurn(page);
    await expect(table(page)).toHaveAttribute('data-step', '4');
    const hand = await handOf(page);
    await page.reload();
    await expect(table(page)).toHaveAttribute('data-step', '4');
    expect(await handOf(page)).toEqual(hand);

    await button(page, 'Leave').click();
    await expect(button(page, 'Keep playing')).toBeFocused();
    await expectAccessible(page);
    await page.keyboard.press('d');
    await button(page, 'End the match').click();
    await page.reload();
    await expect(button(page, 'Deal')).toBeVisible();
  });

  test('hot-seat resumes behind the pass screen, which can be left', async ({ page }) => {
    await setUp(page, 'Hot-seat', 2);
    await page.keyboard.press('Enter');
    await takeTurn(page, 'keys');
    await page.reload();
    await expect(game(page)).toContainText('Pass the device to Player 2');
    await expect(game(page).locator('[data-card]')).toHaveCount(0);
    await button(page, 'Leave').click();
    await button(page, 'End the match').click();
    await expect(button(page, 'Deal')).toBeVisible();
  });

  test('keys still work after a click on either bar', async ({ page }) => {
    await setUp(page, 'Bots', 2);
    await page.getByRole('heading', { name: 'Against bots' }).click();
    await page.keyboard.press('d');
    await expect(status(page)).toContainText('You drew');
    await page.getByRole('banner').click({ position: { x: 2, y: 2 } });
    await page.keyboard.press('1');
    await expect(table(page)).not.toHaveAttribute('data-step', '1');
  });

  test('a letter key works by its place on a Russian layout', async ({ page, context }) => {
    await setUp(page, 'Bots', 2);
    await expect(status(page)).toContainText('Your turn');
    const devtools = await context.newCDPSession(page);
    await devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', key: 'в', code: 'KeyD' });
    await expect(status(page)).toContainText('You drew');
  });

  /** Both presses get their times here, so that a busy machine cannot pull them apart. */
  async function pressTwice(
    page: Page,
    send: (timestamp: number) => Promise<unknown>,
    after: () => Promise<void>,
  ) {
    const now = Date.now() / 1000;
    await send(now - 0.45);
    await after();
    await send(now);
    await after();
    await page.waitForTimeout(650);
  }

  test('a second Enter does not show a hand, draw, discard or clear the result', async ({
    page,
    context,
  }) => {
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    const devtools = await context.newCDPSession(page);
    async function enter(timestamp: number) {
      const key = { key: 'Enter', code: 'Enter', windowsVirtualKeyCode: 13, timestamp };
      await devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', text: '\r', ...key });
      await devtools.send('Input.dispatchKeyEvent', { type: 'keyUp', ...key });
    }
    const enterTwice = (focused: string | RegExp) =>
      pressTwice(page, enter, () => expect(button(page, focused).last()).toBeFocused());

    await page.goto(address);
    await page.getByRole('radio', { name: 'Hot-seat' }).check();
    await button(page, 'Deal').focus();
    await enterTwice(/^Show Player 1/);
    await enterTwice(/^Draw/);
    await enterTwice(/^Discard/);
    await expect(table(page)).toHaveAttribute('data-step', '1');

    await page.evaluate(() => sessionStorage.clear());
    await setUp(page, 'Bots', 2);
    for (let turn = 0; turn < 2; turn++) await takeTurn(page, 'keys');
    await page.locator(`[aria-keyshortcuts="${await pickUp(page, 'keys')}"]`).focus();
    await enterTwice('Play again');
    await expect(status(page)).toContainText('You win');
  });

  test('a second tap does not show the first hand', async ({ page, context }) => {
    const devtools = await context.newCDPSession(page);
    await page.setViewportSize({ width: 568, height: 320 });
    await setUp(page, 'Hot-seat', 2);
    const reveal = await button(page, /^Show/).boundingBox();
    await button(page, 'Leave').click();
    // Puts Deal exactly where the next screen has its button.
    const { x, y, width, height } = reveal;
    const css = `position: fixed; left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px`;
    await button(page, 'Deal').evaluate((deal, style) => deal.setAttribute('style', style), css);
    async function tap(timestamp: number) {
      const at = { x: x + 20, y: y + 20, button: 'left', clickCount: 1, timestamp } as const;
      await devtools.send('Input.dispatchMouseEvent', { type: 'mousePressed', ...at });
      await devtools.send('Input.dispatchMouseEvent', { type: 'mouseReleased', ...at });
    }
    await pressTwice(page, tap, () => expect(button(page, /^Show/)).toBeVisible());
    await expect(table(page)).toBeHidden();
  });
});

test.describe('across tabs', () => {
  test('two tabs play to the end, through a reload of each', async ({ page: host }) => {
    const [guest] = await openRoom(host);
    await takeTurn(host);
    await takeTurn(guest);
    for (const tab of [guest, host]) {
      await expect(table(tab)).toHaveAttribute('data-step', '4');
      const hand = await handOf(tab);
      await tab.reload();
      expect(await handOf(tab)).toEqual(hand);
    }
    for (const tab of [host, guest, host]) await takeTurn(tab);
    await expect(status(host)).toContainText('You win with three');
    await expect(status(guest)).toContainText('Player 1 wins with three');

    await button(guest, 'Play again').click();
    for (const tab of [host, guest]) await expect(table(tab)).toHaveAttribute('data-step', '0');
  });

  test('the others say so when the tab that holds the match closes', async ({ page: host }) => {
    const guests = await openRoom(host, 3);
    await host.close();
    for (const guest of guests) {
      await expect(alert(guest)).toContainText('The tab that held the match has closed');
    }
    await expectAccessible(guests[0]);
  });

  test('guests get advice and a way out while the host’s tab is suspended', async ({
    page: host,
    context,
  }) => {
    await setUp(host, 'Across tabs', 2);
    await expect(status(host)).toContainText('Waiting for 1 more');
    const [guest, latecomer] = [await context.newPage(), await context.newPage()];
    await guest.goto(host.url());
    await takeTurn(host);
    await expect(table(guest)).toHaveAttribute('data-step', '2');

    // A paused tab keeps its locks and answers nothing, like one that a phone has put to sleep.
    const devtools = await context.newCDPSession(host);
    await devtools.send('Debugger.enable');
    await devtools.send('Debugger.pause');
    await latecomer.goto(host.url());
    await expect(button(latecomer, /^(Leave|Set up a new match)$/)).toBeVisible();
    await guest.keyboard.press('d');
    for (const tab of [guest, latecomer]) {
      await expect(alert(tab)).toContainText('Switch to that tab', { timeout: 20_000 });
      await expect(button(tab, 'Set up a new match')).toBeVisible();
    }
    await expectAccessible(guest);

    await devtools.send('Debugger.disable');
    await expect(status(guest)).toContainText('You drew');
    await expect(alert(guest)).toBeHidden();
    await expect(alert(latecomer)).toContainText('This room is full');
  });

  async function visit(host: Page) {
    const tab = await host.context().newPage();
    await tab.goto(host.url());
    await expect(alert(tab)).toContainText('This room is full');
    return tab;
  }

  test('a tab that was turned away gets no seat when the host reloads', async ({ page: host }) => {
    const [guest] = await openRoom(host);
    const hand = await handOf(guest);
    const stranger = await visit(host);
    // The guest's messages are held back, so that the stranger is the first to answer the host.
    const release = await guest.evaluateHandle(() => {
      const { postMessage } = BroadcastChannel.prototype;
      const released = Promise.withResolvers<void>();
      BroadcastChannel.prototype.postMessage = function (message) {
        void released.promise.then(() => postMessage.call(this, message));
      };
      return released.resolve;
    });
    await host.reload();
    await expect(button(stranger, 'Ask for Player 2’s seat')).toBeVisible();
    await release.evaluate((resolve) => resolve());
    await expect(alert(stranger)).toContainText('Every seat is taken');
    expect(await handOf(guest)).toEqual(hand);
  });

  test('two guests who are away at once get their own seats back', async ({ page: host }) => {
    const guests = await openRoom(host, 3);
    const hands = await Promise.all(guests.map(handOf));
    for (const guest of guests) await button(guest, 'Leave').click();
    await expect(game(host).getByText('(away)')).toHaveCount(2);
    for (const at of [1, 0]) {
      await guests[at].goto(host.url());
      expect(await handOf(guests[at])).toEqual(hands[at]);
    }
  });

  test('a tab without the token gets a seat only if the host allows it', async ({ page: host }) => {
    const [second, third] = await openRoom(host, 3);
    const hand = await handOf(third);
    await takeTurn(host);
    for (const guest of [second, third]) await guest.close();
    await expect(status(host)).toContainText('Player 2’s tab is away.');

    const newcomer = await visit(host);
    await button(newcomer, 'Ask for Player 2’s seat').click();
    await expect(alert(host)).toContainText('asks for Player 2’s seat');
    await expectAccessible(host);
    await button(host, 'Refuse').click();
    await expect(alert(newcomer)).toContainText('The host has said no.');
    await expect(game(newcomer).locator('[data-card]')).toHaveCount(0);

    await button(newcomer, 'Ask for Player 3’s seat').click();
    await button(host, 'Allow').click();
    expect(await handOf(newcomer)).toEqual(hand);
    await expect(alert(host)).toBeHidden();
  });

  test('the host is asked before leaving, and the guests are told', async ({ page: host }) => {
    const [guest] = await openRoom(host);
    await button(host, 'Leave').click();
    await expect(host.getByRole('alertdialog')).toContainText('it ends for everyone');
    await button(host, 'Keep playing').click();
    await takeTurn(host, 'keys');
    await expect(table(guest)).toHaveAttribute('data-step', '2');
    await button(host, 'Leave').click();
    await button(host, 'End the match').click();
    await expect(alert(guest)).toContainText('The host has ended the match');
    await expect(button(host, 'Open a room')).toBeVisible();
  });

  test('bad messages from a guest are refused with a reason', async ({ page: host }) => {
    const [guest] = await openRoom(host);
    const ask = (request: unknown) =>
      guest.evaluate(async (sent) => {
        const code = new URLSearchParams(location.search).get('room');
        const token = sessionStorage.getItem(`crown-rush:guest:${code}`);
        const line = new BroadcastChannel(`crown-rush:${code}:${token}`);
        line.postMessage(sent);
        const { data } = await new Promise<MessageEvent>((heard) => (line.onmessage = heard));
        line.close();
        return data;
      }, request);
    const move = (step: number, made: unknown) => ({
      type: 'move',
      round: 1,
      message: JSON.stringify({ step, move: made }),
    });

    expect((await ask(move(0, { type: 'draw' }))).refusal.code).toBe('out-of-turn');
    await takeTurn(host);
    await expect(table(guest)).toHaveAttribute('data-step', '2');
    const { seat } = await ask(null);
    expect(JSON.stringify(seat.view.others)).not.toMatch(/rank|suit|value/);
    for (const [code, request] of [
      ['illegal', move(2, { type: 'discard', id: 'card-1-1' })],
      ['repeated', move(0, { type: 'draw' })],
      ['malformed', move(2, 'draw')],
      ['malformed', { type: 'rematch', round: 1 }],
      ['malformed', { ...move(2, { type: 'draw' }), round: 0 }],
      ['oversized', move(2, { type: 'draw', padding: 'x'.repeat(1_000_000) })],
    ]) {
      const answer = await ask(request);
      expect(answer.refusal.code).toBe(code);
      expect(answer.seat).toEqual(seat);
      await expect(status(guest)).toContainText(answer.refusal.reason);
    }
    await takeTurn(guest);
    await expect(table(host)).toHaveAttribute('data-step', '4');
  });

  test('a bad room link is explained', async ({ page }) => {
    await page.goto(`${address}&room=<b>12`);
    await expect(alert(page)).toContainText('That is not a room link');
    await page.goto(`${address}&room=0123abcd`);
    await expect(alert(page)).toContainText('No tab holds this room');
    await button(page, 'Set up a new match').click();
    await expect(button(page, 'Deal')).toBeVisible();
    await expect(page).toHaveURL(address);
  });
});
