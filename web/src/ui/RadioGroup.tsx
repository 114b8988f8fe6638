import { useId } from "react";

interface Props<T> {
  legend: string;
  values: readonly T[];
  value: T | undefined;
  label(value: T): string;
  onChange(value: T): void;
  hideLegend?: boolean;
}

/** A few radio buttons side by side. */
export function RadioGroup<T extends string>({ legend, values, value, label, onChange, hideLegend }: Props<T>) {
  const name = useId();
  return (
    <fieldset className="field">
      <legend className={hideLegend ? "sr-only" : undefined}>{legend}</legend>
      <div className="radio-group">
        {values.map((each) => (
          <label key={each}>
            <input type="radio" name={name} value={each} checked={each === value} onChange={() => onChange(each)} />
            {label(each)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
