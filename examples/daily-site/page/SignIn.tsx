import { useState, type ReactNode } from 'react';
import type { Session } from '../shared/api';
import { Dialog } from './Dialog';
import { SignInForm } from './SignInForm';

export function SignIn({ onSignedIn }: { onSignedIn(session: Session): void }): ReactNode {
  const [form, setForm] = useState<'signIn' | 'signUp'>();
  const isNew = form === 'signUp';
  return (
    <>
      <div className="account">
        <button className="link" onClick={() => setForm('signIn')}>
          Sign in
        </button>
        <button className="link" onClick={() => setForm('signUp')}>
          Sign up
        </button>
      </div>
      {form && (
        <Dialog title={isNew ? 'Sign up' : 'Sign in'} onClose={() => setForm(undefined)}>
          {(close) => <SignInForm isNew={isNew} onSignedIn={onSignedIn} onCancel={close} />}
        </Dialog>
      )}
    </>
  );
}
