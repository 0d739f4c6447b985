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
  back(): Promise<unknown>;
  /** Runs `use` in a second tab, then closes it and returns to the first. */
  inAnotherTab(use: () => Promise<void>): Promise<void>;
  /** `read` runs in the page, so it can use nothing from around it. */
  evaluate<Result>(read: (argument: string) => Result, argument?: string): Promise<Result>;
  /** Presses the mouse at the first point, moves it through the rest and lets go. */
  drag(path: Point[]): Promise<unknown>;
  press(key: ' ' | 'u' | '?'): Promise<unknown>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<unknown>;
}

/** WebKitGTK is not one: its driver sends a finger's actions as a mouse's. */
export interface TouchEngine extends Engine {
  /** Like `drag`, with a finger. One point is a tap. */
  touch(path: Point[]): Promise<unknown>;
}
