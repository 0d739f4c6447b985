import type { ComponentProps, ReactNode } from 'react';
import { useFocusWhenLost } from './useFocusWhenLost';

/** The one thing to do next on a screen, so Enter does it. */
export function MainButton(props: ComponentProps<'button'>): ReactNode {
  const ref = useFocusWhenLost<HTMLButtonElement>();
  return <button ref={ref} type="button" className="cr-button cr-main" {...props} />;
}
