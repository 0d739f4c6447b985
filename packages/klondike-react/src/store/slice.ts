/** A slice's private access to its part of the state. No other module is given one. */
export interface SliceApi<SliceState> {
  get(): SliceState;
  set(changes: Partial<SliceState>): void;
}
