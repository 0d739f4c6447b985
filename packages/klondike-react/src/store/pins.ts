import { badArgument } from '#core/result';
import { LAST_DEAL, isDealNumber } from '#core/solitaire/numberedDeal';
import type { Pin, Session, SessionOptions } from './session';

export const UNPINNED: Pin = { slot: 'game' };

const DAY_MS = 86_400_000;

export function checkDeal(deal: number): void {
  if (!isDealNumber(deal)) badArgument('deal', deal, `a whole number from 1 to ${LAST_DEAL}`);
}

export function checkOptions({ deal, storageKey, saveDelayMs = 0 }: SessionOptions): void {
  if (deal !== 'daily') checkDeal(deal ?? 1);
  if (typeof (storageKey ?? '') !== 'string') badArgument('storageKey', storageKey, 'a string');
  if (!(saveDelayMs >= 0)) badArgument('saveDelayMs', saveDelayMs, '0 or more');
}

/** A link that names the draw is a different game from the same deal in another draw. */
function slotNamed({ options, kit }: Session, name: string): string {
  return options.variant ? `${name}-${kit.game.readVariant(options.variant)}` : name;
}

/** Days count in UTC from 1970, so that everyone has the same deal. */
export const dailyPin = (session: Session): Pin => ({
  slot: slotNamed(session, 'daily'),
  deal: session.kit.game.verifiedDeal(Math.floor(Date.now() / DAY_MS)),
  isDaily: true,
});

/** The same for two layouts of equal value, in whatever order their fields were written. */
export const pinName = ({ deal, layout }: SessionOptions): string =>
  layout ? JSON.stringify(Object.entries(layout).sort()) : `${deal ?? ''}`;

/** FNV-1a, to keep a layout's key short. */
const hash = (text: string): number =>
  [...text].reduce((sum, letter) => Math.imul(sum ^ letter.charCodeAt(0), 16777619), 0x811c9dc5);

export function pinOf(session: Session): Pin {
  const { deal, layout } = session.options;
  if (layout) {
    const name = (hash(pinName(session.options)) >>> 0).toString(36);
    return { slot: slotNamed(session, `layout-${name}`), layout };
  }
  if (deal === 'daily') return dailyPin(session);
  return deal ? { slot: slotNamed(session, `deal-${deal}`), deal } : UNPINNED;
}
