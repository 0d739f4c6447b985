import type { PlayerId } from '#core/cards/card';
import type { ReactNode } from 'react';

/** Stands in for the table while the device changes hands. */
export function PassScreen({ player, reveal }: { player: PlayerId; reveal(): void }): ReactNode {
  return (
    <div className="kl-pass">
      <p>Pass the device to {player}</p>
      <button type="button" onClick={reveal}>
        Show {player}’s cards
      </button>
    </div>
  );
}
