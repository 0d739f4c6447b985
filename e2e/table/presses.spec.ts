import { expect, type Locator, type Page } from '@playwright/test';
import { klondike, pyramid, type Move } from 'klondike-core';
import { oneMoveFromTheFinish } from '#core/testing/situations';
import { expectNear, test, type Point, type Table } from './driver';
import { fingers } from './fingers';
import { ACE_HOME } from './games';

const props = { reducedMotion: true };
const EIGHT_ON_NINE = { from: 'tableau-4', to: 'tableau-2', count: 1 };

/** Clicks that carry their own times, so that a busy machine cannot stretch the pauses. */
async function timedMouse(page: Page) {
  const session = await page.context().newCDPSession(page);
  let seconds = Date.now() / 1000;
  return async ({ x, y }: Point, afterMs = 2000, roll = 0) => {
    seconds += afterMs / 1000;
    const press = { x, y, button: 'left', clickCount: 1, timestamp: seconds } as const;
    const send = (type, more?) =>
      session.send('Input.dispatchMouseEvent', { ...press, type, ...more });
    await send('mousePressed');
    if (roll) await send('mouseMoved', { y: y + roll, buttons: 1 });
    await send('mouseReleased', { y: y + roll });
  };
}

async function middle(table: Table, locator: Locator): Promise<Point> {
  const { x, y, width, height } = await table.box(locator);
  return { x: x + width / 2, y: y + height / 2 };
}

