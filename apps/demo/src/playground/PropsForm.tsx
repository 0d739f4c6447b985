import type { ReactNode } from 'react';
import { useLanguage } from '../language/language';
import { ACTIONS, CHROME_PARTS, COMPONENTS, settingsOf, TIME_ZONES, withTable } from './choices';
import type { Choices, ComponentName, Fields, Value } from './choices';
import { DEFINED_NAMES } from './definedGames';
import { LOCALES } from './embed';
import { DealField, RadioGroup, Select, Toggle } from './fields';

interface Props {
  choices: Choices;
  onChange(choices: Choices): void;
  onProp(name: string, value: Value | undefined): void;
}

const NAMES = Object.keys(COMPONENTS).filter((name): name is ComponentName => name in COMPONENTS);

const HOST_PROPS: Fields = {
  messages: Object.keys(LOCALES),
  paused: ['clock', true],
  reducedMotion: [false, true],
  slots: [false, true],
  onEvent: [false, true],
};

export function PropsForm({ choices, onChange, onProp }: Props): ReactNode {
  const words = useLanguage().words.playground;
  const { component, given, defaults } = choices;
  const { rules, assist } = COMPONENTS[component];

  function control([name, options]: [string, readonly Value[]]): ReactNode {
    const value = given[name] ?? defaults[name];
    const [usual] = options;
    return typeof usual === 'boolean' ? (
      <Toggle
        key={name}
        name={name}
        value={(value ?? usual) === true}
        onChange={(isOn) => onProp(name, isOn === usual ? undefined : isOn)}
      />
    ) : (
      <Select key={name} {...{ name, value, options }} onChange={(next) => onProp(name, next)} />
    );
  }
  const controls = (fields: Fields): ReactNode => Object.entries(fields).map(control);

  const parts = (list: 'hiddenChrome' | 'hiddenActions', names: string[]): ReactNode =>
    names.map((name) => (
      <Toggle
        key={name}
        name={name}
        value={!choices[list].includes(name)}
        onChange={(isShown) => {
          const others = choices[list].filter((each) => each !== name);
          onChange({ ...choices, [list]: isShown ? others : [...others, name] });
        }}
      />
    ));

  return (
    <div className="playground-form">
      <RadioGroup
        name="component"
        label={words.component}
        className="playground-components"
        choices={NAMES}
        value={component}
        onChange={(name) => onChange(withTable(choices, { component: name }))}
      />
      <fieldset>
        <legend>{words.game}</legend>
        {component === 'Solitaire' && (
          <Select
            name="game"
            value={choices.game}
            options={DEFINED_NAMES}
            isRequired
            onChange={(game = choices.game) => onChange(withTable(choices, { game }))}
          />
        )}
        {controls(rules)}
        <DealField onChange={(deal) => onProp('deal', deal)} />
        {controls({ daily: TIME_ZONES, assist: [assist, !assist] })}
      </fieldset>
      <fieldset>
        <legend>{words.settings}</legend>
        {controls(settingsOf(choices))}
      </fieldset>
      <fieldset>
        <legend>{words.host}</legend>
        {controls(HOST_PROPS)}
      </fieldset>
      <fieldset>
        <legend>{words.chrome}</legend>
        {parts('hiddenChrome', CHROME_PARTS)}
      </fieldset>
      <fieldset>
        <legend>{words.actions}</legend>
        {parts('hiddenActions', ACTIONS)}
      </fieldset>
    </div>
  );
}
