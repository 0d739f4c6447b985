export interface Point {
  x: number;
  y: number;
}

export const VIEWPORT = { width: 1280, height: 800 };

/** The little that the smoke test needs from a browser. Playwright can drive only its own builds. */
export interface Engine {
  version: string;
  open(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** `read` runs in the page, so it can use nothing from around it. */
  evaluate<Result>(read: (argument: string) => Result, argument?: string): Promise<Result>;
  /** Presses the mouse at the first point, moves it through the rest and lets go. */
  drag(path: Point[]): Promise<unknown>;
  press(key: ' ' | 'u' | '?'): Promise<unknown>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<unknown>;
}
