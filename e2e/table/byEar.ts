import type { JSHandle, Page } from '@playwright/test';

const CARD = '(?:ace|jack|queen|king|\\d+) of \\w+';
const ADVICE = new RegExp(`^Hint: (${CARD})(?: and (\\d+) more)? from (.+) to (.+)\\.$`);
const PAIR = new RegExp(`^Hint: pair ${CARD} from (.+) with ${CARD} from (.+)\\.$`);
const BY_CARD = new RegExp(`^Hint: (?:pair|play|remove) (${CARD})(?: (?:with|on) (${CARD}))?\\.$`);

const REGION = '[data-game] > [aria-live=polite]';

type Region = Element & { heard?: Node | null };

/** A player who has the keys and the live region, and nothing else. */
export class Listener {
  private region?: JSHandle<Region>;

  constructor(private readonly page: Page) {}

  /** Presses a key, and returns what is said next. */
  async press(key: string): Promise<string> {
    // Not by a locator, whose extra round trips add up over a game's hundreds of keys.
    this.region ??= await this.page.locator(REGION).first().elementHandle();
    await this.region.evaluate((region) => void (region.heard = region.firstChild));
    await this.page.keyboard.press(key);
    return this.region.evaluate(async (region) => {
      while (region.firstChild === region.heard) await new Promise((wake) => setTimeout(wake, 5));
      return region.textContent;
    });
  }

  private async walkTo(pile: string) {
    const numbered = /^(?:Pile|Column) 1?(\d)$/.exec(pile)?.[1];
    for (let steps = 0; steps < 25; steps++) {
      if ((await this.press(numbered ?? 'ArrowRight')).startsWith(`${pile}:`)) return;
    }
    throw new Error(`The cursor never reached ${pile}`);
  }

  /** Carries cards between two piles by their spoken names, and returns what is said of the move. */
  async carry(from: string, to: string, count: number): Promise<string> {
    await this.walkTo(from);
    for (let taken = 1; taken < count; taken++) await this.press('ArrowUp');
    const lifted = await this.press('Enter');
    // In Pyramid and TriPeaks, Enter plays a card that has only one use.
    if (/^(Moved|Removed)/.test(lifted)) return lifted;
    if (!lifted.includes(to)) throw new Error(`"${lifted}" does not offer ${to}`);
    await this.walkTo(to);
    return this.press('Enter');
  }

  /** Walks to a card by its spoken name. Of a stock or a waste, only the top card is spoken. */
  private async find(card: string) {
    for (let steps = 0; steps < 25; steps++) {
      if ((await this.press('ArrowRight')).includes(` ${card}`)) return;
    }
    throw new Error(`The cursor never reached ${card}`);
  }

  /** Plays the card that a hint has put the cursor on, and looks for `other` if that is needed. */
  private async playHinted(card: string, other?: string): Promise<string> {
    const said = await this.press('Enter');
    if (!said.includes(card)) throw new Error(`"${said}" is not about ${card}`);
    if (/^(Moved|Removed)/.test(said)) return said;
    if (other) await this.find(other);
    return this.press('Enter');
  }

  /** Asks for a hint and does as it says. */
  async followHint(): Promise<string> {
    const hint = await this.press('?');
    if (/^Hint: (draw|turn)/.test(hint)) return this.press('Space');
    const [, named, other] = BY_CARD.exec(hint) ?? [];
    if (named) return this.playHinted(named, other);
    const [, first, second] = PAIR.exec(hint) ?? [];
    if (first) return this.carry(first, second!, 1);
    const [, card, more = 0, from, to] = ADVICE.exec(hint) ?? [];
    if (!card) throw new Error(`Not a hint: ${hint}`);
    return this.carry(from!, to!, Number(more) + 1);
  }
}
