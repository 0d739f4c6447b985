import { seedWords } from '#core/match/seed';
import { useMemo, type ReactNode } from 'react';
import { StyleContext, Styles } from '../styles/Styles';
import css from './gameSurface.css?inline';
import { LocalMatch } from './LocalMatch';
import { RemoteMatch } from './RemoteMatch';
import type { GameSurfaceProps } from './types';

/**
 * Shows a turn-based match to the one player who should be looking: in hot-seat whoever's turn it
 * is, against bots the person, and in remote play this client's seat.
 *
 * @example
 * ```tsx
 * <GameSurface game={game} players={['You', 'Bot']} bots={{ Bot: chooseMove }}>
 *   {(seat) => <Table {...seat} />}
 * </GameSurface>
 * ```
 */
export function GameSurface<State, Move, View>(
  props: GameSurfaceProps<State, Move, View>,
): ReactNode {
  const { className, style, nonce, unstyled } = props;
  const seed = props.seed == null ? undefined : seedWords(props.seed);
  const styleProps = useMemo(() => ({ nonce, unstyled }), [nonce, unstyled]);
  return (
    <StyleContext.Provider value={styleProps}>
      <div className={className ? `kl-surface ${className}` : 'kl-surface'} style={style}>
        <Styles css={css} />
        {props.seat ? (
          <RemoteMatch {...props} />
        ) : (
          <LocalMatch key={JSON.stringify([props.players, seed])} {...props} />
        )}
      </div>
    </StyleContext.Provider>
  );
}
