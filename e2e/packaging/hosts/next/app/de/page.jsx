import { Klondike } from 'klondike-react';
import { de } from 'klondike-react/locales/de';

// A locale holds functions, which a server component can pass on only as a client reference.
export default function Page() {
  return <Klondike messages={de} />;
}
