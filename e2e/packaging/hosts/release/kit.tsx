import { Cards, Matches } from 'klondike-core';
import {
  GameSurface,
  PlayingCard,
  WinCascade,
  type GameSurfaceProps,
  type GameViewProps,
  type PlayingCardProps,
  type WinCascadeProps,
} from 'klondike-react';
import { highCard, type State, type View } from './highCard';

const looks: Omit<PlayingCardProps, 'card'> = { deck: 'four-colour', width: 60, forceBack: false };

const Hand = ({ view, play, winners, refusal, viewerId }: GameViewProps<string, View>) => (
  <>
    {view.hand.map((card) => (
      <PlayingCard
        key={card.id}
        card={card}
        label={`${viewerId} ${card.id}`}
        {...looks}
        onClick={() => play(card.id)}
      />
    ))}
    <output>{winners?.join() ?? refusal?.reason}</output>
  </>
);

const setup = { players: ['Ada', 'Bob'], seed: [1, 2, 3, 4] };

const local: GameSurfaceProps<State, string, View> = {
  game: highCard,
  ...setup,
  bots: { Bob: ({ hand }) => hand[0]!.id },
  botDelayMs: 0,
  passDelayMs: 0,
  renderPass: ({ player, reveal }) => <button onClick={reveal}>{player}</button>,
  className: 'local',
  style: { height: 200 },
  children: Hand,
};

const cascade: WinCascadeProps = {
  launches: [{ card: Cards.flip(Cards.standard52()[0]!, true), x: 0.5, y: 0.5 }],
  cardWidth: 40,
  deck: 'classic',
  trails: false,
  reducedMotion: false,
  onLaunch: (index) => console.info('launch', index),
  onDone: () => console.info('done'),
};

export const Kit = () => (
  <>
    <GameSurface {...local} />
    <GameSurface
      game={highCard}
      seat={Matches.view(highCard, Matches.start(highCard, setup), 'Bob')}
      refusal={{ code: 'out-of-turn', reason: 'Wait.' }}
      send={(message) => console.info('send', message)}
      className="remote"
    >
      {Hand}
    </GameSurface>
    <div style={{ position: 'relative', width: 300, height: 200 }}>
      <WinCascade {...cascade} />
    </div>
  </>
);
