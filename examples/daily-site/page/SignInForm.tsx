import { useActionState, useState, type ReactNode } from 'react';
import { LONGEST_NAME, SHORTEST_PASSWORD, type Session } from '../shared/api';
import { signIn, signUp } from './requests';

interface SignInFormProps {
  /** Makes an account, rather than opening one. */
  isNew: boolean;
  onSignedIn(session: Session): void;
  onCancel(): void;
}

export function SignInForm({ isNew, onSignedIn, onCancel }: SignInFormProps): ReactNode {
  const [name, setName] = useState('');
  const [password, setPassword] = useState('');

  async function send(): Promise<string | null> {
    const sent = await (isNew ? signUp : signIn)({ name, password });
    if (!sent.ok) return sent.error;
    onSignedIn(sent.value);
    return null;
  }
  const [problem, submit, isSending] = useActionState<string | null>(send, null);

  return (
    <form action={submit}>
      <p>Your game and your streak come with you, here and on your other devices.</p>
      <label>
        Name
        <input
          className="field"
          value={name}
          onChange={(event) => setName(event.target.value)}
          maxLength={LONGEST_NAME}
          autoComplete="username"
          required
        />
      </label>
      <label>
        <span>
          Password{' '}
          {isNew && <span className="small-print">({SHORTEST_PASSWORD} characters or more)</span>}
        </span>
        <input
          className="field"
          type="password"
          value={password}
          onChange={(event) => setPassword(event.target.value)}
          minLength={SHORTEST_PASSWORD}
          autoComplete={isNew ? 'new-password' : 'current-password'}
          required
        />
      </label>
      {problem && !isSending && <p role="alert">{problem}</p>}
      <div className="buttons">
        <button className="button" disabled={isSending}>
          {isNew ? 'Sign up' : 'Sign in'}
        </button>
        <button className="button plain" type="button" onClick={onCancel}>
          Cancel
        </button>
      </div>
    </form>
  );
}
