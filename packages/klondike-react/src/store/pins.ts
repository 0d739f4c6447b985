import { hash } from '../persistence/hash';
import type { Pin, Session, SessionOptions } from './session';

export const UNPINNED: Pin = { slot: 'game' };

const DAY_MS = 86_400_000;

/** Days count in UTC from 1970, so that everyone has the same deal. */
const today = (): number => Math.floor(Date.now() / DAY_MS);

/** A link that names the draw is a different game from the same deal in another draw. */
function slotNamed({ options, kit }: Session, name: string): string {
  return options.variant ? `${name}-${kit.game.readVariant(options.variant)}` : name;
}

export const dailyPin = (session: Session, day = today()): Pin => ({
  slot: slotNamed(session, 'daily'),
  deal: session.kit.game.verifiedDeal(day),
  isDaily: true,
  day,
});

export const isStale = (pin: Pin): boolean => !!pin.isDaily && pin.day !== today();

/** The slots whose names are known without a link. */
export const ownSlots = ({ kit }: Session): string[] => [
  UNPINNED.slot,
  'daily',
  ...kit.game.variants.map((variant) => `daily-${variant}`),
];

/** The same for two layouts of equal value, in whatever order their fields were written. */
export const pinName = ({ deal, layout }: SessionOptions): string =>
  layout ? JSON.stringify(Object.entries(layout).sort()) : `${deal ?? ''}`;

export function pinOf(session: Session): Pin {
  const { deal, layout } = session.options;
  if (layout)
    return { slot: slotNamed(session, `layout-${hash(pinName(session.options))}`), layout };
  if (deal === 'daily') return dailyPin(session);
  return deal ? { slot: slotNamed(session, `deal-${deal}`), deal } : UNPINNED;
}

/** The pin in force, as of now: the day or the draw may have changed since it was made. */
export function renewedPin(session: Session): Pin {
  const { pin } = session;
  if (pin.isDaily) return dailyPin(session);
  return pin === UNPINNED ? pin : pinOf(session);
}
