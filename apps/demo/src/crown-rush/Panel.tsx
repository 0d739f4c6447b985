import { useEffect, useRef, type ComponentProps, type ReactNode, type RefObject } from 'react';

/** Focuses an element as it appears, unless the player is at work elsewhere on the page. */
export function useAutoFocus<Target extends HTMLElement>(): RefObject<Target | null> {
  const target = useRef<Target>(null);
  useEffect(() => {
    if (document.activeElement === document.body) target.current?.focus({ preventScroll: true });
  }, []);
  return target;
}

export const Button = (props: ComponentProps<'button'>): ReactNode => (
  <button type="button" className="cr-button" {...props} />
);

/** The one thing to do next on a screen, so Enter does it. */
export function MainButton(props: ComponentProps<'button'>): ReactNode {
  const ref = useAutoFocus<HTMLButtonElement>();
  return <Button ref={ref} className="cr-button cr-main" {...props} />;
}

interface PanelProps {
  title: string;
  /** Set for bad news, which is then spoken at once. */
  role?: 'alert';
  children?: ReactNode;
}

/** A message in the middle of the bare felt. */
export function Panel({ title, role, children }: PanelProps): ReactNode {
  return (
    <div className="cr-centre">
      <div className="cr-panel" role={role}>
        <h2>{title}</h2>
        {children}
      </div>
    </div>
  );
}
