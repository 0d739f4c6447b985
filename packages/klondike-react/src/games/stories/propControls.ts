import type { ArgTypes } from '@storybook/react-vite';

const group = (category: string, names: string): ArgTypes =>
  Object.fromEntries(names.split(' ').map((name) => [name, { table: { category } }]));

/** The props that choose the game have no group, which puts them first. */
const GROUPS: ArgTypes = {
  ...group('Settings', 'defaultSettings theme deck hand clock oneTap showVerdict'),
  ...group('Saving', 'persistence storageKey saveDelayMs'),
  ...group('Host', 'autoFocus paused reducedMotion keymap chrome messages nonce unstyled'),
  ...group('Events', 'onWin onMove onDeal onError onExit'),
};

/** Sorts the prop table, whose rows come from JSDoc, and gives each row a control that fits. */
export const propControls: ArgTypes = {
  ...GROUPS,
  deal: { control: { type: 'number', min: 1, max: 2 ** 31 - 1 } },
  deck: { ...GROUPS.deck, control: 'inline-radio', options: ['classic', 'four-colour'] },
  store: { control: false },
  // Cleared, it would fall back to the visitor's `localStorage`.
  persistence: { ...GROUPS.persistence, control: false },
};