test.describe('a quick second press does not count on what the first one revealed', () => {
  for (const [deal, id] of [
    [14, 'AC'],
    [17, 'AD'],
  ] as const) {
    test(`the card beneath ${id} in Convergence ${deal}`, async ({ table, page }) => {
      await table.open({ game: 'convergence', options: { deal }, props });
      const click = await timedMouse(page);
      const at = await table.grip(table.card(id));
      await click(at);
      await click(at, 200);
      expect(await table.read('moveCount')).toBe(1);
      await expect(table.root.locator('.kl-lifted')).toHaveCount(0);
      await click(at);
      const lifted = await table.root.locator('.kl-lifted').count();
      expect(lifted + (await table.read('moveCount'))).toBe(2);
    });
  }

  for (const [game, id, refusal] of [
    ['pyramid', 'KH', 'That card is still covered'],
    ['triPeaks', 'JC', "A face-down card can't be moved"],
  ] as const) {
    test(`the card that ${id} overlapped in ${game}`, async ({ table, page }) => {
      await table.open({ game, options: { deal: 24 }, props });
      const click = await timedMouse(page);
      const { x, y, width } = await table.box(table.card(id));
      const at = { x: x + width * 0.8, y: y + 10 };
      await click(at);
      await expect(table.spoken()).toContainText('Moved');
      const said = await table.spoken().innerText();
      await click(at, 200);
      await table.settled();
      await expect(table.spoken()).toHaveText(said);
      await click(at);
      await expect(table.status()).toHaveText(refusal);
    });
  }

  test('the card beneath one that a tap sends in FreeCell', async ({ table, page }) => {
    await table.open({
      game: 'freeCell',
      options: { deal: 24 },
      props: { ...props, oneTap: true },
    });
    const click = await timedMouse(page);
    const at = await table.grip(table.card('9D'));
    const column = await table.ids('tableau-8');
    await click(at);
    await click(at, 200);
    expect(await table.ids('tableau-8')).toEqual(column.slice(0, -1));
  });

  test("the next packet of Spider's stock", async ({ table, page }) => {
    await table.open({ game: 'spider', options: { deal: 24 }, props });
    const click = await timedMouse(page);
    const { x, y, width } = await table.box(table.slot('stock'));
    const at = { x: x + width * 0.9, y: y + 20 };
    await click(at);
    await click(at, 200);
    expect(await table.read('moveCount')).toBe(1);
    // A press that rolls is over for the page, and is still the first of two.
    await click(at, 2000, 6);
    await click(at, 200);
    expect(await table.read('moveCount')).toBe(2);
  });

  for (const game of ['acesUp', 'laBelleLucie']) {
    test(`the next deal of ${game}`, async ({ table, page }) => {
      await table.open({ game, options: { deal: 24 }, props });
      const click = await timedMouse(page);
      const at = await middle(table, table.slot('stock'));
      await click(at);
      await click(at, 200);
      expect(await table.read('moveCount')).toBe(1);
      await click(at);
      expect(await table.read('moveCount')).toBe(2);
    });
  }

  test("a king on Pyramid's stock, though quick taps go on drawing", async ({ table, page }) => {
    const { piles } = pyramid.deal(3);
    const draws = [...piles.stock!].reverse().findIndex(({ value }) => value === 13);
    expect(draws).toBeGreaterThan(1);
    await table.open({ game: 'pyramid', options: { deal: 3 }, props });
    const click = await timedMouse(page);
    const at = await middle(table, table.slot('stock'));
    for (let taps = 0; taps <= draws; taps++) await click(at, 200);
    expect(await table.ids('waste')).toHaveLength(draws);
    expect(await table.ids('discard')).toEqual([]);
    await click(at);
    expect(await table.ids('discard')).toHaveLength(1);
  });

  test('the next card under a held Enter, though it goes on drawing', async ({ table, page }) => {
    await table.open({ options: { deal: 1 }, props: { ...props, autoFocus: true } });
    async function holdEnter() {
      for (let repeats = 0; repeats < 4; repeats++) await page.keyboard.down('Enter');
      await page.keyboard.up('Enter');
    }
    await holdEnter();
    expect(await table.read('moveCount')).toBe(4);
    await page.keyboard.press('6');
    await page.keyboard.press('Enter');
    await holdEnter();
    expect(await table.ids('foundation-2')).toEqual(['AH']);
    expect(await table.read('moveCount')).toBe(5);
    await expect(table.root.locator('.kl-lifted')).toHaveCount(0);
  });

  test('the question that New game asks', async ({ table, page }) => {
    await table.open({ options: { deal: 1 }, props });
    await table.skipThrough([ACE_HOME]);
    const click = await timedMouse(page);
    const at = await middle(table, page.getByRole('button', { name: 'New game' }));
    for (const afterMs of [2000, 450, 2000]) {
      await click(at, afterMs);
      await expect(table.root.getByRole('button', { name: 'Keep playing' })).toBeVisible();
      expect(await table.read('moveCount')).toBe(1);
    }
    await page.keyboard.press('x');
    await page.evaluate(() => [1, 2].forEach(() => store.getState().run('newGame')));
    expect(await table.read('moveCount')).toBe(0);
  });

  test('a button beneath the celebration', async ({ table, page }) => {
    await table.open({ options: { layout: oneMoveFromTheFinish } });
    await table.click({ from: 'waste', to: 'foundation-4', count: 1 });
    await expect(table.root.locator('.kl-card[hidden]').first()).toBeAttached();
    const click = await timedMouse(page);
    const at = await middle(table, page.getByRole('button', { name: 'New game' }));
    await click(at);
    await click(at, 200);
    await expect(page.getByRole('group', { name: 'You won!' })).toBeVisible();
    expect(await table.read('phase')).toBe('won');
  });

  test('a prompt that comes up, or a card that it covered', async ({ table, page }) => {
    await table.open({ options: { deal: 1 }, props });
    await table.skipThrough([ACE_HOME]);
    const click = await timedMouse(page);
    const ask = () => page.evaluate(() => store.getState().run('newGame'));
    const yes = table.root.locator('.kl-prompt').getByRole('button', { name: 'New game' });
    const no = table.root.getByRole('button', { name: 'Keep playing' });
    await ask();
    const [yesAt, noAt] = [await middle(table, yes), await middle(table, no)];
    await click(noAt);
    await expect(no).toBeHidden();
    await click(noAt, 200);
    await expect(table.spoken()).toHaveText('Keep playing.');

    await click(yesAt);
    await ask();
    await expect(yes).toBeVisible();
    await click(yesAt, 450);
    expect(await table.read('moveCount')).toBe(1);
    await click(yesAt);
    expect(await table.read('moveCount')).toBe(0);
  });

  test('but it counts on the stock, and on a button that stays', async ({ table, page }) => {
    await table.open({ options: { deal: 1, draw: 3 }, props });
    const click = await timedMouse(page);
    const stock = await table.grip(table.slot('stock'));
    for (let draws = 0; draws < 10; draws++) await click(stock, 100);
    expect(await table.read('moveCount')).toBe(10);
    const undo = await middle(table, page.getByRole('button', { name: 'Undo' }));
    for (let undos = 0; undos < 3; undos++) await click(undo, 100);
    expect(await table.read('moveCount')).toBe(7);
  });
});

