import { Component, type ReactNode } from 'react';
import { causeOf } from '#core/saves/json';
import type { SolitaireError } from '../../store/events';

interface Props {
  /** Why there is no game to show. */
  mistake: Error | undefined;
  onError?(error: SolitaireError): void;
  children: ReactNode;
}

interface State {
  hasFailed: boolean;
  /** What was rendered last. Anything new is tried afresh. */
  children?: ReactNode;
}

/**
 * Keeps a host's page up when its own game is missing, or throws while the table is drawn. It has no
 * `Suspense`, with which a server could stream the table in later by an inline script.
 */
export class GameBoundary extends Component<Props, State> {
  override state: State = { hasFailed: false };

  /** The host may render for each report, and so cause the same failure again. */
  private reported: string | undefined;

  static getDerivedStateFromProps({ children }: Props, state: State): State {
    return children === state.children ? state : { hasFailed: false, children };
  }

  static getDerivedStateFromError(): State {
    return { hasFailed: true };
  }

  private report(code: SolitaireError['code'], cause: unknown): void {
    const message = causeOf(cause);
    if (message === this.reported) return;
    this.reported = message;
    const { onError = (): void => console.error(cause) } = this.props;
    // The promise takes the host's own throw or rejection to the console.
    new Promise((resolve) => resolve(onError({ code, message, cause }))).catch(console.error);
  }

  override componentDidCatch(cause: unknown): void {
    this.report('game-failed', cause);
  }

  override componentDidMount(): void {
    if (this.props.mistake) this.report('bad-value', this.props.mistake);
  }

  override componentDidUpdate(): void {
    this.componentDidMount();
  }

  override render(): ReactNode {
    return this.state.hasFailed ? null : this.props.children;
  }
}
