import type { Meta, StoryObj } from '@storybook/react-vite';
import { Klondike } from 'klondike-react';
import { expect, userEvent, within } from 'storybook/test';
import { dealtTable, eventually, tableIn } from './stories/drive';
import { frame, phone, sourceOf, tableDocs } from './stories/frame';
import { fr } from 'klondike-react/locales/fr';
import { AsyncAdapter } from './stories/recipes/AsyncAdapter';
import { Branded } from './stories/recipes/Branded';
import { ImageDeck } from './stories/recipes/ImageDeck';
import { Launcher } from './stories/recipes/Launcher';
import { RenderedDeck } from './stories/recipes/RenderedDeck';
import { RightToLeft } from './stories/recipes/RightToLeft';
import { Themes } from './stories/recipes/Themes';
import { TwoTables } from './stories/recipes/TwoTables';

/** Whole files to copy. "Show code" under each gives its source. */
const meta: Meta = {
  title: 'Recipes',
  decorators: [frame],
  parameters: { layout: 'fullscreen', docs: { ...tableDocs }, controls: { disable: true } },
};
export default meta;

const SOURCES = import.meta.glob<string>(['./stories/recipes/*', '!**/*.test.*'], {
  query: '?raw',
  import: 'default',
  eager: true,
});

const files = (...names: string[]) =>
  sourceOf(...names.map((name) => `/* ${name} */\n${SOURCES[`./stories/recipes/${name}`]}`));

/**
 * A launcher panel with the table's `status` in its own title line, and the table's `actions` in
 * its own list. Click the felt, then press ⌘K or Ctrl+K.
 */
export const OwnChrome: StoryObj = {
  render: () => <Launcher />,
  parameters: {
    ...files('Launcher.tsx', 'CommandList.tsx', 'launcher.css'),
    frame: {
      display: 'grid',
      gridTemplateColumns: 'minmax(0, 1fr)',
      placeItems: 'center',
      padding: '0 12px',
      background: 'linear-gradient(135deg, #6d78b8, #c99bb4)',
    },
  },
  play: async ({ canvas, canvasElement }) => {
    const table = await dealtTable(canvasElement);
    const titleLine = canvasElement.querySelector('header');
    table.root().focus();
    await userEvent.keyboard('4{Enter}');
    await expect(titleLine).toHaveTextContent('Moving 8♣');
    await userEvent.keyboard('2{Enter}');
    await expect(canvas.getByText('Moves: 1')).toBeVisible();

    await userEvent.keyboard('{Control>}k{/Control}und');
    await expect(canvas.getByRole('option')).toHaveTextContent('Undo U');
    await userEvent.keyboard('{Enter}');
    await expect(canvas.getByText('Moves: 0')).toBeVisible();
    await expect(table.root()).toHaveFocus();

    await userEvent.keyboard('{Meta>}k{/Meta}');
    await expect(canvas.getByRole('option', { name: 'Redo R' })).toBeVisible();
    await expect(canvas.queryByRole('option', { name: 'Undo U' })).toBeNull();
    await expect(within(table.root()).queryByRole('dialog')).toBeNull();
  },
};

/** Saves to a slow server. The table loads first, and then writes in order, half a second apart. */
export const SavingToAServer: StoryObj = {
  name: 'Async Adapter',
  render: () => <AsyncAdapter />,
  parameters: files('AsyncAdapter.tsx'),
  play: async ({ canvas, canvasElement }) => {
    const table = await dealtTable(canvasElement);
    await table.tapPile('stock');
    const [firstVisit, waste] = [table.root(), table.pile('waste').ariaLabel];
    await userEvent.click(canvas.getByRole('button', { name: 'Leave and come back' }));
    await eventually(() => expect(firstVisit).not.toBeInTheDocument());
    await table.reaches('playing');
    await expect(table.pile('waste').ariaLabel).toBe(waste);
  },
};

