import type { WinEvent } from 'klondike-react';
import { useActionState, useState, type ReactNode } from 'react';
import { LONGEST_NAME, type Board } from '../shared/api';
import { sendWin } from './requests';

interface WinFormProps {
  win: WinEvent;
  onAccepted(name: string, board: Board): void;
}

interface Outcome {
  isAccepted: boolean;
  message: string;
}

/** Asks a winner for a name, and sends the game to the server. */
export function WinForm({ win, onAccepted }: WinFormProps): ReactNode {
  const [name, setName] = useState('');

  async function send(): Promise<Outcome> {
    const sent = await sendWin(name, win);
    if (!sent.ok) return { isAccepted: false, message: sent.error };
    onAccepted(name.trim(), sent.value);
    const place = sent.value.entries.findIndex((entry) => entry.name === name.trim()) + 1;
    const message = place ? `You are number ${place} today.` : 'A win, but not among the best.';
    return { isAccepted: true, message };
  }
  const [outcome, submit, isSending] = useActionState<Outcome | null>(send, null);

  return (
    <form className="win-form" action={submit}>
      {!outcome?.isAccepted && (
        <>
          <label>
            Your name
            <input
              value={name}
              onChange={(event) => setName(event.target.value)}
              maxLength={LONGEST_NAME}
              autoComplete="nickname"
              required
            />
          </label>
          <button disabled={isSending}>Join the board</button>
        </>
      )}
      <p role="alert">{outcome?.message}</p>
    </form>
  );
}
