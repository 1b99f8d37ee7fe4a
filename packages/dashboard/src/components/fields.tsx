import type { ComponentChildren, VNode } from "preact";

export const Field = ({ label, children }: { label: string; children: ComponentChildren }): VNode => (
  // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child.
  <label class="field">
    <span>{label}</span>
    {children}
  </label>
);

interface ValueProps {
  label: string;
  value: string;
  onChange(value: string): void;
}

export const SearchField = ({ label, value, onChange }: ValueProps): VNode => (
  <input
    type="search"
    aria-label={label}
    placeholder={label}
    maxLength={200}
    value={value}
    onInput={(event) => onChange(event.currentTarget.value)}
  />
);

type Option = readonly [value: string, text: string];

export const Select = ({ label, value, onChange, options }: ValueProps & { options: readonly Option[] }): VNode => (
  <select aria-label={label} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
    {options.map(([option, text]) => (
      <option key={option} value={option}>
        {text}
      </option>
    ))}
  </select>
);