/** Pictures are stretched to 5:7. One that fails to load is replaced by the built-in face. */
export const OwnDeckFromImages: StoryObj = {
  render: () => <ImageDeck />,
  parameters: files('ImageDeck.tsx', 'pictureUrl.ts'),
  play: async ({ canvasElement }) => {
    await dealtTable(canvasElement);
    const pictures = [...canvasElement.querySelectorAll('img')];
    await expect(pictures).toHaveLength(52 + 7);
    await Promise.all(pictures.map((picture) => picture.decode()));
  },
};

/** `render` draws inside a blank card. It gets `null` for the back. */
export const OwnDeckFromMarkup: StoryObj = {
  render: () => <RenderedDeck />,
  parameters: files('RenderedDeck.tsx'),
  play: async ({ canvasElement }) => {
    await dealtTable(canvasElement);
    await expect(canvasElement.querySelector('[data-card]')).toHaveTextContent(/[♠♥♦♣]/);
  },
};

/** Every word in French, with its plurals, card names and keys. `de` and `es` work alike. */
export const Translation: StoryObj = {
  render: () => <Klondike messages={fr} deal={24} assist persistence={null} />,
  parameters: sourceOf(
    "import { fr } from 'klondike-react/locales/fr';\n\n<Klondike messages={fr} assist />;\n",
  ),
  play: async ({ canvasElement }) => {
    const table = await tableIn(canvasElement);
    await table.tapPile('tableau-5');
    await table.tapPile('tableau-2');
    await expect(table.status()).toHaveTextContent('7♦ ne va pas sur 9♥');
    await expect(table.pile('tableau-7')).toHaveAccessibleName(
      'Colonne 7 : 6 cartes cachées, roi de cœur',
    );
  },
};

/** The chrome follows the page's direction. The cards keep theirs, and the arrow keys with them. */
export const RightToLeftHost: StoryObj = {
  name: 'Right-to-left Host',
  render: () => <RightToLeft />,
  parameters: files('RightToLeft.tsx'),
  play: async ({ canvasElement }) => {
    const table = await tableIn(canvasElement);
    const leftOf = (pile: string) => table.pile(pile).getBoundingClientRect().left;
    table.root().focus();
    await userEvent.keyboard('1{ArrowRight}');
    await expect(table.status()).toHaveTextContent('Pile 2');
    await expect(leftOf('tableau-2')).toBeGreaterThan(leftOf('tableau-1'));
  },
};

/** A race on one deal. Keys go to the table with the focus, and each saves under its own key. */
export const SideBySide: StoryObj = {
  name: 'Two Tables',
  render: () => <TwoTables />,
  parameters: files('TwoTables.tsx'),
  play: async ({ canvas, canvasElement }) => {
    await tableIn(canvasElement);
    const first = canvas.getByRole('application', { name: 'First player' });
    const second = canvas.getByRole('application', { name: 'Second player' });
    first.focus();
    await userEvent.keyboard('d');
    await expect(within(first).getByRole('status')).toHaveTextContent('Stock · 23 cards');
    await expect(within(second).getByRole('status')).toHaveTextContent('Stock · 24 cards');
  },
};

export const BuiltInThemes: StoryObj = {
  name: 'Themes',
  render: () => <Themes />,
  parameters: files('Themes.tsx'),
};

/** Set `--kl-` properties in a class on the table. `theme` keeps the player from choosing another. */
export const CssProperties: StoryObj = {
  name: 'CSS Properties',
  render: () => <Branded />,
  parameters: files('Branded.tsx', 'branded.css'),
  play: async ({ canvasElement }) =>
    expect((await tableIn(canvasElement)).root()).toHaveStyle({ color: '#f6f1ff' }),
};

/** For a phone in the left hand: a default that the player can change, with one tap to send. */
export const LeftHanded: StoryObj = {
  name: 'Left-handed',
  render: () => <Klondike defaultSettings={{ hand: 'left', oneTap: true }} persistence={null} />,
  parameters: {
    ...phone,
    ...sourceOf("<Klondike defaultSettings={{ hand: 'left', oneTap: true }} />"),
  },
  play: async ({ canvasElement }) => {
    const { pile } = await tableIn(canvasElement);
    await expect(pile('stock').offsetLeft).toBeGreaterThan(pile('foundation-1').offsetLeft);
  },
};
