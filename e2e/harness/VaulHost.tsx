import { useState, type CSSProperties, type ReactNode } from 'react';
import { Drawer } from 'vaul';

/** With `defaultOpen`, vaul would play its opening animation at the first press. */
export default function VaulHost(props: { style: CSSProperties; children: ReactNode }): ReactNode {
  const [open, setOpen] = useState(true);
  return (
    <Drawer.Root open={open} onOpenChange={setOpen}>
      <Drawer.Content style={props.style} aria-describedby={undefined}>
        <Drawer.Title style={{ height: 40, margin: 0 }}>Break</Drawer.Title>
        <div style={{ height: 520 }}>{props.children}</div>
      </Drawer.Content>
    </Drawer.Root>
  );
}
