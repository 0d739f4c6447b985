import { Component, Suspense, type ReactNode } from 'react';

interface Props {
  /** Shown in place of children that have thrown, or are suspended. */
  fallback?: ReactNode;
  onError?(cause: unknown): void;
  /** When this changes, children that have thrown are tried again. */
  resetKey?: unknown;
  children?: ReactNode;
}

interface State {
  hasFailed: boolean;
  resetKey?: unknown;
}

/** Keeps an error in its children, or their suspending, from reaching the host's tree. */
export class ErrorBoundary extends Component<Props, State> {
  override state: State = { hasFailed: false };

  static getDerivedStateFromProps({ resetKey }: Props, state: State): State {
    return resetKey === state.resetKey ? state : { hasFailed: false, resetKey };
  }

  static getDerivedStateFromError(): State {
    return { hasFailed: true };
  }

  override componentDidCatch(cause: unknown): void {
    this.props.onError?.(cause);
  }

  override render(): ReactNode {
    const { fallback, children } = this.props;
    return this.state.hasFailed ? fallback : <Suspense fallback={fallback}>{children}</Suspense>;
  }
}
