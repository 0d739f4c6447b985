import { overlay } from '../messages/vocabulary';
import type { ActionId } from '../shared/actions';

/** What a key can do: an action, a step of the cursor, or a jump to a pile. */
export type Command =
  | ActionId
  | 'left'
  | 'right'
  | 'up'
  | 'down'
  | 'select'
  | 'escape'
  | `pile${1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10}`;

/**
 * Keys by command; `false` turns one off. A key is a `KeyboardEvent.key` or `Space`, after any of
 * `Mod+` (⌘ or Ctrl), `Alt+` and `Shift+`. Letters work in either case.
 */
export type Keymap = Partial<Record<Command, string | readonly string[] | false>>;

export type Bindings = Partial<Record<string, readonly string[]>>;

const DEFAULTS: Keymap = {
  left: ['ArrowLeft', 'h'],
  right: ['ArrowRight', 'l'],
  up: ['ArrowUp', 'k'],
  down: ['ArrowDown', 'j'],
  select: 'Enter',
  escape: 'Escape',
  draw: ['Space', 'd'],
  undo: ['u', 'Backspace', 'Mod+Z'],
  redo: ['r', 'Shift+Mod+Z'],
  newGame: 'n',
  hint: '?',
  auto: 'a',
  clock: 't',
  actions: 'Mod+K',
};

/** One spelling for each chord. Shift is part of how a plain character is typed, so it is dropped. */
function chord(key: string, mod: boolean, alt: boolean, shift: boolean): string {
  const name = key === ' ' ? 'space' : key.toLowerCase();
  return [mod, alt, shift && (mod || alt || name.length > 1), name].join();
}

function parseKey(key: string): string {
  const modifiers = /^(?:(?:mod|ctrl|meta|cmd|alt|shift)\+)*/i.exec(key)?.[0] ?? '';
  const has = (pattern: RegExp): boolean => pattern.test(modifiers);
  return chord(key.slice(modifiers.length), has(/mod|ctrl|meta|cmd/i), has(/alt/i), has(/shift/i));
}

/** The keys of each command. A key that the host gives to one command leaves any other. */
export function bindingsOf(host: Keymap = {}): Bindings {
  const listed = (keymap: Keymap): [string, string[]][] =>
    Object.entries(keymap).map(([command, given]) => [command, [given || []].flat()]);
  const own = listed(overlay({}, host));
  const taken = own.flatMap(([, keys]) => keys.map(parseKey));
  const jumps = [...'1234567890'].map((digit, index): [string, string[]] => [
    `pile${index + 1}`,
    [digit],
  ]);
  const defaults = [...listed(DEFAULTS), ...jumps].map(([command, keys]): [string, string[]] => [
    command,
    keys.filter((key) => !taken.includes(parseKey(key))),
  ]);
  return Object.fromEntries([...defaults, ...own]);
}

export type KeyPress = Pick<
  KeyboardEvent,
  'key' | 'code' | 'keyCode' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey' | 'repeat'
>;

/** What a US keyboard types at each place that has only signs, without Shift and with it. */
const SIGNS: Partial<Record<string, string>> = {
  Backquote: '`~',
  Minus: '-_',
  Equal: '=+',
  BracketLeft: '[{',
  BracketRight: ']}',
  Backslash: '\\|',
  Semicolon: ';:',
  Quote: `'"`,
  Comma: ',<',
  Period: '.>',
  Slash: '/?',
};

/** Whether the layout cannot type the US keyboard's character here, so that the place stands in. */
function usesPlace({ key, code, keyCode, altKey, shiftKey }: KeyPress): boolean {
  // Some layouts have no unshifted digits. With Shift, signs such as `!` stay the host's.
  if (/^Digit/.test(code)) return !shiftKey;
  // A Mac's Option key types other characters, and accents that wait for their letter.
  if (altKey && /[^ -~]|^Dead$/.test(key)) return true;
  if (/\p{sc=Latin}/u.test(key)) return false;
  // Russian, Greek, Hebrew and Arabic layouts also put ASCII signs in odd places. For a letter's
  // place the browser then gives the letter's `keyCode`, which it does not on a Latin layout.
  return (
    /[^ -~]/.test(key) ||
    code === `Key${String.fromCharCode(keyCode)}` ||
    /^(Slash[.,]|KeyQ[;:/]|KeyW')$/.test(code + key)
  );
}

export function commandFor(bindings: Bindings, press: KeyPress): string | undefined {
  const find = (key: string): string | undefined => {
    const pressed = chord(key, press.ctrlKey || press.metaKey, press.altKey, press.shiftKey);
    return Object.keys(bindings).find((name) => bindings[name]?.map(parseKey).includes(pressed));
  };
  const { code, shiftKey } = press;
  const atPlace = SIGNS[code]?.[+shiftKey] ?? code.replace(/^Key|^Digit/, '');
  return find(press.key) ?? (usesPlace(press) ? find(atPlace) : undefined);
}

/**
 * Whether a key belongs to an input method, as the Enter that confirms its text does. Safari ends
 * the composition before it sends that key, and marks it by the code 229 alone.
 */
export const isComposing = (event: KeyboardEvent): boolean =>
  event.isComposing || event.keyCode === 229;
