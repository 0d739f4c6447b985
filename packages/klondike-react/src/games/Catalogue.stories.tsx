import type { Meta, StoryObj } from '@storybook/react-vite';
import {
  acesUp,
  bakersGame,
  beleagueredCastle,
  blackHole,
  canfield,
  fortyThieves,
  golf,
  klondike,
  laBelleLucie,
  Rules,
  scorpion,
  seahavenTowers,
  Solitaire,
  withHouseRules,
  yukon,
  type SolitaireGame,
} from 'klondike-react';
import { expect } from 'storybook/test';
import { tableIn } from './stories/drive';
import { frame, sourceOf, tableDocs } from './stories/frame';
import { propControls } from './stories/propControls';

/** These games have no component of their own. Import one, and give it to `<Solitaire>`. */
const meta: Meta<typeof Solitaire> = {
  title: 'More games',
  component: Solitaire,
  args: { deal: 24, assist: true, persistence: null },
  argTypes: propControls,
  decorators: [frame],
  parameters: { layout: 'fullscreen', docs: { ...tableDocs } },
  play: async ({ args, canvasElement }) => {
    const table = await tableIn(canvasElement);
    await expect(table.root()).toHaveAttribute('data-game', args.game.name);
    await expect(table.overflowing()).toEqual([]);
  },
};
export default meta;

type Story = StoryObj<typeof Solitaire>;

const codeOf = ({ name }: SolitaireGame): ReturnType<typeof sourceOf> =>
  sourceOf(
    `import { Solitaire, ${name} } from 'klondike-react';\n`,
    `<Solitaire game={${name}} assist />`,
  );

/** Discard each card that a higher one of its suit beats, until only the aces are left. */
export const AcesUp: Story = {
  args: { game: acesUp },
  parameters: { allControls: true, ...codeOf(acesUp) },
};

/** FreeCell, deal for deal, with columns that build in suit. */
export const BakersGame: Story = {
  name: "Baker's Game",
  args: { game: bakersGame },
  parameters: codeOf(bakersGame),
};

/** Eight open rows that build down in any suit, with no cell to help. */
export const BeleagueredCastle: Story = {
  args: { game: beleagueredCastle },
  parameters: codeOf(beleagueredCastle),
};

/** Every card goes in the hole, one rank up or down at a time. */
export const BlackHole: Story = { args: { game: blackHole }, parameters: codeOf(blackHole) };

/** A dealt card sets the rank that starts the foundations, and a reserve fills spaces. */
export const Canfield: Story = { args: { game: canfield }, parameters: codeOf(canfield) };

/** Two decks, ten columns that build in suit, and one pass through the stock. */
export const FortyThieves: Story = {
  args: { game: fortyThieves },
  parameters: codeOf(fortyThieves),
};

/** Clear the columns onto the waste, one rank up or down at a time. */
export const Golf: Story = { args: { game: golf }, parameters: codeOf(golf) };

/** Eighteen fans that build in suit, and two chances to shuffle them again. */
export const LaBelleLucie: Story = {
  args: { game: laBelleLucie },
  parameters: codeOf(laBelleLucie),
};

/** Any face-up card moves with all that lie on it. Four runs in the columns win. */
export const Scorpion: Story = { args: { game: scorpion }, parameters: codeOf(scorpion) };

/** Ten short columns, four cells, and spaces for kings alone. */
export const SeahavenTowers: Story = {
  args: { game: seahavenTowers },
  parameters: codeOf(seahavenTowers),
};

/** Klondike without a stock, in which any face-up card moves with all that lie on it. */
export const Yukon: Story = { args: { game: yukon }, parameters: codeOf(yukon) };

const openKlondike: SolitaireGame = withHouseRules(klondike, {
  name: 'open-klondike',
  options: { draw: [3] },
  piles: { tableau: { land: Rules.downInAlternatingColours } },
});

/** Draw-three Klondike in which any card fills a space. It has its own saves and statistics. */
export const HouseRule: Story = {
  args: { game: openKlondike },
  parameters: sourceOf(`import { Rules, Solitaire, klondike, withHouseRules } from 'klondike-react';

const openKlondike = withHouseRules(klondike, {
  name: 'open-klondike',
  options: { draw: [3] },
  piles: { tableau: { land: Rules.downInAlternatingColours } },
});

<Solitaire game={openKlondike} assist />`),
};
