import { english, labelFromId } from './english';
import type { GameMessages, Messages, OnFault, Vocabulary } from './types';

/** A key that a host sets to `undefined` must not erase the default. */
export function overlay<Base extends object, Over extends object>(base: Base, over?: Over): Base {
  const given = Object.entries(over ?? {}).filter(([, value]) => value !== undefined);
  return { ...base, ...Object.fromEntries(given) };
}

/** A host's message, which gives way to ours whenever it fails or has no answer. */
function guarded(name: string, ours: unknown, theirs: unknown, onFault: OnFault): unknown {
  if (theirs === undefined || theirs === null) return ours;
  if (ours !== undefined && typeof theirs !== typeof ours) {
    onFault(new TypeError(`messages.${name} must be a ${typeof ours}, but is a ${typeof theirs}`));
    return ours;
  }
  if (typeof ours === 'object' && ours) return merge(ours, theirs, onFault);
  if (typeof theirs !== 'function') return ours === undefined ? ours : theirs;
  return (...details: unknown[]): unknown => {
    try {
      const text: unknown = theirs(...details);
      if (typeof text === 'string' || typeof text === 'number') return `${text}`;
    } catch (cause) {
      onFault(cause);
    }
    return typeof ours === 'function' ? ours(...details) : `${details[0]}`;
  };
}

export function merge<Words extends object>(ours: Words, theirs: object, onFault: OnFault): Words {
  const merged = Object.entries(theirs).map(([name, message]) => [
    name,
    guarded(name, Reflect.get(ours, name), message, onFault),
  ]);
  return { ...ours, ...Object.fromEntries(merged) };
}

function layered(
  { game, derive, ...gameWords }: GameMessages,
  host: Messages | undefined,
  onFault: OnFault,
): Vocabulary {
  const { games, title, rules, ...shared } = host ?? {};
  const { ours, theirs, ...derived } = derive?.(host, onFault) ?? {};
  const plain: Vocabulary = { ...english, ...derived, title: labelFromId(game), rules: '' };
  // A locale has no title or rules outside `games`, so these two are the host's own and come last.
  const layers = [gameWords, ours, shared, theirs, games?.[game], { title, rules }];
  const words = layers.reduce<Vocabulary>(
    (under, layer) => merge(under, layer ?? {}, onFault),
    plain,
  );
  try {
    Intl.getCanonicalLocales(words.locale);
    return words;
  } catch (cause) {
    onFault(cause);
    return { ...words, locale: english.locale };
  }
}

/** All the words of one table. No message of a host's can throw through them. */
export function vocabularyOf(
  ours: GameMessages,
  host?: Messages,
  onFault: OnFault = () => {},
): Vocabulary {
  try {
    return layered(ours, host, onFault);
  } catch (cause) {
    // Merely reading the host's messages has thrown, as a getter or a proxy can.
    onFault(cause);
    return layered(ours, undefined, onFault);
  }
}