test('a click that slips 8 px still puts the held card there', async ({ table, page }) => {
  await table.open({ options: { deal: 24 }, props });
  const [from, to] = await table.ends(EIGHT_ON_NINE);
  await page.mouse.click(from!.x, from!.y);
  await table.startDrag(to!, { x: to!.x + 8, y: to!.y });
  await page.mouse.up();
  expect((await table.ids('tableau-2')).slice(-2)).toEqual(['9H', '8C']);
});

test('a tap on a card that cannot take the held one says why and picks it up', async ({
  table,
}) => {
  await table.open({ options: { deal: 24 }, props });
  await table.click({ from: 'tableau-2', to: 'tableau-4', count: 1 });
  await expect(table.spoken()).toContainText("9 of hearts can't go on 8 of clubs. Moving 8 of");
  await expect(table.root.locator('.kl-lifted')).toHaveAttribute('data-card', '8C');
});

test('a screen reader activates the card that it names, though another covers it', async ({
  table,
}) => {
  await table.open({ options: { deal: 24 }, props });
  await table.skipThrough([EIGHT_ON_NINE]);
  const { x: clientX, y: clientY } = await middle(table, table.card('9H'));
  // Chromium sends pointer events at the element's middle, and Firefox sends a click without them.
  for (const types of [['pointerdown', 'pointerup', 'click'], ['click']]) {
    for (const type of types) {
      await table.card('9H').dispatchEvent(type, { clientX, clientY, detail: 1, pointerId: 1 });
    }
    await expect(table.status()).toHaveText('Moving 9♥ and 1 more');
    await table.root.press('Escape');
    await expect(table.root.locator('.kl-lifted')).toHaveCount(0);
  }
});

test('a drag whose release never arrives puts the card back', async ({ table, page }) => {
  await table.open({ options: { deal: 1 }, props });
  const session = await page.context().newCDPSession(page);
  const [from, to] = await table.ends(ACE_HOME);
  const losses = [
    () => session.send('Input.dispatchMouseEvent', { type: 'mouseMoved', ...to!, buttons: 0 }),
    () => page.evaluate(() => dispatchEvent(new Event('blur'))),
  ];
  for (const lose of losses) {
    await table.startDrag(from!, to!);
    await expect(table.status()).toHaveText('Moving A♥');
    await lose();
    await table.settled();
    expectNear(await table.grip(table.card('AH')), from!);
    await page.mouse.up();
    expect(await table.read('moveCount')).toBe(0);
  }
});

for (const gesture of ['tap', 'drag']) {
  test(`a ${gesture} counts though a safe card goes home as it begins`, async ({ table, page }) => {
    await page.clock.install();
    await table.open({ game: 'freeCell', options: { deal: 24 }, props });
    const [from, to] = await table.ends({ from: 'tableau-8', to: 'cell-2', count: 1 });
    await table.freeze();
    await table.skipThrough([{ from: 'tableau-7', to: 'cell-1', count: 1 }]);
    await page.mouse.move(from!.x, from!.y);
    await page.mouse.down();
    expect(await table.ids('foundation-1')).toEqual([]);
    await page.clock.runFor(200);
    expect(await table.ids('foundation-1')).toEqual(['AS']);
    if (gesture === 'drag') await page.mouse.move(to!.x, to!.y, { steps: 2 });
    await page.mouse.up();
    if (gesture === 'tap') await page.mouse.click(to!.x, to!.y);
    expect(await table.ids('cell-2')).toEqual(['9D']);
  });
}

