import { Klondike } from 'klondike-react';

// A server component, so the package must declare its own client boundary.
export default function Page() {
  return (
    <>
      <Klondike />
      <Klondike deal={24} storageKey="assisted" assist />
    </>
  );
}
