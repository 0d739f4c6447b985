import type { ArgTypes } from '@storybook/react-vite';
import { de } from 'klondike-react/locales/de';
import { es } from 'klondike-react/locales/es';
import { fr } from 'klondike-react/locales/fr';
import { CARD_BACKS } from '../../cards/deck';

type Control = ArgTypes[string];

const toggle: Control = { control: 'boolean' };
const text: Control = { control: 'text' };

export const oneOf = (...options: (string | number)[]): Control => ({
  control: options.length > 4 ? 'select' : 'inline-radio',
  options,
});

/** A menu of named values, for a prop that takes an object. */
const presets = (mapping: Record<string, unknown>): Control => ({
  control: 'select',
  options: Object.keys(mapping),
  mapping,
});

const group = (category: string, controls: ArgTypes): ArgTypes =>
  Object.fromEntries(
    Object.entries(controls).map(([name, control]) => [name, { ...control, table: { category } }]),
  );

/** Sorts the prop table, whose rows come from JSDoc, and gives each row a control that fits. */
export const propControls: ArgTypes = {
  // The props that choose the game have no group, which puts them first.
  deal: { ...oneOf(1, 24, 617, 'daily'), if: { arg: 'layout', exists: false } },
  daily: presets({
    UTC: {},
    Berlin: { timeZone: 'Europe/Berlin' },
    Auckland: { timeZone: 'Pacific/Auckland' },
    '1 January 2025': { date: '2025-01-01' },
  }),
  assist: toggle,
  winnableOnly: toggle,
  ...group('Settings', {
    defaultSettings: presets({
      none: {},
      'wine theme': { theme: 'wine' },
      'left hand, one tap': { hand: 'left', oneTap: true },
    }),
    theme: oneOf('felt', 'midnight', 'wine', 'paper'),
    deck: presets({
      classic: 'classic',
      'four-colour': 'four-colour',
      'German ranks': { ranks: { J: 'B', Q: 'D' } },
    }),
    back: oneOf(...CARD_BACKS),
    largePrint: toggle,
    hand: oneOf('right', 'left'),
    clock: toggle,
    oneTap: toggle,
    showVerdict: toggle,
    sound: toggle,
  }),
  ...group('Saving', {
    // It has no control because, once cleared, it would fall back to the visitor's `localStorage`.
    persistence: {},
    storageKey: oneOf('default', 'user-17', 'user-18'),
    // It has no control because it would erase what the visitor has in `localStorage`.
    adoptFrom: {},
    saveDelayMs: { control: { type: 'range', min: 0, max: 5000, step: 500 } },
  }),
  ...group('Host', {
    autoFocus: toggle,
    paused: presets({ no: false, yes: true, 'the clock alone': 'clock' }),
    reducedMotion: toggle,
    keymap: presets({ standard: {}, 'X draws, no Ctrl+K': { draw: 'x', actions: false } }),
    chrome: presets({
      all: true,
      none: false,
      'no status line': { status: false },
      'no buttons': { panel: false, toolbar: false },
    }),
    actions: presets({
      all: {},
      'no new games': { newGame: false, chooseDeal: false },
      'no undo': { undo: false, redo: false },
    }),
    slots: {},
    messages: presets({ English: {}, German: de, Spanish: es, French: fr }),
    nonce: text,
    // Its own story has the control, and the stylesheet that it needs.
    unstyled: {},
  }),
  ...group('Events', { onEvent: {}, onWin: {}, onMove: {}, onDeal: {}, onError: {}, onExit: {} }),
};

export const mainGameControls: ArgTypes = {
  ...propControls,
  difficulty: oneOf('any', 'easy', 'medium', 'hard'),
};

export const klondikeControls: ArgTypes = {
  ...mainGameControls,
  draw: oneOf(1, 3),
  scoring: oneOf('none', 'standard', 'vegas'),
  passes: oneOf('unlimited', 1, 2, 3),
  ...group('Settings', { hints: oneOf('perfect', 'fair'), autoHome: toggle }),
};