test('sending a hinted card makes the move of the hint', async ({ table, page }) => {
  await table.open({ options: { deal: 14, assist: true }, props });
  // The first hint whose cards an ordinary send would take elsewhere.
  for (let hints = 0; hints < 60; hints++) {
    await table.root.press('?');
    await expect(table.status()).toContainText('Hint:');
    const position = await table.read('position');
    const { move: hint } = (await table.eventsOf('event')).at(-1)!.detail as { move: Move };
    const usual = klondike.table.sendMoves(position as never, hint.from, hint.count)[0];
    if (!usual || usual.to === hint.to) {
      await table.skipThrough([hint]);
      continue;
    }
    const [at] = await table.ends(hint);
    await page.mouse.dblclick(at!.x, at!.y);
    const moved = position.piles[hint.from]!.at(-1)!.id;
    return expect((await table.ids(hint.to)).at(-1)).toBe(moved);
  }
  throw new Error('No hint differed from the usual send');
});

test('on AZERTY every key of the number row jumps to its column', async ({ table, page }) => {
  await table.open({ game: 'spider', options: { deal: 24 }, props: { ...props, autoFocus: true } });
  const session = await page.context().newCDPSession(page);
  for (const [index, key] of [...'&é"\'(-è_çà'].entries()) {
    const code = `Digit${(index + 1) % 10}`;
    await session.send('Input.dispatchKeyEvent', { type: 'keyDown', key, code });
    await expect(table.spoken()).toContainText(`Column ${index + 1}:`);
  }
});

test.describe('by touch', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 375, height: 667 } });

  for (const roll of [6, 13]) {
    test(`a tap that rolls ${roll} px is a tap`, async ({ table, page }) => {
      await table.open({ options: { deal: 1 }, props: { ...props, oneTap: true } });
      const { send, slide } = await fingers(page);
      for (const target of [table.card('AH'), table.slot('stock')]) {
        const at = await table.grip(target);
        await slide(at, { x: at.x, y: at.y + roll });
        await send('touchEnd');
      }
      await expect.poll(() => table.ids('waste')).toEqual(['4H']);
      expect(await table.ids('foundation-2')).toEqual(['AH']);
    });
  }

  test('a tap that just misses a small stock still draws', async ({ table, page }) => {
    await table.open({ game: 'triPeaks', options: { deal: 24 }, props });
    const { x, y } = await table.box(table.slot('stock'));
    await page.touchscreen.tap(x - 30, y + 20);
    await page.touchscreen.tap(x - 7, y + 20);
    await expect.poll(() => table.read('moveCount')).toBe(1);
  });

  test('a button answers straight after a quick drag', async ({ table, page }) => {
    await table.open({ options: { deal: 1 }, props });
    await table.skipThrough([{ from: 'stock', to: 'waste', count: 1 }]);
    const [from, to] = await table.ends(ACE_HOME);
    const undo = await middle(table, page.getByRole('button', { name: 'Undo' }));
    const session = await page.context().newCDPSession(page);
    let timestamp = Date.now() / 1000;
    const send = (type: 'touchStart' | 'touchMove' | 'touchEnd', ...touchPoints: Point[]) =>
      session.send('Input.dispatchTouchEvent', {
        type,
        touchPoints,
        timestamp: (timestamp += 0.016),
      });
    await send('touchStart', from!);
    for (const share of [0.25, 0.5, 0.75, 1]) {
      const [x, y] = [from!.x + (to!.x - from!.x) * share, from!.y + (to!.y - from!.y) * share];
      await send('touchMove', { x, y });
    }
    await Promise.all([send('touchEnd'), send('touchStart', undo), send('touchEnd')]);
    await expect(table.spoken()).toContainText('Undone: Moved ace of hearts');
  });

  test('quick taps on the stock cannot zoom the page', async ({ table }) => {
    await table.open({ options: { deal: 1 }, props });
    const stock = await table.grip(table.slot('stock'));
    const touchAction = ({ x, y }: Point) =>
      getComputedStyle(document.elementFromPoint(x, y)!).touchAction;
    expect(await table.page.evaluate(touchAction, stock)).toBe('none');
    await expect(table.slot('stock')).toHaveCSS('touch-action', 'none');
  });
});
