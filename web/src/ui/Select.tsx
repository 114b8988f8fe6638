interface Props<T> {
  name: string;
  label: string;
  hideLabel?: boolean;
  value: T;
  options: [value: T, text: string][];
  onChange(value: NoInfer<T>): void;
}

export function Select<T extends string | number>({ name, label, hideLabel, value, options, onChange }: Props<T>) {
  return (
    <label className="field">
      <span className={hideLabel ? "sr-only" : undefined}>{label}</span>
      <select
        name={name}
        value={value}
        onChange={({ target }) => onChange(options[target.selectedIndex]?.[0] ?? value)}
      >
        {options.map(([each, text]) => (
          <option key={each} value={each}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}
