import type { WinEvent } from 'klondike-react';
import { useActionState, useState, type ReactNode } from 'react';
import { isSamePlayer, LONGEST_NAME, type Board, type Player, type User } from '../shared/api';
import { sendWin } from './requests';

interface WinFormProps {
  win: WinEvent;
  user: User | null;
  onAccepted(player: Player, board: Board): void;
}

interface Outcome {
  isAccepted: boolean;
  message: string;
}

/** Sends a won game to the server, under the account's name or one that a guest types. */
export function WinForm({ win, user, onAccepted }: WinFormProps): ReactNode {
  const [name, setName] = useState('');

  async function send(): Promise<Outcome> {
    const player: Player = { name: user?.name ?? name.normalize('NFKC').trim(), isGuest: !user };
    const sent = await sendWin(win, player.name, user?.id);
    if (!sent.ok) return { isAccepted: false, message: sent.error };
    onAccepted(player, sent.value);
    const place = sent.value.entries.findIndex((entry) => isSamePlayer(entry, player)) + 1;
    const message = place ? `You are number ${place} today.` : 'A win, but not among the best.';
    return { isAccepted: true, message };
  }
  const [outcome, submit, isSending] = useActionState<Outcome | null>(send, null);

  return (
    <form className="win-form" action={submit}>
      {!outcome?.isAccepted && (
        <>
          {!user && (
            <label>
              Your name
              <input
                className="field"
                value={name}
                onChange={(event) => setName(event.target.value)}
                maxLength={LONGEST_NAME}
                autoComplete="nickname"
                required
              />
            </label>
          )}
          <button className="button" disabled={isSending}>
            Join the board
          </button>
        </>
      )}
      <p role="alert">{outcome?.message}</p>
    </form>
  );
}
