import type { ComponentProps } from "react";

interface Props extends Omit<ComponentProps<"input">, "onChange"> {
  label: string;
  onChange(value: string): void;
}

export function TextInput({ label, onChange, ...input }: Props) {
  return (
    <label className="field">
      <span>{label}</span>
      <input type="text" {...input} onChange={({ target }) => onChange(target.value)} />
    </label>
  );
}
