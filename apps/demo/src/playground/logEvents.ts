/** What `onEvent={console.log}` does, for the element, whose events each have a name of their own. */
export const LOG_EVENTS: string = `for (const type of [
  'deal', 'start', 'pick-up', 'move',
  'undo', 'redo', 'refusal', 'hint',
  'verdict', 'rewind', 'abandon', 'win',
]) {
  document.addEventListener(
    \`solitaire-\${type}\`,
    ({ detail }) => console.log(detail),
  );
}`;
